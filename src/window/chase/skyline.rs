//! The city round the streets: towers, in whatever room the board leaves on either side.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{self, Color32, Rect, pos2, vec2};

use super::city::LAMPLIGHT;
use super::jail::Jail;
use crate::art::Art;
use crate::chase::Chase;
use crate::grid::Position;
use crate::window::board::{BoardView, Layer, Stage, sky, speckle};
use crate::window::layout::Layout;
use crate::window::table::Table;

/// The width of a tower, and the height of four storeys, in points.
const BLOCK: f32 = 56.0;
const ALLEY: f32 = 6.0;
const WALL: Color32 = Color32::from_rgb(0x1a, 0x21, 0x38);
const FAR_WALL: Color32 = Color32::from_rgb(0x13, 0x18, 0x2a);
const HAZE: Color32 = Color32::from_rgb(0x2e, 0x2a, 0x58);

pub fn draw(
    table: Res<Table<Chase>>,
    view: Res<BoardView>,
    layout: Res<Layout>,
    mut stage: ResMut<Stage>,
) {
    let (area, jail) = (layout.board, Jail::of(table.game(), &view).building);
    sky(&mut stage, area, view.rect, HAZE);
    let (left, right) = (view.rect.left() - 36.0, view.rect.right() + 20.0);
    if left - area.left() > 60.0 {
        let moon = pos2(
            (left - 70.0).max(left.midpoint(area.left())),
            area.top() + 56.0,
        );
        stage.put(Art::Glow, Layer::Sky, moon, 110.0).opacity(0.05);
        stage.put(Art::Moon, Layer::Horizon, moon, 34.0);
    }
    for (side, edge, outwards) in [(0, left, -1.0), (1, right, 1.0)] {
        let middles = (0..).map(|nth| {
            (
                nth,
                edge + outwards * (f32::from(nth) * (BLOCK + ALLEY) + BLOCK / 2.0),
            )
        });
        for (nth, x) in middles
            .take_while(|&(_, x): &(u16, f32)| area.x_range().expand(BLOCK / 2.0).contains(x))
        {
            let is_under_jail = jail.x_range().expand(BLOCK / 2.0).contains(x);
            let ceiling = if is_under_jail {
                jail.bottom() + 10.0
            } else {
                area.top() + 100.0
            };
            let foot = pos2(x, area.bottom());
            tower(
                &mut stage,
                Position::new(side, nth),
                foot,
                foot.y - ceiling,
                outwards,
            );
        }
    }
}

/// `plot` only tells one tower from another.
fn tower(stage: &mut Stage, plot: Position, foot: egui::Pos2, headroom: f32, outwards: f32) {
    let wall = |foot: egui::Pos2, height: f32| {
        Rect::from_min_size(foot - vec2(BLOCK / 2.0, height), vec2(BLOCK, height))
    };
    let behind = foot + vec2(outwards * 0.45 * BLOCK, 0.0);
    stage.fill(
        Layer::Horizon,
        wall(behind, headroom * (0.5 + 0.45 * speckle(plot, 1))),
        FAR_WALL,
    );

    let blocks = ((headroom / BLOCK - 1.0) * (0.4 + 0.6 * speckle(plot, 2))).round() as u32;
    if blocks == 0 {
        return;
    }
    let middle_of = |block: u32| foot - vec2(0.0, (block as f32 + 0.5) * BLOCK);
    let roof = if speckle(plot, 3) < 0.5 {
        Art::RoofTank
    } else {
        Art::RoofSpire
    };
    stage.fill(
        Layer::Buildings,
        wall(foot, blocks as f32 * BLOCK + 2.0),
        WALL,
    );
    stage.put(roof, Layer::Facades, middle_of(blocks), BLOCK);
    for block in 0..blocks {
        stage.put(Art::Storeys, Layer::Facades, middle_of(block), BLOCK);
        for window in 0..12 {
            let chance = speckle(plot, 10 + 12 * block + window);
            if chance < 0.16 {
                let offset = vec2((window % 3) as f32 - 1.0, (window / 3) as f32 - 1.5) * 14.0;
                let pane = Rect::from_center_size(middle_of(block) + offset, vec2(8.0, 8.0));
                stage
                    .fill(Layer::Facades, pane, LAMPLIGHT)
                    .opacity(0.06 + 2.4 * chance);
            }
        }
    }
}

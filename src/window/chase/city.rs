//! The city at night: the streets, their lamps, the buildings round them, and the jewels.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, vec2};

use super::animation::Trips;
use super::jail::JAIL_WIDTH;
use super::jewel_looks;
use crate::art::Art;
use crate::chase::{Chase, value_at};
use crate::grid::Position;
use crate::window::board::{BoardView, Canvas, Layer, Stage, speckle, spot};
use crate::window::layout::Layout;
use crate::window::table::Table;

const KERB: Color32 = Color32::from_rgb(0x1f, 0x26, 0x3b);
/// Even cells are the lighter ones, since those are where a greedy robber moves again.
const PAVING: [Color32; 2] =
    [Color32::from_rgb(0x36, 0x40, 0x60), Color32::from_rgb(0x2b, 0x33, 0x4e)];
const LAMPLIGHT: Color32 = Color32::from_rgb(0xff, 0xc9, 0x78);
const BUILDING: f32 = 64.0;

pub fn draw(
    (table, view, layout, trips): (Res<Table<Chase>>, Res<BoardView>, Res<Layout>, Res<Trips>),
    mut stage: ResMut<Stage>,
    mut images: ResMut<Assets<Image>>,
    mut overview: Local<Canvas<u64>>,
) {
    let (chase, stage) = (table.game(), &mut *stage);
    skyline(stage, layout.board, view.rect);
    stage.fill(Layer::Frame, view.rect.expand(5.0), KERB);
    if !view.is_detailed() {
        let size = UVec2::new(chase.size().cols().into(), chase.size().rows().into());
        let picture =
            overview.picture(table.revision(), &mut images, size, ImageSampler::nearest(), || {
                texels(chase)
            });
        stage.cover(picture, Layer::Ground, view.rect);
        return;
    }
    for at in view.visible_cells() {
        let centre = view.centre_of(at);
        stage
            .put(Art::Street, Layer::Paving, centre, view.cell)
            .tint(PAVING[usize::from((at.row + at.col) % 2)]);
        if at.row % 3 == 1 && at.col % 6 == 2 + 3 * (at.row / 3 % 2) {
            let corner = view.rect_of(at).left_center() + vec2(0.0, 0.1 * view.cell);
            stage
                .put(Art::Glow, Layer::Light, corner, 3.6 * view.cell)
                .tint(LAMPLIGHT)
                .opacity(0.16);
            stage.put(Art::Lamp, Layer::Things, corner, 0.75 * view.cell);
        }
        if chase.loot_at(at).is_some() && !trips.is_in_the_air(at) {
            let (art, size) = jewel_looks(chase, value_at(at));
            stage.put(art, Layer::Things, view.point(spot(at)), size * view.cell);
        }
    }
}

fn texels(chase: &Chase) -> Vec<[u8; 4]> {
    let size = chase.size();
    let mut texels = vec![PAVING[1].to_array(); size.area()];
    for at in chase.loot_cells() {
        texels[size.index_of(at)] = match jewel_looks(chase, value_at(at)).0 {
            Art::JewelLow => [58, 128, 116, 255],
            Art::JewelMid => [136, 80, 128, 255],
            _ => [166, 134, 64, 255],
        };
    }
    texels
}

/// Blocks of flats in whatever room the board leaves on either side.
fn skyline(stage: &mut Stage, area: Rect, board: Rect) {
    let edges = [(board.left() - 36.0, -1.0), (board.right() + JAIL_WIDTH + 8.0, 1.0)];
    for (side, (edge, outwards)) in (0..).zip(edges) {
        for (col, row) in (0..12)
            .flat_map(|col| (0..(area.height() / BUILDING) as u16 + 1).map(move |row| (col, row)))
        {
            let centre = egui::pos2(
                edge + outwards * (f32::from(col) + 0.5) * BUILDING,
                area.bottom() - (f32::from(row) + 0.5) * BUILDING,
            );
            let block = Position::new(row, 2 * col + side);
            if !area.x_range().expand(BUILDING / 2.0 - 20.0).contains(centre.x)
                || speckle(block, 0) < 0.12
            {
                continue;
            }
            stage.put(Art::Building, Layer::Backdrop, centre, BUILDING);
            for window in (0..12).filter(|&window| speckle(block, window + 1) < 0.17) {
                let offset =
                    vec2(15.5 * (window % 3) as f32 - 15.5, 12.0 * (window / 3) as f32 - 14.0);
                stage
                    .fill(
                        Layer::Backdrop,
                        Rect::from_center_size(centre + offset, vec2(7.0, 6.0)),
                        LAMPLIGHT,
                    )
                    .opacity(0.06 + 0.25 * speckle(block, window + 20));
            }
        }
    }
}

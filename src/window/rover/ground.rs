//! The surface of Mars: relief, tracks, and whatever is known to stand on each cell.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, vec2};
use fastnoise_lite::{FastNoiseLite, FractalType};

use super::animation::{Ride, angle_of};
use super::fog::Sight;
use crate::art::{Art, tile_colour};
use crate::grid::Position;
use crate::rover::{Mission, Tile};
use crate::window::board::{BoardView, Canvas, Layer, Stage, frame, sky, speckle};
use crate::window::layout::Layout;
use crate::window::table::Table;

const RIM: Color32 = Color32::from_rgb(0x44, 0x29, 0x2c);
const DUSK: Color32 = Color32::from_rgb(0x5c, 0x2e, 0x26);
/// The width of one stretch of the horizon, in points.
const MESAS: f32 = 320.0;
/// The longer side of the relief texture.
const RELIEF: f32 = 320.0;

pub fn draw(
    (table, view, layout, ride): (Res<Table<Mission>>, Res<BoardView>, Res<Layout>, Res<Ride>),
    mut stage: ResMut<Stage>,
    mut images: ResMut<Assets<Image>>,
    mut canvas: Local<Canvas<UVec2>>,
) {
    let (sight, stage) = (Sight::of(table.game(), &ride), &mut *stage);
    horizon(stage, layout.board, view.rect);
    frame(stage, view.rect, RIM);
    if !view.is_detailed() {
        return;
    }
    let size = table.game().mapper().size();
    let texels = (Vec2::new(size.cols().into(), size.rows().into()) * RELIEF
        / f32::from(size.longer_side()))
    .ceil()
    .as_uvec2();
    stage.cover(
        canvas.picture(texels, &mut images, texels, ImageSampler::linear(), || {
            relief(texels)
        }),
        Layer::Ground,
        view.rect,
    );
    grid_lines(stage, &view);

    for at in view.visible_cells() {
        let Some(tile) = sight.tile(at) else { continue };
        let centre = view.centre_of(at);
        let mirror = if speckle(at, 1) < 0.5 { -1.0 } else { 1.0 };
        match Art::of_tile(tile) {
            None => stage
                .put(Art::Pebbles, Layer::Paving, centre, view.cell)
                .stretch(mirror, 1.0)
                .turn(speckle(at, 2) - 0.5),
            Some(Art::Sand) => stage.put(Art::Sand, Layer::Paving, centre, view.cell),
            Some(Art::Hill) if mirror < 0.0 => {
                stage.put(Art::HillLow, Layer::Things, centre, view.cell)
            }
            Some(art) => stage.put(art, Layer::Things, centre, view.cell),
        };
        if tile == Tile::Ground
            && table
                .game()
                .revealed()
                .is_some_and(|mars| mars.tiles[at] == Tile::Gold)
        {
            stage
                .put(Art::Gold, Layer::Things, centre, view.cell)
                .opacity(0.3);
        }
        for side in table.game().mapper().tracks(at) {
            stage
                .put(Art::Track, Layer::Marks, centre, view.cell)
                .turn(angle_of(side));
        }
    }
}

fn horizon(stage: &mut Stage, area: Rect, board: Rect) {
    sky(stage, area, board, DUSK);
    for nth in 0..(area.width() / MESAS).ceil() as u8 {
        // Each overlaps the last by a point, so that no seam shows at any scale.
        let middle = area.left_bottom() + vec2((f32::from(nth) + 0.5) * MESAS, 0.5 - MESAS / 2.0);
        let mirror = if nth % 2 == 0 { 1.0 } else { -1.0 };
        stage
            .put(Art::Mesas, Layer::Horizon, middle, MESAS + 2.0)
            .stretch(mirror, 1.0);
    }
}

/// Drawn over the fog too, so that cells can be counted into the unknown.
fn grid_lines(stage: &mut Stage, view: &BoardView) {
    let ([rows, cols], seen) = (view.visible_span(), view.rect.intersect(view.in_sight()));
    let across = rows.skip(1).map(|row| {
        Rect::from_min_size(
            [seen.left(), view.rect_of(Position::new(row, 0)).top()].into(),
            vec2(seen.width(), 1.0),
        )
    });
    let down = cols.skip(1).map(|col| {
        Rect::from_min_size(
            [view.rect_of(Position::new(0, col)).left(), seen.top()].into(),
            vec2(1.0, seen.height()),
        )
    });
    for line in across.chain(down) {
        stage
            .fill(Layer::Fog, line, Color32::from_rgb(96, 56, 52))
            .opacity(0.3);
    }
}

/// Low dunes lit from the top left. They are the same on every map, and tell nothing about it.
fn relief(size: UVec2) -> Vec<[u8; 4]> {
    let mut noise = FastNoiseLite::new();
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_frequency(Some(0.017));
    let width = size.x as usize + 1;
    let heights: Vec<f32> = (0..=size.y)
        .flat_map(|y| (0..=size.x).map(move |x| (x, y)))
        .map(|(x, y)| noise.get_noise_2d(x as f32, 1.5 * y as f32))
        .collect();
    let texel = |index: usize| {
        let light =
            1.0 + 0.05 * heights[index] + 0.38 * (heights[index + width + 1] - heights[index]);
        let [red, green, blue] =
            tile_colour(Tile::Ground).map(|channel| (f32::from(channel) * light) as u8);
        [red, green, blue, 255]
    };
    (0..size.y as usize)
        .flat_map(|y| (0..size.x as usize).map(move |x| y * width + x))
        .map(texel)
        .collect()
}

//! What stands behind either board: the night sky, and the board's frame.

use bevy_egui::egui::{Color32, Rect, vec2};

use super::{Layer, Stage, speckle};
use crate::art::Art;
use crate::grid::Position;

/// The side of the patch of sky that holds one star, in points.
const PATCH: f32 = 72.0;
const RIM: f32 = 6.0;

/// Stars, which fade into a glow on the horizon. They keep clear of the board and its numbers.
pub fn sky(stage: &mut Stage, area: Rect, board: Rect, horizon: Color32) {
    let glow = Rect::from_center_size(area.center_bottom(), vec2(3.0, 1.7) * area.size());
    for part in around(board, area) {
        stage.light(Layer::Sky, glow, part).tint(horizon);
    }
    let [cols, rows] = [area.width(), area.height()].map(|side| (side / PATCH).ceil() as u16);
    for patch in (0..rows).flat_map(|row| (0..cols).map(move |col| Position::new(row, col))) {
        let place =
            vec2(patch.col.into(), patch.row.into()) + vec2(speckle(patch, 1), speckle(patch, 2));
        let star = area.min + PATCH * place;
        if !board.expand(34.0).contains(star) {
            let height = (area.bottom() - star.y) / area.height();
            let side = if speckle(patch, 3) < 0.3 { 3.0 } else { 2.0 };
            stage
                .put(Art::Disc, Layer::Sky, star, side)
                .opacity(height * (0.05 + 0.5 * speckle(patch, 4)));
        }
    }
}

/// A rim with round corners.
pub fn frame(stage: &mut Stage, inside: Rect, colour: Color32) {
    let [top, bottom, ..] = around(inside, inside.expand2(vec2(0.0, RIM)));
    let [.., left, right] = around(inside, inside.expand2(vec2(RIM, 0.0)));
    for edge in [top, bottom, left, right] {
        stage.fill(Layer::Frame, edge, colour);
    }
    for corner in [
        inside.left_top(),
        inside.right_top(),
        inside.left_bottom(),
        inside.right_bottom(),
    ] {
        stage
            .put(Art::Disc, Layer::Frame, corner, 2.0 * RIM)
            .tint(colour);
    }
}

/// What is above a hole, below it, and on either side. Where there is no GPU, each pixel that is
/// drawn and then covered slows the frame.
fn around(hole: Rect, area: Rect) -> [Rect; 4] {
    let hole = Rect {
        min: area.clamp(hole.min),
        max: area.clamp(hole.max),
    };
    let band = Rect::from_x_y_ranges(area.x_range(), hole.y_range());
    [
        area.with_max_y(hole.top()),
        area.with_min_y(hole.bottom()),
        band.with_max_x(hole.left()),
        band.with_min_x(hole.right()),
    ]
}

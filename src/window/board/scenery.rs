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
    stage.light(Layer::Sky, glow, area).tint(horizon);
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
    for rim in [vec2(RIM, 0.0), vec2(0.0, RIM)] {
        stage.fill(Layer::Frame, inside.expand2(rim), colour);
    }
    for corner in
        [inside.left_top(), inside.right_top(), inside.left_bottom(), inside.right_bottom()]
    {
        stage.put(Art::Disc, Layer::Frame, corner, 2.0 * RIM).tint(colour);
    }
}

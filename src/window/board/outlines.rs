//! Outlines and labels that can be made out over anything.

use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, Shape, StrokeKind, Ui, vec2};

use crate::window::ui::theme;

pub fn outline(ui: &Ui, rect: Rect, colour: Color32) {
    // A cell of a pixel or two still gets an outline that can be found.
    let rect = Rect::from_center_size(rect.center(), rect.size().max(egui::Vec2::splat(14.0)));
    let radius = (rect.width() * 0.1).min(7.0);
    // The dark line behind it shows on pale ground.
    for (inset, stroke) in [
        (0.0, (4.0, theme::NIGHT.gamma_multiply(0.6))),
        (1.0, (2.0, colour)),
    ] {
        ui.painter()
            .rect_stroke(rect.shrink(inset), radius, stroke, StrokeKind::Inside);
    }
}

/// Words on a dark pill, which can be read over anything.
pub fn tag(painter: &Painter, centre: Pos2, text: &str, size: f32, colour: Color32) {
    let galley = painter.layout_no_wrap(text.into(), theme::bold(size.round()), colour);
    let pill = Rect::from_center_size(
        centre,
        (galley.size() + vec2(size * 0.7, 1.0)).max(egui::Vec2::splat(galley.size().y)),
    );
    // A tag near the edge is nudged inside, rather than cut off.
    let room = painter.clip_rect();
    let nudge = if room.expand(40.0).contains(centre) {
        (room.min - pill.min).max(egui::Vec2::ZERO) + (room.max - pill.max).min(egui::Vec2::ZERO)
    } else {
        egui::Vec2::ZERO
    };
    let fill = theme::NIGHT.gamma_multiply(0.92);
    painter.rect_filled(pill.translate(nudge), size, fill);
    painter.galley(centre + nudge - galley.size() / 2.0, galley, colour);
}

/// A triangle that points along `length`, with its point at `tip`.
pub fn arrowhead(ui: &Ui, tip: Pos2, length: egui::Vec2, colour: Color32) {
    let half_width = length.rot90() * 0.65;
    let corners = vec![tip, tip - length + half_width, tip - length - half_width];
    ui.painter()
        .add(Shape::convex_polygon(corners, colour, egui::Stroke::NONE));
}

//! Where on the board things happen.

use bevy_egui::egui::{self, Color32, Rect, Sense, Ui, vec2};

use crate::grid::Position;
use crate::lab::HeatMap;
use crate::window::theme;
use crate::window::widgets::{LastInput, Widgets, WithTip, plot_cursor};

pub fn show(ui: &mut Ui, map: &HeatMap, games: u64, height: f32) {
    let counts = &map.blocks;
    let size = counts.size();
    let least = counts.values().iter().copied().min().unwrap_or(0);
    let most = counts.values().iter().copied().max().unwrap_or(0);
    let per_game = |count: u64| count as f64 / games.max(1) as f64;

    let (room, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::FOCUSABLE);
    let blocks = vec2(size.cols().into(), size.rows().into());
    let side = (room.size() / blocks).min_elem().floor().max(1.0);
    let corner = (room.center() - blocks * side / 2.0).round();
    let axes = [size.cols(), size.rows()].map(usize::from);
    let by_keys = plot_cursor(ui, &response, axes, [0, 0]);
    let last_input = LastInput::of(ui.ctx());
    let pointer = response.hover_pos();
    let is_picked = |at: Position, rect: Rect| match last_input {
        LastInput::Pointer => pointer.is_some_and(|pointer| rect.contains(pointer)),
        _ => by_keys == Some([at.col, at.row].map(usize::from)),
    };
    let mut picked = None;
    for (at, &count) in counts.iter() {
        let rect = Rect::from_min_size(
            corner + vec2(at.col.into(), at.row.into()) * side,
            egui::Vec2::splat(side),
        );
        ui.painter().rect_filled(
            rect.shrink(if side > 8.0 { 1.0 } else { 0.0 }),
            side / 10.0,
            heat((count - least) as f32 / (most - least).max(1) as f32),
        );
        if is_picked(at, rect) {
            picked = Some((at, rect, count));
        }
    }
    if let Some((at, rect, count)) = picked {
        ui.painter()
            .rect_stroke(rect, 2.0, (2.0, theme::TEXT), egui::StrokeKind::Outside);
        let at = Position::new(at.row * map.block_side, at.col * map.block_side);
        response.with_tip_and(&format!("{at}: {:.3} a game", per_game(count)), || {
            "Tab, then the arrows".into()
        });
    }
    let [least, most] = [least, most].map(per_game);
    let legend = format!("From {least:.3} a game (dark) to {most:.3} (light).");
    ui.paragraph(legend, theme::MUTED);
}

/// Lightness rises all the way, so it reads without colour.
fn heat(share: f32) -> Color32 {
    let middle = Color32::from_rgb(0xb0, 0x48, 0x78);
    if share < 0.5 {
        theme::NIGHT.lerp_to_gamma(middle, 2.0 * share)
    } else {
        middle.lerp_to_gamma(Color32::from_rgb(0xff, 0xe6, 0x96), 2.0 * share - 1.0)
    }
}

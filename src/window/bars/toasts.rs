//! Shows the notices, over the foot of the board.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, vec2};

use crate::window::layout::Gui;
use crate::window::notices::Notices;
use crate::window::widgets::Widgets;
use crate::window::{Pane, theme};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pane::Above));
}

fn show(mut gui: Gui, notices: Res<Notices>) -> Result {
    let (ctx, board) = (gui.ctx()?, gui.layout.board);
    let mut foot = board.center_bottom() - vec2(0.0, 12.0);
    for notice in notices.iter() {
        let area = egui::Area::new(egui::Id::new(&notice.text))
            .order(egui::Order::Tooltip)
            .interactable(false);
        let shown = area
            .pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(foot)
            .show(&ctx, |ui| {
                let edge = if notice.is_problem {
                    theme::DANGER
                } else {
                    theme::MUTED
                };
                egui::Frame::new()
                    .fill(theme::PANEL)
                    .stroke((1.0, edge))
                    .corner_radius(8)
                    .inner_margin(10)
                    .show(ui, |ui| {
                        ui.set_max_width(board.width() - 60.0);
                        ui.note(&notice.text, theme::TEXT);
                    });
            });
        foot.y -= shown.response.rect.height() + 6.0;
    }
    Ok(())
}

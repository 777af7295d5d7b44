//! Shows the notices, over the foot of the board.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, vec2};

use crate::window::notices::Notices;
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_notices.in_set(GuiSet::Dialogs));
}

/// Stacks the notices upwards, oldest first.
fn show_notices(mut gui: Gui, notices: Res<Notices>) -> Result {
    let ctx = gui.ctx()?;
    let board = gui.layout.board;
    let mut foot = board.center_bottom() - vec2(0.0, 12.0);
    for notice in notices.iter() {
        let edge = if notice.is_problem {
            theme::DANGER
        } else {
            theme::MUTED
        };
        let frame = egui::Frame::new().fill(theme::PANEL).stroke((1.0, edge));
        let area = egui::Area::new(egui::Id::new(&notice.text))
            .order(egui::Order::Tooltip)
            .interactable(false)
            .pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(foot);
        let shown = area.show(&ctx, |ui| {
            frame.corner_radius(8).inner_margin(10).show(ui, |ui| {
                ui.set_max_width(board.width() - 60.0);
                ui.paragraph(&notice.text, theme::TEXT);
            });
        });
        foot.y -= shown.response.rect.height() + 6.0;
    }
    Ok(())
}

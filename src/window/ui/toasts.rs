//! Shows the notices, over the side panel, where they hide no cell.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, vec2};

use super::layout::FINGER;
use crate::window::app::{GuiSet, Notices};
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, Widgets};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_notices.in_set(GuiSet::Dialogs));
}

/// Stacks the notices upwards, newest first.
fn show_notices(mut gui: Gui, notices: Res<Notices>) -> Result {
    let ctx = gui.ctx()?;
    let room = gui.layout.side;
    let (mut foot, most_shown) = match gui.layout.is_playing() && gui.layout.is_small() {
        // There the buttons are at the foot, and the board begins just above the words.
        true => (room.center_bottom() - vec2(0.0, FINGER + 12.0), 1),
        false => (room.center_bottom() - vec2(0.0, 8.0), usize::MAX),
    };
    for notice in notices.iter().rev().take(most_shown) {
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
                ui.set_max_width(room.width() - 44.0);
                ui.paragraph(&notice.text, theme::TEXT);
            });
        });
        foot.y -= shown.response.rect.height() + 6.0;
    }
    Ok(())
}

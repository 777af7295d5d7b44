//! The rules in brief, a legend and the keys, for the scene that is shown.

use bevy::prelude::Res;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText, Ui};

use super::briefing::Briefing;
use super::modal::{modal, while_open};
use crate::art::Art;
use crate::window::app::Dialog;
use crate::window::ui::keys::{ActiveKeys, KeyGroup, Scope};
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, Widgets};

pub const HELP: Dialog = Dialog::named("help");

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(HELP, show_help));
}

#[derive(Clone, Copy)]
pub struct HelpPage {
    pub title: &'static str,
    pub rules: &'static str,
    pub legend: fn() -> Vec<(Art, String)>,
}

impl Default for HelpPage {
    fn default() -> Self {
        Self {
            title: "Help",
            rules: "",
            legend: Vec::new,
        }
    }
}

/// Shows the rules, and under them the keys that work behind this dialog: the scene's own, and
/// then the others.
fn show_help(mut gui: Gui, briefing: Res<Briefing>, active: Res<ActiveKeys>) -> Result {
    let columns = [
        ("Keys", [Scope::Special, Scope::Scene]),
        ("More keys", [Scope::General, Scope::Everywhere]),
    ];
    modal(&mut gui, briefing.help.title, 860.0, |gui, ui| {
        rules(gui, ui, &briefing.help);
        if gui.layout.has_only_touch {
            return;
        }
        ui.side_by_side(!gui.layout.is_narrow(), 2, |ui, column| {
            let (title, scopes) = columns[column];
            let groups = active
                .groups()
                .filter(|group| scopes.contains(&group.scope));
            let top_down = egui::Layout::top_down(egui::Align::Min);
            ui.with_layout(top_down, |ui| keys(ui, title, groups));
        });
    })
}

fn rules(gui: &mut Gui, ui: &mut Ui, page: &HelpPage) {
    ui.section("Rules");
    ui.paragraph(page.rules, theme::TEXT);
    ui.add_space(4.0);
    for row in (page.legend)().chunks(2) {
        ui.side_by_side(!gui.layout.is_narrow(), 2, |ui, nth| {
            if let Some((art, meaning)) = row.get(nth) {
                ui.horizontal(|ui| {
                    gui.art(ui, *art, 36.0);
                    ui.paragraph(meaning, theme::TEXT);
                });
            }
        });
    }
}

fn keys(ui: &mut Ui, title: &str, groups: impl Iterator<Item = &'static KeyGroup>) {
    ui.section(title);
    let grid = egui::Grid::new(title)
        .min_row_height(18.0)
        .spacing([12.0, 2.0]);
    grid.max_col_width(ui.available_width() / 2.0 - 6.0)
        .show(ui, |ui| {
            for (keys, effect) in groups.flat_map(|group| group.help_lines()) {
                let keys = RichText::new(keys).font(theme::bold(12.5));
                ui.label(keys.color(theme::ACCENT));
                ui.label(RichText::new(effect).size(13.0));
                ui.end_row();
            }
        });
}

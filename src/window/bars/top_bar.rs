//! The tabs, and the buttons that start, share, save and open games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Button, RichText, Ui, vec2};

use crate::chase::Chase;
use crate::rover::Mission;
use crate::window::action::{Action, Dialog};
use crate::window::layout::Gui;
use crate::window::table::Table;
use crate::window::widgets::{Widgets, button, icon, primary};
use crate::window::{Pane, Scene, theme};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, top_bar.in_set(Pane::TopBar));
}

fn top_bar(
    mut gui: Gui,
    scene: Res<Scene>,
    chase: Res<Table<Chase>>,
    rover: Res<Table<Mission>>,
) -> Result {
    let rect = gui.layout.top;
    let mut ui = gui.region("top-bar", rect, theme::PANEL, vec2(16.0, 0.0))?;
    ui.horizontal_centered(|ui| {
        ui.label(RichText::new("gridloot").font(theme::bold(19.0)).color(theme::ACCENT));
        ui.add_space(12.0);
        tab(ui, Scene::Chase, *scene, "Robbers gather jewels while the police hunt them");
        tab(ui, Scene::Rover, *scene, "Find all the gold on a hidden Mars");
        tab(ui, Scene::Lab, *scene, "Play thousands of games, and plot them");

        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            let label = |text| if rect.width() >= 1100.0 { text } else { "" };
            ui.control(
                button(icon::QUESTION, ""),
                "Rules, legend and keys",
                Action::Open(Dialog::Help),
            );
            ui.control(button(icon::GEAR, ""), "Settings", Action::Open(Dialog::Settings));
            let (choose, tip, title) = match *scene {
                Scene::Chase => (
                    "Play or watch",
                    "Take a side, solve a case, or watch another city",
                    chase.title(),
                ),
                Scene::Rover => ("Campaign", "Twelve missions, one idea at a time", rover.title()),
                Scene::Lab => return,
            };
            ui.control(
                button(icon::FOLDER_OPEN, label("Open")),
                "Open a replay, a map or a scenario",
                Action::Browse,
            );
            ui.control(
                button(icon::FLOPPY_DISK, label("Save")),
                "Save this game as a replay",
                Action::Save,
            );
            ui.control(
                button(icon::SHARE_FAT, label("Share")),
                "Copy the command line that starts this game",
                Action::Share,
            );
            ui.control(
                button(icon::SLIDERS_HORIZONTAL, "New game"),
                "Choose a seed and settings",
                Action::Open(Dialog::NewGame),
            );
            ui.control(primary(icon::GAME_CONTROLLER, choose), tip, Action::Open(Dialog::Choose));
            ui.add_space(6.0);
            if ui.available_width() > 90.0 {
                ui.add(egui::Label::new(RichText::new(title).color(theme::MUTED)).truncate());
            }
        });
    });
    Ok(())
}

fn tab(ui: &mut Ui, scene: Scene, shown: Scene, tip: &str) {
    let text = RichText::new(scene.to_string()).font(theme::bold(14.5)).color(if scene == shown {
        theme::TEXT
    } else {
        theme::MUTED
    });
    let rect = ui
        .control(
            Button::new(text).fill(theme::PANEL).min_size(vec2(0.0, 34.0)),
            tip,
            Action::Show(scene),
        )
        .rect;
    if scene == shown {
        ui.painter().hline(rect.x_range(), ui.clip_rect().bottom() - 1.5, (3.0, theme::ACCENT));
    }
}

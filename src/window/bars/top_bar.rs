//! The tabs, and the buttons that start, share, save and open games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, RichText, Ui, vec2};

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
        ui.label(
            RichText::new("gridloot")
                .font(theme::bold(19.0))
                .color(theme::ACCENT),
        );
        ui.add_space(12.0);
        tab(
            ui,
            Scene::Chase,
            *scene,
            "Robbers gather jewels while the police hunt them",
        );
        tab(
            ui,
            Scene::Rover,
            *scene,
            "Find all the gold on a hidden Mars",
        );
        tab(
            ui,
            Scene::Lab,
            *scene,
            "Play thousands of games, and plot them",
        );

        let room = ui.at_right(|ui| buttons(ui, *scene, rect.width() >= 1100.0));
        let title = match *scene {
            Scene::Chase => chase.title(),
            Scene::Rover => rover.title(),
            Scene::Lab => return,
        };
        // It is in the window's own title too, so it is shown here only if it fits.
        let title = ui
            .painter()
            .layout_no_wrap(title, theme::plain(13.5), theme::MUTED);
        let corner = room.right_center() - vec2(title.size().x + 12.0, title.size().y / 2.0);
        if corner.x > room.left() {
            ui.painter().galley(corner, title, theme::MUTED);
        }
    });
    Ok(())
}

fn buttons(ui: &mut Ui, scene: Scene, is_wide: bool) {
    let choice = match scene {
        Scene::Chase => Some((
            "Play or watch",
            "Take a side, solve a case, or watch another city",
        )),
        Scene::Rover => Some(("Campaign", "Twelve missions, one idea at a time")),
        Scene::Lab => None,
    };
    if let Some((label, tip)) = choice {
        ui.control(
            primary(icon::GAME_CONTROLLER, label),
            tip,
            Action::Open(Dialog::Choose),
        );
        let new_game = button(icon::SLIDERS_HORIZONTAL, "New game");
        ui.control(
            new_game,
            "Choose a seed and settings",
            Action::Open(Dialog::NewGame),
        );
        for (symbol, label, tip, action) in [
            (
                icon::SHARE_FAT,
                "Share",
                "Copy the command line that starts this game",
                Action::Share,
            ),
            (
                icon::FLOPPY_DISK,
                "Save",
                "Save this game as a replay",
                Action::Save,
            ),
            (
                icon::FOLDER_OPEN,
                "Open",
                "Open a replay, a map or a scenario",
                Action::Browse,
            ),
        ] {
            ui.control(
                button(symbol, if is_wide { label } else { "" }),
                tip,
                action,
            );
        }
    }
    ui.control(
        button(icon::GEAR, ""),
        "Settings",
        Action::Open(Dialog::Settings),
    );
    ui.control(
        button(icon::QUESTION, ""),
        "Rules, legend and keys",
        Action::Open(Dialog::Help),
    );
}

fn tab(ui: &mut Ui, scene: Scene, shown: Scene, tip: &str) {
    let text = RichText::new(scene.to_string())
        .font(theme::bold(14.5))
        .color(if scene == shown {
            theme::TEXT
        } else {
            theme::MUTED
        });
    let rect = ui
        .control(
            Button::new(text)
                .fill(theme::PANEL)
                .min_size(vec2(0.0, 34.0)),
            tip,
            Action::Show(scene),
        )
        .rect;
    if scene == shown {
        ui.painter().hline(
            rect.x_range(),
            ui.clip_rect().bottom() - 1.5,
            (3.0, theme::ACCENT),
        );
    }
}

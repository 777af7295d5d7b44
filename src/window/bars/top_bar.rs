//! The tabs, and the buttons that start, share, save and open games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, RichText, Ui, vec2};

use crate::chase::Chase;
use crate::rover::Mission;
use crate::window::events::{BrowseForFile, Export, LoadGame, Navigate};
use crate::window::session::{Playable, Session};
use crate::window::states::{Dialog, Scene};
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, button, icon, primary};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_top_bar.in_set(GuiSet::TopBar));
}

/// Shows the bar at the top of the window.
fn show_top_bar(
    mut gui: Gui,
    scene: Res<State<Scene>>,
    chase: Res<Session<Chase>>,
    rover: Res<Session<Mission>>,
) -> Result {
    let scene = *scene.get();
    let mut ui = gui.region("top-bar", gui.layout.top, theme::PANEL, vec2(16.0, 0.0))?;
    ui.horizontal_centered(|ui| {
        let name = RichText::new("gridloot").font(theme::bold(19.0));
        ui.label(name.color(theme::ACCENT));
        ui.add_space(12.0);
        for tab_scene in [Scene::Chase, Scene::Rover, Scene::Lab] {
            tab(&mut gui, ui, tab_scene, tab_scene == scene);
        }

        let room = ui.at_right(|ui| buttons(&mut gui, ui, scene));
        let title = match scene {
            Scene::Chase => Chase::title(&chase.setup),
            Scene::Rover => Mission::title(&rover.setup),
            Scene::Lab => return,
        };
        // The window's own title has it too, so it is shown here only if it fits.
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

fn tab(gui: &mut Gui, ui: &mut Ui, scene: Scene, is_shown: bool) {
    let tip = match scene {
        Scene::Chase => "Robbers gather jewels while the police hunt them",
        Scene::Rover => "Find all the gold on a hidden Mars",
        Scene::Lab => "Play thousands of games, and plot them",
    };
    let colour = if is_shown { theme::TEXT } else { theme::MUTED };
    let text = RichText::new(scene.to_string()).font(theme::bold(14.5));
    let tab = Button::new(text.color(colour))
        .fill(theme::PANEL)
        .min_size(vec2(0.0, 34.0));
    let rect = gui.button(ui, tab, tip, Navigate::ToScene(scene)).rect;
    if is_shown {
        let y = ui.clip_rect().bottom() - 1.5;
        ui.painter().hline(rect.x_range(), y, (3.0, theme::ACCENT));
    }
}

fn buttons(gui: &mut Gui, ui: &mut Ui, scene: Scene) {
    let is_wide = gui.layout.top.width() >= 1100.0;
    let labelled = |symbol, label| button(symbol, if is_wide { label } else { "" });
    let play = primary(icon::GAME_CONTROLLER, "Play");
    let tip = "Puzzles, the heist, the Mars campaign, and things to watch";
    gui.button(ui, play, tip, Navigate::ToDialog(Dialog::Start));
    if scene == Scene::Rover {
        let missions = button(icon::PLANET, "Missions");
        gui.button(
            ui,
            missions,
            "The whole campaign",
            Navigate::ToDialog(Dialog::Campaign),
        );
    } else {
        let puzzle = button(icon::PUZZLE_PIECE, "Daily puzzle");
        gui.button(
            ui,
            puzzle,
            "Today's puzzle, the same for everyone",
            LoadGame::TodaysPuzzle,
        );
    }
    if scene != Scene::Lab {
        let share = labelled(icon::SHARE_FAT, "Share");
        let tip = "Copy the command line that starts this game";
        gui.button(ui, share, tip, Export::ToClipboard);
        let save = labelled(icon::FLOPPY_DISK, "Save");
        gui.button(ui, save, "Save this game as a replay", Export::ToFile);
        let open = labelled(icon::FOLDER_OPEN, "Open");
        gui.button(
            ui,
            open,
            "Open a replay, a map or a scenario",
            BrowseForFile,
        );
    }
    for (symbol, tip, dialog) in [
        (icon::GEAR, "Settings", Dialog::Settings),
        (icon::QUESTION, "Rules, legend and keys", Dialog::Help),
    ] {
        gui.button(ui, button(symbol, ""), tip, Navigate::ToDialog(dialog));
    }
}

//! The tabs, and the buttons that start, share, save and open games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, RichText, Ui, vec2};

use crate::chase::Chase;
use crate::rover::Mission;
use crate::window::events::{
    BrowseForFile, InputEvent, LoadGame, Navigate, Save, Share, ToggleEditor,
};
use crate::window::session::Session;
use crate::window::states::{Dialog, Scene};
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, WithTip, button, icon, primary};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_top_bar.in_set(GuiSet::TopBar));
}

/// A button of the top bar, or of the menu that stands in for them.
pub struct Action {
    pub symbol: &'static str,
    pub label: &'static str,
    pub tip: &'static str,
    pub event: &'static dyn InputEvent,
    /// In a narrower bar than this, in points, only the symbol is shown.
    labelled_from: f32,
}

pub fn actions(scene: Scene) -> Vec<Action> {
    const ALWAYS: f32 = 0.0;
    const IF_WIDE: f32 = 1100.0;
    const NEVER: f32 = f32::MAX;
    let action = |symbol, label, tip, event: &'static dyn InputEvent, labelled_from| Action {
        symbol,
        label,
        tip,
        event,
        labelled_from,
    };
    let mut actions = vec![match scene {
        Scene::Rover => action(
            icon::PLANET,
            "Missions",
            "The whole campaign",
            &Navigate::ToDialog(Dialog::Campaign),
            ALWAYS,
        ),
        Scene::Chase | Scene::Lab => action(
            icon::PUZZLE_PIECE,
            "Daily puzzle",
            "Today's puzzle, the same for everyone",
            &LoadGame::TodaysPuzzle,
            ALWAYS,
        ),
    }];
    if scene != Scene::Lab {
        actions.extend([
            action(
                icon::PENCIL_SIMPLE,
                "Edit",
                "Change this board, or try the one that you have drawn",
                &ToggleEditor,
                IF_WIDE,
            ),
            action(
                icon::SHARE_FAT,
                "Share",
                "Copy what starts this same game for a friend",
                &Share,
                IF_WIDE,
            ),
            action(
                icon::FLOPPY_DISK,
                "Save",
                "Save this as a file",
                &Save,
                IF_WIDE,
            ),
            action(
                icon::FOLDER_OPEN,
                "Open",
                "Open a replay, a map or a scenario",
                &BrowseForFile,
                IF_WIDE,
            ),
        ]);
    }
    actions.extend([
        action(
            icon::GEAR,
            "Settings",
            "Settings",
            &Navigate::ToDialog(Dialog::Settings),
            NEVER,
        ),
        action(
            icon::QUESTION,
            "Help",
            "Rules, legend and keys",
            &Navigate::ToDialog(Dialog::Help),
            NEVER,
        ),
    ]);
    actions
}

/// Shows the bar at the top of the window.
fn show_top_bar(
    mut gui: Gui,
    scene: Res<State<Scene>>,
    chase: Res<Session<Chase>>,
    rover: Res<Session<Mission>>,
) -> Result {
    let scene = *scene.get();
    let margin = vec2(if gui.layout.is_narrow { 8.0 } else { 16.0 }, 0.0);
    let mut ui = gui.region("top-bar", gui.layout.top, theme::PANEL, margin)?;
    ui.horizontal_centered(|ui| {
        if !gui.layout.is_narrow {
            let name = RichText::new("gridloot").font(theme::bold(19.0));
            ui.label(name.color(theme::ACCENT));
            ui.add_space(12.0);
        }
        for tab_scene in [Scene::Chase, Scene::Rover, Scene::Lab] {
            tab(&mut gui, ui, tab_scene, tab_scene == scene);
        }
        let room = ui.at_right(|ui| buttons(&mut gui, ui, scene));

        let title = match scene {
            Scene::Chase => chase.title(),
            Scene::Rover => rover.title(),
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
    let play = primary(icon::GAME_CONTROLLER, "Play");
    let tip = "Puzzles, the heist, the Mars campaign, and things to watch";
    gui.button(ui, play, tip, Navigate::ToDialog(Dialog::Start));
    if gui.layout.is_narrow {
        let menu = button(icon::LIST, "").min_size(vec2(44.0, 30.0));
        gui.button(ui, menu, "Menu", Navigate::ToDialog(Dialog::Menu));
        return;
    }
    for action in actions(scene) {
        let has_label = gui.layout.top.width() >= action.labelled_from;
        let label = if has_label { action.label } else { "" };
        let response = ui.add(button(action.symbol, label));
        if response.with_tip_for(action.tip, action.event).clicked() {
            gui.trigger_any(action.event);
        }
    }
}

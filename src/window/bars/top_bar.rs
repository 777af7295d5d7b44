//! The tabs, and the buttons that start, share, save and open games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, RichText, Ui, vec2};

use crate::chase::Chase;
use crate::rover::Mission;
use crate::window::events::{BrowseForFile, Navigate, Save, Share, ToggleDetails, ToggleEditor};
use crate::window::layout::FINGER;
use crate::window::session::Session;
use crate::window::states::{Dialog, Scene, Screen};
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Action, Emphasis, Gui, Widgets, icon};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_top_bar.in_set(GuiSet::TopBar));
}

/// In a narrower bar than this, in points, most buttons show only their icons.
const WIDTH_FOR_LABELS: f32 = 1100.0;

pub fn play_action() -> Action {
    let tip = "Puzzles, the heist, the Mars campaign, and things to watch";
    Action::new("Play", tip, Navigate::ToDialog(Dialog::Start)).with_icon(icon::GAME_CONTROLLER)
}

/// The way to the other screen, in a game that is being played.
pub fn details_action(screen: Screen) -> Action {
    match screen {
        Screen::Playing => Action::new(
            "Inspect",
            "Show the inspector, the log and the timeline",
            ToggleDetails,
        )
        .with_icon(icon::EYE),
        Screen::Watching => Action::new("Back to play", "Put the inspector away", ToggleDetails)
            .with_icon(icon::EYE_SLASH),
    }
}

pub fn file_actions() -> [Action; 4] {
    [
        Action::new(
            "Edit",
            "Change this board, or try the one that you have drawn",
            ToggleEditor,
        )
        .with_icon(icon::PENCIL_SIMPLE),
        Action::new(
            "Share",
            "Copy what starts this same game for a friend",
            Share,
        )
        .with_icon(icon::SHARE_FAT),
        Action::new("Save", "Save this as a file", Save).with_icon(icon::FLOPPY_DISK),
        Action::new("Open", "Open a replay, a map or a scenario", BrowseForFile)
            .with_icon(icon::FOLDER_OPEN),
    ]
}

/// Shows the bar at the top of the window.
fn show_top_bar(
    mut gui: Gui,
    scene: Res<State<Scene>>,
    chase: Res<Session<Chase>>,
    rover: Res<Session<Mission>>,
) -> Result {
    if gui.layout.top.height() == 0.0 {
        return Ok(());
    }
    let scene = *scene.get();
    let (title, is_for_playing) = match scene {
        Scene::Chase => (chase.title(), chase.is_for_playing()),
        Scene::Rover => (rover.title(), rover.is_for_playing()),
        Scene::Lab => (String::new(), false),
    };
    let margin = vec2(if gui.layout.is_small() { 8.0 } else { 16.0 }, 0.0);
    let mut ui = gui.region("top-bar", gui.layout.top, theme::PANEL, margin)?;
    ui.horizontal_centered(|ui| {
        if !gui.layout.is_small() {
            let name = RichText::new("gridloot").font(theme::bold(19.0));
            ui.label(name.color(theme::ACCENT));
            ui.add_space(12.0);
        }
        for tab_scene in [Scene::Chase, Scene::Rover, Scene::Lab] {
            if tab_scene != Scene::Lab || !gui.layout.is_playing() {
                tab(&mut gui, ui, tab_scene, tab_scene == scene);
            }
        }
        let room = ui.at_right(|ui| buttons(&mut gui, ui, scene, is_for_playing));

        // The window's own title has it too, so it is shown here only if it fits.
        let title = ui
            .painter()
            .layout_no_wrap(title, theme::plain(13.5), theme::MUTED);
        let corner = room.right_center() - vec2(title.size().x + 12.0, title.size().y / 2.0);
        if corner.x > room.left() && !gui.layout.is_playing() {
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

fn buttons(gui: &mut Gui, ui: &mut Ui, scene: Scene, is_for_playing: bool) {
    let layout = &gui.layout;
    let is_playing = layout.is_playing();
    let opening = |label, tip, dialog| Action::new(label, tip, Navigate::ToDialog(dialog));
    let mut actions = Vec::new();
    if is_for_playing {
        actions.push(details_action(layout.screen));
    }
    // On a phone, the way back to the game takes the place of the way to another.
    if !(is_for_playing && layout.is_narrow()) {
        actions.insert(
            0,
            play_action().emphasised_if(!is_playing, Emphasis::Primary),
        );
    }
    if scene != Scene::Lab && !is_playing && !layout.is_small() {
        let mut for_files = file_actions();
        if layout.top.width() < WIDTH_FOR_LABELS {
            for_files.iter_mut().for_each(|action| action.label.clear());
        }
        actions.extend(for_files);
    }
    if !layout.is_small() {
        actions.push(opening("", "Rules, legend and keys", Dialog::Help).with_icon(icon::QUESTION));
    }
    let menu_label = if is_playing { "Menu" } else { "" };
    actions.push(opening(menu_label, "Menu", Dialog::Menu).with_icon(theme::MENU_ICON));
    let least_width = if layout.is_small() { FINGER } else { 30.0 };
    for action in actions {
        action.show(gui, ui, vec2(least_width, 30.0));
    }
}

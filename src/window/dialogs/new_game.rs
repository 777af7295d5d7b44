//! The new-game form: a seed and settings, or a line that someone shared.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use bevy_egui::egui::{self, Ui};

use super::modal;
use crate::chase::Chase;
use crate::game::Seed;
use crate::rover::Mission;
use crate::setup::{ChaseSetup, Configurable, PRESETS, RoverSetup, Setup};
use crate::window::action::{Action, Dialog};
use crate::window::layout::Gui;
use crate::window::table::Table;
use crate::window::widgets::{
    BY_TAB, Explain, Form, NO_ICON, Widgets, button, icon, is_entered, primary,
};
use crate::window::{Scene, theme};

const LONGEST_LINE: usize = 2000;

pub fn plugin(app: &mut App) {
    app.add_observer(prefill);
}

#[derive(Resource)]
pub struct Draft {
    chase: Form<ChaseSetup>,
    rover: Form<RoverSetup>,
    pasted: String,
    /// What the pasted line gives. It may name a file, so it is read only when it changes.
    shared: Option<Result<Setup, String>>,
}

/// The form starts from the game on the table, unless that has a drawn board.
fn prefill(
    action: On<Action>,
    chase: Res<Table<Chase>>,
    rover: Res<Table<Mission>>,
    mut commands: Commands,
) {
    if *action == Action::Open(Dialog::NewGame) {
        let (seed, mode) = (Seed::random(), rover.setup.mode);
        let mars = RoverSetup {
            settings: if rover.setup.is_drawn() {
                default()
            } else {
                rover.setup.settings
            },
            ..RoverSetup::new(seed, mode)
        };
        let city = if chase.setup.is_drawn() {
            default()
        } else {
            chase.setup.clone()
        };
        commands.insert_resource(Draft {
            chase: Form::of(ChaseSetup { seed, ..city }),
            rover: Form::of(mars),
            pasted: String::new(),
            shared: None,
        });
    }
}

pub fn show(
    mut gui: Gui,
    scene: Res<Scene>,
    mut draft: ResMut<Draft>,
    mut clipboard: ResMut<EguiClipboard>,
) -> Result {
    let is_chase = *scene == Scene::Chase;
    modal(
        &mut gui,
        if is_chase { "New chase" } else { "New mission" },
        600.0,
        |ui| {
            let form = ui.add_enabled_ui(draft.shared.is_none(), |ui| {
                if is_chase {
                    presets(ui, &mut draft.chase);
                    fields(ui, &mut draft.chase).map(Setup::Chase)
                } else {
                    fields(ui, &mut draft.rover).map(Setup::Rover)
                }
            });
            shared_line(ui, &mut draft, &mut clipboard);
            let setup = draft.shared.clone().unwrap_or(form.inner);

            ui.add_space(6.0);
            ui.horizontal(|ui| {
                let style = if setup.is_ok() { primary } else { button };
                let start = ui
                    .add_enabled(setup.is_ok(), style(icon::PLAY, "Start"))
                    .explain("Start this game", "Enter");
                match setup {
                    Ok(setup) if start.clicked() || is_entered(ui) => {
                        ui.ask(Action::Start(Box::new(setup)))
                    }
                    Ok(_) => {}
                    Err(cause) => ui.note(cause, theme::DANGER),
                }
            });
        },
    )
}

fn shared_line(ui: &mut Ui, draft: &mut Draft, clipboard: &mut EguiClipboard) {
    ui.section("Or paste a shared line");
    let before = draft.pasted.clone();
    ui.horizontal(|ui| {
        let field = egui::TextEdit::singleline(&mut draft.pasted).hint_text("gridloot …");
        let field = field.char_limit(LONGEST_LINE).margin(egui::vec2(8.0, 7.0));
        ui.add(field.desired_width(ui.available_width() - 104.0))
            .explain("A line from someone's Share button", "Tab, then Ctrl+V");
        if !draft.pasted.is_empty() {
            if ui
                .add(button(icon::TRASH, "Clear"))
                .explain("Use the form", BY_TAB)
                .clicked()
            {
                draft.pasted.clear();
            }
        } else if ui
            .add(button(icon::CLIPBOARD, "Paste"))
            .explain("Take the copied line", BY_TAB)
            .clicked()
        {
            let text = clipboard.get_text().unwrap_or_default();
            draft.pasted = text
                .trim()
                .chars()
                .take(LONGEST_LINE)
                .map(|letter| if letter.is_control() { ' ' } else { letter })
                .collect();
        }
    });
    if draft.pasted != before {
        let line = Some(draft.pasted.trim()).filter(|line| !line.is_empty());
        draft.shared =
            line.map(|line| Setup::from_share_line(line).map_err(|error| error.to_string()));
        match &draft.shared {
            Some(Ok(Setup::Chase(setup))) if !setup.is_drawn() => {
                draft.chase = Form::of(setup.clone())
            }
            Some(Ok(Setup::Rover(setup))) if !setup.is_drawn() => {
                draft.rover = Form::of(setup.clone())
            }
            _ => {}
        }
    }
}

fn presets(ui: &mut Ui, form: &mut Form<ChaseSetup>) {
    ui.horizontal(|ui| {
        for preset in PRESETS.iter() {
            if ui
                .add(button(NO_ICON, &preset.title))
                .explain(&preset.about, BY_TAB)
                .clicked()
            {
                *form = Form::of(preset.setup.clone());
            }
        }
    });
}

fn fields<S: Configurable>(ui: &mut Ui, form: &mut Form<S>) -> Result<S, String> {
    form.show(ui, 2, &[]);

    form.read().map_err(|error| error.to_string())
}

//! The new-game form: a seed and settings, or a line that someone shared.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{Dialog, Form, modal};
use crate::chase::Chase;
use crate::game::Seed;
use crate::rover::Mission;
use crate::setup::{ChaseSetup, Configurable, PRESETS, RoverSetup, Setup};
use crate::window::action::Action;
use crate::window::layout::Gui;
use crate::window::table::Table;
use crate::window::widgets::{NO_ICON, Widgets, button, icon, primary};
use crate::window::{Scene, theme};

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
            settings: if rover.setup.is_drawn() { default() } else { rover.setup.settings },
            ..RoverSetup::new(seed, mode)
        };
        let city = if chase.setup.is_drawn() { default() } else { chase.setup.clone() };
        commands.insert_resource(Draft {
            chase: Form::of(ChaseSetup { seed, ..city }),
            rover: Form::of(mars),
            pasted: String::new(),
            shared: None,
        });
    }
}

pub fn show(mut gui: Gui, scene: Res<Scene>, mut draft: ResMut<Draft>) -> Result {
    let is_chase = *scene == Scene::Chase;
    modal(&mut gui, if is_chase { "New chase" } else { "New mission" }, 600.0, |ui| {
        let from_form = if is_chase {
            presets(ui, &mut draft.chase);
            fields(ui, &mut draft.chase).map(Setup::Chase)
        } else {
            fields(ui, &mut draft.rover).map(Setup::Rover)
        };
        ui.section("Or paste a shared line");
        let field = egui::TextEdit::singleline(&mut draft.pasted).hint_text("gridloot …");
        if ui
            .add(field.char_limit(2000).desired_width(f32::INFINITY).margin(egui::vec2(8.0, 5.0)))
            .changed()
        {
            let line = Some(draft.pasted.trim()).filter(|line| !line.is_empty());
            draft.shared =
                line.map(|line| Setup::from_share_line(line).map_err(|error| error.to_string()));
        }
        let setup = draft.shared.clone().unwrap_or(from_form);

        ui.add_space(6.0);
        ui.horizontal(|ui| {
            let start = ui
                .add_enabled(setup.is_ok(), primary(icon::PLAY, "Start"))
                .on_hover_text("Start this game  (Enter)");
            // Enter in a text field has dropped the focus by now; on a button it has not.
            let is_entered = ui.input(|input| input.key_pressed(egui::Key::Enter))
                && ui.memory(|memory| memory.focused().is_none());
            match setup {
                Ok(setup) if start.clicked() || is_entered => {
                    ui.ask(Action::Start(Box::new(setup)))
                }
                Ok(_) => {}
                Err(cause) => ui.note(cause, theme::DANGER),
            }
        });
    })
}

fn presets(ui: &mut Ui, form: &mut Form<ChaseSetup>) {
    ui.horizontal(|ui| {
        for preset in PRESETS.iter() {
            if ui.add(button(NO_ICON, &preset.title)).on_hover_text(&preset.about).clicked() {
                *form = Form::of(preset.setup.clone());
            }
        }
    });
}

fn fields<S: Configurable>(ui: &mut Ui, form: &mut Form<S>) -> Result<S, String> {
    form.show(ui, 2, &[]);

    form.read().map_err(|error| error.to_string())
}

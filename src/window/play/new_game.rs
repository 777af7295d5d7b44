//! The new-game form: a seed and settings, or a code that someone shared.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};

use super::entries::LoadPuzzle;
use crate::chase::Chase;
use crate::game::Seed;
use crate::record::Session;
use crate::rover::Mission;
use crate::setup::{ChaseSetup, Configurable, LONGEST_CODE, PRESETS, RoverSetup, Setup, Shared};
use crate::window::app::{Dialog, InputEvent, LoadGame, Navigate, Scene, platform};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{
    Form, Gui, NO_ICON, Widgets, WithTip, button, is_entered, primary,
};
use crate::window::ui::{modal_with_footer, while_open};

/// It leaves room for the address that stands before a code in a link.
const LONGEST_LINE: usize = LONGEST_CODE + 2000;

pub const NEW_GAME: Dialog = Dialog::named("new game");

/// Opens the form in a scene, which need not be the shown one.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct OpenForm(pub Scene);

pub fn plugin(app: &mut App) {
    app.add_observer(on_open_form);
    app.add_systems(OnEnter(NEW_GAME), fill_in_form);
    app.add_systems(EguiPrimaryContextPass, while_open(NEW_GAME, show_form));
}

#[derive(Resource)]
struct NewGameForm {
    chase: Form<ChaseSetup>,
    rover: Form<RoverSetup>,
    pasted: String,
    /// What the pasted line gives. It is read only when it changes, since that fills the fields.
    shared: Option<Result<Shared, String>>,
}

/// Shows the scene, and the form over it.
fn on_open_form(open: On<OpenForm>, mut commands: Commands) {
    Navigate::ToScene(open.0).trigger(&mut commands);
    Navigate::ToDialog(NEW_GAME).trigger(&mut commands);
}

/// Starts the form from the game in hand with a new seed, unless that game has a drawn board.
fn fill_in_form(chase: Res<Session<Chase>>, rover: Res<Session<Mission>>, mut commands: Commands) {
    let seed = Seed::random();
    let city = if chase.setup.is_drawn() {
        default()
    } else {
        chase.setup.clone()
    };
    let mut mars = RoverSetup::new(seed, rover.setup.mode);
    if !rover.setup.is_drawn() {
        mars.settings = rover.setup.settings;
    }
    commands.insert_resource(NewGameForm {
        chase: Form::of(ChaseSetup { seed, ..city }),
        rover: Form::of(mars),
        pasted: String::new(),
        shared: None,
    });
}

/// Shows the form, and starts the game that it describes.
fn show_form(
    mut gui: Gui,
    scene: Res<State<Scene>>,
    mut form: ResMut<NewGameForm>,
    mut clipboard: ResMut<EguiClipboard>,
) -> Result {
    let is_chase = *scene == Scene::Chase;
    let title = if is_chase { "New chase" } else { "New mission" };
    let columns = if gui.layout.is_narrow() { 1 } else { 2 };
    let show_fields = |_: &mut Gui, ui: &mut Ui| {
        let fields = ui.add_enabled_ui(form.shared.is_none(), |ui| {
            if is_chase {
                presets(ui, &mut form.chase);
                form.chase.show(ui, columns, &[]);
                form.chase.read().map(Setup::Chase)
            } else {
                let hidden = idle_settings(&form.rover);
                form.rover.show(ui, columns, hidden);
                form.rover.read().map(Setup::Rover)
            }
        });
        shared_line(ui, &mut form, &mut clipboard);
        let from_fields = fields.inner.map_err(|error| error.to_string());
        form.shared
            .clone()
            .unwrap_or(from_fields.map(|setup| Shared::Game(Box::new(setup))))
    };
    modal_with_footer(&mut gui, title, 600.0, show_fields, 56.0, start_button)
}

/// It stands under the part that scrolls, so a refusal is always in sight beside it.
fn start_button(gui: &mut Gui, ui: &mut Ui, game: Result<Shared, String>) {
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        let style = if game.is_ok() { primary } else { button };
        // What is being typed may mend the form, by the time that Start is released.
        let can_start = game.is_ok() || ui.ctx().text_edit_focused();
        let start = ui.add_enabled(can_start, style(icon::PLAY, "Start"));
        let start = start.with_tip_and("Start this game", || "Enter".into());
        match game {
            Ok(Shared::Game(setup)) if start.clicked() || is_entered(ui) => {
                gui.trigger(LoadGame(setup))
            }
            Ok(Shared::Puzzle(id)) if start.clicked() || is_entered(ui) => {
                gui.trigger(LoadPuzzle::This(id))
            }
            Ok(_) => {}
            Err(cause) => ui.paragraph(cause, theme::DANGER),
        }
    });
}

/// The settings that do nothing beside the others. A refusal may name any, so then none is hidden.
fn idle_settings(form: &Form<RoverSetup>) -> &'static [&'static str] {
    match form.read().map(|setup| setup.settings.buried) {
        Ok(true) => &["terrain", "battery", "sand", "masts", "detector"],
        Ok(false) => &["level", "pattern"],
        Err(_) => &[],
    }
}

fn presets(ui: &mut Ui, form: &mut Form<ChaseSetup>) {
    ui.horizontal_wrapped(|ui| {
        for preset in PRESETS.iter() {
            let response = ui.add(button(NO_ICON, &preset.title));
            if response.with_tip(&preset.about).clicked() {
                *form = Form::of(preset.setup.clone());
            }
        }
    });
}

fn shared_line(ui: &mut Ui, form: &mut NewGameForm, clipboard: &mut EguiClipboard) {
    ui.section("Or paste a shared code or link");
    let before = form.pasted.clone();
    ui.horizontal(|ui| {
        let field = egui::TextEdit::singleline(&mut form.pasted)
            .hint_text("gl1-…")
            .char_limit(LONGEST_LINE)
            .margin(egui::vec2(8.0, 7.0))
            .desired_width(ui.available_width() - 104.0);
        ui.add(field)
            .with_tip_and("From someone's Share button", || "Tab, then paste".into());

        if form.pasted.is_empty() {
            let paste = ui.add(button(icon::CLIPBOARD, "Paste"));
            if paste.with_tip("Take the copied line").clicked() {
                let text = platform::paste(clipboard).unwrap_or_default();
                let text = text.trim().replace(char::is_control, " ");
                form.pasted = text.chars().take(LONGEST_LINE).collect();
            }
        } else {
            let clear = ui.add(button(icon::TRASH, "Clear"));
            if clear.with_tip("Use the form").clicked() {
                form.pasted.clear();
            }
        }
    });
    if form.pasted != before {
        read_pasted_line(form);
    }
}

/// Reads the line, and shows its settings in the fields.
fn read_pasted_line(form: &mut NewGameForm) {
    let line = Some(form.pasted.trim()).filter(|line| !line.is_empty());
    form.shared = line.map(|line| Shared::read(line).map_err(|error| error.to_string()));
    let Some(Ok(Shared::Game(setup))) = form.shared.clone() else {
        return;
    };
    match *setup {
        Setup::Chase(setup) if !setup.is_drawn() => form.chase = Form::of(setup),
        Setup::Rover(setup) if !setup.is_drawn() => form.rover = Form::of(setup),
        _ => {}
    }
}

//! Games to watch, custom ones, and the editor.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::game_cards::{GameCard, card_rows};
use super::modal::{modal, while_open};
use super::pictures::Pictures;
use crate::game::Seed;
use crate::rover::Mode;
use crate::setup::{Ordinal, PRESETS, RoverSetup, Setup};
use crate::window::blueprints::Blueprints;
use crate::window::events::{LoadGame, Navigate, OpenEditor};
use crate::window::states::{Dialog, Scene};
use crate::window::widgets::{Action, Emphasis, Gui, Widgets, focus_first};

/// The mission whose picture stands for the autopilot.
const AUTOPILOTS_PICTURE: Ordinal = Ordinal::of(7);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(Dialog::More, show_more));
}

/// Shows the presets and the autopilot, and under them the ways to a game of the player's own.
fn show_more(mut gui: Gui, pictures: Res<Pictures>, blueprints: Res<Blueprints>) -> Result {
    let album = &pictures.album;
    let mut to_watch = Vec::new();
    for (index, preset) in PRESETS.iter().enumerate() {
        let game = LoadGame::new(Setup::Chase(preset.setup.clone()).on_seed(Seed::random()));
        to_watch.push((
            album.presets.get(index),
            preset.title.as_str(),
            preset.about.as_str(),
            game,
        ));
    }
    let picture = album.missions.get(AUTOPILOTS_PICTURE.index());
    to_watch.push((
        picture,
        "The autopilot",
        "It explores a new Mars.",
        LoadGame::AutopilotsMission,
    ));

    modal(&mut gui, "Watch, customise or draw", 920.0, |gui, ui| {
        ui.section("Watch");
        let to_watch: Vec<_> = to_watch.iter().collect();
        card_rows(
            gui,
            ui,
            &to_watch,
            |gui, ui, &(picture, title, tip, ref game)| {
                let card = GameCard {
                    picture,
                    picture_height: 72.0,
                    title,
                    tip,
                }
                .show(gui, ui);
                focus_first(&card);
                if card.clicked() {
                    gui.trigger(game.clone());
                }
            },
        );

        ui.section("Customise");
        let tip = "Choose a seed and settings, or paste a shared code";
        let free_drive = LoadGame::new(Setup::Rover(RoverSetup::new(Seed::random(), Mode::Drive)));
        let custom = [
            Action::new("Custom chase", tip, Navigate::ToForm(Scene::Chase)),
            Action::new("Custom mission", tip, Navigate::ToForm(Scene::Rover)),
            Action::new("Free drive", "A new Mars, outside the campaign", free_drive),
        ];
        Action::show_row(&custom, gui, ui);

        ui.section("Draw");
        let tip = "Open the editor on a blank board";
        let drawings = Action::new(
            "Your drawings",
            "Go on with one of them",
            Navigate::ToDialog(Dialog::Drawings),
        );
        let draw = [
            Action::new("Draw a city", tip, OpenEditor::Blank(Scene::Chase)),
            Action::new("Draw a map", tip, OpenEditor::Blank(Scene::Rover)),
            drawings.emphasised_if(blueprints.all.is_empty(), Emphasis::Disabled),
        ];
        Action::show_row(&draw, gui, ui);
    })
}

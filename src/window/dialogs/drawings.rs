//! The list of the player's drawings, each with its picture.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, vec2};

use super::game_cards::{GameCard, card_rows};
use super::modal::{modal, while_open};
use super::pictures::Picture;
use crate::chase::Chase;
use crate::record::Revision;
use crate::rover::Mission;
use crate::window::blueprints::{Blueprints, KeptBlueprint};
use crate::window::events::{Discard, OpenEditor, TakeBack};
use crate::window::session::Session;
use crate::window::states::{Dialog, Scene};
use crate::window::widgets::{Gui, Widgets, button, focus_first, icon};

const PICTURE_HEIGHT: f32 = 96.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        while_open(Dialog::Drawings, show_drawings),
    );
}

/// Shows the cities and the maps, with the latest of each first.
fn show_drawings(
    mut gui: Gui,
    blueprints: Res<Blueprints>,
    chase: Res<Session<Chase>>,
    rover: Res<Session<Mission>>,
    mut pictures: Local<HashMap<Revision, Picture>>,
) -> Result {
    // A picture is made when it is first shown, and dropped once its drawing has changed.
    pictures.retain(|revision, _| blueprints.all.iter().any(|kept| kept.revision == *revision));
    modal(&mut gui, "Your drawings", 920.0, |gui, ui| {
        for (scene, heading, label, open) in [
            (Scene::Chase, "Cities", "Draw a city", chase.id),
            (Scene::Rover, "Maps", "Draw a map", rover.id),
        ] {
            ui.section(heading);
            let tip = "Open the editor on a blank board";
            let blank = gui.button(ui, button(icon::PLUS, label), tip, OpenEditor::Blank(scene));
            if scene == Scene::Chase {
                focus_first(&blank);
            }
            let all = blueprints.all.iter();
            let of_scene: Vec<_> = all.filter(|kept| kept.scene() == scene).collect();
            card_rows(gui, ui, &of_scene, |gui, ui, kept| {
                let make = || Picture::of_blueprint(&kept.blueprint);
                let picture = pictures.entry(kept.revision).or_insert_with(make);
                drawing(gui, ui, kept, picture, kept.id == open);
            });
        }
    })
}

/// A discarded drawing keeps its place, so the second click of a double click does no harm.
fn drawing(gui: &mut Gui, ui: &mut Ui, kept: &KeptBlueprint, picture: &Picture, is_open: bool) {
    let size = kept.blueprint.size();
    let size = format!("{} × {}", size.rows(), size.cols());
    let (title, tip) = if kept.is_discarded {
        ("Take back", "Keep this drawing after all")
    } else {
        (size.as_str(), "Go on with this drawing")
    };
    let card = GameCard {
        picture: Some(picture),
        picture_height: PICTURE_HEIGHT,
        title,
        tip,
    };
    if card.show(gui, ui).clicked() {
        if kept.is_discarded {
            gui.trigger(TakeBack(kept.id));
        } else {
            gui.trigger(OpenEditor::On(Box::new(kept.blueprint.clone())));
        }
    }

    let (symbol, label) = match (is_open, kept.is_discarded) {
        (true, _) => (icon::PENCIL_SIMPLE, "Open now"),
        (false, true) => (icon::TRASH, "Discarded"),
        (false, false) => (icon::TRASH, "Discard"),
    };
    ui.add_enabled_ui(!is_open && !kept.is_discarded, |ui| {
        let wide = button(symbol, label).min_size(vec2(ui.available_width(), 30.0));
        let tip = "It can be taken back until you close the game";
        gui.button(ui, wide, tip, Discard(kept.id));
    });
}

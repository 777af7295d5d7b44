//! The list of the player's drawings, each with its picture.

use std::collections::HashMap;

use bevy::prelude::Res;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Ui, vec2};

use super::switching::OpenEditor;
use super::thumbnail::Thumbnail;
use crate::record::Revision;
use crate::window::app::{Dialog, Scene};
use crate::window::saves::{Discard, Drawings, KeptDrawing, TakeBack};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, Widgets, WithTip, button, focus_first};
use crate::window::ui::{modal, while_open};

const PICTURE_HEIGHT: f32 = 96.0;

pub const DRAWINGS: Dialog = Dialog::named("drawings");

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(DRAWINGS, show_drawings));
}

/// Shows the cities and the maps, with the latest of each first.
fn show_drawings(
    mut gui: Gui,
    drawings: Res<Drawings>,

    mut pictures: Local<HashMap<Revision, Thumbnail>>,
) -> Result {
    // A picture is made when it is first shown, and dropped once its drawing has changed.
    pictures.retain(|revision, _| drawings.all.iter().any(|kept| kept.revision == *revision));
    modal(&mut gui, "Your drawings", 920.0, |gui, ui| {
        for (scene, heading, label) in [
            (Scene::Chase, "Cities", "Draw a city"),
            (Scene::Rover, "Maps", "Draw a map"),
        ] {
            ui.section(heading);
            let tip = "Open the editor on a blank board";
            let blank = gui.button(ui, button(icon::PLUS, label), tip, OpenEditor::Blank(scene));
            if scene == Scene::Chase {
                focus_first(&blank);
            }
            let all = drawings.all.iter();
            let of_scene: Vec<_> = all
                .filter(|kept| Scene::of(&kept.blueprint.rules) == scene)
                .collect();
            let across = if gui.layout.is_narrow() { 3 } else { 6 };
            for row in of_scene.chunks(across) {
                ui.columns(across, |columns| {
                    for (ui, kept) in columns.iter_mut().zip(row) {
                        let make = || Thumbnail::of_blueprint(&kept.blueprint);
                        let picture = pictures.entry(kept.revision).or_insert_with(make);
                        drawing(gui, ui, kept, picture, drawings.open == Some(kept.id));
                    }
                });
            }
        }
    })
}

/// A discarded drawing keeps its place, so the second click of a double click does no harm.
fn drawing(gui: &mut Gui, ui: &mut Ui, kept: &KeptDrawing, picture: &Thumbnail, is_open: bool) {
    let size = kept.blueprint.size();
    let size = format!("{} × {}", size.rows(), size.cols());
    let (title, tip) = if kept.is_discarded {
        ("Take back", "Keep this drawing after all")
    } else {
        (size.as_str(), "Go on with this drawing")
    };
    let card = ui
        .row(PICTURE_HEIGHT + 30.0, theme::CARD, false)
        .with_tip(tip);
    let (above, caption) = card
        .rect
        .shrink(3.0)
        .split_top_bottom_at_y(card.rect.top() + PICTURE_HEIGHT);
    picture.paint(gui, ui, above);
    ui.paint_text(
        caption.center(),
        Align2::CENTER_CENTER,
        title,
        theme::bold(12.5),
        theme::TEXT,
    );
    if gui.is_pressed(&card, title) {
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

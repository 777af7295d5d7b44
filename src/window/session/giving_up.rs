//! Giving up, which is asked about first.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::moves::MoveQueue;
use super::playable::Playable;
use crate::record::Session;
use crate::window::app::{Dialog, GiveUp, Navigate};
use crate::window::ui::keys::{AddKeys, Ctrl, KeyGroup, Named, Scope, bind};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, Widgets, primary};
use crate::window::ui::{close_dialog_on, modal, while_open};

pub const GIVE_UP: Dialog = Dialog::named("give up");

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(GIVE_UP, show_question));
    app.add_keys(&ANSWER, in_state(GIVE_UP));
    app.add_observer(close_dialog_on::<GiveUp>);
}

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_keys(&ASK, in_state(G::SCENE).and_then(can_give_up::<G>));
    app.add_observer(on_give_up::<G>.run_if(in_state(G::SCENE)));
}

#[rustfmt::skip]
static ASK: KeyGroup = KeyGroup { scope: Scope::General, bindings: &[
    bind(&[Ctrl('g')], &Navigate::ToDialog(GIVE_UP), "Give up"),
]};

#[rustfmt::skip]
static ANSWER: KeyGroup = KeyGroup { scope: Scope::Dialog, bindings: &[
    bind(&[Named(Key::Enter)], &GiveUp, "Give up"),
]};

/// A run condition: whether the player has a part in the game, and it is not over.
fn can_give_up<G: Playable>(session: Res<Session<G>>) -> bool {
    session.is_for_playing() && !session.game().is_over()
}

/// Asks whether to give up.
fn show_question(mut gui: Gui) -> Result {
    modal(&mut gui, "Give up?", 320.0, |gui, ui| {
        ui.paragraph("This ends the game.", theme::TEXT);
        gui.button(ui, primary(icon::FLAG, "Give up"), "End the game", GiveUp);
    })
}

/// Queues the move that ends the game, in place of whatever else was planned.
fn on_give_up<G: Playable>(
    _: On<GiveUp>,
    mut controls: ResMut<G::Controls>,
    mut queue: ResMut<MoveQueue<G>>,
) {
    G::cancel_plans(&mut controls);
    queue.clear();
    queue.push_back(G::GIVE_UP);
}

//! A replay is only watched, until the player says that they want to take it over.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::playable::Playable;
use super::playback::{Playback, PlaybackMode};
use crate::record::Session;
use crate::window::app::{Dialog, InputEvent, JumpInTime, Navigate, TakeOver, UpdateSet};
use crate::window::ui::keys::{AddKeys, KeyGroup, Named, Scope, bind};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Action, Gui, Widgets, primary};
use crate::window::ui::{Banner, Offers, Urgency, close_dialog_on, modal, while_open};

pub const TAKE_OVER: Dialog = Dialog::named("take over");

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(TAKE_OVER, show_question));
    app.add_keys(&ANSWER, in_state(TAKE_OVER));
    app.add_observer(close_dialog_on::<TakeOver>);
}

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        say_that_it_is_a_replay::<G>
            .in_set(UpdateSet::Brief)
            .run_if(in_state(G::SCENE)),
    );
    app.add_observer(on_take_over::<G>.run_if(in_state(G::SCENE)));
}

#[rustfmt::skip]
static ANSWER: KeyGroup = KeyGroup { scope: Scope::Dialog, bindings: &[
    bind(&[Named(Key::Enter)], &TakeOver, "Take over"),
]};

/// Offers the banner of a replay. One that stops half way is there to be played on, and has none.
fn say_that_it_is_a_replay<G: Playable>(session: Res<Session<G>>, mut offers: ResMut<Offers>) {
    if !session.is_replay() || !session.history.is_in_past() && !session.game().is_over() {
        return;
    }
    let mut banner = Banner::new(Urgency::Status, "This is a replay.");
    if session.has_more_of_replay() && G::has_player(&session.setup) {
        let ask = Navigate::ToDialog(TAKE_OVER);
        banner
            .buttons
            .push(Action::new("Take over", "Play on from here", ask));
    }
    offers.banners.push(banner);
}

/// Asks whether to play on from this moment of a replay.
fn show_question(mut gui: Gui) -> Result {
    modal(&mut gui, "Take over from here?", 360.0, |gui, ui| {
        let words = "This is a replay. If you take over, your first move drops the rest of it. \
                     Its file stays as it is.";
        ui.paragraph(words, theme::TEXT);
        let take_over = primary(icon::GAME_CONTROLLER, "Take over");
        gui.button(ui, take_over, "Play on from this move", TakeOver);
    })
}

/// Opens the dialog that asks. In a replay, this is done in place of a move by the player.
pub fn ask_to_take_over(commands: &mut Commands) {
    Navigate::ToDialog(TAKE_OVER).trigger(commands);
}

/// Stops the replay where it is next the player's move, and hands it to them.
fn on_take_over<G: Playable>(
    _: On<TakeOver>,
    mut session: ResMut<Session<G>>,
    mut playback: ResMut<Playback<G>>,
    mut commands: Commands,
) {
    session.take_over();
    playback.mode = PlaybackMode::Paused;
    let next_move = session.history.move_at(session.history.now());
    if next_move.is_some_and(|step| !session.game().is_players_decision(&session.setup, step)) {
        JumpInTime::Redo.trigger(&mut commands);
    }
}

//! Keeps the `GamePhase` state in step with the shown game.

use bevy::prelude::*;

use super::moves::GameEvent;
use super::playable::Playable;
use crate::record::Session;
use crate::window::app::{GamePhase, InputSet, PlayerPreferences, Redraw, Scene, coming_scene};

/// How long the board is shown alone after the last move, before the end card comes.
const FINALE_SECONDS: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GamePhase::Finale), start_finale_timer);
    app.add_systems(Update, end_finale.run_if(in_state(GamePhase::Finale)));
}

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_systems(PreUpdate, choose_phase::<G>.in_set(InputSet::ChoosePhase));
}

#[derive(Resource)]
struct FinaleTimer(Timer);

/// Sets the phase. A game that is played to its end gets a finale, and a jump to the end does not.
fn choose_phase<G: Playable>(
    session: Res<Session<G>>,
    preferences: Res<PlayerPreferences>,
    scene: Res<State<Scene>>,
    next_scene: Res<NextState<Scene>>,
    phase: Option<Res<State<GamePhase>>>,
    mut events: MessageReader<GameEvent<G>>,
    mut next_phase: ResMut<NextState<GamePhase>>,
) {
    let has_just_moved = events.read().count() > 0;
    let coming_scene = coming_scene(&scene, &next_scene);
    if coming_scene != G::SCENE {
        return;
    }
    let was_playing = phase.is_some_and(|phase| *phase == GamePhase::Playing);
    let is_same_scene = *scene == coming_scene;
    if !session.game().is_over() {
        NextState::set_if_neq(&mut next_phase, GamePhase::Playing);
    } else if was_playing && is_same_scene && has_just_moved && !preferences.reduced_motion {
        next_phase.set(GamePhase::Finale);
    } else if was_playing || !is_same_scene {
        NextState::set_if_neq(&mut next_phase, GamePhase::Over);
    }
}

/// Starts timing the finale.
fn start_finale_timer(mut commands: Commands) {
    let timer = Timer::from_seconds(FINALE_SECONDS, TimerMode::Once);
    commands.insert_resource(FinaleTimer(timer));
}

/// Goes on to the end card when the finale has had its time.
fn end_finale(
    time: Res<Time>,
    mut timer: ResMut<FinaleTimer>,
    mut next_phase: ResMut<NextState<GamePhase>>,
    mut redraw: ResMut<Redraw>,
) {
    if timer.0.tick(time.delta()).is_finished() {
        next_phase.set(GamePhase::Over);
    }
    redraw.request();
}

//! Chooses between the screen for playing and the one for watching.

use bevy::prelude::*;

use super::{Playable, Selection, Session};
use crate::window::events::ToggleDetails;
use crate::window::states::{Scene, Screen, coming_scene, shows_game};
use crate::window::system_sets::InputSet;

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_systems(PreUpdate, choose_screen::<G>.in_set(InputSet::ChoosePhase));
    app.add_observer(on_toggle_details::<G>.run_if(shows_game(G::SCENE)));
}

impl<G: Playable> Session<G> {
    /// Whether it is there to be played, and not only watched or drawn on.
    pub fn is_for_playing(&self) -> bool {
        let is_watched_replay =
            self.has_more_of_replay() || self.is_replay() && self.game().is_over();
        G::has_player(&self.setup) && !self.is_blueprint() && !is_watched_replay
    }
}

/// Sets the `Screen` state for the scene that is about to be shown.
fn choose_screen<G: Playable>(
    session: Res<Session<G>>,
    selection: Res<Selection<G>>,
    scene: Res<State<Scene>>,
    next_scene: Res<NextState<Scene>>,
    mut next_screen: ResMut<NextState<Screen>>,
) {
    let screen = match coming_scene(&scene, &next_scene) {
        Scene::Lab => Screen::Watching,
        other if other != G::SCENE => return,
        _ if session.is_for_playing() && !selection.shows_details => Screen::Playing,
        _ => Screen::Watching,
    };
    NextState::set_if_neq(&mut next_screen, screen);
}

/// Opens the details or closes them. Closing them lets go of what was being inspected.
fn on_toggle_details<G: Playable>(_: On<ToggleDetails>, mut selection: ResMut<Selection<G>>) {
    selection.shows_details = !selection.shows_details;
    selection.target = None;
}

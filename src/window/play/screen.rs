//! Chooses between the screen for playing and the one for watching.

use bevy::prelude::*;

use crate::chase::Chase;
use crate::record::Session;
use crate::rover::Mission;
use crate::window::app::{InputSet, Scene, Screen, UpdateSet, coming_scene};
use crate::window::session::{Playable, Selection};
use crate::window::ui::Offers;
use crate::window::ui::theme::icon;
use crate::window::ui::widgets::{Action, Emphasis};

pub fn plugin(app: &mut App) {
    app.add_plugins((game_plugin::<Chase>, game_plugin::<Mission>));
}

fn game_plugin<G: Playable>(app: &mut App) {
    app.add_systems(PreUpdate, choose_screen::<G>.in_set(InputSet::ChoosePhase));
    app.add_systems(
        Update,
        offer_details::<G>
            .in_set(UpdateSet::Amend)
            .run_if(in_state(G::SCENE)),
    );
    app.add_observer(on_toggle_details::<G>.run_if(in_state(G::SCENE)));
}

/// Shows the inspector, the log and the timeline, or puts them away.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ToggleDetails;

/// Sets the `Screen` state for the scene that is about to be shown.
fn choose_screen<G: Playable>(
    session: Res<Session<G>>,
    selection: Res<Selection<G>>,
    scene: Res<State<Scene>>,
    next_scene: Res<NextState<Scene>>,
    mut next_screen: ResMut<NextState<Screen>>,
) {
    let screen = match coming_scene(&scene, &next_scene) {
        Scene::Other(_) => Screen::Watching,
        other if other != G::SCENE => return,
        _ if session.is_for_playing() && !selection.shows_details => Screen::Playing,
        _ => Screen::Watching,
    };
    NextState::set_if_neq(&mut next_screen, screen);
}

/// Puts Inspect into the top bar, in a game that is being played.
fn offer_details<G: Playable>(
    session: Res<Session<G>>,
    screen: Res<State<Screen>>,
    mut offers: ResMut<Offers>,
) {
    if session.is_for_playing() {
        let tip = "Show the inspector, the log and the timeline, or put them away";
        let inspect = Action::new("Inspect", tip, ToggleDetails).with_icon(icon::EYE);
        offers
            .top_bar
            .push(inspect.emphasised_if(*screen == Screen::Watching, Emphasis::SwitchedOn));
    }
}

/// Opens the details or closes them. Closing them lets go of what was being inspected.
fn on_toggle_details<G: Playable>(_: On<ToggleDetails>, mut selection: ResMut<Selection<G>>) {
    selection.shows_details = !selection.shows_details;
    selection.target = None;
}

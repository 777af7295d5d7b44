//! Opens the window where the player left off, and keeps note of where that is.
//!
//! The preferences are shared by all windows, so they say only in which scene. Each tab of a browser
//! also remembers which game it had, so that a reload does not open another tab's.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::unfinished::{ContinueGame, UnfinishedGame, UnfinishedGames};
use crate::chase::Chase;
use crate::record::{Place, Session};
use crate::rover::Mission;
use crate::window::app::{InputEvent, Navigate, PlayerPreferences, Scene, UpdateSet, platform};
use crate::window::session::{Loading, Playable};
use crate::words::title_of;

pub fn plugin(app: &mut App) {
    let of_tab = platform::recall_from_tab().and_then(|text| serde_json::from_str(&text).ok());
    app.insert_resource(of_tab.unwrap_or(Whereabouts {
        place: app.world().resource::<PlayerPreferences>().place,
        ..default()
    }));
    let is_settled = |loading: Res<Loading>| !loading.is_running();
    app.add_systems(
        Update,
        (
            note_game::<Chase>.run_if(in_state(Scene::Chase)),
            note_game::<Mission>.run_if(in_state(Scene::Rover)),
            keep_whereabouts.run_if(resource_changed::<Whereabouts>),
        )
            .chain()
            .after(UpdateSet::Amend)
            .run_if(is_settled),
    );
    app.add_observer(on_go_back);
}

/// Triggered at the start, unless the command line has asked for something.
#[derive(Event)]
pub struct GoBackToLastPlace;

#[derive(Resource, Default, PartialEq, Serialize, Deserialize)]
pub struct Whereabouts {
    pub place: Option<Place>,
    /// The title of the game there, if that is known.
    pub title: Option<String>,
    /// The check that tells that game, or that drawing, from others.
    pub check: Option<u32>,
}

/// Shows the scene that was shown last time, and goes on with its game.
fn on_go_back(
    _: On<GoBackToLastPlace>,
    last: Res<Whereabouts>,
    unfinished: Res<UnfinishedGames>,
    mut commands: Commands,
) {
    let (scene, has_game) = match last.place {
        Some(Place::Rover) => (Scene::Rover, false),
        Some(Place::UnfinishedMission) => (Scene::Rover, true),
        Some(Place::UnfinishedChase) => (Scene::Chase, true),
        _ => return,
    };
    Navigate::ToScene(scene).trigger(&mut commands);
    let is_candidate = |game: &&UnfinishedGame| {
        let has_title = last
            .title
            .as_ref()
            .is_none_or(|title| *title == title_of(&game.setup));
        has_game && game.scene() == scene && has_title
    };
    // The very last move may not have been saved, so a game with another check will do too.
    let differs = |game: &&UnfinishedGame| last.title.is_some() && last_check(game) != last.check;
    if let Some(game) = unfinished
        .games
        .iter()
        .filter(is_candidate)
        .min_by_key(differs)
    {
        ContinueGame::This(game.id).trigger(&mut commands);
    }
}

fn last_check(game: &UnfinishedGame) -> Option<u32> {
    game.checks.last().map(|check| check.0)
}

/// Notes the shown game as the player's whereabouts.
fn note_game<G: Playable>(
    scene: Res<State<Scene>>,
    mut session: ResMut<Session<G>>,
    mut whereabouts: ResMut<Whereabouts>,
) {
    if !session.is_changed() && !scene.is_changed() && whereabouts.place.is_some() {
        return;
    }
    let game = UnfinishedGame::in_hand(session.bypass_change_detection());
    let place = match (G::SCENE, &game) {
        (Scene::Chase, Some(_)) => Place::UnfinishedChase,
        (Scene::Chase, None) => Place::Chase,
        (_, Some(_)) => Place::UnfinishedMission,
        (_, None) => Place::Rover,
    };
    whereabouts.set_if_neq(Whereabouts {
        place: Some(place),
        title: game.as_ref().map(|game| title_of(&game.setup)),
        check: game.as_ref().and_then(last_check),
    });
}

/// Hands the whereabouts to the preferences and to the tab.
fn keep_whereabouts(whereabouts: Res<Whereabouts>, mut preferences: ResMut<PlayerPreferences>) {
    preferences.place = whereabouts.place;
    if let Ok(text) = serde_json::to_string(&*whereabouts) {
        platform::remember_in_tab(&text);
    }
}

//! Opens the window where the player left off, and keeps note of where that is.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::editor::{Editable, Editor};
use super::events::{InputEvent, LoadGame, OpenEditor};
use super::loading::Loading;
use super::profile::PlayerPreferences;
use super::saving::{Disk, Reading};
use super::session::{GameReplaced, Playable, Session};
use super::states::Scene;
use super::system_sets::UpdateSet;
use super::unfinished::UnfinishedGames;
use crate::chase::Chase;
use crate::record::Place;
use crate::rover::Mission;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, go_back_to_last_place);
    app.add_systems(
        Update,
        (
            continue_last_game.run_if(resource_exists::<GameToContinue>),
            note_place.run_if(not(resource_exists::<GameToContinue>)),
        )
            .in_set(UpdateSet::Prepare)
            .run_if(resource_exists::<Disk>),
    );
    app.add_observer(on_game_replaced);
}

/// Present while the saved games are being read, if one in this scene was being played last time.
#[derive(Resource)]
struct GameToContinue(Scene);

/// Shows the scene that was shown last time, unless the command line has asked for a game.
fn go_back_to_last_place(
    preferences: Res<PlayerPreferences>,
    loading: Res<Loading>,
    chase: Res<Session<Chase>>,
    rover: Res<Session<Mission>>,
    mut next_scene: ResMut<NextState<Scene>>,
    mut commands: Commands,
) {
    let has_other_plans = loading.is_running() || chase.is_blueprint() || rover.is_blueprint();
    let Some(place) = preferences.place.filter(|_| !has_other_plans) else {
        return;
    };
    let scene = match place {
        Place::Chase | Place::UnfinishedChase => Scene::Chase,
        Place::Rover | Place::UnfinishedMission => Scene::Rover,
        Place::Lab => Scene::Lab,
        Place::CityEditor => return OpenEditor::Latest(Scene::Chase).trigger(&mut commands),
        Place::MarsEditor => return OpenEditor::Latest(Scene::Rover).trigger(&mut commands),
    };
    NextState::set_if_neq(&mut next_scene, scene);
    if matches!(place, Place::UnfinishedChase | Place::UnfinishedMission) {
        commands.insert_resource(GameToContinue(scene));
    }
}

/// Continues the game once it has been read, unless the player has got on with something else.
fn continue_last_game(
    wanted: Res<GameToContinue>,
    scene: Res<State<Scene>>,
    reading: Res<Reading>,
    loading: Res<Loading>,
    unfinished: Res<UnfinishedGames>,
    rover: Res<Session<Mission>>,
    mut commands: Commands,
) {
    let game = unfinished.in_scene(wanted.0).next();
    if game.is_none() && reading.is_busy() {
        return;
    }
    commands.remove_resource::<GameToContinue>();
    let has_moved_on = *scene != wanted.0 || loading.is_running() || rover.is_played();
    if let Some(game) = game.filter(|_| !has_moved_on) {
        LoadGame::Unfinished(game.id).trigger(&mut commands);
    }
}

/// Gives up waiting for the saved game, since the player has started another.
fn on_game_replaced(_: On<GameReplaced>, mut commands: Commands) {
    commands.remove_resource::<GameToContinue>();
}

/// What the player is doing in one game's scene.
#[derive(SystemParam)]
struct Doing<'w, G: Editable> {
    session: Res<'w, Session<G>>,
    controls: Res<'w, <G as Playable>::Controls>,
    editor: Res<'w, Editor<G>>,
}

impl<G: Editable> Doing<'_, G> {
    fn is_playing(&self) -> bool {
        self.session.is_in_progress(&self.controls)
    }

    /// Trying a drawing is a part of working on it.
    fn is_drawing(&self) -> bool {
        self.session.is_blueprint() || self.editor.tried.is_some()
    }
}

/// Keeps the place among the preferences, which are saved as they change.
fn note_place(
    scene: Res<State<Scene>>,
    loading: Res<Loading>,
    chase: Doing<Chase>,
    rover: Doing<Mission>,
    mut preferences: ResMut<PlayerPreferences>,
) {
    let place = Some(match scene.get() {
        Scene::Chase if chase.is_playing() => Place::UnfinishedChase,
        Scene::Chase if chase.is_drawing() => Place::CityEditor,
        Scene::Chase => Place::Chase,
        Scene::Rover if rover.is_playing() => Place::UnfinishedMission,
        Scene::Rover if rover.is_drawing() => Place::MarsEditor,
        Scene::Rover => Place::Rover,
        Scene::Lab => Place::Lab,
    });
    if preferences.place != place && !loading.is_running() {
        preferences.place = place;
    }
}

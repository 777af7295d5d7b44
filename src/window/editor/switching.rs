//! Into the editor and out of it: to try the drawing, or back to the game.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::EDITOR;
use super::changes::Tool;
use super::state::{Editor, is_empty, palette_of};
use crate::chase::Chase;
use crate::record::{Place, Revision, SaveId, Session};
use crate::rover::Mission;
use crate::setup::{Blueprint, MarsSource, Setup};
use crate::window::app::{
    GamePhase, InputEvent, LoadGame, Navigate, Notices, Scene, UpdateSet, platform,
};
use crate::window::saves::{Drawings, GoBackToLastPlace, UnfinishedGames, Whereabouts};
use crate::window::session::{GameReplaced, Loading, Playable};
use crate::window::ui::theme::icon;
use crate::window::ui::widgets::Action;
use crate::window::ui::{Offers, close_dialog_on};

pub fn plugin(app: &mut App) {
    app.init_resource::<LatestTries>();
    app.add_systems(
        Update,
        (
            offer_editor
                .in_set(UpdateSet::Amend)
                .run_if(state_exists::<GamePhase>),
            note_whereabouts
                .in_set(UpdateSet::Amend)
                .run_if(in_state(EDITOR)),
        ),
    );
    app.add_observer(on_open_editor);
    app.add_observer(close_dialog_on::<OpenEditor>);
    app.add_observer(on_go_back);
    app.add_observer(on_try_drawing.run_if(in_state(EDITOR)));
    app.add_observer(on_leave_editor.run_if(in_state(EDITOR)));
    app.add_observer(drop_earlier_try.run_if(in_state(EDITOR)));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum OpenEditor {
    /// On a blank board for this scene's game.
    Blank(Scene),
    /// On what was drawn last, for this scene's game or for either.
    Latest(Option<Scene>),
    On(Box<Blueprint>),
    /// On the drawing of which the shown game is a try, or else on its board as it stands.
    OnShownGame,
}

/// Starts a game on the drawing.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TryDrawing;

/// Goes back to the scene's game.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct LeaveEditor;

/// For each drawing, the game that was last started from it here.
#[derive(Resource, Default)]
pub struct LatestTries(pub BTreeMap<SaveId, SaveId>);

/// The two games, which the editor only ever reads.
#[derive(SystemParam)]
struct Games<'w> {
    scene: Res<'w, State<Scene>>,
    chase: Res<'w, Session<Chase>>,
    rover: Res<'w, Session<Mission>>,
}

impl Games<'_> {
    /// Whether a drawing starts the game of its scene, even if that has been saved since.
    fn is_try_of(&self, blueprint: &Blueprint) -> bool {
        let (setup, size) = match blueprint.rules {
            Setup::Chase(_) => (
                Setup::Chase(self.chase.setup.clone()),
                self.chase.game().board_size(),
            ),
            Setup::Rover(_) => (
                Setup::Rover(self.rover.setup.clone()),
                self.rover.game().board_size(),
            ),
        };
        match &setup {
            _ if size != blueprint.size() => false,
            Setup::Chase(_) => setup == blueprint.setup(),
            // A saved mission has the size of its battery too, which a blueprint leaves out.
            Setup::Rover(mission) => {
                mission.source == MarsSource::Drawn
                    && Blueprint::of_file(&setup)
                        .is_ok_and(|redrawn| redrawn.setup() == blueprint.setup())
            }
        }
    }

    /// The shown game as a blueprint, and what does not carry over. `None` if it must stay hidden.
    fn blueprint_of_shown(&self) -> Option<(Blueprint, Vec<&'static str>)> {
        if *self.scene == Scene::Chase {
            return Some(Blueprint::of_chase(self.chase.game(), &self.chase.setup));
        }
        let mission = &self.rover;
        let losses = [
            (mission.history.end() > 0)
                .then_some("the rover and the gold are as they were at landing"),
            mission
                .setup
                .settings
                .battery
                .then_some("the battery is sized afresh"),
            Some("a drawn map sets no record"),
        ];
        let blueprint = Blueprint::of_mission(mission.game(), &mission.setup)?;
        Some((blueprint, losses.into_iter().flatten().collect()))
    }
}

/// Puts Edit into the menu.
fn offer_editor(mut offers: ResMut<Offers>) {
    let edit = Action::new("Edit", "Draw on this board", OpenEditor::OnShownGame);
    offers.menu.push(edit.with_icon(icon::PENCIL_SIMPLE));
}

fn blank(scene: Scene) -> Blueprint {
    match scene {
        Scene::Rover => Blueprint::blank_mars(),
        _ => Blueprint::blank_city(),
    }
}

/// Shows a drawing in the editor. It is kept from now on, unless one just like it is.
fn on_open_editor(
    wanted: On<OpenEditor>,
    games: Games,
    mut editor: ResMut<Editor>,
    mut drawings: ResMut<Drawings>,
    mut loading: ResMut<Loading>,
    mut notices: ResMut<Notices>,
    mut next_scene: ResMut<NextState<Scene>>,
    mut commands: Commands,
) {
    let kept_for = |scene: Option<Scene>| {
        let kept = drawings.kept().map(|kept| &kept.blueprint);
        kept.filter(move |kept| scene.is_none_or(|scene| scene == Scene::of(&kept.rules)))
    };
    let (blueprint, losses) = match wanted.clone() {
        OpenEditor::Blank(scene) => (blank(scene), Vec::new()),
        OpenEditor::Latest(scene) => {
            let latest = kept_for(scene).next().cloned();
            (
                latest.unwrap_or(blank(scene.unwrap_or_default())),
                Vec::new(),
            )
        }
        OpenEditor::On(blueprint) => (*blueprint, Vec::new()),
        OpenEditor::OnShownGame => {
            let tried = kept_for(Some(*games.scene.get())).find(|kept| games.is_try_of(kept));
            let tried = tried.map(|kept| (kept.clone(), Vec::new()));
            let Some(found) = tried.or_else(|| games.blueprint_of_shown()) else {
                return notices.tell("The map is hidden until this mission is over.");
            };
            found
        }
    };
    let id = drawings.id_of(&blueprint).unwrap_or_else(SaveId::unused);
    drawings.keep(id, blueprint.clone());
    if is_empty(&blueprint) {
        let first_piece = palette_of(&blueprint)[0];
        *editor = Editor::new(id, blueprint, Tool::Put(first_piece));
    } else if editor.id != id {
        *editor = Editor::new(id, blueprint, Tool::Move);
    }
    editor.note = (!losses.is_empty())
        .then(|| format!("A new game starts from this board: {}.", losses.join("; ")));
    editor.gesture = None;
    editor.carried = None;
    loading.cancel();
    platform::forget_link();
    next_scene.set(EDITOR);
    commands.trigger(GameReplaced(EDITOR));
}

/// Opens the editor again if the player left off there.
fn on_go_back(
    _: On<GoBackToLastPlace>,
    last: Res<Whereabouts>,
    drawings: Res<Drawings>,
    mut commands: Commands,
) {
    let scene = match last.place {
        Some(Place::CityEditor) => Scene::Chase,
        Some(Place::MarsEditor) => Scene::Rover,
        _ => return,
    };
    let mut kept = drawings.kept().map(|kept| &kept.blueprint);
    commands.trigger(
        match kept.find(|kept| last.check.is_some() && check_of(kept) == last.check) {
            Some(blueprint) => OpenEditor::On(Box::new(blueprint.clone())),
            None => OpenEditor::Latest(Some(scene)),
        },
    );
}

/// Notes the drawing as the player's whereabouts.
fn note_whereabouts(
    editor: Res<Editor>,
    mut noted: Local<Option<Revision>>,
    mut whereabouts: ResMut<Whereabouts>,
) {
    if noted.replace(editor.revision) != Some(editor.revision) {
        let is_city = editor.scene() == Scene::Chase;
        *whereabouts = Whereabouts {
            place: Some(if is_city {
                Place::CityEditor
            } else {
                Place::MarsEditor
            }),
            title: None,
            check: check_of(&editor.blueprint),
        };
    }
}

fn check_of(blueprint: &Blueprint) -> Option<u32> {
    Some(crc32fast::hash(&serde_json::to_vec(blueprint).ok()?))
}

/// Starts a game on the drawing, or says why there can be none.
fn on_try_drawing(
    _: On<TryDrawing>,
    editor: Res<Editor>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if let Some(fault) = editor.faults.first() {
        return notices.tell(format!("This cannot be played yet. {}", fault.words));
    }
    notices.tell("Edit, in the menu, goes back to your drawing.");
    LoadGame::of(editor.blueprint.setup()).trigger(&mut commands);
}

/// A new try of a drawing takes the place of the one before, so that they do not pile up.
fn drop_earlier_try(
    replaced: On<GameReplaced>,
    games: Games,
    editor: Res<Editor>,
    mut tries: ResMut<LatestTries>,
    mut unfinished: ResMut<UnfinishedGames>,
) {
    if replaced.0 != editor.scene() || !games.is_try_of(&editor.blueprint) {
        return;
    }
    let new_try = if replaced.0 == Scene::Chase {
        games.chase.id
    } else {
        games.rover.id
    };
    if let Some(earlier_try) = tries.0.insert(editor.id, new_try) {
        unfinished.remove(earlier_try);
    }
}

/// Shows the game of the drawing's scene, which is just as it was left.
fn on_leave_editor(_: On<LeaveEditor>, editor: Res<Editor>, mut commands: Commands) {
    Navigate::ToScene(editor.scene()).trigger(&mut commands);
}

//! Into the editor and out of it: to try the blueprint, or back to the game that was left.

use bevy::prelude::*;

use super::state::Editor;
use super::{Editable, is_editing, is_empty};
use crate::game::run_to_end;
use crate::record::SaveId;
use crate::setup::Blueprint;
use crate::window::blueprints::Blueprints;
use crate::window::events::{LeaveEditor, LoadGame, OpenEditor, Target, ToggleEditor, Tool};
use crate::window::loading::{Loading, replace_game, respawn_board};
use crate::window::notices::Notices;
use crate::window::session::{GameReplaced, Selection, Session};
use crate::window::unfinished::UnfinishedGames;

pub fn game_plugin<G: Editable>(app: &mut App) {
    app.add_observer(on_toggle_editor::<G>.run_if(in_state(G::SCENE)));
    app.add_observer(on_open_editor::<G>);
    app.add_observer(on_leave_editor::<G>.run_if(is_editing::<G>()));
    app.add_observer(on_game_replaced::<G>);
}

/// Tries the blueprint, comes back to it, or makes one of the shown game.
fn on_toggle_editor<G: Editable>(
    _: On<ToggleEditor>,
    session: Res<Session<G>>,
    editor: Res<Editor<G>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if session.is_blueprint() {
        if let Some(fault) = editor.faults.first() {
            return notices.tell(format!("This cannot be played yet. {}", fault.words));
        }
        notices.tell("Edit goes back to your drawing.");
        commands.trigger(LoadGame::new(editor.blueprint.setup()));
    } else if let Some(blueprint) = editor.tried.clone() {
        commands.queue(|world: &mut World| open::<G>(world, blueprint, None));
    } else if let Some((blueprint, losses)) = G::blueprint_of(&session) {
        let note = (!losses.is_empty())
            .then(|| format!("A new game starts from this board: {}.", losses.join("; ")));
        commands.queue(|world: &mut World| open::<G>(world, blueprint, note));
    } else {
        notices.tell(
            "The map is hidden until this mission is over. “Play” has a blank one to draw on.",
        );
    }
}

/// Opens the editor on a blueprint that does not come from the shown game.
fn on_open_editor<G: Editable>(
    event: On<OpenEditor>,
    blueprints: Res<Blueprints>,
    mut commands: Commands,
) {
    let blueprint = match event.clone() {
        OpenEditor::Blank(scene) if scene == G::SCENE => G::blank(),
        OpenEditor::Latest(scene) if scene == G::SCENE => {
            let latest = blueprints.latest_in(scene);
            latest.cloned().unwrap_or_else(G::blank)
        }
        OpenEditor::On(blueprint) if G::own_setup(blueprint.rules.clone()).is_some() => *blueprint,
        _ => return,
    };
    commands.queue(|world: &mut World| open::<G>(world, blueprint, None));
}

/// Puts a blueprint in the game's place. It is kept from now on, unless one just like it is.
fn open<G: Editable>(world: &mut World, blueprint: Blueprint, note: Option<String>) {
    let mut blueprints = world.resource_mut::<Blueprints>();
    let id = blueprints.id_of(&blueprint).unwrap_or_else(SaveId::unused);
    blueprints.keep(id, blueprint.clone());

    let mut editor = world.resource_mut::<Editor<G>>();
    let was_a_try = editor.tried.is_some();
    // A try of the blueprint does not take the place of the game that the player first came from.
    let left_before = editor.left_behind.take();
    if is_empty(&blueprint) {
        *editor = Editor::new(id, blueprint, Tool::Put(G::PALETTE[0]));
    } else if editor.id != id {
        *editor = Editor::new(id, blueprint, Tool::Move);
    }
    editor.note = note;
    editor.gesture = None;
    editor.carried = None;
    editor.check();

    let Some(shown) = session_to_show::<G>(world) else {
        return;
    };
    world.resource_mut::<Loading>().cancel();
    let was_offered = world.resource::<UnfinishedGames>().is_offered;
    let (old, controls) = replace_game(world, shown);
    if was_a_try {
        // A played try is kept, but to offer it back at every further try would only be in the way.
        world.resource_mut::<UnfinishedGames>().is_offered = was_offered;
    }
    let is_still_editing = old.is_blueprint() || was_a_try && left_before.is_some();
    world.resource_mut::<Editor<G>>().left_behind = if is_still_editing {
        left_before
    } else {
        Some((old, controls))
    };
}

/// Shows the blueprint again after a change. The camera stays where it is.
pub fn show_blueprint<G: Editable>(world: &mut World) {
    let Some(shown) = session_to_show::<G>(world) else {
        return;
    };
    // Ids change as figures come and go, so the selection stays with its cell.
    let selection = world.resource::<Selection<G>>();
    let target = selection.target;
    let cell = selection.cell(world.resource::<Session<G>>().game());
    let cell = cell.filter(|&at| shown.game().board_size().contains(at));
    world.resource_mut::<Selection<G>>().target = match target {
        Some(Target::Cell(_)) => cell.map(Target::Cell),
        _ => cell.map(|at| shown.game().target_at(at)),
    };

    world.insert_resource(shown);
    world.resource_mut::<Editor<G>>().check();
    respawn_board::<G>(world);
}

fn session_to_show<G: Editable>(world: &World) -> Option<Session<G>> {
    let editor = world.resource::<Editor<G>>();
    let setup = G::own_setup(editor.blueprint.setup_to_show())?;
    let mut session = run_to_end(Session::new(setup)).ok()?;
    // In a game that is over, nobody moves and nothing is hidden.
    session.play(G::GIVE_UP).ok()?;
    Some(session.into_blueprint(editor.id))
}

/// Brings back the game whose place the editor took.
fn on_leave_editor<G: Editable>(
    _: On<LeaveEditor>,
    mut editor: ResMut<Editor<G>>,
    mut commands: Commands,
) {
    if let Some((session, controls)) = editor.left_behind.take() {
        commands.queue(|world: &mut World| {
            replace_game(world, session);
            world.insert_resource(controls);
        });
    }
}

/// Finds out whether the new game is a try of a blueprint. If it is neither that nor a blueprint,
/// the player has left the editor, and the game that they came from is forgotten. If that was in
/// progress, it is among the unfinished ones.
fn on_game_replaced<G: Editable>(
    replaced: On<GameReplaced>,
    session: Res<Session<G>>,
    blueprints: Res<Blueprints>,
    mut editor: ResMut<Editor<G>>,
) {
    if replaced.0 != G::SCENE {
        return;
    }
    let size = session.game().board_size();
    let is_tried = |blueprint: &&Blueprint| {
        !session.is_blueprint()
            && blueprint.size() == size
            && G::is_try_of(&session.setup, blueprint)
    };
    let mut kept = blueprints.kept().map(|kept| &kept.blueprint);
    editor.tried = kept.find(is_tried).cloned();

    let has_left = !session.is_blueprint() && editor.tried.is_none();
    editor
        .left_behind
        .take_if(|(left, _)| has_left || left.id == session.id);
}

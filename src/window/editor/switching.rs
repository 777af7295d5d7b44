//! Into the editor and out of it: to try the blueprint, or back to the game that was left.

use bevy::prelude::*;

use super::desk::Desk;
use super::{Editable, is_editing};
use crate::game::run_to_end;
use crate::record::Drawings;
use crate::setup::{Blueprint, Piece};
use crate::window::events::{LeaveEditor, LoadGame, OpenEditor, Target, ToggleEditor, Tool};
use crate::window::keys::keys_for;
use crate::window::loading::{Loading, replace_game, respawn_board};
use crate::window::notices::Notices;
use crate::window::profile::KeptDrawings;
use crate::window::session::{GameReplaced, Selection, Session};

pub fn game_plugin<G: Editable>(app: &mut App) {
    app.add_observer(on_toggle_editor::<G>.run_if(in_state(G::SCENE)));
    app.add_observer(on_open_editor::<G>);
    app.add_observer(on_leave_editor::<G>.run_if(is_editing::<G>()));
    app.add_observer(on_game_replaced::<G>);
}

/// Whether the shown game is a try of the blueprint on the desk.
fn is_a_try<G: Editable>(session: &Session<G>, desk: &Desk<G>) -> bool {
    !session.is_blueprint() && G::any_setup(session.setup.clone()) == desk.blueprint.setup()
}

/// Tries the blueprint, comes back to it, or makes one of the shown game.
fn on_toggle_editor<G: Editable>(
    _: On<ToggleEditor>,
    session: Res<Session<G>>,
    desk: Res<Desk<G>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if session.is_blueprint() {
        if let Some(fault) = desk.faults.first() {
            return notices.tell(format!("This cannot be played yet. {}", fault.words));
        }
        let key = keys_for(&ToggleEditor).unwrap_or_default();
        notices.tell(format!("Edit ({key}) goes back to your drawing."));
        commands.trigger(LoadGame::new(desk.blueprint.setup()));
    } else if is_a_try(&session, &desk) {
        commands.queue(open::<G>);
    } else if let Some((blueprint, losses)) = G::blueprint_of(&session) {
        let note = (!losses.is_empty())
            .then(|| format!("A new game starts from this board: {}.", losses.join("; ")));
        commands.queue(|world: &mut World| open_on::<G>(world, blueprint, note));
    } else {
        notices.tell(
            "The map is hidden until this mission is over. “Play” has a blank one to draw on.",
        );
    }
}

/// Opens the editor on a blueprint that does not come from the shown game.
fn on_open_editor<G: Editable>(
    event: On<OpenEditor>,
    kept: Res<KeptDrawings>,
    mut commands: Commands,
) {
    let blueprint = match event.clone() {
        OpenEditor::Blank(scene) if scene == G::SCENE => G::blank(),
        OpenEditor::Kept(scene) if scene == G::SCENE => {
            kept.get(G::NAME).cloned().unwrap_or_else(G::blank)
        }
        OpenEditor::On(blueprint) if G::own_setup(blueprint.rules.clone()).is_some() => *blueprint,
        _ => return,
    };
    commands.queue(|world: &mut World| open_on::<G>(world, blueprint, None));
}

fn open_on<G: Editable>(world: &mut World, blueprint: Blueprint, note: Option<String>) {
    let kept = world.resource::<KeptDrawings>().by_game.get(G::NAME);
    let earlier_drawings: Vec<_> = kept
        .into_iter()
        .flat_map(Drawings::all)
        .filter(|&kept| *kept != blueprint)
        .cloned()
        .collect();
    let is_empty = blueprint
        .size()
        .cells()
        .all(|at| blueprint.piece_at(at) == Piece::Nothing);

    let mut desk = world.resource_mut::<Desk<G>>();
    let reminder = (!earlier_drawings.is_empty())
        .then(|| "Undo brings back your earlier drawings.".to_owned());
    desk.note = note
        .into_iter()
        .chain(reminder)
        .reduce(|first, second| format!("{first} {second}"));
    if desk.blueprint != blueprint {
        desk.earlier = earlier_drawings;
        desk.undone.clear();
        desk.blueprint = blueprint;
    } else if desk.earlier.is_empty() {
        desk.earlier = earlier_drawings;
    }
    desk.tool = if is_empty {
        Tool::Put(G::PALETTE[0])
    } else {
        Tool::Move
    };
    open::<G>(world);
}

/// Puts the desk's blueprint in the game's place.
fn open<G: Editable>(world: &mut World) {
    let Some(shown) = session_to_show::<G>(world) else {
        return;
    };
    world.resource_mut::<Loading>().cancel();
    // With no game left behind, the editor did not start the try: the player has continued it.
    let desk = world.resource::<Desk<G>>();
    let was_a_try = is_a_try(world.resource(), desk) && desk.left_behind.is_some();
    let (old, controls) = replace_game(world, shown);

    let mut desk = world.resource_mut::<Desk<G>>();
    desk.gesture = None;
    desk.carried = None;
    desk.check();
    if !was_a_try && !old.is_blueprint() {
        desk.left_behind = Some((old, controls));
    }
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
    world.resource_mut::<Desk<G>>().check();
    respawn_board::<G>(world);
}

fn session_to_show<G: Editable>(world: &World) -> Option<Session<G>> {
    let setup = G::own_setup(world.resource::<Desk<G>>().blueprint.setup_to_show())?;
    let mut session = run_to_end(Session::new(setup)).ok()?;
    // In a game that is over, nobody moves and nothing is hidden.
    session.play(G::GIVE_UP).ok()?;
    Some(session.into_blueprint())
}

/// Brings back the game whose place the editor took.
fn on_leave_editor<G: Editable>(
    _: On<LeaveEditor>,
    mut desk: ResMut<Desk<G>>,
    mut commands: Commands,
) {
    if let Some((session, controls)) = desk.left_behind.take() {
        commands.queue(|world: &mut World| {
            replace_game(world, session);
            world.insert_resource(controls);
        });
    }
}

/// Forgets that game once the player turns to any other than the drawing. If it was in progress, it
/// is among the unfinished ones.
fn on_game_replaced<G: Editable>(
    _: On<GameReplaced>,
    session: Res<Session<G>>,
    mut desk: ResMut<Desk<G>>,
) {
    let is_continued = desk
        .left_behind
        .as_ref()
        .is_some_and(|(left, _)| left.id == session.id);
    let is_the_drawing = session.is_blueprint() || is_a_try(&session, &desk);
    if is_continued || !is_the_drawing {
        desk.left_behind = None;
    }
}

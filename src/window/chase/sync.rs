//! Sets the board's entities right when no events tell what has changed: in a new game, after a
//! jump in time, and when the camera shows another part of a huge city.

use bevy::prelude::*;

use super::entities::{ChaseEntities, Trail, spawn_figure, spawn_jewel};
use super::jail::Handcuffed;
use crate::chase::{Active, Chase, Figure, Jewel, Loose, Loot};
use crate::grid::Position;
use crate::window::board::{BoardView, ShownCells, match_entities, needs_sync};
use crate::window::session::{GameEvent, Session, TimeJumped};
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;

/// With more figures than this, only those in view have entities, and at most this many.
const MOST_FIGURES: usize = 4000;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            sync_entities.run_if(needs_sync.or_eager(a_huge_crowd_has_moved)),
            forget_the_past.run_if(on_message::<TimeJumped>),
        )
            .in_set(UpdateSet::SyncEntities)
            .run_if(in_state(Scene::Chase)),
    );
}

/// Spawns, despawns and changes entities until they agree with the game. The others are kept.
fn sync_entities(
    session: Res<Session<Chase>>,
    view: Res<BoardView>,
    shown: Res<ShownCells>,
    mut entities: ResMut<ChaseEntities>,
    positions: Query<&Position>,
    jewels: Query<(&Position, &mut Loose<Jewel>)>,
    mut commands: Commands,
) {
    let chase = session.game();

    let is_in_view = |figure: &Figure| {
        chase
            .position_of(*figure)
            .is_some_and(|at| view.is_visible(at))
    };
    let figures = chase
        .figures()
        .filter(|figure| !has_huge_crowd(chase) || is_in_view(figure))
        .take(MOST_FIGURES);
    let spawn = |commands: &mut Commands, figure| spawn_figure(commands, chase, figure);
    match_entities(&mut entities.figures, figures, &mut commands, spawn);
    for (&figure, &entity) in &entities.figures {
        let wanted = chase.position_of(figure);
        if wanted == positions.get(entity).ok().copied() {
            continue;
        }
        let mut entity = commands.entity(entity);
        match (wanted, figure) {
            (Some(at), Figure::Robber(_)) => entity.insert((at, Active)),
            (Some(at), Figure::Officer(_)) => entity.insert(at),
            (None, _) => entity.remove::<(Position, Active)>(),
        };
    }

    let cells = shown.iter().filter(|&at| chase.loot_at(at).is_some());
    let spawn = |commands: &mut Commands, at| {
        let jewel = chase
            .loot_at(at)
            .copied()
            .unwrap_or(Jewel::scattered_at(at));
        spawn_jewel(commands, chase, jewel, at)
    };
    match_entities(&mut entities.jewels, cells, &mut commands, spawn);
    // A cell can hold one jewel now and another after a spill.
    for (&at, mut jewel) in jewels {
        jewel.0 = chase.loot_at(at).copied().unwrap_or(jewel.0);
    }
}

/// Removes trails and handcuffs, which tell of the moment before a jump.
fn forget_the_past(figures: Query<(Entity, &mut Trail, Has<Handcuffed>)>, mut commands: Commands) {
    for (entity, mut trail, is_handcuffed) in figures {
        trail.0.clear();
        if is_handcuffed {
            commands.entity(entity).try_remove::<Handcuffed>();
        }
    }
}

/// A run condition: whether figures with no entity may have come into view.
fn a_huge_crowd_has_moved(
    mut events: MessageReader<GameEvent<Chase>>,
    session: Res<Session<Chase>>,
    view: Res<BoardView>,
) -> bool {
    let has_moved = events.read().count() > 0 || view.is_changed();
    has_moved && has_huge_crowd(session.game())
}

fn has_huge_crowd(chase: &Chase) -> bool {
    chase.settings().figures() as usize > MOST_FIGURES
}

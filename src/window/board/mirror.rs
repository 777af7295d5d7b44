//! Keeps a copy of each of the game's entities in the window's world, with its real components.
//!
//! The rules run in a `World` of their own. `mirror_chase` and `mirror_mission` copy from it
//! before `Update`, so a query in `Update` or in a panel is true of the moment that is shown. A query
//! lags in only two places: in `FixedUpdate`, where the moves are being made, and in an observer
//! that runs after a jump in time and before the next mirroring. Those read the session instead.

use bevy::ecs::component::Mutable;
use bevy::ecs::resource::IsResource;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::grid::Grid;
use crate::record::{Revision, Session};
use crate::window::app::{Scene, Target};
use crate::window::session::Playable;

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.init_resource::<BoardEntities>();
    app.add_systems(OnExit(G::SCENE), forget_entities);
}

/// Finds the shown game's entities by what they stand for.
#[derive(Resource, Default)]
pub struct BoardEntities {
    /// The moment that they show.
    revision: Option<Revision>,
    /// The figures, or the rover. Each keeps its entity for as long as the board is shown.
    movers: HashMap<Target, Entity>,
    things: Option<Grid<Option<Thing>>>,
}

/// What lies or stands on a cell. It never moves: it is spawned there, and despawned.
#[derive(Clone, Copy)]
struct Thing {
    /// In the game's world, where going back in time spawns everything anew.
    original: Entity,
    target: Option<Target>,
    copy: Entity,
}

impl BoardEntities {
    /// The entity of a figure, of the rover, or of the thing on a cell.
    pub fn get(&self, target: Target) -> Option<Entity> {
        match target {
            Target::Cell(at) => self.things.as_ref()?.get(at)?.map(|thing| thing.copy),
            _ => self.movers.get(&target).copied(),
        }
    }
}

/// Empties the index, since `DespawnOnExit` removes the entities themselves.
fn forget_entities(mut entities: ResMut<BoardEntities>) {
    *entities = default();
}

/// A run condition: whether the game has changed since it was last mirrored.
pub fn needs_mirroring<G: Playable>(
    session: Res<Session<G>>,
    entities: Res<BoardEntities>,
) -> bool {
    entities.revision != Some(session.revision())
}

/// What `mirror_chase` and `mirror_mission` write to.
#[derive(SystemParam)]
pub struct Mirror<'w, 's> {
    entities: ResMut<'w, BoardEntities>,
    // Resources are entities too, and this query must not be able to reach them.
    copies: Query<'w, 's, EntityMut<'static>, (With<Target>, Without<IsResource>)>,
    scene: Res<'w, State<Scene>>,
    commands: Commands<'w, 's>,
}

impl Mirror<'_, '_> {
    /// Brings the copies of these movers, and of the thing on each cell, up to date.
    pub fn copy_game<G: Playable>(
        &mut self,
        session: &Session<G>,
        movers: impl Iterator<Item = Target>,
        copy_components: fn(&mut EntityPair),
    ) {
        self.entities.revision = Some(session.revision());
        let game = session.game();
        for target in movers {
            let Some(original) = game.entity(target) else {
                continue;
            };
            let copy = self.entities.get(target);
            let copy = copy.unwrap_or_else(|| self.spawn(target, game.name(target)));
            self.entities.movers.insert(target, copy);
            copy_components(&mut self.pair(original, copy));
        }
        self.copy_things(game, copy_components);
    }

    /// A large board has very many things, so only those that are new entities are looked at.
    fn copy_things<G: Playable>(&mut self, game: &G, copy_components: fn(&mut EntityPair)) {
        let size = game.board_size();
        let cells = self.entities.things.take();
        let mut cells = cells.unwrap_or_else(|| Grid::filled(size, None));
        for (index, (cell, original)) in
            cells.values_mut().iter_mut().zip(game.things()).enumerate()
        {
            if cell.map(|thing| thing.original) == original {
                continue;
            }
            let original = original.and_then(|entity| game.view().entity(entity));
            let target = original.and_then(Target::of);
            if let Some(gone) = cell.take_if(|thing| thing.target != target) {
                self.commands.entity(gone.copy).despawn();
            }
            if let Some(original) = original {
                let here = Target::Cell(size.position_of(index));
                let copy = cell.map(|thing| thing.copy);
                let copy =
                    copy.unwrap_or_else(|| self.spawn(here, game.name(target.unwrap_or(here))));
                copy_components(&mut self.pair(original, copy));
                *cell = Some(Thing {
                    original: original.id(),
                    target,
                    copy,
                });
            }
        }
        self.entities.things = Some(cells);
    }

    fn spawn(&mut self, target: Target, name: String) -> Entity {
        let scene = *self.scene.get();
        self.commands
            .spawn((target, Name::new(name), DespawnOnExit(scene)))
            .id()
    }

    fn pair<'a>(&'a mut self, original: EntityRef<'a>, copy: Entity) -> EntityPair<'a> {
        EntityPair {
            original,
            copy: self.copies.get_mut(copy).ok(),
            commands: self.commands.entity(copy),
        }
    }
}

/// An entity of the game's world, and its copy in the window's.
pub struct EntityPair<'a> {
    original: EntityRef<'a>,
    /// `None` for a new copy, which does not exist until the commands have run.
    copy: Option<EntityMut<'a>>,
    commands: EntityCommands<'a>,
}

impl EntityPair<'_> {
    /// Inserts, changes or removes one component. One that is right already is not touched, so
    /// `Changed<C>` means that it really has changed.
    pub fn copy<C>(&mut self) -> &mut Self
    where
        C: Component<Mutability = Mutable> + Clone + PartialEq,
    {
        let copied = self.copy.as_mut().and_then(EntityMut::get_mut::<C>);
        match (self.original.get::<C>(), copied) {
            (Some(original), Some(mut copied)) => _ = copied.set_if_neq(original.clone()),
            (Some(original), None) => _ = self.commands.insert(original.clone()),
            (None, Some(_)) => _ = self.commands.remove::<C>(),
            (None, None) => {}
        }
        self
    }
}

//! Keeps a copy of each of the game's entities in the window's world, with its real components.
//!
//! The rules run in a `World` of their own. `mirror_chase` and `mirror_mission` copy from it
//! before `Update`, so a query in `Update` is always true of the moment that is shown.

use bevy::ecs::component::Mutable;
use bevy::ecs::resource::IsResource;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::chase::{Building, Jewel, Loose};
use crate::grid::{Grid, Position, Size};
use crate::record::{Revision, Session};
use crate::rover::Tile;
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
    things: Option<Grid<Option<(Thing, Entity)>>>,
}

/// What lies or stands on a cell. It never moves: it is spawned there, and despawned.
#[derive(Clone, Copy, PartialEq)]
pub enum Thing {
    Jewel(Jewel),
    Building,
    Tile(Tile),
}

impl BoardEntities {
    /// The entity of a figure, of the rover, or of the thing on a cell.
    pub fn get(&self, target: Target) -> Option<Entity> {
        match target {
            Target::Cell(at) => self.things.as_ref()?.get(at)?.map(|(_, entity)| entity),
            Target::Figure(_) | Target::Rover => self.movers.get(&target).copied(),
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
    /// Notes which moment is being mirrored, so that [`needs_mirroring`] waits for another.
    pub fn note_revision(&mut self, revision: Revision) {
        self.entities.revision = Some(revision);
    }

    /// Pairs a figure or the rover with its copy, which is spawned if there is none yet.
    pub fn pair<'a>(
        &'a mut self,
        target: Target,
        original: EntityRef<'a>,
        name: impl FnOnce() -> String,
    ) -> EntityPair<'a> {
        let scene = *self.scene.get();
        let spawn = || {
            self.commands
                .spawn((target, Name::new(name()), DespawnOnExit(scene)))
                .id()
        };
        let entity = *self.entities.movers.entry(target).or_insert_with(spawn);
        EntityPair {
            original,
            copy: self.copies.get_mut(entity).ok(),
            commands: self.commands.entity(entity),
        }
    }

    /// Spawns and despawns until each cell holds what is wanted. That is given in reading order.
    pub fn fill_cells(&mut self, size: Size, wanted: impl Iterator<Item = Option<Thing>>) {
        let cells = self
            .entities
            .things
            .get_or_insert_with(|| Grid::filled(size, None));
        for (index, (cell, wanted)) in cells.values_mut().iter_mut().zip(wanted).enumerate() {
            if cell.map(|(thing, _)| thing) == wanted {
                continue;
            }
            if let Some((_, entity)) = cell.take() {
                self.commands.entity(entity).despawn();
            }
            if let Some(thing) = wanted {
                let at = size.position_of(index);
                let entity = spawn_thing(&mut self.commands, thing, at, *self.scene.get());
                *cell = Some((thing, entity));
            }
        }
    }
}

fn spawn_thing(commands: &mut Commands, thing: Thing, at: Position, scene: Scene) -> Entity {
    let mut entity = commands.spawn((Target::Cell(at), at, DespawnOnExit(scene)));
    match thing {
        Thing::Jewel(jewel) => entity.insert((Name::new("Jewel"), Loose(jewel))),
        Thing::Building => entity.insert((Name::new("Building"), Building)),
        Thing::Tile(tile) => entity
            .insert(Name::new(tile.name()))
            .queue(move |mut thing: EntityWorldMut| tile.add_to(&mut thing)),
    };
    entity.id()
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

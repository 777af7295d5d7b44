//! Moves the board's entities as the game's events say.
//!
//! A robber's step changes its `Position` here and gives it a `MoveTween`. `placement.rs` turns the
//! `Position` into a `Destination`, and `board/tween.rs` takes the `Transform` there.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::entities::{ChaseEntities, Trail, spawn_jewel};
use super::jail::Handcuffed;
use super::playable::step_seconds;
use crate::chase::{Active, Chase, ChaseEvent, Figure, Jewel, Loose, RobberId};
use crate::grid::Position;
use crate::window::board::{Delay, Destination, Fade, Layer, MoveTween, ShownCells, cell_centre};
use crate::window::session::{CurrentGame, GameEvent};
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;

const TRAIL_STEPS: usize = 4;
const HOP_HEIGHT: f32 = 0.14;
const INTO_BAG_SECONDS: f32 = 0.35;
pub const SPILL_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_events
            .in_set(UpdateSet::FollowEvents)
            .run_if(in_state(Scene::Chase)),
    );
}

/// Applies each of this frame's events to the entities that it is about.
fn follow_events(mut events: MessageReader<GameEvent<Chase>>, mut board: Board) {
    for event in events.read() {
        match event.0 {
            ChaseEvent::Moved { figure, from, to } => board.move_figure(figure, from, to),
            ChaseEvent::Arrested { robber, at, .. } => board.arrest(robber, at),
            ChaseEvent::PickedUp { at, .. } | ChaseEvent::Confiscated { at, .. } => {
                board.take_jewel(at)
            }
            ChaseEvent::Spilled { from, to, .. } => board.spill_jewel(from, to),
            // These change no entity. `effects.rs` shows them.
            ChaseEvent::Greeted { .. }
            | ChaseEvent::BagFull { .. }
            | ChaseEvent::ExtraMove { .. }
            | ChaseEvent::Ended(_) => {}
        }
    }
}

/// In a huge city, a figure or a jewel that is out of view has no entity, and is passed over.
#[derive(SystemParam)]
struct Board<'w, 's> {
    current: CurrentGame<'w, Chase>,
    shown: Res<'w, ShownCells>,
    entities: ResMut<'w, ChaseEntities>,
    trails: Query<'w, 's, &'static mut Trail>,
    commands: Commands<'w, 's>,
}

impl Board<'_, '_> {
    fn move_figure(&mut self, figure: Figure, from: Position, to: Position) {
        let Some(&entity) = self.entities.figures.get(&figure) else {
            return;
        };
        let hop = MoveTween::hop(step_seconds(&self.current), HOP_HEIGHT);
        self.commands.entity(entity).insert((to, hop));
        if let Ok(mut trail) = self.trails.get_mut(entity) {
            trail.0.push_front(from);
            trail.0.truncate(TRAIL_STEPS);
        }
    }

    /// The robber leaves the board at once, but is seen on its cell until it has been cuffed.
    fn arrest(&mut self, robber: RobberId, at: Position) {
        let Some(&entity) = self.entities.figures.get(&Figure::Robber(robber)) else {
            return;
        };
        let mut robber = self.commands.entity(entity);
        robber.remove::<(Position, Active)>();
        if !self.current.game().is_crowded() {
            let on_cell = Transform::from_translation(cell_centre(at).extend(Layer::Air.z() - 0.2));
            robber.insert((
                Destination(on_cell),
                Handcuffed::after(step_seconds(&self.current)),
            ));
        }
    }

    /// The jewel waits for its taker to arrive, flies into the bag, and is despawned.
    fn take_jewel(&mut self, at: Position) {
        let Some(entity) = self.entities.jewels.remove(&at) else {
            return;
        };
        let bag = cell_centre(at) + Vec2::new(0.25, -0.1);
        let in_bag = Transform::from_translation(bag.extend(Layer::Air.z()));
        self.commands
            .entity(entity)
            .remove::<(Position, Loose<Jewel>)>()
            .insert((
                Destination(in_bag.with_scale(Vec3::new(0.25, 0.25, 1.0))),
                Delay::seconds(0.8 * step_seconds(&self.current)),
                MoveTween::throw(INTO_BAG_SECONDS, 0.55),
                Fade::despawn_after(INTO_BAG_SECONDS),
            ));
    }

    /// The jewel is on its new cell at once, but is seen to fly there from the robber.
    fn spill_jewel(&mut self, from: Position, to: Position) {
        let chase = self.current.game();
        // The game may be several moves ahead, and the jewel already picked up again.
        let Some(&jewel) = chase.loot_at(to).filter(|_| self.shown.contains(to)) else {
            return;
        };
        let entity = spawn_jewel(&mut self.commands, chase, jewel, to);
        self.commands.entity(entity).insert((
            Transform::from_translation(cell_centre(from).extend(Layer::Air.z())),
            Visibility::Hidden,
            Delay::seconds(step_seconds(&self.current)),
            MoveTween::throw(SPILL_SECONDS, 1.0),
        ));
        self.entities.jewels.insert(to, entity);
    }
}

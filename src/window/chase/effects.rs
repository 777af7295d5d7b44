//! The captions, sparks, flashes and flying jewels that go with the events of the chase.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::jail::{CUFFING_SECONDS, LEAP_SECONDS};
use super::playable::step_seconds;
use crate::art::{Art, jewel_size};
use crate::chase::{Chase, ChaseEvent, Goal, Outcome, value_at};
use crate::grid::Position;
use crate::window::app::{GamePhase, Scene, Target, UpdateSet};
use crate::window::board::{
    BoardEntities, BoardView, Delay, Destination, Effects, Fade, Layer, MoveTween, Particle,
    ShownCells, cell_centre,
};
use crate::window::session::{CurrentGame, GameEvent};
use crate::window::ui::theme;

/// On smaller cells than this, in points, captions would hide the board.
const SMALLEST_CAPTIONED_CELL: f32 = 24.0;
const INTO_BAG_SECONDS: f32 = 0.35;
const SPILL_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_events, throw_spilled_jewels)
            .in_set(UpdateSet::StartAnimations)
            .run_if(in_state(Scene::Chase)),
    );
    app.add_systems(
        OnEnter(GamePhase::Finale),
        celebrate.run_if(in_state(Scene::Chase)),
    );
}

/// Spawns the effects of each event that is in view. They wait until the mover is seen to arrive.
fn show_events(
    mut events: MessageReader<GameEvent<Chase>>,
    current: CurrentGame<Chase>,
    view: Res<BoardView>,
    shown: Res<ShownCells>,
    mut effects: Effects,
) {
    let delay = step_seconds(&current);
    let is_seen = |at: Position| shown.contains(at) && view.is_visible(at);
    for &GameEvent(event) in events.read() {
        if let Some((at, text, colour)) = caption_for(event)
            && is_seen(at)
            && view.cell >= SMALLEST_CAPTIONED_CELL
        {
            effects.caption(text, cell_centre(at), colour, delay);
        }
        match event {
            ChaseEvent::PickedUp { at, .. } if is_seen(at) => {
                put_in_bag(&mut effects, current.game(), at, delay);
                effects.sparkle(cell_centre(at), theme::ACCENT, 0.55, delay);
            }
            ChaseEvent::Confiscated { at, .. } if is_seen(at) => {
                put_in_bag(&mut effects, current.game(), at, delay);
                effects.sparkle(cell_centre(at), theme::POLICE, 0.55, delay);
            }
            ChaseEvent::ExtraMove { at, .. } if is_seen(at) => {
                effects.flash(cell_centre(at), theme::GREEDY, 2.0, delay);
            }
            ChaseEvent::Spilled { to, .. } if is_seen(to) => {
                effects.flash(cell_centre(to), Color32::WHITE, 1.0, delay + SPILL_SECONDS);
            }
            ChaseEvent::Arrested { at, .. } if view.is_visible(at) => {
                arrest(&mut effects, cell_centre(at), &view, delay);
                if !current.game().is_crowded() {
                    effects.shake_camera(delay);
                }
            }
            _ => {}
        }
    }
}

/// The jewel has left the game, but is seen to wait for its taker and then to fly into the bag.
fn put_in_bag(effects: &mut Effects, chase: &Chase, at: Position, delay: f32) {
    let art = Art::of_jewel(value_at(at));
    let size = jewel_size(chase.size());
    let bag = cell_centre(at) + Vec2::new(0.25, -0.1);
    let in_bag = Transform::from_translation(bag.extend(Layer::Air.z()));
    let flight = (
        Destination(in_bag.with_scale(Vec3::new(0.25, 0.25, 1.0))),
        Delay::seconds(0.8 * delay),
        MoveTween::throw(INTO_BAG_SECONDS, 0.55),
        Fade::despawn_after(INTO_BAG_SECONDS),
    );
    effects.stand_in(art, size, cell_centre(at), flight);
}

/// A spilled jewel is on its new cell at once, but is seen to fly there from the robber.
fn throw_spilled_jewels(
    mut events: MessageReader<GameEvent<Chase>>,
    current: CurrentGame<Chase>,
    shown: Res<ShownCells>,
    entities: Res<BoardEntities>,
    mut commands: Commands,
) {
    for event in events.read() {
        // The game may be several moves ahead, and the jewel already picked up again.
        if let ChaseEvent::Spilled { from, to, .. } = event.0
            && shown.contains(to)
            && let Some(jewel) = entities.get(Target::Cell(to))
        {
            commands.entity(jewel).insert((
                Transform::from_translation(cell_centre(from).extend(Layer::Air.z())),
                Visibility::Hidden,
                Delay::seconds(step_seconds(&current)),
                MoveTween::throw(SPILL_SECONDS, 1.0),
            ));
        }
    }
}

fn caption_for(event: ChaseEvent) -> Option<(Position, String, Color32)> {
    Some(match event {
        ChaseEvent::PickedUp { at, value, .. } => (at, format!("+{value}"), theme::ACCENT),
        ChaseEvent::Confiscated { at, value, .. } => (at, format!("{value} seized"), theme::POLICE),
        ChaseEvent::BagFull { at, .. } => (at, "Bag full".into(), theme::MUTED),
        ChaseEvent::ExtraMove { at, .. } => (at, "Moves again".into(), theme::GREEDY),
        ChaseEvent::Greeted { at, spills: 0, .. } => (at, "Hello!".into(), theme::TEXT),
        ChaseEvent::Greeted { at, spills, .. } => (at, format!("Spills {spills}!"), theme::DANGER),
        ChaseEvent::Arrested { at, .. } => (at, "Arrested!".into(), theme::POLICE),
        ChaseEvent::Moved { .. }
        | ChaseEvent::Spilled { .. }
        | ChaseEvent::Edited(_)
        | ChaseEvent::Ended(_) => {
            return None;
        }
    })
}

fn arrest(effects: &mut Effects, at: Vec2, view: &BoardView, delay: f32) {
    // The flashes grow as the cells shrink, so that an arrest is seen from afar.
    let size = (60.0 / view.cell).max(4.0);
    effects.flash(at, theme::POLICE, size, delay);
    effects.flash(at, theme::DANGER, size, delay + 0.3);
    let cuffs = Particle {
        end_size: 0.5,
        end_opacity: 1.0,
        delay,
        seconds: CUFFING_SECONDS,
        ..Particle::new(Art::Cuffs, 1.3)
    };
    let wrists = at - Vec2::Y * 0.15;
    effects.particle(cuffs, wrists, wrists);
}

/// Spawns the effects of the ending.
fn celebrate(current: CurrentGame<Chase>, mut effects: Effects) {
    let chase = current.game();
    let size = chase.size();
    let middle = Vec2::new(size.cols().into(), -f32::from(size.rows())) / 2.0;
    let reach = f32::from(size.longer_side());
    let delay = step_seconds(&current) + 0.3;
    match chase.outcome() {
        Some(Outcome::Bribed) => {
            effects.flash(middle, theme::ACCENT, 1.6 * reach, delay);
            for (wave, art) in (0..).zip([Art::JewelEven, Art::JewelOdd, Art::JewelEven]) {
                let jewel = Particle {
                    delay: delay + 0.2 * f32::from(wave),
                    seconds: 1.3,
                    ..Particle::new(art, reach / 12.0)
                };
                effects.burst(jewel, middle, 13 + 2 * wave, reach * 0.65);
            }
        }
        Some(Outcome::Caught) => {
            let in_jail = delay + CUFFING_SECONDS + LEAP_SECONDS;
            effects.flash(middle, theme::POLICE, 1.6 * reach, in_jail);
        }
        Some(Outcome::Escaped) if chase.goal() == Goal::Bribe => {
            effects.flash(middle, theme::POLICE, 1.6 * reach, delay);
        }
        Some(Outcome::Escaped) => {
            for at in chase.robbers().filter_map(|robber| robber.at).take(12) {
                effects.sparkle(cell_centre(at), theme::ACCENT, 1.2, delay);
            }
        }
        Some(Outcome::Quit) | None => {}
    }
}

//! The dust, captions and flashes that go with the events of a mission.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::fog::{FOG, seconds_until_revealed};
use super::playable::step_seconds;
use super::sprites::rotation_of;
use crate::art::Art;
use crate::grid::{Heading, Position};
use crate::rover::{GOLD_REWARD, Mission, Outcome, Rover, RoverEvent, SAND_TOLL, Tile};
use crate::window::app::{GamePhase, Scene, UpdateSet};
use crate::window::board::ShownCells;
use crate::window::board::{
    BoardView, Delay, Destination, Effects, Fade, Layer, MoveTween, Particle, cell_centre,
};
use crate::window::session::{CurrentGame, GameEvent};
use crate::window::ui::theme;

const DUST: Color32 = Color32::from_rgb(0xf0, 0xb8, 0x88);
const FIRE: Color32 = Color32::from_rgb(255, 150, 60);
const MOST_FLARES: usize = 40;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_events, bump_when_blocked)
            .in_set(UpdateSet::StartAnimations)
            .run_if(in_state(Scene::Rover)),
    );
    app.add_systems(
        OnEnter(GamePhase::Finale),
        (celebrate, light_up_the_gold).run_if(in_state(Scene::Rover)),
    );
}

fn cloud(tint: Color32, size: f32) -> Particle {
    Particle {
        tint,
        start_size: size / 2.0,
        start_opacity: 0.45,
        seconds: 0.7,
        ..Particle::new(Art::Glow, size)
    }
}

/// Spawns the effects of each event, if the rover is in view. Most wait until it is seen to arrive.
fn show_events(
    mut events: MessageReader<GameEvent<Mission>>,
    current: CurrentGame<Mission>,
    view: Res<BoardView>,
    mut effects: Effects,
) {
    let rover = current.game().status().pose.at;
    let delay = step_seconds(&current);
    for event in events.read().filter(|_| view.is_visible(rover)) {
        match event.0 {
            RoverEvent::Moved { from, .. } => {
                effects.burst(cloud(DUST, 0.6), cell_centre(from), 4, 0.35)
            }
            RoverEvent::Blocked { hill } => {
                let obstacle = cell_centre(hill.unwrap_or(rover));
                effects.caption("Blocked", obstacle, theme::TEXT, 0.0);
            }
            RoverEvent::Collected { at } => {
                lift_gold(&mut effects, at, 0.6 * delay);
                effects.sparkle(cell_centre(at), theme::ACCENT, 0.9, delay);
                let reward = format!("+{GOLD_REWARD}");
                effects.caption(reward, cell_centre(at), theme::ACCENT, delay);
            }
            RoverEvent::Sighted { at, tile } => {
                // The fog texture changes at once, so a fading patch makes it seem to lift.
                let seconds = 0.15 + 0.15 * f32::from(at.king_distance(rover));
                let patch = Particle {
                    tint: FOG,
                    start_opacity: 0.95,
                    seconds,
                    ..Particle::new(Art::Square, 1.0)
                };
                effects.particle(patch, cell_centre(at), cell_centre(at));
                if tile == Tile::Gold {
                    effects.flash(cell_centre(at), theme::ACCENT, 2.2, delay);
                }
            }
            RoverEvent::Bogged { at } => {
                let toll = format!("−{SAND_TOLL}");
                effects.caption(toll, cell_centre(at), theme::DANGER, delay);
            }
            RoverEvent::Recharged { at } => {
                effects.flash(cell_centre(at), theme::GOOD, 2.5, delay);
                effects.caption("Recharged", cell_centre(at), theme::GOOD, delay);
            }
            RoverEvent::Relayed { at } => effects.flash(cell_centre(at), theme::SENSOR, 9.0, 0.0),
            RoverEvent::Turned { .. } | RoverEvent::Ended(_) => {}
        }
    }
}

/// The gold has left the game, but is seen to rise and fade when the rover arrives.
fn lift_gold(effects: &mut Effects, at: Position, delay: f32) {
    let above = cell_centre(at) + Vec2::Y * 0.8;
    let rise = (
        Destination(Transform::from_translation(above.extend(Layer::Air.z()))),
        Delay::seconds(delay),
        MoveTween::burst(0.5),
        Fade::new(0.5, 1.0, 0.0),
    );
    effects.stand_in(Art::Gold, 1.0, cell_centre(at), rise);
}

/// Makes the rover nudge what blocks it. No component changes then, so only the event tells of it.
fn bump_when_blocked(
    mut events: MessageReader<GameEvent<Mission>>,
    current: CurrentGame<Mission>,
    rover: Single<(Entity, &Heading), With<Rover>>,
    mut commands: Commands,
) {
    let (entity, &heading) = *rover;
    for event in events.read() {
        if let RoverEvent::Blocked { .. } = event.0 {
            let ahead = rotation_of(heading) * Vec3::Y;
            let bump = MoveTween::bump(step_seconds(&current), 0.2 * ahead.xy());
            commands.entity(entity).insert(bump);
        }
    }
}

/// Spawns the effects of the ending.
fn celebrate(current: CurrentGame<Mission>, mut effects: Effects) {
    let rover = cell_centre(current.game().status().pose.at);
    let delay = step_seconds(&current);
    match current.game().outcome() {
        Some(Outcome::Won) => {
            for (wave, tint) in (0..).zip([theme::ACCENT, theme::SENSOR, theme::TEXT]) {
                let spark = Particle {
                    tint,
                    end_size: 0.2,
                    delay: delay + 0.2 * f32::from(wave),
                    seconds: 1.2,
                    ..Particle::new(Art::Spark, 0.55)
                };
                effects.burst(spark, rover, 14 + wave, 4.5);
            }
        }
        Some(Outcome::Trapped) => {
            let smoke = Particle {
                start_opacity: 0.9,
                delay,
                seconds: 1.5,
                ..cloud(Color32::from_gray(25), 1.8)
            };
            effects.shake_camera(delay);
            effects.flash(rover, FIRE, 5.0, delay);
            effects.sparkle(rover, theme::ACCENT, 1.6, delay);
            effects.burst(smoke, rover, 7, 0.9);
        }
        Some(Outcome::Stranded) => effects.caption("Battery flat", rover, theme::DANGER, delay),
        Some(Outcome::Quit) | None => {}
    }
}

/// Makes each gold flare up as the reveal gets to it, whether it was collected or missed.
fn light_up_the_gold(current: CurrentGame<Mission>, shown: Res<ShownCells>, mut effects: Effects) {
    let mission = current.game();
    let had_gold =
        |&at: &Position| mission.was_collected(at) || mission.known_tile(at) == Some(Tile::Gold);
    for at in shown.iter().filter(had_gold).take(MOST_FLARES) {
        let delay = seconds_until_revealed(mission, at);
        effects.flash(cell_centre(at), theme::ACCENT, 3.0, delay);
        effects.sparkle(cell_centre(at), theme::TEXT, 1.0, delay);
    }
}

//! The rover as it is seen, and the effects of what it does.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, vec2};

use super::fog::FOG;
use crate::art::Art;
use crate::game::Game;
use crate::grid::{Heading, Position};
use crate::rover::{GOLD_REWARD, Mission, Outcome, Pose, RoverEvent, SAND_TOLL, Tile};
use crate::window::board::{BoardView, Effects, Layer, Particle, Spot, Stage, ease, spot};
use crate::window::table::{News, Table};
use crate::window::wake::Wake;
use crate::window::{Scene, theme};

const DUST: Color32 = Color32::from_rgb(0xf0, 0xb8, 0x88);
const REVEAL_SECONDS: f32 = 1.3;

/// How far the picture is behind the mission. A new command starts from wherever it has got to,
/// so that no key ever waits.
#[derive(Resource, Default)]
pub struct Ride {
    from: (Spot, f32),
    to: (Spot, f32),
    /// From 0 to 1.
    progress: f32,
    duration: f32,
    /// How far it noses ahead and back, when it is blocked.
    bump: f32,
    /// How far the fog has rolled back after the end, from 0 to 1. It starts below 0, to wait.
    pub reveal: f32,
}

pub fn angle_of(heading: Heading) -> f32 {
    f32::from(heading as u8) * FRAC_PI_2
}

impl Ride {
    pub fn place(&self) -> (Spot, f32) {
        let (t, (from, from_angle), (to, to_angle)) = (ease(self.progress), self.from, self.to);
        let nose = Spot::angled(to_angle - FRAC_PI_2) * self.bump * (PI * self.progress).sin();
        let turn = (to_angle - from_angle + PI).rem_euclid(TAU) - PI;
        (from + (to - from) * t + nose, from_angle + turn * t)
    }

    pub fn has_arrived(&self) -> bool {
        self.progress >= 1.0
    }

    fn head_for(&mut self, pose: Pose, duration: f32, bump: f32) {
        *self = Self {
            from: self.place(),
            to: (spot(pose.at), angle_of(pose.heading)),
            progress: 0.0,
            duration,
            bump,
            reveal: self.reveal,
        };
    }
}

pub fn animate(
    mut news: MessageReader<News<Mission>>,
    (table, scene, time): (Res<Table<Mission>>, Res<Scene>, Res<Time>),
    mut ride: ResMut<Ride>,
    mut effects: ResMut<Effects>,
    mut wake: ResMut<Wake>,
) {
    let (pose, duration) = (
        table.game().status().pose,
        table.speed.scale(0.2).clamp(0.05, 0.4),
    );
    let is_shown = *scene == Scene::Rover;
    ride.progress = (ride.progress + time.delta_secs() / ride.duration.max(0.01)).min(1.0);
    ride.reveal = (ride.reveal + time.delta_secs() / REVEAL_SECONDS).min(1.0);
    for news in news.read() {
        match *news {
            News::Jumped => {
                ride.head_for(pose, duration, 0.0);
                (ride.progress, ride.reveal) = (1.0, 1.0);
                if is_shown {
                    effects.clear();
                }
            }
            News::Event(event) => {
                match event {
                    RoverEvent::Moved { .. } | RoverEvent::Turned { .. } => {
                        ride.head_for(pose, duration, 0.0)
                    }
                    RoverEvent::Blocked { .. } => ride.head_for(pose, duration, 0.2),
                    RoverEvent::Ended(_) => ride.reveal = -0.4,
                    _ => {}
                }
                if is_shown {
                    add_effects(&mut effects, event, pose.at, duration);
                }
            }
        }
    }
    if effects.is_reduced {
        (ride.progress, ride.reveal) = (1.0, 1.0);
    }
    if is_shown && (!ride.has_arrived() || table.game().is_over() && ride.reveal < 1.0) {
        wake.stir();
    }
}

fn add_effects(effects: &mut Effects, event: RoverEvent, rover: Position, delay: f32) {
    let puff = |at: Spot, colour: Color32, size: f32| Particle {
        colour,
        size: [size / 2.0, size],
        opacity: [0.45, 0.0],
        duration: 0.7,
        ..Particle::new(Art::Glow, at, size)
    };
    match event {
        RoverEvent::Moved { from, .. } => effects.burst(puff(spot(from), DUST, 0.6), 4, 0.35),
        RoverEvent::Blocked { hill } => {
            effects.say("Blocked", spot(hill.unwrap_or(rover)), theme::TEXT, 0.0)
        }
        RoverEvent::Collected { at } => {
            let nugget = Particle::new(Art::Gold, spot(at), 0.9);
            effects.add(Particle {
                to: spot(at) - vec2(0.0, 0.8),
                opacity: [1.0, 0.0],
                delay: 0.6 * delay,
                waits: true,
                ..nugget
            });
            effects.sparkle(spot(at), theme::ACCENT, 0.9, delay);
            effects.say(format!("+{GOLD_REWARD}"), spot(at), theme::ACCENT, delay);
        }
        RoverEvent::Sighted { at, tile } => {
            let duration = 0.15 + 0.15 * f32::from(at.king_distance(rover));
            effects.add(Particle {
                colour: FOG,
                opacity: [0.95, 0.0],
                duration,
                ..Particle::new(Art::Street, spot(at), 1.0)
            });
            if tile == Tile::Gold {
                effects.flash(spot(at), theme::ACCENT, 2.2, delay);
            }
        }
        RoverEvent::Bogged { at } => {
            effects.say(format!("−{SAND_TOLL}"), spot(at), theme::DANGER, delay)
        }
        RoverEvent::Recharged { at } => {
            effects.flash(spot(at), theme::GOOD, 2.5, delay);
            effects.say("Recharged", spot(at), theme::GOOD, delay);
        }
        RoverEvent::Relayed { at } => effects.flash(spot(at), theme::SENSOR, 9.0, 0.0),
        RoverEvent::Ended(Outcome::Trapped) => {
            effects.shake(delay);
            effects.flash(spot(rover), Color32::from_rgb(255, 150, 60), 5.0, delay);
            effects.sparkle(spot(rover), theme::ACCENT, 1.6, delay);
            effects.burst(
                Particle {
                    delay,
                    duration: 1.5,
                    opacity: [0.9, 0.0],
                    ..puff(spot(rover), Color32::from_gray(25), 1.8)
                },
                7,
                0.9,
            );
        }
        RoverEvent::Ended(Outcome::Won) => {
            for (wave, colour) in [theme::ACCENT, theme::SENSOR, theme::TEXT]
                .into_iter()
                .enumerate()
            {
                let spark = Particle {
                    colour,
                    size: [0.55, 0.2],
                    delay: delay + 0.2 * wave as f32,
                    duration: 1.2,
                    ..Particle::new(Art::Spark, spot(rover), 0.5)
                };
                effects.burst(spark, 14 + wave as u8, 4.5);
            }
        }
        RoverEvent::Ended(Outcome::Stranded) => {
            effects.say("Battery flat", spot(rover), theme::DANGER, delay)
        }
        _ => {}
    }
}

pub fn draw_rover(
    table: Res<Table<Mission>>,
    view: Res<BoardView>,
    ride: Res<Ride>,
    mut stage: ResMut<Stage>,
) {
    let ((at, angle), mission) = (ride.place(), table.game());
    let side = (view.cell * 0.9).max(16.0);
    if mission.outcome() == Some(Outcome::Trapped) && ride.has_arrived() {
        stage.put(Art::Wreck, Layer::Figures, view.point(at), side / 0.9);
        return;
    }
    stage
        .put(
            Art::Glow,
            Layer::Light,
            view.point(at) + vec2(0.06, 0.08) * side,
            1.7 * side,
        )
        .tint(Color32::BLACK)
        .opacity(0.8);
    stage
        .put(Art::Rover, Layer::Figures, view.point(at), side)
        .turn(angle);
    if !mission.is_over() {
        // The headlight falls across the sensor's three cells.
        let ahead = Spot::angled(angle - FRAC_PI_2);
        let size = (Spot::splat(3.6) - 1.8 * ahead * ahead) * view.cell;
        stage
            .light(
                Layer::Light,
                egui::Rect::from_center_size(view.point(at + ahead), size),
                view.rect,
            )
            .tint(Color32::from_rgb(255, 244, 214))
            .opacity(0.3);
    }
    if !table.controls.draft.is_empty() {
        let end = table.preview(&[]).end;
        stage
            .put(
                Art::Rover,
                Layer::Figures,
                view.centre_of(end.at),
                side * 0.8,
            )
            .turn(angle_of(end.heading))
            .opacity(0.4);
    }
}

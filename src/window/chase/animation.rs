//! Turns the events of the chase into glides and effects.

use std::collections::HashMap;
use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, vec2};

use super::jail::Jail;
use super::jewel_looks;
use crate::art::Art;
use crate::chase::{Chase, ChaseEvent, Dollars, Figure, Outcome};
use crate::grid::Position;
use crate::window::board::{BoardView, Effects, Particle, Spot, ease, spot};
use crate::window::table::{News, Table};
use crate::window::wake::Wake;
use crate::window::{Scene, theme};

const FLIGHT: f32 = 0.6;
/// From an arrest to the flight to jail.
const CUFFING: f32 = 0.55;

/// The game is always ahead of the picture. This is how far each figure still has to go.
#[derive(Resource, Default)]
pub struct Trips {
    now: f32,
    legs: HashMap<Figure, Vec<Leg>>,
    /// Spilled jewels that are on the street already, and when they are seen to land.
    landings: HashMap<Position, f32>,
}

#[derive(Clone, Copy)]
struct Leg {
    from: Spot,
    /// `None` is wherever the figure rests now, such as its place in jail.
    to: Option<Spot>,
    start: f32,
    end: f32,
    hop: f32,
}

impl Trips {
    /// Where a figure is seen on its way to `rest`, and how far through a hop it is, from 0 to 1.
    pub fn place(&self, figure: Figure, rest: Spot) -> Option<(Spot, f32)> {
        let legs = self.legs.get(&figure)?;
        let leg = legs
            .iter()
            .rfind(|leg| leg.start <= self.now)
            .or(legs.first())?;
        let t = ((self.now - leg.start) / (leg.end - leg.start)).clamp(0.0, 1.0);
        Some((
            leg.from + (leg.to.unwrap_or(rest) - leg.from) * ease(t)
                - vec2(0.0, leg.hop * (PI * t).sin()),
            t,
        ))
    }

    pub fn is_travelling(&self, figure: Figure) -> bool {
        self.legs.contains_key(&figure)
    }

    pub fn is_in_the_air(&self, jewel_at: Position) -> bool {
        self.landings.contains_key(&jewel_at)
    }

    /// Adds a leg after the figure's others, and tells in how many seconds it ends.
    fn add(
        &mut self,
        figure: Figure,
        from: Spot,
        to: Option<Spot>,
        delay: f32,
        duration: f32,
        hop: f32,
    ) -> f32 {
        let legs = self.legs.entry(figure).or_default();
        // At speed, a figure that falls behind skips ahead.
        if legs.len() >= 4 {
            legs.clear();
        }
        let start = legs.last().map_or(0.0, |leg| leg.end).max(self.now + delay);
        legs.push(Leg {
            from,
            to,
            start,
            end: start + duration,
            hop,
        });
        start + duration - self.now
    }
}

pub fn animate(
    mut news: MessageReader<News<Chase>>,
    (table, view, scene, time): (Res<Table<Chase>>, Res<BoardView>, Res<Scene>, Res<Time>),
    mut trips: ResMut<Trips>,
    mut effects: ResMut<Effects>,
    mut wake: ResMut<Wake>,
) {
    let now = time.elapsed_secs();
    trips.now = now;
    trips
        .legs
        .retain(|_, legs| legs.last().is_some_and(|leg| leg.end > now));
    trips.landings.retain(|_, landing| *landing > now);
    let glide = table
        .speed
        .scale(if table.game().is_crowded() { 0.2 } else { 0.3 })
        .clamp(0.06, 0.6);
    let mut show = Show {
        chase: table.game(),
        view: &view,
        trips: &mut trips,
        effects: &mut effects,
        glide,
        arrival: 0.0,
    };
    for news in news.read().filter(|_| *scene == Scene::Chase) {
        match news {
            News::Event(event) => show.event(*event),
            News::Jumped => {
                *show.trips = Trips { now, ..default() };
                show.effects.clear();
            }
        }
    }
    if effects.is_reduced {
        *trips = Trips { now, ..default() };
    }
    if !trips.legs.is_empty() || !trips.landings.is_empty() {
        wake.stir();
    }
}

struct Show<'a> {
    chase: &'a Chase,
    view: &'a BoardView,
    trips: &'a mut Trips,
    effects: &'a mut Effects,
    glide: f32,
    /// Seconds until the last mover is seen to arrive, which is when things happen.
    arrival: f32,
}

impl Show<'_> {
    fn event(&mut self, event: ChaseEvent) {
        match event {
            ChaseEvent::Moved { figure, from, to } => {
                self.arrival =
                    self.trips
                        .add(figure, spot(from), Some(spot(to)), 0.0, self.glide, 0.14)
            }
            ChaseEvent::Arrested { robber, at, .. } => self.arrest(robber.into(), at),
            ChaseEvent::Ended(outcome) => self.finale(outcome),
            ChaseEvent::PickedUp { at, value, .. } if self.is_seen(at) => {
                self.take(at, value, &format!("+{value}"), theme::ACCENT)
            }
            ChaseEvent::Confiscated { at, value, .. } if self.is_seen(at) => {
                self.take(at, value, &format!("{value} seized"), theme::POLICE)
            }
            ChaseEvent::BagFull { at, .. } if self.is_seen(at) => {
                self.say("Bag full", at, theme::MUTED)
            }
            ChaseEvent::ExtraMove { at, .. } if self.is_seen(at) => {
                self.say("Moves again", at, theme::GREEDY);
                self.effects
                    .flash(spot(at), theme::GREEDY, 2.0, self.arrival);
            }
            ChaseEvent::Greeted { at, spills: 0, .. } if self.is_seen(at) => {
                self.say("Hello!", at, theme::TEXT)
            }
            ChaseEvent::Greeted { at, spills, .. } if self.is_seen(at) => {
                self.say(&format!("Spills {spills}!"), at, theme::DANGER)
            }
            ChaseEvent::Spilled {
                from, to, value, ..
            } if self.is_seen(from) => {
                let (art, size) = jewel_looks(self.chase, value);
                let delay = self.arrival + 0.05 * self.trips.landings.len().min(8) as f32;
                self.effects.add(Particle {
                    to: spot(to),
                    arc: 1.0,
                    delay,
                    duration: FLIGHT,
                    ..Particle::new(art, spot(from), size)
                });
                self.effects
                    .flash(spot(to), Color32::WHITE, 1.0, delay + FLIGHT);
                self.trips
                    .landings
                    .insert(to, self.trips.now + delay + FLIGHT);
            }
            _ => {}
        }
    }

    fn is_seen(&self, at: Position) -> bool {
        self.view.is_detailed() && self.view.port.contains(self.view.centre_of(at))
    }

    fn say(&mut self, text: &str, at: Position, colour: Color32) {
        if self.view.cell >= 24.0 {
            self.effects.say(text, spot(at), colour, self.arrival);
        }
    }

    fn take(&mut self, at: Position, value: Dollars, text: &str, colour: Color32) {
        let (art, size) = jewel_looks(self.chase, value);
        let into_bag = Particle {
            to: spot(at) + vec2(0.25, 0.1),
            arc: 0.55,
            size: [size, 0.15],
            duration: 0.35,
            ..Particle::new(art, spot(at), size)
        };
        self.effects.add(Particle {
            delay: 0.8 * self.arrival,
            waits: true,
            ..into_bag
        });
        self.effects.sparkle(spot(at), colour, 0.55, self.arrival);
        self.say(text, at, colour);
    }

    fn arrest(&mut self, robber: Figure, at: Position) {
        // Flashes grow as cells shrink, so that an arrest is seen from afar.
        let size = (60.0 / self.view.cell).max(4.0);
        for (nth, colour) in [theme::POLICE, theme::DANGER].into_iter().enumerate() {
            self.effects
                .flash(spot(at), colour, size, self.arrival + 0.3 * nth as f32);
        }
        if self.is_seen(at) {
            let cuffs = Particle::new(Art::Cuffs, spot(at) + vec2(0.0, 0.15), 1.0);
            self.effects.add(Particle {
                size: [1.3, 0.5],
                delay: self.arrival,
                duration: CUFFING,
                ..cuffs
            });
            self.say("Arrested!", at, theme::POLICE);
        }
        if !self.chase.is_crowded() {
            self.effects.shake(self.arrival);
            self.trips
                .add(robber, spot(at), None, self.arrival + CUFFING, FLIGHT, 0.8);
        }
    }

    fn finale(&mut self, outcome: Outcome) {
        let (size, start) = (self.chase.size(), self.arrival + 0.3);
        let (middle, reach) = (
            vec2(size.cols().into(), size.rows().into()) / 2.0,
            f32::from(size.longer_side()),
        );
        match outcome {
            Outcome::Bribed => {
                self.effects
                    .flash(middle, theme::ACCENT, 1.6 * reach, start);
                for (nth, art) in [Art::JewelHigh, Art::JewelMid, Art::JewelLow]
                    .into_iter()
                    .enumerate()
                {
                    let jewel = Particle {
                        delay: start + 0.2 * nth as f32,
                        duration: 1.3,
                        ..Particle::new(art, middle, reach / 12.0)
                    };
                    self.effects.burst(jewel, 13 + 2 * nth as u8, reach * 0.65);
                }
                let jail = Jail::of(self.chase, self.view);
                for (nth, &(robber, cell)) in jail.inmates.iter().enumerate() {
                    self.trips.add(
                        robber,
                        self.view.spot_at(cell.center()),
                        None,
                        start + 0.4 + 0.25 * nth as f32,
                        0.9,
                        0.15,
                    );
                }
            }
            Outcome::Caught => {
                self.effects
                    .flash(middle, theme::POLICE, 1.6 * reach, start + CUFFING + FLIGHT)
            }
            _ => {
                for at in self.chase.robbers().filter_map(|robber| robber.at).take(12) {
                    self.effects.sparkle(spot(at), theme::ACCENT, 1.2, start);
                }
            }
        }
    }
}

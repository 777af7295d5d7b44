//! Things that fly, flash and fade. They only ever follow a game, and never change one.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Painter, vec2};

use super::{BoardView, Layer, Spot, Stage, tag};
use crate::art::Art;
use crate::window::profile::Prefs;
use crate::window::wake::Wake;
use crate::window::{Phase, Scene};

/// More than this at once cannot be told apart.
const MOST: usize = 600;
const CAPTION_SECONDS: f32 = 1.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Effects>().add_systems(
        Update,
        (tick.in_set(Phase::Publish), draw.in_set(Phase::Draw)),
    );
}

/// Eases in and out, drawing back a little first and overshooting a little last.
pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t) - 0.55 * (TAU * t).sin() * t * (1.0 - t) * (2.0 * t - 1.0).abs() * 2.0
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub art: Art,
    pub from: Spot,
    pub to: Spot,
    /// The height of its arc, in cells.
    pub arc: f32,
    /// In cells, at the start and at the end.
    pub size: [f32; 2],
    pub opacity: [f32; 2],
    pub colour: Color32,
    /// Seconds until it starts.
    pub delay: f32,
    pub duration: f32,
    /// Whether it is already seen, standing still, before it starts.
    pub waits: bool,
}

impl Particle {
    pub fn new(art: Art, at: Spot, size: f32) -> Self {
        Self {
            art,
            from: at,
            to: at,
            arc: 0.0,
            size: [size; 2],
            opacity: [1.0; 2],
            colour: Color32::WHITE,
            delay: 0.0,
            duration: 0.5,
            waits: false,
        }
    }
}

struct Caption {
    text: String,
    at: Spot,
    colour: Color32,
    delay: f32,
}

#[derive(Resource, Default)]
pub struct Effects {
    particles: Vec<Particle>,
    captions: Vec<Caption>,
    /// Seconds of shaking left, and seconds until it starts.
    jolt: (f32, f32),
    /// With reduced motion, only captions are shown, and they stand still.
    pub is_reduced: bool,
}

impl Effects {
    pub fn is_quiet(&self) -> bool {
        self.particles.is_empty() && self.captions.is_empty()
    }

    pub fn clear(&mut self) {
        *self = Self {
            is_reduced: self.is_reduced,
            ..default()
        };
    }

    pub fn add(&mut self, particle: Particle) {
        if !self.is_reduced && self.particles.len() < MOST {
            self.particles.push(particle);
        }
    }

    /// Words that rise from a cell. Several from one cell are stacked.
    pub fn say(&mut self, text: impl ToString, mut at: Spot, colour: Color32, delay: f32) {
        while self
            .captions
            .iter()
            .any(|other| other.at == at && other.delay > delay - 0.4)
        {
            at.y -= 0.42;
        }
        self.captions
            .drain(..self.captions.len().saturating_sub(30));
        self.captions.push(Caption {
            text: text.to_string(),
            at,
            colour,
            delay,
        });
    }

    pub fn flash(&mut self, at: Spot, colour: Color32, size: f32, delay: f32) {
        self.add(Particle {
            colour,
            size: [size / 3.0, size],
            opacity: [0.8, 0.0],
            delay,
            ..Particle::new(Art::Glow, at, size)
        });
    }

    /// Copies of a particle thrown out in a ring, about `radius` cells far.
    pub fn burst(&mut self, particle: Particle, count: u8, radius: f32) {
        for nth in 0..count {
            let way = Spot::angled(TAU * (f32::from(nth) + 0.3) / f32::from(count))
                * radius
                * (0.6 + 0.2 * f32::from(nth * 2 % 3));
            self.add(Particle {
                to: particle.from + way,
                opacity: [particle.opacity[0], 0.0],
                ..particle
            });
        }
    }

    pub fn sparkle(&mut self, at: Spot, colour: Color32, radius: f32, delay: f32) {
        self.burst(
            Particle {
                colour,
                size: [0.3, 0.1],
                delay,
                ..Particle::new(Art::Spark, at, 0.3)
            },
            7,
            radius,
        );
    }

    pub fn shake(&mut self, delay: f32) {
        if !self.is_reduced {
            self.jolt = (0.35, delay);
        }
    }

    pub fn write_captions(&self, painter: &Painter, view: &BoardView) {
        for caption in self.captions.iter().filter(|caption| caption.delay <= 0.0) {
            let age = -caption.delay / CAPTION_SECONDS;
            let rise = if self.is_reduced {
                0.0
            } else {
                0.3 * (1.0 - (1.0 - age).powi(3))
            };
            let at = view.point(caption.at - vec2(0.0, 0.55 + rise));
            let mut painter = painter.clone();
            painter.set_opacity((4.0 * (1.0 - age)).min(1.0));
            tag(
                &painter,
                at,
                &caption.text,
                (view.cell * 0.26).clamp(12.0, 18.0),
                caption.colour,
            );
        }
    }
}

fn tick(
    mut effects: ResMut<Effects>,
    time: Res<Time>,
    scene: Res<Scene>,
    preferences: Res<Prefs>,
    mut wake: ResMut<Wake>,
) {
    let (effects, passed) = (&mut *effects, time.delta_secs());
    effects.is_reduced = preferences.reduced_motion;
    if scene.is_changed() {
        effects.clear();
    }
    if !effects.is_quiet() || effects.jolt.0 > 0.0 {
        wake.stir();
    }
    effects.particles.retain_mut(|particle| {
        particle.delay -= passed;
        -particle.delay < particle.duration
    });
    effects.captions.retain_mut(|caption| {
        caption.delay -= passed;
        -caption.delay < CAPTION_SECONDS
    });
    let (left, delay) = &mut effects.jolt;
    if *delay > 0.0 {
        *delay -= passed
    } else {
        *left = (*left - passed).max(0.0)
    }
}

fn draw(effects: Res<Effects>, view: Res<BoardView>, mut stage: ResMut<Stage>) {
    let (left, delay) = effects.jolt;
    stage.shake = vec2((left * 90.0).sin(), (left * 70.0).cos())
        * if delay > 0.0 { 0.0 } else { 14.0 * left };
    for particle in effects
        .particles
        .iter()
        .filter(|particle| particle.waits || particle.delay <= 0.0)
    {
        let t = (-particle.delay / particle.duration).clamp(0.0, 1.0);
        let travelled = if particle.arc > 0.0 {
            t
        } else {
            1.0 - (1.0 - t).powi(2)
        };
        let at = particle.from + (particle.to - particle.from) * travelled
            - vec2(0.0, particle.arc * (PI * t).sin());
        let full = particle.size[0].max(particle.size[1]);
        let scale = particle.size[0].lerp(particle.size[1], t) / full;
        let layer = if particle.delay > 0.0 {
            Layer::Things
        } else {
            Layer::Air
        };
        let stamp = stage.put(particle.art, layer, view.point(at), full * view.cell);
        stamp
            .stretch(scale, scale)
            .tint(particle.colour)
            .opacity(particle.opacity[0].lerp(particle.opacity[1], t));
    }
}

//! Sparks, flashes and captions. They only ever follow a game, and never change one.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, LayerId};

use super::art_sprites::{Layer, art_sprite};
use super::camera::ShakeCamera;
use super::outlines::tag;
use super::tween::{Delay, Destination, Fade, MoveTween};
use super::view::BoardView;
use crate::art::Art;
use crate::window::app::{GuiSet, PlayerPreferences, Redraw, Scene, Screen, UpdateSet};
use crate::window::session::TimeJumped;
use crate::window::ui::widgets::Gui;

/// More than this at once cannot be told apart.
const MOST_PARTICLES: usize = 600;
const MOST_CAPTIONS: usize = 30;
const CAPTION_SECONDS: f32 = 1.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        remove_captions
            .in_set(UpdateSet::StopAnimations)
            .run_if(on_message::<TimeJumped>),
    );
    app.add_systems(Update, age_captions.in_set(UpdateSet::Animate));
    app.add_systems(
        EguiPrimaryContextPass,
        // They would cover cells that a player must choose from.
        show_captions
            .in_set(GuiSet::BoardMargins)
            .run_if(in_state(Screen::Watching)),
    );
}

/// The recipe for a sprite that moves, fades and is gone. Sizes are in cells.
#[derive(Clone, Copy)]
pub struct Particle {
    pub art: Art,
    pub tint: Color32,
    pub start_size: f32,
    pub end_size: f32,
    pub start_opacity: f32,
    pub end_opacity: f32,
    /// Seconds until it appears.
    pub delay: f32,
    pub seconds: f32,
}

impl Particle {
    pub fn new(art: Art, size: f32) -> Self {
        Self {
            art,
            tint: Color32::WHITE,
            start_size: size,
            end_size: size,
            start_opacity: 1.0,
            end_opacity: 0.0,
            delay: 0.0,
            seconds: 0.5,
        }
    }
}

/// Words that rise from the board. Egui draws them, at the entity's `Transform`.
#[derive(Component)]
struct Caption {
    text: String,
    colour: Color32,
    timer: Timer,
}

/// Spawns effects in the present scene.
#[derive(SystemParam)]
pub struct Effects<'w, 's> {
    commands: Commands<'w, 's>,
    scene: Res<'w, State<Scene>>,
    particles: Query<'w, 's, (), With<Fade>>,
    captions: Query<'w, 's, (), With<Caption>>,
}

impl Effects<'_, '_> {
    pub fn particle(&mut self, particle: Particle, from: Vec2, to: Vec2) {
        if self.particles.count() >= MOST_PARTICLES {
            return;
        }
        let place = |at: Vec2, size: f32| {
            let z = Layer::Air.z_for(particle.art);
            Transform::from_translation(at.extend(z)).with_scale(Vec3::new(size, size, 1.0))
        };
        self.commands.spawn((
            Name::new("Particle"),
            art_sprite(particle.art, 1.0, particle.tint),
            place(from, particle.start_size),
            Destination(place(to, particle.end_size)),
            Visibility::Hidden,
            Delay::seconds(particle.delay),
            MoveTween::burst(particle.seconds),
            Fade::new(
                particle.seconds,
                particle.start_opacity,
                particle.end_opacity,
            ),
            DespawnOnExit(*self.scene.get()),
        ));
    }

    /// Spawns a stand-in for something that has left the game, so that it can be seen to go.
    pub fn stand_in(&mut self, art: Art, size: f32, at: Vec2, animation: impl Bundle) {
        self.commands.spawn((
            Name::new("Stand-in"),
            art_sprite(art, size, Color32::WHITE),
            Transform::from_translation(at.extend(Layer::Things.z_for(art))),
            animation,
            DespawnOnExit(*self.scene.get()),
        ));
    }

    /// Throws copies of a particle out in a ring, about `radius` cells far.
    pub fn burst(&mut self, particle: Particle, at: Vec2, count: u8, radius: f32) {
        for nth in 0..count {
            let direction = Vec2::from_angle(TAU * (f32::from(nth) + 0.3) / f32::from(count));
            let distance = radius * (0.6 + 0.2 * f32::from(nth * 2 % 3));
            self.particle(particle, at, at + direction * distance);
        }
    }

    pub fn flash(&mut self, at: Vec2, tint: Color32, size: f32, delay: f32) {
        let glow = Particle {
            tint,
            start_size: size / 3.0,
            start_opacity: 0.8,
            delay,
            ..Particle::new(Art::Glow, size)
        };
        self.particle(glow, at, at);
    }

    pub fn sparkle(&mut self, at: Vec2, tint: Color32, radius: f32, delay: f32) {
        let spark = Particle {
            tint,
            end_size: 0.1,
            delay,
            ..Particle::new(Art::Spark, 0.3)
        };
        self.burst(spark, at, 7, radius);
    }

    pub fn caption(&mut self, text: impl ToString, at: Vec2, colour: Color32, delay: f32) {
        if self.captions.count() >= MOST_CAPTIONS {
            return;
        }
        self.commands.spawn((
            Name::new("Caption"),
            Caption {
                text: text.to_string(),
                colour,
                timer: Timer::from_seconds(CAPTION_SECONDS, TimerMode::Once),
            },
            Transform::from_translation(at.extend(0.0)),
            Delay::seconds(delay),
            DespawnOnExit(*self.scene.get()),
        ));
    }

    pub fn shake_camera(&mut self, delay: f32) {
        self.commands.spawn((
            Name::new("Camera shake"),
            ShakeCamera::default(),
            Delay::seconds(delay),
            DespawnOnExit(*self.scene.get()),
        ));
    }
}

/// Despawns each caption when its time is up. Captions stay as long with reduced motion.
fn age_captions(
    time: Res<Time>,
    captions: Query<(Entity, &mut Caption), Without<Delay>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for (entity, mut caption) in captions {
        redraw.request();
        if caption.timer.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

/// Despawns the captions after a jump in time, since they tell of another moment.
fn remove_captions(captions: Query<Entity, With<Caption>>, mut commands: Commands) {
    for entity in captions {
        commands.entity(entity).despawn();
    }
}

/// Draws the captions. Several from one place are stacked.
fn show_captions(
    mut gui: Gui,
    view: Res<BoardView>,
    preferences: Res<PlayerPreferences>,
    captions: Query<(&Caption, &Transform), Without<Delay>>,
) -> Result {
    let mut painter = gui.ctx()?.layer_painter(LayerId::background());
    painter.set_clip_rect(gui.layout.board);
    let mut in_order: Vec<_> = captions.iter().collect();
    in_order.sort_by_key(|(caption, _)| (caption.timer.remaining(), &caption.text));
    for (nth, &(caption, transform)) in in_order.iter().enumerate() {
        let below = in_order[..nth]
            .iter()
            .filter(|(_, other)| *other == transform)
            .count();
        let age = caption.timer.fraction();
        let rise = if preferences.reduced_motion {
            0.0
        } else {
            0.3 * EaseFunction::CubicOut.sample_clamped(age)
        };
        let at = transform.translation.xy() + Vec2::Y * (0.55 + rise + 0.42 * below as f32);
        painter.set_opacity((4.0 * (1.0 - age)).min(1.0));
        let size = (view.cell * 0.26).clamp(12.0, 18.0);
        let centre = view.to_screen(at);
        tag(&painter, centre, &caption.text, size, caption.colour);
    }
    Ok(())
}

//! Motion. The game changes at once, and these components let the sprites catch up with it.

use std::f32::consts::{PI, TAU};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::window::app::{PlayerPreferences, Redraw, UpdateSet};
use crate::window::session::TimeJumped;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        stop_tweens
            .in_set(UpdateSet::StopAnimations)
            .run_if(on_message::<TimeJumped>),
    );
    app.add_systems(
        Update,
        (run_delays, run_move_tweens, snap_to_destinations, run_fades)
            .chain()
            .in_set(UpdateSet::Animate),
    );
}

/// Where an entity belongs. It goes there at once, or gradually if it has a [`MoveTween`].
///
/// Such an entity's `Transform` is set from this in every frame, so writing to it has no effect.
#[derive(Component, Clone, Copy, Default, PartialEq)]
#[require(Transform)]
pub struct Destination(pub Transform);

/// Takes an entity from wherever it is to its [`Destination`], and then removes itself.
#[derive(Component, Clone)]
#[require(Destination)]
pub struct MoveTween {
    timer: Timer,
    /// This is filled in when the tween starts, so a new tween carries on from an unfinished one.
    start: Option<Transform>,
    ease: EaseFunction,
    /// How far it is from the straight line, half way.
    swerve: Vec2,
    /// How much it crouches, stretches and squashes on the way.
    squash: f32,
}

impl MoveTween {
    pub fn glide(seconds: f32) -> Self {
        Self {
            timer: Timer::from_seconds(seconds, TimerMode::Once),
            start: None,
            ease: EaseFunction::SmoothStep,
            swerve: Vec2::ZERO,
            squash: 0.0,
        }
    }

    /// A figure's step or leap, `height` cells high.
    pub fn hop(seconds: f32, height: f32) -> Self {
        Self {
            swerve: Vec2::Y * height,
            squash: 0.09,
            ..Self::glide(seconds)
        }
    }

    /// The flight of something thrown, `height` cells high.
    pub fn throw(seconds: f32, height: f32) -> Self {
        Self {
            swerve: Vec2::Y * height,
            ease: EaseFunction::Linear,
            ..Self::glide(seconds)
        }
    }

    /// Starts fast, and slows down.
    pub fn burst(seconds: f32) -> Self {
        Self {
            ease: EaseFunction::QuadraticOut,
            ..Self::glide(seconds)
        }
    }

    /// Goes out by `offset`, and comes back.
    pub fn bump(seconds: f32, offset: Vec2) -> Self {
        Self {
            swerve: offset,
            ..Self::glide(seconds)
        }
    }
}

/// Changes a sprite's opacity, and then despawns its entity.
#[derive(Component, Clone)]
pub struct Fade {
    timer: Timer,
    from: f32,
    to: f32,
}

impl Fade {
    /// Leaves the sprite opaque until it goes.
    pub fn despawn_after(seconds: f32) -> Self {
        Self::new(seconds, 1.0, 1.0)
    }

    pub fn new(seconds: f32, from: f32, to: f32) -> Self {
        Self {
            timer: Timer::from_seconds(seconds, TimerMode::Once),
            from,
            to,
        }
    }
}

/// Holds an entity's other animations back for a while. A hidden entity appears when it ends.
#[derive(Component, Clone)]
#[require(Visibility)]
pub struct Delay(Timer);

impl Delay {
    pub fn seconds(seconds: f32) -> Self {
        Self(Timer::from_seconds(seconds, TimerMode::Once))
    }
}

/// The time for animations.
#[derive(SystemParam)]
struct AnimationClock<'w> {
    time: Res<'w, Time>,
    preferences: Res<'w, PlayerPreferences>,
    redraw: ResMut<'w, Redraw>,
}

impl AnimationClock<'_> {
    /// Runs a timer on, and keeps the window awake for it. With reduced motion it ends at once.
    fn tick(&mut self, timer: &mut Timer) {
        let delta = if self.preferences.reduced_motion {
            timer.remaining()
        } else {
            self.time.delta()
        };
        timer.tick(delta);
        self.redraw.request();
    }
}

/// Counts delays down.
fn run_delays(
    mut clock: AnimationClock,
    delayed: Query<(Entity, &mut Delay, &mut Visibility)>,
    mut commands: Commands,
) {
    for (entity, mut delay, mut visibility) in delayed {
        clock.tick(&mut delay.0);
        if delay.0.is_finished() {
            *visibility = Visibility::Inherited;
            commands.entity(entity).remove::<Delay>();
        }
    }
}

/// Moves, turns and scales each tweening entity towards its destination.
fn run_move_tweens(
    mut clock: AnimationClock,
    moving: Query<(Entity, &mut MoveTween, &mut Transform, &Destination), Without<Delay>>,
    mut commands: Commands,
) {
    for (entity, mut tween, mut transform, &Destination(end)) in moving {
        clock.tick(&mut tween.timer);
        if tween.timer.is_finished() {
            *transform = end;
            commands.entity(entity).remove::<MoveTween>();
            continue;
        }
        let start = *tween.start.get_or_insert(*transform);
        let progress = tween.timer.fraction();
        let eased = tween.ease.sample_clamped(progress);

        let on_line = start.translation.xy().lerp(end.translation.xy(), eased);
        let swerve = tween.swerve * (PI * progress).sin();
        transform.translation = (on_line + swerve).extend(end.translation.z);
        transform.rotation = start.rotation.slerp(end.rotation, eased);
        let squash = tween.squash * (1.5 * TAU * progress).sin();
        transform.scale =
            start.scale.lerp(end.scale, eased) * Vec3::new(1.0 + squash, 1.0 - squash, 1.0);
    }
}

/// Puts each entity that is not tweening on its destination.
fn snap_to_destinations(resting: Query<(&mut Transform, &Destination), Without<MoveTween>>) {
    for (mut transform, destination) in resting {
        transform.set_if_neq(destination.0);
    }
}

/// Fades sprites, and despawns them at the end.
fn run_fades(
    mut clock: AnimationClock,
    fading: Query<(Entity, &mut Fade, &mut Sprite), Without<Delay>>,
    mut commands: Commands,
) {
    for (entity, mut fade, mut sprite) in fading {
        clock.tick(&mut fade.timer);
        sprite
            .color
            .set_alpha(fade.from.lerp(fade.to, fade.timer.fraction()));
        if fade.timer.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

/// Ends every animation after a jump in time, because tweens cannot run backwards.
fn stop_tweens(
    moving: Query<Entity, With<MoveTween>>,
    delayed: Query<&mut Delay>,
    fading: Query<Entity, With<Fade>>,
    mut commands: Commands,
) {
    for entity in moving {
        commands.entity(entity).try_remove::<MoveTween>();
    }
    for mut delay in delayed {
        delay.0.finish();
    }
    for entity in fading {
        commands.entity(entity).try_despawn();
    }
}

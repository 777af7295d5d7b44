//! No control changes under a finger.
//!
//! The second half of a double tap, or a press that was already on its way, is meant for what was
//! there before. So there is one rule: whatever has only just appeared takes no press. A new scene,
//! dialog or game counts as a control that fills the window. A control that stays where it is can
//! be pressed as fast as anyone likes.
//!
//! Presses are timed by `Time`, which counts no frame as more than a tenth of a second. So one slow
//! frame can neither use up the wait, nor make a tap seem like a hold.

use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::time::Stopwatch;
use bevy_egui::EguiInput;
use bevy_egui::egui::{self, Id};

use crate::window::app::{Dialog, Redraw, Scene, Screen, UpdateSet};

/// How long a control must have been in its place before it takes a press.
const SETTLING_TIME: Duration = Duration::from_millis(400);
/// A finger that stays down for this long is holding, and not tapping.
const HOLDING_TIME: Duration = Duration::from_millis(450);

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownControls>();
    app.init_resource::<FingerTimer>();

    // Entering a scene again, as a new game does, counts as a change too.
    let is_another_view = state_changed::<Scene>
        .or_eager(state_changed::<Dialog>)
        .or_eager(state_changed::<Screen>);
    app.add_systems(
        Update,
        (
            age_controls,
            note_new_view.run_if(is_another_view),
            drop_presses_on_new_view,
            time_finger,
        )
            .chain()
            .in_set(UpdateSet::Prepare),
    );
}

/// The controls that may come and go, each under its label and its place.
#[derive(Resource, Default)]
pub struct ShownControls {
    controls: HashMap<Id, ShownControl>,
    /// How long the present scene, dialog and screen have all been shown.
    age_of_view: Duration,
}

#[derive(Default)]
struct ShownControl {
    age: Duration,
    was_in_last_frame: bool,
}

impl ShownControls {
    /// Notes that a control is shown in this frame, and tells whether it has only just appeared.
    pub fn is_new(&mut self, place: egui::Rect, label: &str) -> bool {
        let corners = [place.left(), place.top(), place.right()].map(|side| side as i32);
        let control = self.controls.entry(Id::new((label, corners))).or_default();
        control.was_in_last_frame = true;
        control.age < SETTLING_TIME
    }

    /// Whether every control has been in its place for long enough.
    pub fn have_settled(&self) -> bool {
        let mut ages = self.controls.values().map(|control| control.age);
        self.age_of_view >= SETTLING_TIME && ages.all(|age| age >= SETTLING_TIME)
    }
}

/// Starts the wait for the whole window.
fn note_new_view(mut shown: ResMut<ShownControls>) {
    shown.age_of_view = Duration::ZERO;
}

/// Forgets the controls that are gone, and keeps the window awake until the others have settled.
fn age_controls(time: Res<Time>, mut shown: ResMut<ShownControls>, mut redraw: ResMut<Redraw>) {
    shown.age_of_view += time.delta();
    shown
        .controls
        .retain(|_, control| control.was_in_last_frame);
    for control in shown.controls.values_mut() {
        control.age += time.delta();
        control.was_in_last_frame = false;
    }
    if !shown.have_settled() {
        redraw.request();
    }
}

/// Keeps presses from egui while the whole view is new, so that the board takes none either.
fn drop_presses_on_new_view(shown: Res<ShownControls>, mut input: Single<&mut EguiInput>) {
    if shown.age_of_view < SETTLING_TIME {
        let is_press =
            |event: &_| matches!(event, egui::Event::PointerButton { pressed: true, .. });
        input.events.retain(|event| !is_press(event));
    }
}

/// How long the finger that is on the screen has been there.
#[derive(Resource, Default)]
pub struct FingerTimer(Stopwatch);

impl FingerTimer {
    pub fn is_holding(&self) -> bool {
        self.0.elapsed() >= HOLDING_TIME
    }
}

/// Times the finger. One that keeps still sends nothing, so the window must not sleep meanwhile.
fn time_finger(
    time: Res<Time>,
    touches: Res<Touches>,
    mut timer: ResMut<FingerTimer>,
    mut redraw: ResMut<Redraw>,
) {
    if touches.any_just_pressed() || touches.iter().next().is_none() {
        timer.0.reset();
    } else {
        timer.0.tick(time.delta());
    }
    if touches.iter().next().is_some() && !timer.is_holding() {
        redraw.request();
    }
}

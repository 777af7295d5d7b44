//! The keys that move the camera.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::window::app::CameraInput;
use crate::window::ui::keys::{AddKeys, KeyGroup, Named, Scope, Symbol, always, bind};

pub fn plugin(app: &mut App) {
    app.add_keys(&CAMERA, always);
}

#[rustfmt::skip]
static CAMERA: KeyGroup = KeyGroup { scope: Scope::General, bindings: &[
    bind(&[Named(Key::PageUp)], &CameraInput::ZoomIn, "Zoom in, or out").repeating(),
    bind(&[Named(Key::PageDown)], &CameraInput::ZoomOut, "Zoom in, or out").repeating(),
    bind(&[Symbol('0')], &CameraInput::Fit, "Fit the board"),
    bind(&[Symbol('f')], &CameraInput::ToggleFollow, "Follow the selection"),
]};

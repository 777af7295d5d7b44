//! The keys that work in every scene.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::help::HELP;
use super::settings::SETTINGS;
use crate::window::app::{CloseBanner, Dialog, Dismiss, Navigate, Scene, WindowRequest};
use crate::window::ui::keys::{
    AddKeys, Ctrl, KeyGroup, Named, Place, Scope, Shift, Symbol, always, bind, describe,
};

pub fn plugin(app: &mut App) {
    app.add_keys(&IN_A_DIALOG, not(in_state(Dialog::NONE)));
    app.add_keys(&OUTSIDE_DIALOGS, always);
    app.add_keys(&EVERYWHERE, always);
}

// One key a line is easier to read than what rustfmt would make of it.
#[rustfmt::skip]
static IN_A_DIALOG: KeyGroup = KeyGroup { scope: Scope::Dialog, bindings: &[
    bind(&[Named(Key::Escape)], &Navigate::CloseDialog, "Close the dialog"),
]};

#[rustfmt::skip]
static OUTSIDE_DIALOGS: KeyGroup = KeyGroup { scope: Scope::General, bindings: &[
    // These go by their place, because some layouts need Shift for the digits.
    bind(&[Place(KeyCode::Digit1)], &Navigate::ToScene(Scene::Chase), "Chase, rover"),
    bind(&[Place(KeyCode::Digit2)], &Navigate::ToScene(Scene::Rover), "Chase, rover"),
    bind(&[Symbol('?')], &Navigate::ToDialog(HELP), "Help"),
    bind(&[Ctrl('d')], &CloseBanner, "Close the banner"),
    bind(&[Named(Key::Escape)], &Dismiss, "Deselect, cancel or close"),
    describe(&[Named(Key::Tab)], "Reach a control; Enter presses it"),
    describe(&[Shift(Key::PageUp)], "Scroll the side panel"),
    describe(&[Shift(Key::PageDown)], "Scroll the side panel"),
]};

#[rustfmt::skip]
static EVERYWHERE: KeyGroup = KeyGroup { scope: Scope::Everywhere, bindings: &[
    bind(&[Named(Key::F1)], &Navigate::ToDialog(HELP), "Help"),
    bind(&[Named(Key::F10), Ctrl(',')], &Navigate::ToDialog(SETTINGS), "Settings"),
    bind(&[Named(Key::F11), Ctrl('f')], &WindowRequest::ToggleFullscreen, "Full screen"),
    bind(&[Ctrl('q')], &WindowRequest::Quit, "Quit"),
]};

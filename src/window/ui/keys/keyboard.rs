//! Turns key presses into events, by the tables that are active.

use std::collections::VecDeque;

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Popup};
use bevy_egui::input::ModifierKeysState;

use super::binding::Scope;
use super::shortcut::KeyPress;
use super::{ActiveKeys, NoteKeysSet};
use crate::window::app::{Dialog, InputSet, Redraw, Scene};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, let_one_press_through.before(InputSystems));
    app.add_systems(
        PreUpdate,
        (share_keys_with_tips, trigger_key_bindings)
            .after(NoteKeysSet)
            .in_set(InputSet::Keys),
    );
    app.add_systems(Last, forget_handled_keys);
}

/// Holds keyboard messages back, so that each frame has at most one key press.
///
/// Modifiers, states and egui's focus all change once a frame. If a slow frame got 2 and M
/// together, M would go to the scene that is being left. So would a key that comes just after a
/// click, which is why none passes while a scene or a dialog is about to change.
fn let_one_press_through(
    mut messages: ResMut<Messages<KeyboardInput>>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    next_scene: Res<NextState<Scene>>,
    next_dialog: Res<NextState<Dialog>>,
    mut waiting: Local<VecDeque<KeyboardInput>>,
    mut redraw: ResMut<Redraw>,
) {
    // This news comes a frame late, which in a sleeping window may be the frame of the next key.
    if focus_lost.read().count() > 0 {
        waiting.clear();
    }
    for input in messages.drain() {
        // A held Enter would open a dialog and then answer it, and other repeats must not pile up.
        let is_unwanted_repeat = input.repeat
            && (matches!(input.logical_key, Key::Enter | Key::Space) || !waiting.is_empty());
        if !is_unwanted_repeat {
            waiting.push_back(input);
        }
    }
    let is_steady = matches!(
        (&*next_scene, &*next_dialog),
        (NextState::Unchanged, NextState::Unchanged)
    );
    if !is_steady {
        return redraw.request();
    }
    while let Some(input) = waiting.pop_front() {
        let is_modifier = matches!(
            input.logical_key,
            Key::Shift | Key::Control | Key::Alt | Key::Super
        );
        let is_press = input.state.is_pressed() && !is_modifier;
        messages.write(input);
        if is_press {
            redraw.request();
            break;
        }
    }
}

/// Empties the keyboard messages, so that `let_one_press_through` only ever finds new ones.
fn forget_handled_keys(mut messages: ResMut<Messages<KeyboardInput>>) {
    messages.clear();
}

/// Copies the active tables into egui's memory, where any tip can read them.
fn share_keys_with_tips(active: Res<ActiveKeys>, mut contexts: EguiContexts) {
    if let Ok(ctx) = contexts.ctx_mut() {
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, active.clone()));
    }
}

/// Finds the first binding that matches a key press, and triggers its event.
fn trigger_key_bindings(
    mut inputs: MessageReader<KeyboardInput>,
    modifiers: Res<ModifierKeysState>,
    active: Res<ActiveKeys>,
    mut contexts: EguiContexts,
    mut commands: Commands,
) {
    for input in inputs.read().filter(|input| input.state.is_pressed()) {
        let press = KeyPress {
            place: input.key_code,
            key: input.logical_key.clone(),
            ctrl: modifiers.ctrl || modifiers.win,
            // On Windows, AltGr arrives as Ctrl with Alt.
            alt: modifiers.alt,
            shift: modifiers.shift,
        };
        let is_for_egui = contexts
            .ctx_mut()
            .is_ok_and(|ctx| is_for_egui(&press, ctx, active.has_dialog));
        let binding = active
            .working()
            .filter(|group| group.scope == Scope::Everywhere || !is_for_egui)
            .flat_map(|group| group.bindings.iter().map(|binding| (group.scope, binding)))
            .find(|(_, binding)| {
                binding
                    .usable_shortcuts()
                    .any(|shortcut| shortcut.matches(&press))
            });
        if let Some((scope, binding)) = binding
            && let Some(event) = binding.event
            && (binding.repeats || !input.repeat)
        {
            event.trigger(&mut commands);
            // Whoever plays by letters wants the arrows and Enter for the board, and not for a button.
            if scope < Scope::General
                && matches!(press.key, Key::Character(_))
                && let Ok(ctx) = contexts.ctx_mut()
            {
                ctx.memory_mut(|memory| memory.stop_text_input());
            }
        }
    }
}

/// A text field or an open menu takes every key, and a focused button takes a few.
fn is_for_egui(press: &KeyPress, ctx: &egui::Context, has_dialog: bool) -> bool {
    if ctx.text_edit_focused() || Popup::is_any_open(ctx) {
        return true;
    }
    let is_for_a_button = match press.key {
        Key::Space | Key::Enter => true,
        // In a dialog, Esc closes it at once. Elsewhere it first leaves the button.
        Key::Escape => !has_dialog,
        _ => press.is_arrow() && !press.shift,
    };
    is_for_a_button && ctx.memory(|memory| memory.focused().is_some())
}

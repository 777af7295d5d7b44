//! Turns key presses into events, by the table in `keys/mod.rs`.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Popup};
use bevy_egui::input::ModifierKeysState;

use super::events::{ChaseInput, EditorInput, RoverInput};
use super::keys::{ActiveScopes, KEYS, KeyPress, Scope};
use super::redraw::Redraw;
use super::session::Session;
use super::states::{Dialog, GamePhase, Scene};
use super::system_sets::InputSet;
use crate::chase::Chase;
use crate::rover::Mission;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, let_one_press_through.before(InputSystems));
    app.init_resource::<ActiveScopes>();
    app.add_systems(
        PreUpdate,
        (note_active_scopes, trigger_key_bindings)
            .chain()
            .in_set(InputSet::Keys),
    );
    app.add_systems(Last, forget_handled_keys);
    app.add_observer(unfocus_controls_on::<ChaseInput>);
    app.add_observer(unfocus_controls_on::<RoverInput>);
    app.add_observer(unfocus_controls_on::<EditorInput>);
}

/// Holds keyboard messages back, so that each frame has at most one key press.
///
/// Modifiers, states and egui's focus all change once a frame. If a slow frame got 2 and M
/// together, M would go to the scene that is being left.
fn let_one_press_through(
    mut messages: ResMut<Messages<KeyboardInput>>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut waiting: Local<VecDeque<KeyboardInput>>,
    mut redraw: ResMut<Redraw>,
) {
    for input in messages.drain() {
        // A held Enter would open a dialog and then answer it, and other repeats must not pile up.
        let is_unwanted_repeat = input.repeat
            && (matches!(input.logical_key, Key::Enter | Key::Space) || !waiting.is_empty());
        if !is_unwanted_repeat {
            waiting.push_back(input);
        }
    }
    if focus_lost.read().count() > 0 {
        waiting.clear();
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

/// Works out which groups of keys are in force. The tips read that from egui's memory.
fn note_active_scopes(
    context: KeyContext,
    mut scopes: ResMut<ActiveScopes>,
    mut contexts: EguiContexts,
) {
    let all_scopes = KEYS.iter().map(|group| group.scope);
    scopes.0 = all_scopes.filter(|&scope| context.is_in(scope)).collect();
    if let Ok(ctx) = contexts.ctx_mut() {
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, scopes.clone()));
    }
}

/// Finds the first binding that matches a key press, and triggers its event.
fn trigger_key_bindings(
    mut inputs: MessageReader<KeyboardInput>,
    modifiers: Res<ModifierKeysState>,
    scopes: Res<ActiveScopes>,
    context: KeyContext,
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
            .is_ok_and(|ctx| context.is_for_egui(&press, ctx));
        let binding = scopes
            .groups()
            .filter(|group| group.scope == Scope::Everywhere || !is_for_egui)
            .flat_map(|group| group.bindings)
            .find(|binding| {
                binding
                    .usable_shortcuts()
                    .any(|shortcut| shortcut.matches(&press))
            });
        if let Some(binding) = binding
            && let Some(event) = binding.event
            && (binding.repeats || !input.repeat)
        {
            event.trigger(&mut commands);
        }
    }
}

/// All that decides which keys work just now.
#[derive(SystemParam)]
struct KeyContext<'w> {
    scene: Res<'w, State<Scene>>,
    dialog: Res<'w, State<Dialog>>,
    phase: Option<Res<'w, State<GamePhase>>>,
    chase: Res<'w, Session<Chase>>,
    rover: Res<'w, Session<Mission>>,
}

impl KeyContext<'_> {
    fn is_in(&self, scope: Scope) -> bool {
        let has_dialog = *self.dialog != Dialog::None;
        let scene = *self.scene.get();
        let phase = self.phase.as_ref().map(|phase| *phase.get());
        let is_editing = phase == Some(GamePhase::Editing);
        let has_side = self.chase.setup.play.is_some();
        match scope {
            Scope::Everywhere => true,
            Scope::InAnyDialog => has_dialog,
            Scope::InDialog(dialog) => *self.dialog == dialog,
            Scope::OutsideDialogs => !has_dialog,
            Scope::InScene(wanted) => !has_dialog && scene == wanted && !is_editing,
            Scope::InGame => !has_dialog && scene != Scene::Lab && !is_editing,
            Scope::InEditor => !has_dialog && is_editing,
            Scope::Editing(wanted) => !has_dialog && scene == wanted && is_editing,
            Scope::OnBoard => !has_dialog && scene != Scene::Lab,
            Scope::Playing => {
                let is_players = match scene {
                    Scene::Chase => has_side && !self.chase.has_more_of_replay(),
                    Scene::Rover | Scene::Lab => !self.rover.has_more_of_replay(),
                };
                !has_dialog && is_players && phase == Some(GamePhase::Playing)
            }
            Scope::PlayingTheChase => has_side && self.is_in(Scope::InScene(Scene::Chase)),
            Scope::OverBuriedTraps => {
                self.rover.setup.settings.buried && self.is_in(Scope::InScene(Scene::Rover))
            }
            Scope::OnEndCard => !has_dialog && phase == Some(GamePhase::Over),
        }
    }

    /// A text field or an open menu takes every key, and a focused button takes a few.
    fn is_for_egui(&self, press: &KeyPress, ctx: &egui::Context) -> bool {
        if ctx.text_edit_focused() || Popup::is_any_open(ctx) {
            return true;
        }
        let is_for_a_button = match press.key {
            Key::Space | Key::Enter => true,
            // In a dialog, Esc closes it at once. Elsewhere it first leaves the button.
            Key::Escape => *self.dialog == Dialog::None,
            _ => press.is_arrow() && !press.shift,
        };
        is_for_a_button && ctx.memory(|memory| memory.focused().is_some())
    }
}

/// Gives the arrows and Enter back to the board when a move is played by its letter.
fn unfocus_controls_on<E: Event>(
    _: On<E>,
    keys: Res<ButtonInput<Key>>,
    mut contexts: EguiContexts,
) {
    let is_by_letter = keys
        .get_just_pressed()
        .any(|key| matches!(key, Key::Character(_)));
    if is_by_letter && let Ok(ctx) = contexts.ctx_mut() {
        ctx.memory_mut(|memory| memory.stop_text_input());
    }
}

//! Turns key presses into actions.

mod bindings;

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Popup;

use self::bindings::{Focus, Press, repeats};
use super::action::Action;
use super::dealing::Offers;
use super::front::OpenDialog;
use super::layout::{CARD, Layout};
use super::table::Table;
use super::{Phase, Scene};
use crate::chase::Chase;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Phase::Input))
        .add_observer(translate);
}

/// Modifiers are followed event by event: a quick Ctrl+2 is pressed and released within one frame.
fn read_keys(
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<Vec<KeyCode>>,
    mut contexts: EguiContexts,
    mut commands: Commands,
) {
    use KeyCode::*;
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let focus = match ctx.memory(|memory| memory.focused()) {
        _ if ctx.text_edit_focused() || Popup::is_any_open(ctx) => Focus::Field,
        Some(_) => Focus::Widget,
        None => Focus::Board,
    };

    if focus_lost.read().count() > 0 {
        held.clear();
    }
    for input in inputs.read() {
        held.retain(|&code| code != input.key_code);
        if input.state.is_pressed() {
            held.push(input.key_code);
            let holds = |codes: &[KeyCode]| codes.iter().any(|code| held.contains(code));
            // AltGr arrives as Ctrl with Alt on Windows, and types a symbol.
            let ctrl =
                holds(&[ControlLeft, ControlRight, SuperLeft, SuperRight]) && !holds(&[AltRight]);
            let shift = holds(&[ShiftLeft, ShiftRight]);
            commands.trigger(Press {
                code: input.key_code,
                key: input.logical_key.clone(),
                ctrl,
                shift,
                repeat: input.repeat,
                focus,
            });
        }
    }
}

fn translate(
    press: On<Press>,
    (scene, dialog, layout): (Res<Scene>, Res<OpenDialog>, Res<Layout>),
    (chase, offers): (Res<Table<Chase>>, Res<Offers>),
    mut contexts: EguiContexts,
    mut commands: Commands,
) {
    let action = press.anywhere().or_else(|| {
        let is_escape = press.key == Key::Escape;
        match *scene {
            _ if dialog.is_some() => {
                (is_escape && press.focus != Focus::Field).then_some(Action::CloseDialog)
            }
            _ if press.is_taken() => None,
            _ if is_escape => Some(Action::Escape),
            _ if press.ctrl => press.with_ctrl(),
            _ if press.code == KeyCode::F3 => offers
                .scenes()
                .max_by_key(|&offered| offered == *scene)
                .map(Action::Continue),
            _ if press.key == Key::Enter && layout.card.height() >= CARD => Some(Action::Another),
            Scene::Chase => press.in_chase(&chase).or_else(|| press.on_board()),
            Scene::Rover => press.on_mars().or_else(|| press.on_board()),
            Scene::Lab => (press.key == Key::Enter).then_some(Action::RunLab),
        }
    });
    if let Some(action) = action.filter(|action| !press.repeat || repeats(action)) {
        // Playing a move gives the arrows and Enter back to the board.
        if let (Action::Go(_) | Action::Command(_), Ok(ctx)) = (&action, contexts.ctx_mut()) {
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        commands.trigger(action);
    }
}

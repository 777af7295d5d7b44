//! Turns key presses into actions.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::action::Action;
use super::dialogs::{Dialog, OpenDialog};
use super::layout::{CARD, Layout};
use super::saving::Offers;
use super::table::{Table, Target};
use super::{Phase, Scene};
use crate::chase::Chase;
use crate::grid::{Direction, Heading};
use crate::record::Moment;
use crate::rover::Command;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Phase::Input)).add_observer(translate);
}

#[derive(Event, Clone, Debug)]
pub(super) struct Press {
    /// The place on the keyboard.
    pub code: KeyCode,
    /// What the layout makes of it.
    pub key: Key,
    pub ctrl: bool,
    pub shift: bool,
    pub repeat: bool,
    pub focus: Focus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Focus {
    Board,
    /// A button or the like, which takes Space, Enter and the arrows.
    Widget,
    /// A text field or a menu, which takes everything.
    Field,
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
        _ if ctx.text_edit_focused() || bevy_egui::egui::Popup::is_any_open(ctx) => Focus::Field,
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
        let is_for_widget = matches!(press.key, Key::Space | Key::Enter) || press.arrow().is_some();
        if dialog.is_some()
            || press.focus == Focus::Field
            || press.focus == Focus::Widget && is_for_widget
        {
            return None;
        }
        match *scene {
            _ if press.ctrl => press.with_ctrl(),
            _ if press.code == KeyCode::F3 => {
                offers.scenes().max_by_key(|&offered| offered == *scene).map(Action::Continue)
            }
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

/// A held key must not flicker a switch, or drive on into a trap.
fn repeats(action: &Action) -> bool {
    use Action::*;
    matches!(
        action,
        StepMove
            | StepRound
            | StepBack
            | Undo
            | Redo
            | MoveCursor(_)
            | Zoom(..)
            | Erase
            | SelectNext
    )
}

impl Press {
    fn symbol(&self) -> Option<char> {
        let Key::Character(text) = &self.key else { return None };
        text.chars().next().map(|symbol| symbol.to_ascii_lowercase())
    }

    fn arrow(&self) -> Option<Heading> {
        [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft]
            .iter()
            .position(|key| *key == self.key)
            .map(|nth| Heading::ALL[nth])
    }

    fn anywhere(&self) -> Option<Action> {
        Some(match (self.code, self.ctrl) {
            // By place, since some layouts need Shift for digits.
            (KeyCode::Digit1, true) => Action::Show(Scene::Chase),
            (KeyCode::Digit2, true) => Action::Show(Scene::Rover),
            (KeyCode::Digit3, true) => Action::Show(Scene::Lab),
            (KeyCode::F1, _) => Action::Open(Dialog::Help),
            (KeyCode::F2, _) => Action::Open(Dialog::Choose),
            (KeyCode::F10, _) => Action::Open(Dialog::Settings),
            (KeyCode::F11, _) => Action::Fullscreen,
            _ if self.key == Key::Escape && self.focus != Focus::Field => Action::Escape,
            _ => return None,
        })
    }

    fn with_ctrl(&self) -> Option<Action> {
        Some(match self.symbol()? {
            'z' if self.shift => Action::Redo,
            'z' => Action::Undo,
            'y' => Action::Redo,
            'n' => Action::Open(Dialog::NewGame),
            'r' => Action::Again,
            'l' => Action::Share,
            's' => Action::Save,
            'o' => Action::Browse,
            'g' => Action::Open(Dialog::GiveUp),
            _ => return None,
        })
    }

    fn on_board(&self) -> Option<Action> {
        Some(match (&self.key, self.symbol()) {
            _ if self.shift && self.arrow().is_some() => Action::MoveCursor(self.arrow()?),
            (Key::Space, _) => Action::TogglePause,
            (Key::Home, _) => Action::Seek(0),
            (Key::End, _) => Action::Seek(Moment::MAX),
            (Key::PageUp, _) => Action::Zoom(1.25, None),
            (Key::PageDown, _) => Action::Zoom(0.8, None),
            (_, Some('.')) => Action::StepMove,
            (_, Some(',')) => Action::StepBack,
            (_, Some('t')) => Action::StepRound,
            (_, Some('+' | '=')) => Action::Faster,
            (_, Some('-')) => Action::Slower,
            (_, Some('0')) => Action::Fit,
            (_, Some('f')) => Action::ToggleFollow,
            (_, Some('i')) => Action::SelectNext,
            (_, Some('h')) => Action::Hint,
            (_, Some('n')) => Action::Another,
            _ => return None,
        })
    }

    fn in_chase(&self, table: &Table<Chase>) -> Option<Action> {
        use KeyCode::*;
        const PLACES: [[KeyCode; 8]; 2] = [
            [KeyQ, KeyW, KeyE, KeyA, KeyD, KeyZ, KeyX, KeyC],
            [Numpad7, Numpad8, Numpad9, Numpad4, Numpad6, Numpad1, Numpad2, Numpad3],
        ];
        let by_place = PLACES
            .iter()
            .find_map(|keys| keys.iter().position(|&code| code == self.code))
            .map(|nth| Direction::ALL[nth]);
        let by_arrow = self.arrow().filter(|_| !self.shift).map(|heading| {
            [Direction::N, Direction::E, Direction::S, Direction::W][heading as usize]
        });
        // For hands that know W, A, S and D.
        let by_habit = (self.code == KeyS).then_some(Direction::S);
        match (by_place.or(by_arrow).or(by_habit), self.symbol(), table.selection) {
            (Some(direction), ..) if table.setup.play.is_some() => Some(Action::Go(direction)),
            (_, Some('v'), _) => Some(Action::ToggleReach),
            (_, Some('p'), Some(Target::Figure(figure))) => Some(Action::HandOver(figure)),
            (_, Some('p'), _) => table.game().to_move().map(Action::HandOver),
            _ => None,
        }
    }

    fn on_mars(&self) -> Option<Action> {
        Some(match &self.key {
            Key::ArrowLeft if !self.shift => Action::Command(Command::Left),
            Key::ArrowRight if !self.shift => Action::Command(Command::Right),
            Key::ArrowUp if !self.shift => Action::Command(Command::Move),
            Key::Enter => Action::Send,
            Key::Backspace => Action::Erase,
            Key::Delete => Action::ClearDraft,
            _ if self.symbol() == Some('p') => Action::ToggleAutopilot,
            _ => Action::Command(Command::from_letter(self.symbol()?)?),
        })
    }
}

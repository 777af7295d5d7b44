//! Which key does what.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::chase::Chase;
use crate::grid::{Direction, Heading};
use crate::record::Moment;
use crate::rover::Command;
use crate::window::Scene;
use crate::window::action::{Action, Dialog, Target};
use crate::window::table::Table;

#[derive(Event, Clone, Debug)]
pub struct Press {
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
pub enum Focus {
    Board,
    /// A button or the like, which takes Space, Enter, Esc and the arrows.
    Widget,
    /// A text field or a menu, which takes everything.
    Field,
}

/// A held key must not flicker a switch, or drive on into a trap.
pub fn repeats(action: &Action) -> bool {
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
        let Key::Character(text) = &self.key else {
            return None;
        };
        text.chars()
            .next()
            .map(|symbol| symbol.to_ascii_lowercase())
    }

    fn arrow(&self) -> Option<Heading> {
        [
            Key::ArrowUp,
            Key::ArrowRight,
            Key::ArrowDown,
            Key::ArrowLeft,
        ]
        .iter()
        .position(|key| *key == self.key)
        .map(|nth| Heading::ALL[nth])
    }

    /// Whether the control that has the focus takes this key for itself.
    pub fn is_taken(&self) -> bool {
        match self.focus {
            Focus::Board => false,
            Focus::Widget => {
                matches!(self.key, Key::Space | Key::Enter | Key::Escape)
                    || self.arrow().is_some() && !self.shift
            }
            Focus::Field => true,
        }
    }

    pub fn anywhere(&self) -> Option<Action> {
        Some(match (self.code, self.ctrl) {
            // By place, since some layouts need Shift for digits.
            (KeyCode::Digit1, true) => Action::Show(Scene::Chase),
            (KeyCode::Digit2, true) => Action::Show(Scene::Rover),
            (KeyCode::Digit3, true) => Action::Show(Scene::Lab),
            (KeyCode::F1, _) => Action::Open(Dialog::Help),
            (KeyCode::F2, _) => Action::Open(Dialog::Choose),

            (KeyCode::F10, _) => Action::Open(Dialog::Settings),
            (KeyCode::F11, _) => Action::Fullscreen,

            _ => return None,
        })
    }

    pub fn with_ctrl(&self) -> Option<Action> {
        Some(match self.symbol()? {
            'z' if self.shift => Action::Redo,
            'z' => Action::Undo,
            'y' => Action::Redo,
            'd' => Action::CloseBanner,
            'n' => Action::Open(Dialog::NewGame),
            'r' => Action::Again,
            'l' => Action::Share,
            's' => Action::Save,
            'o' => Action::Browse,
            'g' => Action::Open(Dialog::GiveUp),
            _ => return None,
        })
    }

    pub fn on_board(&self) -> Option<Action> {
        Some(match (&self.key, self.symbol()) {
            _ if self.shift && self.arrow().is_some() => Action::MoveCursor(self.arrow()?),
            (Key::Space, _) => Action::TogglePause,
            (Key::Home, _) => Action::Seek(0),
            (Key::End, _) => Action::Seek(Moment::MAX),
            (Key::PageUp, _) if !self.shift => Action::Zoom(1.25, None),
            (Key::PageDown, _) if !self.shift => Action::Zoom(0.8, None),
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

    pub fn in_chase(&self, table: &Table<Chase>) -> Option<Action> {
        use KeyCode::*;
        const PLACES: [[KeyCode; 8]; 2] = [
            [KeyQ, KeyW, KeyE, KeyA, KeyD, KeyZ, KeyX, KeyC],
            [
                Numpad7, Numpad8, Numpad9, Numpad4, Numpad6, Numpad1, Numpad2, Numpad3,
            ],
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
        match (
            by_place.or(by_arrow).or(by_habit),
            self.symbol(),
            table.selection,
        ) {
            (Some(direction), ..) if table.setup.play.is_some() => Some(Action::Go(direction)),
            (_, Some('v'), _) => Some(Action::ToggleReach),
            (_, Some('p'), Some(Target::Figure(figure))) => Some(Action::HandOver(figure)),
            (_, Some('p'), _) => table.game().to_move().map(Action::HandOver),
            _ => None,
        }
    }

    pub fn on_mars(&self) -> Option<Action> {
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

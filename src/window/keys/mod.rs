//! The one table of keys. The keyboard, the tips on buttons and the help page all read it.
//!
//! To add a key, add a `bind` line to the group where it applies: its shortcuts, the event that it
//! triggers (see `events.rs`), and its words on the help page. The first match from the top wins.
//!
//! `Symbol('y')`, in lower case, is the key that types y on any layout. `Place` is a physical key,
//! whatever it types. `Named` is a key such as Enter.
//!
//! Browsers keep some keys for themselves, and laptops hide the F-keys, so those have a second
//! shortcut. So do the moves, which suit more than one place for the hand.

mod binding;
mod shortcut;

use bevy::input::keyboard::Key;
use bevy::prelude::{KeyCode, Resource};

use self::binding::{bind, describe};
use self::shortcut::Shortcut::{Ctrl, Named, Place, Shift, Symbol};
use super::events::{
    AskForHint, BrowseForFile, CameraInput, ChaseInput, CloseBanner, CopyResult, Dismiss,
    EditorInput, GiveUp, InputEvent, JumpInTime, LabInput, LeaveEditor, LoadGame, Navigate,
    NextGame, OtherGameOfReplay, Paste, PlaybackInput, RoverInput, Save, Select, Share,
    StartSuggestedGame, TakeOver, ToggleClues, ToggleDetails, ToggleEditor, Tool, WindowRequest,
};
use super::states::{Dialog, Scene};
use crate::grid::{Direction, Heading};
use crate::record::Moment;
use crate::rover::{Command, Tile};
use crate::setup::Piece;

pub use self::binding::{KeyGroup, Scope};
pub use self::shortcut::KeyPress;
#[cfg(test)]
pub use self::shortcut::Shortcut;

// One key a line is easier to read than what rustfmt would make of it.
#[rustfmt::skip]
pub static KEYS: &[KeyGroup] = &[
    KeyGroup { scope: Scope::InDialog(Dialog::GiveUp), bindings: &[
        bind(&[Named(Key::Enter)], &GiveUp, "Give up"),
    ]},
    KeyGroup { scope: Scope::InDialog(Dialog::TakeOver), bindings: &[
        bind(&[Named(Key::Enter)], &TakeOver, "Take over"),
    ]},
    KeyGroup { scope: Scope::InAnyDialog, bindings: &[
        bind(&[Named(Key::Escape)], &Navigate::CloseDialog, "Close the dialog"),
    ]},
    KeyGroup { scope: Scope::OnEndCard, bindings: &[
        bind(&[Named(Key::Enter)], &StartSuggestedGame, "Press the yellow button"),
        bind(&[Ctrl('c')], &CopyResult, "Copy the daily puzzle's result"),
    ]},
    KeyGroup { scope: Scope::Playing, bindings: &[
        bind(&[Ctrl('g')], &Navigate::ToDialog(Dialog::GiveUp), "Give up"),
    ]},
    KeyGroup { scope: Scope::PlayingTheChase, bindings: &[
        bind(&[Place(KeyCode::KeyW), Named(Key::ArrowUp), Place(KeyCode::Numpad8)], &ChaseInput::Go(Direction::N), "Move straight"),
        bind(&[Place(KeyCode::KeyA), Named(Key::ArrowLeft), Place(KeyCode::Numpad4)], &ChaseInput::Go(Direction::W), "Move straight"),
        bind(&[Place(KeyCode::KeyS), Named(Key::ArrowDown), Place(KeyCode::Numpad2)], &ChaseInput::Go(Direction::S), "Move straight"),
        bind(&[Place(KeyCode::KeyD), Named(Key::ArrowRight), Place(KeyCode::Numpad6)], &ChaseInput::Go(Direction::E), "Move straight"),
        bind(&[Place(KeyCode::KeyQ), Place(KeyCode::Numpad7)], &ChaseInput::Go(Direction::NW), "Move diagonally"),
        bind(&[Place(KeyCode::KeyE), Place(KeyCode::Numpad9)], &ChaseInput::Go(Direction::NE), "Move diagonally"),
        bind(&[Place(KeyCode::KeyZ), Place(KeyCode::Numpad1)], &ChaseInput::Go(Direction::SW), "Move diagonally"),
        bind(&[Place(KeyCode::KeyC), Place(KeyCode::Numpad3)], &ChaseInput::Go(Direction::SE), "Move diagonally"),
        bind(&[Place(KeyCode::KeyX)], &ChaseInput::Go(Direction::S), "Move down, as S does"),
    ]},
    KeyGroup { scope: Scope::InScene(Scene::Chase), bindings: &[
        bind(&[Symbol('v')], &ChaseInput::ToggleReach, "Show the other side's reach"),
        bind(&[Symbol('p')], &ChaseInput::HandOverCurrent, "Hand a figure to the AI, or back"),
        bind(&[Ctrl('e')], &ChaseInput::EndEarly, "End a heist that is decided"),
    ]},
    KeyGroup { scope: Scope::OverBuriedTraps, bindings: &[
        bind(&[Named(Key::ArrowUp)], &Select::NeighbouringCell(Heading::North), "Pick a cell; Enter drives there").repeating(),
        bind(&[Named(Key::ArrowLeft)], &Select::NeighbouringCell(Heading::West), "Pick a cell; Enter drives there").repeating(),
        bind(&[Named(Key::ArrowDown)], &Select::NeighbouringCell(Heading::South), "Pick a cell; Enter drives there").repeating(),
        bind(&[Named(Key::ArrowRight)], &Select::NeighbouringCell(Heading::East), "Pick a cell; Enter drives there").repeating(),
        bind(&[Symbol('x')], &RoverInput::MarkSelected, "Mark it as a trap"),
    ]},
    KeyGroup { scope: Scope::InScene(Scene::Rover), bindings: &[
        bind(&[Symbol('m'), Named(Key::ArrowUp)], &RoverInput::Command(Command::Move), "Move ahead"),
        bind(&[Symbol('l'), Named(Key::ArrowLeft)], &RoverInput::Command(Command::Left), "Turn left"),
        bind(&[Symbol('r'), Named(Key::ArrowRight)], &RoverInput::Command(Command::Right), "Turn right"),
        bind(&[Named(Key::Enter)], &RoverInput::Send, "Send the sequence"),
        bind(&[Named(Key::Backspace)], &RoverInput::EraseCommand, "Erase one command, or all").repeating(),
        bind(&[Named(Key::Delete)], &RoverInput::ClearDraft, "Erase one command, or all"),
        bind(&[Symbol('p')], &RoverInput::ToggleAutopilot, "Autopilot"),
        bind(&[Symbol('v')], &ToggleClues, "Shade what the detector rules out"),
    ]},
    KeyGroup { scope: Scope::InScene(Scene::Lab), bindings: &[
        bind(&[Named(Key::Enter)], &LabInput::Run, "Run"),
        bind(&[Named(Key::Escape)], &LabInput::Stop, "Stop"),
        bind(&[Ctrl('s')], &Save, "Export CSV"),
        bind(&[Ctrl('l'), Ctrl('k')], &Share, "Copy the command line"),
        describe(&[Named(Key::ArrowLeft), Named(Key::ArrowRight)], "On a plot, pick a value or a bar"),
    ]},
    KeyGroup { scope: Scope::Editing(Scene::Chase), bindings: &[
        bind(&[Symbol('w')], &EditorInput::Choose(Tool::Put(Piece::Building)), "Building"),
        bind(&[Symbol('j')], &EditorInput::Choose(Tool::Put(Piece::Jewel)), "Jewel"),
        bind(&[Symbol('r')], &EditorInput::Choose(Tool::Put(Piece::Robber)), "Robber, greedy robber"),
        bind(&[Symbol('g')], &EditorInput::Choose(Tool::Put(Piece::GreedyRobber)), "Robber, greedy robber"),
        bind(&[Symbol('p')], &EditorInput::Choose(Tool::Put(Piece::Officer)), "Officer"),
    ]},
    KeyGroup { scope: Scope::Editing(Scene::Rover), bindings: &[
        bind(&[Symbol('r')], &EditorInput::Choose(Tool::Put(Piece::Rover(Heading::North))), "Rover"),
        bind(&[Symbol('g')], &EditorInput::Choose(Tool::Put(Piece::Tile(Tile::Gold))), "Gold, hill, trap"),
        bind(&[Symbol('h')], &EditorInput::Choose(Tool::Put(Piece::Tile(Tile::Hill))), "Gold, hill, trap"),
        bind(&[Symbol('x')], &EditorInput::Choose(Tool::Put(Piece::Tile(Tile::Trap))), "Gold, hill, trap"),
        bind(&[Symbol('s')], &EditorInput::Choose(Tool::Put(Piece::Tile(Tile::Sand))), "Sand, pad, mast"),
        bind(&[Symbol('p')], &EditorInput::Choose(Tool::Put(Piece::Tile(Tile::Pad))), "Sand, pad, mast"),
        bind(&[Symbol('m')], &EditorInput::Choose(Tool::Put(Piece::Tile(Tile::Mast))), "Sand, pad, mast"),
    ]},
    KeyGroup { scope: Scope::InEditor, bindings: &[
        bind(&[Symbol('v')], &EditorInput::Choose(Tool::Move), "Move"),
        bind(&[Symbol('e')], &EditorInput::Choose(Tool::Put(Piece::Nothing)), "Erase"),
        bind(&[Named(Key::ArrowUp)], &Select::NeighbouringCell(Heading::North), "Select a cell").repeating(),
        bind(&[Named(Key::ArrowLeft)], &Select::NeighbouringCell(Heading::West), "Select a cell").repeating(),
        bind(&[Named(Key::ArrowDown)], &Select::NeighbouringCell(Heading::South), "Select a cell").repeating(),
        bind(&[Named(Key::ArrowRight)], &Select::NeighbouringCell(Heading::East), "Select a cell").repeating(),
        bind(&[Named(Key::Space)], &EditorInput::UseTool, "Paint there; or pick up, and put down"),
        bind(&[Named(Key::Backspace)], &EditorInput::EraseSelected, "Erase there"),
        bind(&[Symbol('t')], &EditorInput::AlterSelected, "Make greedy or ordinary; turn the rover"),
        bind(&[Ctrl('y')], &EditorInput::Redo, "Redo").repeating(),
        bind(&[Ctrl('z')], &EditorInput::Undo, "Undo").repeating(),
        bind(&[Ctrl('g')], &LeaveEditor, "Back to the game"),
    ]},
    KeyGroup { scope: Scope::InGame, bindings: &[
        bind(&[Symbol('h')], &AskForHint, "Hint"),
        bind(&[Symbol('o')], &ToggleDetails, "The inspector, log and timeline"),
        bind(&[Named(Key::Space)], &PlaybackInput::TogglePause, "Run or pause"),
        bind(&[Symbol(',')], &JumpInTime::OneMoveBack, "One move back, or on").repeating(),
        bind(&[Symbol('.')], &PlaybackInput::StepMove, "One move back, or on").repeating(),
        bind(&[Symbol('t')], &PlaybackInput::StepRound, "One turn or sequence on").repeating(),
        bind(&[Named(Key::Home)], &JumpInTime::To(0), "The first move, or the last"),
        bind(&[Named(Key::End)], &JumpInTime::To(Moment::MAX), "The first move, or the last"),
        bind(&[Symbol('+'), Symbol('=')], &PlaybackInput::Faster, "Faster"),
        bind(&[Symbol('-')], &PlaybackInput::Slower, "Slower"),
        bind(&[Ctrl('y')], &JumpInTime::Redo, "Redo").repeating(),
        bind(&[Ctrl('z')], &JumpInTime::Undo, "Undo").repeating(),
        bind(&[Symbol('n')], &NextGame::Fresh, "A new game"),
        bind(&[Symbol('[')], &OtherGameOfReplay::Previous, "Another game of the replay"),
        bind(&[Symbol(']')], &OtherGameOfReplay::Next, "Another game of the replay"),
        bind(&[Ctrl('r'), Ctrl('a')], &NextGame::Same, "The same game again"),
    ]},
    KeyGroup { scope: Scope::OnBoard, bindings: &[
        bind(&[Symbol('b')], &ToggleEditor, "Edit the board, or try it"),
        bind(&[Symbol('i')], &Select::NextFigure, "Inspect the next figure").repeating(),
        bind(&[Shift(Key::ArrowUp)], &Select::NeighbouringCell(Heading::North), "Inspect a cell").repeating(),
        bind(&[Shift(Key::ArrowLeft)], &Select::NeighbouringCell(Heading::West), "Inspect a cell").repeating(),
        bind(&[Shift(Key::ArrowDown)], &Select::NeighbouringCell(Heading::South), "Inspect a cell").repeating(),
        bind(&[Shift(Key::ArrowRight)], &Select::NeighbouringCell(Heading::East), "Inspect a cell").repeating(),
        describe(&[Shift(Key::PageUp)], "Scroll the side panel"),
        describe(&[Shift(Key::PageDown)], "Scroll the side panel"),
        bind(&[Named(Key::PageUp)], &CameraInput::ZoomIn, "Zoom in, or out").repeating(),
        bind(&[Named(Key::PageDown)], &CameraInput::ZoomOut, "Zoom in, or out").repeating(),
        bind(&[Symbol('0')], &CameraInput::Fit, "Fit the board"),
        bind(&[Symbol('f')], &CameraInput::ToggleFollow, "Follow the selection"),
        bind(&[Ctrl('n'), Ctrl('b')], &Navigate::ToDialog(Dialog::NewGame), "Set up a game"),
        bind(&[Ctrl('s')], &Save, "Save"),
        bind(&[Ctrl('l'), Ctrl('k')], &Share, "Share"),
    ]},
    KeyGroup { scope: Scope::OutsideDialogs, bindings: &[
        bind(&[Ctrl('o')], &BrowseForFile, "Open a file"),
        bind(&[Ctrl('v')], &Paste, "Start a game from a copied code or link"),
        // These go by their place, because some layouts need Shift for the digits.
        bind(&[Place(KeyCode::Digit1)], &Navigate::ToScene(Scene::Chase), "Chase, rover, lab"),
        bind(&[Place(KeyCode::Digit2)], &Navigate::ToScene(Scene::Rover), "Chase, rover, lab"),
        bind(&[Place(KeyCode::Digit3)], &Navigate::ToScene(Scene::Lab), "Chase, rover, lab"),
        bind(&[Symbol('?')], &Navigate::ToDialog(Dialog::Help), "Help"),
        bind(&[Named(Key::F3), Ctrl('u')], &LoadGame::LatestUnfinished, "Continue an unfinished game"),
        bind(&[Ctrl('d')], &CloseBanner, "Close the banner"),
        bind(&[Named(Key::Escape)], &Dismiss, "Deselect, cancel or close"),
        describe(&[Named(Key::Tab)], "Reach a control; Enter presses it"),
    ]},
    KeyGroup { scope: Scope::Everywhere, bindings: &[
        bind(&[Named(Key::F1)], &Navigate::ToDialog(Dialog::Help), "Help"),
        bind(&[Named(Key::F2), Ctrl('p')], &Navigate::ToDialog(Dialog::Start), "Choose a game"),
        bind(&[Named(Key::F4), Ctrl('j')], &LoadGame::TodaysPuzzle, "Today's puzzle"),
        bind(&[Named(Key::F10), Ctrl(',')], &Navigate::ToDialog(Dialog::Settings), "Settings"),
        bind(&[Named(Key::F11), Ctrl('f')], &WindowRequest::ToggleFullscreen, "Full screen"),
        bind(&[Ctrl('q')], &WindowRequest::Quit, "Quit"),
    ]},
];

/// The scopes whose keys work just now. `keyboard.rs` keeps this up to date.
#[derive(Resource, Clone, Default)]
pub struct ActiveScopes(pub Vec<Scope>);

impl ActiveScopes {
    /// The groups of the table that are in force, in the order in which they are tried.
    pub fn groups(&self) -> impl Iterator<Item = &'static KeyGroup> {
        KEYS.iter().filter(|group| self.0.contains(&group.scope))
    }

    /// The keys that trigger an event just now, such as "M or Up", if any do.
    pub fn keys_for(&self, event: &dyn InputEvent) -> Option<String> {
        let mut taken = Vec::new();
        let mut names = Vec::new();
        for binding in self.groups().flat_map(|group| group.bindings) {
            for name in binding.usable_shortcuts().map(ToString::to_string) {
                let is_for_event = binding.event.is_some_and(|bound| bound.equals(event));
                if is_for_event && !taken.contains(&name) {
                    names.push(name.clone());
                }
                taken.push(name);
            }
        }
        (!names.is_empty()).then(|| names.join(" or "))
    }
}

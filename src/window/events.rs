//! Everything that the player can ask for. Keys and buttons trigger these, and observers answer.
//!
//! To find what an event does, search for `On<` and its name. Use `InputEvent::trigger` to trigger
//! one: unlike `Commands::trigger`, it also wakes the window to show the effect.

use std::any::Any;
use std::fmt::Debug;

use bevy::prelude::*;
use bevy_egui::egui;

use super::platform::ChosenFile;
use super::redraw::Redraw;
use super::states::{Dialog, Scene};
use crate::chase::Figure;
use crate::game::Level;
use crate::grid::{Direction, Heading, Position, Size};
use crate::record::{Bookmark, Moment, SaveId, Speed};
use crate::rover::Command;
use crate::setup::{Blueprint, Ordinal, Piece, PuzzleId, Setup, Shared};

/// Answered in `navigation.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Navigate {
    ToScene(Scene),
    /// Opens a dialog, or closes it if it is open.
    ToDialog(Dialog),
    /// Opens the new-game form of a scene.
    ToForm(Scene),
    CloseDialog,
}

/// Answered in `os_window.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum WindowRequest {
    ToggleFullscreen,
    Quit,
}

/// Cancels slow work, and puts away the notices and the selection. Each of them observes it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Dismiss;

/// Answered in `bars/banner.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CloseBanner;

/// Answered in `loading.rs`.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum LoadGame {
    New(Box<Setup>),
    /// These three go on with the player's unfinished try, if there is one.
    Case(Ordinal),
    Puzzle(PuzzleId),
    TodaysPuzzle,
    /// One on a seed that is left to chance.
    FreshPuzzle(Level),
    /// A new Mars, with the autopilot driving.
    AutopilotsMission,
    File(ChosenFile),
    OfReplay(Bookmark),
    /// One of the games that the lab has played.
    OfLab(Box<Setup>),
    Unfinished(SaveId),
    /// The game that was left last, in this scene if there is one.
    LatestUnfinished,
}

/// Starts a game that follows from the shown one. Answered in `loading.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum NextGame {
    Same,
    Fresh,
    /// The same settings on a new seed.
    OnAnotherBoard,
}

/// Presses the end card's yellow button. Answered in `panels/briefing.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartSuggestedGame;

/// Throws a game or a blueprint away. Answered in `unfinished.rs` and `blueprints.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Discard(pub SaveId);

/// Undoes a [`Discard`]. Answered in the same two files.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TakeBack(pub SaveId);

/// Answered in `files.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct BrowseForFile;

/// Answered in `files.rs` for a game, and in `lab/mod.rs` for the lab's results.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Save;

/// Answered in `sharing.rs` for a game, and in `lab/mod.rs` for the lab's question.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Share;

/// Starts the game whose code is on the clipboard. Answered in `sharing.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Paste;

/// Copies a line about a solved daily puzzle. Answered in `chase/end_card.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CopyResult;

/// Saves all records, drawings and unfinished games as one file. Answered in `backup.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ExportBackup;

/// Shows the inspector, the log and the timeline, or puts them away. Answered in
/// `session/screen.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ToggleDetails;

/// Answered in `replay_games.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum OtherGameOfReplay {
    Previous,
    Next,
}

/// Answered in `session/playback.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PlaybackInput {
    TogglePause,
    StepMove,
    StepRound,
    SetSpeed(Speed),
    Faster,
    Slower,
}

/// Answered in `session/timeline.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum JumpInTime {
    OneMoveBack,
    Undo,
    Redo,
    /// To just before the player's first move.
    Restart,
    To(Moment),
}

/// Answered in `session/selection.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Select {
    This(Target),
    NextFigure,
    NeighbouringCell(Heading),
}

/// Something that can be inspected. Each entity of the game has one, to say what it stands for.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Figure(Figure),
    Rover,
    Cell(Position),
}

/// Answered in `board/camera.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum CameraInput {
    ZoomIn,
    ZoomOut,
    /// Zooms by a factor, and keeps this point of the screen still.
    ZoomAt(f32, egui::Pos2),
    Pan(egui::Vec2),
    Fit,
    ToggleFollow,
}

/// Answered in `chase/hint.rs` and `rover/hint.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AskForHint;

/// Answered in `session/moves.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct GiveUp;

/// Makes the shown replay the player's own game. Answered in `session/replay.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TakeOver;

/// Answered in `chase/controls.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ChaseInput {
    Go(Direction),
    Click(Position),
    /// Hands a figure to the AI, or takes it back.
    HandOver(Figure),
    /// The same for the selected figure, or else for the one whose move it is.
    HandOverCurrent,
    ToggleReach,
    /// Ends a game whose bribe is out of reach, if only the bribe wins.
    EndEarly,
}

/// Answered in `rover/controls.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum RoverInput {
    Command(Command),
    Click(Position),
    /// Sends the draft. With none, follows the hint or goes to the selected cell.
    Send,
    FollowHint,
    EraseCommand,
    ClearDraft,
    ToggleAutopilot,
    /// Marks a cell as a buried trap, or takes the mark away.
    Mark(Position),
    MarkSelected,
    /// Makes a click mark its cell, or drive there again.
    ToggleMarking,
}

/// Shades the cells that the detector rules out, or stops. Answered in `rover/clues.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ToggleClues;

/// Answered in `rover/final_route.rs`.
#[derive(Event, Clone, Copy, Debug, Default, PartialEq)]
pub enum ShowRoute {
    #[default]
    Players,
    Pars,
    Neither,
}

/// Stops or starts the working out of par. Answered in `rover/par.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TogglePar;

/// Edits the shown game, tries the blueprint, or comes back to it. Answered in
/// `editor/switching.rs`, as are the next two.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ToggleEditor;

#[derive(Event, Clone, Debug, PartialEq)]
pub enum OpenEditor {
    Blank(Scene),
    /// On what was last drawn in this scene.
    Latest(Scene),
    On(Box<Blueprint>),
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct LeaveEditor;

/// Answered in `editor/changes.rs`.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum EditorInput {
    Choose(Tool),
    /// A stroke of the pointer has come to a cell, from the one before if there was one.
    Paint {
        from: Option<Position>,
        to: Position,
    },
    Carry {
        from: Position,
        to: Position,
    },
    /// Uses the tool on the selected cell.
    UseTool,
    EraseSelected,
    /// Makes a robber greedy or ordinary, or turns the rover.
    AlterSelected,
    Resize(Size),
    SetRules(Box<Setup>),
    Clear,
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Put(Piece),
}

/// Answered in `lab/mod.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum LabInput {
    Run,
    Stop,
}

impl LoadGame {
    pub fn new(setup: Setup) -> Self {
        Self::New(Box::new(setup))
    }
}

impl From<Shared> for LoadGame {
    fn from(shared: Shared) -> Self {
        match shared {
            Shared::Game(setup) => Self::New(setup),
            Shared::Puzzle(id) => Self::Puzzle(id),
        }
    }
}

/// Any event like those above. This lets one table of keys hold events of many types.
pub trait InputEvent: Any + Debug + Send + Sync {
    /// Triggers a copy of the event, logs it, and asks for frames to show its effect.
    fn trigger(&self, commands: &mut Commands);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<E> InputEvent for E
where
    E: Event + Clone + Debug + PartialEq,
    for<'a> E::Trigger<'a>: Default,
{
    fn trigger(&self, commands: &mut Commands) {
        debug!("{self:?}");
        commands.trigger(self.clone());
        commands.queue(|world: &mut World| world.resource_mut::<Redraw>().request());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

//! What the player can ask of either scene. Keys and buttons trigger these, and observers answer.
//!
//! So a key and a button for the same thing cannot differ, and neither needs access to what it
//! changes. To find what an event does, search for `On<` and its name. Use `InputEvent::trigger` to
//! trigger one: unlike `Commands::trigger`, it also wakes the window to show the effect.

use std::any::Any;
use std::fmt::Debug;

use bevy::prelude::*;
use bevy_egui::egui;

use super::redraw::Redraw;
use super::states::{Dialog, Scene};
use crate::grid::Heading;
use crate::record::{Moment, Speed};
use crate::setup::Setup;

pub use crate::inspect::Target;

/// Answered in `ui/navigation.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Navigate {
    ToScene(Scene),
    /// Opens a dialog, or closes it if it is open.
    ToDialog(Dialog),

    CloseDialog,
}

/// Answered in `app/os_window.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum WindowRequest {
    ToggleFullscreen,
    Quit,
}

/// Cancels slow work, and puts away the notices and the selection. Each of them observes it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Dismiss;

/// Answered in `ui/banner.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CloseBanner;

/// Starts a game, and shows its scene. Answered in `session/loading.rs`.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct LoadGame(pub Box<Setup>);

impl LoadGame {
    pub fn of(setup: Setup) -> Self {
        Self(Box::new(setup))
    }
}

/// Starts a game with these settings, on a seed that is left to chance. Answered in
/// `session/loading.rs`.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct LoadOnNewSeed(pub Box<Setup>);

/// Starts a game that follows from the shown one. Answered in `session/loading.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum NextGame {
    Same,
    /// The same settings on a new seed.
    OnAnotherSeed,
}

/// Starts the game that the briefing names as the next, unless the player is in the middle of one.
/// Answered in `session/loading.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AskForNewGame;

/// Presses the end card's yellow button. Answered in `ui/briefing.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartSuggestedGame;

/// Answered in `session/playback.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PlaybackInput {
    TogglePause,
    Pause,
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
    Nothing,
    NextFigure,
    NeighbouringCell(Heading),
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

/// Answered in `session/giving_up.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct GiveUp;

/// Makes the shown replay the player's own game. Answered in `session/replay.rs`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TakeOver;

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

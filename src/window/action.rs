//! Everything that the player can ask for. Keys and buttons both end here, and observers answer.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui;

use super::speed::Speed;
use super::wake::Wake;
use super::{Phase, Scene};
use crate::chase::Figure;
use crate::grid::{Direction, Heading, Position};
use crate::record::{Moment, Preferences};
use crate::rover::Command;
use crate::setup::Setup;

pub fn plugin(app: &mut App) {
    app.init_resource::<Requests>()
        .add_systems(Update, dispatch.in_set(Phase::Input))
        .add_observer(note);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Action {
    Show(Scene),
    Open(Dialog),
    CloseDialog,
    /// Cancels slow work, and puts the notices and the selection away.
    Escape,
    Fullscreen,
    Prefer(Preferences),
    /// Puts away the tip, or turns down the offer, that stands above the board.
    CloseBanner,

    Start(Box<Setup>),
    Again,
    Another,
    Continue(Scene),

    Share,
    Save,
    Browse,
    Load(PathBuf),

    TogglePause,
    StepMove,
    StepRound,
    StepBack,
    Undo,
    Redo,
    Seek(Moment),
    SetSpeed(Speed),
    Faster,
    Slower,

    Click(Position),
    Select(Target),
    SelectNext,
    MoveCursor(Heading),
    /// By a factor, keeping a point of the screen still.
    Zoom(f32, Option<egui::Pos2>),
    Pan(egui::Vec2),
    Fit,
    ToggleFollow,

    Hint,
    FollowHint,
    GiveUp,
    Go(Direction),
    HandOver(Figure),
    ToggleReach,
    Command(Command),
    Send,
    Erase,
    ClearDraft,
    ToggleAutopilot,
    TogglePar,

    RunLab,
    StopLab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    /// Sides, presets and cases; or the campaign.
    Choose,
    NewGame,
    Settings,
    GiveUp,
}

/// Something that can be inspected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Figure(Figure),
    Rover,
    Cell(Position),
}

impl Action {
    /// The key that does this, for tips.
    pub fn key(&self) -> Option<&'static str> {
        Some(match self {
            Self::Show(Scene::Chase) => "Ctrl+1",
            Self::Show(Scene::Rover) => "Ctrl+2",
            Self::Show(Scene::Lab) => "Ctrl+3",
            Self::Open(Dialog::Help) => "F1",
            Self::Open(Dialog::Choose) => "F2",
            Self::Open(Dialog::NewGame) => "Ctrl+N",
            Self::Open(Dialog::Settings) => "F10",
            Self::CloseDialog | Self::Escape | Self::StopLab => "Esc",
            Self::Fullscreen => "F11",
            Self::Continue(_) => "F3",
            Self::CloseBanner => "Ctrl+D",
            Self::Again => "Ctrl+R",
            Self::Another => "Enter, or N",
            Self::Share => "Ctrl+L",
            Self::Save => "Ctrl+S",
            Self::Browse => "Ctrl+O",
            Self::TogglePause => "Space",
            Self::StepMove => ".",
            Self::StepRound => "T",
            Self::StepBack => ",",
            Self::Undo => "Ctrl+Z",
            Self::Redo => "Ctrl+Y",
            Self::Faster => "+",
            Self::Slower => "-",
            Self::Select(_) => "I",
            Self::Zoom(factor, _) if *factor > 1.0 => "Page Up",
            Self::Zoom(..) => "Page Down",
            Self::Fit => "0",
            Self::ToggleFollow => "F",
            Self::Hint => "H",
            Self::HandOver(_) | Self::ToggleAutopilot => "P",
            Self::ToggleReach => "V",
            Self::Command(Command::Left) => "L or Left",
            Self::Command(Command::Right) => "R or Right",
            Self::Command(Command::Move) => "M or Up",
            Self::Send | Self::FollowHint | Self::GiveUp | Self::RunLab => "Enter",
            Self::Erase => "Backspace",
            Self::ClearDraft => "Delete",
            Self::Open(Dialog::GiveUp) => "Ctrl+G",
            _ => return None,
        })
    }
}

/// What the panels asked for. It waits for the next frame, so one egui pass sees one state.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(Vec<Action>);

fn dispatch(mut requests: ResMut<Requests>, mut commands: Commands) {
    requests
        .drain(..)
        .for_each(|action| commands.trigger(action));
}

fn note(action: On<Action>, mut wake: ResMut<Wake>) {
    debug!("{:?}", *action);
    wake.stir();
}

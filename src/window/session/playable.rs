//! What the window needs to know of a game. `chase/playable.rs` and `rover/playable.rs` answer.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::Session;
use crate::game::Seed;
use crate::grid::{Position, Size};
use crate::record::{Notes, Preferences, Recorded, Speed};
use crate::window::events::{LoadGame, Target};
use crate::window::states::Scene;

pub(crate) trait Playable: Recorded {
    const SCENE: Scene;
    /// Room to keep free on the right of the board, in points.
    const ROOM_ON_THE_RIGHT: f32 = 0.0;
    const GIVE_UP: Self::Move;
    /// What the player is in the middle of, such as a sequence that is being typed.
    type Controls: Resource<Mutability = Mutable> + Default;

    fn title(setup: &Self::Setup) -> String;
    /// Whether it is a case, or one of the generated puzzles.
    fn is_puzzle(_setup: &Self::Setup) -> bool {
        false
    }

    /// What "new game" starts after this one.
    fn next_game(session: &Session<Self>, seed: Seed) -> LoadGame;
    /// This game's speed among the preferences.
    fn speed_setting(preferences: &mut Preferences) -> &mut Speed;
    fn board_size(&self) -> Size;
    fn locate(&self, target: Target) -> Option<Position>;
    /// The figure to inspect after this selection.
    fn next_target(&self, selected: Option<Target>) -> Option<Target>;
    /// What the player is steering, or else what the camera can follow, if anything.
    fn steered(session: &Session<Self>, controls: &Self::Controls) -> Option<Target>;

    /// When a move that the player has queued can be made.
    fn timing_of(
        session: &Session<Self>,
        controls: &Self::Controls,
        step: &Self::Move,
    ) -> MoveTiming;
    /// Whether the next move is the player's, and they have left it to an AI.
    fn is_handed_over(_session: &Session<Self>, _controls: &Self::Controls) -> bool {
        false
    }
    /// A last look at a queued move, in the very position that it is about to be made in.
    fn allow_move(
        session: &Session<Self>,
        controls: &mut Self::Controls,
        step: &Self::Move,
    ) -> Result<(), String>;
    /// Whether a move can be made with no further input: by an AI, or from a sent sequence.
    fn has_automatic_move(session: &Session<Self>, controls: &Self::Controls) -> bool;
    fn take_automatic_move(
        session: &mut Session<Self>,
        controls: &mut Self::Controls,
    ) -> Option<Self::Move>;
    /// How long the last move is shown before the next one, in seconds at normal speed.
    fn seconds_to_show(&self) -> f32;
    /// Whether the last move finished a turn or a sequence.
    fn is_round_over(session: &Session<Self>, controls: &Self::Controls) -> bool;

    /// Drops automatic moves that were planned for another moment. Those that the player is
    /// committed to are only held back, until the game is at its latest moment again.
    fn cancel_plans(_controls: &mut Self::Controls) {}
    /// Drops those too, because a move in the past has begun another line.
    fn forget_future(_controls: &mut Self::Controls) {}
    /// Whether a board is too busy to be watched whole, so that the camera starts close up.
    fn starts_close_up(&self) -> bool {
        false
    }
    /// Writes into the notes what a save must keep of the controls.
    fn note_controls(_session: &Session<Self>, _controls: &Self::Controls, _notes: &mut Notes) {}
    /// Reads that back.
    fn controls_from(_notes: &Notes) -> Self::Controls {
        default()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveTiming {
    Now,
    /// After some automatic moves.
    Soon,
    Never,
}

//! What the window needs to know of a game. `chase/playable.rs` and `rover/playable.rs` answer.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use crate::grid::Size;
use crate::inspect::Inspectable;
use crate::record::{HistoryError, Preferences, Recorded, Session, Speed};
use crate::window::app::{Scene, Target};

pub(crate) trait Playable: Recorded + Inspectable {
    const SCENE: Scene;
    /// What one move is called.
    const MOVE: &str;
    const GIVE_UP: Self::Move;
    /// What the player is in the middle of, such as a sequence that is being typed.
    type Controls: Resource<Mutability = Mutable> + Default;

    /// This game's speed among the preferences.
    fn speed_setting(preferences: &mut Preferences) -> &mut Speed;

    fn board_size(&self) -> Size;

    /// The figure to inspect after this selection.
    fn next_target(&self, selected: Option<Target>) -> Option<Target>;

    /// What the player is steering, or else what the camera can follow, if anything.
    fn steered(session: &Session<Self>, controls: &Self::Controls) -> Option<Target>;

    /// Looks at the move that the player has queued, and says when to make it, or why not.
    fn judge_move(
        session: &Session<Self>,
        controls: &mut Self::Controls,
        step: &Self::Move,
    ) -> Result<MoveTiming, String>;

    /// Whether a move can be made with no further input: by an AI, or from a sent sequence.
    fn has_automatic_move(session: &Session<Self>, controls: &Self::Controls) -> bool;

    /// Makes such a move, and tells whether there was one.
    fn make_automatic_move(
        session: &mut Session<Self>,
        controls: &mut Self::Controls,
    ) -> Result<bool, HistoryError<Self::Refusal>>;

    /// How long the last move is shown before the next one, in seconds at normal speed.
    fn seconds_to_show(&self) -> f32;

    /// Whether the last move finished a turn or a sequence.
    fn is_round_over(session: &Session<Self>, controls: &Self::Controls) -> bool;

    /// Drops automatic moves that were planned for another moment. Those that the player is
    /// committed to are only held back, until the game is at its latest moment again.
    fn cancel_plans(controls: &mut Self::Controls);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveTiming {
    Now,
    /// After some automatic moves.
    Soon,
}

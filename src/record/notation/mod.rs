//! How each game writes its board and its moves in a replay.

mod chase;
mod rover;

use std::fmt;
use std::sync::Arc;

use super::{AnyReplay, Ending, Replay};
use crate::game::Game;
use crate::setup::{Configurable, Line, ParseError, Setup, SetupError};

/// A game that can be written down and read back.
pub(crate) trait Recorded: Game + Sized {
    type Setup: Configurable;
    type Board: Send + Sync;

    const NAME: &'static str;
    /// What a round is called.
    const ROUND: &'static str;

    fn blank_setup() -> Self::Setup;
    fn any_setup(setup: Self::Setup) -> Setup;
    fn any_replay(replay: Replay<Self>) -> AnyReplay;
    /// Whether a person has a part in this game, rather than only watching it.
    fn has_player(setup: &Self::Setup) -> bool;
    /// Whether this next move is one that the player chooses, so that undo stops before it.
    fn is_players_decision(&self, setup: &Self::Setup, step: &Self::Move) -> bool;
    /// Whether this step is a what-if, and no move by the rules.
    fn is_edit(_step: &Self::Move) -> bool {
        false
    }
    /// How the game ended for its player, if this event is its end.
    fn ending(setup: &Self::Setup, event: &Self::Event) -> Option<Ending>;

    /// The starting board that a setup gives.
    fn generate_board(
        setup: &Self::Setup,
    ) -> impl Future<Output = Result<Arc<Self::Board>, SetupError>> + Send;
    fn opening(setup: &Self::Setup, board: &Arc<Self::Board>) -> Self::State;

    /// Where the game came from: a word, and for some a name or a number.
    fn write_source(setup: &Self::Setup) -> String;
    fn write_board(board: &Self::Board, out: &mut String) -> fmt::Result;
    /// Reads the lines under `heading`, and completes the setup from them and from the source.
    fn read_board(
        heading: Line<'_>,
        lines: &[Line<'_>],
        source: &str,
        setup: &mut Self::Setup,
    ) -> Result<Arc<Self::Board>, ParseError>;

    fn write_round(moves: &[Self::Move], out: &mut String) -> fmt::Result;
    fn read_round(text: &str) -> impl Iterator<Item = Option<Self::Move>>;
}

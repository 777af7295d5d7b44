//! What the window needs to know of a game, beyond how to record it.

use super::Table;
use crate::game::Seed;
use crate::grid::{Position, Size};
use crate::record::{Recorded, Slot};
use crate::setup::Setup;
use crate::window::Scene;
use crate::window::action::Target;

pub(in crate::window) trait Staged: Recorded + Sized {
    const SCENE: Scene;
    const SLOT: Slot;
    /// Room to keep free on the right of the board, in points.
    const ANNEX: f32 = 0.0;
    /// What the player is in the middle of.
    type Controls: Default + Send + Sync;

    fn wrap(setup: Self::Setup) -> Setup;
    /// What "new game" starts after this one.
    fn successor(table: &Table<Self>, seed: Seed) -> Self::Setup;
    fn extent(&self) -> Size;
    fn locate(&self, target: Target) -> Option<Position>;

    /// What the player is steering, if anything.
    fn protagonist(table: &Table<Self>) -> Option<Target>;
    /// Whether a person takes part, so that going back in time is marked.
    fn is_played(table: &Table<Self>) -> bool;
    /// Whether the game stands at one of the player's decisions, where Undo stops.
    fn is_decision(table: &Table<Self>, step: &Self::Move) -> bool;
    /// Whether [`Staged::next_move`] has, or soon will have, something to give.
    fn has_work(table: &Table<Self>) -> bool;
    /// The move that is made without further input.
    fn next_move(table: &mut Table<Self>) -> Option<Self::Move>;
    /// Seconds to dwell on the last move, at normal speed.
    fn beat(&self) -> f32;
    /// Whether the last move finished a round.
    fn rests(table: &Table<Self>) -> bool;
    /// Drops plans that were made for another moment.
    fn forget_plans(controls: &mut Self::Controls);
}

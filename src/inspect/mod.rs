//! Looking into a game: what each system did in a move, and what became of each entity.
//!
//! Nothing here knows a rule. A [`Trace`] comes from making the move again on a copy of the game,
//! with a look at the world after each system, and components are read by reflection. So a new
//! system or component shows with no change to this module, and a game that nobody inspects pays
//! nothing for it. Nothing here draws, either: that is `window/inspector`.

mod chase;
mod field;
mod lookout;
mod query;
mod rover;
mod series;
mod snapshot;
mod story;
mod target;
#[cfg(test)]
mod tests;
mod trace;
mod what_if;

use bevy::prelude::EntityRef;

use crate::art::Art;
use crate::game::Observed;
use crate::grid::Position;
use crate::record::{History, LogEntry, Moment};

pub(crate) use self::field::{Difference, Field, fields_of};
pub(crate) use self::lookout::{Happening, Lookout};
pub(crate) use self::query::{Filter, Term};
pub(crate) use self::series::Series;
pub(crate) use self::snapshot::{Change, Effect};
pub(crate) use self::story::{Line, story};
pub use self::target::Target;
pub(crate) use self::trace::{Run, SystemTrace, Trace};
pub(crate) use self::what_if::Comparison;

/// What the inspector asks of each game, beyond the sight of its world.
pub(crate) trait Inspectable: Observed {
    /// What can be run to in this game, beside the next change of an entity.
    const HAPPENINGS: &[Happening];

    /// The entity that a target stands for, if there is one now and the player may see it.
    fn entity(&self, target: Target) -> Option<EntityRef<'_>>;
    /// What is meant by pointing at a cell: whoever or whatever is on it, or else the cell.
    fn target_at(&self, at: Position) -> Target;
    /// The cell that a target is on.
    fn locate(&self, target: Target) -> Option<Position>;
    /// Such as "Greedy 3" or "Hill".
    fn name(&self, target: Target) -> String;
    fn art(&self, target: Target) -> Option<Art>;
    /// What its components do not tell of a target, such as whose bag a jewel is in.
    fn remark(&self, target: Target) -> Option<String>;
    /// The number that is worth plotting for a target, and its name.
    fn measure(&self, target: Target) -> Option<(&'static str, i64)>;

    /// An event as a sentence, with no full stop.
    fn tell(&self, event: Self::Event) -> String;
    /// The cells that an event is about.
    fn cells_of(event: Self::Event) -> Vec<Position>;
    fn is_happening(event: Self::Event, happening: Happening) -> bool;

    /// A test that is shown the log's events in order, and picks those of a target's story, or
    /// with no target, those of the whole game's.
    fn follow(about: Option<Target>) -> impl FnMut(Self::Event) -> bool;
    /// Whether two events in a row make one line of the log.
    fn is_continued_by(earlier: Self::Event, later: Self::Event) -> bool;
    /// The words for one line of the log.
    fn tell_line(&self, entries: &[&LogEntry<Self::Event>]) -> String;
    /// What the timeline counts, the number that it has at this line, and when that began.
    fn round_of(&self, line: &Line<Self>, history: &History<Self>)
    -> (&'static str, usize, Moment);
    /// The jewel that an event is about, which can be followed from its line.
    fn link(_event: Self::Event) -> Option<Target> {
        None
    }
}

//! The chase: robbers gather loot while the police hunt them.
//!
//! [`Chase`] owns a `World` and a schedule that makes one move. A [`Strategy`] picks the moves.

mod blocks;
mod ceiling;
mod city;
mod components;
mod district;
mod edit;
mod event;
mod forecast;
mod game;
mod goal;
mod grade;
mod layout;
mod level;
mod loot;
mod observed;
mod patch;
mod puzzle;
mod rules;
mod settings;
mod sightlines;
mod state;
mod strategy;
mod streets;
#[cfg(test)]
pub(crate) mod tests;
mod trails;
mod turn;
mod view;

pub(crate) use components::{Active, Bag, Building, Career, Greedy, Loose, Side, Takings};
pub use components::{Figure, OfficerId, RobberId};
pub(crate) use edit::Edit;
pub(crate) use event::ChaseEvent;
pub use event::Outcome;
pub(crate) use forecast::Forecast;
pub use game::{Chase, IllegalMove};
pub(crate) use game::{Move, Refusal};
pub(crate) use goal::Goal;
pub(crate) use grade::Grade;
pub(crate) use layout::Layout;

pub(crate) use loot::value_at;
pub use loot::{Dollars, Jewel, Loot};
pub(crate) use puzzle::{Census, Puzzle, Solutions};
pub(crate) use rules::MOST_MOVES_IN_A_TURN;
pub use settings::ChaseSettings;
pub(crate) use state::ChaseState;
pub(crate) use strategy::{Intent, Opponent, Reply, Solution};
pub use strategy::{PoliceAi, RobberAi, Situation, Strategy};
pub(crate) use streets::Distances;
pub(crate) use view::Totals;
pub use view::{OfficerView, RobberView};

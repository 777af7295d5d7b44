//! The rover: find all the gold on a Mars that cannot be seen.
//!
//! A [`Mission`] keeps its `World` to itself. Until it ends, players, hints and the [`Autopilot`]
//! all get the same two things: the [`Mapper`] and the rover's [`Status`].

mod autopilot;
mod buried;
mod challenges;
mod command;
mod components;
mod event;
mod gold_clues;
mod making;
mod mapper;
mod mars;
mod mission;
mod observed;
mod par;
mod pose;
mod preview;
mod reading;
mod rules;
mod score;
mod search;
mod settings;
mod stage;
mod state;
mod terrain;
#[cfg(test)]
pub(crate) mod tests;
mod tile;
mod unwinnable;

pub use autopilot::Autopilot;
pub(crate) use autopilot::{Impasse, Plan, Reason};
pub(crate) use buried::{
    Advice, Deduction, Grade, NoRoom, Pattern, RadarMap, RadarReading, Wreck, fair_seed,
    is_fair_seed,
};
pub use command::Command;
pub(crate) use command::{Instruction, spell};
pub(crate) use components::{
    Appearance, Battery, ChargingPad, Detector, Gold, Hill, Radar, RelayMast, Rover, Sand, Sensor,
    Trap,
};
pub use event::Outcome;
pub(crate) use event::RoverEvent;
pub(crate) use gold_clues::GoldClue;
pub(crate) use making::{Making, MakingStep, Tint};
pub use mapper::Mapper;
pub use mars::Mars;
pub(crate) use mission::Order;
pub use mission::{Mission, Status};
pub(crate) use par::{Par, Stars};
pub use pose::Pose;
pub(crate) use preview::{Footing, Preview};
pub use reading::Reading;
pub(crate) use rules::{MAST_RANGE, SAND_TOLL};
pub use score::Mode;
pub(crate) use score::{GOLD_REWARD, Tally};
pub(crate) use search::{route_through, safe_route};
pub use settings::MarsSettings;
pub(crate) use stage::Stage;
pub(crate) use state::MissionState;
pub use terrain::Terrain;
pub use tile::Tile;
pub(crate) use unwinnable::Unwinnable;

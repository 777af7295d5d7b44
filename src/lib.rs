//! Two games on a tile grid, built on Bevy's ECS: a [`chase`] for jewels, and a [`rover`] on Mars.
//!
//! Each game owns its `World` and schedule, so it runs anywhere, with no window:
//!
//! ```
//! use gridloot::Seed;
//! use gridloot::chase::{Chase, ChaseSettings, PoliceAi, RobberAi};
//! use gridloot::rover::{Autopilot, Mars, MarsSettings, Mission, Mode, Outcome};
//!
//! let mut chase: Chase = Chase::new(&ChaseSettings::default(), Seed(85))?;
//! let outcome = chase.play_out(&mut PoliceAi::Hunter, &mut RobberAi::Wary)?;
//! println!("{outcome} with {} after {} turns", chase.haul(), chase.turn());
//!
//! let mars = Mars::generate(&MarsSettings::default(), Seed(1))?;
//! let mut mission = Mission::new(mars, Mode::Uplink);
//! Autopilot::default().finish(&mut mission);
//! assert_eq!(mission.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`run`] is the whole program, window and all.

#![warn(missing_docs, unnameable_types)]
// Some of what the lower modules offer is only used by the window, and some only by the terminal.
#![cfg_attr(
    any(not(feature = "window"), target_family = "wasm"),
    allow(dead_code, unused_imports)
)]

// Each module imports only from the groups above its own.
pub mod grid;

mod game;

pub mod chase;
pub mod rover;

mod art;
mod setup;

mod lab;
mod record;
mod words;

mod inspect;

#[cfg(not(target_family = "wasm"))]
mod terminal;
#[cfg(feature = "window")]
mod window;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use game::{Seed, SettingsError};

#[cfg(all(target_family = "wasm", feature = "window"))]
pub use window::run;

//! A leaf: games of the player's own. That is the start, the screen for playing, puzzles, missions,
//! hints and records.

mod chase;
pub mod daily;
mod effort;
mod entries;
mod game_list;
mod new_game;
mod play_screen;
pub mod rover;
mod screen;
mod start;
mod tips;

use bevy::prelude::*;

pub use self::effort::{CountSet, Counter, feat_in_words};
pub use self::entries::{AskForHint, LoadPuzzle, load_case, load_mission};
#[cfg(test)]
pub use self::new_game::NEW_GAME;
pub use self::play_screen::play_screen;
#[cfg(test)]
pub use self::start::START;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        entries::plugin,
        screen::plugin,
        effort::plugin,
        tips::plugin,
    ));
    app.add_plugins((
        start::plugin,
        game_list::plugin,
        daily::plugin,
        new_game::plugin,
    ));
    app.add_plugins((chase::plugin, rover::plugin));
}

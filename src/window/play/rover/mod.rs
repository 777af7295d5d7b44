//! Playing on Mars: missions, par, stars and hints.

mod briefing;
mod end_card;
mod hint;
mod hint_drawing;
mod level;
mod panel;
mod par;
mod records;
mod review;

use bevy::prelude::*;

#[cfg(test)]
pub use self::par::ParState;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        par::plugin,
        hint::plugin,
        records::plugin,
        review::plugin,
        level::plugin,
    ));
    app.add_plugins((
        briefing::plugin,
        end_card::plugin,
        hint_drawing::plugin,
        panel::plugin,
    ));
}

//! Playing the chase: puzzles, cases and the heist.

mod analysis;
mod briefing;
mod choices;
mod end_card;
mod hint;
mod lesson;
mod pad;
mod panel;
mod records;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        analysis::plugin,
        hint::plugin,
        lesson::plugin,
        records::plugin,
    ));
    app.add_plugins((
        briefing::plugin,
        end_card::plugin,
        choices::plugin,
        panel::plugin,
    ));
}

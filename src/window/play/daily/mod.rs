//! A day's puzzle and a day's Mars: starting them, their results, and the calendar.

mod calendar;
mod results;

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use jiff::civil::Date;

use crate::setup::{Daily, Shared, today};
use crate::window::saves::OpenShared;
use crate::window::session::Loading;
use crate::window::ui::close_dialog_on;

pub use self::calendar::CALENDAR;
pub use self::results::{result_in_words, share_action, streak_in_words};

pub fn plugin(app: &mut App) {
    app.add_plugins((calendar::plugin, results::plugin));
    app.add_observer(on_load_daily);
    app.add_observer(close_dialog_on::<LoadDaily>);
}

/// Starts a day's game. With no date, it is today's.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct LoadDaily(pub Daily, pub Option<Date>);

/// Finds the day's board, and then opens it as a link would be: a game under way on it goes on.
fn on_load_daily(load: On<LoadDaily>, mut loading: ResMut<Loading>) {
    let LoadDaily(daily, day) = *load;
    loading.start(async move {
        let shared = Shared::Game(Box::new(daily.setup(day.unwrap_or_else(today)).await));
        let mut commands = CommandQueue::default();
        commands.push(|world: &mut World| world.trigger(OpenShared(shared)));
        Ok(commands)
    });
}

//! The log as lines: all that happened, or the story of one target.

use super::{Inspectable, Target};
use crate::chase::value_at;
use crate::grid::Position;
use crate::record::{History, LogEntry, Moment};

/// One line of the log. Its words are made only when it is shown, since a log can be very long.
pub enum Line<'a, G: Inspectable> {
    /// A jewel's story begins before the first move.
    Scattered(Position),
    /// One event, or a few that belong together.
    Events(&'a [LogEntry<G::Event>]),
}

/// The lines about a target, or with none, about everything. The oldest comes first.
pub fn story<G: Inspectable>(history: &History<G>, about: Option<Target>) -> Vec<Line<'_, G>> {
    let mut lines = Vec::new();
    if let Some(Target::Jewel(origin)) = about {
        lines.push(Line::Scattered(origin));
    }
    let mut is_in_story = G::follow(about);
    let log = history.log();
    for entries in log.chunk_by(|earlier, later| G::is_continued_by(earlier.event, later.event)) {
        // The test must see every event, so this counts them and does not stop at the first.
        let picked = entries.iter().filter(|entry| is_in_story(entry.event));
        if picked.count() > 0 {
            lines.push(Line::Events(entries));
        }
    }
    lines
}

impl<G: Inspectable> Line<'_, G> {
    /// The moment just after it happened.
    pub fn moment(&self) -> Moment {
        self.entries().last().map_or(0, |entry| entry.moment)
    }

    /// The number of its turn or its sequence, from 1. It is 0 before the first.
    pub fn round(&self) -> usize {
        self.entries().last().map_or(0, |entry| entry.round)
    }

    pub fn words(&self, game: &G) -> String {
        match *self {
            Self::Scattered(at) => format!("First lay at {at}, worth {}", value_at(at)),
            Self::Events(entries) => game.tell_line(entries),
        }
    }

    pub fn first_event(&self) -> Option<G::Event> {
        self.entries().first().map(|entry| entry.event)
    }

    /// The jewel that it is about.
    pub fn link(&self) -> Option<Target> {
        G::link(self.first_event()?)
    }

    fn entries(&self) -> &[LogEntry<G::Event>] {
        match self {
            Self::Scattered(_) => &[],
            Self::Events(entries) => entries,
        }
    }
}

//! The log as lines: all that happened, or the story of one target.

use smallvec::{SmallVec, smallvec};

use super::{Inspectable, Target};
use crate::chase::value_at;
use crate::grid::Position;
use crate::record::{History, LogEntry, Moment};

/// One line of the log. Its words are made only when it is shown, since a log can be very long.
pub enum Line<'a, G: Inspectable> {
    /// A jewel's story begins before the first move.
    Scattered(Position),
    /// One event, or a few that belong together.
    Events(SmallVec<[&'a LogEntry<G::Event>; 2]>),
}

/// The lines about a target, or with none, about everything. The oldest comes first.
pub fn story<G: Inspectable>(history: &History<G>, about: Option<Target>) -> Vec<Line<'_, G>> {
    let mut lines = Vec::new();
    if let Some(Target::Jewel(origin)) = about {
        lines.push(Line::Scattered(origin));
    }
    let mut is_in_story = G::follow(about);
    for entry in history.log() {
        if !is_in_story(entry.event) {
            continue;
        }
        let goes_on = |last: &&LogEntry<G::Event>| G::is_continued_by(last.event, entry.event);
        match lines.last_mut() {
            Some(Line::Events(entries)) if entries.last().is_some_and(goes_on) => {
                entries.push(entry);
            }
            _ => lines.push(Line::Events(smallvec![entry])),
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
        match self {
            Self::Scattered(at) => format!("First lay at {at}, worth {}", value_at(*at)),
            Self::Events(entries) => game.tell_line(entries),
        }
    }

    /// The first of its events in the move that it ends with.
    pub fn main_event(&self) -> Option<G::Event> {
        let mut entries = self.entries().iter();
        let in_last_move = entries.find(|entry| entry.moment == self.moment());
        in_last_move.map(|entry| entry.event)
    }

    /// The jewel that it is about.
    pub fn link(&self) -> Option<Target> {
        G::link(self.main_event()?)
    }

    fn entries(&self) -> &[&LogEntry<G::Event>] {
        match self {
            Self::Scattered(_) => &[],
            Self::Events(entries) => entries,
        }
    }
}

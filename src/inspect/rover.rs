//! A mission for the inspector: its names, its sentences, and whose story each event belongs to.
//!
//! All of it is made from what the mission tells any player, so nothing hidden can get into it.

use bevy::prelude::EntityRef;

use super::{Happening, Inspectable, Line, Target};
use crate::art::Art;
use crate::game::Game;
use crate::grid::Position;
use crate::record::{History, LogEntry, Moment};
use crate::rover::{Mission, Mode, Outcome, RoverEvent, SAND_TOLL, Tile};
use crate::words::{capitalised, counted};

impl Mission {
    /// Whether a cell may hide a buried trap, for all that the player has been told.
    fn is_unread(&self, at: Position) -> bool {
        self.mapper().is_in_doubt(at) && !self.is_over()
    }
}

impl Inspectable for Mission {
    const HAPPENINGS: &[Happening] = &[Happening::Gold, Happening::Sighting];

    fn entity(&self, target: Target) -> Option<EntityRef<'_>> {
        match target {
            Target::Rover => Some(self.rover_entity()),
            Target::Cell(at) => self.thing_at(at),
            Target::Figure(_) | Target::Jewel(_) => None,
        }
    }

    fn target_at(&self, at: Position) -> Target {
        if self.status().pose.at == at {
            Target::Rover
        } else {
            Target::Cell(at)
        }
    }

    fn locate(&self, target: Target) -> Option<Position> {
        match target {
            Target::Rover => Some(self.status().pose.at),
            Target::Cell(at) => Some(at),
            Target::Figure(_) | Target::Jewel(_) => None,
        }
    }

    fn name(&self, target: Target) -> String {
        let Target::Cell(at) = target else {
            return "Rover".into();
        };
        let what = match self.known_tile(at) {
            None => "unseen cell",
            Some(_) if self.is_unread(at) => "unread cell",
            Some(Tile::Trap) if self.mapper().radar().is_some() => "buried trap",
            Some(tile) => tile.name(),
        };
        format!("{} at {at}", capitalised(what))
    }

    fn art(&self, target: Target) -> Option<Art> {
        match target {
            Target::Cell(at) => Art::of_tile(self.known_tile(at)?),
            _ => Some(Art::Rover),
        }
    }

    fn remark(&self, target: Target) -> Option<String> {
        let Target::Cell(at) = target else {
            return None;
        };
        let traps = self.mapper().radar().and_then(|radar| radar.count_at(at));
        Some(match (self.known_tile(at), traps) {
            (None, _) => "Nothing is known of it yet.".into(),
            (_, Some(traps)) => format!("The radar counts {} round it.", counted(traps, "trap")),
            _ if self.is_unread(at) => "The radar has not read it, so it may hide a trap.".into(),
            (Some(Tile::Ground), _) => "Plain ground is no entity, so it has no components.".into(),
            _ => return None,
        })
    }

    fn measure(&self, target: Target) -> Option<(&'static str, i64)> {
        (target == Target::Rover).then(|| ("Score", self.status().score()))
    }

    fn tell(&self, event: RoverEvent) -> String {
        match event {
            RoverEvent::Turned { from, to } => format!("Turned from {from} to {to}"),
            RoverEvent::Moved { from, to } => format!("Drove from {from} to {to}"),
            RoverEvent::Blocked { hill: Some(at) } => format!("Blocked by the hill at {at}"),
            RoverEvent::Blocked { hill: None } => "Blocked by the edge".into(),
            RoverEvent::Collected { at } => format!("Collected gold at {at}"),
            RoverEvent::Sighted { at, tile } => match tile {
                Tile::Ground | Tile::Gold | Tile::Sand => {
                    format!("Sighted {} at {at}", tile.name())
                }
                _ => format!("Sighted a {} at {at}", tile.name()),
            },
            RoverEvent::Bogged { at } => format!("Lost {SAND_TOLL} to the soft sand at {at}"),
            RoverEvent::Recharged { at } => format!("Recharged at {at}"),
            RoverEvent::Relayed { at } => format!("The mast at {at} sent its map"),
            RoverEvent::Ended(outcome) => outcome.headline().into(),
        }
    }

    fn cells_of(event: RoverEvent) -> Vec<Position> {
        match event {
            RoverEvent::Moved { from, to } => vec![from, to],
            RoverEvent::Blocked { hill } => hill.into_iter().collect(),
            RoverEvent::Collected { at }
            | RoverEvent::Sighted { at, .. }
            | RoverEvent::Bogged { at }
            | RoverEvent::Recharged { at }
            | RoverEvent::Relayed { at } => vec![at],
            RoverEvent::Turned { .. } | RoverEvent::Ended(_) => Vec::new(),
        }
    }

    fn is_happening(event: RoverEvent, happening: Happening) -> bool {
        match (happening, event) {
            (Happening::Gold, RoverEvent::Collected { .. }) => true,
            (Happening::Sighting, RoverEvent::Sighted { tile, .. }) => tile != Tile::Ground,
            _ => false,
        }
    }

    fn follow(about: Option<Target>) -> impl FnMut(RoverEvent) -> bool {
        move |event| match (about, event) {
            (Some(Target::Cell(at)), _) => Self::cells_of(event).contains(&at),
            // There are too many hills to list, but each has its sighting in its own story.
            (_, RoverEvent::Sighted { tile, .. }) => !matches!(tile, Tile::Hill | Tile::Sand),
            _ => true,
        }
    }

    fn is_continued_by(earlier: RoverEvent, later: RoverEvent) -> bool {
        let is_sand = |event| matches!(event, RoverEvent::Bogged { .. });
        earlier == later || is_sand(earlier) && is_sand(later)
    }

    fn round_of(
        &self,
        line: &Line<Self>,
        history: &History<Self>,
    ) -> (&'static str, usize, Moment) {
        // Giving up is a move of its own, but is neither a command nor a sequence.
        let given_up = usize::from(line.main_event() == Some(RoverEvent::Ended(Outcome::Quit)));
        if self.status().mode == Mode::Drive {
            let command = line.moment() - given_up;
            ("command", command, command.saturating_sub(1))
        } else {
            let sequence = line.round() - given_up;
            ("sequence", sequence, history.start_of_round(sequence))
        }
    }

    fn tell_line(&self, entries: &[&LogEntry<RoverEvent>]) -> String {
        match entries {
            [only] => self.tell(only.event),
            [first, ..] if matches!(first.event, RoverEvent::Bogged { .. }) => {
                format!("Lost {} to soft sand", entries.len() * SAND_TOLL as usize)
            }
            [first, ..] => format!("{}, {} times", self.tell(first.event), entries.len()),
            [] => String::new(),
        }
    }
}

//! The chase for the inspector: its names, its sentences, and whose story each event belongs to.

use bevy::prelude::EntityRef;

use super::{Happening, Inspectable, Line, Target, Trace};
use crate::art::Art;
use crate::chase::{Chase, ChaseEvent, Dollars, Edit, Figure, Loot, Outcome, RobberId, value_at};
use crate::game::Game;
use crate::grid::{Direction, Position};
use crate::record::{History, LogEntry, Moment};
use crate::words::{counted, name_of};

/// Where a jewel is.
enum Whereabouts {
    Street(Position),
    Bag(RobberId, Dollars),
    Seized,
}

impl Chase {
    /// Where the jewel that first lay on this cell is now.
    fn whereabouts(&self, origin: Position) -> Whereabouts {
        // Most jewels are at their origin, and looking there is much quicker than a search.
        if self.loot_at(origin).is_some_and(|it| it.origin() == origin) {
            return Whereabouts::Street(origin);
        }
        for robber in self.robbers() {
            if let Some(jewel) = robber.bag.iter().find(|it| it.origin() == origin) {
                return Whereabouts::Bag(robber.id, jewel.value());
            }
        }
        let fallen = self.street().find(|(_, it)| it.origin() == origin);
        fallen.map_or(Whereabouts::Seized, |(at, _)| Whereabouts::Street(at))
    }

    /// Traces a step on a copy, as the inspector does, and counts its changes. For the benchmark.
    #[doc(hidden)]
    pub fn changes_in_a_trace(&self, direction: Direction) -> usize {
        let trace = Trace::of(&mut Self::start(&self.snapshot()), direction.into());
        trace.changes.len()
    }
}

impl Inspectable for Chase {
    const HAPPENINGS: &[Happening] = &[Happening::Spill, Happening::Arrest, Happening::ExtraMove];

    fn entity(&self, target: Target) -> Option<EntityRef<'_>> {
        match target {
            Target::Figure(figure) => self.entity_of(figure),
            Target::Jewel(origin) => match self.whereabouts(origin) {
                Whereabouts::Street(at) => self.thing_at(at),
                Whereabouts::Bag(..) | Whereabouts::Seized => None,
            },
            Target::Cell(at) => self.thing_at(at),
            Target::Rover => None,
        }
    }

    fn target_at(&self, at: Position) -> Target {
        let figure = self.figures_at(at).first().copied().map(Target::Figure);
        let thing = || Target::of(self.thing_at(at)?);
        figure.or_else(thing).unwrap_or(Target::Cell(at))
    }

    fn locate(&self, target: Target) -> Option<Position> {
        match target {
            Target::Figure(figure) => self.position_of(figure),
            Target::Jewel(origin) => match self.whereabouts(origin) {
                Whereabouts::Street(at) => Some(at),
                Whereabouts::Bag(robber, _) => self.position_of(robber.into()),
                Whereabouts::Seized => None,
            },
            Target::Cell(at) => Some(at),
            Target::Rover => None,
        }
    }

    fn name(&self, target: Target) -> String {
        match target {
            Target::Figure(figure) => name_of(self, figure),
            Target::Jewel(origin) => format!("Jewel from {origin}"),
            Target::Cell(at) if self.is_building(at) => format!("Building at {at}"),
            Target::Cell(at) => format!("Street at {at}"),
            Target::Rover => String::new(),
        }
    }

    fn art(&self, target: Target) -> Option<Art> {
        match target {
            Target::Figure(figure) => Some(Art::of_figure(self, figure)),
            Target::Jewel(origin) => Some(Art::of_jewel(match self.whereabouts(origin) {
                Whereabouts::Street(at) => value_at(at),
                Whereabouts::Bag(_, value) => value,
                Whereabouts::Seized => value_at(origin),
            })),
            Target::Cell(at) => self.is_building(at).then_some(Art::Building),
            Target::Rover => None,
        }
    }

    fn remark(&self, target: Target) -> Option<String> {
        match target {
            Target::Jewel(origin) => Some(match self.whereabouts(origin) {
                Whereabouts::Street(at) => {
                    format!("It lies at {at}, where it is worth {}.", value_at(at))
                }
                Whereabouts::Bag(robber, value) => format!(
                    "It is in the bag of {}, worth {value}. There it is a value, and no entity.",
                    name_of(self, robber)
                ),
                Whereabouts::Seized => "The police have it, so it is out of the game.".into(),
            }),
            Target::Cell(at) if !self.is_building(at) => {
                Some(format!("A jewel here is worth {}.", value_at(at)))
            }
            Target::Figure(Figure::Robber(id)) if !self.robber(id)?.active => {
                Some(match self.outcome() {
                    Some(Outcome::Bribed) => "It was arrested, and the bribe has freed it.".into(),
                    _ => "It is in jail, so it has no Position and is not Active.".into(),
                })
            }
            _ => None,
        }
    }

    fn measure(&self, target: Target) -> Option<(&'static str, i64)> {
        let (name, amount) = match target {
            Target::Figure(Figure::Robber(id)) => ("Bag worth, in $", self.robber(id)?.worth),
            Target::Figure(Figure::Officer(id)) => ("Takings, in $", self.officer(id)?.confiscated),
            _ => return None,
        };
        Some((name, amount.0.into()))
    }

    fn tell(&self, event: ChaseEvent) -> String {
        let name = |robber: RobberId| name_of(self, robber);
        match event {
            ChaseEvent::Moved { figure, from, to } => {
                format!("{} stepped from {from} to {to}", name_of(self, figure))
            }
            ChaseEvent::Greeted {
                robber,
                other,
                spills,
                ..
            } => match (name(robber), name(other), spills) {
                (robber, other, 0) => format!("{robber} greeted {other}"),
                (robber, other, _) => format!(
                    "{robber} bumped into {other} and, being greedy, spilled {}",
                    counted(spills, "jewel")
                ),
            },
            ChaseEvent::Spilled {
                robber, to, value, ..
            } => format!("{} dropped {value} on {to}", name(robber)),
            ChaseEvent::PickedUp {
                robber, at, value, ..
            } => format!("{} took {value} at {at}", name(robber)),
            ChaseEvent::BagFull {
                robber, at, value, ..
            } => format!("{} had no room for {value} at {at}", name(robber)),
            ChaseEvent::ExtraMove { robber, .. } => {
                format!("{} found an even value, so it moves again", name(robber))
            }
            ChaseEvent::Arrested {
                robber, by, worth, ..
            } => format!(
                "{} arrested {}, and seized {worth:#}",
                name_of(self, by),
                name(robber)
            ),
            ChaseEvent::Confiscated {
                officer, at, value, ..
            } => format!("{} confiscated {value} at {at}", name_of(self, officer)),
            ChaseEvent::Edited(edit) => format!("What if {edit}?"),
            ChaseEvent::Ended(outcome) => self.goal().headline(outcome).into(),
        }
    }

    fn cells_of(event: ChaseEvent) -> Vec<Position> {
        match event {
            ChaseEvent::Moved { from, to, .. } | ChaseEvent::Spilled { from, to, .. } => {
                vec![from, to]
            }
            ChaseEvent::Greeted { at, .. }
            | ChaseEvent::PickedUp { at, .. }
            | ChaseEvent::BagFull { at, .. }
            | ChaseEvent::ExtraMove { at, .. }
            | ChaseEvent::Arrested { at, .. }
            | ChaseEvent::Confiscated { at, .. } => vec![at],
            ChaseEvent::Edited(_) | ChaseEvent::Ended(_) => Vec::new(),
        }
    }

    fn is_happening(event: ChaseEvent, happening: Happening) -> bool {
        matches!(
            (happening, event),
            (Happening::Spill, ChaseEvent::Spilled { .. })
                | (Happening::Arrest, ChaseEvent::Arrested { .. })
                | (Happening::ExtraMove, ChaseEvent::ExtraMove { .. })
        )
    }

    fn follow(about: Option<Target>) -> impl FnMut(ChaseEvent) -> bool {
        // An arrest takes a whole bag, so a jewel's story must know whose bag it is in.
        let mut holder = None;
        move |event| match (about, event) {
            (None, _) => true,
            (Some(Target::Figure(figure)), _) => figures_in(event).contains(&Some(figure)),
            (Some(Target::Cell(at)), _) => Self::cells_of(event).contains(&at),
            (_, ChaseEvent::Arrested { robber, .. }) => holder == Some(robber),
            _ if Self::link(event) != about => false,
            (_, ChaseEvent::PickedUp { robber, .. }) => {
                holder = Some(robber);
                true
            }
            _ => {
                holder = None;
                true
            }
        }
    }

    fn is_continued_by(_: ChaseEvent, later: ChaseEvent) -> bool {
        matches!(later, ChaseEvent::ExtraMove { .. })
    }

    fn tell_line(&self, entries: &[&LogEntry<ChaseEvent>]) -> String {
        match entries {
            [only] => self.tell(only.event),
            [found, ..] => format!("{}, and moved again", self.tell(found.event)),
            [] => String::new(),
        }
    }

    fn round_of(
        &self,
        line: &Line<Self>,
        history: &History<Self>,
    ) -> (&'static str, usize, Moment) {
        ("turn", line.round(), history.start_of_round(line.round()))
    }

    fn link(event: ChaseEvent) -> Option<Target> {
        match event {
            ChaseEvent::Spilled { origin, .. }
            | ChaseEvent::PickedUp { origin, .. }
            | ChaseEvent::BagFull { origin, .. }
            | ChaseEvent::Confiscated { origin, .. } => Some(Target::Jewel(origin)),
            _ => None,
        }
    }
}

/// The one or two figures that have a part in an event.
fn figures_in(event: ChaseEvent) -> [Option<Figure>; 2] {
    match event {
        ChaseEvent::Moved { figure, .. } | ChaseEvent::Edited(Edit::Place { figure, .. }) => {
            [Some(figure), None]
        }
        ChaseEvent::Greeted { robber, other, .. } => [Some(robber.into()), Some(other.into())],
        ChaseEvent::Arrested { robber, by, .. } => [Some(robber.into()), Some(by.into())],
        ChaseEvent::Spilled { robber, .. }
        | ChaseEvent::PickedUp { robber, .. }
        | ChaseEvent::BagFull { robber, .. }
        | ChaseEvent::ExtraMove { robber, .. }
        | ChaseEvent::Edited(Edit::SetGreedy { robber, .. }) => [Some(robber.into()), None],
        ChaseEvent::Confiscated { officer, .. } => [Some(officer.into()), None],
        ChaseEvent::Ended(_) => [None, None],
    }
}

//! One move, system by system.
//!
//! The move is made again on a copy of the game. The copy's schedule is built from the rules' own
//! chain, with each system wrapped in another that runs it and then looks at the world. A wrapper
//! that never runs was skipped by its run condition, since the conditions are left as they are.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use bevy::ecs::system::{RunSystemError, ScheduleSystem};
use bevy::prelude::*;

use super::snapshot::Snapshot;
use super::{Change, Inspectable};
use crate::game::{Observed, Rule, Source, View};
use crate::grid::Position;
use crate::record::History;

/// What each system of the chain did in one move.
pub struct Trace<G: Observed> {
    pub systems: Vec<SystemTrace<G>>,
    /// What the move did, in order.
    pub events: Vec<G::Event>,
    /// What the move changed as a whole, from before its first system to after its last.
    pub changes: Vec<Change>,
}

pub struct SystemTrace<G: Observed> {
    pub source: Source,
    pub condition: Option<Source>,
    pub run: Run,
    pub changes: Vec<Change>,
    pub events: Vec<G::Event>,
}

/// Whether a system ran, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Ran,
    /// Its run condition was false.
    SkippedByCondition,
    /// Bevy found nothing for one of its parameters, such as a `Single`.
    SkippedByParameter,
    /// The chain was not run: the game has not begun, or the move was one such as giving up.
    NotAsked,
}

/// What the wrappers share while the move is made.
struct Notebook<G: Observed> {
    systems: Vec<SystemTrace<G>>,
    latest: Option<Snapshot>,
    first: Snapshot,
}

impl<G: Observed> Trace<G> {
    /// The move that led to the present moment. Before the first move, no system has run.
    pub fn of_last_move(history: &History<G>) -> Self {
        let before = history.now().checked_sub(1);
        let last = before.and_then(|moment| Some((moment, history.move_at(moment)?)));
        match last {
            Some((moment, step)) => Self::of(&mut history.copy_at(moment), step.clone()),
            None => Self {
                systems: Self::systems_not_asked(),
                events: Vec::new(),
                changes: Vec::new(),
            },
        }
    }

    /// Makes the move in a game that is only a copy, and watches it.
    pub(super) fn of(copy: &mut G, step: G::Move) -> Self {
        let notebook = Arc::new(Mutex::new(Notebook {
            systems: Self::systems_not_asked(),
            latest: None,
            first: Snapshot::of::<G>(copy.seen()),
        }));
        let mut chain = G::chain();
        let mut nth = 0..;
        for group in &mut chain.groups {
            let rules = group.rules.drain(..).zip(&mut nth);
            let rules = rules.map(|(Rule { source, system }, nth)| Rule {
                source,
                system: watched::<G>(system, nth, notebook.clone()),
            });
            group.rules = rules.collect();
        }
        copy.set_schedule(chain.into_schedule());
        // A move that is refused changes nothing, and its trace says so.
        _ = copy.play(step);

        let mut notebook = notebook.lock().unwrap_or_else(|error| error.into_inner());
        let mut systems = std::mem::take(&mut notebook.systems);
        if notebook.latest.is_some() {
            for system in systems.iter_mut().filter(|it| it.run == Run::NotAsked) {
                system.run = Run::SkippedByCondition;
            }
        }
        let last = notebook.latest.take();
        let last = last.unwrap_or_else(|| Snapshot::of::<G>(copy.seen()));
        Self {
            systems,
            events: copy.events().to_vec(),
            changes: notebook.first.changes_to::<G>(&last),
        }
    }

    /// Whether it was a move by the rules, unlike a what-if or giving up.
    pub fn has_run_chain(&self) -> bool {
        self.systems.iter().any(|it| it.run != Run::NotAsked)
    }

    fn systems_not_asked() -> Vec<SystemTrace<G>> {
        let mut systems = Vec::new();
        for group in G::chain().groups {
            let condition = group.condition.map(|condition| condition.source);
            systems.extend(group.rules.iter().map(|rule| SystemTrace {
                source: rule.source,
                condition,
                run: Run::NotAsked,
                changes: Vec::new(),
                events: Vec::new(),
            }));
        }
        systems
    }
}

/// A system that runs the given one, and writes down what that changed.
///
/// `System::run` applies the system's commands at once, where a real move keeps them for its end.
/// That is what lets us see who spawned what, and a test holds the two ways to the same result.
fn watched<G: Observed>(
    mut system: ScheduleSystem,
    nth: usize,
    notebook: Arc<Mutex<Notebook<G>>>,
) -> ScheduleSystem {
    let wrapper = move |world: &mut World| -> Result {
        let earlier_events = G::events_in(world).len();
        // What the system writes must bear a later tick than all that the last snapshot holds.
        world.increment_change_tick();
        system.initialize(world);
        let run = match system.run((), world) {
            Ok(()) => Run::Ran,
            Err(RunSystemError::Skipped(_)) => Run::SkippedByParameter,
            Err(RunSystemError::Failed(error)) => return Err(error),
        };

        let notebook = &mut *notebook.lock().map_err(|_| "an earlier system panicked")?;
        let before = notebook.latest.as_ref().unwrap_or(&notebook.first);
        let after = before.renewed::<G>(View::seen::<G>(world));
        let trace = &mut notebook.systems[nth];
        trace.run = run;
        trace.changes = before.changes_to::<G>(&after);
        trace.events = G::events_in(world)[earlier_events..].to_vec();
        notebook.latest = Some(after);
        Ok(())
    };
    Box::new(IntoSystem::into_system(wrapper))
}

impl<G: Inspectable> SystemTrace<G> {
    /// Whether it changed a component or a resource, or had something to tell.
    pub fn did_something(&self) -> bool {
        !self.changes.is_empty() || !self.events.is_empty()
    }

    /// What it did, or why it did nothing, for someone who knows no Bevy.
    pub fn sentence(&self, game: &G) -> String {
        let job = self.source.summary();
        match (self.run, self.condition) {
            (Run::Ran, _) if !self.events.is_empty() => tell_all(game, &self.events),
            (Run::Ran, _) if self.did_something() => job,
            (Run::Ran, _) => format!("It ran, and changed nothing. Its job: {job}"),
            (Run::SkippedByCondition, Some(condition)) => format!(
                "It was skipped, because {} said no. That asks: {}",
                condition.name,
                condition.summary()
            ),
            (Run::SkippedByParameter, _) => {
                format!(
                    "It was skipped: no entity has the components that it needs. Its job: {job}"
                )
            }
            _ => format!("It has not run. Its job: {job}"),
        }
    }

    /// The cells that its changes and its events are about.
    pub fn cells(&self) -> BTreeSet<Position> {
        let changed = self.changes.iter().flat_map(Change::cells);
        let told = self.events.iter().flat_map(|&event| G::cells_of(event));
        changed.chain(told).collect()
    }
}

impl<G: Inspectable> Trace<G> {
    /// What the move did, as a few sentences.
    pub fn sentence(&self, game: &G) -> String {
        tell_all(game, &self.events)
    }
}

/// A mast sights dozens of cells at once, so only the first few events are told.
fn tell_all<G: Inspectable>(game: &G, events: &[G::Event]) -> String {
    const MOST_TOLD: usize = 4;
    let told = events.iter().take(MOST_TOLD);
    let mut sentences: Vec<_> = told
        .map(|&event| with_full_stop(game.tell(event)))
        .collect();
    if events.len() > MOST_TOLD {
        sentences.push(format!("And {} more.", events.len() - MOST_TOLD));
    }
    sentences.join(" ")
}

fn with_full_stop(sentence: String) -> String {
    if sentence.ends_with('?') {
        sentence
    } else {
        sentence + "."
    }
}

//! The mission as a whole: its world, its schedule, and the one door for commands.

use std::borrow::Cow;
use std::sync::Arc;

use bevy::prelude::*;

use super::components::{Detector, Sensor};
use super::rules::{self, CurrentCommand, MissionProgress};
use super::{
    Battery, Command, Mapper, Mars, MissionState, Mode, Outcome, Pose, RoverEvent, Tally, Tile,
};
use crate::game::{Check, Game};
use crate::grid::{Grid, Heading, Position};

/// One rover on one Mars.
pub struct Mission {
    pub(super) world: World,
    pub(super) one_command: Schedule,
    rover: Entity,
    mars: Arc<Mars>,
    mode: Mode,
}

/// What the rover reports about itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// Where it is.
    pub pose: Pose,
    /// What it has earned and spent.
    pub(crate) tally: Tally,
    /// The gold still to be collected.
    pub gold_left: u32,
    /// How it is commanded.
    pub(crate) mode: Mode,
    pub(crate) battery: Option<Battery>,
    pub(crate) detector: Option<Detector>,
    /// Ahead-left, ahead and ahead-right. `None` is beyond the edge.
    pub(crate) sensor: [Option<Tile>; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Run {
        command: Command,
        opens_sequence: bool,
    },
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the mission is over")]
pub(crate) struct MissionOver;

impl Order {
    pub fn letter(self) -> char {
        match self {
            Self::Run { command, .. } => command.letter(),
            Self::GiveUp => 'Q',
        }
    }

    /// The orders that send these commands as one sequence.
    pub fn sequence(commands: &[Command]) -> impl Iterator<Item = Self> {
        commands
            .iter()
            .enumerate()
            .map(|(nth, &command)| Self::Run {
                command,
                opens_sequence: nth == 0,
            })
    }
}

impl Status {
    /// The score so far.
    pub fn score(&self) -> i64 {
        self.tally.score(self.mode)
    }

    /// All that has been taken off the score.
    pub fn cost(&self) -> u64 {
        self.tally.cost(self.mode)
    }

    pub(crate) fn unsighted_gold(&self, mapper: &Mapper) -> usize {
        self.gold_left as usize - mapper.sighted_gold().len()
    }

    pub(crate) fn total_gold(&self) -> u32 {
        self.tally.gold + self.gold_left
    }
}

impl Mission {
    /// Lands the rover.
    pub fn new(mars: Mars, mode: Mode) -> Self {
        Self::start(&MissionState::landing(Arc::new(mars), mode))
    }

    /// Runs one sequence. What is left of it when the mission ends is neither run nor charged.
    pub fn send(&mut self, commands: &[Command]) {
        _ = Order::sequence(commands).try_for_each(|order| self.play(order).map(drop));
    }

    /// The cells seen so far.
    pub fn mapper(&self) -> &Mapper {
        self.world.resource()
    }

    /// The rover's components.
    pub fn status(&self) -> Status {
        let rover = self.rover_entity();
        let (&at, &heading, &tally, &Sensor(sensor)) =
            rover.components::<(&Position, &Heading, &Tally, &Sensor)>();
        Status {
            pose: Pose { at, heading },
            tally,
            gold_left: self.world.resource::<MissionProgress>().gold_left,
            mode: self.mode,
            battery: rover.get().copied(),
            detector: rover.get().copied(),
            sensor,
        }
    }

    /// The rover's entity in the mission's own world, to be read.
    pub(crate) fn rover_entity(&self) -> EntityRef<'_> {
        self.world.entity(self.rover)
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.world.resource::<MissionProgress>().outcome
    }

    /// The true map as it was at landing, once the mission is over.
    pub(crate) fn revealed(&self) -> Option<&Mars> {
        self.outcome().map(|_| &*self.mars)
    }

    /// What may be shown on a cell: what was seen there, or once the mission is over, the truth.
    pub(crate) fn known_tile(&self, at: Position) -> Option<Tile> {
        let truth = self.revealed().and_then(|mars| mars.tiles.get(at).copied());
        // The mapper knows which gold is gone, but takes a buried trap for ground.
        let trap = truth.filter(|&tile| tile == Tile::Trap);
        trap.or(self.mapper().tile(at)).or(truth)
    }

    /// The same for every cell.
    pub(crate) fn known_tiles(&self) -> Cow<'_, Grid<Option<Tile>>> {
        let mapper = self.mapper();
        if self.is_over() {
            Cow::Owned(Grid::from_fn(mapper.size(), |at| self.known_tile(at)))
        } else {
            Cow::Borrowed(mapper.tiles())
        }
    }

    /// Whether there was gold on this cell, which the rover has collected. Told only after the end.
    pub(crate) fn was_collected(&self, at: Position) -> bool {
        let was_gold = self
            .revealed()
            .is_some_and(|mars| mars.tiles[at] == Tile::Gold);
        was_gold && self.mapper().tile(at) == Some(Tile::Ground)
    }

    /// The cell that the last command drove onto, if it drove.
    pub(crate) fn moved_to(&self) -> Option<Position> {
        match self.events().first() {
            Some(&RoverEvent::Moved { to, .. }) => Some(to),
            _ => None,
        }
    }

    /// What the last command took from the battery.
    pub(super) fn last_drain(&self) -> u32 {
        self.world.resource::<CurrentCommand>().drain
    }

    fn read_sensor(&mut self) {
        // The systems' parameters were all put there by `spawn`, so they have nothing to fail on.
        _ = self.world.run_system_cached::<(), _, _>(rules::sense);
        _ = self.world.run_system_cached(rules::read_radar);
        if self.mapper().readings().is_empty() {
            _ = self.world.run_system_cached(rules::detect);
        }
    }
}

impl Game for Mission {
    type State = MissionState;
    type Move = Order;
    type Event = RoverEvent;
    type Refusal = MissionOver;

    fn start(state: &MissionState) -> Self {
        let mut world = World::new();
        let rover = state.spawn(&mut world);
        let mut mission = Self {
            world,
            one_command: rules::one_command().into_schedule(),
            rover,
            mars: state.mars.clone(),
            mode: state.mode,
        };
        mission.read_sensor();
        mission
    }

    fn snapshot(&self) -> MissionState {
        let Status {
            pose,
            tally,
            battery,
            mode,
            ..
        } = self.status();
        MissionState {
            mars: self.mars.clone(),
            mode,
            mapper: self.mapper().clone(),
            pose,
            tally,
            battery,
            progress: *self.world.resource(),
        }
    }

    fn restore(&mut self, state: &MissionState) {
        self.world.despawn(self.rover);
        self.rover = state.spawn(&mut self.world);
        self.mars = state.mars.clone();
        self.mode = state.mode;
        self.read_sensor();
        // Nothing else ever empties the lists of removed components in a world run by hand.
        self.world.clear_trackers();
    }

    fn play(&mut self, order: Order) -> Result<Order, MissionOver> {
        if self.is_over() {
            return Err(MissionOver);
        }
        let current = self.world.resource_mut::<CurrentCommand>().into_inner();
        current.events.clear();
        if let Order::Run {
            command,
            opens_sequence,
        } = order
        {
            current.command = command;
            current.opens_sequence = opens_sequence;
            self.one_command.run(&mut self.world);
        } else {
            current.events.push(RoverEvent::Ended(Outcome::Quit));
            self.world.resource_mut::<MissionProgress>().outcome = Some(Outcome::Quit);
        }
        Ok(order)
    }

    fn events(&self) -> &[RoverEvent] {
        &self.world.resource::<CurrentCommand>().events
    }

    fn is_notable(event: &RoverEvent) -> bool {
        match event {
            RoverEvent::Turned { .. } | RoverEvent::Moved { .. } => false,
            RoverEvent::Sighted { tile, .. } => *tile != Tile::Ground,
            _ => true,
        }
    }

    fn opens_round(&self, order: &Order) -> bool {
        !matches!(
            order,
            Order::Run {
                opens_sequence: false,
                ..
            }
        )
    }

    fn check(&self) -> Check {
        let Status {
            pose,
            tally,
            battery,
            ..
        } = self.status();
        Check::of([
            pose.at.row.into(),
            pose.at.col.into(),
            pose.heading as u32,
            tally.gold,
            tally.cost(self.mode) as u32,
            self.mapper().mapped() as u32,
            battery.map_or(0, |battery| battery.charge),
        ])
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}

//! A careful driver goes over a map whose traps we know, to see what reasoning it takes.
//!
//! The driver enters every cell that plain reasoning proves safe. When that runs out it is *stuck*,
//! and thinks harder: it takes all that deep reasoning gives, and then goes back to the plain kind.

use super::arrangements::TooManyArrangements;
use super::prover::Known;
use super::{Pattern, Prover, RadarMap};
use crate::grid::{Grid, Position};
use crate::rover::Tile;

/// How often the driver is stuck on a hard map, at the least.
pub(super) const TIMES_STUCK_WHEN_HARD: u32 = 3;

/// The deepest patterns that count as plain, and that the driver knows at all.
#[derive(Clone, Copy)]
pub(crate) struct Reasoning {
    pub plain: Option<Pattern>,
    pub deep: Pattern,
}

impl Reasoning {
    /// The levels are defined by this: one reading is plain, and two are deep.
    pub const OF_LEVELS: Self = Self {
        plain: Some(Pattern::DEEPEST_OF_ONE_READING),
        deep: Pattern::DEEPEST,
    };
}

/// A cell that the driver has entered, and how often it had been stuck by then.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub at: Position,
    pub times_stuck: u32,
}

pub(crate) struct Rehearsal {
    pub tiles: Grid<Tile>,
    /// In the order in which they were made.
    pub visits: Vec<Visit>,
    pub(super) prover: Prover,
    radar: RadarMap,
    reasoning: Reasoning,
    is_entered: Grid<bool>,
    /// Cells that may have come within the driver's reach.
    to_try: Vec<Position>,
    times_stuck: u32,
}

impl Rehearsal {
    /// Drives as far as the reasoning allows.
    pub fn of(tiles: Grid<Tile>, landing: Position, reasoning: Reasoning) -> Self {
        let radar = RadarMap::of(&tiles);
        let mut rehearsal = Self {
            visits: Vec::new(),
            prover: Prover::new(&radar),
            radar,
            reasoning,
            is_entered: Grid::filled(tiles.size(), false),
            to_try: Vec::new(),
            times_stuck: 0,
            tiles,
        };
        rehearsal.enter(landing);
        rehearsal.drive_on();
        rehearsal
    }

    /// How often the driver was stuck before it had all the gold. `None` if that takes a guess.
    pub fn times_stuck_for_gold(&self) -> Option<u32> {
        let mut gold = self.tiles.iter().filter(|&(_, &tile)| tile == Tile::Gold);
        let mut visits = self.visits.iter();
        let last_gold = visits.rfind(|visit| self.tiles[visit.at] == Tile::Gold)?;
        gold.all(|(at, _)| self.is_entered[at])
            .then_some(last_gold.times_stuck)
    }

    pub(super) fn has_entered(&self, at: Position) -> bool {
        self.is_entered[at]
    }

    /// For a driver that two readings take no further. It drives on if all the readings and the
    /// number of traps show more cells to be safe, and tells whether they did.
    pub(super) fn try_every_arrangement(&mut self) -> Result<bool, TooManyArrangements> {
        let traps = self.tiles.values().iter().filter(|&&it| it == Tile::Trap);
        let safe = self.prover.safe_in_every_arrangement(traps.count())?;
        for &at in &safe {
            self.prover.learn(at, Known::Safe);
        }
        self.to_try.extend(&safe);
        self.times_stuck += 1;
        self.drive_on();
        Ok(!safe.is_empty())
    }

    /// Puts a hill in the place of a trap, and drives on as far as that allows.
    pub(super) fn replace_trap_by_hill(&mut self, at: Position) {
        self.tiles[at] = Tile::Hill;
        self.radar.add_hill(at);
        self.prover.replace_trap_by_hill(at);
        self.drive_on();
    }

    fn drive_on(&mut self) {
        loop {
            self.enter_all_that_is_safe();
            if self.reasoning.plain.is_some_and(|plain| self.think(plain)) {
                continue;
            }
            if !self.think(self.reasoning.deep) {
                return;
            }
            self.times_stuck += 1;
        }
    }

    /// Proves all that it can without moving, and tells whether that was anything.
    fn think(&mut self, deepest: Pattern) -> bool {
        let mut has_proved = false;
        while let Some(proof) = self.prover.prove(deepest) {
            self.to_try.extend(proof.safe);
            has_proved = true;
        }
        has_proved
    }

    fn enter_all_that_is_safe(&mut self) {
        while let Some(at) = self.to_try.pop() {
            let mut neighbours = self.tiles.size().neighbours(at);
            let is_in_reach = neighbours.any(|near| self.is_entered[near]);
            if is_in_reach && self.prover.is_safe(at) && !self.is_entered[at] {
                self.enter(at);
            }
        }
    }

    fn enter(&mut self, at: Position) {
        self.is_entered[at] = true;
        self.visits.push(Visit {
            at,
            times_stuck: self.times_stuck,
        });
        let old_readings = self.radar.readings().len();
        self.radar.read(at, |cell| self.tiles[cell] == Tile::Trap);
        self.prover.take_in(&self.radar);
        let new_readings = &self.radar.readings()[old_readings..];
        self.to_try
            .extend(new_readings.iter().map(|reading| reading.at));
        self.to_try.extend(self.tiles.size().neighbours(at));
    }
}

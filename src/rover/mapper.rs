//! All that is known of Mars.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{Reflect, Resource};

use super::buried::RadarMap;
use super::rules::COMMAND_COST;
use super::{Command, Mars, Mode, Pose, Reading, Tile, challenges};
use crate::grid::{Grid, Heading, Position, Size};

/// The cells seen so far, and what the instruments have read.
#[derive(Resource, Reflect, Clone, Debug, PartialEq, Eq)]
#[reflect(from_reflect = false)]
pub struct Mapper {
    #[reflect(ignore)]
    tiles: Grid<Option<Tile>>,
    /// For each cell, one bit for each side that the rover has crossed.
    #[reflect(ignore)]
    tracks: Grid<u8>,
    mapped: usize,
    #[reflect(ignore)]
    sighted_gold: BTreeSet<Position>,
    /// The landing cell, and every cell on which gold has been seen.
    #[reflect(ignore)]
    landmarks: Grid<bool>,
    /// For each cell on which gold has been seen, how many readings had been taken by then.
    #[reflect(ignore)]
    readings_before_sighting: BTreeMap<Position, usize>,
    landing: Position,
    unseen_traps: usize,
    readings: Vec<Reading>,
    /// Whether the last command added the last reading.
    #[reflect(ignore)]
    is_reading_new: bool,
    /// Present if the traps are buried.
    pub(super) radar: Option<RadarMap>,
    /// Whether the generator laid this map's pads. They lie along the autopilot's sweep under
    /// uplink, with no readings, and the battery may not last on any other route.
    #[reflect(ignore)]
    pub(super) must_keep_to_sweep: bool,
}

impl Mapper {
    pub(super) fn at_landing(mars: &Mars, mode: Mode) -> Self {
        let size = mars.tiles.size();
        let landing = mars.landing.at;
        let landmarks = Grid::from_fn(size, |at| at == landing);
        let mut mapper = Self {
            tiles: Grid::filled(size, None),
            tracks: Grid::filled(size, 0),
            mapped: 0,
            sighted_gold: BTreeSet::new(),
            landmarks,
            readings_before_sighting: BTreeMap::new(),
            landing,
            unseen_traps: mars.count(Tile::Trap),
            readings: Vec::new(),
            is_reading_new: false,
            radar: None,
            must_keep_to_sweep: challenges::must_keep_to_sweep(mars, mode),
        };
        mapper.record(landing, Tile::Ground);
        if mars.buried {
            let radar = RadarMap::of(&mars.tiles);
            for (at, &tile) in radar.seen_from_orbit().iter() {
                mapper.record(at, tile);
            }
            mapper.radar = Some(radar);
        }
        mapper
    }

    /// The extent of Mars.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// What is on a cell, if it has been seen. A buried trap looks like ground.
    pub fn tile(&self, at: Position) -> Option<Tile> {
        *self.tiles.get(at)?
    }

    /// What the radar has read, if the traps are buried.
    pub(crate) fn radar(&self) -> Option<&RadarMap> {
        self.radar.as_ref()
    }

    /// Whether a cell could hide a buried trap, for all that can be told without any reasoning.
    pub(crate) fn is_in_doubt(&self, at: Position) -> bool {
        self.radar().is_some_and(|radar| radar.is_in_doubt(at))
    }

    /// Whether the rover can drive onto a cell with no risk and no reasoning.
    pub(crate) fn is_known_safe(&self, at: Position) -> bool {
        self.tiles[at].is_some_and(Tile::is_safe) && !self.is_in_doubt(at)
    }

    /// Whether the reading at this place in the list may be about gold that has been sighted since.
    pub(super) fn is_reading_spent(&self, nth: usize) -> bool {
        let reading = self.readings[nth];
        let mut sightings = self.readings_before_sighting.iter();
        sightings.any(|(&gold, &readings_before)| nth < readings_before && reading.points_at(gold))
    }

    /// The gold that has been seen and not yet collected.
    pub fn sighted_gold(&self) -> impl ExactSizeIterator<Item = Position> {
        self.sighted_gold.iter().copied()
    }

    /// What the detector has read, oldest first. There is none once all the gold is sighted.
    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    /// The cells on which the gold that the last of these readings is about can lie, given how
    /// much gold is still `unsighted`.
    pub(crate) fn places_for_gold(&self, readings: &[Reading], unsighted: usize) -> Vec<Position> {
        let Some(last) = readings.last().filter(|_| unsighted > 0) else {
            return Vec::new();
        };
        // With one piece left, a reading is about that piece unless it points at another.
        let had_gold = |at: Position| self.landmarks[at] && at != self.landing;
        let is_about_it =
            |reading: &&Reading| unsighted == 1 && !reading.ring(self.size()).any(had_gold);
        let bearings: Vec<_> = readings.iter().filter(is_about_it).collect();
        let is_possible = |&at: &Position| {
            self.tile(at).is_none()
                && !readings.iter().any(|reading| reading.rules_out(at))
                && bearings.iter().all(|reading| reading.points_at(at))
        };
        last.ring(self.size()).filter(is_possible).collect()
    }

    /// The number of traps that have not been seen yet.
    pub fn unseen_traps(&self) -> usize {
        self.unseen_traps
    }

    /// The chance that there is a trap among this many unseen cells, if any cell is as likely to
    /// hold one as any other.
    pub(crate) fn chance_of_trap(&self, cells: usize) -> f32 {
        let unseen = self.size().area() - self.mapped;
        let is_clear = |nth| 1.0 - self.unseen_traps as f32 / (unseen - nth) as f32;
        let all_clear: f32 = (0..cells.min(unseen))
            .map(|nth| is_clear(nth).max(0.0))
            .product();
        1.0 - all_clear
    }

    pub(crate) fn tiles(&self) -> &Grid<Option<Tile>> {
        &self.tiles
    }

    /// How many cells have been seen.
    pub(crate) fn mapped(&self) -> usize {
        self.mapped
    }

    pub(super) fn landmarks(&self) -> &Grid<bool> {
        &self.landmarks
    }

    pub(crate) fn driven_cells(&self) -> impl Iterator<Item = Position> {
        let cells = self.tracks.values().iter().enumerate();
        cells
            .filter(|&(_, &sides)| sides != 0)
            .map(|(index, _)| self.size().position_of(index))
    }

    /// The sides of a cell that the rover has driven across.
    pub(crate) fn tracks(&self, at: Position) -> impl Iterator<Item = Heading> + use<> {
        let sides = self.tracks[at];
        Heading::ALL
            .into_iter()
            .filter(move |&heading| sides >> heading as u8 & 1 == 1)
    }

    /// The pose after a command and what it costs, if it is known to be safe and not blocked.
    pub(super) fn follow(&self, pose: Pose, command: Command) -> Option<(Pose, u32)> {
        self.follow_over(|at| self.is_known_safe(at), pose, command)
    }

    /// The same, over the cells that the caller takes to be safe.
    pub(super) fn follow_over(
        &self,
        is_safe: impl Fn(Position) -> bool,
        pose: Pose,
        command: Command,
    ) -> Option<(Pose, u32)> {
        match command {
            Command::Left => Some((pose.left(), COMMAND_COST)),
            Command::Right => Some((pose.right(), COMMAND_COST)),
            Command::Move => {
                let at = pose.ahead(self.size())?;
                let tile = self.tiles[at].filter(|_| is_safe(at))?;
                Some((Pose { at, ..pose }, tile.price()))
            }
        }
    }

    /// Writes a cell down, and tells whether it is new.
    pub(super) fn record(&mut self, at: Position, tile: Tile) -> bool {
        let before = self.tiles[at].replace(tile);
        match (before == Some(Tile::Gold), tile == Tile::Gold) {
            (false, true) => {
                self.sighted_gold.insert(at);
                self.readings_before_sighting
                    .insert(at, self.readings.len());
            }
            (true, false) => _ = self.sighted_gold.remove(&at),
            _ => {}
        }
        self.landmarks[at] |= tile == Tile::Gold;
        self.mapped += usize::from(before.is_none());
        self.unseen_traps -= usize::from(before.is_none() && tile == Tile::Trap);
        before.is_none()
    }

    /// Keeps a reading, unless it only repeats the last.
    pub(super) fn note_reading(&mut self, reading: Option<Reading>) {
        let news = reading.filter(|reading| self.readings.last() != Some(reading));
        self.is_reading_new = news.is_some();
        self.readings.extend(news);
    }

    pub(super) fn take_back_reading(&mut self) {
        if std::mem::take(&mut self.is_reading_new) {
            self.readings.pop();
        }
    }

    /// The readings without the one that the last command added.
    pub(crate) fn earlier_readings(&self) -> &[Reading] {
        &self.readings[..self.readings.len() - usize::from(self.is_reading_new)]
    }

    pub(super) fn lay_track(&mut self, from: Position, to: Position, heading: Heading) {
        self.tracks[from] |= 1 << heading as u8;
        self.tracks[to] |= 1 << heading.reversed() as u8;
    }
}

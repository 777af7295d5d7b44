//! All that is known of Mars.

use std::collections::BTreeSet;

use bevy::prelude::Resource;

use super::rules::COMMAND_COST;
use super::{Command, Pose, Tile};
use crate::grid::{Grid, Heading, Position, Size};

/// The cells seen so far.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Mapper {
    tiles: Grid<Option<Tile>>,
    /// For each cell, one bit for each side that the rover has crossed.
    tracks: Grid<u8>,
    mapped: usize,
    sighted_gold: BTreeSet<Position>,
    /// The landing cell, and every cell on which gold has been seen.
    landmarks: Grid<bool>,
}

impl Mapper {
    pub(super) fn at_landing(size: Size, landing: Position) -> Self {
        let landmarks = Grid::from_fn(size, |at| at == landing);
        let mut mapper = Self {
            tiles: Grid::filled(size, None),
            tracks: Grid::filled(size, 0),
            mapped: 0,
            sighted_gold: BTreeSet::new(),
            landmarks,
        };
        mapper.record(landing, Tile::Ground);
        mapper
    }

    /// The extent of Mars.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// What is on a cell, if it has been seen.
    pub fn tile(&self, at: Position) -> Option<Tile> {
        *self.tiles.get(at)?
    }

    /// The gold that has been seen and not yet collected.
    pub fn sighted_gold(&self) -> impl ExactSizeIterator<Item = Position> {
        self.sighted_gold.iter().copied()
    }

    pub(crate) fn tiles(&self) -> &Grid<Option<Tile>> {
        &self.tiles
    }

    /// How many cells have been seen.
    pub(crate) fn mapped(&self) -> usize {
        self.mapped
    }

    pub(super) fn is_landmark(&self, at: Position) -> bool {
        self.landmarks[at]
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
        match command {
            Command::Left => Some((pose.left(), COMMAND_COST)),
            Command::Right => Some((pose.right(), COMMAND_COST)),
            Command::Move => {
                let at = pose.ahead(self.size())?;
                let tile = self.tiles[at].filter(|tile| tile.is_safe())?;
                Some((Pose { at, ..pose }, tile.price()))
            }
        }
    }

    /// Writes a cell down, and tells whether it is new.
    pub(super) fn record(&mut self, at: Position, tile: Tile) -> bool {
        let before = self.tiles[at].replace(tile);
        match (before == Some(Tile::Gold), tile == Tile::Gold) {
            (false, true) => _ = self.sighted_gold.insert(at),
            (true, false) => _ = self.sighted_gold.remove(&at),
            _ => {}
        }
        self.landmarks[at] |= tile == Tile::Gold;
        self.mapped += usize::from(before.is_none());
        before.is_none()
    }

    pub(super) fn lay_track(&mut self, from: Position, to: Position, heading: Heading) {
        self.tracks[from] |= 1 << heading as u8;
        self.tracks[to] |= 1 << heading.reversed() as u8;
    }
}

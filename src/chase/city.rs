//! The index from cells to the entities on them.

use bevy::prelude::*;
use smallvec::SmallVec;

use super::sightlines::Sightlines;
use super::streets::Streets;
use super::{Figure, OfficerId, RobberId};
use crate::grid::{Grid, Position, Size};

/// The streets: what lies on each cell, and who stands there.
#[derive(Resource)]
pub(super) struct City {
    cells: Grid<Cell>,
    sightlines: Sightlines,
    on_street: u32,
}

#[derive(Clone, Default)]
struct Cell {
    loot: Option<Entity>,
    /// Kept in turn order, so the first robber or officer has the lowest id.
    figures: SmallVec<[Figure; 2]>,
}

impl City {
    pub fn new(size: Size) -> Self {
        Self {
            cells: Grid::filled(size, Cell::default()),
            sightlines: Sightlines::new(size),
            on_street: 0,
        }
    }

    /// Empties the streets, keeping their memory when the size stays, and hands over the loot.
    pub fn reset(&mut self, size: Size) -> Vec<Entity> {
        let mut loot = Vec::with_capacity(self.on_street as usize);
        for cell in self.cells.values_mut() {
            loot.extend(cell.loot.take());
            cell.figures.clear();
        }
        self.sightlines.clear();
        self.on_street = 0;
        if size != self.size() {
            *self = Self::new(size);
        }
        loot
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The live count of loot lying about.
    pub fn on_street(&self) -> u32 {
        self.on_street
    }

    pub fn loot_at(&self, at: Position) -> Option<Entity> {
        self.cells.get(at)?.loot
    }

    pub fn loot(&self) -> impl Iterator<Item = (Position, Entity)> {
        self.cells
            .iter()
            .filter_map(|(at, cell)| Some((at, cell.loot?)))
    }

    pub fn figures_at(&self, at: Position) -> &[Figure] {
        self.cells.get(at).map_or(&[], |cell| &cell.figures)
    }

    pub fn robbers_at(&self, at: Position) -> impl Iterator<Item = RobberId> {
        self.figures_at(at)
            .iter()
            .filter_map(|figure| match figure {
                Figure::Robber(id) => Some(*id),
                Figure::Officer(_) => None,
            })
    }

    pub fn officer_at(&self, at: Position) -> Option<OfficerId> {
        self.figures_at(at).iter().find_map(|figure| match figure {
            Figure::Officer(id) => Some(*id),
            Figure::Robber(_) => None,
        })
    }

    pub fn is_empty(&self, at: Position) -> bool {
        self.cells
            .get(at)
            .is_some_and(|cell| cell.loot.is_none() && cell.figures.is_empty())
    }

    pub fn streets(&self) -> Streets {
        Streets::new(self.size())
    }

    /// The directions with loot on the straight line to the border, one bit each.
    pub fn promising_directions(&self, from: Position) -> u8 {
        self.sightlines.promising(from)
    }

    pub fn drop_loot(&mut self, at: Position, loot: Entity) {
        debug_assert!(self.cells[at].loot.is_none());
        self.cells[at].loot = Some(loot);
        self.sightlines.toggle(at);
        self.on_street += 1;
    }

    pub fn take_loot(&mut self, at: Position) -> Option<Entity> {
        let loot = self.cells[at].loot.take()?;
        self.sightlines.toggle(at);
        self.on_street -= 1;
        Some(loot)
    }

    pub fn enter(&mut self, at: Position, figure: Figure) {
        let figures = &mut self.cells[at].figures;
        figures.insert(figures.partition_point(|&other| other < figure), figure);
    }

    pub fn leave(&mut self, at: Position, figure: Figure) {
        self.cells[at].figures.retain(|other| *other != figure);
    }
}

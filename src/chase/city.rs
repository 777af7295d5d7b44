//! The index from cells to the entities on them.

use bevy::prelude::*;
use smallvec::SmallVec;

use super::sightlines::Sightlines;
use super::{Figure, OfficerId, RobberId};
use crate::grid::{Direction, Grid, Position, Size};

const NOBODY: u32 = 0;

/// The streets: what lies on each cell, and who stands there.
#[derive(Resource)]
pub(super) struct City {
    loot: Grid<Option<Entity>>,
    /// For each cell, its entry in `companies`. A grid of the lists themselves would be many times
    /// the size, and a large city would no longer fit in the processor's cache.
    company_at: Grid<u32>,
    /// Those who stand on one cell, in turn order. The entry [`NOBODY`] is always empty.
    companies: Vec<SmallVec<[Figure; 2]>>,
    /// Entries that are empty, and can be used again.
    disbanded: Vec<u32>,
    sightlines: Sightlines,
    on_street: u32,
}

impl City {
    pub fn new(size: Size) -> Self {
        Self {
            loot: Grid::filled(size, None),
            company_at: Grid::filled(size, NOBODY),
            companies: vec![SmallVec::new()],
            disbanded: Vec::new(),
            sightlines: Sightlines::new(size),
            on_street: 0,
        }
    }

    /// Empties the streets, keeping their memory when the size stays, and hands over the loot.
    pub fn reset(&mut self, size: Size) -> Vec<Entity> {
        let mut loot = Vec::with_capacity(self.on_street as usize);
        loot.extend(self.loot.values_mut().iter_mut().filter_map(Option::take));
        self.company_at.values_mut().fill(NOBODY);
        self.companies.truncate(1);
        self.disbanded.clear();
        self.sightlines.clear();
        self.on_street = 0;
        if size != self.size() {
            *self = Self::new(size);
        }
        loot
    }

    pub fn size(&self) -> Size {
        self.loot.size()
    }

    /// The live count of loot lying about.
    pub fn on_street(&self) -> u32 {
        self.on_street
    }

    pub fn loot_at(&self, at: Position) -> Option<Entity> {
        *self.loot.get(at)?
    }

    pub fn loot(&self) -> impl Iterator<Item = (Position, Entity)> {
        self.loot.iter().filter_map(|(at, &loot)| Some((at, loot?)))
    }

    pub fn figures_at(&self, at: Position) -> &[Figure] {
        self.company_at.get(at).map_or(&[], |&entry| &self.companies[entry as usize])
    }

    pub fn robbers_at(&self, at: Position) -> impl Iterator<Item = RobberId> {
        self.figures_at(at).iter().filter_map(|figure| match figure {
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
        self.loot.get(at) == Some(&None) && self.company_at[at] == NOBODY
    }

    /// The directions that stay in the city, one bit each.
    pub fn open_directions(&self, from: Position) -> u8 {
        use Direction::*;
        let size = self.size();
        let wall = |blocked: bool, [a, b, c]: [Direction; 3]| {
            u8::from(blocked) * (1 << a as u8 | 1 << b as u8 | 1 << c as u8)
        };
        !(wall(from.row == 0, [NW, N, NE])
            | wall(from.col == 0, [NW, W, SW])
            | wall(from.row + 1 == size.rows(), [SW, S, SE])
            | wall(from.col + 1 == size.cols(), [NE, E, SE]))
    }

    /// The directions with loot on the straight line to the border, one bit each.
    pub fn promising_directions(&self, from: Position) -> u8 {
        self.sightlines.promising(from)
    }

    pub fn drop_loot(&mut self, at: Position, loot: Entity) {
        debug_assert!(self.loot[at].is_none());
        self.loot[at] = Some(loot);
        self.sightlines.toggle(at);
        self.on_street += 1;
    }

    pub fn take_loot(&mut self, at: Position) -> Option<Entity> {
        let loot = self.loot[at].take()?;
        self.sightlines.toggle(at);
        self.on_street -= 1;
        Some(loot)
    }

    pub fn enter(&mut self, at: Position, figure: Figure) {
        if self.company_at[at] == NOBODY {
            self.company_at[at] = self.disbanded.pop().unwrap_or_else(|| {
                self.companies.push(SmallVec::new());
                self.companies.len() as u32 - 1
            });
        }
        let figures = &mut self.companies[self.company_at[at] as usize];
        figures.insert(figures.partition_point(|&other| other < figure), figure);
    }

    pub fn leave(&mut self, at: Position, figure: Figure) {
        let entry = self.company_at[at];
        let figures = &mut self.companies[entry as usize];
        figures.retain(|other| *other != figure);
        if figures.is_empty() && entry != NOBODY {
            self.company_at[at] = NOBODY;
            self.disbanded.push(entry);
        }
    }
}

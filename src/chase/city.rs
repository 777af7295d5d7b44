//! The index from cells to the entities on them.

use std::sync::OnceLock;

use bevy::prelude::*;
use smallvec::SmallVec;

use super::district::{District, Districts};
use super::sightlines::Sightlines;
use super::streets::Streets;
use super::trails::Trails;
use super::{Figure, OfficerId, RobberId, Side};
use crate::grid::{Direction, Grid, Position, Size};

/// The streets: what lies on each cell, and who stands there.
#[derive(Resource, Reflect)]
#[reflect(from_reflect = false)]
pub(super) struct City {
    #[reflect(ignore)]
    cells: Grid<Occupants>,
    #[reflect(ignore)]
    streets: Streets,
    #[reflect(ignore)]
    districts: Districts,
    #[reflect(ignore)]
    sightlines: Sightlines,
    /// Worked out when an officer first needs them, and kept until a robber moves or is arrested.
    #[reflect(ignore)]
    trails: OnceLock<Trails>,
    on_street: u32,
}

#[derive(Clone, Default)]
struct Occupants {
    loot: Option<Entity>,
    /// Kept in turn order, so the first robber or officer has the lowest id.
    figures: SmallVec<[Figure; 2]>,
}

impl City {
    pub fn new(streets: Streets) -> Self {
        let size = streets.size();
        Self {
            cells: Grid::filled(size, Occupants::default()),
            streets,
            districts: Districts::default(),
            sightlines: Sightlines::new(size),
            trails: OnceLock::new(),
            on_street: 0,
        }
    }

    /// Empties the streets, keeping their memory, and hands over the loot.
    pub fn clear(&mut self) -> Vec<Entity> {
        let mut loot = Vec::with_capacity(self.on_street as usize);
        for cell in self.cells.values_mut() {
            loot.extend(cell.loot.take());
            cell.figures.clear();
        }
        self.sightlines.clear();
        self.trails.take();
        self.on_street = 0;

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

    /// Whether a cell is a street with nothing and nobody on it.
    pub fn is_empty(&self, at: Position) -> bool {
        self.streets.contains(at) && self.loot_at(at).is_none() && self.figures_at(at).is_empty()
    }

    pub fn streets(&self) -> &Streets {
        &self.streets
    }

    pub fn district_round(&self, centre: Position) -> District {
        self.districts.round(&self.streets, centre)
    }

    /// Shows `read` some trails that hold the one from this cell.
    ///
    /// Each arrest outdates those of the whole city, so they are worked out only for a far robber.
    pub fn read_trails<T>(&self, from: Position, read: impl FnOnce(&Trails) -> T) -> T {
        if self.trails.get().is_none()
            && let Some(nearby) = Trails::nearby(self, from)
        {
            return read(&nearby);
        }
        read(self.trails.get_or_init(|| Trails::everywhere(self)))
    }

    /// The directions with loot on the straight line to the border or the first building, one bit
    /// each.
    pub fn promising_directions(&self, from: Position) -> u8 {
        let to_the_border = self.sightlines.promising(from);
        if !self.streets.has_buildings() {
            return to_the_border;
        }
        let is_in_sight = |direction: Direction| {
            let mut line = self.streets.line(from, direction);
            to_the_border >> direction as u8 & 1 == 1 && line.any(|at| self.loot_at(at).is_some())
        };
        let bit = |direction| u8::from(is_in_sight(direction)) << direction as u8;
        Direction::ALL.into_iter().map(bit).sum()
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
        if figure.side() == Side::Robbers {
            self.trails.take();
        }
    }
}

//! The nearest robber by street, from every cell of a city with buildings.
//!
//! One search that starts from all the robbers at once answers for all the officers, who would
//! otherwise each search the whole city in every turn.

use std::collections::VecDeque;

use super::RobberId;
use super::city::City;
use super::patch::Patch;
use crate::grid::{Grid, Position};

/// How far round an officer a robber is looked for, in turn, before the whole city is searched.
const REACHES: [u16; 6] = [2, 4, 8, 16, 32, 64];

/// The way from a cell to its nearest robber, which of equals is the one with the lowest id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Trail {
    pub moves: u32,
    pub robber: RobberId,
    /// Where that robber stands.
    pub end: Position,
}

/// The trails within a patch of the city, to the robbers within it.
pub(super) struct Trails {
    patch: Patch,
    cells: Grid<Option<Trail>>,
}

impl Trails {
    /// The trails round a cell. `None` unless a robber is so near that none outside can be nearer.
    pub fn nearby(city: &City, centre: Position) -> Option<Self> {
        REACHES.into_iter().find_map(|reach| {
            let trails = Self::within(city, Patch::round(city.size(), centre, 2 * reach + 1));
            (trails.at(centre)?.moves <= reach.into()).then_some(trails)
        })
    }

    pub fn everywhere(city: &City) -> Self {
        Self::within(city, Patch::whole(city.size()))
    }

    /// `None` outside the patch, and where no street leads to a robber.
    pub fn at(&self, at: Position) -> Option<Trail> {
        self.cells[self.patch.inside(at)?]
    }

    /// A breadth-first search. The robbers enter its queue in the order of their ids, so the lowest
    /// id is the first to come to a cell that is as near to several.
    fn within(city: &City, patch: Patch) -> Self {
        let start_at = |inside: Position| {
            let end = patch.in_city(inside);
            let robber = city.robbers_at(end).next()?;
            Some(Trail {
                moves: 0,
                robber,
                end,
            })
        };
        let mut cells = Grid::from_fn(patch.size, start_at);
        let mut starts: Vec<_> = cells.values().iter().flatten().copied().collect();
        starts.sort_unstable_by_key(|trail| trail.robber);

        let mut queue: VecDeque<_> = starts.into_iter().map(|trail| (trail.end, trail)).collect();
        while let Some((from, trail)) = queue.pop_front() {
            let longer = Trail {
                moves: trail.moves + 1,
                ..trail
            };
            for (_, to) in city.streets().moves_from(from) {
                if let Some(inside) = patch.inside(to)
                    && cells[inside].is_none()
                {
                    cells[inside] = Some(longer);
                    queue.push_back((to, longer));
                }
            }
        }
        Self { patch, cells }
    }
}

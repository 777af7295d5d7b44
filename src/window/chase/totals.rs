//! The sums that the panels show, added up from the entities.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::chase::{Bag, Dollars, Jewel, Loose, Takings};

#[derive(SystemParam)]
pub struct Totals<'w, 's> {
    bags: Query<'w, 's, &'static Bag<Jewel>>,
    takings: Query<'w, 's, &'static Takings>,
    jewels: Query<'w, 's, (), With<Loose<Jewel>>>,
}

impl Totals<'_, '_> {
    pub fn haul(&self) -> Dollars {
        self.bags.iter().map(Bag::worth).sum()
    }

    pub fn robbers(&self) -> usize {
        self.bags.count()
    }

    pub fn caught(&self) -> u32 {
        self.takings.iter().map(|takings| takings.caught).sum()
    }

    pub fn confiscated(&self) -> Dollars {
        self.takings.iter().map(|takings| takings.confiscated).sum()
    }

    pub fn on_street(&self) -> usize {
        self.jewels.count()
    }
}

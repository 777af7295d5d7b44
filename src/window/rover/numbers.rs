//! A radar's number, held against the player's flags.

use super::controls::is_flagged;
use crate::grid::Position;
use crate::record::Session;
use crate::rover::Mission;

pub struct Number {
    pub traps: usize,
    pub flags: usize,
    /// The cells round it that are neither read nor flagged.
    pub open: Vec<Position>,
}

impl Number {
    /// `None` unless the cell has been read.
    pub fn at(session: &Session<Mission>, at: Position) -> Option<Self> {
        let mapper = session.game().mapper();
        let traps = mapper.radar()?.count_at(at)?.into();
        let unread = mapper
            .size()
            .around(at, 1)
            .filter(|&at| mapper.is_in_doubt(at));
        let (flagged, open): (Vec<_>, _) = unread.partition(|&at| is_flagged(session, at));
        Some(Self {
            traps,
            flags: flagged.len(),
            open,
        })
    }

    /// If the flags are right, its open cells are safe.
    pub fn has_all_its_flags(&self) -> bool {
        self.flags == self.traps
    }

    /// If the flags are right, its open cells are traps.
    pub fn needs_all_its_cells(&self) -> bool {
        self.flags + self.open.len() == self.traps
    }
}

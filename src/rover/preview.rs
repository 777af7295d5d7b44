//! What a sequence will do, as far as the mapper can tell.

use std::collections::BTreeSet;

use super::rules::{COMMAND_COST, battery_after};
use super::{Command, Mapper, Pose, Status, Tile};
use crate::grid::Position;

/// How one command will go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    Safe,
    /// A move into an unseen cell, or one that may hide a buried trap.
    Blind,
    /// A move into a known hill, or the edge.
    Blocked,
    /// A move into a known trap.
    Fatal,
}

impl Footing {
    /// How it is shown. Once every trap has been seen, a blind move is no risk.
    pub fn as_flagged(self, mapper: &Mapper) -> Self {
        if self == Self::Blind && mapper.unseen_traps() == 0 {
            Self::Safe
        } else {
            self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Preview {
    /// The pose after each command. It stops at a known trap, and takes unseen cells for ground.
    pub steps: Vec<(Pose, Footing)>,
    pub end: Pose,
    pub cost: u32,
    /// The least charge along the way, if there is a battery.
    pub lowest_charge: Option<u32>,
}

impl Preview {
    pub fn of(mapper: &Mapper, status: &Status, commands: &[Command]) -> Self {
        let fee = if commands.is_empty() {
            0
        } else {
            status.mode.sequence_fee()
        };
        let mut battery = status.battery;
        let mut preview = Self {
            steps: Vec::new(),
            end: status.pose,
            cost: fee,
            lowest_charge: battery.map(|battery| battery.charge),
        };
        for &command in commands {
            let (next, footing) = try_command(mapper, preview.end, command);
            let tile = mapper.tile(next.at).unwrap_or(Tile::Ground);
            let has_moved = next.at != preview.end.at;
            let price = if has_moved {
                tile.price()
            } else {
                COMMAND_COST
            };
            battery = battery.map(|battery| battery_after(battery, price, tile));
            let charge = battery.map(|battery| battery.charge);
            preview.lowest_charge = preview.lowest_charge.min(charge);
            preview.cost += price;
            preview.end = next;
            preview.steps.push((next, footing));
            if footing == Footing::Fatal {
                break;
            }
        }
        preview
    }

    /// The rough chance that the moves into unseen cells meet a trap.
    pub fn chance_of_trap(&self, mapper: &Mapper) -> f32 {
        let blind = self
            .steps
            .iter()
            .filter(|(_, footing)| *footing == Footing::Blind);
        let cells: BTreeSet<_> = blind.map(|(pose, _)| pose.at).collect();
        mapper.chance_of_trap(cells.len())
    }

    /// The unseen cells that the sensor will pass over.
    pub fn new_cells(&self, mapper: &Mapper) -> BTreeSet<Position> {
        let poses = self.steps.iter().map(|&(pose, _)| pose);
        let sensed = poses.flat_map(|pose| pose.sensed(mapper.size())).flatten();
        sensed.filter(|&at| mapper.tile(at).is_none()).collect()
    }

    /// The cells of sighted gold that it drives onto.
    pub fn gold(&self, mapper: &Mapper) -> BTreeSet<Position> {
        let cells = self.steps.iter().map(|(pose, _)| pose.at);
        cells
            .filter(|&at| mapper.tile(at) == Some(Tile::Gold))
            .collect()
    }

    pub fn count(&self, footing: Footing) -> usize {
        self.steps.iter().filter(|step| step.1 == footing).count()
    }
}

fn try_command(mapper: &Mapper, pose: Pose, command: Command) -> (Pose, Footing) {
    if let Some((next, _)) = mapper.follow(pose, command) {
        return (next, Footing::Safe);
    }
    let Some(at) = pose.ahead(mapper.size()) else {
        return (pose, Footing::Blocked);
    };
    match mapper.tile(at) {
        None => (Pose { at, ..pose }, Footing::Blind),
        Some(_) if mapper.is_in_doubt(at) => (Pose { at, ..pose }, Footing::Blind),
        Some(Tile::Trap) => (Pose { at, ..pose }, Footing::Fatal),
        Some(_) => (pose, Footing::Blocked),
    }
}

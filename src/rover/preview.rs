//! What a sequence will do, as far as the mapper can tell.

use super::{Command, Mapper, Pose, Status, Tile};

/// How one command will go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    Safe,
    /// A move into an unseen cell.
    Blind,
    /// A move into a known hill, or the edge.
    Blocked,
    /// A move into a known trap.
    Fatal,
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
        let fee = if commands.is_empty() { 0 } else { status.mode.sequence_fee() };
        let mut battery = status.battery;
        let mut preview = Self {
            steps: Vec::new(),
            end: status.pose,
            cost: fee,
            lowest_charge: battery.map(|battery| battery.charge),
        };
        for &command in commands {
            let pose = preview.end;
            let (next, footing) = match (
                command,
                pose.ahead(mapper.size()).map(|at| (Pose { at, ..pose }, mapper.tile(at))),
            ) {
                (Command::Left, _) => (pose.left(), Footing::Safe),
                (Command::Right, _) => (pose.right(), Footing::Safe),
                (_, None | Some((_, Some(Tile::Hill)))) => (pose, Footing::Blocked),
                (_, Some((next, None))) => (next, Footing::Blind),
                (_, Some((next, Some(Tile::Trap)))) => (next, Footing::Fatal),
                (_, Some((next, Some(_)))) => (next, Footing::Safe),
            };
            let tile = mapper.tile(next.at);
            let price = tile.filter(|_| next.at != pose.at).map_or(1, Tile::price);
            if let Some(battery) = &mut battery {
                battery.charge = if tile == Some(Tile::Pad) {
                    battery.capacity
                } else {
                    battery.charge.saturating_sub(price)
                };
                preview.lowest_charge = preview.lowest_charge.min(Some(battery.charge));
            }
            preview.cost += price;
            preview.end = next;
            preview.steps.push((next, footing));
            if footing == Footing::Fatal {
                break;
            }
        }
        preview
    }

    pub fn count(&self, footing: Footing) -> usize {
        self.steps.iter().filter(|step| step.1 == footing).count()
    }
}

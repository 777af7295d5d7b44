//! Writes a chase as the scenario that `scenario.rs` reads.

use super::{ChaseSetup, Configurable, Kind, Piece};
use crate::chase::Layout;
use crate::grid::Grid;

impl ChaseSetup {
    /// The seed, the settings that are not the classic ones, and the city if it is drawn.
    pub(super) fn scenario_text(&self) -> String {
        let classic = Self {
            seed: self.seed,
            ..Self::default()
        };
        // TOML has no number as large as the largest seeds.
        let mut lines = vec![match i64::try_from(self.seed.0) {
            Ok(seed) => format!("seed = {seed}"),
            Err(_) => format!("seed = \"{}\"", self.seed),
        }];
        for (setting, value) in self.changes_from(&classic) {
            match setting.kind {
                _ if setting.shapes_board && self.is_drawn() => {}
                Kind::Choice(_) => lines.push(format!("{} = \"{value}\"", setting.name)),
                _ => lines.push(format!("{} = {value}", setting.name)),
            }
        }
        if let Some(layout) = &self.drawn {
            let city = rows(layout).join("\n");
            lines.push(format!("city = \"\"\"\n{city}\n\"\"\""));
            lines.extend(order(layout).map(|order| format!("order = \"{order}\"")));
        }
        lines.join("\n") + "\n"
    }
}

fn rows(layout: &Layout) -> Vec<String> {
    let mut pieces = Grid::filled(layout.size, Piece::Nothing);
    for (cells, piece) in [
        (&layout.buildings, Piece::Building),
        (&layout.jewels, Piece::Jewel),
        (&layout.ordinary, Piece::Robber),
        (&layout.greedy, Piece::GreedyRobber),
        (&layout.police, Piece::Officer),
    ] {
        for &at in cells {
            pieces[at] = piece;
        }
    }
    pieces.draw(|piece| piece.symbol())
}

/// The figures' cells in the order of their turns, unless that is reading order anyway.
fn order(layout: &Layout) -> Option<String> {
    let kinds = [&layout.ordinary, &layout.greedy, &layout.police];
    if kinds.iter().all(|cells| cells.is_sorted()) {
        return None;
    }
    let cells = kinds.into_iter().flatten();
    let words: Vec<_> = cells.map(|at| format!("{},{}", at.row, at.col)).collect();
    Some(words.join(" "))
}

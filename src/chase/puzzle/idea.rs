//! Whether a puzzle holds a surprise.

use super::survey::let_police_move;
use crate::chase::district::Cell;
use crate::chase::strategy::Sketch;

/// Whether the line has a feint, and goes on into the last turn.
///
/// A feint takes no jewel, and ends no nearer by street to the next jewel that the line takes.
pub fn has_idea(start: &Sketch, line: &[Cell]) -> bool {
    let mut sketch = start.clone();
    let mut empty_steps = Vec::new();
    let mut has_feint = false;
    let mut is_last_turn = false;
    for &to in line {
        if sketch.has_loot(to) {
            let to_jewel = sketch.district.distances_from(to);
            let mut steps = empty_steps.drain(..);
            has_feint |= steps.any(|(start, end)| to_jewel.to(end) >= to_jewel.to(start));
        } else {
            empty_steps.push((sketch.mover().at, to));
        }
        is_last_turn = sketch.state.turns_left == 1;
        sketch.play(to);
        let_police_move(&mut sketch);
    }
    has_feint && is_last_turn
}

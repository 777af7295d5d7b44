//! Whether a board with one solution makes a good puzzle of its level.

use super::survey::{Survey, let_police_move};
use crate::chase::district::Cell;
use crate::chase::strategy::Sketch;
use crate::chase::{Dollars, Side};
use crate::game::Level;

/// `effort` counts the moves that are tried.
pub fn suits(level: Level, start: &Sketch, survey: &Survey, effort: &mut u64) -> bool {
    let misleads = |moves| misleads_a_player_who_sees(moves, start, survey);
    let is_deep_enough = match level {
        Level::Easy => true,
        Level::Normal => misleads(1),
        Level::Hard => misleads(1) && misleads(3),
    };
    // A board on which the police cost the robber nothing is only a sum.
    is_deep_enough && can_beat_unopposed(&mut start.clone(), survey.best_haul, effort)
}

/// Whether, somewhere on the solution, a wrong move looks strictly better over this many moves.
///
/// The wrong move has to stay free to count, and the right one does not. So it misleads both a
/// player who minds the police and one who does not, however they break ties.
fn misleads_a_player_who_sees(moves: u32, start: &Sketch, survey: &Survey) -> bool {
    let mut sketch = start.clone();
    for &right in &survey.line {
        let at_best = best_haul_after(&sketch, right, moves, Police::Ignored);
        let looks_better = |to| best_haul_after(&sketch, to, moves, Police::Minded) > at_best;
        if sketch.moves().iter().any(|&(_, to)| looks_better(to)) {
            return true;
        }
        sketch.play(right);
        let_police_move(&mut sketch);
    }
    false
}

#[derive(Clone, Copy)]
enum Police {
    Minded,
    Ignored,
}

/// The best haul after a step and the moves that follow it. An arrest leaves a haul of nothing.
fn best_haul_after(start: &Sketch, to: Cell, moves: u32, police: Police) -> Dollars {
    let mut sketch = start.clone();
    sketch.play(to);
    match police {
        Police::Minded => let_police_move(&mut sketch),
        Police::Ignored => keep_police_still(&mut sketch),
    }
    if moves == 1 || sketch.outcome().is_some() {
        return sketch.state.haul;
    }
    let onwards = sketch.moves().iter();
    let hauls = onwards.map(|&(_, next)| best_haul_after(&sketch, next, moves - 1, police));
    hauls.max().unwrap_or_default()
}

/// Whether a larger haul than this could be had if the police stood still.
fn can_beat_unopposed(sketch: &mut Sketch, haul: Dollars, effort: &mut u64) -> bool {
    if sketch.state.haul > haul {
        return true;
    }
    if sketch.outcome().is_some() || sketch.haul_at_most() <= haul {
        return false;
    }
    let here = sketch.state;
    (0..sketch.moves().len()).any(|nth| {
        *effort += 1;
        sketch.state = here;
        sketch.play(sketch.moves()[nth].1);
        keep_police_still(sketch);
        can_beat_unopposed(sketch, haul, effort)
    })
}

fn keep_police_still(sketch: &mut Sketch) {
    while sketch.outcome().is_none() && sketch.side_to_move() == Side::Police {
        sketch.skip_mover();
    }
}

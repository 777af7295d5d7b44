//! What it costs to see one move system by system.

use std::hint::black_box;

use gridloot::Seed;
use gridloot::chase::{Chase, ChaseSettings, PoliceAi, RobberAi};

use super::{best_times, presets};

/// The slowest trace among twenty moves, spread over the first ten turns.
pub fn trace() {
    let cities = [
        ("classic", ChaseSettings::default(), 2),
        ("metropolis", presets::metropolis(), 170),
    ];
    for (name, settings, moves_between) in cities {
        let mut chase: Chase = Chase::new(&settings, Seed(85)).expect("a preset can be met");
        let mut slowest = 0.0_f64;
        for nth in 0..20 * moves_between {
            let Some(direction) = chase.choose(&mut PoliceAi::Hunter, &mut RobberAi::Wary) else {
                break;
            };
            if nth % moves_between == 0 {
                let [seconds] =
                    best_times([&mut || _ = black_box(chase.changes_in_a_trace(direction))]);
                slowest = slowest.max(seconds);
            }
            chase.step(direction).expect("an AI's move is legal");
        }
        println!("  {name}: {:.1} ms for one move", slowest * 1e3);
    }
}

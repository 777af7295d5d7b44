//! How long a puzzle takes to make.

use super::{gridloot, run, timed};

pub fn speed() {
    const SEEDS: usize = 500;
    for level in ["easy", "normal", "hard"] {
        let time_of = |seed| {
            let mut command = gridloot(&format!("puzzle --solve --level {level} --seed {seed}"));
            timed(|| run(&mut command))
        };
        let mut times: Vec<_> = (0..SEEDS).map(time_of).collect();
        times.sort_unstable();
        println!(
            "  {level}, made and solved: {:.0?} at the median of {SEEDS} seeds, {:.0?} at most",
            times[SEEDS / 2],
            times[SEEDS - 1]
        );
    }
}

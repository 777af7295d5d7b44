//! Commands that a small change of their input could make far slower, in plain chases.

use std::process::Command;

use super::chase::plain_games;
use super::rover::LANDSCAPES;
use super::{best_times, gridloot, run, timed};

const PLAIN_GAMES: u64 = 50_000;

/// The time of a command in seconds, and the number of classic chases on plain arrays that take as long.
pub fn in_plain_chases(mut command: Command) -> (f64, f64) {
    let [plain, seconds] =
        best_times([&mut || plain_games(PLAIN_GAMES), &mut || run(&mut command)]);
    (seconds, seconds / plain * PLAIN_GAMES as f64)
}

fn report(name: &str, command: Command) {
    let (seconds, chases) = in_plain_chases(command);
    println!("  {name}: {seconds:.2} s, or {chases:.0} plain chases");
}

/// The slowest of ten missions by the autopilot on the largest map, in each landscape.
pub fn large_maps() {
    for terrain in LANDSCAPES {
        let mission = |seed: u64| {
            gridloot(&format!(
                "batch rover --rows 512 --cols 512 --terrain {terrain} --seed {seed} --games 1"
            ))
        };
        let times = (1..=10).map(|seed| (timed(|| run(&mut mission(seed))), seed));
        let (_, slowest) = times.max().expect("there are ten");
        report(&format!("{terrain}, seed {slowest}"), mission(slowest));
    }
}

/// A hundred hunters in the largest city, who must search for their way once it has a building.
pub fn one_building() {
    for buildings in [0, 1, 80_000] {
        let hunt = gridloot(&format!(
            "chase --rows 512 --cols 512 --police 100 --buildings {buildings} --police-ai hunter \
             --end-only"
        ));
        report(&format!("--buildings {buildings}"), hunt);
    }
}

pub fn animations() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for game in ["chase", "chase --rows 512 --cols 512"] {
        let mut command = gridloot(&format!("{game} --end-only --picture"));
        command.arg(folder.path().join("game.gif"));
        report(game, command);
    }
}

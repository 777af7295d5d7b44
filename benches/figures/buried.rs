//! What a map with buried traps costs to make and to drive, in chases on plain arrays.

use super::cliffs::in_plain_chases;
use super::gridloot;

pub fn cost() {
    for (side, maps) in [(11, 100), (32, 50), (128, 8), (512, 2)] {
        let recipe = format!("--buried --level hard --rows {side} --cols {side} --gold 4 --seed 1");
        let per_map = |command: String| in_plain_chases(gridloot(&command)).1 / f64::from(maps);
        let making = per_map(format!("map {recipe} --count {maps}"));
        let with_driving = per_map(format!("batch rover {recipe} --games {maps} --jobs 1"));
        println!(
            "  {side} × {side}: {making:.0} to make, {:.2} for each cell; {with_driving:.0} to \
             make and drive",
            making / f64::from(side * side)
        );
    }
}

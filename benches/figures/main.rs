//! The figures in `docs/figures.md`. Words after `--` pick sections: `cargo bench -- chase`.

mod buried;
mod chase;
mod cliffs;
#[path = "../../examples/driver.rs"]
#[expect(
    dead_code,
    reason = "it is the baseline here, and its `main` is not run"
)]
mod driver;
mod gauntlet;
mod inspector;
mod plain_chase;
mod presets;
mod puzzles;
mod rover;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

fn main() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let sections: [(&str, fn()); 15] = [
        ("chase", chase::speed),
        ("scaling", chase::scaling),
        ("crowd", chase::crowd),
        ("trace", inspector::trace),
        ("opponents", chase::opponents),
        ("gauntlet", gauntlet::gauntlet),
        ("levels", gauntlet::levels),
        ("puzzles", puzzles::speed),
        ("rover", rover::speed),
        ("autopilot", rover::autopilot),
        ("detector", rover::detector),
        ("buried", buried::cost),
        ("large", cliffs::large_maps),
        ("building", cliffs::one_building),
        ("gif", cliffs::animations),
    ];
    for (name, section) in sections
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        println!("\n{name}");
        section();
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The best time of each, with the runs interleaved so that all meet the same noise.
fn best_times<const N: usize>(mut works: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut best = [f64::MAX; N];
    for _ in 0..5 {
        for (best, work) in best.iter_mut().zip(&mut works) {
            *best = best.min(timed(work).as_secs_f64());
        }
    }
    best
}

/// The real program, with its output thrown away.
fn gridloot(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridloot"));
    command
        .args(arguments.split(' '))
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

fn run(command: &mut Command) {
    assert!(
        command.status().is_ok_and(|status| status.success()),
        "{command:?} failed"
    );
}

//! The chase against plain arrays, against itself at ten times the size, and its opponents.

use std::hint::black_box;
use std::time::Duration;

use gridloot::Seed;
use gridloot::chase::{Chase, ChaseSettings, PoliceAi, RobberAi, Situation, Strategy};
use gridloot::grid::Direction;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::plain_chase::{self, CELLS, Cell, JEWELS, Luck};
use super::{best_times, gridloot, presets, run, timed};

impl Luck for ChaCha8Rng {
    fn direction(&mut self, options: &[u8]) -> u8 {
        options[self.random_range(0..options.len() as u32) as usize]
    }

    fn cell(&mut self) -> Cell {
        self.random_range(0..CELLS as Cell)
    }
}

pub fn plain_games(games: u64) {
    for seed in 0..games {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut cells: [Cell; CELLS] = std::array::from_fn(|cell| cell as Cell);
        let start = cells.partial_shuffle(&mut rng, JEWELS + 5).0;
        black_box(plain_chase::play(start, &mut rng));
    }
}

pub fn speed() {
    const GAMES: u64 = 40_000;
    let mut plain = || plain_games(GAMES);
    let batch = |jobs: u8| {
        move || {
            run(&mut gridloot(&format!(
                "batch chase --games {GAMES} --jobs {jobs}"
            )))
        }
    };
    let [plain, one, two] = best_times([&mut plain, &mut batch(1), &mut batch(2)]);
    println!("  plain arrays: {:.0} games a second", GAMES as f64 / plain);
    println!(
        "  batch, one job: {:.0} games a second, {:.1} × the time of plain arrays",
        GAMES as f64 / one,
        one / plain
    );
    println!(
        "  batch, two jobs: {:.0} games a second, {:.2} × one job",
        GAMES as f64 / two,
        one / two
    );
}

pub fn scaling() {
    // Ten times the area, the jewels and the figures at each step.
    let city = |scale: u32, rows: u32, seek: &str, games: u32| {
        let cols = 100 * scale / rows;
        let jewels = 47 * scale;
        let robbers = 2 * scale;
        let counts =
            format!("--jewels {jewels} --police {scale} --ordinary {robbers} --greedy {robbers}");
        gridloot(&format!(
            "batch chase --jobs 1 --games {games} --rows {rows} --cols {cols} {counts} --bribe \
             4000000000 {seek}"
        ))
    };
    for (small, large, games) in [
        ((1, 10), (10, 25), 4000),
        ((10, 25), (100, 100), 400),
        ((100, 100), (1000, 250), 40),
    ] {
        let job = |(scale, rows), seek| move || run(&mut city(scale, rows, seek, games));
        let [before, after, seeking] = best_times([
            &mut job(small, "--no-seek"),
            &mut job(large, "--no-seek"),
            &mut job(large, "--seek"),
        ]);
        print!(
            "  {} to {} cells: {:.1} × the time",
            100 * small.0,
            100 * large.0,
            after / before
        );
        if let [Some(before), Some(after)] = [small, large]
            .map(|(scale, rows)| peak_memory(city(scale, rows, "--no-seek", u32::MAX)))
        {
            print!(
                ", {:.1} × the memory ({before:.1} to {after:.1} MB)",
                after / before
            );
        }
        println!("; seeking takes {:.2} × as long", seeking / after);
    }
}

/// One turn of ten times as many wary robbers, in the same city.
pub fn crowd() {
    let turn = |robbers: u32| {
        let city = "--rows 512 --cols 512 --turns 1 --bribe 4000000000";
        let arguments =
            format!("batch chase --games 1 {city} --robber-ai wary --ordinary {robbers}");
        move || run(&mut gridloot(&arguments))
    };
    let [few, many] = best_times([&mut turn(2000), &mut turn(20_000)]);
    println!(
        "  2,000 to 20,000 wary robbers: {:.1} × the time",
        many / few
    );
}

/// The memory that a long batch holds after half a second, less the program's code. Linux only.
fn peak_memory(mut command: std::process::Command) -> Option<f64> {
    let mut child = command.spawn().ok()?;
    std::thread::sleep(Duration::from_millis(500));
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
    child.kill().and_then(|()| child.wait()).ok()?;
    let kilobytes: f64 = status
        .ok()?
        .lines()
        .find_map(|line| line.strip_prefix("RssAnon:"))?
        .trim()
        .trim_end_matches(" kB")
        .parse()
        .ok()?;
    Some(kilobytes / 1000.0)
}

/// A strategy, and how long it took over each move.
struct Timed<S>(S, Vec<Duration>);

impl<S: Strategy> Strategy for Timed<S> {
    fn choose(&mut self, situation: &Situation<'_>) -> Direction {
        let mut choice = Direction::N;
        self.1.push(timed(|| choice = self.0.choose(situation)));
        choice
    }
}

pub fn opponents() {
    const PLAIN_GAMES: u64 = 100_000;
    const DUELS: u64 = 20;
    let mut duels = || {
        for seed in 0..DUELS {
            hard_game(
                &presets::duel(),
                seed,
                &mut PoliceAi::Tactician,
                &mut RobberAi::Mastermind,
            );
        }
    };
    let [plain, duels] = best_times([&mut || plain_games(PLAIN_GAMES), &mut duels]);
    let duel = duels / DUELS as f64;
    println!(
        "  hard against hard on duel: {:.0} ms, or {:.0} classic chases on plain arrays",
        1000.0 * duel,
        duel / (plain / PLAIN_GAMES as f64)
    );

    let mut tactician = Timed(PoliceAi::Tactician, Vec::new());
    let mut mastermind = Timed(RobberAi::Mastermind, Vec::new());
    for seed in 0..10 {
        hard_game(&presets::heist(), seed, &mut tactician, &mut mastermind);
    }
    for (name, times) in [("tactician", tactician.1), ("mastermind", mastermind.1)] {
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        println!("  {name} on heist: {mean:.1?} a move");
    }
}

fn hard_game(
    settings: &ChaseSettings,
    seed: u64,
    police: &mut impl Strategy,
    robbers: &mut impl Strategy,
) {
    let mut chase: Chase = Chase::new(settings, Seed(seed)).expect("the preset is sound");
    chase
        .play_out(police, robbers)
        .expect("the AI plays legally");
}

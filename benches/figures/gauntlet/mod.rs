//! The three levels against simple strategies of many tempers, and against each other.
//!
//! The strategies use only the public API, and share no code with the built-in AIs.

mod police;
mod robbers;
mod street_map;

use gridloot::Seed;
use gridloot::chase::{Chase, ChaseSettings, Outcome, PoliceAi, RobberAi, Situation, Strategy};
use gridloot::grid::Direction;

use self::police::POLICE;
use self::robbers::ROBBERS;
use self::street_map::{StreetMap, View};
use super::presets;

const LEVELS: [(&str, PoliceAi, RobberAi); 3] = [
    ("easy", PoliceAi::Random, RobberAi::Random),
    ("normal", PoliceAi::Hunter, RobberAi::Wary),
    ("hard", PoliceAi::Tactician, RobberAi::Mastermind),
];

/// A strategy's name, and how it moves.
type Simple = (&'static str, fn(&View) -> Direction);

/// A simple strategy in one game.
struct Challenger {
    choose: fn(&View) -> Direction,
    map: StreetMap,
}

impl Challenger {
    fn new(choose: fn(&View) -> Direction) -> Self {
        Self {
            choose,
            map: StreetMap::default(),
        }
    }
}

impl Strategy for Challenger {
    fn choose(&mut self, situation: &Situation<'_>) -> Direction {
        (self.choose)(&self.map.view(situation))
    }
}

/// Prints how often each simple strategy beats each level.
pub fn gauntlet() {
    for (name, settings, games) in [
        ("heist", presets::heist(), 200),
        ("duel", presets::duel(), 200),
        ("dragnet", presets::dragnet(), 100),
    ] {
        println!("  {name}: wins in per cent of {games} seeds, against easy, normal and hard");
        print_table("police", POLICE, |choose, _, robbers| {
            100.0 - robbers_win_rate(&settings, games, || (Challenger::new(choose), robbers))
        });
        print_table("robbers", ROBBERS, |choose, police, _| {
            robbers_win_rate(&settings, games, || (police, Challenger::new(choose)))
        });
    }
}

/// Prints how often the robbers win a heist, for each pair of levels.
pub fn levels() {
    const GAMES: u64 = 400;
    println!("  heist: the robbers' wins in per cent of {GAMES} seeds, as easy, normal and hard");
    for (name, police, _) in LEVELS {
        let rates = LEVELS.map(|(_, _, robbers)| {
            robbers_win_rate(&presets::heist(), GAMES, || (police, robbers))
        });
        print_row(&format!("against {name}"), rates);
    }
}

fn print_table(
    side: &str,
    strategies: &[Simple],
    win_rate: impl Fn(fn(&View) -> Direction, PoliceAi, RobberAi) -> f64,
) {
    let mut means = [0.0; LEVELS.len()];
    for &(name, choose) in strategies {
        let rates = LEVELS.map(|(_, police, robbers)| win_rate(choose, police, robbers));
        print_row(name, rates);
        for (mean, rate) in means.iter_mut().zip(rates) {
            *mean += rate / strategies.len() as f64;
        }
    }
    print_row(&format!("all the {side}"), means);
}

fn print_row(name: &str, [easy, normal, hard]: [f64; 3]) {
    println!("    {name:16}{easy:7.1}{normal:7.1}{hard:7.1}");
}

/// In per cent, over the seeds from 0. `players` gives the police and the robbers for one game.
fn robbers_win_rate<P: Strategy, R: Strategy>(
    settings: &ChaseSettings,
    games: u64,
    players: impl Fn() -> (P, R) + Sync,
) -> f64 {
    let is_won = |&seed: &u64| {
        let (mut police, mut robbers) = players();
        let mut chase: Chase = Chase::new(settings, Seed(seed)).expect("the preset is sound");
        match chase.play_out(&mut police, &mut robbers) {
            Ok(Outcome::Bribed) => true,
            Ok(Outcome::Escaped) => !settings.must_bribe,
            Ok(_) => false,
            Err(illegal) => panic!("{illegal}"),
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let wins_from = |first: usize| (first as u64..games).step_by(cores).filter(&is_won).count();
    let wins: usize = std::thread::scope(|scope| {
        let start = |first| scope.spawn(move || wins_from(first));
        let threads: Vec<_> = (0..cores).map(start).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().expect("a game failed"))
            .sum()
    });
    100.0 * wins as f64 / games as f64
}

//! A strategy of your own, against the built-in robbers: `cargo run --example strategy`.

use gridloot::Seed;
use gridloot::chase::{
    Chase, ChaseSettings, Dollars, Figure, Outcome, PoliceAi, RobberAi, Situation, Strategy,
};
use gridloot::grid::Direction;

const GAMES: u64 = 300;

/// Goes for whoever has the most in their bag for each step that it takes to reach them.
struct BountyHunter;

impl Strategy for BountyHunter {
    fn choose(&mut self, situation: &Situation<'_>) -> Direction {
        let bounties = situation.figures().filter_map(|(figure, at)| {
            let Figure::Robber(id) = figure else { return None };
            let steps = u32::from(at.king_distance(situation.at()));
            Some((100 * (situation.worth_of(id).0 + 40) / (steps * steps), at))
        });
        let quarry = bounties.max().map_or(situation.at(), |(_, at)| at);
        let closest = situation
            .moves()
            .min_by_key(|(_, to)| to.row.abs_diff(quarry.row) + to.col.abs_diff(quarry.col));
        closest.map_or(Direction::N, |(direction, _)| direction)
    }
}

fn wins(mut police: impl Strategy) -> Result<u64, Box<dyn std::error::Error>> {
    let mut duel = ChaseSettings::default();
    duel.bribe = Dollars(350);
    let (mut chase, mut wins): (Chase, _) = (Chase::new(&duel, Seed(0))?, 0);
    for seed in 0..GAMES {
        chase.restart(&duel, Seed(seed))?;
        wins += u64::from(chase.play_out(&mut police, &mut RobberAi::Wary)? == Outcome::Caught);
    }
    Ok(wins)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("The bounty hunter wins {} of {GAMES} duels.", wins(BountyHunter)?);
    println!("The built-in hunter wins {}.", wins(PoliceAi::Hunter)?);
    Ok(())
}

//! Strategies of your own, against the built-in ones: `cargo run --example strategy`.

use gridloot::Seed;
use gridloot::chase::{
    Chase, ChaseSettings, Dollars, Figure, Outcome, PoliceAi, RobberAi, Situation, Strategy,
};
use gridloot::grid::{Direction, Position};

const GAMES: u64 = 300;

/// Goes for whoever has the most in their bag for each step that it takes to reach them.
struct BountyHunter;

impl Strategy for BountyHunter {
    fn choose(&mut self, situation: &Situation<'_>) -> Direction {
        let bounties = situation.figures().filter_map(|(figure, at)| {
            let Figure::Robber(id) = figure else {
                return None;
            };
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

/// Takes the best jewel beside it, keeps clear of everyone else, and leaves the rest to the dice.
struct Magpie;

impl Strategy for Magpie {
    fn choose(&mut self, situation: &Situation<'_>) -> Direction {
        let is_clear = |to: Position| {
            situation.figures().all(|(other, at)| match other {
                Figure::Officer(_) => at.king_distance(to) > 1,
                Figure::Robber(_) => other == situation.figure() || at != to,
            })
        };
        let mut moves: Vec<_> = situation.moves().collect();
        let shuffle = situation.roll(moves.len() as u32);
        moves.rotate_left(shuffle as usize);
        let best = moves
            .into_iter()
            .max_by_key(|&(_, to)| (is_clear(to), situation.loot_at(to)));
        best.map_or(Direction::N, |(direction, _)| direction)
    }
}

fn captures(
    mut police: impl Strategy,
    mut robbers: impl Strategy,
) -> Result<u64, Box<dyn std::error::Error>> {
    let mut duel = ChaseSettings::default();
    duel.bribe = Dollars(350);
    let mut chase: Chase = Chase::new(&duel, Seed(0))?;
    let mut captures = 0;
    for seed in 0..GAMES {
        chase.restart(&duel, Seed(seed))?;
        captures += u64::from(chase.play_out(&mut police, &mut robbers)? == Outcome::Caught);
    }
    Ok(captures)
}

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("Of {GAMES} duels, the police win:");
    println!(
        "  hunter against wary: {}",
        captures(PoliceAi::Hunter, RobberAi::Wary)?
    );
    println!(
        "  the bounty hunter against wary: {}",
        captures(BountyHunter, RobberAi::Wary)?
    );
    println!(
        "  hunter against the magpies: {}",
        captures(PoliceAi::Hunter, Magpie)?
    );
    Ok(())
}

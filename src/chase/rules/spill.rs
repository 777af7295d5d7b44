//! Robbers who meet greet each other, and a greedy mover spills half of its bag.

use bevy::prelude::*;
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::chase::city::City;
use crate::chase::components::{Bag, Career, Greedy, Loose};
use crate::chase::turn::{Chance, CurrentMove, Gang, Turn};
use crate::chase::{ChaseEvent, Figure, Loot};
use crate::game::Stream;
use crate::grid::Position;

/// Random cells to try before listing the empty ones, which only a crowded city needs.
const BLIND_TRIES: usize = 256;

/// How many pieces a robber loses when it bumps into another.
pub fn spill_count(greedy: bool, carried: usize) -> usize {
    if greedy { carried / 2 } else { 0 }
}

/// Greets a robber on the mover's new cell. A greedy mover then spills half of its bag.
pub fn greet_and_spill<L: Loot>(
    mut commands: Commands,
    mut current: ResMut<CurrentMove>,
    mut city: ResMut<City>,
    mut gang: ResMut<Gang>,
    mut chance: ResMut<Chance>,
    turn: Res<Turn>,
    mut robbers: Query<(&mut Bag<L>, &mut Career, Has<Greedy>)>,
) -> Result {
    let at = current.to;
    let Figure::Robber(robber) = current.figure else {
        return Ok(());
    };
    let Some(other) = city.robbers_at(at).find(|&other| other != robber) else {
        return Ok(());
    };
    let (mut bag, mut career, greedy) = robbers.get_mut(current.entity)?;
    let spills = spill_count(greedy, bag.items().len());
    current.events.push(ChaseEvent::Greeted {
        robber,
        other,
        at,
        spills: spills as u32,
    });

    chance.decided.clear();
    for loot in std::iter::from_fn(|| bag.take_newest()).take(spills) {
        let to = if city.is_empty(loot.origin()) {
            loot.origin()
        } else {
            displace(&city, &mut chance, &turn)?
        };
        gang.haul -= loot.value();
        career.spilled += 1;
        current.events.push(ChaseEvent::Spilled {
            robber,
            from: at,
            to,
            value: loot.value(),
            origin: loot.origin(),
        });
        city.drop_loot(to, commands.spawn((Loose(loot), to)).id());
    }
    Ok(())
}

/// The empty cell that the replay names, or else a uniformly random one.
///
/// There always is one: everything had a cell of its own at the start, and this piece has none.
fn displace(city: &City, chance: &mut Chance, turn: &Turn) -> Result<Position> {
    let nth = chance.decided.len();
    let recorded = chance
        .recorded
        .get(nth)
        .copied()
        .filter(|&at| city.is_empty(at));
    let at = recorded.or_else(|| {
        // Each displaced piece of each move has its own stretch of the stream.
        let mut rng = chance.seed.stream(Stream::Spills);
        rng.set_word_pos(u128::from(turn.moves) << 36 | (nth as u128) << 19);
        let size = city.size();
        (0..BLIND_TRIES)
            .map(|_| size.position_of(rng.random_range(0..size.area() as u32) as usize))
            .find(|&at| city.is_empty(at))
            .or_else(|| {
                size.cells()
                    .filter(|&at| city.is_empty(at))
                    .choose(&mut rng)
            })
    });
    chance.decided.extend(at);
    Ok(at.ok_or("no empty cell")?)
}

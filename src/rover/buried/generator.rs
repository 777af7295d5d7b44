//! Makes maps on which no trap has to be guessed at.
//!
//! 1. **Scatter** traps and a few hills, and join up all the ground.
//!
//! 2. **Mend.** A careful driver goes over the map. Wherever it can prove nothing more, one of the
//!    traps that hold it up becomes a hill. That only tells the driver something, so every earlier
//!    proof still holds, and it can carry on from where it stood. One pass mends a map of any size.
//!
//! 3. **Hide the gold** on the cells that a fresh driver gets to last, after the most thought.
//!
//! 4. **Grade.** Gold is known to be safe, which can spare the driver a proof. So it goes over the
//!    finished map once more, and if that was too easy, the next attempt begins.
//!
//! Each attempt gives a sound map, so when they run out, the hardest one will do. People share
//! maps by their seeds, so no change here or in the prover may alter which map a seed gives.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::Pattern;
use super::prover::Known;
use super::rehearsal::{Reasoning, Rehearsal, TIMES_STUCK_WHEN_HARD};
use crate::game::{Level, end_slice};
use crate::grid::{Grid, Position, Size};
use crate::rover::making::{Onlooker, Tint};
use crate::rover::terrain::{clear_sites, fill_by_rows, open_up};
use crate::rover::{MarsSettings, Stage, Tile};

const HILLS_PER_CENT: u32 = 3;
/// The effort is counted in cells, and never timed, so that a seed gives the same map everywhere.
const CELLS_IN_ALL_ATTEMPTS: usize = 150_000;
const FEWEST_ATTEMPTS: usize = 8;

/// What a map has to ask of its driver.
struct Demand {
    reasoning: Reasoning,
    times_stuck: RangeInclusive<u32>,
    traps_per_cent: u32,
}

impl Demand {
    fn of(settings: &MarsSettings) -> Self {
        let (reasoning, times_stuck, traps_per_cent) = match (settings.pattern, settings.level) {
            (Some(deep), _) => {
                let plain = deep.next_plainer();
                // With nothing plain to go on, the driver is stuck at every step.
                let times_stuck = if plain.is_some() { 1..=2 } else { 2..=4 };
                (Reasoning { plain, deep }, times_stuck, 22)
            }
            (None, Level::Easy) => {
                // Even an easy map should take more than the 1s.
                let plain = Some(Pattern::One);
                let deep = Pattern::DEEPEST_OF_ONE_READING;
                (Reasoning { plain, deep }, 1..=u32::MAX, 20)
            }
            (None, Level::Normal) => (Reasoning::OF_LEVELS, 1..=TIMES_STUCK_WHEN_HARD - 1, 22),
            (None, Level::Hard) => (Reasoning::OF_LEVELS, TIMES_STUCK_WHEN_HARD..=u32::MAX, 25),
        };
        Self {
            reasoning,
            times_stuck,
            traps_per_cent,
        }
    }
}

pub(crate) async fn generate(
    settings: &MarsSettings,
    size: Size,
    rng: &mut ChaCha8Rng,
    onlooker: &mut Onlooker,
) -> Grid<Tile> {
    let demand = Demand::of(settings);
    let gold = settings.gold as usize;
    let nobody = &mut Onlooker::default();
    let mut hardest = attempt(&demand, size, gold, rng, nobody).await;
    onlooker.attempts += 1;
    for _ in 1..FEWEST_ATTEMPTS.max(CELLS_IN_ALL_ATTEMPTS / size.area()) {
        if hardest.times_stuck >= Some(*demand.times_stuck.start()) {
            break;
        }
        let next = attempt(&demand, size, gold, rng, nobody).await;
        onlooker.attempts += 1;
        if next.times_stuck > hardest.times_stuck {
            hardest = next;
        }
    }
    // There may have been thousands of attempts, so only the one that is kept is made again to be seen.
    if onlooker.is_watching() {
        attempt(&demand, size, gold, &mut hardest.dice, onlooker).await;
    }
    hardest.tiles
}

struct Attempt {
    /// As they were when it began.
    dice: ChaCha8Rng,
    tiles: Grid<Tile>,
    /// `None` if the gold has turned a proof into one of a deeper pattern than was asked for.
    times_stuck: Option<u32>,
}

async fn attempt(
    demand: &Demand,
    size: Size,
    gold: usize,
    rng: &mut ChaCha8Rng,
    onlooker: &mut Onlooker,
) -> Attempt {
    let dice = rng.clone();
    let rehearse = |tiles| Rehearsal::of(tiles, size.centre(), demand.reasoning);
    let mut scattered = scatter(size, demand.traps_per_cent, rng, onlooker);
    open_up(&mut scattered, onlooker);
    clear_sites(&mut scattered, gold, onlooker);
    end_slice().await;
    let mended = mend(rehearse(scattered), rng, onlooker);
    end_slice().await;
    let with_gold = hide_gold(rehearse(mended), gold, *demand.times_stuck.end(), onlooker);
    end_slice().await;
    let graded = rehearse(with_gold);
    Attempt {
        dice,
        times_stuck: graded.times_stuck_for_gold(),
        tiles: graded.tiles,
    }
}

/// Fills each cell by chance.
fn scatter(
    size: Size,
    traps_per_cent: u32,
    rng: &mut ChaCha8Rng,
    onlooker: &mut Onlooker,
) -> Grid<Tile> {
    let tiles = fill_by_rows(size, onlooker, |at| match rng.random_range(0..100) {
        // The landing cell reads 0, so that there are several readings to start from.
        _ if at.king_distance(size.centre()) <= 1 => Tile::Ground,
        roll if roll < traps_per_cent => Tile::Trap,
        roll if roll < traps_per_cent + HILLS_PER_CENT => Tile::Hill,
        _ => Tile::Ground,
    });
    onlooker.end_stage(Stage::BuryTraps, &tiles);
    tiles
}

/// Turns traps into hills until the driver has entered all the ground.
///
/// It cannot fail. Ground that is not entered lies beside a cell that is, and once that cell has no
/// trap round it, it reads 0.
fn mend(mut rehearsal: Rehearsal, rng: &mut ChaCha8Rng, onlooker: &mut Onlooker) -> Grid<Tile> {
    let size = rehearsal.tiles.size();
    let tiles = rehearsal.tiles.values().iter();
    let ground = tiles.filter(|tile| tile.is_safe()).count();
    // The cells that are beside entered ones, and may be ground that is still to be entered.
    let mut frontier = Vec::new();
    let mut visits_noted = 0;
    while rehearsal.visits.len() < ground {
        for visit in &rehearsal.visits[visits_noted..] {
            frontier.extend(size.neighbours(visit.at).map(|beyond| (visit.at, beyond)));
        }
        visits_noted = rehearsal.visits.len();

        let nth = rng.random_range(0..frontier.len() as u32) as usize;
        let (entered, beyond) = frontier[nth];
        let is_held_up = rehearsal.tiles[beyond].is_safe() && !rehearsal.prover.is_safe(beyond);
        match trap_to_give_away(&rehearsal, entered).filter(|_| is_held_up) {
            Some(trap) => {
                show_solver(&rehearsal, Some(trap), onlooker);
                rehearsal.replace_trap_by_hill(trap);
                show_solver(&rehearsal, None, onlooker);
            }
            None => _ = frontier.swap_remove(nth),
        }
    }
    show_solver(&rehearsal, None, onlooker);
    onlooker.end_stage(Stage::Mend, &rehearsal.tiles);
    rehearsal.tiles
}

/// Shows the onlooker where the driver has been, and the trap that is about to be given away.
fn show_solver(rehearsal: &Rehearsal, trap: Option<Position>, onlooker: &mut Onlooker) {
    onlooker.see_with(&rehearsal.tiles, |step| {
        step.tint(Tint::Reached, |at| rehearsal.has_entered(at));
        step.tint(Tint::Lit, |at| Some(at) == trap);
        step.news = match trap {
            Some(trap) => format!("The solver is stuck, so the trap at {trap} is given away."),
            None => format!("The solver has entered {} cells.", rehearsal.visits.len()),
        };
    });
}

/// A trap beside a cell. One that the driver has not found tells it the most.
fn trap_to_give_away(rehearsal: &Rehearsal, beside: Position) -> Option<Position> {
    let neighbours = rehearsal.tiles.size().around(beside, 1);
    neighbours
        .filter(|&at| rehearsal.tiles[at] == Tile::Trap)
        .min_by_key(|&at| rehearsal.prover.known(at) == Known::Trap)
}

/// Puts the gold on the cells that were entered last, but no later than `most_times_stuck` allows.
fn hide_gold(
    rehearsal: Rehearsal,
    gold: usize,
    most_times_stuck: u32,
    onlooker: &mut Onlooker,
) -> Grid<Tile> {
    let Rehearsal {
        mut tiles, visits, ..
    } = rehearsal;
    let size = tiles.size();
    let allowed = visits.partition_point(|visit| visit.times_stuck <= most_times_stuck);
    let (early, late) = visits.split_at(allowed);
    let best_first = early.iter().rev().chain(late).map(|visit| visit.at);
    // A driver that knows only some patterns may have missed ground that the mending one entered.
    let sites: Vec<_> = best_first.chain(size.cells()).collect();

    // The pieces keep apart while there is room, so that each takes a way of its own.
    let mut missing = gold;
    let mut gap = (size.area() / gold).isqrt() as u16 * 2 / 3;
    while missing > 0 {
        let mut is_too_near = Grid::from_fn(size, |at| at == size.centre());
        for &at in &sites {
            if missing == 0 || is_too_near[at] || !tiles[at].is_safe() {
                continue;
            }
            missing -= usize::from(tiles[at] == Tile::Ground);
            tiles[at] = Tile::Gold;
            onlooker.see(&tiles);
            for near in size.around(at, gap) {
                is_too_near[near] = true;
            }
        }
        gap /= 2;
    }
    onlooker.end_stage(Stage::HideGoldLast, &tiles);
    tiles
}

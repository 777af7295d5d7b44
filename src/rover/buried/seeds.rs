//! Looks for a seed whose map rewards thought.
//!
//! A seed keeps its map, and that map may miss its level, or fall to a lucky driver. So where any
//! seed will do, they are tried one after another.

use super::Grade;
use super::gambler::luck_seldom_wins;
use crate::game::{Level, Seed};
use crate::rover::making::Onlooker;
use crate::rover::{Mars, MarsSettings};

/// The search ends once the generator's attempts have covered so many cells. It is more patient
/// once it has seen that the level can be had.
const CELLS_TO_FIND_THE_LEVEL: usize = 250_000;
const CELLS_TO_BEAT_LUCK: usize = 1_000_000;

/// What the best seed that was found still lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoRoom {
    #[error("No {0} map was found for a board of this size, with this gold.")]
    ForLevel(Level),
    #[error(
        "This map can be won by luck: a board of this size, with this gold, has little room for \
         one that cannot."
    )]
    AgainstLuck,
}

/// The first fair seed from this one on. If none is found in time, it is the best that was.
pub(crate) async fn fair_seed(settings: &MarsSettings, first: Seed) -> (Seed, Option<NoRoom>) {
    let mut best = (first, Some(NoRoom::ForLevel(settings.level)));
    let mut onlooker = Onlooker::default();
    let area = settings.rows as usize * settings.cols as usize;
    let mut most_cells = CELLS_TO_FIND_THE_LEVEL;
    let mut seed = first;
    while onlooker.attempts * area < most_cells {
        let Ok(mars) = Mars::generate_before(&mut onlooker, settings, seed).await else {
            break;
        };
        if Grade::of(&mars).meets(settings) {
            if luck_seldom_wins(&mars).await {
                return (seed, None);
            }
            best = (seed, Some(NoRoom::AgainstLuck));
            most_cells = CELLS_TO_BEAT_LUCK;
        }
        seed = seed.after(1);
    }
    best
}

/// Whether a seed's map has its level, leaves a careful driver stuck at least this often, and is
/// seldom won by luck.
pub(crate) async fn is_fair_seed(
    settings: &MarsSettings,
    seed: Seed,
    least_times_stuck: u32,
) -> bool {
    let Ok(mars) = Mars::generate_in_slices(settings, seed).await else {
        return false;
    };
    let grade = Grade::of(&mars);
    grade.meets(settings)
        && matches!(grade, Grade::Fair { times_stuck } if times_stuck >= least_times_stuck)
        && luck_seldom_wins(&mars).await
}

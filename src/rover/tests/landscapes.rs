//! The generator's promises, judged from the printed map by a flood fill of its own.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

struct Survey {
    cells: Vec<Vec<u8>>,
    /// Steps from the centre to each cell that can be reached.
    steps: HashMap<(usize, usize), usize>,
}

impl Survey {
    fn of(settings: &MarsSettings, seed: u64) -> Self {
        let text = Mars::generate(settings, Seed(seed)).unwrap().to_string();
        let cells: Vec<Vec<u8>> = text.lines().map(Into::into).collect();
        let centre = (cells.len() / 2, cells[0].len() / 2);
        let mut steps = HashMap::from([(centre, 0)]);
        let mut queue = std::collections::VecDeque::from([centre]);
        while let Some((row, col)) = queue.pop_front() {
            for next in [
                (row.wrapping_sub(1), col),
                (row + 1, col),
                (row, col.wrapping_sub(1)),
                (row, col + 1),
            ] {
                if cells
                    .get(next.0)
                    .and_then(|line| line.get(next.1))
                    .is_some_and(|cell| !b"#x".contains(cell))
                    && !steps.contains_key(&next)
                {
                    steps.insert(next, steps[&(row, col)] + 1);
                    queue.push_back(next);
                }
            }
        }
        Self { cells, steps }
    }

    fn all(&self, symbols: &[u8]) -> Vec<(usize, usize)> {
        let rows = self.cells.iter().enumerate();
        rows.flat_map(|(row, line)| {
            line.iter()
                .enumerate()
                .filter(|(_, cell)| symbols.contains(cell))
                .map(move |(col, _)| (row, col))
        })
        .collect()
    }
}

fn assert_promises(settings: &MarsSettings, seed: u64) {
    let survey = Survey::of(settings, seed);
    let rows = settings.rows as usize;
    let cols = settings.cols as usize;
    let gold = survey.all(b"*");
    let kept = survey.cells.len() == rows
        && survey.cells.iter().all(|row| row.len() == cols)
        && survey.all(b"^>v<") == [(rows / 2, cols / 2)]
        && gold.len() == settings.gold as usize
        && gold.iter().all(|cell| survey.steps.contains_key(cell));
    assert!(kept, "{settings:?} on seed {seed}");
    if settings.terrain != Terrain::Walk {
        assert!(
            survey
                .all(b".~!")
                .iter()
                .all(|cell| survey.steps.contains_key(cell)),
            "sealed ground: {settings:?} on seed {seed}"
        );
        let exits = survey.steps.values().filter(|&&steps| steps == 1).count();
        assert_eq!(
            exits,
            rows.min(3) + cols.min(3) - 2,
            "a cage: {settings:?} on seed {seed}"
        );
    }
}

#[test]
fn ten_thousand_maps_of_each_landscape_keep_the_promises() {
    let mut rng = ChaCha8Rng::seed_from_u64(85);
    for (terrain, seed) in LANDSCAPES
        .into_iter()
        .flat_map(|terrain| (0..10_000).map(move |seed| (terrain, seed)))
    {
        let short = rng.random_range(1..4);
        let long = rng.random_range(2..50);
        let (rows, cols) = [
            (short, long),
            (long, short),
            (3, 3),
            (rng.random_range(3..16), rng.random_range(3..20)),
        ][(seed % 6).min(3) as usize];
        let room = rows * cols - 1;
        let gold = [
            room,
            rng.random_range(1..=room),
            room.min(rng.random_range(1..10)),
        ][(seed % 7).min(2) as usize];
        assert_promises(
            &MarsSettings {
                rows,
                cols,
                gold,
                terrain,
                sand: seed % 5 == 0,
                masts: seed % 11 == 0,
                battery: false,
                detector: false,
                ..MarsSettings::default()
            },
            seed,
        );
    }
}

#[test]
fn the_largest_maps_keep_them_too_even_when_they_are_all_gold() {
    for terrain in LANDSCAPES {
        for (rows, cols, gold) in [(512, 512, 512 * 512 - 1), (512, 1, 511), (2, 512, 8)] {
            assert_promises(
                &MarsSettings {
                    rows,
                    cols,
                    gold,
                    terrain,
                    ..Default::default()
                },
                1,
            );
        }
    }
}

#[test]
fn gold_is_spread_over_the_map_and_some_of_it_is_behind_a_detour() {
    for terrain in &LANDSCAPES[1..] {
        let mut thirds = [0; 3];
        let mut detours = 0;
        for survey in (0..200).map(|seed| {
            Survey::of(
                &MarsSettings {
                    terrain: *terrain,
                    ..Default::default()
                },
                seed,
            )
        }) {
            for (row, col) in survey.all(b"*") {
                thirds[col / 5] += 1;
                detours +=
                    usize::from(survey.steps[&(row, col)] > row.abs_diff(4) + col.abs_diff(7));
            }
        }
        assert!(
            thirds.iter().all(|&count| count > 1600 / 6),
            "{terrain}: {thirds:?}"
        );
        assert!(detours > 1600 / 10, "{terrain}: {detours}");
    }
}

#[test]
fn the_classic_scheme_has_its_shares_of_hills_and_traps() {
    let survey = Survey::of(
        &MarsSettings {
            rows: 200,
            cols: 200,
            gold: 1,
            terrain: Terrain::Walk,
            ..Default::default()
        },
        1,
    );
    for (symbol, percent) in [(b'.', 62), (b'#', 28), (b'x', 10)] {
        assert!(survey.all(&[symbol]).len().abs_diff(400 * percent) < 500);
    }
}

#[test]
fn any_picks_each_landscape_and_the_rover_lands_facing_each_way() {
    let landings: Vec<_> = (0..60)
        .map(|seed| {
            (
                Terrain::Any.resolve(Seed(seed)),
                Mars::generate(&MarsSettings::default(), Seed(seed))
                    .unwrap()
                    .landing
                    .heading,
            )
        })
        .collect();
    assert!(
        LANDSCAPES[1..]
            .iter()
            .all(|terrain| landings.iter().any(|landing| landing.0 == *terrain))
    );
    assert!(
        Heading::ALL
            .iter()
            .all(|heading| landings.iter().any(|landing| landing.1 == *heading))
    );
}

#[test]
fn settings_that_cannot_be_met_name_their_cause() {
    let refusal = |rows, cols, gold| {
        MarsSettings {
            rows,
            cols,
            gold,
            ..Default::default()
        }
        .check()
        .unwrap_err()
        .to_string()
    };
    assert_eq!(
        refusal(3, 3, 9),
        "9 gold does not fit: a 3 × 3 map has room for 8 beside the landing cell"
    );
    assert_eq!(refusal(3, 3, 0), "gold must be at least 1");
    assert_eq!(refusal(0, 3, 1), "rows must be from 1 to 512, not 0");
}

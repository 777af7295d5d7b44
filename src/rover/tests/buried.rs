//! Buried traps: the radar, the generator's promises, and the prover against brute force.

use std::collections::BTreeSet;

use rand::RngExt;

use super::*;
use crate::game::{Level, Stream};

pub fn buried(rows: &[&str]) -> Mission {
    let mars = Mars {
        buried: true,
        ..mars(rows)
    };
    Mission::new(mars, Mode::Drive)
}

fn generated(rows: u32, cols: u32, gold: u32, level: Level, seed: u64) -> Mars {
    let settings = MarsSettings {
        rows,
        cols,
        gold,
        buried: true,
        level,
        ..MarsSettings::default()
    };
    Mars::generate(&settings, Seed(seed)).unwrap()
}

fn counts(mission: &Mission) -> Vec<String> {
    let radar = mission.mapper().radar().unwrap();
    let counts = Grid::from_fn(mission.mapper().size(), |at| radar.count_at(at));
    counts.draw(|count| count.map_or('?', |count| char::from(b'0' + count)))
}

#[test]
fn the_radar_reads_on_from_a_zero_but_no_hill_and_traps_show_only_at_the_end() {
    let mut mission = buried(&["#.>.x", "....*"]);
    assert_eq!(seen(&mission), ["#....", "....*"]);
    assert_eq!(counts(&mission), ["?001?", "0001?"]);
    mission.send(&commands("M"));
    assert_eq!(mission.status().sensor[1], Some(Tile::Ground));
    assert_eq!(mission.known_tile(at(0, 4)), Some(Tile::Ground));
    assert_eq!(mission.mapper().unseen_traps(), 1);

    let before = mission.snapshot();
    mission.send(&commands("RMLM"));
    assert_eq!(mission.outcome(), Some(Outcome::Won));
    mission.restore(&before);
    assert_eq!(counts(&mission), ["?001?", "0001?"]);
    mission.send(&commands("M"));
    assert_eq!(mission.outcome(), Some(Outcome::Trapped));
    assert_eq!(mission.known_tile(at(0, 4)), Some(Tile::Trap));
}

#[test]
fn two_maps_with_the_same_readings_cannot_be_told_apart() {
    let [upper, lower] = [[">.x*", "...."], [">..*", "..x."]].map(|rows| buried(&rows));
    assert_eq!(upper.mapper(), lower.mapper());
    assert_eq!(upper.status(), lower.status());
    assert_eq!(upper.known_tiles(), lower.known_tiles());
    let preview = Preview::of(upper.mapper(), &upper.status(), &commands("MM"));
    assert_eq!(preview.steps[1].1, Footing::Blind);
    assert_eq!(
        safe_route(upper.mapper(), upper.status().pose, at(1, 3)),
        None
    );
    assert_eq!(
        Advice::of(upper.mapper(), at(0, 0), |_| false),
        Some(Advice::Guess)
    );
    assert_eq!(Grade::of(&mars(&[">.x*", "...."])), Grade::NeedsGuess);
}

/// A driver that shares no code with the prover. It tries every way to lay traps beside one
/// reading, or beside two, and keeps what holds in all the ways that fit.
struct BruteForce<'a> {
    tiles: &'a Grid<Tile>,
    read: BTreeSet<Position>,
    entered: BTreeSet<Position>,
    /// Whether a cell is a trap, where that is proved.
    proved: Grid<Option<bool>>,
}

impl BruteForce<'_> {
    fn times_stuck(mars: &Mars) -> Option<u32> {
        let tiles = &mars.tiles;
        let mut driver = BruteForce {
            tiles,
            read: BTreeSet::new(),
            entered: BTreeSet::new(),
            proved: Grid::from_fn(tiles.size(), |at| {
                matches!(tiles[at], Tile::Hill | Tile::Gold).then_some(false)
            }),
        };
        driver.enter(mars.landing.at);
        for times_stuck in 0.. {
            while driver.drive() || driver.think(0) {}
            if tiles
                .iter()
                .all(|(at, &tile)| tile != Tile::Gold || driver.entered.contains(&at))
            {
                return Some(times_stuck);
            }
            if !driver.think(2) {
                break;
            }
            while driver.think(2) {}
        }
        None
    }

    fn around(&self, at: Position) -> impl Iterator<Item = Position> + use<> {
        self.tiles.size().around(at, 1)
    }

    fn count(&self, at: Position) -> usize {
        self.around(at)
            .filter(|&near| self.tiles[near] == Tile::Trap)
            .count()
    }

    fn enter(&mut self, at: Position) {
        assert!(self.tiles[at].is_safe());
        self.entered.insert(at);
        self.read_from(at);
    }

    fn read_from(&mut self, at: Position) {
        if self.tiles[at] != Tile::Hill && self.read.insert(at) {
            self.proved[at] = Some(false);
            if self.count(at) == 0 {
                self.around(at).for_each(|near| self.read_from(near));
            }
        }
    }

    fn drive(&mut self) -> bool {
        let beside = self
            .entered
            .iter()
            .flat_map(|&at| self.tiles.size().neighbours(at));
        let next: Vec<_> = beside
            .filter(|&at| {
                self.proved[at] == Some(false)
                    && self.tiles[at] != Tile::Hill
                    && !self.entered.contains(&at)
            })
            .collect();
        next.iter().for_each(|&at| self.enter(at));
        !next.is_empty()
    }

    /// Uses each two readings that are at most this far apart. With 0, that is each one alone.
    fn think(&mut self, reach: u16) -> bool {
        let before = self.proved.clone();
        let has_open_cell = |at: &Position| self.around(*at).any(|near| before[near].is_none());
        let live: Vec<_> = self.read.iter().copied().filter(has_open_cell).collect();
        for &a in &live {
            for &b in live
                .iter()
                .filter(|&&b| a <= b && a.king_distance(b) <= reach)
            {
                self.try_every_layout([a, b]);
            }
        }
        self.proved != before
    }

    fn try_every_layout(&mut self, readings: [Position; 2]) {
        let cells = readings.into_iter().flat_map(|at| self.around(at));
        let open: BTreeSet<_> = cells.filter(|&at| self.proved[at].is_none()).collect();
        let demands = readings.map(|at| {
            let bits = open
                .iter()
                .zip(0..)
                .filter(|(cell, _)| cell.king_distance(at) == 1);
            let known = self
                .around(at)
                .filter(|&near| self.proved[near] == Some(true));
            (
                bits.map(|(_, bit)| 1_u32 << bit).sum::<u32>(),
                self.count(at) - known.count(),
            )
        });
        let fits = |layout: &u32| {
            demands
                .iter()
                .all(|&(cells, traps)| (layout & cells).count_ones() as usize == traps)
        };
        let layouts = (0..1 << open.len()).filter(fits);
        let (ever, always) =
            layouts.fold((0, u32::MAX), |(ever, always), it| (ever | it, always & it));
        for (at, bit) in open.into_iter().zip(0..) {
            if (ever ^ always) >> bit & 1 == 0 {
                self.proved[at] = Some(always >> bit & 1 == 1);
            }
        }
    }
}

#[test]
fn the_prover_is_stuck_exactly_as_often_as_brute_force_on_unmended_maps() {
    let mut rng = Seed(85).stream(Stream::Setup);
    let mut verdicts = BTreeSet::new();
    for _ in 0..400 {
        let mut mars = mars(&[
            ".......", ".......", ".......", "...^...", ".......", ".......", ".......",
        ]);
        let landing = mars.landing.at;
        mars.tiles = Grid::from_fn(mars.tiles.size(), |at| match rng.random_range(0..100) {
            _ if at.king_distance(landing) <= 1 => Tile::Ground,
            _ if at == Position::new(0, 0) => Tile::Gold,
            0..22 => Tile::Trap,
            22..25 => Tile::Hill,
            25..28 => Tile::Gold,
            _ => Tile::Ground,
        });
        let rehearsal = Rehearsal::of(mars.tiles.clone(), landing, Reasoning::OF_LEVELS);
        let times_stuck = rehearsal.times_stuck_for_gold();
        assert_eq!(times_stuck, BruteForce::times_stuck(&mars), "\n{mars}");
        verdicts.insert(times_stuck);
    }
    assert!(verdicts.is_superset(&[None, Some(0), Some(1), Some(2)].into()));
}

#[test]
fn a_generated_map_has_its_level_by_brute_force_and_the_autopilot_wins_it() {
    let mut autopilot = Autopilot::default();
    for (level, times_stuck) in Level::ALL.into_iter().zip([0..=0, 1..=2, 3..=u32::MAX]) {
        for seed in 0..12 {
            let mars = generated(9, 9, 4, level, seed);
            assert!(
                times_stuck.contains(&BruteForce::times_stuck(&mars).unwrap()),
                "\n{mars}"
            );
            assert_eq!(Grade::of(&mars).level(), Some(level));
            let mut mission = Mission::new(mars, Mode::Uplink);
            autopilot.finish(&mut mission);
            assert_eq!(mission.outcome(), Some(Outcome::Won));
        }
    }
}

#[test]
fn the_generator_finishes_with_the_gold_asked_for_however_little_room_there_is() {
    for (rows, cols, gold) in [
        (1, 2, 1),
        (1, 30, 2),
        (2, 9, 3),
        (4, 4, 15),
        (12, 12, 100),
        (60, 70, 8),
    ] {
        let mars = generated(rows, cols, gold, Level::Normal, 1);
        assert_eq!(mars.count(Tile::Gold), gold as usize);
        assert_eq!(mars.tiles[mars.landing.at], Tile::Ground);
        assert!(Grade::of(&mars).level().is_some(), "\n{mars}");
    }
}

#[test]
fn hints_are_true_and_following_them_wins() {
    for seed in 0..6 {
        let mars = generated(8, 8, 3, Level::Hard, seed);
        let mut mission = Mission::new(mars.clone(), Mode::Drive);
        let mut marks = BTreeSet::new();
        while !mission.is_over() {
            let pose = mission.status().pose;
            let to = match Advice::of(mission.mapper(), pose.at, |at| marks.contains(&at)).unwrap()
            {
                Advice::Fetch(gold) => gold,
                Advice::Prove(deduction) => {
                    assert_eq!(mars.tiles[deduction.cell] == Tile::Trap, deduction.is_trap);
                    assert!(
                        deduction
                            .known_traps
                            .iter()
                            .all(|trap| marks.contains(trap))
                    );
                    if deduction.is_trap {
                        assert!(marks.insert(deduction.cell));
                        continue;
                    }
                    deduction.cell
                }
                Advice::Guess | Advice::Unflag(_) => panic!("no hint on\n{mars}"),
            };
            mission.send(&safe_route(mission.mapper(), pose, to).unwrap());
        }
        assert_eq!(mission.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn a_hint_rests_on_two_readings_only_if_it_says_which() {
    let settings = MarsSettings {
        rows: 6,
        cols: 6,
        gold: 1,
        buried: true,
        pattern: Some(Pattern::Twins),
        ..MarsSettings::default()
    };
    let mut hidden_steps = 0;
    for seed in 0..30 {
        let mars = Mars::generate(&settings, Seed(seed)).unwrap();
        let mut mission = Mission::new(mars, Mode::Drive);
        while !mission.is_over() {
            let pose = mission.status().pose;
            let to = match Advice::in_one_go(mission.mapper(), pose.at).unwrap() {
                Advice::Fetch(gold) => gold,
                Advice::Prove(deduction) => {
                    let mut prover = Prover::new(mission.mapper().radar().unwrap());
                    while prover.prove(Pattern::DEEPEST_OF_ONE_READING).is_some() {}
                    if !prover.is_safe(deduction.cell) && deduction.readings.len() == 1 {
                        assert!(!deduction.hard_steps.is_empty(), "seed {seed}");
                        hidden_steps += 1;
                    }
                    deduction.cell
                }
                Advice::Guess | Advice::Unflag(_) => panic!("no hint on seed {seed}"),
            };
            mission.send(&safe_route(mission.mapper(), pose, to).unwrap());
        }
        assert_eq!(mission.guesses(), Some(vec![]));
    }
    assert!(hidden_steps > 0);
}

#[test]
fn a_hint_names_a_wrong_flag_before_anything_else() {
    let mut wrong_flags = 0;
    for seed in 0..6 {
        let mars = generated(8, 8, 3, Level::Normal, seed);
        let mission = Mission::new(mars.clone(), Mode::Drive);
        let landing = mars.landing.at;
        if let Some(Advice::Prove(safe)) = Advice::in_one_go(mission.mapper(), landing) {
            let hint = Advice::of(mission.mapper(), landing, |at| at == safe.cell);
            assert!(matches!(hint, Some(Advice::Unflag(proof)) if proof.cell == safe.cell));
            wrong_flags += 1;
        }
    }
    assert!(wrong_flags > 0);
}

#[test]
fn of_two_plain_proofs_a_hint_takes_the_one_that_leads_to_gold() {
    // Each side has a trap that is known at once, and a safe cell beyond it.
    let sides = ["..#.....#..", "#.x.....x.#", "#....^....#", "###.....###"];
    for (gold, side) in [(at(0, 0), 0..5), (at(0, 10), 6..11)] {
        let mut mars = Mars {
            buried: true,
            ..mars(&sides)
        };
        mars.tiles[gold] = Tile::Gold;
        let mission = Mission::new(mars, Mode::Drive);
        let advice = Advice::in_one_go(mission.mapper(), at(2, 5)).unwrap();
        assert!(side.contains(&advice.deduction().unwrap().cell.col));
    }
}

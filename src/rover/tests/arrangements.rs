//! Complete reasoning and the count of guesses, against trying every arrangement.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::buried::buried;
use super::*;
use crate::game::Stream;

/// Lays the traps on the unread ground in every way, and gives the cells that never get one in a
/// way that fits. It shares no code with the prover.
fn safe_by_brute_force(mapper: &Mapper) -> BTreeSet<Position> {
    let cells = mapper.size().cells();
    let open: Vec<_> = cells.filter(|&at| mapper.is_in_doubt(at)).collect();
    let mask_round = |centre: Position| -> u32 {
        let bits = open.iter().zip(0..);
        let beside = bits.filter(|(at, _)| at.king_distance(centre) == 1);
        beside.map(|(_, bit)| 1 << bit).sum()
    };
    let readings = mapper.radar().unwrap().readings().iter();
    let demands: Vec<_> = readings.map(|it| (mask_round(it.at), it.traps)).collect();
    let fits = |layout: &u32| {
        let count = |mask: u32| (layout & mask).count_ones();
        count(u32::MAX) as usize == mapper.unseen_traps()
            && demands
                .iter()
                .all(|&(mask, traps)| count(mask) == u32::from(traps))
    };
    let ever = (0..1 << open.len())
        .filter(fits)
        .fold(0, |ever, it| ever | it);
    let never = open.iter().zip(0..).filter(|(_, bit)| ever >> bit & 1 == 0);
    never.map(|(&at, _)| at).collect()
}

/// A map with no care taken, whose gold can be reached.
fn careless_map(rng: &mut ChaCha8Rng) -> Mars {
    loop {
        let mut mars = mars(&[".....", "^....", "....*"]);
        for tile in mars.tiles.values_mut() {
            match rng.random_range(0..100) {
                _ if *tile == Tile::Gold => {}
                0..22 => *tile = Tile::Trap,
                22..28 => *tile = Tile::Hill,
                _ => {}
            }
        }
        mars.tiles[mars.landing.at] = Tile::Ground;
        mars.buried = true;
        if mars.unreachable_gold().is_empty() {
            return mars;
        }
    }
}

/// The cells that the rover can get to with a risk at the last step at most, and has not read.
fn steps_on(mission: &Mission) -> Vec<(Position, Vec<Command>)> {
    let mapper = mission.mapper();
    let is_news = |&at: &Position| mapper.is_in_doubt(at) || mapper.tile(at) == Some(Tile::Gold);
    let route = |at| Some((at, safe_route(mapper, mission.status().pose, at)?));
    mapper
        .size()
        .cells()
        .filter(is_news)
        .filter_map(route)
        .collect()
}

#[test]
fn safe_cells_and_guesses_are_those_of_every_arrangement() {
    let mut rng = Seed(85).stream(Stream::Setup);
    let mut beyond_two_readings = 0;
    for _ in 0..200 {
        let mars = careless_map(&mut rng);
        let mut mission = Mission::new(mars.clone(), Mode::Drive);
        let mut guesses = Vec::new();
        while !mission.is_over() {
            let mapper = mission.mapper();
            let truly_safe = safe_by_brute_force(mapper);
            let mut prover = Prover::new(mapper.radar().unwrap());
            let mut safe = prover
                .safe_in_every_arrangement(mapper.unseen_traps())
                .unwrap();
            beyond_two_readings += safe.len();
            let cells = mapper.size().cells();
            safe.extend(cells.filter(|&at| mapper.is_in_doubt(at) && prover.is_safe(at)));
            assert_eq!(safe, truly_safe, "\n{mars}");

            // The driver is usually lucky, so that it gets far.
            let mut steps = steps_on(&mission);
            if rng.random_ratio(9, 10) {
                steps.retain(|&(at, _)| mars.tiles[at] != Tile::Trap);
            }
            let (at, route) = steps.choose(&mut rng).unwrap();
            let is_guess = mapper.is_in_doubt(*at) && !truly_safe.contains(at);
            mission.send(route);
            // The mission may have been won on the way there.
            if is_guess && mission.status().pose.at == *at {
                guesses.push(*at);
            }
        }
        assert_eq!(mission.guesses(), Some(guesses), "\n{mars}");
    }
    assert!(beyond_two_readings > 50, "{beyond_two_readings}");
}

#[test]
fn the_grade_the_hint_and_the_autopilot_need_a_guess_only_where_no_step_is_safe() {
    let mut rng = Seed(86).stream(Stream::Setup);
    let mut verdicts = BTreeSet::new();
    for _ in 0..200 {
        let mars = careless_map(&mut rng);
        let mut mission = Mission::new(mars.clone(), Mode::Drive);
        while !mission.is_over() {
            let mapper = mission.mapper();
            let safe = safe_by_brute_force(mapper);
            let mut steps = steps_on(&mission);
            steps.retain(|(at, _)| safe.contains(at) || !mapper.is_in_doubt(*at));
            let advice = Advice::in_one_go(mapper, mission.status().pose.at).unwrap();
            assert_eq!(advice == Advice::Guess, steps.is_empty(), "\n{mars}");
            if let Advice::Prove(deduction) = advice {
                assert!(safe.contains(&deduction.cell), "\n{mars}");
            }
            match steps.first() {
                Some((_, route)) => mission.send(route),
                None => break,
            }
        }
        let needs_guess = !mission.is_over();
        assert_eq!(
            Grade::of(&mars) == Grade::NeedsGuess,
            needs_guess,
            "\n{mars}"
        );

        let mut mission = Mission::new(mars.clone(), Mode::Drive);
        Autopilot::default().finish(&mut mission);
        let ending = if needs_guess {
            Outcome::Quit
        } else {
            Outcome::Won
        };
        assert_eq!(mission.outcome(), Some(ending), "\n{mars}");
        assert_eq!(mission.guesses(), Some(vec![]));
        verdicts.insert(needs_guess);
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn the_number_of_traps_can_prove_a_cell() {
    let mut mission = buried(&[".x..", "....", "^.x.", "...*"]);
    mission.send(&commands("MRMM"));
    let Some(Advice::Prove(deduction)) = Advice::in_one_go(mission.mapper(), at(1, 2)) else {
        panic!("no proof");
    };
    assert_eq!(deduction.readings, []);
    assert_eq!(deduction.cell, at(3, 2));
    assert!(deduction.known_safe.contains(&at(1, 3)));
}

#[test]
fn nothing_is_claimed_where_the_arrangements_are_too_many() {
    // Readings on every other row and column leave a wide border that is loosely held.
    let size = Size::of(41, 41);
    let mut rng = Seed(85).stream(Stream::Setup);
    let is_read = |at: Position| at.row % 2 == 1 && at.col % 2 == 1;
    let tiles = Grid::from_fn(size, |at| match !is_read(at) && rng.random_bool(0.5) {
        true => Tile::Trap,
        false => Tile::Ground,
    });
    let mut radar = RadarMap::of(&tiles);
    for at in size.cells().filter(|&at| is_read(at)) {
        radar.read(at, |at| tiles[at] == Tile::Trap);
    }
    let traps = tiles.values().iter().filter(|&&tile| tile == Tile::Trap);
    assert!(
        Prover::new(&radar)
            .safe_in_every_arrangement(traps.count())
            .is_err()
    );
}

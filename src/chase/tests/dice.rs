//! The directions, and how the dice choose among them.

use std::collections::{HashMap, HashSet};

use super::*;

fn first_moves(rows: &[&str], seek: bool) -> HashMap<Direction, u32> {
    let mut state = state(rows, |settings| settings.seek = seek);
    let mut chase = Chase::start(&state);
    let mut counts = HashMap::new();
    for seed in 0..2400 {
        state.seed = Seed(seed);
        chase.restore(&state);
        *counts
            .entry(
                chase
                    .choose(&mut PoliceAi::Random, &mut RobberAi::Random)
                    .unwrap(),
            )
            .or_default() += 1;
    }
    counts
}

fn assert_uniform_over(counts: &HashMap<Direction, u32>, expected: &[Direction]) {
    assert_eq!(
        counts.keys().collect::<HashSet<_>>(),
        expected.iter().collect()
    );
    let mean = 2400.0 / expected.len() as f64;
    assert!(
        counts
            .values()
            .all(|&count| (f64::from(count) - mean).abs() < 5.0 * mean.sqrt()),
        "{counts:?}"
    );
}

#[test]
fn directions_are_numbered_in_reading_order_and_all_differ() {
    let reached = Direction::ALL.map(|direction| {
        let mut chase = city(&["...", ".r.", "..."]);
        chase.step(direction).unwrap();
        robber(&chase, 1).at.unwrap()
    });
    assert_eq!(
        reached,
        [
            at(0, 0),
            at(0, 1),
            at(0, 2),
            at(1, 0),
            at(1, 2),
            at(2, 0),
            at(2, 1),
            at(2, 2)
        ]
    );
}

#[test]
fn the_dice_are_uniform_over_the_directions_that_stay_in_the_city() {
    assert_uniform_over(&first_moves(&["J..", ".r.", "..."], true), &Direction::ALL);
    assert_uniform_over(
        &first_moves(&["..r", "..."], true),
        &[Direction::W, Direction::SW, Direction::S],
    );
}

#[test]
fn a_greedy_robber_seeks_along_whole_lines_unless_that_is_off() {
    let rows = ["J.....", "...J..", "..g..J", "J.....", "......"];
    assert_uniform_over(
        &first_moves(&rows, true),
        &[Direction::NW, Direction::NE, Direction::E],
    );
    assert_uniform_over(&first_moves(&rows, false), &Direction::ALL);
    assert_uniform_over(
        &first_moves(&["....", ".g..", "...J"], true),
        &Direction::ALL,
    );
}

#[test]
fn seeking_sees_across_a_city_wider_than_one_word_of_bits() {
    let row = format!("J{}g{}", ".".repeat(130), ".".repeat(70));
    assert_uniform_over(&first_moves(&[&row], true), &[Direction::W]);
}

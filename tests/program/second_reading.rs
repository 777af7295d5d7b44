//! The chase on plain arrays, fed recorded games, must agree with the ECS game for game.

#[path = "../../benches/figures/plain_chase.rs"]
mod plain_chase;

use std::collections::VecDeque;

use self::plain_chase::{Cell, Ending, Luck, SIDE};
use super::*;

#[derive(Default)]
struct Record {
    start: Vec<Cell>,
    directions: VecDeque<u8>,
    falls: VecDeque<Cell>,
}

impl Luck for Record {
    fn direction(&mut self, options: &[u8]) -> u8 {
        self.directions
            .pop_front()
            .filter(|direction| options.contains(direction))
            .expect("a move that the dice could have made")
    }

    fn cell(&mut self) -> Cell {
        self.falls.pop_front().expect("a recorded fall")
    }
}

fn cell(text: &str) -> Cell {
    let (row, col) = text.split_once(',').unwrap();
    row.parse::<Cell>().unwrap() * SIDE as Cell + col.parse::<Cell>().unwrap()
}

fn read(game: &str) -> Record {
    let (board, moves) = game
        .split_once("board\n")
        .unwrap()
        .1
        .split_once("moves\n")
        .unwrap();
    let mut record = Record {
        start: board
            .split_whitespace()
            .filter(|word| word.contains(','))
            .map(cell)
            .collect(),
        ..Record::default()
    };
    for word in moves
        .lines()
        .filter_map(|line| line.split([':', '=']).nth(1))
        .flat_map(str::split_whitespace)
    {
        let mut parts = word.split('@');
        let name = parts.next().unwrap();
        record.directions.push_back(
            ["nw", "n", "ne", "w", "e", "sw", "s", "se"]
                .iter()
                .position(|&known| known == name)
                .unwrap() as u8,
        );
        record.falls.extend(parts.map(cell));
    }
    record
}

#[test]
fn the_plain_chase_agrees_with_the_ecs_on_recorded_games() {
    let folder = tempfile::tempdir().unwrap();
    // These seeds hold all three endings.
    let games = "--seed 218000 --games 1500";
    printed(&format!(
        "chase {games} --record {}",
        scratch(&folder, "games")
    ));
    let replay = std::fs::read_to_string(folder.path().join("games")).unwrap();
    let rows = printed(&format!("batch chase {games} --format csv"));
    assert!(
        rows.contains("bribed")
            && replay.contains('@')
            && replay.matches("game chase\n").count() == 1500
    );
    for (game, row) in replay
        .split("game chase\n")
        .skip(1)
        .zip(rows.lines().skip(1))
    {
        let mut record = read(game);
        let Ending { outcome, totals } = plain_chase::play(&record.start.clone(), &mut record);
        assert_eq!(
            format!(
                "{outcome},{}",
                totals.map(|total| total.to_string()).join(",")
            ),
            row.split_once(',').unwrap().1
        );
        assert!(
            record.directions.is_empty() && record.falls.is_empty(),
            "{row}"
        );
    }
}

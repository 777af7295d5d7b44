//! A result never gets worse, and counts each thing once.

use super::heists::go;
use super::puzzles::{case, get_arrested, solution};
use super::saving;
use super::*;
use crate::game::{Game, run_to_end};
use crate::record::{Document, Endeavour, Records, Session};
use crate::rover::{Autopilot, Stars};
use crate::setup::{Blueprint, CAMPAIGN, Ordinal, PuzzleKey};
use crate::window::app::NextGame;
use crate::window::saves::OpenFile;
use crate::words::Solvability;

fn solve(player: &mut Player) {
    for direction in solution(player) {
        go(player, direction);
    }
    player.wait_for_end_card();
}

#[test]
fn of_two_results_the_better_is_kept_whole_and_unsolved_work_changes_neither() {
    let puzzle = PuzzleKey::Case(Ordinal::of(7));
    let records_with = |tries, hints, is_solved| {
        let mut records = Records::default();
        let effort = records.effort_on(Endeavour::Puzzle(puzzle)).unwrap();
        (effort.tries, effort.hints) = (tries, hints);
        if is_solved {
            records.note_solution(puzzle);
        }
        records
    };
    let all = [
        records_with(3, 0, true),
        records_with(1, 2, true),
        records_with(9, 9, false),
    ];
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let mut merged = Records::default();
        order.into_iter().for_each(|nth| merged.merge(&all[nth]));
        assert_eq!(merged, all[0]);
    }
}

#[test]
fn importing_a_worse_result_leaves_the_players_own() {
    let mut player = Player::of(case(7));
    solve(&mut player);
    player.trigger(OpenFile("tests/fixtures/v4/backup.json".into()));
    player.wait_frames(2);
    assert!(player.sees("Imported") && player.sees("First try, no hint"));
}

#[test]
fn the_same_hint_counts_once_across_a_restart_and_a_reload() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::open(Some(Document::Fresh(case(16))), Some(home.path()));
    let first_move = solution(&player)[0];
    player.press("h");
    go(&mut player, first_move);
    player.press("ctrl+r h");
    let mut player = player.reopened(home.path());
    player.press("h");
    solve(&mut player);
    assert!(player.sees("Second try, 1 hint"));
}

#[test]
fn a_drawn_puzzle_outlasts_an_arrest_and_a_reload_and_is_then_known_as_solved() {
    let home = tempfile::tempdir().unwrap();
    let drawn = Blueprint::of_file(&case(16)).unwrap().setup();
    let mut player = saving::opened_by_link(home.path(), &drawn);
    get_arrested(&mut player);
    let mut player = player.reopened(home.path());
    player.wait_until(|player| player.sees("There is a way"));
    player.click("Restart");
    solve(&mut player);
    player.wait_for_the_disk();
    drop(player);
    assert!(saving::opened_by_link(home.path(), &drawn).sees("Solved"));
}

#[test]
fn a_way_is_promised_only_where_there_is_one() {
    let mut drawing = Blueprint::of_file(&case(16)).unwrap();
    if let Setup::Chase(rules) = &mut drawing.rules {
        rules.settings.bribe.0 += 1;
    }
    let mut player = Player::of(drawing.setup());
    get_arrested(&mut player);
    player.wait_until(|player| player.sees(Solvability::Unsolvable.in_words()));
    assert!(!player.sees("There is a way"));
}

#[test]
fn a_win_is_recorded_at_once_and_gets_its_stars_though_the_mission_is_replaced() {
    let number = Ordinal::of(1);
    let mut player = Player::of(Setup::Rover(CAMPAIGN[number.index()].setup(Seed(1))));
    let orders = run_to_end(Autopilot::orders_from(
        player.game::<Mission>().snapshot(),
        100,
    ));
    let mut session = player.app.world_mut().resource_mut::<Session<Mission>>();
    orders.into_iter().for_each(|order| _ = session.play(order));
    player.wait_frames(1);
    assert!(player.get::<Records>().has_finished(number));
    player.trigger(NextGame::OnAnotherSeed);
    player.wait_until(|player| player.get::<Records>().stars[&number] == Stars::Three);
}

//! Rewinding, saving and loading give the same states, and damage is always noticed.

use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::game::seeded;
use crate::setup::{read_map, read_scenario};

/// Plays, undoes, redoes and jumps, and returns the state at each moment of the line that is left.
fn wander<G: Game<State: PartialEq + std::fmt::Debug>>(
    history: &mut History<G>,
    steps: &[(u8, usize)],
    next: impl Fn(&mut History<G>, usize) -> Option<G::Move>,
) -> Vec<G::State> {
    let mut states = vec![history.game().snapshot()];
    for &(kind, pick) in steps {
        match kind {
            0 => history.seek(pick % states.len()),
            1 => history.seek(history.previous_round()),
            2 => history.seek(history.next_round()),
            _ => {
                if next(history, pick).is_some_and(|step| history.play(step).is_ok()) {
                    states.truncate(history.now());
                    states.push(history.game().snapshot());
                }
            }
        }
        assert_eq!(
            (&history.game().snapshot(), history.end() + 1),
            (&states[history.now()], states.len())
        );
    }
    states
}

fn assert_same_states<G: Game<State: PartialEq + std::fmt::Debug>>(
    mut history: History<G>,
    states: &[G::State],
) {
    assert_eq!(history.end() + 1, states.len());
    for (moment, state) in states.iter().enumerate().rev() {
        history.seek(moment);
        assert_eq!(&history.game().snapshot(), state);
    }
}

fn steps() -> impl Strategy<Value = Vec<(u8, usize)>> {
    prop::collection::vec((0..40_u8, 0..1000_usize), 0..260)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_chase_with_any_undo_saves_and_loads_as_the_same_states(seed: u64, steps in steps()) {
        let mut sitting = crowded_chase(seed);
        let states = wander(&mut sitting.history, &steps, |history, pick| history.game().legal_moves().nth(pick % 3).map(|(direction, _)| direction.into()));
        let Ok(AnyReplay::Chase(game)) = reopen(&sitting.text()) else { panic!("{}", sitting.text()) };
        prop_assert_eq!(&game.setup, &sitting.setup);
        assert_same_states(history_of(&game), &states);
    }

    #[test]
    fn any_mission_with_any_undo_saves_and_loads_as_the_same_states(seed: u64, steps in steps()) {
        let mut sitting = mission(seed);
        let states = wander(&mut sitting.history, &steps, |history, pick| Some(order(history, pick)));
        let Ok(AnyReplay::Rover(game)) = reopen(&sitting.text()) else { panic!("{}", sitting.text()) };
        prop_assert_eq!(&game.setup, &sitting.setup);
        assert_same_states(history_of(&game), &states);
    }
}

#[test]
fn a_rewound_game_left_to_the_dice_ends_as_it_did() {
    let mut sitting = finished_chase(2);
    let text = sitting.text();
    sitting.history.seek(37);
    while let Some(step) = dice_move(&mut sitting.history) {
        sitting.history.play(step).unwrap();
    }
    assert_eq!(sitting.text(), text);
}

#[test]
fn a_long_game_thins_its_checkpoints_and_still_finds_every_moment() {
    let mut setup = crowded_chase(0).setup;
    setup.settings.turns = 3000;
    let mut history = Sitting::<Chase>::new(setup).history;
    let mut checks = Vec::new();
    while let Some(step) = dice_move(&mut history) {
        checks.push(history.game().check());
        history.play(step).unwrap();
    }
    assert!(checks.len() > 12_000);
    for moment in (0..checks.len()).rev().step_by(499) {
        history.seek(moment);
        assert_eq!(history.game().check(), checks[moment]);
    }
}

#[test]
fn a_replay_owes_nothing_to_its_seed() {
    let mut sitting = finished_chase(2);
    sitting.setup.seed = Seed(u64::MAX);
    let text = sitting.text();
    assert!(text.contains('@'), "the game should have a displaced spill");
    let Ok(AnyReplay::Chase(game)) = reopen(&text) else {
        panic!()
    };
    assert_eq!(
        (game.setup.seed, history_of(&game).game().check()),
        (Seed(u64::MAX), sitting.history.game().check())
    );
}

#[test]
fn a_divergence_names_its_turn() {
    let text = finished_chase(2).text();
    let line = text.lines().find(|line| line.starts_with("7:")).unwrap();
    let tampered = text.replace(line, &format!("{}00000000", &line[..line.len() - 8]));
    assert!(
        reopen(&tampered)
            .err()
            .unwrap()
            .contains("diverges in turn 7")
    );
}

#[test]
fn any_line_before_the_moves_that_is_lost_doubled_or_changed_is_noticed() {
    // The mission has no move, and so no check but that of its header.
    for text in [finished_chase(1).text(), mission(2).text()] {
        let lines: Vec<_> = text.lines().collect();
        let moves = lines.iter().position(|&line| line == "moves").unwrap();
        for (nth, line) in lines.iter().enumerate().take(moves).skip(2) {
            for slip in [String::new(), format!("{line}\n{line}"), format!("{line}0")] {
                let damaged = [&lines[..nth], &[&slip], &lines[nth + 1..]].concat();
                let cause = reopen(&damaged.join("\n")).err().unwrap();
                assert!(cause.contains("is damaged"), "{slip:?}: {cause}");
            }
        }
        assert!(reopen(&text.replace('\n', " \n\n  ")).is_ok());
    }
}

#[test]
fn a_replay_cut_anywhere_is_refused() {
    let text = finished_chase(1).text();
    for length in "gridloot replay".len()..text.len() - 1 {
        assert!(
            reopen(&text[..length]).err().unwrap().contains("cut short"),
            "at {length}"
        );
    }
}

#[test]
fn a_newer_format_is_refused_as_such() {
    assert!(
        reopen(&finished_chase(1).text().replace("replay 4", "replay 6"))
            .err()
            .unwrap()
            .contains("from a newer gridloot")
    );
}

#[test]
fn mutated_files_of_every_kind_are_read_or_refused_but_never_panic() {
    let mut rover = mission(2);
    (0..30).for_each(|pick| _ = rover.history.play(order(&rover.history, pick)));
    let samples = [
        finished_chase(1).text(),
        rover.text(),
        "Title\n```\n.#..*..\n..x^+~#\n*..!#..\n```\n".into(),
        include_str!("../../../assets/cases/5.toml").into(),
        r#"{"version": 1, "stars": {"1": "three"}, "cases": [2], "best": {"a": 3}, "seen": [1], "tips": ["play"], "volume": 0.5}"#.into(),
    ];
    let splinters = [
        "",
        "\n",
        "0",
        "9",
        "4294967295",
        "512",
        "-1",
        "é",
        "\"",
        "@1,1",
        ",",
        " ",
        "end\n",
        "game rover\n",
        "Q",
        "quit ",
        "^",
        "=",
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(85);
    let mut verdicts = [0; 2];
    for sample in samples.iter().cycle().take(6000) {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..=bytes.len());
            let end = (start + [0, 1, 3, 40, 9999][rng.random_range(0..5)]).min(bytes.len());
            bytes.splice(
                start..end,
                splinters[rng.random_range(0..splinters.len())].bytes(),
            );
        }
        let text = String::from_utf8_lossy(&bytes);
        let is_read = reopen(&text).is_ok()
            | read_map(&text).is_ok()
            | read_scenario(&text).is_ok_and(|scenario| scenario.setup.opening().is_ok())
            | serde_json::from_str::<Records>(&text).is_ok()
            | serde_json::from_str::<Preferences>(&text).is_ok();
        verdicts[usize::from(is_read)] += 1;
    }
    assert!(
        verdicts.iter().all(|&count| count > 100),
        "the mutations should reach both verdicts: {verdicts:?}"
    );
}

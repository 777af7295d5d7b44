//! `chase`, `rover` and `map` in the terminal.

use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use super::*;

const ON_MAP: &str = "rover --map examples/valley.txt";

#[test]
fn seeds_keep_their_games() {
    insta::assert_snapshot!("classic_chase", printed("chase"));
    insta::assert_snapshot!(
        "classic_seeds",
        printed("batch chase --seed 18446744073709551610 --games 24 --format csv")
    );
    insta::assert_snapshot!(
        "duel_seeds",
        printed("batch chase --preset duel --games 12 --format csv")
    );
    let maps = ["walk", "ridges", "craters", "canyons", "minefield"]
        .map(|terrain| printed(&format!("map --seed 1 --count 2 --terrain {terrain}")));
    insta::assert_snapshot!(
        "maps",
        maps.join("\n") + "\n" + &printed("map --seed 1 --battery --sand --masts")
    );
    insta::assert_snapshot!(
        "mission",
        printed(&format!("{ON_MAP} --commands MRM,RRMMLM"))
    );
}

#[test]
fn the_three_endings_are_told_in_their_own_words() {
    assert!(
        printed("chase")
            .contains("  The robbers win the chase because maximum turns (30) have been reached\n")
    );
    assert!(
        printed("chase --seed 264")
            .contains("  The police win the chase because all robbers have been caught\n")
    );
    let bribe = printed("chase --seed 218606");
    assert!(
        bribe.contains(
            "  The robbers win the chase because their haul ($444) reached the $438 bribe\n"
        ) && bribe.contains(" (released)\n")
    );
}

#[test]
fn a_chase_as_json_gives_every_turn_and_then_the_outcome() {
    let lines = json(&printed("chase --seed 218606 --format json"));
    let (outcome, states) = lines.split_last().unwrap();
    assert!(
        states
            .iter()
            .zip(0..)
            .all(|(state, turn)| state["turn"] == turn)
            && states.len() == 31
    );
    let arrested = states[30]["robbers"]
        .as_array()
        .unwrap()
        .iter()
        .find(|robber| robber["active"] == false)
        .unwrap();
    assert_eq!(
        (&arrested["at"], &arrested["bag"]),
        (&Value::Null, &json!([]))
    );
    let expected = json!({"outcome": "bribed", "turns": 30, "caught": 1, "haul": 444, "confiscated": 21, "on_street": 2, "released": [arrested["id"]], "seed": 218_606, "winner": "robbers"});
    assert_eq!(*outcome, expected);
}

#[test]
fn a_mission_as_json_hides_the_map_until_its_outcome() {
    let landing = json!({"at": [1, 3], "heading": "north", "gold": 0, "total_gold": 2, "sequences": 0, "commands": 0, "score": 0,
        "seen": ["??..*??", "???.???", "???????"], "over": false, "unseen_traps": 1,
        "rules": {"mode": "uplink", "rows": 3, "cols": 7, "gold_reward": 50, "sequence_fee": 5, "sand_toll": 2, "battery": false, "detector": false}});
    let outcome = json!({"outcome": "quit", "gold": 0, "sequences": 0, "commands": 0, "score": 0, "map": [".#..*..", "..x^..#", "*...#.."]});
    assert_eq!(
        json(&printed(&format!("{ON_MAP} --format json"))),
        [landing, outcome]
    );
}

#[test]
fn refused_lines_cost_nothing_and_play_goes_on() {
    let input = [
        b"MMZ\n\n\xff\xfe\n".as_slice(),
        &vec![b'L'; 3 << 20],
        b"\r\n m r M\r\nq\n",
    ]
    .concat();
    let lines = json(&fed(&format!("{ON_MAP} --format json"), input));
    assert!(lines[1..4].iter().all(|line| line["error"].is_string()));
    assert_eq!((lines.len(), &lines[5]["score"]), (6, &json!(42)));
}

#[test]
fn a_played_chase_asks_for_each_move_and_refuses_illegal_ones() {
    let lines = json(&fed(
        "chase --case 5 --format json",
        "up\n7\nNE\nse\nsw\nse\ns\n",
    ));
    assert_eq!(
        (
            &lines[1]["to_move"],
            lines[1]["legal"].as_array().unwrap().len()
        ),
        (&json!(1), 8)
    );
    assert!(
        lines[2]["error"]
            .as_str()
            .unwrap()
            .contains("not a direction")
    );
    assert_eq!(lines.last().unwrap()["outcome"], "bribed");
    assert!(
        run("chase --case 1", "w\n")
            .err
            .contains("Officer 1 cannot go west: that leaves the city")
    );
}

#[test]
fn q_ends_one_game_and_the_end_of_input_ends_them_all() {
    for game in ["rover", "chase --play robbers"] {
        let lines = json(&fed(
            &format!("{game} --seed 18446744073709551615 --games 5 --format json"),
            "Q\n",
        ));
        let endings: Vec<_> = lines
            .iter()
            .filter(|line| line["outcome"] == "quit")
            .map(|line| line["seed"].as_u64())
            .collect();
        assert_eq!(endings, [Some(u64::MAX), Some(0)]);
    }
}

#[test]
fn map_reports_a_random_seed_and_prints_what_the_rover_reads() {
    let folder = tempfile::tempdir().unwrap();
    let first = run("map", "");
    assert_eq!(printed(&format!("map --{}", first.err)), first.out);
    std::fs::write(folder.path().join("map.txt"), &first.out).unwrap();
    let outcome = json(&printed(&format!(
        "rover --map {} --autopilot --format json",
        scratch(&folder, "map.txt")
    )))
    .pop()
    .unwrap();
    assert_eq!(
        (&outcome["outcome"], &outcome["map"]),
        (&json!("won"), &json!(first.out.lines().collect::<Vec<_>>()))
    );
    printed(&format!("map --png {}", scratch(&folder, "sheet.png")));
    assert!(
        std::fs::read(folder.path().join("sheet.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn bad_options_and_files_exit_with_2_and_name_the_cause() {
    for (arguments, cause) in [
        ("chase --jewels 96", "do not fit"),
        ("chase --rows 513", "rows must be from 1 to 512"),
        ("chase --rows -1", "rows must be a whole number"),
        ("chase --bribe 4294967296", "bribe is too large"),
        ("chase --preset nowhere", "metropolis"),
        ("chase --record no/such/folder/file", "no/such/folder/file"),
        ("chase --scenario Cargo.toml", "Cargo.toml:1:"),
        ("chase --\u{1b}[2J", "unexpected argument"),
        ("rover --gold 0", "gold must be at least 1"),
        ("rover --commands MM,MX", "unknown command 'X'"),
        ("rover --map missing.txt", "missing.txt"),
        (
            "rover --map examples/valley.txt --rows 5",
            "the board is drawn",
        ),
        ("map --count 0", "--count"),
        (
            "map --count 99999999999 --png sheet.png",
            "do not fit on a sheet",
        ),
        ("replay examples/valley.txt", "not a replay"),
        ("batch chase --sweep jewels=90..100", "do not fit"),
        ("batch chase --sweep luck=1", "unknown setting"),
        ("batch rover --sweep gold=1..4000000000", "at most 1000"),
        ("missing.replay", "missing.replay"),
    ] {
        let Run { status, out, err } = run(arguments, "");
        assert!(
            status == Some(2) && out.is_empty() && err.contains(cause) && !err.contains('\u{1b}'),
            "{arguments}: {err}"
        );
    }
}

#[test]
fn extreme_settings_finish() {
    for options in [
        "--jewels 95",
        "--rows 1 --cols 2 --jewels 0 --police 0 --ordinary 1 --greedy 0",
        "--rows 40 --cols 40 --jewels 800 --greedy 797",
    ] {
        assert!(printed(&format!("chase {options}")).contains("Summary of the chase:"));
    }
    assert!(
        printed("rover --gold 134 --battery --sand --masts --autopilot").contains("Outcome: won")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_bare_program_prints_the_classic_chase_and_window_fails() {
    let bare = run("", "");
    assert_eq!(
        (bare.status, bare.err.lines().count(), bare.out),
        (Some(0), 1, printed("chase"))
    );
    let windowed = run("chase --window", "");
    let cause = if cfg!(feature = "window") {
        "no display"
    } else {
        "built without its window"
    };
    assert!(windowed.status == Some(1) && windowed.err.contains(cause));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in [
        "chase --games 999999",
        "chase --games 999999 --format json",
        "map --seed 1 --count 99999999",
        "batch chase --games 99999999 --format csv",
    ] {
        let mut child = command(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}"
        );
    }
}

#[test]
fn text_commands_save_nothing() {
    let home = tempfile::tempdir().unwrap();
    assert!(
        command("rover --autopilot")
            .env("GRIDLOOT_HOME", home.path())
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn completions_know_the_options() {
    assert!(printed("completions bash").contains("--police-ai"));
}

#[test]
fn a_detectors_readings_are_in_the_text_and_in_the_json() {
    let game = "rover --map examples/valley.txt --detector --commands RM";
    assert!(printed(game).contains("\nReadings, oldest first: 4 at (1, 3), 5 at (1, 4).\n"));
    let lines = json(&printed(&format!("{game} --format json")));
    let readings = json!([{"at": [1, 3], "distance": 4}, {"at": [1, 4], "distance": 5}]);
    assert_eq!(
        [&lines[1]["readings"], &lines[1]["unseen_traps"]],
        [&readings, &json!(1)]
    );
}

//! Explanations, pictures, codes, exported boards, and rows for each turn.

use super::*;

#[test]
fn explaining_adds_lines_and_changes_none_live_or_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let file = scratch(&folder, "game.replay");
    for game in [
        "chase --seed 218606",
        "rover --mission 12 --seed 1 --autopilot",
    ] {
        let explained = printed(&format!("{game} --explain --record {file}"));
        assert_eq!(printed(&format!("replay {file} --explain")), explained);
        let is_kept = |line: &&str| !(line.starts_with("  ") && line.ends_with('.'));
        let plain = printed(game);
        assert!(
            explained
                .lines()
                .filter(is_kept)
                .eq(plain.lines().filter(is_kept))
        );
        assert!(explained.contains(" picks up ") && !plain.contains(" picks up "));
    }
}

#[test]
fn the_events_of_a_chase_add_up_to_its_haul() {
    let lines = json(&printed("chase --seed 218606 --explain --format json"));
    let mut haul = 0;
    let mut kinds = std::collections::BTreeSet::new();
    for state in &lines[..lines.len() - 1] {
        for event in state["events"].as_array().unwrap() {
            let kind = event["kind"].as_str().unwrap();
            kinds.insert(kind);
            haul += match kind {
                "pick_up" => event["value"].as_i64().unwrap(),
                "spill" => -event["value"].as_i64().unwrap(),
                "arrest" => -event["worth"].as_i64().unwrap(),
                _ => 0,
            };
        }
        assert_eq!(state["haul"], haul);
    }
    assert!(
        ["move", "pick_up", "extra_move", "arrest"]
            .iter()
            .all(|kind| kinds.contains(kind))
    );
}

#[test]
fn a_code_and_an_exported_board_give_the_same_game() {
    let folder = tempfile::tempdir().unwrap();
    let [board, replay] = ["board", "game.replay"].map(|name| scratch(&folder, name));
    for (game, options, driver, file_option) in [
        ("chase", "--preset heist --seed 4", "", "--scenario"),
        (
            "rover",
            "--mission 12 --seed 1 --mode drive --detector",
            "--autopilot",
            "--map",
        ),
    ] {
        // A drawn map has no seed to name in its first line.
        let after_heading = |text: String| text.split_once('\n').unwrap().1.to_owned();
        let played = printed(&format!(
            "{game} {options} {driver} --export {board} --record {replay}"
        ));
        let code = printed(&format!("{game} {options} --share"));
        assert_eq!(
            printed(&format!("{game} --code {} {driver}", code.trim())),
            played
        );

        let from_file =
            || after_heading(printed(&format!("{game} {file_option} {board} {driver}")));
        assert_eq!(from_file(), after_heading(played.clone()));
        printed(&format!("replay {replay} --export {board}"));
        assert_eq!(from_file(), after_heading(played));
    }
    let code = printed("puzzle --seed 3 --share");
    assert_eq!(
        printed(&format!("chase --code {code}")),
        printed("puzzle --seed 3")
    );
    let refused = run(&format!("rover --code {code}"), "");
    assert!(refused.status == Some(2) && refused.err.contains("gridloot chase --code"));
}

#[test]
fn pictures_are_of_the_kind_that_their_names_say() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |game: &str, name: &str| {
        printed(&format!("{game} --picture {}", scratch(&folder, name)));
        std::fs::read(folder.path().join(name)).unwrap()
    };
    let map = "rover --map examples/valley.txt --commands M,L";
    assert!(draw(map, "a.PNG").starts_with(b"\x89PNG"));
    let svg = String::from_utf8(draw("puzzle --seed 1 --solve", "a.svg")).unwrap();
    assert!(svg.contains("href=\"#GreedyRobber\"") && !svg.contains("<text"));

    let gif = draw(map, "a.gif");
    let frames = gif::Decoder::new(&gif[..]).unwrap().into_iter();
    // There is one before each of the two commands and the giving up, and one at the end.
    assert_eq!(frames.count(), 4);

    for (arguments, cause) in [
        ("chase --picture a.jpg".into(), ".png, .svg or .gif"),
        (
            format!("chase --export {0} --record {0}", scratch(&folder, "a")),
            "would overwrite",
        ),
        (
            format!("chase --picture {}", scratch(&folder, "no/a.png")),
            "does not exist",
        ),
    ] {
        let Run { status, out, err } = run(&arguments, "");
        assert!(
            status == Some(2) && out.is_empty() && err.contains(cause),
            "{err}"
        );
    }
}

#[test]
fn the_last_row_of_each_game_by_turns_is_its_ordinary_row() {
    for (game, counter) in [("chase", "turn"), ("rover --sand", "sequence")] {
        let batch = format!("batch {game} --seed 3 --games 4 --format json");
        let by_turns = json(&printed(&format!("{batch} --per-turn")));
        let games = by_turns.chunk_by(|a, b| a["seed"] == b["seed"]);
        assert_eq!(games.clone().count(), 4);
        for (rows, whole) in games.zip(json(&printed(&batch))) {
            assert!((1..).zip(rows).all(|(number, row)| row[counter] == number));
            let last = rows
                .last()
                .unwrap()
                .to_string()
                .replace(counter, &format!("{counter}s"));
            assert_eq!(serde_json::from_str::<Value>(&last).unwrap(), whole);
        }
    }
}

#[test]
fn new_columns_come_last_and_a_drawn_map_is_no_sample() {
    let rows = printed("batch rover --seed 1 --games 1 --format csv --sweep terrain=walk");
    assert!(
        rows.starts_with("seed,outcome,gold,sequences,commands,score,terrain,game_terrain,sand\n")
    );
    let report = printed("batch rover --map examples/valley.txt --games 200");
    assert!(report.contains("every game is the same") && !report.contains("95 %"));
}

#[test]
fn a_swept_preset_keeps_the_options_that_were_given() {
    let options = "--games 3 --seed 1 --format json --police-ai random";
    let swept = json(&printed(&format!(
        "batch chase {options} --sweep preset=classic,duel"
    )));
    let alone = json(&printed(&format!("batch chase {options} --preset duel")));
    let duels: Vec<_> = swept.iter().filter(|row| row["preset"] == "duel").collect();
    assert!(
        duels
            .iter()
            .map(|row| &row["haul"])
            .eq(alone.iter().map(|row| &row["haul"]))
    );
}

#[test]
fn the_examples_in_the_manual_for_bots_are_real_output() {
    let manual = std::fs::read_to_string("docs/bots.md").unwrap();
    let examples: Vec<_> = manual.split("```console\n$ gridloot ").skip(1).collect();
    assert!(examples.len() >= 4);
    for example in examples {
        let (arguments, lines) = example
            .split("```")
            .next()
            .unwrap()
            .split_once('\n')
            .unwrap();
        let (answers, shown): (Vec<_>, Vec<_>) =
            lines.lines().partition(|line| line.starts_with("> "));
        let answers: String = answers
            .iter()
            .map(|line| format!("{}\n", &line[2..]))
            .collect();
        assert_eq!(fed(arguments, answers).lines().collect::<Vec<_>>(), shown);
    }
}

/// Types at the program through a pseudo-terminal, and gives all that the terminal shows.
#[cfg(target_os = "linux")]
fn at_a_terminal(arguments: &str, typed: &str) -> String {
    let mut keys = tempfile::tempfile().unwrap();
    keys.write_all(typed.as_bytes()).unwrap();
    keys.rewind().unwrap();
    let output = Command::new("python3")
        .args(["-c", "import pty, sys; pty.spawn(sys.argv[1:])", PROGRAM])
        .args(arguments.split(' '))
        .env("NO_COLOR", "1")
        .stdin(keys)
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap().replace('\r', "")
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn a_person_gets_a_goal_a_spaced_board_help_a_hint_undo_and_stars() {
    let chase = at_a_terminal(
        "chase --scenario examples/alley.toml --play police",
        "undo\nhint\nse\nundo\nhelp\nq\n",
    );
    for text in [
        "Your goal: catch every robber",
        "   0 1 2 3 4 5 6 7\n0  p . . J",
        "J jewel",
        "no move to take back",
        "> Go ",
    ] {
        assert!(chase.contains(text), "{text} in {chase}");
    }
    assert_eq!(chase.matches("Officer 1 at (0, 0)").count(), 5, "{chase}");

    let route = "MRM\nLLMMMMLMM\n";
    let mission = at_a_terminal(
        "rover --map examples/valley.txt",
        &format!("L\nundo\nhint\n{route}q\n"),
    );
    for text in ["Taken back", "> Try ", "  Par: ", "  Stars: none"] {
        assert!(mission.contains(text), "{text} in {mission}");
    }
    assert!(run("rover --seed 1", "undo\n").err.contains("Refused"));
}

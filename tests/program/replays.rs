//! Recording, and the replays that every later version must open.

use super::*;

#[test]
fn a_replay_prints_what_was_first_printed() {
    let folder = tempfile::tempdir().unwrap();
    let file = scratch(&folder, "game.replay");
    for (game, input) in [
        ("chase --games 3", ""),
        ("chase --scenario examples/alley.toml", ""),
        ("chase --play police --preset duel", "s\ns\nw\n"),
        ("chase --play robbers", "n\n"),
        ("chase --preset heist", ""),
        ("chase --must-bribe --bribe 900 --play police", "end\n"),
        ("puzzle --seed 3 --solve", ""),
        ("rover --mission 17 --seed 3 --autopilot", ""),
        (
            "rover --map examples/valley.txt --detector --mode drive",
            "MRM\n",
        ),
        (
            "rover --seed 3 --autopilot --battery --sand --masts --games 2",
            "",
        ),
        (
            "rover --map examples/valley.txt --mode drive",
            "MRM\nRMRMMMM\n",
        ),
    ] {
        for format in ["text", "json"] {
            let first = fed(&format!("{game} --format {format} --record {file}"), input);
            assert_eq!(
                first,
                fed(&format!("{game} --format {format}"), input),
                "{game}"
            );
            assert_eq!(printed(&format!("replay {file}")), first, "{game}");
        }
        assert_eq!(
            printed(&format!("replay {file} --format text")),
            fed(game, input),
            "{game}"
        );
    }
}

#[test]
fn a_refused_command_leaves_an_old_recording_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("old"), "^*").unwrap();
    assert_eq!(
        run(
            &format!("rover --map {0} --record {0}", scratch(&folder, "old")),
            ""
        )
        .status,
        Some(2)
    );
    assert_eq!(
        run(
            &format!("chase --rows 0 --record {}", scratch(&folder, "old")),
            ""
        )
        .status,
        Some(2)
    );
    assert_eq!(
        std::fs::read_to_string(folder.path().join("old")).unwrap(),
        "^*"
    );
}

#[test]
fn the_replays_of_format_1_still_open() {
    let last_state = |name: &str| {
        let lines = json(&printed(&format!(
            "replay tests/fixtures/v1/{name}.replay --format json"
        )));
        format!(
            "{name}: {} lines, ending {}",
            lines.len(),
            lines.last().unwrap()
        )
    };
    let names = [
        "classic",
        "played",
        "drawn-city",
        "two-games",
        "challenges",
        "drawn-map",
        "saved-chase",
        "saved-mission",
    ];
    insta::assert_snapshot!("format_1", names.map(last_state).join("\n"));
}

#[test]
fn format_4_is_written_as_its_fixture_is_and_keeps_a_forfeit() {
    let folder = tempfile::tempdir().unwrap();
    printed(&format!("chase --record {}", scratch(&folder, "game")));
    assert_eq!(
        std::fs::read_to_string(folder.path().join("game")).unwrap(),
        include_str!("../fixtures/v4/classic.replay")
    );
    assert_eq!(
        printed("replay tests/fixtures/v4/classic.replay"),
        printed("replay tests/fixtures/v1/classic.replay")
    );
    let forfeited = run("replay tests/fixtures/v4/forfeit.replay", "");
    assert_eq!(forfeited.status, Some(0));
    assert!(forfeited.err.contains("Forfeited by mine: ended before"));
}

#[test]
fn one_game_of_a_replay_is_read_without_playing_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let file = scratch(&folder, "games");
    printed(&format!("chase --games 3 --record {file}"));
    let path = folder.path().join("games");
    let text = std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, text.replace("seed 87", "seed 78")).unwrap();

    assert_eq!(
        printed(&format!("replay {file} --game 2")),
        printed("chase --seed 86")
    );
    for which in ["", "--game 3"] {
        let Run { status, out, err } = run(&format!("replay {file} {which}"), "");
        assert!(status == Some(2) && out.is_empty() && err.contains("damaged"));
    }
}

#[test]
fn a_replay_with_what_ifs_is_printed_and_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let command = "replay tests/fixtures/v5/what-if.replay";
    let replayed = run(&format!("{command} --explain"), "");
    assert_eq!(replayed.status, Some(0));
    assert!(
        replayed
            .err
            .contains("in turn 4: what if Greedy 3 were ordinary?")
    );
    assert!(replayed.out.contains("What if Officer 1 stood at"));
    assert!(replayed.out.contains("Ordinary Robber id: 3"));
    assert_eq!(replayed.out.matches("Turn 3\n").count(), 1);
    assert!(printed(&format!("{command} --format json --explain")).contains("what_if"));

    let picture = scratch(&folder, "end.svg");
    assert_eq!(
        run(&format!("{command} --picture {picture}"), "").status,
        Some(0)
    );
    assert!(
        std::fs::read_to_string(folder.path().join("end.svg"))
            .unwrap()
            .contains("<svg")
    );
}

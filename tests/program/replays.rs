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

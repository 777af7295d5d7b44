//! Buildings, must-bribe, puzzles and buried traps on the command line.

use serde_json::json;

use super::*;

#[test]
fn a_seed_keeps_its_heist_and_its_puzzles() {
    let start = |arguments: &str| {
        let Run { out, err, .. } = run(arguments, "");
        format!("{arguments}\n{err}{}\n", out.split("\n\n").next().unwrap())
    };
    let starts = [
        "chase --preset heist --seed 1",
        "puzzle --level easy --seed 1 --solve",
        "puzzle --seed 1 --solve",
        "puzzle --level hard --seed 1 --solve",
        "puzzle --level normal --seed 20270101 --solve",
        "puzzle --daily 2027-01-01 --solve",
        "map --buried --level easy --seed 1",
        "map --buried --seed 1",
        "map --buried --level hard --seed 1",
        "map --mission 25 --seed 1",
    ];
    insta::assert_snapshot!("boards", starts.map(start).join("\n"));
}

#[test]
fn states_carry_the_rules_and_the_outcome_names_the_winner() {
    let lines = json(&printed(
        "chase --preset heist --bribe 9999 --police 0 --format json",
    ));
    let rules =
        json!({"rows": 14, "cols": 14, "bag": 25, "turns": 18, "bribe": 9999, "must_bribe": true});
    assert_eq!(lines[0]["rules"], rules);
    assert_eq!(lines[0]["buildings"].as_array().unwrap().len(), 62);
    let end = lines.last().unwrap();
    assert_eq!([&end["outcome"], &end["winner"]], ["escaped", "police"]);

    let lines = json(&printed("chase --format json"));
    assert!(lines[0].get("buildings").is_none());
    assert_eq!(lines.last().unwrap()["winner"], "robbers");
}

#[test]
fn a_puzzle_is_played_as_a_chase_is_and_its_solution_can_be_typed_in() {
    let solved = run("puzzle --seed 7 --level hard --solve --format json", "");
    let (_, line) = solved.err.split_once("The solution: ").unwrap();
    let typed = fed(
        "puzzle --seed 7 --level hard --format json",
        line.replace(' ', "\n"),
    );
    assert_eq!(typed, solved.out);
    let lines = json(&typed);
    assert_eq!(
        [&lines[1]["side"], &lines[1]["moves_left"]],
        [&json!("robbers"), &json!(2)]
    );
    assert_eq!(lines.last().unwrap()["outcome"], "bribed");
}

#[test]
fn a_day_that_does_not_exist_is_refused() {
    let refused = run("puzzle --daily 2027-02-30", "");
    assert!(
        refused.status == Some(2) && refused.err.contains("2027-02-30"),
        "{}",
        refused.err
    );
    assert_eq!(run("puzzle --daily --seed 1", "").status, Some(2));
}

#[test]
fn a_batch_names_the_winner_last_and_only_where_the_bribe_is_a_must() {
    let header = |options| {
        let rows = printed(&format!("batch chase --games 1 --format csv {options}"));
        rows.lines().next().unwrap().to_owned()
    };
    assert!(header("--buildings 9").ends_with(",on_street"));
    let rows = printed("batch chase --games 1 --format csv --sweep must-bribe=false,true");
    let endings = [",must-bribe,winner", ",false,robbers", ",true,police"];
    assert_eq!(rows.lines().count(), endings.len());
    assert!(
        rows.lines()
            .zip(endings)
            .all(|(row, ending)| row.ends_with(ending)),
        "{rows}"
    );
}

#[test]
fn too_many_buildings_are_refused_with_the_number_that_fits() {
    let refused = run("chase --buildings 49", "");
    assert!(
        refused.status == Some(2) && refused.err.contains("leave room for 48"),
        "{}",
        refused.err
    );
    assert!(printed("chase --buildings 48").contains("Summary"));
}

#[test]
fn the_replays_of_format_3_open() {
    let ending = |name: &str| {
        let text = printed(&format!("replay tests/fixtures/v3/{name}.replay"));
        let (_, summary) = text.split_once("Summary of the ").unwrap();
        format!("{name}:{}", summary.lines().nth(1).unwrap())
    };
    insta::assert_snapshot!(
        "format_3",
        ["heist", "puzzle", "ended-early", "detector"]
            .map(ending)
            .join("\n")
    );
}

#[test]
fn buried_traps_are_read_as_text_and_json_and_survive_a_map_a_code_and_a_replay() {
    let folder = tempfile::tempdir().unwrap();
    let [map, replay] = ["map.txt", "game.replay"].map(|name| scratch(&folder, name));
    std::fs::write(&map, "rules: buried=true\n.....\n#.>.*\n...x.\n").unwrap();
    let first = json(&printed(&format!("rover --map {map} --format json"))).remove(0);
    assert_eq!(first["seen"], json!([".....", "#...*", "....."]));
    assert_eq!(first["radar"], json!([{"at": [1, 2], "traps": 1}]));
    assert_eq!(
        (&first["rules"]["buried"], &first["unseen_traps"]),
        (&json!(true), &json!(1))
    );
    assert!(printed(&format!("rover --map {map} --commands M")).contains(".....\n#.1>*\n.....\n"));
    assert!(
        run(&format!("batch rover --map {map}"), "")
            .err
            .contains("needs a guess")
    );

    let game = "--buried --level hard --seed 4";
    let played = printed(&format!("rover {game} --autopilot --record {replay}"));
    assert!(played.contains("Outcome: won"));
    assert_eq!(printed(&format!("replay {replay}")), played);
    let code = printed(&format!("rover {game} --share"));
    assert_eq!(
        printed(&format!("rover --code {} --autopilot", code.trim())),
        played
    );
    std::fs::write(&map, printed(&format!("map {game}"))).unwrap();
    assert_eq!(
        printed(&format!("rover --map {map} --autopilot")),
        played.replace(" (seed 4)", "")
    );
    for (options, cause) in [
        ("--buried --sand", "do not go with sand"),
        ("--level hard", "are for buried traps"),
    ] {
        assert!(run(&format!("rover {options}"), "").err.contains(cause));
    }
}

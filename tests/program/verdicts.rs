//! What is said of a game is true: who can still win, and whether the autopilot did.

use super::*;

/// Writes a file in a folder, and gives its path as an argument.
fn file_with(folder: &tempfile::TempDir, name: &str, text: &str) -> String {
    std::fs::write(folder.path().join(name), text).unwrap();
    scratch(folder, name)
}

#[test]
fn a_game_that_a_spill_can_win_is_not_ended_but_a_stored_one_stays_ended() {
    let folder = tempfile::tempdir().unwrap();
    let city =
        "must-bribe = true\nbribe = 4\nturns = 6\nplay = 'robbers'\ncity = '''\ngJJ\n.r.\n'''";
    let game = format!(
        "chase --scenario {}",
        file_with(&folder, "spill.toml", city)
    );
    let refused = run(&game, "end\n");
    assert!(
        refused.err.contains("can be ended early only"),
        "{}",
        refused.err
    );
    let won = fed(&game, "e e nw e sw e ne w sw e n s".replace(' ', "\n"));
    assert!(won.contains("reached the $4 bribe"), "{won}");

    let stored = printed("replay tests/fixtures/ended-before-a-spill.replay");
    assert!(stored.contains("The police win the chase"), "{stored}");
}

#[test]
fn a_stranded_autopilot_has_lost() {
    let folder = tempfile::tempdir().unwrap();
    let map = file_with(&folder, "map.txt", "rules: battery=6\n*..>...\n");
    let lines = json(&fed(
        &format!("rover --map {map} --games 1 --format json"),
        "LLMMM\n",
    ));
    let result = lines.last().unwrap();
    assert_eq!([&result["you"]["wins"], &result["builtin"]["wins"]], [1, 0]);
    let batch = printed(&format!("batch rover --map {map} --games 1"));
    assert!(batch.contains("stranded"), "{batch}");
}

#[test]
fn a_map_needs_a_guess_only_if_the_number_of_traps_does_not_decide() {
    let folder = tempfile::tempdir().unwrap();
    let rules = "rules: buried=true mode=drive\n";
    let map = file_with(
        &folder,
        "total.txt",
        &format!("{rules}.x..\n....\n^.x.\n...*"),
    );
    let driven = run(&format!("rover --map {map} --autopilot --format json"), "");
    let outcome = json(&driven.out).pop().unwrap();
    assert_eq!(outcome["outcome"], "won");
    assert_eq!(outcome["guesses"], 0);
    assert!(printed(&format!("batch rover --map {map} --games 1")).contains("won"));

    let map = file_with(&folder, "coin.txt", &format!("{rules}>.x*\n...."));
    let stuck = run(&format!("rover --map {map} --autopilot"), "");
    assert!(stuck.err.contains("gives up: every way on needs a guess"));
    let refused = run(&format!("batch rover --map {map} --games 1"), "");
    assert!(refused.err.contains("needs a guess"), "{}", refused.err);
    for (commands, ending) in [("MM", "trapped"), ("RMLMMMLM", "won")] {
        let game = format!("rover --map {map} --commands {commands} --format json");
        let outcome = json(&printed(&game)).pop().unwrap();
        assert_eq!(outcome["outcome"], ending);
        assert_eq!(outcome["guesses"], 1);
    }
}

#[test]
fn the_level_that_is_told_is_the_one_that_the_map_has() {
    let game = run("rover --buried --seed 70 --autopilot --format json", "");
    assert_eq!(game.err, "The map of seed 70 is hard, not normal.\n");
    assert_eq!(json(&game.out).pop().unwrap()["level"], "hard");

    let easy = printed("map --buried --pattern two --level easy --seed 1");
    assert_eq!(printed("map --buried --pattern two --seed 1"), easy);
    let at_odds = run("map --buried --pattern two --level normal", "");
    assert!(at_odds.err.contains("belongs to the easy level"));
}

#[test]
fn a_days_map_is_the_same_for_everyone() {
    let monday = "rover --daily 2026-03-02 --autopilot --end-only --format json";
    assert_eq!(printed(monday), printed(monday));
    assert_eq!(json(&printed(monday))[0]["level"], "easy");
    let changed = run("rover --daily 2026-03-02 --rows 20", "");
    assert_eq!(changed.status, Some(2));
    assert!(changed.err.contains("--rows"), "{}", changed.err);
}

#[test]
fn the_making_of_a_map_is_drawn_with_no_display() {
    let folder = tempfile::tempdir().unwrap();
    let map = "map --terrain craters --rows 5 --cols 7 --gold 2 --seed 1";
    let file = scratch(&folder, "making.gif");
    assert_eq!(printed(&format!("{map} --picture {file}")), printed(map));
    let bytes = std::fs::read(folder.path().join("making.gif")).unwrap();
    let frames = gif::Decoder::new(&bytes[..]).unwrap().into_iter();
    assert!(frames.count() > 8);
}

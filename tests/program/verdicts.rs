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

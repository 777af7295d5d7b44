//! The Python bots in `examples/`.

use super::*;

fn verdict(bot: &str, arguments: &str) -> Value {
    let output = Command::new("python3")
        .args([bot, PROGRAM])
        .args(arguments.split(' '))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let mut lines = json(&String::from_utf8(output.stdout).unwrap());
    let verdict = lines.pop().unwrap();
    assert!(lines.len() == 20 && lines.iter().all(|line| line["outcome"].is_string()));
    verdict
}

#[test]
#[ignore = "needs Python"]
fn the_chase_bot_is_told_how_it_did_against_the_hunter() {
    let verdict = verdict("examples/chase_bot.py", "chase --preset duel --games 20");
    let hunter_wins = printed("batch chase --preset duel --games 20 --format csv")
        .matches(",caught,")
        .count()
        - 1;
    assert_eq!(
        verdict["builtin"],
        serde_json::json!({"name": "hunter", "wins": hunter_wins})
    );
    assert!(verdict["you"]["wins"].as_u64().unwrap() > 3);
}

#[test]
#[ignore = "needs Python"]
fn the_rover_bot_wins_every_map_and_is_told_that_the_autopilot_scores_more() {
    let verdict = verdict("examples/rover_bot.py", "rover --seed 1 --games 20");
    assert_eq!(verdict["you"]["wins"], 20);
    let rows = json(&printed("batch rover --seed 1 --games 20 --format json"));
    let par: i64 = rows.iter().map(|row| row["score"].as_i64().unwrap()).sum();
    assert_eq!(
        verdict["builtin"],
        serde_json::json!({"name": "autopilot", "wins": 20, "score": par})
    );
    assert!(verdict["you"]["score"].as_i64().unwrap() < par);
}

#[test]
#[ignore = "needs Python"]
fn the_rover_bot_wins_among_buried_traps() {
    let arguments = "rover --buried --level hard --rows 9 --cols 9 --seed 1 --games 20";
    assert_eq!(
        verdict("examples/rover_bot.py", arguments)["you"]["wins"],
        20
    );
}

//! What the program says on standard error, beside its output.

use super::*;

#[test]
fn an_option_that_has_no_effect_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, expected) in [
        (
            "chase --format json --window",
            "--format is ignored with --window",
        ),
        (
            &format!("map --mode=drive --png {}", scratch(&folder, "a.png")),
            "--mode is ignored with --png",
        ),
        (
            "chase --play police --play robbers",
            "--play is given more than once",
        ),
        (
            "rover --map examples/valley.txt --seed 3",
            "--seed is ignored with --map",
        ),
        (
            "batch chase --games 1 --bag 3 --sweep bag=1,2",
            "--bag is ignored: --sweep",
        ),
        (
            &format!("map --png {}", scratch(&folder, "a.jpg")),
            "a.jpg is written as a PNG",
        ),
    ] {
        let notices = run(arguments, "").err;
        assert!(notices.contains(expected), "{arguments}: {notices}");
    }
    let sweeps = "batch chase --games 1 --sweep bag=1,2 --sweep turns=1,2";
    assert_eq!(run(sweeps, "").err, "");
}

#[test]
fn a_skipped_line_is_named_with_the_legend_and_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let map = "My own map\u{1b}[2J\n^.x*\n....\n";
    std::fs::write(folder.path().join("map.txt"), map).unwrap();
    for verb in ["rover --autopilot", "batch rover --games 1"] {
        let notices = run(&format!("{verb} --map {}", scratch(&folder, "map.txt")), "").err;
        assert!(
            notices.contains("skipped line 1 (“My own map\\u{1b}[2J”)"),
            "{notices}"
        );
        assert!(notices.contains("# hill, x trap"), "{notices}");
    }
}

#[test]
fn a_case_states_its_goal_and_an_escape_fails_it() {
    let Run { out, err, .. } = run("chase --case 5", "n\ns\n");
    assert!(
        err.contains("The goal: reach the $49 bribe by the end of turn 2."),
        "{err}"
    );
    assert!(
        out.contains("The case is failed") && !out.contains("robbers win"),
        "{out}"
    );
    let lines = json(&run("chase --case 5 --format json", "n\ns\n").out);
    assert_eq!(lines[0]["rules"]["must_bribe"], true);
    let end = lines.last().unwrap();
    assert_eq!([&end["outcome"], &end["winner"]], ["escaped", "police"]);
}

#[test]
fn only_the_end_is_printed_on_request_and_a_large_map_suggests_it() {
    for game in ["chase", "rover --seed 1 --autopilot"] {
        for (format, start) in [
            ("text", ["Summary", "The true map"]),
            ("json", ["{\"outcome"; 2]),
        ] {
            let whole = printed(&format!("{game} --format {format}"));
            let end = printed(&format!("{game} --format {format} --end-only"));
            assert!(whole.ends_with(&end), "{end}");
            assert!(start.iter().any(|start| end.starts_with(start)), "{end}");
        }
    }
    let large = "rover --seed 1 --rows 100 --cols 100 --commands Q --autopilot";
    assert!(run(large, "").err.contains("add --end-only"));
    assert_eq!(run(&format!("{large} --end-only"), "").err, "");
}

#[test]
fn a_bribe_that_no_haul_could_reach_is_named_once() {
    for game in [
        "chase",
        "chase --games 3",
        "batch chase --games 3",
        "match chase --ai easy --ai normal --games 1 --seed 1",
    ] {
        let notices = run(&format!("{game} --turns 5 --bribe 900"), "").err;
        let times = notices.matches("The $900 bribe is out of reach").count();
        assert_eq!(times, 1, "{game}: {notices}");
        assert_eq!(run(game, "").err, "", "{game}");
    }
}

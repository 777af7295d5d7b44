//! `gridloot batch`.

use super::*;

#[test]
fn rows_are_the_same_for_any_jobs_and_seed_ranges_join() {
    for game in ["chase", "rover --battery"] {
        let rows = |options: &str| printed(&format!("batch {game} --format csv {options}"));
        let whole = rows("--seed 10 --games 50 --jobs 1");
        assert_eq!(rows("--seed 10 --games 50 --jobs 7"), whole);
        assert_eq!(
            rows("--seed 10 --games 20") + rows("--seed 30 --games 30").split_once('\n').unwrap().1,
            whole
        );
    }
}

#[test]
fn a_seed_gives_the_same_game_in_a_batch_as_alone() {
    for (game, alone) in [("chase --preset duel", ""), ("rover --sand", "--autopilot")] {
        let rows = json(&printed(&format!(
            "batch {game} --seed 7 --games 6 --format json"
        )));
        let mut outcomes = json(&printed(&format!(
            "{game} {alone} --seed 7 --games 6 --format json"
        )));
        outcomes.retain(|line| line["outcome"].is_string());
        assert_eq!((rows.len(), outcomes.len()), (6, 6));
        for (row, outcome) in rows.iter().zip(&outcomes) {
            assert!(
                row.as_object()
                    .unwrap()
                    .iter()
                    .all(|(field, value)| field == "terrain" || outcome[field] == *value),
                "{row} {outcome}"
            );
        }
    }
}

#[test]
fn sweeps_cross_over_the_same_seeds_as_trailing_columns() {
    let csv = printed(
        "batch chase --games 2 --format csv --sweep turns=10..20:10 --sweep police-ai=random,HUNTER",
    );
    let rows: Vec<Vec<_>> = csv.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(
        rows[0].join(","),
        "seed,outcome,turns,caught,haul,confiscated,on_street,set_turns,police-ai"
    );
    let keys: Vec<_> = rows[1..]
        .iter()
        .map(|row| [row[0], row[7], row[8]].join(" "))
        .collect();
    assert_eq!(
        keys[..5],
        [
            "85 10 random",
            "85 10 hunter",
            "85 20 random",
            "85 20 hunter",
            "86 10 random"
        ]
    );
    assert!(
        printed("batch chase --games 1 --format csv --turns 20 --police-ai hunter")
            .contains(&rows[4][..7].join(","))
    );
    assert!(
        printed("batch rover --games 1 --format csv")
            .starts_with("seed,outcome,gold,sequences,commands,score,terrain,sand\n")
    );
}

#[test]
fn text_gives_rates_quantiles_and_a_histogram() {
    insta::assert_snapshot!(
        "batch_text",
        printed("batch chase --games 300 --sweep seek=true,false")
    );
}

#[test]
fn a_drawn_city_gets_intervals_only_if_its_games_differ() {
    let folder = tempfile::tempdir().unwrap();
    let batch_on = |city: &str| {
        std::fs::write(folder.path().join("city"), city).unwrap();
        printed(&format!(
            "batch chase --games 20 --scenario {}",
            scratch(&folder, "city")
        ))
    };
    assert!(!batch_on("rp").contains("95 %"));
    assert!(batch_on("r.J.\n.J.p").contains("95 %"));
}

#[test]
#[cfg(unix)]
fn ctrl_c_reports_what_was_finished() {
    use std::io::Read;
    use std::process::Stdio;

    let mut child = command("batch chase --games 999999999 --format csv")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut csv = vec![0; 200];
    child.stdout.as_mut().unwrap().read_exact(&mut csv).unwrap();
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    let output = child.wait_with_output().unwrap();
    let rows = String::from_utf8([csv, output.stdout].concat())
        .unwrap()
        .lines()
        .count()
        - 1;
    assert_eq!(
        String::from_utf8(output.stderr).unwrap(),
        format!("error: interrupted after {rows} of 999999999 games\n")
    );
}

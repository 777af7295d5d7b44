//! What is saved survives damage, newer versions, other windows and being killed.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use super::*;
use crate::rover::Stars;
use crate::setup::Ordinal;

fn with_stars(mission: usize, stars: Stars) -> Progress {
    Progress {
        stars: [(Ordinal::at_index(mission), stars)].into(),
        ..Default::default()
    }
}

#[test]
fn two_windows_add_to_each_others_records() {
    let home = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..2 {
            let mut store = Store::at(home.path().to_owned().into());
            scope.spawn(move || {
                (0..6).for_each(|nth| {
                    store
                        .save_progress(&with_stars(2 * nth + window, Stars::Two))
                        .unwrap()
                })
            });
        }
    });
    let mut store = Store::at(home.path().to_owned().into());
    store.save_progress(&with_stars(0, Stars::One)).unwrap();
    assert_eq!(
        store.progress().stars.into_values().collect::<Vec<_>>(),
        [Stars::Two; 12]
    );
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told() {
    let home = tempfile::tempdir().unwrap();
    let mut store = Store::at(home.path().to_owned().into());
    for (nth, damage) in [(1, "{\"version\": 1, \"stars\""), (2, "\0\0")] {
        fs::write(home.path().join("progress.json"), damage).unwrap();
        store.save_progress(&with_stars(0, Stars::One)).unwrap();
        assert_eq!(
            fs::read_to_string(home.path().join(format!("progress.json.damaged-{nth}"))).unwrap(),
            damage
        );
        assert!(store.notices.pop().unwrap().contains("set aside"));
    }
    fs::write(
        home.path().join("chase.replay"),
        "gridloot replay 1\ngame chase\n",
    )
    .unwrap();
    assert!(
        run_to_end(store.game("chase.replay")).is_none()
            && home.path().join("chase.replay.damaged-1").exists()
    );
}

#[test]
fn files_from_a_newer_version_are_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let files = [
        ("progress.json", "{\"version\": 3, \"stars\": 7}"),
        ("preferences.json", "{\"version\": 9}"),
        ("rover.replay", "gridloot replay 5\n"),
    ];
    files
        .iter()
        .for_each(|(name, text)| fs::write(home.path().join(name), text).unwrap());
    let mut store = Store::at(home.path().to_owned().into());
    store.save_progress(&with_stars(0, Stars::One)).unwrap();
    store.save_preferences(Preferences::default()).unwrap();
    assert!(run_to_end(store.game("rover.replay")).is_none());
    let file = store.save_game("rover", None, "anything").unwrap();
    store.remove_game(&file).unwrap();
    assert!(
        files
            .iter()
            .all(|(name, text)| fs::read_to_string(home.path().join(name)).unwrap() == *text)
    );
    assert_eq!(
        store
            .notices
            .iter()
            .filter(|notice| notice.contains("newer"))
            .count(),
        3
    );
}

#[test]
fn only_files_with_the_names_of_saves_are_taken_for_saves() {
    let home = tempfile::tempdir().unwrap();
    let others = [
        "mine.replay",
        "chase-1.replay",
        "chase-02.replay",
        "chase.replay.damaged-1",
        "lock",
    ];
    for name in others.into_iter().chain(["rover-12.replay"]) {
        fs::write(home.path().join(name), "").unwrap();
    }
    assert_eq!(
        Store::at(home.path().to_owned().into()).saved_games(),
        ["rover-12.replay"]
    );
}

#[test]
fn a_game_too_long_to_be_read_back_leaves_the_last_save_in_place() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().to_owned().into());
    let file = store.save_game("chase", None, "short").unwrap();
    assert!(
        store
            .save_game("chase", Some(&file), &" ".repeat(33 << 20))
            .is_err()
    );
    assert_eq!(
        fs::read_to_string(home.path().join("chase.replay")).unwrap(),
        "short"
    );
}

#[test]
fn the_files_of_format_1_still_load() {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("progress.json"),
        include_str!("../../../tests/fixtures/v1/progress.json"),
    )
    .unwrap();
    fs::write(
        home.path().join("preferences.json"),
        include_str!("../../../tests/fixtures/v1/preferences.json"),
    )
    .unwrap();
    let mut store = Store::at(home.path().to_owned().into());
    let progress = store.progress();
    assert_eq!(
        (&progress.stars, progress.cases.len(), progress.tips.len()),
        (&with_stars(0, Stars::Three).stars, 1, 5)
    );
    assert_eq!(
        (
            progress.best.into_values().collect::<Vec<_>>(),
            progress.seen.len()
        ),
        (vec![87], 1)
    );
    assert_eq!(
        store.preferences(),
        Preferences {
            window_size: [1000, 700],
            interface_size: 1.25,
            reduced_motion: true,
            volume: 0.25,
            muted: true,
            ..Preferences::default()
        }
    );
}

/// Runs itself as the child, which saves two games in turn until it is killed.
#[test]
fn a_kill_while_saving_leaves_the_old_game_or_the_new_one_whole() {
    const CHILD_HOME: &str = "GRIDLOOT_TEST_CHILD_HOME";
    let games = [2, 4].map(|seed| finished_chase(seed).text() + &"\n".repeat(300_000));
    if let Some(home) = std::env::var_os(CHILD_HOME) {
        let mut store = Store::at(std::path::PathBuf::from(home).into());
        let mut file = run_to_end(store.game("chase.replay")).map(|(file, _)| file);
        for game in games.iter().cycle().take(2000) {
            file = Some(store.save_game("chase", file.as_ref(), game).unwrap());
            eprintln!("saved");
        }
        return;
    }
    let home = tempfile::tempdir().unwrap();
    let this_test = std::thread::current().name().unwrap().to_owned();
    for round in 0..25 {
        let mut child = std::process::Command::new(std::env::current_exe().unwrap());
        child
            .args([&this_test, "--exact", "--nocapture"])
            .env(CHILD_HOME, home.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped());
        let mut child = child.spawn().unwrap();
        let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
        assert_eq!(progress.next().unwrap().unwrap(), "saved");
        std::thread::sleep(Duration::from_micros(370 * round));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(games.contains(&fs::read_to_string(home.path().join("chase.replay")).unwrap()));
    }
}

#[test]
fn progress_of_format_2_opens_and_its_streak_lasts_until_a_day_is_missed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress.json");
    let text = include_str!("../../../tests/fixtures/v2/progress.json");
    std::fs::write(&file, text).unwrap();
    let mut store = Store::at(folder.path().to_owned().into());
    let progress = store.progress();
    assert_eq!(progress.puzzles_solved(crate::chase::Level::Hard), 1);
    let days = [(2026, 12, 30), (2026, 12, 31), (2027, 1, 1), (2027, 1, 2)];
    let streaks =
        days.map(|(year, month, day)| progress.streak(jiff::civil::date(year, month, day)));
    assert_eq!(streaks, [1, 2, 2, 0]);

    store.save_progress(&Progress::default()).unwrap();
    assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
}

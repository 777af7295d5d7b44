//! What is saved survives damage, newer versions, other windows and being killed.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use super::*;
use crate::grid::Position;
use crate::record::store::News;
use crate::rover::Stars;
use crate::setup::{Blueprint, Daily, Ordinal, Piece, PuzzleKey};

fn store_at(home: &Path) -> Store {
    Store::at(home.to_owned().into())
}

fn news_of(store: &mut Store) -> News {
    store.look();
    store.take_news()
}

fn save_records(store: &mut Store, records: &Records) {
    store.waiting.records = Some(records.clone());
    store.write_all().unwrap();
}

fn blueprints_at(home: &Path) -> Vec<Blueprint> {
    let found = news_of(&mut store_at(home)).blueprints.into_iter();
    found.map(|(_, blueprint)| blueprint).collect()
}

fn city_with_a_jewel_in(col: u16) -> Blueprint {
    let mut city = Blueprint::blank_city();
    city.put(Position::new(0, col), Piece::Jewel);
    city
}

/// A game whose file is longer by so many bytes.
fn padded_chase(seed: u64, bytes: usize) -> Save {
    let Ok(AnyReplay::Chase(mut replay)) = reopen(&finished_chase(seed).text()) else {
        panic!("it is a chase");
    };
    replay.notes.players = Some("x".repeat(bytes));
    Save::Game(AnyReplay::Chase(replay))
}

fn with_stars(mission: usize, stars: Stars) -> Records {
    let mut records = Records::default();
    records.note_stars(Ordinal::at_index(mission), stars);
    records
}

#[test]
fn two_windows_add_to_each_others_records() {
    let home = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..2 {
            let mut store = store_at(home.path());
            scope.spawn(move || {
                (0..6).for_each(|nth| {
                    save_records(&mut store, &with_stars(2 * nth + window, Stars::Two))
                })
            });
        }
    });
    let mut store = store_at(home.path());
    save_records(&mut store, &with_stars(0, Stars::One));
    assert_eq!(
        news_of(&mut store)
            .records
            .unwrap()
            .stars
            .into_values()
            .collect::<Vec<_>>(),
        [Stars::Two; 12]
    );
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told() {
    let home = tempfile::tempdir().unwrap();
    let mut store = store_at(home.path());
    for (nth, damage) in [(1, "{\"version\": 1, \"stars\""), (2, "\0\0")] {
        fs::write(home.path().join("progress.json"), damage).unwrap();
        save_records(&mut store, &with_stars(0, Stars::One));
        assert_eq!(
            fs::read_to_string(home.path().join(format!("progress.json.damaged-{nth}"))).unwrap(),
            damage
        );
        assert!(store.take_news().notices[0].contains("set aside"));
    }
    fs::write(
        home.path().join("chase.replay"),
        "gridloot replay 1\ngame chase\n",
    )
    .unwrap();
    assert!(news_of(&mut store).notices[0].contains("set aside"));
    assert!(home.path().join("chase.replay.damaged-1").exists());
}

#[test]
fn files_from_a_newer_version_are_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let files = [
        ("progress.json", "{\"version\": 99, \"stars\": 7}"),
        ("preferences.json", "{\"version\": 99}"),
        ("chase-drawing.json", "{\"version\": 99}"),
        ("chase.replay", "gridloot replay 99\n"),
    ];
    for (name, text) in files {
        fs::write(home.path().join(name), text).unwrap();
    }
    let mut store = store_at(home.path());
    save_records(&mut store, &with_stars(0, Stars::One));
    store.waiting.preferences = Some(Preferences::default());
    store.write_all().unwrap();
    let news = news_of(&mut store);
    let game = reopen(&finished_chase(1).text()).unwrap();
    for save in [Save::Game(game), Save::Blueprint(Blueprint::blank_city())] {
        let id = SaveId::unused();
        store.save(id, &save).unwrap();
        store.remove(id).unwrap();
    }
    for (name, text) in files {
        assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), text);
    }
    assert_eq!(news.notices.len(), 4);
    assert!(news.notices.iter().all(|notice| notice.contains("newer")));
}

#[test]
fn only_files_with_the_names_of_saves_are_taken_for_saves() {
    let home = tempfile::tempdir().unwrap();
    let others = [
        "mine.replay",
        "chase-1.replay",
        "chase-02.replay",
        "chase.replay.damaged-1",
        "my-drawing.json",
        "lock",
    ];
    for name in others.into_iter().chain(["rover-12.replay"]) {
        fs::write(home.path().join(name), "").unwrap();
    }
    let news = news_of(&mut store_at(home.path()));
    assert!(matches!(&news.notices[..], [notice] if notice.starts_with("rover-12.replay")));
}

#[test]
fn a_game_too_long_to_be_read_back_leaves_the_last_save_in_place() {
    let home = tempfile::tempdir().unwrap();
    let mut store = store_at(home.path());
    let id = SaveId::unused();
    let text = finished_chase(1).text();
    store.save(id, &Save::Game(reopen(&text).unwrap())).unwrap();
    assert!(store.save(id, &padded_chase(1, 33 << 20)).is_err());
    let saved = fs::read_to_string(home.path().join("chase.replay"));
    assert_eq!(saved.unwrap(), text);
}

#[test]
fn what_another_window_has_changed_is_neither_written_over_nor_removed() {
    let home = tempfile::tempdir().unwrap();
    let mut first = store_at(home.path());
    let save = |store: &mut Store, id, col| {
        let city = Save::Blueprint(city_with_a_jewel_in(col));
        store.save(id, &city).unwrap();
    };
    let theirs = SaveId::unused();
    save(&mut first, theirs, 0);
    let [mut second, mut third] = [(); 2].map(|()| store_at(home.path()));
    let to_change = news_of(&mut second).blueprints[0].0;
    let to_remove = news_of(&mut third).blueprints[0].0;

    save(&mut first, theirs, 1);
    save(&mut second, to_change, 2);
    third.remove(to_remove).unwrap();
    let kept = blueprints_at(home.path());
    assert_eq!(kept.len(), 2);
    assert!(kept.contains(&city_with_a_jewel_in(1)) && kept.contains(&city_with_a_jewel_in(2)));
}

#[test]
fn all_the_drawings_that_shared_one_file_open_and_each_gets_its_own() {
    let home = tempfile::tempdir().unwrap();
    let drawn: Vec<_> = (0..4).map(city_with_a_jewel_in).collect();
    let mut file = serde_json::to_value(&drawn[3]).unwrap();
    file["version"] = 1.into();
    file["earlier"] = serde_json::to_value(&drawn[..3]).unwrap();
    fs::write(home.path().join("chase-drawing.json"), file.to_string()).unwrap();

    // While nothing can be written, the old file must stay as it is.
    fs::create_dir(home.path().join("lock")).unwrap();
    assert_eq!(blueprints_at(home.path()), drawn);
    fs::remove_dir(home.path().join("lock")).unwrap();
    for _ in 0..2 {
        assert_eq!(blueprints_at(home.path()), drawn);
    }
    assert!(!home.path().join("chase-drawing.json").exists());

    let single = "tests/fixtures/v3/chase-drawing.json";
    fs::copy(single, home.path().join("chase-drawing.json")).unwrap();
    assert_eq!(blueprints_at(home.path()).len(), 5);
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
    let mut store = store_at(home.path());
    let progress = news_of(&mut store).records.unwrap();
    assert_eq!(
        (&progress.stars, progress.cases.len(), progress.tips.len()),
        (&with_stars(0, Stars::Three).stars, 1, 3)
    );
    assert_eq!(progress.best.into_values().collect::<Vec<_>>(), [87]);
    assert_eq!(
        store.preferences().unwrap(),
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
    let games = [2, 4].map(|seed| padded_chase(seed, 300_000));
    if let Some(home) = std::env::var_os(CHILD_HOME) {
        let mut store = store_at(Path::new(&home));
        let found = news_of(&mut store).games.pop();
        let id = found.map_or(SaveId::unused(), |(id, _)| id);
        for game in games.iter().cycle().take(2000) {
            store.save(id, game).unwrap();
            eprintln!("saved");
        }
        return;
    }
    let home = tempfile::tempdir().unwrap();
    let games = games.map(|game| game.to_text().unwrap());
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
    let mut store = store_at(folder.path());
    let progress = news_of(&mut store).records.unwrap();
    assert_eq!(progress.puzzles_solved(crate::game::Level::Hard), 1);
    let days = [(2026, 12, 30), (2026, 12, 31), (2027, 1, 1), (2027, 1, 2)];
    let streaks = days.map(|(year, month, day)| {
        progress.streaks(Daily::Puzzle, jiff::civil::date(year, month, day))
    });
    assert_eq!(streaks.map(|streak| streak.present), [1, 2, 2, 0]);
    assert_eq!(streaks[3].best, 2);

    save_records(&mut store, &Records::default());
    assert!(
        std::fs::read_to_string(&file)
            .unwrap()
            .contains("\"version\": 4")
    );
    assert_eq!(
        news_of(&mut store_at(folder.path())).records,
        Some(progress)
    );
}

#[test]
fn the_files_in_the_fourth_folder_still_load() {
    let home = tempfile::tempdir().unwrap();
    for file in fs::read_dir("tests/fixtures/v4/home")
        .unwrap()
        .map(Result::unwrap)
    {
        fs::copy(file.path(), home.path().join(file.file_name())).unwrap();
    }
    let mut news = news_of(&mut store_at(home.path()));
    let result = news
        .records
        .unwrap()
        .result_of(PuzzleKey::Case(Ordinal::of(7)));
    assert_eq!(result, Some(Feat { tries: 2, hints: 1 }));
    assert!(
        matches!(&news.blueprints[0].1.rules, crate::setup::Setup::Rover(rules) if rules.settings.buried)
    );
    let (_, AnyReplay::Rover(game)) = news.games.remove(0) else {
        panic!("there is no mission")
    };
    assert!(game.setup.settings.buried && game.notes.flags.len() == 1);
}

#[test]
fn preferences_that_name_the_lab_open_on_the_chase() {
    let home = tempfile::tempdir().unwrap();
    let text = r#"{"version": 1, "muted": true, "place": "lab"}"#;
    fs::write(home.path().join("preferences.json"), text).unwrap();
    let preferences = store_at(home.path()).preferences().unwrap();
    assert!(preferences.muted && preferences.place == Some(Place::Chase));
}

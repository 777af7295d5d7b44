//! Importing what another device has exported.

use std::collections::BTreeMap;
use std::path::Path;

use super::saving;
use super::*;
use crate::game::run_to_end;
use crate::record::{Backup, Document, Feat, Records};
use crate::setup::{Ordinal, PuzzleKey};
use crate::window::saves::{Drawings, OpenFile, UnfinishedGames};

const BACKUP: &str = "tests/fixtures/v4/backup.json";

fn belongings(player: &Player) -> (Records, usize, usize) {
    let drawings = player.get::<Drawings>().all.len();
    let games = player.get::<UnfinishedGames>().games.len();
    (player.get::<Records>().clone(), drawings, games)
}

#[test]
fn a_backup_is_merged_in_once_however_often_it_is_imported_and_is_saved() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home(home.path());
    player
        .app
        .world_mut()
        .resource_mut::<Records>()
        .cases
        .insert(Ordinal::of(2));
    for news in [
        "1 new drawing and 1 new game",
        "0 new drawings and 0 new games",
    ] {
        player.trigger(OpenFile(BACKUP.into()));
        player.wait_frames(2);
        assert!(player.sees(news));
    }
    let (records, drawings, games) = belongings(&player.reopened(home.path()));
    assert_eq!(records.cases, [2, 7].map(Ordinal::of).into());
    assert_eq!(
        records.result_of(PuzzleKey::Case(Ordinal::of(7))),
        Some(Feat { tries: 2, hints: 1 })
    );
    assert_eq!((drawings, games), (1, 1));
}

#[test]
fn a_backup_is_written_in_the_latest_format_which_reads_back_as_it_is() {
    const LATEST: &str = "tests/fixtures/v5/backup.json";
    for path in [BACKUP, LATEST] {
        let Ok(Document::Backup(backup)) = run_to_end(Document::open(Path::new(path))) else {
            panic!("it is no backup");
        };
        let text = Backup::into_text(backup).unwrap();

        assert_eq!(text, std::fs::read_to_string(LATEST).unwrap());
    }
}

#[test]
fn starting_on_a_backup_again_adds_nothing_even_once_its_game_has_gone_on() {
    let home = tempfile::tempdir().unwrap();
    for run in 0..3 {
        let backup = run_to_end(Document::open(Path::new(BACKUP))).unwrap();
        let mut player = Player::open(Some(backup), Some(home.path()));
        assert_eq!(player.sees("1 new drawing and 1 new game"), run == 0);
        player.press("F3 l");
        player.wait_for_the_disk();
        assert_eq!(saving::saved_texts(home.path()).len(), 1);
    }
}

#[test]
fn a_saved_drawing_is_not_taken_for_a_backup() {
    let mut player = Player::open(None, None);
    player.trigger(OpenFile("tests/fixtures/v3/chase-drawing.json".into()));
    player.wait_frames(2);
    assert!(player.sees("this is a drawing") && !player.sees("newer"));
}

#[test]
fn a_backup_whose_keys_have_been_sorted_is_still_one() {
    let text = std::fs::read_to_string(BACKUP).unwrap();
    let sorted: BTreeMap<String, serde_json::Value> = serde_json::from_str(&text).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    serde_json::to_writer(&file, &sorted).unwrap();
    let document = crate::game::run_to_end(Document::open(file.path()));
    assert!(matches!(document, Ok(Document::Backup(backup)) if backup.games.len() == 1));
}

#[test]
fn a_damaged_or_newer_backup_is_refused_and_changes_nothing() {
    let text = std::fs::read_to_string(BACKUP).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("backup.json");
    let mut player = Player::open(None, None);
    let before = belongings(&player);
    for (changed, cause) in [
        (text[..text.len() - 40].into(), "is damaged (EOF"),
        (
            text.replace("1: ", "1: L"),
            "is damaged (the replay diverges",
        ),
        (
            text.replacen("\"version\": 1", "\"version\": 99", 1),
            "from a newer gridloot",
        ),
    ] {
        std::fs::write(&path, changed).unwrap();
        player.trigger(OpenFile(path.clone()));
        player.wait_frames(2);
        assert!(player.sees(cause), "{cause}");
        assert_eq!(belongings(&player), before);
    }
}

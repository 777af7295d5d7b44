//! Importing what another device has exported.

use std::collections::BTreeMap;
use std::path::Path;

use super::*;
use crate::record::{Backup, Document, Effort};
use crate::setup::Ordinal;
use crate::window::blueprints::Blueprints;
use crate::window::events::LoadGame;
use crate::window::profile::Records;
use crate::window::unfinished::UnfinishedGames;

const BACKUP: &str = "tests/fixtures/v4/backup.json";

fn belongings(player: &Player) -> (Records, usize, usize) {
    let drawings = player.get::<Blueprints>().all.len();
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
        player.trigger(LoadGame::File(BACKUP.into()));
        player.wait_frames(2);
        assert!(player.sees(news));
    }
    let (records, drawings, games) = belongings(&player.reopened(home.path()));
    assert_eq!(records.cases, [2, 7].map(Ordinal::of).into());
    assert_eq!(records.efforts["case 7"], Effort { tries: 2, hints: 1 });
    assert_eq!((drawings, games), (1, 1));
}

#[test]
fn a_backup_is_written_as_it_is_read() {
    let Ok(Document::Backup(backup)) = crate::game::run_to_end(Document::open(Path::new(BACKUP)))
    else {
        panic!("it is no backup");
    };
    let text = std::fs::read_to_string(BACKUP).unwrap();
    assert_eq!(Backup::into_text(backup).unwrap(), text);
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
            text.replacen("\"version\": 1", "\"version\": 2", 1),
            "from a newer gridloot",
        ),
    ] {
        std::fs::write(&path, changed).unwrap();
        player.trigger(LoadGame::File(path.clone()));
        player.wait_frames(2);
        assert!(player.sees(cause), "{cause}");
        assert_eq!(belongings(&player), before);
    }
}

//! A game that someone has played is never lost without their say.

use std::fs;
use std::path::Path;

use bevy_egui::egui;

use super::*;
use crate::game::{Game, run_to_end};
use crate::record::{Endeavour, Records, Speed};
use crate::setup::{Ordinal, PuzzleId, PuzzleKey};
use crate::window::app::platform::Incoming;
use crate::window::app::{GiveUp, LoadGame, PlaybackInput, PlayerPreferences};
use crate::window::chase::ChaseInput;
use crate::window::play::{LoadPuzzle, load_case};
use crate::window::rover::RoverControls;
use crate::window::saves::{ContinueGame, UnfinishedGames, open_store};

pub fn saved_texts(home: &Path) -> Vec<String> {
    let paths = fs::read_dir(home).into_iter().flatten();
    let mut texts: Vec<_> = paths
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "replay"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    texts.sort();
    texts
}

pub fn playing(home: &Path, setup: Setup, keys: &str) -> Player {
    let mut player = Player::at_home(home);
    player.trigger(LoadGame::of(setup));
    player.press(keys);
    player
}

fn quit(mut player: Player) {
    player.app.world_mut().write_message(AppExit::Success);
    player.app.update();
}

pub fn reopened(home: &Path) -> Player {
    let mut player = Player::at_home(home);
    player.wait_for_the_disk();
    player.wait_frames(3);
    player.settle();
    player
}

#[test]
fn a_sequence_under_way_a_draft_and_the_speed_are_all_continued() {
    let home = tempfile::tempdir().unwrap();
    let mut player = playing(home.path(), mars(">.....*", Mode::Uplink), "- m m m m");
    player.press_at_once("Enter Space m m");
    assert_eq!(
        player.game::<Mission>().status().pose.at,
        Position::new(0, 1)
    );
    quit(player);

    let mut player = reopened(home.path());

    assert_eq!(player.get::<PlayerPreferences>().rover_speed, Speed::Half);
    assert_eq!(player.get::<RoverControls>().draft.len(), 2);
    player.press("Enter");
    player.wait_until(|player| player.game::<Mission>().is_over());
    assert_eq!(player.game::<Mission>().status().score(), 50 - 2 * 5 - 6);
    assert!(is_unaided(&player));
    player.wait_for_the_disk();
    assert_eq!(saved_texts(home.path()), [""; 0]);
}

#[test]
fn the_rest_of_a_sequence_is_saved_through_an_undo_but_not_past_the_end() {
    for (map, keys, left) in [
        (">...*", "m m m Enter Space . ctrl+z", 2),
        (">*..", "m m m Enter Space .", 0),
    ] {
        let mut player = Player::of(mars(map, Mode::Uplink));
        player.press_at_once(keys);
        assert_eq!(player.session::<Mission>().history.end(), 1);
        assert_eq!(player.session::<Mission>().notes.running.len(), left);
    }
}

#[test]
fn the_saves_of_every_format_are_offered_and_go_on() {
    let home = tempfile::tempdir().unwrap();
    for (fixture, name) in [
        ("v1/saved-chase.replay", "chase.replay"),
        ("v1/saved-mission.replay", "rover.replay"),
        ("v2/saved-draft.replay", "rover-2.replay"),
    ] {
        fs::copy(
            Path::new("tests/fixtures").join(fixture),
            home.path().join(name),
        )
        .unwrap();
    }
    let mut player = reopened(home.path());
    assert!(player.sees("You left 3 games unfinished"));
    // A game that is continued is saved again, in the latest format.
    let found = player.get::<UnfinishedGames>().games.iter();
    let mut before: Vec<_> = found.map(|game| game.replay.to_text()).collect();
    before.sort();
    let ids: Vec<_> = player
        .get::<UnfinishedGames>()
        .games
        .iter()
        .map(|game| game.id)
        .collect();
    for id in ids {
        player.trigger(ContinueGame::This(id));
        assert!([player.session::<Chase>().id, player.session::<Mission>().id].contains(&id));
    }
    quit(player);
    assert_eq!(saved_texts(home.path()), before);
}

#[test]
fn starting_again_offers_the_old_game_back_and_only_discarding_loses_it() {
    let home = tempfile::tempdir().unwrap();
    let mut player = playing(home.path(), mars(">...*", Mode::Drive), "m m ctrl+r");
    assert_eq!(player.session::<Mission>().history.end(), 0);
    player.press("l F3");
    assert_eq!(
        player.game::<Mission>().status().pose.at,
        Position::new(0, 2)
    );

    player.press("ctrl+d");
    player.wait_for_the_disk();
    assert_eq!(saved_texts(home.path()).len(), 2);
    player.press("F2");
    player.click("Discard");
    player.wait_for_the_disk();
    assert!(matches!(&saved_texts(home.path())[..], [text] if text.contains("\n2: M = ")));
}

#[test]
fn a_game_that_nobody_plays_saves_nothing_and_spares_another_windows_game() {
    let home = tempfile::tempdir().unwrap();
    let mut watcher = Player::at_home(home.path());
    let mut player = playing(home.path(), duel(Side::Robbers), "d");
    player.wait_for_the_disk();
    let saved = saved_texts(home.path());
    assert_eq!(saved.len(), 1);

    watcher.press(". . .");
    watcher.wait_for_the_disk();
    assert_eq!(saved_texts(home.path()), saved);
    watcher.press("Space");
    watcher.trigger(PlaybackInput::SetSpeed(Speed::Instant));
    watcher.wait_until(|watcher| watcher.game::<Chase>().is_over());
    quit(watcher);
    assert_eq!(saved_texts(home.path()), saved);
}

#[test]
fn two_windows_that_continue_one_game_each_keep_their_own() {
    let home = tempfile::tempdir().unwrap();
    quit(playing(home.path(), mars(">..*", Mode::Drive), "m"));
    let mut first = reopened(home.path());
    let mut second = reopened(home.path());

    first.press("l");
    quit(first);
    second.press("m m");
    assert!(second.game::<Mission>().is_over());
    quit(second);
    assert!(matches!(&saved_texts(home.path())[..], [text] if text.contains("\n2: L = ")));
}

#[test]
fn a_save_that_failed_is_tried_again_by_itself_and_at_the_exit() {
    for exits in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("home");
        fs::write(&home, "A file is in the folder's way.").unwrap();
        let mut player = playing(&home, mars(">..*", Mode::Drive), "m");
        player.wait_until(|player| player.sees("Nothing can be saved just now"));
        player.wait_for_the_disk();

        fs::remove_file(&home).unwrap();
        if exits {
            quit(player);
        } else {
            player.wait_until(|player| player.sees("Everything is saved again"));
        }
        assert_eq!(saved_texts(&home).len(), 1);
    }
}

#[test]
fn a_puzzle_is_kept_before_its_first_move_and_after_a_loss_that_was_undone() {
    let home = tempfile::tempdir().unwrap();
    let id = PuzzleId::on_seed(Level::Easy, Seed(1));
    let mut player = Player::at_home(home.path());
    player.trigger(LoadPuzzle::This(id));
    player.press("ctrl+r");
    quit(player);
    let mut player = reopened(home.path());
    assert_eq!(
        player
            .session::<Chase>()
            .setup
            .puzzle_key()
            .and_then(PuzzleKey::generated),
        Some(id)
    );
    assert_eq!(saved_texts(home.path()).len(), 1);

    player.trigger(GiveUp);
    player.wait_for_the_disk();
    assert_eq!(saved_texts(home.path()), [""; 0]);
    player.press("ctrl+z h");
    quit(player);
    let player = reopened(home.path());
    let session = player.session::<Chase>();
    assert_eq!(
        session.setup.puzzle_key().and_then(PuzzleKey::generated),
        Some(id)
    );
    assert!(!session.game().is_over() && session.notes.hinted && !session.is_replay());
}

#[test]
fn a_won_game_is_not_unfinished_while_the_player_looks_back_at_it() {
    let home = tempfile::tempdir().unwrap();
    let player = playing(home.path(), mars(">.*", Mode::Drive), "m m ctrl+z");
    assert!(!player.game::<Mission>().is_over());
    quit(player);
    assert_eq!(saved_texts(home.path()), [""; 0]);
}

#[test]
fn a_double_click_discards_one_game_and_that_can_be_taken_back() {
    let home = tempfile::tempdir().unwrap();
    let keys = "m ctrl+r l ctrl+r r ctrl+r F2";
    let mut player = playing(home.path(), mars(">...*", Mode::Drive), keys);
    player.wait_for_the_disk();
    player.wait_frames(10);
    let saved = saved_texts(home.path());
    assert_eq!(saved.len(), 3);

    let last_row = player.find("Discard");
    let row_height = 36.0;
    for _ in 0..2 {
        player.click_at(last_row - egui::vec2(0.0, row_height), MouseButton::Left);
    }
    player.wait_for_the_disk();
    assert_eq!(saved_texts(home.path()).len(), 2);
    player.click("Take back");
    player.wait_for_the_disk();
    assert_eq!(saved_texts(home.path()), saved);
}

/// Opens the window on a link, as a browser does.
pub fn opened_by_link(home: &Path, setup: &Setup) -> Player {
    let mut player = Player::at_home(home);
    let link = format!("https://example.org/#{}", setup.code().unwrap());
    player.app.world_mut().write_message(Incoming::Text(link));
    player.wait_frames(1);
    player.settle();
    player.wait_for_the_disk();
    player
}

#[test]
fn a_link_that_is_opened_again_goes_on_with_its_game_and_charges_no_try() {
    let day = jiff::civil::date(2026, 12, 28);
    let puzzle = Setup::Chase(run_to_end(PuzzleId::daily(day).setup()));
    let mission = Setup::Rover(RoverSetup::new(Seed(3), Mode::Drive));
    for setup in [puzzle, mission] {
        let home = tempfile::tempdir().unwrap();
        let mut player = opened_by_link(home.path(), &setup);
        let first_move = player.game::<Chase>().legal_moves().next();
        if let Some((direction, _)) = first_move {
            player.trigger(ChaseInput::Go(direction));
        }
        player.press("l");
        player.wait_frames(40);
        player.trigger(LoadGame::of(Setup::Chase(ChaseSetup::default())));
        player.wait_for_the_disk();
        let saved = saved_texts(home.path());
        assert_eq!(saved.len(), 1);
        quit(player);

        let player = opened_by_link(home.path(), &setup);
        assert!(player.session::<Chase>().is_played() || player.session::<Mission>().is_played());
        assert_eq!(
            player
                .get::<Records>()
                .spent_on(Endeavour::of(&setup).unwrap())
                .tries,
            1
        );
        assert_eq!(saved_texts(home.path()), saved);
    }
}

#[test]
fn hundreds_of_saves_are_all_there_in_the_first_frame() {
    let home = tempfile::tempdir().unwrap();
    for number in 2..302 {
        let name = format!("rover-{number}.replay");
        fs::copy(
            "tests/fixtures/v1/saved-mission.replay",
            home.path().join(name),
        )
        .unwrap();
    }
    let mut world = World::new();
    open_store(&mut world, Some(home.path().to_owned().into()));
    assert_eq!(world.resource::<UnfinishedGames>().games.len(), 300);
}

#[test]
fn puzzles_that_were_only_opened_do_not_pile_up() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home(home.path());
    for seed in 1..4 {
        player.trigger(LoadPuzzle::This(PuzzleId::on_seed(Level::Easy, Seed(seed))));
    }
    for number in [1, 7] {
        player.trigger(load_case(Ordinal::of(number)));
        player.wait_for_my_move();
    }
    player.wait_for_the_disk();
    assert!(player.get::<UnfinishedGames>().games.is_empty());
    assert_eq!(saved_texts(home.path()).len(), 1, "only the one in hand");
}

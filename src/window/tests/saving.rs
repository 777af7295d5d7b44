//! A game that someone has played is never lost without their say.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::game::{run_to_end, seeded};
use crate::record::{GameId, Speed, Store};
use crate::window::events::{DiscardGame, GiveUp, LoadGame, PlaybackInput};
use crate::window::profile::PlayerPreferences;
use crate::window::rover::RoverControls;
use crate::window::saving::Disk;
use crate::window::session::{Playable, Session};
use crate::window::unfinished::UnfinishedGames;

fn saved_texts(home: &Path) -> Vec<String> {
    let names = Store::at(home.to_owned().into()).saved_games();
    let mut texts: Vec<_> = names
        .iter()
        .map(|name| fs::read_to_string(home.join(name)).unwrap())
        .collect();
    texts.sort();
    texts
}

fn playing(home: &Path, setup: Setup, keys: &str) -> Player {
    let mut player = Player::at_home(home);
    player.trigger(LoadGame::new(setup));
    player.press(keys);
    player
}

fn quit(mut player: Player) {
    player.app.world_mut().write_message(AppExit::Success);
    player.app.update();
}

fn reopened(home: &Path) -> Player {
    let mut player = Player::at_home(home);
    player.wait_for_the_disk();
    player.wait_frames(3);
    player.settle();
    player
}

#[test]
fn a_sequence_under_way_a_draft_and_the_speed_are_all_continued() {
    let home = tempfile::tempdir().unwrap();
    let player = playing(
        home.path(),
        mars(">.....*", Mode::Uplink),
        "- Space m m m m Enter . m m",
    );
    assert_eq!(
        player.game::<Mission>().status().pose.at,
        Position::new(0, 1)
    );
    quit(player);

    let mut player = reopened(home.path());

    assert_eq!(player.get::<PlayerPreferences>().rover_speed, Speed::Half);
    assert_eq!(player.get::<RoverControls>().draft.len(), 2);
    player.press("Enter Space");
    player.wait_until(|player| player.game::<Mission>().is_over());
    assert_eq!(player.game::<Mission>().status().score(), 50 - 2 * 5 - 6);
    assert!(player.session::<Mission>().notes.marks().is_empty());
    player.wait_for_the_disk();
    assert_eq!(saved_texts(home.path()), [""; 0]);
}

#[test]
fn the_rest_of_a_sequence_is_saved_through_an_undo_but_not_past_the_end() {
    for (map, keys, left) in [
        (">...*", "Space m m m Enter . ctrl+z", 2),
        (">*..", "Space m m m Enter .", 0),
    ] {
        let mut player = Player::of(mars(map, Mode::Uplink));
        player.press(keys);
        assert_eq!(player.session::<Mission>().history.end(), 1);
        assert_eq!(
            player
                .session::<Mission>()
                .notes_now(player.get())
                .running
                .len(),
            left
        );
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
    let before = saved_texts(home.path());
    let mut player = reopened(home.path());
    assert!(player.sees("You left 3 games unfinished"));
    let ids: Vec<_> = player
        .get::<UnfinishedGames>()
        .games
        .iter()
        .map(|game| game.id)
        .collect();
    for id in ids {
        player.trigger(LoadGame::Unfinished(id));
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
fn a_mission_is_saved_while_a_long_saved_chase_is_still_being_read() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home(home.path());
    player
        .app
        .world_mut()
        .resource_mut::<Disk>()
        .read_for_ever();
    player.trigger(LoadGame::new(mars(">..*", Mode::Drive)));
    player.press("m");
    player.wait_until(|_| saved_texts(home.path()).len() == 1);
}

#[derive(Clone, Debug)]
enum Step {
    Press(&'static str),
    Start(usize),
    Continue(usize),
    Discard(usize),
    GiveUp,
}

fn any_step() -> impl Strategy<Value = Step> {
    let keys = vec![
        "w", "d", "a Enter", "w", "d", "p", "ctrl+r", "n", "ctrl+z", "Home", "F3", "ctrl+d", "Esc",
        "ctrl+1", "ctrl+2",
    ];
    prop_oneof![
        14 => prop::sample::select(keys).prop_map(Step::Press),
        4 => (0..5_usize).prop_map(Step::Start),
        2 => (0..3_usize).prop_map(Step::Continue),
        1 => (0..3_usize).prop_map(Step::Discard),
        1 => Just(Step::GiveUp),
    ]
}

fn some_game(pick: usize) -> LoadGame {
    match pick {
        0 => LoadGame::new(duel(Side::Robbers)),
        1 => LoadGame::new(Setup::Chase(default())),
        2 => LoadGame::new(Setup::Rover(RoverSetup::new(Seed(3), Mode::Drive))),
        3 => LoadGame::new(Setup::Rover(RoverSetup::new(Seed(4), Mode::Uplink))),
        _ => LoadGame::File("tests/fixtures/v1/classic.replay".into()),
    }
}

/// Notes a shown game that the player has put something into, and forgets one that has ended.
fn follow<G: Playable>(player: &Player, owed: &mut BTreeSet<GameId>) {
    let session = player.session::<G>();
    let is_empty = session.history.end() == 0 && session.notes_now(player.get()).draft.is_empty();
    if session.is_finished() || is_empty {
        owed.remove(&session.id);
    } else if session.is_played() {
        owed.insert(session.id);
    }
}

/// Every game that the window holds, as a replay.
fn held_games(player: &mut Player) -> BTreeMap<GameId, String> {
    fn shown<G: Playable>(world: &mut World) -> (GameId, String) {
        world.resource_scope(|world, mut session: Mut<Session<G>>| {
            (session.id, session.replay(world.resource()).to_text())
        })
    }
    let set_aside = player.get::<UnfinishedGames>().games.iter();
    let mut games: BTreeMap<_, _> = set_aside
        .map(|game| (game.id, game.replay.to_text()))
        .collect();
    games.extend([
        shown::<Chase>(player.app.world_mut()),
        shown::<Mission>(player.app.world_mut()),
    ]);
    games
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 20, ..seeded(8) })]

    #[test]
    fn no_mix_of_commands_loses_a_played_game_that_was_neither_finished_nor_discarded(
        steps in prop::collection::vec(any_step(), 35..45),
    ) {
        let home = tempfile::tempdir().unwrap();
        let mut player = playing(home.path(), duel(Side::Robbers), "d");
        let mut owed = BTreeSet::from([player.session::<Chase>().id]);
        for step in steps {
            let set_aside = |nth: usize| player.get::<UnfinishedGames>().games.get(nth).map(|game| game.id);
            match step {
                Step::Press(keys) => player.press(keys),
                Step::Start(pick) => player.trigger(some_game(pick)),
                Step::Continue(nth) => {
                    if let Some(id) = set_aside(nth) {
                        player.trigger(LoadGame::Unfinished(id));
                    }
                }
                Step::Discard(nth) => {
                    if let Some(id) = set_aside(nth) {
                        player.trigger(DiscardGame(id));
                        owed.remove(&id);
                    }
                }
                Step::GiveUp => player.trigger(GiveUp),
            }
            follow::<Chase>(&player, &mut owed);
            follow::<Mission>(&player, &mut owed);
            let held = held_games(&mut player);
            prop_assert!(owed.iter().all(|id| held.contains_key(id)), "after {step:?}");
        }

        player.app.world_mut().write_message(AppExit::Success);
        player.app.update();
        follow::<Chase>(&player, &mut owed);
        follow::<Mission>(&player, &mut owed);
        let held = held_games(&mut player);
        let mut expected: Vec<_> = owed.iter().map(|id| held[id].clone()).collect();
        expected.sort();
        prop_assert_eq!(saved_texts(home.path()), expected);
        let mut store = Store::at(home.path().to_owned().into());
        for name in store.saved_games() {
            prop_assert!(run_to_end(store.game(&name)).is_some(), "{:?}", store.notices);
        }
    }
}

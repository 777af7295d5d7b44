//! No control changes under a finger, and quick play stays quick.

use super::heists::go;
use super::puzzles::{case, get_arrested, solution};
use super::*;
use crate::setup::Blueprint;
use crate::window::app::{GiveUp, PlayerPreferences};
use crate::window::board::BoardView;
use crate::window::editor::Editor;

fn on_a_phone(setup: Setup) -> Player {
    let mut player = Player::of(setup);
    player.resize(390.0, 664.0);
    player
}

#[test]
fn on_a_lost_puzzle_a_double_tap_does_only_what_its_button_says() {
    let mut player = on_a_phone(case(16));
    get_arrested(&mut player);
    player.double_tap(player.find("Restart"));
    assert!(
        player.session::<Chase>().history.now() == 0 && !player.session::<Chase>().notes.hinted
    );

    let line = solution(&player);
    for &direction in &line[..3] {
        go(&mut player, direction);
    }
    let after_first = player.session::<Chase>().undo_point();
    player.double_tap(player.find("Undo"));
    let now = player.session::<Chase>().history.now();
    assert!(0 < now && now < after_first, "both taps are taken");
}

#[test]
fn a_lost_heist_leaves_undo_in_its_place_and_a_button_that_is_new_takes_no_press() {
    let mut player = on_a_phone(duel(Side::Robbers));
    player
        .app
        .world_mut()
        .resource_mut::<PlayerPreferences>()
        .reduced_motion = true;
    player.press("d");
    player.wait_for_my_move();
    let (undo, game) = (player.find("Undo"), player.session::<Chase>().id);
    player.trigger(GiveUp);
    player.tap_at_once(player.find("New city"));
    assert_eq!(player.session::<Chase>().id, game);
    assert!(player.find("Undo").x < player.find("New city").x && player.find("Undo").y == undo.y);
    player.click("New city");
    assert_ne!(player.session::<Chase>().id, game);
}

#[test]
fn a_double_tap_in_a_dialog_does_not_reach_the_board_that_it_opens() {
    let mut player = on_a_phone(case(16));
    player.press("F2");
    player.click("More");
    player.wait_frames(3);
    let card = player.find("Draw a city");
    player.double_tap(card);
    assert!(
        player.get::<BoardView>().cell_at(card).is_some(),
        "the board is under that spot"
    );
    assert_eq!(player.get::<Editor>().blueprint, Blueprint::blank_city());
}

#[test]
fn a_short_tap_on_a_slow_phone_is_no_hold() {
    let mut player = on_a_phone(case(16));
    let (_, to) = player.game::<Chase>().legal_moves().next().unwrap();
    player.tap_cell_on_a_slow_phone(to);
    assert!(player.session::<Chase>().history.end() > 0);
}

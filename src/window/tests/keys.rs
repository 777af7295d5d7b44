//! The table of keys, and keyboards of other kinds.

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode;

use super::*;
use crate::window::app::LoadGame;
use crate::window::play::START;
use crate::window::ui::HELP;
use crate::window::ui::keys::Shortcut;

fn commands_run(player: &Player) -> u64 {
    player.game::<Mission>().status().tally.commands
}

#[test]
fn no_shortcut_is_bound_twice_in_one_group() {
    for group in all_keys() {
        let shortcuts: Vec<_> = group
            .bindings
            .iter()
            .flat_map(|binding| binding.shortcuts)
            .collect();
        for (nth, shortcut) in shortcuts.iter().enumerate() {
            assert!(
                !shortcuts[..nth].contains(shortcut),
                "{shortcut} in {:?}",
                group.scope
            );
        }
    }
}

#[test]
fn every_letter_is_bound_in_lower_case_or_it_would_never_match() {
    let bindings = all_keys().into_iter().flat_map(|group| group.bindings);
    for shortcut in bindings.flat_map(|binding| binding.shortcuts) {
        if let Shortcut::Symbol(letter) | Shortcut::Ctrl(letter) = shortcut {
            assert!(!letter.is_uppercase(), "{shortcut}");
        }
    }
}

#[test]
fn tips_and_the_help_page_name_the_keys_of_the_table() {
    let mut player = Player::open(None, None);
    player.press("Tab");
    player.wait_frames(3);
    assert!(player.sees("while the police hunt them  (1)"));
    player.trigger(LoadGame::of(duel(Side::Robbers)));
    player.press("F1");
    assert!(
        player.find("RULES").y < player.find("Q E Z C or Num 7 9 1 3").y
            && !player.sees("Turn left")
    );
    assert!(player.sees("1 2") && !player.sees("Quit"));
    player.press("PageDown");
    player.wait_frames(10);
    assert!(player.sees("Quit"));
    player.press("Esc 2 F1");
    assert!(player.sees("Turn left") && !player.sees("Move diagonally"));
}

#[test]
fn keys_that_come_in_one_frame_each_go_to_the_scene_that_is_shown_by_then() {
    let mut player = Player::of(mars(">...*", Mode::Drive));
    player.press_at_once("1 m 2 m m Up ctrl+z 1");
    assert_eq!(commands_run(&player), 2);
    assert_eq!(player.state::<Scene>(), Scene::Chase);
}

#[test]
fn letters_and_shortcuts_work_on_a_russian_keyboard() {
    let mut player = Player::of(mars(">...*", Mode::Drive));
    let m = [(KeyCode::KeyM, Key::Character("ь".into()))];
    player.type_chord(&m);
    player.type_chord(&m);
    player.type_chord(&[
        (KeyCode::ControlLeft, Key::Control),
        (KeyCode::KeyZ, Key::Character("я".into())),
    ]);
    player.wait_frames(4);
    assert_eq!(
        (
            commands_run(&player),
            player.session::<Mission>().history.end()
        ),
        (1, 2)
    );
}

#[test]
fn caps_lock_that_is_made_a_ctrl_key_is_one() {
    let mut player = Player::of(mars(">...*", Mode::Drive));
    player.press("m m");
    player.type_chord(&[
        (KeyCode::CapsLock, Key::Control),
        (KeyCode::KeyZ, Key::Character("z".into())),
    ]);
    player.wait_frames(2);
    assert_eq!(commands_run(&player), 1);
}

#[test]
fn a_held_key_repeats_a_step_back_but_not_a_move_or_an_answer() {
    let mut player = Player::of(mars(">.........*", Mode::Drive));
    player.hold("m");
    assert_eq!(commands_run(&player), 1);
    player.press("m m");
    player.hold(",");
    assert_eq!(commands_run(&player), 0);

    player.tab_to("Play");
    player.hold("Enter");
    assert_eq!(player.state::<Dialog>(), START);
}

#[test]
fn alt_makes_no_move_but_can_type_a_symbol() {
    let mut player = Player::of(mars(">...*", Mode::Drive));
    let alt = (KeyCode::AltLeft, Key::Alt);
    player.type_chord(&[alt.clone(), (KeyCode::ArrowLeft, Key::ArrowLeft)]);
    player.type_chord(&[alt.clone(), (KeyCode::KeyM, Key::Character("µ".into()))]);
    player.type_chord(&[alt, (KeyCode::Minus, Key::Character("?".into()))]);
    player.wait_frames(6);
    assert_eq!((commands_run(&player), player.state()), (0, HELP));
}

#[test]
fn ctrl_q_quits() {
    let mut player = Player::open(None, None);
    player.type_chord(&[
        (KeyCode::ControlLeft, Key::Control),
        (KeyCode::KeyQ, Key::Character("q".into())),
    ]);

    player.wait_frames(1);
    assert_eq!(player.app.should_exit(), Some(AppExit::Success));
}

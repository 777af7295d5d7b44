//! A press does what it says, or is not offered.

use super::*;
use crate::chase::RobberId;
use crate::game::{Game, run_to_end};
use crate::record::{Document, Session};
use crate::rover::{Command, Order, Outcome};
use crate::window::board::MoveTween;
use crate::window::session::TAKE_OVER;
use crate::window::ui::WindowLayout;

const TRAP_WARNING: &str = "That drives into a trap";

fn commands_run(player: &Player) -> u64 {
    player.game::<Mission>().status().tally.commands
}

#[test]
fn the_move_that_wakes_the_window_is_made_at_once_and_all_of_its_glide_is_seen() {
    let mut player = Player::of(mars(">..*", Mode::Drive));
    player.set_frame_rate(60);
    player.press("m");
    assert_eq!(commands_run(&player), 1);
    let world = player.app.world_mut();
    let mut gliding =
        world.query_filtered::<&Transform, (With<crate::rover::Rover>, With<MoveTween>)>();
    let cells_come = gliding.single(world).unwrap().translation.x - 0.5;
    assert!(cells_come < 0.4, "{cells_come}");
}

#[test]
fn a_button_that_is_held_for_seconds_is_still_pressed() {
    let mut player = Player::of(duel(Side::Robbers));
    player.click_slowly("Rover");
    assert_eq!(player.state::<Scene>(), Scene::Rover);
}

#[test]
fn giving_up_is_not_offered_in_a_game_that_is_watched_or_over() {
    let mut player = Player::open(None, None);
    player.press("ctrl+g");
    assert_eq!(player.state::<Dialog>(), Dialog::NONE);
    let mut player = Player::of(mars(">*", Mode::Drive));
    player.press("m ctrl+g");
    assert_eq!(player.state::<Dialog>(), Dialog::NONE);
}

#[test]
fn send_runs_the_sequence_of_a_paused_mission_and_a_pause_says_so() {
    let mut player = Player::of(mars(">........*", Mode::Uplink));
    player.press("Space m m m m");
    player.click("Send");
    assert!(commands_run(&player) > 0 && !player.sees("paused"));
    player.press("Space");
    assert!(player.sees("The game is paused") && player.sees("Go on"));
}

#[test]
fn the_warning_of_a_trap_goes_when_the_plan_is_mended_or_the_rover_is_wrecked() {
    let mut player = Player::of(mars(">x*\n...", Mode::Uplink));
    player.press("m Enter");
    assert!(player.sees(TRAP_WARNING));
    player.press("Backspace");
    assert!(!player.sees(TRAP_WARNING));
    player.press("m Enter");
    assert!(!player.game::<Mission>().is_over(), "it is asked afresh");
    player.press("Enter");
    assert_eq!(player.game::<Mission>().outcome(), Some(Outcome::Trapped));
    assert!(!player.sees(TRAP_WARNING));
}

#[test]
fn quick_presses_never_slip_into_a_trap() {
    let mut player = Player::of(mars(">.x*\n....", Mode::Drive));
    // At this rate, several presses come before one fixed step.
    player.set_frame_rate(500);
    player.press_at_once("m m m");
    player.set_frame_rate(20);
    player.wait_frames(2);
    for _ in 0..8 {
        player.press_at_once("m");
    }
    assert!(commands_run(&player) == 1 && player.sees(TRAP_WARNING));
    player.press("m");
    assert_eq!(player.game::<Mission>().outcome(), Some(Outcome::Trapped));
}

#[test]
fn the_autopilot_is_not_offered_to_a_mission_that_is_over() {
    let mut player = Player::of(Setup::Rover(RoverSetup::new(Seed(1), Mode::Drive)));
    player.press("ctrl+g Enter p");
    assert!(player.sees("The mission is over"));
}

#[test]
fn a_click_while_the_other_side_is_shown_moving_is_the_next_move() {
    let mut player = Player::of(duel(Side::Police));
    let chase = player.game::<Chase>();
    assert_eq!(chase.to_move(), Some(RobberId(1).into()));
    let from = chase.officers().next().unwrap().at;
    let (_, to) = chase.streets().moves_from(from).next().unwrap();
    player.click_cell(to, MouseButton::Left);
    assert_eq!(player.game::<Chase>().officers().next().unwrap().at, to);
}

#[test]
fn a_replay_says_so_and_keeps_its_moves_until_it_is_taken_over() {
    let Setup::Rover(setup) = mars(">......*", Mode::Drive) else {
        unreachable!()
    };
    let mut session = run_to_end(Session::<Mission>::new(setup)).unwrap();
    for _ in 0..7 {
        session
            .play(Order::sequence(&[Command::Move]).next().unwrap())
            .unwrap();
    }
    let text = session.recorded().to_text();
    let replay = run_to_end(Document::read(&text, "won.replay".as_ref())).unwrap();
    let mut player = Player::open(Some(replay), None);
    let moves_kept = |player: &Player| player.session::<Mission>().history.end();
    assert!(player.sees("This is a replay") && !player.sees("Hint"));

    player.press("Space Left");
    assert_eq!((player.state(), moves_kept(&player)), (TAKE_OVER, 7));
    player.press("Esc Left Enter");
    assert!(moves_kept(&player) == 7 && player.sees("Hint"));
    player.press("Left");
    assert_eq!(moves_kept(&player), 1);
}

#[test]
fn a_tip_names_each_key_that_works_here_once_and_no_other() {
    let mut player = Player::of(mars(">..*", Mode::Drive));
    player.press("o m");
    player.tab_to("Play");
    player.wait_frames(3);
    assert!(player.sees("and more  (F2 or Ctrl+P)"));
    player.tab_to("Undo");
    player.wait_frames(3);
    assert!(player.sees("Undo  (Ctrl+Z)"));
}

#[test]
fn only_a_touch_screen_does_without_the_keys() {
    for has_only_touch in [false, true] {
        let mut player = Player::open(None, None);
        player
            .app
            .world_mut()
            .resource_mut::<WindowLayout>()
            .has_only_touch = has_only_touch;
        player.resize(420.0, 1400.0);
        player.press("F1");
        assert_eq!(player.sees("Run or pause"), !has_only_touch);
    }
}

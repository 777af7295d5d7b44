//! Playing both games by keys and clicks.

use bevy::winit::{UpdateMode, WinitSettings};
use strum::VariantArray;

use super::*;
use crate::chase::{Figure, PoliceAi, RobberAi, RobberId};
use crate::game::{Game, run_to_end};
use crate::record::{Records, Speed};
use crate::rover::{self, Autopilot, Command, Stars};
use crate::setup::CAMPAIGN;
use crate::window::app::{LoadGame, PlaybackInput};
use crate::window::play::rover::ParState;
use crate::window::rover::RoverInput;
use crate::window::session::Playable;
use crate::window::ui::theme;

fn moves_made<G: Playable>(player: &Player) -> usize {
    player.session::<G>().history.now()
}

#[test]
fn the_window_plays_the_terminals_game_at_any_speed_and_frame_rate() {
    let mut setup = ChaseSetup::default();
    setup.settings.turns = 2;
    let mut expected = Chase::start(&setup.opening().unwrap());
    expected
        .play_out(&mut PoliceAi::Random, &mut RobberAi::Random)
        .unwrap();

    let mut player = Player::open(None, None);
    for (&speed, frames_a_second) in Speed::VARIANTS.iter().zip([10, 7, 25, 60, 144, 144, 60]) {
        player.trigger(LoadGame::of(Setup::Chase(setup.clone())));
        player.set_frame_rate(frames_a_second);
        player.trigger(PlaybackInput::SetSpeed(speed));
        player.wait_until(|player| player.game::<Chase>().is_over());
        assert_eq!(player.game::<Chase>().snapshot(), expected.snapshot());
    }
}

#[test]
fn no_move_is_made_outside_the_fixed_step() {
    let mut player = Player::of(mars(">..*", Mode::Drive));
    player.wait_frames(10);
    player
        .app
        .world_mut()
        .resource_mut::<Time<Virtual>>()
        .pause();
    player.press("m m");
    player.click("Move");
    assert_eq!(moves_made::<Mission>(&player), 0);
    player
        .app
        .world_mut()
        .resource_mut::<Time<Virtual>>()
        .unpause();
    player.wait_frames(1);
    assert_eq!(
        player.game::<Mission>().outcome(),
        Some(rover::Outcome::Won)
    );
}

#[test]
fn a_game_stands_still_while_hidden_paused_or_behind_a_dialog_and_can_be_stepped() {
    let mut player = Player::open(None, None);
    for (there, back) in [("2", "1"), ("F1", "Esc"), ("Space", "Esc")] {
        player.press(there);
        player.wait_frames(30);
        player.press(back);
        assert_eq!(moves_made::<Chase>(&player), 0, "after {there}");
    }
    player.press(". .");
    assert_eq!(moves_made::<Chase>(&player), 2);
    player.press("t");
    player.wait_frames(90);
    assert!(player.game::<Chase>().turn() == 1 && player.game::<Chase>().is_between_turns());
}

#[test]
fn a_paused_window_goes_to_sleep_and_a_running_one_does_not() {
    let mut player = Player::open(None, None);
    let mode = |player: &Player| player.get::<WinitSettings>().focused_mode;
    player.wait_frames(40);
    assert_eq!(mode(&player), UpdateMode::Continuous);
    player.press("Space");
    player.wait_until(|player| player.get::<ParState>().known().is_some());
    player.wait_frames(50);
    assert!(matches!(mode(&player), UpdateMode::Reactive { wait, .. } if wait.as_secs() > 60));
}

#[test]
fn keys_pressed_ahead_are_neither_lost_nor_doubled_and_undo_takes_one_back() {
    let mut player = Player::of(duel(Side::Police));
    let officer = |player: &Player| player.game::<Chase>().officers().next().unwrap().at;
    let start = officer(&player);
    player.press("s Down a");
    player.wait_frames(80);
    assert_eq!(
        officer(&player),
        Position::new(start.row + 2, start.col - 1)
    );
    assert!(is_unaided(&player));

    player.press("ctrl+z");
    assert_eq!(officer(&player), Position::new(start.row + 2, start.col));
    assert!(player.sees("Your move: Officer 1"));
}

#[test]
fn a_click_on_a_neighbour_moves_and_one_further_off_does_not() {
    let mut player = Player::of(duel(Side::Robbers));
    let chase = player.game::<Chase>();
    let (_, neighbour) = chase.legal_moves().next().unwrap();
    let is_bare = |at| chase.loot_at(at).is_none() && chase.figures_at(at).is_empty();
    let far = chase
        .size()
        .cells()
        .find(|&at| is_bare(at) && at.king_distance(neighbour) > 2)
        .unwrap();

    player.click_cell(far, MouseButton::Left);
    player.click_cell(neighbour, MouseButton::Right);
    assert!(moves_made::<Chase>(&player) == 0 && player.sees("too far"));
    player.click_cell(neighbour, MouseButton::Left);
    assert_eq!(
        player.game::<Chase>().position_of(RobberId(1).into()),
        Some(neighbour)
    );
}

#[test]
fn a_figure_can_be_handed_to_the_ai_and_taken_back() {
    let mut player = Player::of(duel(Side::Robbers));
    player.press("p");
    player.wait_frames(40);
    assert_eq!(
        player.game::<Chase>().to_move(),
        Some(Figure::Robber(RobberId(2)))
    );
    assert!(player.session::<Chase>().notes.hinted);
    player.click(theme::MENU_ICON);
    player.click("Take back");
    player.press("ctrl+z");
    assert!(player.sees("Your move: Robber 1"));
}

#[test]
fn a_finished_game_has_a_finale_and_then_its_card_and_a_jump_to_the_end_has_only_the_card() {
    let mut player = Player::of(mars(">.*", Mode::Drive));
    player.press("m m Enter");
    assert_eq!(player.state::<GamePhase>(), GamePhase::Finale);
    player.wait_frames(25);
    assert!(player.state::<GamePhase>() == GamePhase::Over && player.sees("New map"));
    player.press("Home");
    assert_eq!(player.state::<GamePhase>(), GamePhase::Playing);
    player.press("End");
    assert_eq!(player.state::<GamePhase>(), GamePhase::Over);
    player.press("Enter");
    assert_eq!(player.session::<Mission>().history.end(), 0);
}

#[test]
fn the_autopilot_in_the_window_drives_as_it_does_anywhere_else() {
    let mut player = Player::of(Setup::Rover(RoverSetup::new(Seed(5), Mode::Uplink)));
    let mut expected = Mission::start(&player.game::<Mission>().snapshot());
    Autopilot::default().finish(&mut expected);
    player.trigger(PlaybackInput::SetSpeed(Speed::Instant));
    player.press("p");
    player.wait_until(|player| player.game::<Mission>().is_over());
    assert_eq!(player.game::<Mission>().status(), expected.status());
    assert!(player.session::<Mission>().notes.hinted);
}

#[test]
fn the_autopilot_plans_from_the_moment_that_was_undone_to() {
    let mut player = Player::open(None, None);
    for seed in 0..5 {
        player.trigger(LoadGame::of(Setup::Rover(RoverSetup::new(
            Seed(seed),
            Mode::Drive,
        ))));
        player.trigger(PlaybackInput::SetSpeed(Speed::Instant));
        player.press("l l l ctrl+z ctrl+z p");
        player.wait_until(|player| player.game::<Mission>().is_over());
        assert_eq!(
            player.game::<Mission>().outcome(),
            Some(rover::Outcome::Won)
        );
    }
}

#[test]
fn a_hint_on_mars_can_be_followed_and_is_gone_after_the_move() {
    let mut player = Player::of(mars(">*..*", Mode::Drive));
    player.press("h");
    player.wait_until(|player| player.sees("Follow"));
    player.press("Enter");
    assert!(player.game::<Mission>().status().tally.gold > 0 && !player.sees("Follow"));
    assert!(player.session::<Mission>().notes.hinted);
}

#[test]
fn three_stars_take_a_first_try_and_the_same_map_again_is_a_second() {
    for scouts in [false, true] {
        let mut player = Player::of(Setup::Rover(CAMPAIGN[0].setup(Seed(1))));
        let route = run_to_end(Autopilot::orders_from(
            player.game::<Mission>().snapshot(),
            100,
        ));
        if scouts {
            player.press("l ctrl+r");
        }
        for command in route
            .iter()
            .filter_map(|order| Command::from_letter(order.letter()))
        {
            player.trigger(RoverInput::Command(command));
        }
        assert!(player.game::<Mission>().is_over());
        let stars = if scouts { Stars::Two } else { Stars::Three };
        player.wait_until(|player| player.get::<Records>().stars.values().eq([&stars]));
        player.wait_for_end_card();
        assert!(player.sees(if scouts {
            "Second try, no hint"
        } else {
            "First try, no hint"
        }));
        assert_eq!(player.get::<Records>().best.is_empty(), scouts);
    }
}

#[test]
fn after_a_click_drive_the_log_counts_as_the_timeline_does() {
    let mut player = Player::of(mars(">!.*...*", Mode::Drive));
    player.press("o m");
    player.click_cell(Position::new(0, 3), MouseButton::Left);
    player.wait_frames(15);
    assert!(player.sees("Command 3"));

    let line = player.find("Collected gold at (0,\u{a0}3)");
    assert!((player.find("3").y - line.y).abs() < 5.0);
}

#[test]
fn a_dropped_map_is_opened_on_mars() {
    let mut player = Player::open(None, None);
    let drop = FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf: "examples/valley.txt".into(),
    };
    player.app.world_mut().write_message(drop);
    player.wait_until(|player| player.sees("valley.txt"));
    assert_eq!(player.state::<Scene>(), Scene::Rover);
}

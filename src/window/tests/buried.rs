//! Buried traps, by touch, by mouse and by keys.

use super::*;
use crate::game::Game;
use crate::record::{Document, Records};
use crate::rover::{Outcome, Stars};
use crate::setup::{CAMPAIGN, Configurable, Ordinal};
use crate::window::app::{PlaybackInput, Select, Target};
use crate::window::rover::{RoverControls, is_flagged};

const MAP: &str = "v.x.*\n.....\n.....";
const TO_BE_PROVED: &str = "..x..\n.....\n..^.x\n.....\n.#x#*";
/// Both maps have a trap here.
const TRAP: Position = Position::new(0, 2);

fn buried(map: &str) -> Setup {
    let Setup::Rover(mut setup) = mars(map, Mode::Drive) else {
        unreachable!()
    };
    setup.set("buried", "true").unwrap();
    Setup::Rover(setup)
}

fn rover(player: &mut Player) -> Position {
    player.wait_frames(20);
    player.game::<Mission>().status().pose.at
}

#[test]
fn a_held_finger_flags_a_trap_which_is_saved_and_never_driven_onto() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::open(Some(Document::Fresh(buried(MAP))), Some(home.path()));
    player.resize(390.0, 664.0);
    player.hold_cell(TRAP);
    assert!(player.sees("Traps: 1, flagged 1") && rover(&mut player) == Position::new(0, 0));

    let mut player = player.reopened(home.path());
    player.tap_cell(TRAP);
    assert!(player.sees("You have flagged that cell"));
    player.press("l m m m");
    assert_eq!(rover(&mut player), Position::new(0, 1));
    player.click_cell(TRAP, MouseButton::Right);
    assert!(player.sees("flagged 0"));
    player.tap_cell(Position::new(0, 4));
    player.wait_for_end_card();
    assert!(player.sees("Mission complete") && player.sees("no hint"));
}

#[test]
fn the_keys_pick_flag_and_drive_and_a_hint_says_why() {
    let mut player = Player::of(buried(TO_BE_PROVED));
    player.press("h");
    player.wait_until(|player| player.sees("the red cell"));
    player.press("Up Up x");
    assert!(is_flagged(player.session(), TRAP));
    player.press("Right Enter");
    assert_eq!(rover(&mut player), Position::new(0, 3));
}

#[test]
fn a_wreck_shows_what_could_have_been_proved_and_the_inspector_never_does() {
    let mut player = Player::of(buried(TO_BE_PROVED));
    for at in [TRAP, Position::new(0, 3)] {
        player.trigger(Select::This(Target::Cell(at)));
        assert!(player.sees("Unread cell") && !player.sees("Position"));
    }
    player.click_cell(TRAP, MouseButton::Left);
    player.wait_for_end_card();
    player.wait_until(|player| player.sees("The ringed cell was safe"));
    assert!(player.sees("Wrecked") && !player.session::<Mission>().notes.hinted);
}

#[test]
fn a_win_with_no_hint_earns_all_the_stars_and_leads_to_the_next_mission_of_the_chapter() {
    let number = Ordinal::of(19);
    let mut player = Player::of(Setup::Rover(CAMPAIGN[number.index()].setup(Seed(1))));
    player.trigger(PlaybackInput::SetSpeed(crate::record::Speed::Instant));
    let landing = player.game::<Mission>().snapshot();
    let orders = crate::game::run_to_end(crate::rover::Autopilot::orders_from(landing, 100));
    player
        .app
        .world_mut()
        .resource_mut::<RoverControls>()
        .outbox
        .extend(orders);
    player.wait_for_end_card();
    assert_eq!(player.game::<Mission>().outcome(), Some(Outcome::Won));
    assert_eq!(player.get::<Records>().stars[&number], Stars::Three);
    player.press("Enter");
    assert!(player.sees(&CAMPAIGN[Ordinal::of(20).index()].title));
}

/// The 1 at (0, 1) has only the trap left. With that flagged, the 1 at (1, 3) opens the way to the gold.
const TO_BE_SETTLED: &str = "v.x..\n.....\n...#*";

#[test]
fn a_hint_names_a_wrong_flag_first_and_a_tap_flags_the_trap_that_it_shows() {
    let mut player = Player::of(buried(TO_BE_SETTLED));
    let safe = Position::new(0, 4);
    player.click_cell(safe, MouseButton::Right);
    player.press("h");
    player.wait_until(|player| player.sees("One flag is wrong"));
    player.tap_cell(safe);
    assert!(!is_flagged(player.session(), safe));

    player.press("h");
    player.wait_until(|player| player.sees("the red cell"));
    player.tap_cell(TRAP);
    assert!(is_flagged(player.session(), TRAP));
    assert_eq!(rover(&mut player), Position::new(0, 0));
}

#[test]
fn pressing_a_number_flags_or_drives_through_the_cells_that_it_settles() {
    let mut player = Player::of(buried(TO_BE_SETTLED));
    let clearing = Position::new(1, 3);
    player.tap_cell(clearing);
    assert_eq!(rover(&mut player), Position::new(0, 0));
    player.tap_cell(Position::new(0, 1));
    assert!(is_flagged(player.session(), TRAP));
    player.tap_cell(clearing);
    player.wait_frames(60);
    let mapper = player.game::<Mission>().mapper();
    let unread = mapper.size().cells().filter(|&at| mapper.is_in_doubt(at));
    assert_eq!(unread.collect::<Vec<_>>(), [TRAP]);
}

#[test]
fn a_wreck_says_why_the_trap_could_be_known_and_offers_undo() {
    let mut player = Player::of(buried(TO_BE_SETTLED));
    player.tap_cell(TRAP);
    player.wait_for_end_card();
    assert!(player.sees("had no other room for its traps. The ringed cell was safe."));
    player.click("Undo");
    assert!(!player.game::<Mission>().is_over());
}

#[test]
fn a_win_with_a_guess_is_told_so_and_the_level_is_the_one_that_the_map_has() {
    let mut player = Player::of(buried(">.x*\n...."));
    for col in 2..4 {
        player.tap_cell(Position::new(1, col));
        player.wait_frames(30);
    }
    player.tap_cell(Position::new(0, 3));
    player.wait_for_end_card();
    assert!(player.sees("a guess") && player.sees("Three stars take none"));

    let mut setup = RoverSetup::new(Seed(70), Mode::Drive);
    setup.set("buried", "true").unwrap();
    Player::of(Setup::Rover(setup)).wait_until(|player| player.sees("Hard ·"));
}

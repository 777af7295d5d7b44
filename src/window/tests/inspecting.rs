//! Pausing and looking in: systems, cards, histories, queries and what-ifs, from the window alone.

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

use super::player::Player;
use crate::chase::{Chase, Figure, OfficerId, RobberId};
use crate::game::Seed;
use crate::grid::Position;
use crate::inspect::{Inspectable, Target};
use crate::rover::{Mission, Mode};
use crate::setup::{ChaseSetup, MarsSource, PRESETS, RoverSetup, Setup, read_map};
use crate::window::app::{GiveUp, JumpInTime, Navigate, PlaybackInput, Scene, Select};
use crate::window::inspector::Inspection;
use crate::window::session::{Playable, Playback, PlaybackMode, Selection};

const GREEDY_3: Figure = Figure::Robber(RobberId(3));

fn paused(setup: Setup) -> Player {
    let mut player = Player::of(setup);
    player.trigger(PlaybackInput::Pause);
    player.trigger(JumpInTime::To(0));
    player.wait_frames(12);
    player
}

fn classic(seed: u64) -> Player {
    paused(Setup::Chase(ChaseSetup {
        seed: Seed(seed),
        ..default()
    }))
}

/// Seed 85, paused at the end of turn 7.
fn at_turn_7() -> Player {
    let mut player = classic(85);
    while player.game::<Chase>().turn_to_play() < 8 {
        player.trigger(PlaybackInput::StepMove);
    }
    player
}

fn wait_for_pause<G: Playable>(player: &mut Player) {
    player.wait_until(|player| player.get::<Playback<G>>().mode == PlaybackMode::Paused);
    player.wait_frames(3);
}

fn chosen<G: Playable>(player: &Player) -> Option<&'static str> {
    let system = player.get::<Inspection<G>>().chosen_system();
    system.map(|system| system.source.name)
}

#[test]
fn a_robbers_history_says_why_it_lost_a_jewel_and_where_that_is_now() {
    let mut player = at_turn_7();
    player.click("Greedy 3");
    assert!(player.sees("spills half of its bag") && player.sees("Bag worth"));
    assert!(player.sees("and, being greedy, spilled 1 jewel"));

    player.click("Dropped $8 on (5,\u{a0}3)");
    assert_eq!(player.game::<Chase>().turn(), 4);
    assert_eq!(chosen::<Chase>(&player), Some("greet_and_spill"));
    assert!(player.sees("haul $61 → $53") && player.sees("if found_loot: no"));
    assert!(
        player.sees("picked up 3, spilled 0 → 1"),
        "the card has the old value"
    );

    player.click("Source");
    assert!(player.sees("src/chase/rules/spill.rs") && player.sees("pub fn greet_and_spill"));
    player.press("Esc");
    player.click_cell(Position::new(5, 3), MouseButton::Left);
    assert!(player.sees("It lies at (5, 3)") && player.sees("First lay at"));
}

#[test]
fn running_to_the_next_arrest_pauses_on_its_system_and_then_the_window_sleeps() {
    let mut player = classic(264);
    player.click("Next");
    player.click("Next arrest");
    wait_for_pause::<Chase>(&mut player);
    assert_eq!(player.game::<Chase>().totals().caught, 1);
    assert_eq!(chosen::<Chase>(&player), Some("arrest"));
    assert!(player.sees("lost Active"));

    player.click("Query");
    player.click("With<Active>");
    assert!(player.sees("3 matches"));
    player.press("g");
    wait_for_pause::<Chase>(&mut player);
    assert!(player.sees("2 matches"));

    player.press("i");
    player.wait_until(|player| {
        let mode = player.get::<WinitSettings>().focused_mode;
        matches!(mode, UpdateMode::Reactive { wait, .. } if wait.as_secs() > 60)
    });
}

#[test]
fn the_keys_step_through_the_systems_and_on_into_the_next_move() {
    let mut player = classic(85);
    let place = |player: &Player| {
        (
            player.session::<Chase>().history.now(),
            chosen::<Chase>(player),
        )
    };
    player.press(">");
    assert_eq!(place(&player), (1, Some("walk")));
    player.press("> > > > >");
    assert_eq!(place(&player), (1, Some("end_move")));
    player.press(">");
    assert_eq!(place(&player), (2, Some("walk")));
    player.press("<");
    assert_eq!(place(&player), (1, Some("end_move")));
}

#[test]
fn a_what_if_shows_both_endings_and_can_be_undone_and_taken_back() {
    let mut player = at_turn_7();
    player.click("Greedy 3");
    player.click("Ordinary?");
    assert!(!player.game::<Chase>().is_greedy(GREEDY_3) && player.sees_exactly("Robber 3"));
    player.wait_until(|player| player.sees("Without: They got away"));
    assert!(player.sees("What if Greedy 3 were ordinary?"));

    player.press("ctrl+z");
    assert!(player.game::<Chase>().is_greedy(GREEDY_3));
    player.press("ctrl+y");
    player.click("Go back to the game without it");
    assert!(player.game::<Chase>().is_greedy(GREEDY_3) && !player.sees("Without:"));
    assert!(!player.session::<Chase>().history.is_in_past());
}

#[test]
fn a_what_if_is_saved_with_its_game() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home(home.path());
    player.trigger(Navigate::ToScene(Scene::Chase));
    player.trigger(PlaybackInput::StepMove);
    player.trigger(Select::This(Target::Figure(GREEDY_3)));
    player.press("j");
    let mut player = player.reopened(home.path());
    assert!(!player.game::<Chase>().is_greedy(GREEDY_3));
    player.wait_until(|player| player.sees("Without: "));
}

#[test]
fn a_figure_is_put_only_on_an_empty_street() {
    let mut player = classic(85);
    let chase = player.game::<Chase>();
    let jewel = chase.loot_cells().next().unwrap();
    let is_empty = |&at: &Position| chase.target_at(at) == Target::Cell(at);
    let empty = chase.size().cells().find(is_empty).unwrap();
    player.click("Officer 1");
    player.click("Elsewhere?");
    player.click_cell(jewel, MouseButton::Left);
    assert!(player.sees("is not an empty street: a jewel is there"));
    assert!(!player.game::<Chase>().is_edited());
    player.click_cell(empty, MouseButton::Left);
    let officer = player.game::<Chase>().position_of(OfficerId(1).into());
    assert_eq!(officer, Some(empty));
}

fn on_mars(map: &str) -> Player {
    let setup = RoverSetup::on_map(read_map(map).unwrap(), Mode::Drive, MarsSource::Drawn);
    let mut player = Player::of(Setup::Rover(setup));
    player.trigger(Select::This(Target::Rover));
    player.press("m");
    player.trigger(PlaybackInput::Pause);
    player.wait_frames(12);
    player
}

#[test]
fn on_a_paused_mars_the_sensor_tells_what_it_changed_and_a_click_never_drives() {
    let mut player = on_mars("..#..\n>...*\n.....");
    player.click("sense");
    assert!(player.sees("Sighted a hill at (0, 2)") && player.sees("mapped 4 → 7"));
    player.click_cell(Position::new(1, 2), MouseButton::Left);
    assert_eq!(player.session::<Mission>().history.end(), 1);
    player.click_cell(Position::new(0, 2), MouseButton::Left);
    assert!(player.sees("Hill at (0, 2)") && player.sees("Blocks the way"));
    player.click_cell(Position::new(1, 4), MouseButton::Left);
    assert!(player.sees("Unseen cell at (1, 4)") && !player.sees("Is collected"));

    player.trigger(GiveUp);
    player.wait_for_end_card();
    player.click_cell(Position::new(1, 4), MouseButton::Left);
    player.trigger(PlaybackInput::Pause);
    assert!(player.sees("Gold at (1, 4)") && player.sees("Is collected"));
}

#[test]
fn a_phone_has_a_page_for_each_part() {
    let mut player = at_turn_7();
    player.resize(390.0, 664.0);
    player.wait_frames(12);
    player.click("walk");
    assert!(player.sees("stepped from"));
    let at = player.game::<Chase>().position_of(GREEDY_3).unwrap();
    player.click_cell(at, MouseButton::Left);
    assert!(player.sees("Bag<Jewel>"));
    player.click("History");
    assert!(player.sees("GREEDY 3") && player.sees("Dropped $"));
}

#[test]
fn a_query_counts_the_jewels_of_the_metropolis() {
    let metropolis = PRESETS.iter().find(|preset| preset.title == "Metropolis");
    let mut player = paused(Setup::Chase(metropolis.unwrap().setup.clone()));
    player.click("Query");
    player.click("With<Loose<Jewel>>");
    assert!(player.sees("5,000 matches"));
    player.click("Query");
    player.click("Without<Loose<Jewel>>");
    assert!(player.sees("324 matches"));
    player.click("Robber 2");
    let selected = player.get::<Selection<Chase>>().target;
    assert_eq!(selected, Some(Target::Figure(RobberId(2).into())));
}

#[test]
fn the_autopilot_runs_to_the_next_gold_and_again() {
    let mut player = Player::open(None, None);
    player.trigger(Navigate::ToScene(Scene::Rover));
    for gold in 1..=2 {
        player.wait_until(|player| player.session::<Mission>().has_next_move(player.get()));
        player.press("g");
        wait_for_pause::<Mission>(&mut player);
        assert_eq!(player.game::<Mission>().status().tally.gold, gold);
        assert_eq!(chosen::<Mission>(&player), Some("collect"));
    }
}

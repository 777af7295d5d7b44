//! The window's play, with no screen.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use strum::VariantArray;

use super::action::{Action, Dialog, Target};
use super::dealing::Offers;
use super::plugins::play_plugin;
use super::profile::Records;
use super::speed::Speed;
use super::table::{Staged, Table};
use super::{Launch, Scene};
use crate::chase::{Chase, Figure, Outcome, PoliceAi, RobberAi, RobberId, Side};
use crate::game::{Game, Seed};
use crate::grid::{Direction, Heading, Position};
use crate::record::Document;
use crate::rover::{self, Command, Mission, Mode};
use crate::setup::{CAMPAIGN, ChaseSetup, Level, MarsSource, RoverSetup, Setup, read_map};

struct Player(App);

impl Player {
    fn opening(document: Option<Document>, frames_a_second: u32) -> Self {
        let mut app = App::new();
        Launch {
            document,
            ..default()
        }
        .install(app.world_mut())
        .unwrap();
        app.add_plugins((TimePlugin, play_plugin));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1) / frames_a_second,
        ));
        Self(app)
    }

    fn of(setup: Setup) -> Self {
        Self::opening(Some(Document::Fresh(setup)), 60)
    }

    fn on_mars(map: &str, mode: Mode) -> Self {
        Self::of(Setup::Rover(RoverSetup::on_map(
            read_map(map).unwrap(),
            mode,
            MarsSource::Replay,
        )))
    }

    fn asks(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions
            .into_iter()
            .for_each(|action| self.0.world_mut().trigger(action));
        self.0.update();
    }

    fn waits(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.0.update());
    }

    fn waits_until<G: Staged>(&mut self, is_done: impl Fn(&Table<G>) -> bool) {
        for _ in 0..1_000_000 {
            if is_done(self.table()) {
                return;
            }
            self.0.update();
            std::thread::yield_now();
        }
        panic!("it never happened");
    }

    fn table<G: Staged>(&self) -> &Table<G> {
        self.0.world().resource()
    }
}

#[test]
fn the_window_plays_the_terminals_game_at_any_speed_and_frame_rate() {
    let mut expected = Chase::start(&ChaseSetup::default().opening().unwrap());
    expected
        .play_out(&mut PoliceAi::Random, &mut RobberAi::Random)
        .unwrap();
    for (&speed, frames_a_second) in Speed::VARIANTS
        .iter()
        .flat_map(|speed| [7, 60, 144].map(|rate| (speed, rate)))
    {
        let mut player = Player::opening(None, frames_a_second);
        player.asks([Action::SetSpeed(speed)]);
        player.waits_until::<Chase>(|table| table.game().is_over());
        assert_eq!(
            player.table::<Chase>().game().snapshot(),
            expected.snapshot()
        );
    }
}

#[test]
fn a_paused_or_hidden_game_stands_still_and_a_paused_one_can_be_stepped() {
    let mut player = Player::opening(None, 60);
    let now = |player: &Player| player.table::<Chase>().history.now();
    player.asks([Action::Show(Scene::Rover)]);
    player.waits(200);
    player.asks([Action::Show(Scene::Chase), Action::TogglePause]);
    player.waits(200);
    assert_eq!(now(&player), 0);
    player.asks([Action::StepMove, Action::StepMove]);
    assert_eq!(now(&player), 2);
    player.asks([Action::StepRound]);
    player.waits(900);
    let chase = player.table::<Chase>().game();
    assert!(chase.turn() == 1 && chase.is_between_turns());
}

#[test]
fn the_rare_endings_are_a_capture_and_a_bribe_that_frees_someone() {
    for (seed, outcome, frees) in [
        (super::chase::CAPTURE_SEED, Outcome::Caught, false),
        (super::chase::BRIBE_SEED, Outcome::Bribed, true),
    ] {
        let mut chase = Chase::start(&ChaseSetup { seed, ..default() }.opening().unwrap());
        assert_eq!(
            chase.play_out(&mut PoliceAi::Random, &mut RobberAi::Random),
            Ok(outcome)
        );
        assert_eq!(!chase.released().is_empty(), frees);
    }
}

#[test]
fn keys_pressed_ahead_are_neither_lost_nor_doubled_and_undo_marks_the_game() {
    let mut player = Player::of(Setup::Chase(Level::Normal.duel(Side::Police, Seed(85))));
    let officer = |player: &Player| player.table::<Chase>().game().officers().next().unwrap().at;
    let start = officer(&player);
    player.asks([
        Action::Go(Direction::S),
        Action::Go(Direction::S),
        Action::Go(Direction::W),
    ]);
    player.waits(600);
    assert_eq!(
        officer(&player),
        Position::new(start.row + 2, start.col - 1)
    );
    assert!(player.table::<Chase>().notes.marks().is_empty());

    player.asks([Action::Undo]);
    assert_eq!(officer(&player), Position::new(start.row + 2, start.col));
    assert!(player.table::<Chase>().awaited().is_some() && player.table::<Chase>().notes.rewound);
}

#[test]
fn a_figure_can_be_handed_to_the_ai_and_taken_back() {
    let mut player = Player::of(Setup::Chase(Level::Easy.duel(Side::Robbers, Seed(85))));
    let [first, second] = [1, 2].map(|id| Figure::from(RobberId(id)));
    player.asks([Action::HandOver(first)]);
    player.waits(300);
    assert_eq!(player.table::<Chase>().awaited(), Some(second));
    player.asks([Action::HandOver(first), Action::Undo]);
    assert_eq!(player.table::<Chase>().awaited(), Some(first));
}

#[test]
fn in_drive_mode_every_key_of_one_frame_acts_at_once() {
    let mut player = Player::on_mars(">..*", Mode::Drive);
    player.asks([Command::Move; 3].map(Action::Command));
    assert_eq!(
        player.table::<Mission>().game().outcome(),
        Some(rover::Outcome::Won)
    );
}

#[test]
fn an_uplink_sequence_can_be_paused_stepped_saved_and_finished_for_one_fee() {
    let mut player = Player::on_mars(">...*", Mode::Uplink);
    player.asks([Command::Move; 4].map(Action::Command).into_iter().chain([
        Action::TogglePause,
        Action::Send,
        Action::StepMove,
    ]));
    player.waits(100);
    assert_eq!(
        player.table::<Mission>().game().status().pose.at,
        Position::new(0, 1)
    );

    let text = player
        .0
        .world_mut()
        .resource_mut::<Table<Mission>>()
        .replay()
        .to_text();
    let mut player = Player::opening(Some(Document::replay(&text).unwrap()), 60);
    player.asks([Action::TogglePause]);
    player.waits(200);
    assert_eq!(
        player.table::<Mission>().game().status().score(),
        50 - 5 - 4
    );
}

#[test]
fn undoing_into_a_sequence_leaves_none_of_it_to_be_resumed() {
    let mut player = Player::on_mars(">...*", Mode::Uplink);
    player.asks([Command::Move; 4].map(Action::Command).into_iter().chain([
        Action::Send,
        Action::StepMove,
        Action::Undo,
    ]));
    assert_eq!(
        player
            .0
            .world_mut()
            .resource_mut::<Table<Mission>>()
            .replay()
            .notes
            .running,
        []
    );
}

#[test]
fn the_autopilot_takes_over_from_the_landing_and_scores_par() {
    let mut player = Player::of(Setup::Rover(RoverSetup::new(Seed(5), Mode::Uplink)));
    player.asks([Action::ToggleAutopilot]);
    player.waits_until::<Mission>(|table| {
        table.game().is_over() && table.controls.advice.par.is_some()
    });
    let table = player.table::<Mission>();
    assert_eq!(
        table.controls.advice.par.as_ref().map(|par| par.score()),
        Some(table.game().status().score())
    );
    assert!(table.notes.hinted);
}

#[test]
fn the_autopilot_plans_from_the_moment_that_was_undone_to() {
    for seed in 0..5 {
        let mut player = Player::of(Setup::Rover(RoverSetup::new(Seed(seed), Mode::Drive)));
        player.asks([Command::Left; 3].map(Action::Command));
        player.waits(60);
        player.asks([Action::Undo, Action::Undo, Action::ToggleAutopilot]);
        player.waits_until::<Mission>(|table| table.game().is_over());
        assert_eq!(
            player.table::<Mission>().game().outcome(),
            Some(rover::Outcome::Won)
        );
    }
}

#[test]
fn a_mission_earns_stars_but_not_after_it_was_scouted_and_started_again() {
    let setup = CAMPAIGN[0].setup(Seed(1));
    let landing = rover::MissionState::landing(setup.mars(&default()).unwrap(), setup.mode);
    let route = rover::Autopilot::orders_from(&landing, 100, &default());
    for scouts in [false, true] {
        let mut player = Player::of(Setup::Rover(setup.clone()));
        if scouts {
            player.asks([Action::Command(Command::Left)]);
            player.asks([Action::Again]);
            player.waits_until::<Mission>(|table| table.history.end() == 0);
        }
        player.asks(
            route
                .iter()
                .filter_map(|order| Command::from_letter(order.letter()))
                .map(Action::Command),
        );
        player.waits_until::<Mission>(|table| !table.is_unbooked);
        let stars: Vec<_> = player
            .0
            .world()
            .resource::<Records>()
            .stars
            .values()
            .copied()
            .collect();
        assert_eq!(
            stars,
            if scouts {
                vec![]
            } else {
                vec![rover::Stars::Three]
            }
        );
    }
}

#[test]
fn watching_another_game_puts_the_players_own_aside() {
    let mut player = Player::of(Setup::Chase(Level::Easy.duel(Side::Robbers, Seed(85))));
    player.asks([Action::Go(Direction::N)]);
    player.asks([Action::Start(Box::new(Setup::Chase(default())))]);
    player.waits_until::<Chase>(|table| table.setup.play.is_none());
    assert_eq!(
        player
            .0
            .world()
            .resource::<Offers>()
            .scenes()
            .collect::<Vec<_>>(),
        [Scene::Chase]
    );
}

#[test]
fn a_finished_mission_keeps_none_of_its_last_sequence() {
    let mut player = Player::on_mars(">*..", Mode::Uplink);
    player.asks(
        [Command::Move; 3]
            .map(Action::Command)
            .into_iter()
            .chain([Action::Send, Action::StepMove]),
    );
    assert_eq!(
        player
            .0
            .world_mut()
            .resource_mut::<Table<Mission>>()
            .replay()
            .notes
            .running,
        []
    );
}

#[test]
fn a_dropped_map_is_opened_on_mars() {
    let mut player = Player::opening(None, 60);
    let (window, path_buf) = (Entity::PLACEHOLDER, "examples/valley.txt".into());
    player
        .0
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    player.waits_until::<Mission>(|table| matches!(table.setup.source, MarsSource::Map(_)));
    assert_eq!(*player.0.world().resource::<Scene>(), Scene::Rover);
}

#[test]
fn the_cursor_starts_from_what_the_player_steers() {
    let mut player = Player::on_mars("...*\n^...", Mode::Drive);
    player.asks([Action::MoveCursor(Heading::East)]);
    assert_eq!(
        player.table::<Mission>().selection,
        Some(Target::Cell(Position::new(1, 1)))
    );
}

#[test]
fn closing_a_dialog_leaves_the_selection_and_escape_clears_it() {
    let mut player = Player::opening(None, 60);
    player.asks([
        Action::SelectNext,
        Action::Open(Dialog::Help),
        Action::CloseDialog,
    ]);
    assert!(player.table::<Chase>().selection.is_some());
    player.asks([Action::Escape]);
    assert_eq!(player.table::<Chase>().selection, None);
}

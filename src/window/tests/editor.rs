//! The editor.

use std::path::Path;

use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::egui;

use super::saving;
use super::*;
use crate::chase::{Opponent, Outcome, Solution};
use crate::game::run_to_end;
use crate::grid::{Heading, Size};
use crate::record::{Document, Records};
use crate::rover::Tile;
use crate::setup::{Blueprint, Piece, PuzzleId};
use crate::window::app::GiveUp;
use crate::window::board::BoardView;
use crate::window::chase::ChaseInput;
use crate::window::editor::{EDITOR, Editor, EditorInput, OpenEditor};
use crate::window::play::rover::ParState;
use crate::window::saves::{Drawings, UnfinishedGames};

const LEFT: MouseButton = MouseButton::Left;

fn at(row: u16, col: u16) -> Position {
    Position::new(row, col)
}

fn city(player: &Player) -> &Blueprint {
    &player.get::<Editor>().blueprint
}

fn drag_cells(player: &mut Player, from: Position, to: Position) {
    let view = player.get::<BoardView>();
    let (from, to) = (view.centre_of(from), view.centre_of(to));
    player.drag(from, to - from);
}

fn blank(scene: Scene, home: Option<&Path>) -> Player {
    let mut player = Player::open(None, home);
    player.trigger(OpenEditor::Blank(scene));
    player
}

#[test]
fn a_puzzle_is_drawn_by_mouse_checked_tried_and_come_back_to() {
    let mut player = blank(Scene::Chase, None);
    assert!(player.state::<Scene>() == EDITOR && player.sees("There is no robber"));
    player.click("Robber");
    player.click_cell(at(0, 0), LEFT);
    player.click("Jewel");
    drag_cells(&mut player, at(1, 1), at(3, 3));
    player.wait_until(|player| player.sees("The best haul is $12"));
    player.click("Make the bribe $12");
    player.wait_until(|player| player.sees("Several lines"));

    let mut names = player.app.world_mut().query::<&Name>();
    let jewels = names
        .iter(player.app.world())
        .filter(|name| name.as_str() == "Jewel");
    assert_eq!(jewels.count(), 3);

    let drawn = city(&player).clone();
    player.press("b");
    player.press("d");
    assert_eq!(player.state::<GamePhase>(), GamePhase::Playing);
    player.press("b");
    assert!(player.state::<Scene>() == EDITOR && *city(&player) == drawn);
    player.press("b ctrl+r");
    for cell in [at(1, 1), at(2, 2), at(3, 3)] {
        player.click_cell(cell, LEFT);
    }
    assert_eq!(player.game::<Chase>().outcome(), Some(Outcome::Bribed));
    assert!(player.get::<Records>().puzzles.is_empty());
}

#[test]
fn a_stroke_is_one_step_of_undo_and_a_figure_is_dragged_and_made_greedy() {
    let mut player = blank(Scene::Chase, None);
    player.press("r");
    player.click_cell(at(0, 0), LEFT);
    player.press("w");
    drag_cells(&mut player, at(2, 0), at(2, 5));
    assert!(player.sees("Buildings seal the marked streets"));
    player.press("b");
    assert!(player.state::<Scene>() == EDITOR && player.sees("cannot be played yet"));
    player.press("ctrl+z");
    assert_eq!(city(&player).cells_of(Piece::Building), []);
    player.press("ctrl+y");
    assert_eq!(city(&player).cells_of(Piece::Building).len(), 6);

    player.press("ctrl+z v");
    drag_cells(&mut player, at(0, 0), at(4, 4));
    player.click("Make this robber greedy");
    assert_eq!(city(&player).piece_at(at(0, 0)), Piece::Nothing);
    assert_eq!(city(&player).piece_at(at(4, 4)), Piece::GreedyRobber);

    for side in [3, 1, 8] {
        player.trigger(EditorInput::Resize(Size::of(side, 6)));
    }
    assert_eq!(city(&player).piece_at(at(4, 4)), Piece::GreedyRobber);
}

#[test]
fn a_map_is_drawn_by_keys_alone_and_survives_a_restart_with_its_faults() {
    let home = tempfile::tempdir().unwrap();
    let mut player = blank(Scene::Rover, Some(home.path()));
    player.press("Up r Space t Right Right g Space");
    player.wait_until(|player| player.sees("Par is"));
    player.press("v Space Right Space Left Left Left Backspace");
    assert!(player.sees("There is no rover"));
    player.wait_for_the_disk();

    let mut player = Player::at_home(home.path());
    player.settle();
    assert_eq!(player.state::<Scene>(), EDITOR);
    player.press("Up r Space t");
    let blueprint = &player.get::<Editor>().blueprint;
    assert_eq!(blueprint.piece_at(at(3, 8)), Piece::Tile(Tile::Gold));
    assert_eq!(blueprint.piece_at(at(3, 5)), Piece::Rover(Heading::East));
}

#[test]
fn a_played_chase_is_edited_as_it_stands_and_then_given_back() {
    let mut player = Player::of(duel(Side::Police));
    player.wait_until(|player| player.sees("Your move"));
    let (_, to) = player.game::<Chase>().legal_moves().next().unwrap();
    player.click_cell(to, LEFT);
    player.press("Space");
    let (id, moves) = (
        player.session::<Chase>().id,
        player.session::<Chase>().history.end(),
    );
    let officer = player.game::<Chase>().officers().next().unwrap().at;

    player.press("b");
    assert!(
        player.sees("the turns start again") && city(&player).piece_at(officer) == Piece::Officer
    );
    player.click("Back to the game");
    let session = player.session::<Chase>();
    assert!(session.id == id && session.history.end() >= moves);
    assert!(player.get::<UnfinishedGames>().games.is_empty());
}

#[test]
fn a_map_is_hidden_from_the_editor_until_its_mission_is_over() {
    let mut player = Player::of(Setup::Rover(RoverSetup::new(Seed(1), Mode::Drive)));
    player.press("l b");
    assert!(player.state::<GamePhase>() == GamePhase::Playing && player.sees("The map is hidden"));
    player.press("ctrl+g Enter");
    player.press("b");
    assert_eq!(player.state::<Scene>(), EDITOR);
    player.press("ctrl+g");
    assert_eq!(player.state::<GamePhase>(), GamePhase::Over);
}

fn drawings(player: &Player) -> Vec<Blueprint> {
    let kept = player.get::<Drawings>().kept();
    kept.map(|kept| kept.blueprint.clone()).collect()
}

fn reload(mut player: Player, home: &Path) -> Player {
    player.wait_for_the_disk();
    drop(player);
    saving::reopened(home)
}

#[test]
fn every_drawing_is_kept_and_undo_stays_within_one() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home(home.path());
    let mut drawn = Vec::new();
    for nth in 0..12 {
        player.trigger(OpenEditor::Blank(Scene::Chase));
        let to = at(nth / 6, nth % 6);
        player.trigger(EditorInput::Paint { from: None, to });
        drawn.insert(0, city(&player).clone());
    }
    let mut player = reload(player, home.path());
    player.press("ctrl+z");
    assert!(*city(&player) == drawn[0] && drawings(&player) == drawn);

    player.click("Drawings");
    player.wait_frames(5);
    player.click("Discard");
    assert_eq!(drawings(&player), drawn[..11]);
    player.click("Take back");
    player.click("6 × 6");
    player.press("ctrl+z");
    assert!(*city(&player) == drawn[11] && drawings(&player).len() == 12);
    assert_eq!(*city(&reload(player, home.path())), drawn[11]);
}

#[test]
fn clear_leaves_a_copy_of_the_drawing_until_it_is_undone() {
    let mut player = blank(Scene::Chase, None);
    player.press("Up r Space");
    let drawn = city(&player).clone();
    let both = [Blueprint::blank_city(), drawn.clone()];
    player.click("Clear");
    assert_eq!(drawings(&player), both);
    player.press("ctrl+z");
    assert_eq!(drawings(&player), [drawn]);
    player.press("ctrl+y");
    assert_eq!(drawings(&player), both);
}

#[test]
fn a_board_just_opened_and_the_way_back_from_its_try_outlast_reloads() {
    let puzzle = run_to_end(PuzzleId::on_seed(Level::Normal, Seed(1)).setup());
    let mut with_battery = RoverSetup::new(Seed(1), Mode::Drive);
    with_battery.settings.battery = true;
    for setup in [Setup::Chase(puzzle), Setup::Rover(with_battery)] {
        let home = tempfile::tempdir().unwrap();
        let mut player = Player::open(Some(Document::Fresh(setup)), Some(home.path()));
        player.trigger(GiveUp);
        player.press("b");
        let drawn = drawings(&player);
        assert_eq!(drawn.len(), 1);

        player = reload(player, home.path());
        assert!(player.state::<Scene>() == EDITOR && drawings(&player) == drawn);
        player.press("b");
        if let Scene::Chase = player.state() {
            let Solution::Line(line) = player.game::<Chase>().solve(Opponent::Bloodhound) else {
                panic!("no solution");
            };
            player.trigger(ChaseInput::Go(line[0]));
        } else {
            player.press("l");
        }
        player = reload(player, home.path());
        assert!(player.state::<GamePhase>() == GamePhase::Playing);
        player.press("b");
        assert!(player.state::<Scene>() == EDITOR);
        assert_eq!(drawings(&player), drawn);
    }
}

#[test]
fn the_window_sleeps_in_the_editor_once_the_drawing_is_saved() {
    let home = tempfile::tempdir().unwrap();
    let mut player = blank(Scene::Chase, Some(home.path()));
    player.wait_for_the_disk();
    player.wait_until(|player| !player.get::<ParState>().is_pending());
    player.wait_frames(40);
    let mode = player.get::<WinitSettings>().focused_mode;
    assert!(matches!(mode, UpdateMode::Reactive { wait, .. } if wait.as_secs() > 60));
}

#[test]
fn a_number_that_is_refused_says_why() {
    let mut player = blank(Scene::Chase, None);
    for _ in 0..4 {
        assert!(!player.sees("must be"));
        let turns = player.find("Turns");
        let one_less = egui::pos2(player.find("−").x, turns.y);
        player.click_at(one_less, MouseButton::Left);
    }
    player.wait_frames(2);
    assert!(player.sees("must be"));
}

#[test]
fn a_key_that_arrives_just_after_going_back_finds_the_game_and_its_save_whole() {
    let home = tempfile::tempdir().unwrap();
    let mut player = saving::playing(home.path(), duel(Side::Robbers), "d");
    player.wait_for_my_move();
    player.wait_for_the_disk();
    let game = (
        player.session::<Chase>().id,
        player.session::<Chase>().history.end(),
    );
    player.press("b j");
    for col in 0..8 {
        player.trigger(EditorInput::Paint {
            from: None,
            to: at(9, col),
        });
    }
    let drawn = city(&player).clone();
    player.click_and_press("Back to the game", "ctrl+z");
    player.wait_for_the_disk();
    assert_eq!(player.state::<Scene>(), Scene::Chase);
    assert_eq!(
        (
            player.session::<Chase>().id,
            player.session::<Chase>().history.end()
        ),
        game
    );
    assert!(*city(&player) == drawn && saving::saved_texts(home.path()).len() == 1);
}

#[test]
fn a_new_try_of_a_drawing_takes_the_place_of_the_last_and_of_no_other_game() {
    let mut player = Player::of(mars(">.....*", Mode::Drive));
    player.press("m");
    let played = player.session::<Mission>().id;
    player.trigger(OpenEditor::Blank(Scene::Rover));
    player.press("Up r Space g");
    for _ in 0..3 {
        player.press("Right Space b l b");
    }
    let unfinished = &player.get::<UnfinishedGames>().games;
    assert!(matches!(&unfinished[..], [game] if game.id == played));
}

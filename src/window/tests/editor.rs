//! The editor.

use super::*;
use crate::chase::{Outcome, RobberId};
use crate::grid::{Heading, Size};
use crate::rover::Tile;
use crate::setup::{Blueprint, Piece};
use crate::window::board::BoardView;
use crate::window::editor::Desk;
use crate::window::events::{EditorInput, OpenEditor};
use crate::window::profile::Records;
use crate::window::unfinished::UnfinishedGames;

const LEFT: MouseButton = MouseButton::Left;

fn at(row: u16, col: u16) -> Position {
    Position::new(row, col)
}

fn city(player: &Player) -> &Blueprint {
    &player.get::<Desk<Chase>>().blueprint
}

fn drag_cells(player: &mut Player, from: Position, to: Position) {
    let view = player.get::<BoardView>();
    let (from, to) = (view.centre_of(from), view.centre_of(to));
    player.drag(from, to - from);
}

fn blank(scene: Scene, home: Option<&std::path::Path>) -> Player {
    let mut player = Player::open(None, home);
    player.trigger(OpenEditor::Blank(scene));
    player
}

#[test]
fn a_puzzle_is_drawn_by_mouse_checked_tried_and_come_back_to() {
    let mut player = blank(Scene::Chase, None);
    assert!(player.state::<GamePhase>() == GamePhase::Editing && player.sees("There is no robber"));
    player.click("Robber");
    player.click_cell(at(0, 0), LEFT);
    player.click("Jewel");
    drag_cells(&mut player, at(1, 1), at(3, 3));
    player.wait_until(|player| player.sees("The best haul is $12"));
    player.click("Make the bribe $12");
    player.wait_until(|player| player.sees("Several lines"));

    // The board's entities are the scene's own.
    let mut robbers = player.app.world_mut().query::<(&RobberId, &Position)>();
    assert_eq!(*robbers.single(player.app.world()).unwrap().1, at(0, 0));

    let drawn = city(&player).clone();
    player.press("b");
    player.press("d");
    assert_eq!(player.state::<GamePhase>(), GamePhase::Playing);
    player.press("b");
    assert!(player.state::<GamePhase>() == GamePhase::Editing && *city(&player) == drawn);
    assert_eq!(player.get::<UnfinishedGames>().games.len(), 1);

    player.press("b");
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
    assert!(
        player.state::<GamePhase>() == GamePhase::Editing && player.sees("cannot be played yet")
    );
    player.press("ctrl+z");
    assert_eq!(player.game::<Chase>().buildings(), []);
    player.press("ctrl+y");
    assert_eq!(player.game::<Chase>().buildings().len(), 6);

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
    assert!(player.get::<Records>().seen.is_empty());

    let mut player = Player::at_home(home.path());
    player.settle();
    assert_eq!(
        (player.state(), player.state()),
        (Scene::Rover, GamePhase::Editing)
    );
    player.press("Up r Space t");
    let blueprint = &player.get::<Desk<Mission>>().blueprint;
    assert_eq!(blueprint.piece_at(at(0, 3)), Piece::Tile(Tile::Gold));
    assert_eq!(blueprint.piece_at(at(0, 0)), Piece::Rover(Heading::East));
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
    assert_eq!(player.get::<UnfinishedGames>().games.len(), 1);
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
    assert_eq!(player.state::<GamePhase>(), GamePhase::Editing);
    player.press("ctrl+g");
    assert_eq!(player.state::<GamePhase>(), GamePhase::Over);
}

#[test]
fn a_drawing_outlasts_later_ones_and_restarts() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home(home.path());
    let mut drawn = Vec::new();
    for keys in ["Up r Space", "Up j Space Left Space", "Up p Space"] {
        player.trigger(OpenEditor::Blank(Scene::Chase));
        player.press(keys);
        drawn.push(city(&player).clone());
    }
    // The second restart finds them all, although the first one ended on the oldest.
    for order in [[2, 1, 0], [0, 1, 2]] {
        player.wait_for_the_disk();
        player = Player::at_home(home.path());
        player.settle();
        assert_eq!(*city(&player), drawn[order[0]]);
        for nth in &order[1..] {
            player.press("ctrl+z");
            assert_eq!(*city(&player), drawn[*nth]);
        }
    }
}

#[test]
fn the_lab_says_why_it_cannot_play_a_drawing_with_a_sealed_street() {
    let mut player = blank(Scene::Chase, None);
    player.press("r");
    player.click_cell(at(0, 0), LEFT);
    player.press("w");
    drag_cells(&mut player, at(2, 0), at(2, 5));
    player.press("3");
    player.click("Was my chase fair?");
    assert!(player.sees("seal some of this city's streets off"));
}

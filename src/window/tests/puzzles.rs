//! Cases and puzzles, on the screen for playing.

use super::heists::go;
use super::*;
use crate::chase::Solution;
use crate::game::{Game, run_to_end};
use crate::grid::Direction;
use crate::record::{Document, Feat, Records};
use crate::setup::{CASES, Ordinal, PuzzleId, PuzzleKey, today};
use crate::window::app::{PlayerPreferences, Screen};
use crate::window::board::BoardView;
use crate::window::play::{LoadPuzzle, load_case};
use crate::window::saves::UnfinishedGames;
use crate::window::ui::theme::icon;
use crate::window::ui::{WindowLayout, WindowShape};

const MONDAY: jiff::civil::Date = jiff::civil::date(2026, 12, 28);

pub fn case(number: u8) -> Setup {
    Setup::Chase(CASES[Ordinal::of(number).index()].setup.clone())
}

pub fn solution(player: &Player) -> Vec<Direction> {
    let opponent = player.session::<Chase>().setup.foreseen_opponent().unwrap();
    match player.game::<Chase>().solve(opponent) {
        Solution::Line(line) => line,
        other => panic!("{other:?}"),
    }
}

/// Walks towards the officers until the end card is up.
pub fn get_arrested(player: &mut Player) {
    while !player.game::<Chase>().is_over() {
        let chase = player.game::<Chase>();
        let nearest = |to: Position| {
            chase
                .officers()
                .map(|officer| officer.at.king_distance(to))
                .min()
        };
        let (direction, _) = chase
            .legal_moves()
            .min_by_key(|&(_, to)| nearest(to))
            .unwrap();
        go(player, direction);
    }
    player.wait_for_end_card();
}

fn cell_towards(player: &Player, direction: Direction) -> Position {
    let mut moves = player.game::<Chase>().legal_moves();
    moves.find(|step| step.0 == direction).unwrap().1
}

#[test]
fn a_wrong_move_is_called_lost_only_by_a_hint_which_gives_one_move() {
    let mut player = Player::of(case(16));
    let line = solution(&player);
    go(&mut player, Direction::W);
    player.press("ctrl+e o");
    assert!(!player.game::<Chase>().is_over() && player.state::<Screen>() == Screen::Watching);
    assert!(
        ["wins", "lost", "reach", "cannot"]
            .iter()
            .all(|word| !player.sees(word))
    );
    player.press("o h");
    assert!(player.sees("No move wins from here") && player.sees("first try"));
    player.click("Restart");
    player.click("Hint");
    assert!(
        player.sees_exactly(&format!("Go {}.", line[0].in_words())) && player.sees("second try")
    );
}

#[test]
fn the_opening_move_of_the_other_side_begins_no_try() {
    let police_case = crate::setup::CASES[0].setup.clone();
    let mut player = Player::of(Setup::Chase(police_case));
    player.wait_for_my_move();
    assert!(player.sees("first try"));
    player.click("Restart");
    player.press("c");
    player.wait_for_my_move();
    assert!(player.sees("first try"));
}

#[test]
fn tries_and_hints_outlast_an_arrest_a_restart_and_a_reload_and_are_shared() {
    let home = tempfile::tempdir().unwrap();
    let id = PuzzleId::daily(MONDAY);
    let setup = run_to_end(id.setup());
    let mut player = Player::open(
        Some(Document::Fresh(Setup::Chase(setup.clone()))),
        Some(home.path()),
    );
    let line = solution(&player);
    player.press("h h");
    get_arrested(&mut player);
    assert!(player.sees("Arrested"));

    let mut player = player.reopened(home.path());
    assert!(player.sees("Arrested") && player.sees("Monday 28 December"));
    player.press("Enter");
    go(&mut player, line[0]);
    player.press("ctrl+z ctrl+y ctrl+z ctrl+r");
    assert!(player.sees("third try"));
    go(&mut player, line[0]);

    // Going away and coming back goes on with the same try.
    player.trigger(load_case(Ordinal::of(7)));
    player.trigger(LoadPuzzle::This(id));
    line[1..]
        .iter()
        .for_each(|&direction| go(&mut player, direction));
    player.wait_for_end_card();
    assert!(player.sees("Third try, 1 hint"));
    player.click("Share result");
    assert!(player.sees("gridloot · Puzzle of 2026-12-28 · third try, 1 hint · 1-day streak"));

    player.press("ctrl+r");
    go(&mut player, line[0]);
    player.trigger(load_case(Ordinal::of(7)));
    assert_eq!(
        player.get::<Records>().result_of(PuzzleKey::Generated(id)),
        Some(Feat { tries: 3, hints: 1 })
    );
    assert_eq!(
        player.get::<UnfinishedGames>().listed(player.get()).count(),
        0
    );
}

#[test]
fn on_a_phone_a_tap_moves_a_hold_does_not_and_the_board_stays_where_it_is() {
    for (width, height, shape) in [
        (390.0, 664.0, WindowShape::Upright),
        (750.0, 342.0, WindowShape::Sideways),
    ] {
        let mut player = Player::of(case(14));
        player.resize(width, height);
        let layout = player.get::<WindowLayout>();
        assert_eq!((layout.shape, layout.zoom), (shape, 1.0));
        let board = player.get::<BoardView>().board;
        assert!(board.width() > 300.0 && player.find("Hint").y < height - 22.0);

        let line = solution(&player);
        player.hold_cell(cell_towards(&player, line[0]));
        assert_eq!(player.session::<Chase>().history.end(), 0);
        player.click("Hint");
        for direction in line {
            assert_eq!(player.get::<BoardView>().board, board);
            player.tap_cell(cell_towards(&player, direction));
            player.wait_for_my_move();
        }
        player.wait_for_end_card();
        assert!(player.sees("Clean getaway") && player.sees("Next case"));
        assert_eq!(player.get::<BoardView>().board, board);

        player
            .app
            .world_mut()
            .resource_mut::<PlayerPreferences>()
            .interface_size = 1.25;
        player.wait_frames(3);
        assert_eq!(player.get::<WindowLayout>().zoom, 1.25);
    }
}

#[test]
fn a_newcomer_starts_at_the_foot_of_the_ladder_and_the_calendar_opens_past_days() {
    let mut player = Player::open(None, None);
    assert_eq!(player.state::<Screen>(), Screen::Watching);
    player.press("F2 Enter");
    assert!(player.sees("First steps") && player.state::<Screen>() == Screen::Playing);
    solution(&player)
        .into_iter()
        .for_each(|direction| go(&mut player, direction));
    player.wait_for_end_card();
    player.press("Enter");
    assert!(player.sees("Ladder, 2 of 26"));

    player.press("F2");

    player.click("Calendar");
    player.click(icon::CARET_LEFT);
    player.click("15");
    player.click("Puzzle");
    let last_month = today().first_of_month().yesterday().unwrap();
    let day = last_month.with().day(15).build().unwrap();
    assert_eq!(
        player
            .session::<Chase>()
            .setup
            .puzzle_key()
            .and_then(PuzzleKey::generated),
        Some(PuzzleId::daily(day))
    );
}

#[test]
fn a_case_with_no_bribe_to_be_had_does_not_name_one() {
    assert!(!Player::of(case(2)).sees("bribe at"));
    assert!(Player::of(case(3)).sees("bribe at $30"));
}

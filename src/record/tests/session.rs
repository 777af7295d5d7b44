//! Whether a game is finished, won or helped follows from what was played.

use super::*;
use crate::setup::{MarsSource, read_map};

/// The rover wins by `M`, and is wrecked by `RM`.
fn on_a_ledge() -> Session<Mission> {
    let map = read_map(">*\nx.").unwrap();
    let setup = RoverSetup::on_map(map, Mode::Drive, MarsSource::Drawn);
    run_to_end(Session::new(setup)).unwrap()
}

fn drive(session: &mut Session<Mission>, letters: &str) {
    for command in letters.chars().filter_map(Command::from_letter) {
        for order in Order::sequence(&[command]) {
            session.play(order).unwrap();
        }
    }
}

#[test]
fn undoing_a_loss_opens_the_game_again_and_a_hint_then_counts() {
    let mut session = on_a_ledge();
    drive(&mut session, "RM");
    assert!(session.is_finished() && session.ending() == Some(Ending::Lost));
    assert!(session.undo() && !session.is_finished());
    session.mark_hinted();
    assert_eq!(session.notes.aids(), ["hinted"]);

    drive(&mut session, "L");
    assert_eq!(session.ending(), None);
    drive(&mut session, "M");
    assert!(session.is_newly_won());
    assert_eq!(session.notes.aids(), ["hinted", "rewound"]);
}

#[test]
fn a_hint_after_a_win_counts_only_if_the_player_plays_again() {
    let mut session = on_a_ledge();
    drive(&mut session, "M");
    assert!(session.undo() && session.is_finished());
    session.mark_hinted();
    assert!(session.notes.aids().is_empty());
    drive(&mut session, "M");
    assert_eq!(session.notes.aids(), ["hinted", "rewound"]);
}

#[test]
fn watching_a_won_replay_wins_nothing_even_after_taking_it_over() {
    let mut session = on_a_ledge();
    drive(&mut session, "M");
    let mut opened = run_to_end(Session::open_replay(session.recorded()));
    assert!(opened.is_replay() && opened.history.now() == 0);
    opened.take_over();
    assert!(opened.redo_move() && opened.game().is_over());
    assert!(!opened.is_replay() && !opened.is_newly_won());
}

#[test]
fn moves_that_are_left_to_the_autopilot_are_all_one_try() {
    let mut session = on_a_ledge();
    for order in Order::sequence(&[Command::Left; 3]) {
        session.play_for_player(order).unwrap();
    }
    assert_eq!(session.tries_begun(), 1);
}

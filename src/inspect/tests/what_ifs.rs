//! An edit is a step of the history like any other.

use proptest::prelude::*;

use super::*;
use crate::chase::tests::any_settings;
use crate::chase::{Edit, OfficerId};
use crate::record::{AnyReplay, read_replay};

const ORDINARY_3: Edit = Edit::SetGreedy {
    robber: RobberId(3),
    greedy: false,
};

fn reopen(text: &str) -> Result<Session<Chase>, String> {
    let mut games = Vec::new();
    let read = run_to_end(read_replay(text, |game| games.push(game)));
    read.map_err(|error| error.to_string())?;
    let Some(AnyReplay::Chase(replay)) = games.pop() else {
        panic!("no chase");
    };
    let mut session = run_to_end(Session::open_replay(replay));
    session.jump_to(usize::MAX);
    Ok(session)
}

fn before_turn(turn: u32) -> Session<Chase> {
    let mut session = classic(85);
    while session.game().turn_to_play() < turn {
        step(&mut session);
    }
    session
}

#[test]
fn the_comparison_has_the_end_of_each_line() {
    let mut plain = classic(85);
    while step(&mut plain) {}
    let mut edited = before_turn(4);
    assert!(edited.compare_what_ifs().is_none());
    edited.what_if(ORDINARY_3).unwrap();
    let comparison = run_to_end(edited.compare_what_ifs().unwrap());
    while step(&mut edited) {}
    assert_eq!(comparison.without.totals, plain.game().totals());
    assert_eq!(comparison.with.totals, edited.game().totals());
    assert_ne!(comparison.with, comparison.without);
    assert_eq!(edited.history.round_count() as u32, edited.game().turn());

    let (moment, _) = edited.what_ifs().next().unwrap();
    edited.cut_back_to(moment);
    while step(&mut edited) {}
    assert_eq!(edited.recorded().to_text(), plain.recorded().to_text());
}

#[test]
fn undo_takes_back_an_edit_alone() {
    let mut session = before_turn(4);
    step(&mut session);
    let before = session.game().snapshot();
    session.what_if(ORDINARY_3).unwrap();
    let trace = Trace::of_last_move(&session.history);
    let changes: Vec<_> = (trace.changes.iter())
        .map(|it| (it.owner, it.kind.name(), it.after.is_some()))
        .collect();
    assert_eq!(changes, [(Some(GREEDY_3), "Greedy", false)]);
    session.jump_to(session.undo_point());
    assert_eq!(session.game().snapshot(), before);
}

#[test]
fn an_illegal_edit_is_refused_with_its_reason_and_changes_nothing() {
    let mut session = classic(264);
    run_to(&mut session, Happening::Arrest);
    let chase = session.game();
    let jailed = chase.robbers().find(|it| !it.active).unwrap().id.into();
    let robber = chase.robbers().find_map(|it| it.at).unwrap();
    let jewel = chase.loot_cells().next().unwrap();
    let officer = OfficerId(1).into();
    let before = chase.snapshot();
    for (figure, to, reason) in [
        (officer, jewel, "a jewel is there"),
        (officer, robber, "a robber is there"),
        (officer, Position::new(10, 0), "outside the city"),
        (jailed, jewel, "has been arrested"),
        (OfficerId(0).into(), jewel, "there is no Officer 0"),
    ] {
        let refusal = session.what_if(Edit::Place { figure, to }).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
        assert_eq!(session.game().snapshot(), before);
    }
    while step(&mut session) {}
    assert_eq!(
        session.what_if(ORDINARY_3).unwrap_err(),
        "the chase is over"
    );

    let mut played = watch(ChaseSetup {
        play: Some(crate::chase::Side::Police),
        ..Default::default()
    });
    assert!(played.what_if(ORDINARY_3).unwrap_err().contains("played"));
}

#[test]
fn only_a_game_with_an_edit_is_written_in_format_5() {
    let mut session = before_turn(4);
    assert!(
        session
            .recorded()
            .to_text()
            .starts_with("gridloot replay 4\n")
    );
    session.what_if(ORDINARY_3).unwrap();
    let text = session.recorded().to_text();
    assert!(text.starts_with("gridloot replay 5\n"));
    assert!(text.contains("\n4: ordinary:3 = "));
    let refusal = reopen(&text.replace("replay 5", "replay 4")).err().unwrap();
    assert!(refusal.contains("move 1 is a what-if"), "{refusal}");
}

#[test]
fn the_stored_what_if_opens_and_is_written_as_it_was() {
    let text = std::fs::read_to_string("tests/fixtures/v5/what-if.replay").unwrap();
    let mut session = reopen(&text).unwrap();
    assert_eq!(session.what_ifs().count(), 2);
    assert!(session.game().is_over() && !session.game().is_greedy(RobberId(3).into()));
    assert!(session.recorded().to_text().lines().eq(text.lines()));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_game_with_any_edits_plays_on_rewinds_and_reopens(
        settings in any_settings(),
        seed: u64,
        tries in prop::collection::vec((0..4_usize, 0..3_u8, 1..5_u32, 0..7_u16, 0..7_u16), 20),
    ) {
        let mut session = watch(ChaseSetup { seed: Seed(seed), settings, ..Default::default() });
        let mut states = vec![session.game().snapshot()];
        for (moves, sort, number, row, col) in tries {
            let (robber, to) = (RobberId(number), Position::new(row, col));
            let edit = match sort {
                0 => Edit::Place { figure: robber.into(), to },
                1 => Edit::Place { figure: OfficerId(number).into(), to },
                _ => Edit::SetGreedy { robber, greedy: !session.game().is_greedy(robber.into()) },
            };
            if session.what_if(edit).is_ok() {
                states.push(session.game().snapshot());
            }
            let ceiling = session.game().haul_ceiling();
            for _ in 0..moves {
                if step(&mut session) {
                    states.push(session.game().snapshot());
                }
                prop_assert!(session.game().haul() <= ceiling);
            }
        }
        let mut reopened = reopen(&session.recorded().to_text()).unwrap();
        for (moment, state) in states.iter().enumerate().rev() {
            reopened.jump_to(moment);
            prop_assert_eq!(&reopened.game().snapshot(), state);
        }
    }
}

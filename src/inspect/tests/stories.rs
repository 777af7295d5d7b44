//! Histories, plots, queries, and running to the next thing.

use super::*;
use crate::chase::{ChaseEvent, Loot};

fn lines(session: &Session<Chase>, about: Target) -> Vec<String> {
    let lines = story(&session.history, Some(about));
    lines.iter().map(|it| it.words(session.game())).collect()
}

#[test]
fn a_spilled_jewel_is_followed_from_where_it_first_lay() {
    let mut session = classic(85);
    run_to(&mut session, Happening::Spill);
    let robbers_story = story(&session.history, Some(GREEDY_3));
    let jewel = robbers_story.last().unwrap().link().unwrap();
    assert_eq!(
        lines(&session, jewel),
        [
            "First lay at (5, 3), worth $8",
            "Greedy 3 took $8 at (5, 3)",
            "Greedy 3 dropped $8 on (5, 3)"
        ]
    );
    assert_eq!(session.game().locate(jewel), Some(Position::new(5, 3)));
}

#[test]
fn every_jewels_story_ends_where_the_jewel_is() {
    let mut endings = [0; 4];
    for seed in 0..12 {
        let mut session = classic(seed);
        let origins: Vec<_> = session.game().loot_cells().collect();
        while step(&mut session) {}
        let chase = session.game();
        for origin in origins {
            let jewel = Target::Jewel(origin);
            let last = match story(&session.history, Some(jewel)).last().unwrap() {
                Line::Scattered(_) => None,
                Line::Events(entries) => Some(entries[0].event),
            };
            let lies_at = |at| chase.loot_at(at).unwrap().origin() == origin;
            let ending = match last {
                None => lies_at(origin).then_some(0),
                Some(ChaseEvent::Spilled { to: at, .. } | ChaseEvent::BagFull { at, .. }) => {
                    lies_at(at).then_some(1)
                }
                Some(ChaseEvent::PickedUp { robber, .. }) => {
                    let bag = chase.robber(robber).unwrap().bag;
                    bag.iter().any(|it| it.origin() == origin).then_some(2)
                }
                Some(_) => chase.locate(jewel).is_none().then_some(3),
            };
            endings[ending.unwrap_or_else(|| panic!("seed {seed}, {origin}: {last:?}"))] += 1;
        }
    }
    assert!(endings.iter().all(|&count| count > 0), "{endings:?}");
}

#[test]
fn running_to_the_next_arrest_stops_at_the_same_move_whether_it_is_recorded_or_not() {
    let mut session = classic(264);
    assert!(run_to(&mut session, Happening::Arrest));
    let moment = session.history.now();
    assert_eq!(session.game().totals().caught, 1);
    assert_eq!(session.history.copy_at(moment - 1).totals().caught, 0);
    while step(&mut session) {}
    session.jump_to(0);
    assert!(run_to(&mut session, Happening::Arrest));
    assert_eq!(session.history.now(), moment);
}

#[test]
fn each_change_of_a_jewel_is_found_with_the_system_that_made_it() {
    let mut causes = std::collections::BTreeSet::new();
    for origin in classic(264).game().loot_cells().step_by(3) {
        let mut session = classic(264);
        let happening = Happening::ChangeOf(Target::Jewel(origin));
        let mut stops = 0;
        while run_to(&mut session, happening) {
            let trace = Trace::of_last_move(&session.history);
            let cause = happening.cause_in(&trace, session.game()).unwrap();
            causes.insert(trace.systems[cause].source.name);
            stops += 1;
        }
        assert_eq!(stops + 1, lines(&session, Target::Jewel(origin)).len());
    }
    assert!(causes.contains("arrest") && causes.contains("pick_up"));
    assert!(!causes.contains("walk") && !causes.contains("end_move"));
}

#[test]
fn a_plot_has_the_value_that_the_game_had_at_each_moment() {
    let mut session = classic(85);
    while step(&mut session) {}
    let mut series = Series::new(&session.history, GREEDY_3).unwrap();
    while !series.catch_up(&session.history) {}
    for moment in (0..session.history.end()).step_by(7) {
        session.jump_to(moment);
        let worth = session.game().robber(RobberId(3)).unwrap().worth;
        let plotted = series.points_until(moment).last().unwrap().1;
        assert_eq!(plotted, i64::from(worth.0));
    }
    assert!(series.is_about(&session.history, GREEDY_3));
    session.cut_back_to(3);
    assert!(!series.is_about(&session.history, GREEDY_3));
}

#[test]
fn a_query_finds_what_the_game_counts() {
    let mut session = classic(264);
    run_to(&mut session, Happening::Arrest);
    let chase = session.game();
    let mut filter = Filter::default();
    filter.set(Term::With(kind::<Chase>("Loose<Jewel>")));
    assert_eq!(filter.matches(chase).len(), chase.on_street() as usize);

    let mut filter = Filter::default();
    filter.set(Term::With(kind::<Chase>("RobberId")));
    filter.set(Term::With(kind::<Chase>("Active")));
    assert_eq!(filter.matches(chase).len(), 3);
    filter.set(Term::Without(kind::<Chase>("Active")));
    let jailed = chase.robbers().find(|robber| !robber.active).unwrap();
    assert_eq!(
        filter.matches(chase),
        [(Target::Figure(jailed.id.into()), None)]
    );
}

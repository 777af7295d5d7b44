//! Who wins, and when the bribe is out of reach.

use std::collections::HashMap;

use proptest::prelude::*;

use super::*;

fn must_bribe(rows: &[&str], turns: u32, bribe: u32) -> Chase {
    Chase::start(&state(rows, |settings| {
        settings.turns = turns;
        settings.bribe = Dollars(bribe);
        settings.must_bribe = true;
    }))
}

#[test]
fn under_must_bribe_running_out_of_turns_is_a_win_for_the_police() {
    let mut chase = must_bribe(&["r.J...p"], 1, 2);
    play(&mut chase, "e w");
    assert_eq!(chase.outcome(), Some(Outcome::Escaped));
    assert_eq!(chase.goal().winner(Outcome::Escaped), Some(Side::Police));
    assert_eq!(
        ChaseSettings::default().goal().winner(Outcome::Escaped),
        Some(Side::Robbers)
    );
    assert!(
        chase
            .verdict(Outcome::Escaped)
            .to_string()
            .starts_with("The police win the chase because max")
    );
    assert_eq!(chase.grade(Side::Police).unwrap().0, Grade::B);
    assert_eq!(chase.grade(Side::Robbers).unwrap().0, Grade::E);
}

#[test]
fn a_game_can_be_ended_early_only_once_the_bribe_is_out_of_reach() {
    let mut chase = must_bribe(&["rJ...Jp"], 9, 6);
    assert_eq!(chase.haul_ceiling(), Dollars(6));
    assert_eq!(chase.play(Move::EndEarly), Err(Refusal::StillOpen));
    play(&mut chase, "e w");
    assert_eq!(chase.haul_ceiling(), Dollars(1));
    chase.play(Move::EndEarly).unwrap();
    assert_eq!(
        chase.verdict(chase.outcome().unwrap()).to_string(),
        "The police win the chase because the $6 bribe is out of reach"
    );
    assert_eq!(city(&["r.p"]).play(Move::EndEarly), Err(Refusal::StillOpen));
}

#[test]
fn the_ceiling_counts_time_distance_and_room() {
    let ceiling = |rows, turns, bag| {
        let opening = state(&[rows], |settings| {
            settings.turns = turns;
            settings.bag = bag;
        });
        Chase::start(&opening).haul_ceiling().0
    };
    assert_eq!(ceiling("rJJJJ", 9, 9), 1 + 2 + 3 + 4);
    assert_eq!(ceiling("rJJJJ", 9, 2), 3 + 4);
    assert_eq!(ceiling("rJJJJ", 2, 9), 1 + 2);
    assert_eq!(ceiling("gJJJJ", 1, 9), 1 + 2 + 3);
}

#[test]
fn stopping_the_bribe_earns_the_police_a_better_grade_than_losing_to_it() {
    let grade = |moves| {
        let mut chase = Chase::start(&state(&[".rJ...p"], |settings| {
            settings.turns = 1;
            settings.bribe = Dollars(2);
        }));
        play(&mut chase, moves);
        chase.grade(Side::Police).unwrap().0
    };
    assert_eq!([grade("w w"), grade("e")], [Grade::C, Grade::D]);
}

#[test]
fn a_bribe_that_only_a_spill_can_pay_is_within_reach() {
    let mut chase = must_bribe(&["gJJ", ".r."], 6, 4);
    assert!(!chase.can_end_early());
    assert_eq!(chase.play(Move::EndEarly), Err(Refusal::StillOpen));

    chase.play(Move::RecordedEnd).unwrap();
    assert_eq!(chase.outcome(), Some(Outcome::Escaped));
    let mut open = must_bribe(&["gJJ", ".r."], 6, 3);
    assert_eq!(open.play(Move::RecordedEnd), Err(Refusal::StillOpen));
}

#[test]
fn a_spill_counts_only_where_one_can_happen() {
    let ceiling = |row, turns, bag| {
        let opening = state(&[row], |settings| {
            settings.turns = turns;
            settings.bag = bag;
        });
        Chase::start(&opening).haul_ceiling().0
    };
    assert_eq!(ceiling("gJJr....", 9, 9), 7 + 7);
    // Nobody is greedy, there is no friend, the friend is too far, or a bag holds too few.
    assert_eq!(ceiling("rJJr....", 9, 9), 1 + 2);
    assert_eq!(ceiling("gJJ.....", 9, 9), 1 + 2);
    assert_eq!(ceiling("gJJ....r", 1, 9), 1 + 2);
    assert_eq!(ceiling("gJJr....", 9, 1), 1 + 2);
}

/// Every way in which one move can go: each direction, with each fall of the spilled jewels.
fn next_states(chase: &mut Chase, here: &ChaseState) -> Vec<ChaseState> {
    chase.restore(here);
    let directions: Vec<_> = chase
        .legal_moves()
        .map(|(direction, _)| direction)
        .collect();
    let cells: Vec<_> = chase.size().cells().collect();
    let mut states = Vec::new();
    for direction in directions {
        let mut falls = vec![Vec::new()];
        while let Some(fell) = falls.pop() {
            chase.restore(here);
            let step = Move::Step {
                direction,
                fell: Some(fell.as_slice().into()),
            };
            if chase.play(step).is_ok() {
                states.push(chase.snapshot());
            } else {
                // If chance agreed with these cells and needed more, each next cell is tried.
                let decided = &chase.world.resource::<turn::Chance>().decided;
                if decided.starts_with(&fell) {
                    falls.extend(cells.iter().map(|&at| [&fell[..], &[at]].concat()));
                }
            }
        }
    }
    states
}

/// The largest haul of any play and any luck from here. It checks the ceiling of each position.
fn best_haul(
    chase: &mut Chase,
    here: &ChaseState,
    known: &mut HashMap<String, Dollars>,
) -> Dollars {
    let bags: Vec<_> = here
        .robbers
        .iter()
        .map(|robber| (robber.at, &robber.bag))
        .collect();
    let officers: Vec<_> = here.officers.iter().map(|officer| officer.0).collect();
    let turn = turn::Turn {
        moves: 0,
        ..here.turn
    };
    let position = format!("{:?}", (turn, &here.street, bags, officers));
    if let Some(&best) = known.get(&position) {
        return best;
    }
    chase.restore(here);
    let ceiling = chase.haul_ceiling();
    let mut best = chase.haul();
    for next in next_states(chase, here) {
        best = best.max(best_haul(chase, &next, known));
    }
    assert!(best <= ceiling, "{best} beats {ceiling} in {position}");
    known.insert(position, best);
    best
}

#[test]
fn no_play_and_no_luck_beats_the_ceiling_in_a_small_city() {
    let mut won_by_spills = 0;
    for seed in 0..48 {
        let (rows, cols) = [(2, 3), (1, 6), (3, 2)][seed % 3];
        let (ordinary, greedy, police) = [(1, 1, 0), (0, 2, 0), (1, 1, 1), (0, 1, 1)][seed % 4];
        let settings = ChaseSettings {
            rows,
            cols,
            ordinary,
            greedy,
            police,
            jewels: 2 + (seed / 12 % 2) as u32,
            bag: 2 + (seed / 24) as u32,
            turns: 3,
            ..ChaseSettings::default()
        };
        let mut chase: Chase = Chase::new(&settings, Seed(seed as u64)).unwrap();
        let without_spills = chase.haul_ceiling_without_spills();
        let opening = chase.snapshot();
        let best = best_haul(&mut chase, &opening, &mut HashMap::new());
        won_by_spills += u32::from(best > without_spills);
    }
    assert!(won_by_spills >= 5, "{won_by_spills}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_haul_never_passes_an_earlier_ceiling(settings in any_settings(), seed: u64) {
        let mut chase: Chase = Chase::new(&settings, Seed(seed)).unwrap();
        let mut ceiling = chase.haul_ceiling();
        while let Some(direction) = chase.choose(&mut PoliceAi::Random, &mut RobberAi::Random) {
            chase.step(direction).unwrap();
            prop_assert!(chase.haul() <= ceiling);
            ceiling = ceiling.min(chase.haul_ceiling());
        }
    }
}

//! The opponents.

use super::*;

fn police_wins(mut police: PoliceAi, mut robbers: RobberAi, games: u64) -> f64 {
    let duel = ChaseSettings {
        bribe: Dollars(350),
        ..Default::default()
    };
    let is_caught = |&seed: &u64| {
        Chase::<Jewel>::new(&duel, Seed(seed))
            .unwrap()
            .play_out(&mut police, &mut robbers)
            == Ok(Outcome::Caught)
    };
    (0..games).filter(is_caught).count() as f64 / games as f64
}

/// A quick guard. The benchmark's gauntlet is the full measure.
#[test]
fn each_step_up_either_ladder_gains_15_points_from_an_even_middle() {
    let middle = police_wins(PoliceAi::Hunter, RobberAi::Wary, 400);
    assert!((0.4..0.6).contains(&middle), "{middle}");
    assert!(police_wins(PoliceAi::Random, RobberAi::Wary, 100) < middle - 0.15);
    assert!(police_wins(PoliceAi::Tactician, RobberAi::Wary, 15) > middle + 0.15);
    assert!(police_wins(PoliceAi::Hunter, RobberAi::Random, 100) > middle + 0.15);
    assert!(police_wins(PoliceAi::Hunter, RobberAi::Mastermind, 8) < middle - 0.15);
}

#[test]
fn a_choice_depends_only_on_the_seed_and_the_moment() {
    let mut chase: Chase = Chase::new(&ChaseSettings::default(), Seed(3)).unwrap();
    let mut police = PoliceAi::Tactician;
    let mut robbers = RobberAi::Mastermind;
    for _ in 0..15 {
        let direction = chase.choose(&mut police, &mut robbers).unwrap();
        assert_eq!(
            Chase::start(&chase.snapshot()).choose(&mut police, &mut robbers),
            Some(direction)
        );
        chase.step(direction).unwrap();
    }
}

#[test]
fn a_wary_robber_leaves_a_jewel_that_an_officer_guards() {
    let mut chase = city(&["..J.", ".r..", "..J.", "...p"]);
    assert_eq!(
        chase.choose(&mut PoliceAi::Hunter, &mut RobberAi::Wary),
        Some(Direction::NE)
    );
}

#[test]
fn tacticians_split_up_and_prefer_the_full_bag() {
    let target = |chase: &Chase, id, ai| chase.intent_of(OfficerId(id).into(), ai, RobberAi::Wary);
    let chase = city(&["r..pp.....r"]);
    assert_eq!(
        target(&chase, 2, PoliceAi::Hunter),
        Some(Intent::Chasing(RobberId(1)))
    );
    assert_eq!(
        [1, 2].map(|id| target(&chase, id, PoliceAi::Tactician)),
        [1, 2].map(|id| Some(Intent::Chasing(RobberId(id))))
    );
    let chase = city_with_bag(&["r..p...r"], 2, &[at(0, 6); 50]);
    assert_eq!(
        target(&chase, 1, PoliceAi::Tactician),
        Some(Intent::Chasing(RobberId(2)))
    );
}

/// Ignores every jewel, keeps away from the officer, and spreads out.
struct Runner;

impl Strategy for Runner {
    fn choose(&mut self, situation: &Situation<'_>) -> Direction {
        let gap = |to: Position, side| {
            let others = situation
                .figures()
                .filter(|&(figure, _)| figure != situation.figure());
            let of_side = others.filter(|(figure, _)| figure.side() == side);
            of_side
                .map(|(_, at)| at.king_distance(to))
                .min()
                .unwrap_or(0)
        };
        let appeal = |&(_, to): &_| {
            (
                gap(to, Side::Police).min(2),
                3 * gap(to, Side::Police) + gap(to, Side::Robbers),
            )
        };
        situation.moves().max_by_key(appeal).unwrap().0
    }
}

#[test]
fn robbers_who_only_run_do_no_better_against_hard_than_against_normal() {
    let duel = ChaseSettings {
        bribe: Dollars(350),
        ..Default::default()
    };
    let arrests = |mut police: PoliceAi| -> u32 {
        let arrests_in = |seed| {
            let mut chase: Chase = Chase::new(&duel, Seed(seed)).unwrap();
            chase.play_out(&mut police, &mut Runner).unwrap();
            chase.totals().caught
        };
        (0..40).map(arrests_in).sum()
    };
    assert!(arrests(PoliceAi::Tactician) >= arrests(PoliceAi::Hunter));
}

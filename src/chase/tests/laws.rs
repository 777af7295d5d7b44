//! What holds after every move, whoever makes it.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;

prop_compose! {
    /// From two cells up, and from empty streets to a full city.
    pub fn any_settings()(rows in 1..8_u32, cols in 2..8_u32, shares in prop::array::uniform3(0..4_u32), fill in 0..=4_u32,
                  bag in 1..6_u32, turns in 1..14_u32, bribe in 1..200_u32, seek: bool,
                  built in prop_oneof![Just(0), 0..=4_u32], must_bribe: bool) -> ChaseSettings {
        let mut room = rows * cols - 1;
        let [police, ordinary, greedy] = shares.map(|wanted| {
            let count = wanted.min(room);
            room -= count;
            count
        });
        let buildings = room.min(rows * cols - 2) * built / 4;
        room -= buildings;
        ChaseSettings { rows, cols, buildings, must_bribe, police, ordinary, greedy: greedy + 1, jewels: room * fill / 4, bag, turns, bribe: Dollars(bribe), seek }
    }
}

/// Makes a move, and checks the laws and the move's forecast against what happened.
fn step_lawfully(chase: &mut Chase, direction: Direction, seized: &mut usize) {
    let Some((_, to)) = chase.legal_moves().find(|&(legal, _)| legal == direction) else {
        let before = chase.snapshot();
        assert!(chase.step(direction).is_err());
        return assert_eq!(chase.snapshot(), before);
    };
    let forecast = chase.forecast(to);
    let mover = chase.to_move().unwrap();
    let reach = chase.reach_of(mover.side());
    assert!(reach.contains(&to));
    let carried: Vec<_> = chase.robbers().map(|robber| robber.bag.len()).collect();
    let mut spills = 0;
    let mut arrests = 0;
    let mut takes = None;
    let mut moves_again = false;
    chase.step(direction).unwrap();
    for event in chase.events() {
        match *event {
            ChaseEvent::Arrested { robber, .. } => {
                *seized += carried[robber.0 as usize - 1];
                arrests += 1;
            }
            ChaseEvent::Confiscated { value, .. } => {
                *seized += 1;
                takes = Some(value);
            }
            ChaseEvent::PickedUp { value, .. } => takes = Some(value),
            ChaseEvent::Spilled { .. } => spills += 1,
            ChaseEvent::ExtraMove { .. } => moves_again = true,
            _ => {}
        }
    }
    assert_eq!(
        (
            forecast.spills,
            forecast.arrests + usize::from(forecast.is_arrested),
            forecast.takes
        ),
        (spills, arrests, takes)
    );
    assert!(chase.is_over() || forecast.moves_again == moves_again);
    let is_bag_full = |event: &ChaseEvent| matches!(event, ChaseEvent::BagFull { .. });
    assert_eq!(forecast.bag_is_full, chase.events().iter().any(is_bag_full));
    if mover.side() == Side::Robbers && !forecast.is_arrested {
        assert_eq!(
            forecast.is_in_reach,
            chase.reach_of(Side::Police).contains(&to)
        );
    }
    if moves_again && chase.moves_in_a_row() == 1 {
        assert!(
            chase.legal_moves().all(|(_, next)| reach.contains(&next)),
            "the reach includes extra moves"
        );
    }

    let held = chase
        .robbers()
        .flat_map(|robber| robber.bag)
        .chain(chase.street().map(|(_, jewel)| jewel));
    let origins: Vec<_> = held.map(Loot::origin).collect();
    assert_eq!(
        origins.len() + *seized,
        chase.settings().jewels as usize,
        "jewels are conserved"
    );
    assert_eq!(
        origins.iter().collect::<BTreeSet<_>>().len(),
        origins.len(),
        "no jewel is doubled"
    );
    assert_eq!(chase.street().count(), chase.on_street() as usize);
    assert_eq!(
        chase.haul(),
        chase
            .robbers()
            .flat_map(|robber| robber.bag)
            .map(Loot::value)
            .sum()
    );
    assert_eq!(
        chase.totals().caught as usize,
        chase.robbers().filter(|robber| !robber.active).count()
    );
    for robber in chase.robbers() {
        assert!(
            robber.bag.len() <= chase.settings().bag as usize
                && robber.active == robber.at.is_some()
        );
        assert!(
            robber
                .at
                .is_none_or(|at| chase.figures_at(at).contains(&robber.id.into())),
            "robbers are on the grid and in the index"
        );
    }
    for officer in chase.officers() {
        assert!(chase.figures_at(officer.at).contains(&officer.id.into()));
        assert!(
            chase
                .figures_at(officer.at)
                .iter()
                .all(|figure| figure.side() == Side::Police)
        );
    }
}

fn play_lawfully(settings: &ChaseSettings, seed: u64, mut police: PoliceAi, mut robbers: RobberAi) {
    let mut chase = Chase::new(settings, Seed(seed)).unwrap();
    let mut seized = 0;
    while let Some(direction) = chase.choose(&mut police, &mut robbers) {
        assert!(chase.legal_moves().any(|(legal, _)| legal == direction));
        step_lawfully(&mut chase, direction, &mut seized);
    }
    assert!(chase.turn() <= settings.turns);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_laws_hold_under_dice_and_the_middle_ais(settings in any_settings(), seed: u64, hunts: bool, is_wary: bool) {
        let police = if hunts { PoliceAi::Hunter } else { PoliceAi::Random };
        play_lawfully(&settings, seed, police, if is_wary { RobberAi::Wary } else { RobberAi::Random });
    }

    #[test]
    fn the_laws_hold_under_any_keys_legal_or_not(settings in any_settings(), seed: u64, keys in prop::collection::vec(0..8_usize, 0..150)) {
        let mut chase = Chase::new(&settings, Seed(seed)).unwrap();
        let mut seized = 0;
        keys.into_iter().for_each(|key| step_lawfully(&mut chase, Direction::ALL[key], &mut seized));
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn the_laws_hold_under_the_top_ais(settings in any_settings(), seed: u64) {
        play_lawfully(&settings, seed, PoliceAi::Tactician, RobberAi::Mastermind);
    }
}

#[test]
fn the_laws_hold_where_the_ais_see_only_a_part_of_the_city() {
    let settings = ChaseSettings {
        rows: 40,
        cols: 70,
        jewels: 600,
        police: 7,
        ordinary: 9,
        greedy: 9,
        turns: 3,
        bribe: Dollars(u32::MAX),
        ..Default::default()
    };
    play_lawfully(&settings, 1, PoliceAi::Tactician, RobberAi::Mastermind);
}

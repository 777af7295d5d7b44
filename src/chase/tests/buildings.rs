//! Buildings and the bloodhound.

use proptest::prelude::*;

use super::*;
use crate::chase::components::Building;

/// Moves by street from one cell to each, found by sweeping the city until nothing changes.
fn street_distances(chase: &Chase, from: Position) -> Grid<u32> {
    let size = chase.size();
    let mut distances = Grid::filled(size, u32::MAX);
    distances[from] = 0;
    let streets: Vec<_> = size.cells().filter(|&at| !chase.is_building(at)).collect();
    loop {
        let before = distances.clone();
        for &at in streets.iter().chain(streets.iter().rev()) {
            let nearest = size
                .around(at, 1)
                .map(|near| distances[near])
                .min()
                .unwrap();
            distances[at] = distances[at].min(nearest.saturating_add(1));
        }
        if distances == before {
            return distances;
        }
    }
}

/// The bloodhound's rule, word for word.
fn bloodhounds_step(chase: &Chase) -> Direction {
    let from_me = street_distances(chase, chase.position_of(chase.to_move().unwrap()).unwrap());
    let robbers = chase
        .robbers()
        .filter_map(|robber| Some((from_me[robber.at?], robber.id, robber.at?)));
    let (_, _, quarry) = robbers.min().unwrap();
    let from_quarry = street_distances(chase, quarry);
    let rank = |&(direction, to): &(Direction, Position)| {
        (
            from_quarry[to],
            to.squared_distance(quarry),
            direction as u8,
        )
    };
    chase.legal_moves().min_by_key(rank).unwrap().0
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_generated_city_has_exactly_its_buildings_and_joined_streets(
        rows in 1..15_u32, cols in 2..15_u32, per_cent in 0..=100_u32, seed: u64
    ) {
        let buildings = (rows * cols - 2) * per_cent / 100;
        let settings = ChaseSettings {
            rows, cols, buildings, jewels: 1, police: 0, ordinary: 1, greedy: 0,
            ..ChaseSettings::default()
        };
        let mut chase: Chase = Chase::new(&settings, Seed(seed)).unwrap();
        let distances = street_distances(&chase, robber(&chase, 1).at.unwrap());
        let joined = distances.values().iter().filter(|&&moves| moves < u32::MAX).count();
        prop_assert_eq!(joined as u32, rows * cols - buildings);
        let entities = chase.world.query::<(&Building, &Position)>().iter(&chase.world).count();
        prop_assert_eq!(entities as u32, buildings);
    }

    #[test]
    fn nothing_ever_enters_a_building(settings in any_settings(), seed: u64) {
        let mut chase: Chase = Chase::new(&settings, Seed(seed)).unwrap();
        while let Some(direction) = chase.choose(&mut PoliceAi::Random, &mut RobberAi::Random) {
            chase.step(direction).unwrap();
            for &at in chase.buildings() {
                prop_assert!(chase.loot_at(at).is_none() && chase.figures_at(at).is_empty());
            }
        }
    }

    #[test]
    fn a_bloodhound_keeps_to_its_rule_and_is_foreseen(settings in any_settings(), seed: u64) {
        let mut chase: Chase = Chase::new(&settings, Seed(seed)).unwrap();
        while let Some(direction) = chase.choose(&mut PoliceAi::Bloodhound, &mut RobberAi::Random) {
            if chase.to_move().unwrap().side() == Side::Police {
                prop_assert_eq!(direction, bloodhounds_step(&chase));
                let on_sketch = strategy::bloodhound::choose_on(&chase.sketch().unwrap());
                prop_assert_eq!(on_sketch.0, direction);
            }
            chase.step(direction).unwrap();
        }
    }

    #[test]
    fn the_hard_sides_play_legally_in_any_city(settings in any_settings(), seed: u64) {
        let settings = ChaseSettings { turns: 1, ..settings };
        let mut chase: Chase = Chase::new(&settings, Seed(seed)).unwrap();
        prop_assert!(chase.play_out(&mut PoliceAi::Tactician, &mut RobberAi::Mastermind).is_ok());
    }
}

#[test]
fn a_bloodhound_keeps_to_its_rule_in_a_long_city_with_robbers_near_and_far() {
    let mut far_steps = 0;
    for seed in 0..12 {
        let settings = ChaseSettings {
            rows: 5,
            cols: 260,
            buildings: [1, 200, 600][seed % 3],
            police: 6,
            ordinary: 3,
            greedy: 0,
            turns: 4,
            bribe: Dollars(u32::MAX),
            ..ChaseSettings::default()
        };
        let mut chase: Chase = Chase::new(&settings, Seed(seed as u64)).unwrap();
        while let Some(direction) = chase.choose(&mut PoliceAi::Bloodhound, &mut RobberAi::Random) {
            if let Some(officer @ Figure::Officer(_)) = chase.to_move() {
                assert_eq!(direction, bloodhounds_step(&chase), "seed {seed}");
                let from = chase.position_of(officer).unwrap();
                let nearby = trails::Trails::nearby(chase.world.resource(), from);
                far_steps += usize::from(nearby.is_none());
            }
            chase.step(direction).unwrap();
        }
    }
    assert!(far_steps > 30, "{far_steps}");
}

#[test]
fn generated_buildings_stand_in_blocks() {
    let settings = ChaseSettings {
        rows: 20,
        cols: 20,
        buildings: 100,
        ..ChaseSettings::default()
    };
    for seed in 0..20 {
        let chase: Chase = Chase::new(&settings, Seed(seed)).unwrap();
        let stands_alone = |&&at: &&Position| {
            !chase
                .size()
                .neighbours(at)
                .any(|near| chase.is_building(near))
        };
        assert!(chase.buildings().iter().filter(stands_alone).count() <= 1);
    }
}

#[test]
fn a_building_stops_a_step_but_its_corner_does_not() {
    let mut chase = city(&["r#.", "#..", "..p"]);
    let refusal = chase.step(Direction::E).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "Robber 1 cannot go east: a building is there"
    );
    play(&mut chase, "se");
    assert_eq!(robber(&chase, 1).at, Some(at(1, 1)));
}

#[test]
fn seeking_sees_only_as_far_as_the_first_building() {
    for seed in 0..20 {
        let mut opening = state(&["g.#J", "....", "J..."], |_| {});
        opening.seed = Seed(seed);
        let choice = Chase::start(&opening).choose(&mut PoliceAi::Random, &mut RobberAi::Random);
        assert_eq!(choice, Some(Direction::S));
    }
}

#[test]
fn the_normal_sides_go_round_a_wall() {
    let rows = ["r#J", ".#.", ".#.", "..."];
    let mut chase = city(&rows);
    for _ in 0..6 {
        let direction = chase.choose(&mut PoliceAi::Hunter, &mut RobberAi::Wary);
        chase.step(direction.unwrap()).unwrap();
    }
    assert_eq!(chase.haul(), Dollars(2));

    let mut chase = city(&["....#.", ".r..#p", "....#.", "....#.", "......"]);
    play(&mut chase, "n");
    let direction = chase.choose(&mut PoliceAi::Hunter, &mut RobberAi::Wary);
    assert_eq!(direction, Some(Direction::S));
}

#[test]
fn in_a_large_built_city_every_officer_finds_a_far_robber() {
    let mut rows = vec![".".repeat(70); 40];
    rows[..38]
        .iter_mut()
        .for_each(|row| row.replace_range(35..36, "#"));
    rows[0].replace_range(0..1, "r");
    rows[0].replace_range(69..70, "p");
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    for mut police in [PoliceAi::Hunter, PoliceAi::Tactician, PoliceAi::Bloodhound] {
        let mut chase = Chase::start(&state(&rows, |settings| settings.turns = 200));
        assert_eq!(
            chase.play_out(&mut police, &mut RobberAi::Random),
            Ok(Outcome::Caught),
            "{police}"
        );
    }
}

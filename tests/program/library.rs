//! The public API, as the examples use it.

#[path = "../../examples/driver.rs"]
mod driver;
#[path = "../../examples/strategy.rs"]
mod strategy;
#[path = "../../examples/stuffed_animals.rs"]
mod stuffed_animals;

use gridloot::Seed;
use gridloot::chase::{Chase, ChaseSettings, Jewel, Loot, PoliceAi, RobberAi};
use gridloot::rover::{Autopilot, Mars, MarsSettings, Mission, Mode, Terrain};

use self::stuffed_animals::StuffedAnimal;

#[test]
fn stuffed_animals_are_stolen_exactly_as_jewels_are() {
    fn bags<L: Loot>(seed: u64) -> Vec<Vec<(gridloot::grid::Position, u32)>> {
        let mut chase = Chase::<L>::new(&ChaseSettings::default(), Seed(seed)).unwrap();
        chase
            .play_out(&mut PoliceAi::Random, &mut RobberAi::Random)
            .unwrap();
        chase
            .robbers()
            .map(|robber| {
                robber
                    .bag
                    .iter()
                    .map(|loot| (loot.origin(), loot.value().0))
                    .collect()
            })
            .collect()
    }
    assert!(bags::<StuffedAnimal>(85).iter().any(|bag| !bag.is_empty()));
    (0..50).for_each(|seed| assert_eq!(bags::<StuffedAnimal>(seed), bags::<Jewel>(seed)));
}

#[test]
fn the_examples_run_to_their_ends() {
    for main in [driver::main, strategy::main, stuffed_animals::main] {
        assert!(main().is_ok());
    }
}

#[test]
fn over_walk_and_canyons_the_autopilot_costs_a_tenth_less_than_the_baseline() {
    let cost = |drive: fn(&mut Mission)| {
        let games = [Terrain::Walk, Terrain::Canyons]
            .into_iter()
            .flat_map(|terrain| (0..600).map(move |seed| (terrain, seed)));
        let cost_of = |(terrain, seed)| {
            let mut settings = MarsSettings::default();
            settings.terrain = terrain;
            let mut mission =
                Mission::new(Mars::generate(&settings, Seed(seed)).unwrap(), Mode::Uplink);
            drive(&mut mission);
            mission.status().cost()
        };
        games.map(cost_of).sum::<u64>()
    };
    let ours = cost(|mission| Autopilot::default().finish(mission));
    let baseline = cost(driver::finish);
    assert!(10 * ours <= 9 * baseline, "{ours} against {baseline}");
}

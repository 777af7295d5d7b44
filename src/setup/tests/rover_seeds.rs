//! The seeds that are chosen with care: for buried traps, for a day, and for a first launch.

use jiff::civil::date;
use rand::seq::IndexedRandom;

use crate::game::{Game, Level, Seed, Stream, run_to_end};
use crate::grid::Grid;
use crate::rover::{Autopilot, Grade, Mars, Mission, MissionState, NoRoom, RadarMap, Tile};
use crate::setup::{CAMPAIGN, RoverSetup};

/// It shares no code with the driver that the seeds are chosen by. At each step it counts the
/// unread cells on the way to gold, and takes one of the best neighbours by chance.
fn is_won_by_luck(mars: &Mars, luck: Seed) -> bool {
    let mut rng = luck.stream(Stream::Match);
    let size = mars.tiles.size();
    let mut tiles = mars.tiles.clone();
    let mut radar = RadarMap::of(&tiles);
    let mut at = mars.landing.at;
    while tiles[at] != Tile::Trap {
        tiles[at] = Tile::Ground;
        radar.read(at, |at| tiles[at] == Tile::Trap);
        if !tiles.values().contains(&Tile::Gold) {
            return true;
        }
        let mut risks = Grid::from_fn(size, |at| if tiles[at] == Tile::Gold { 0 } else { 99_999 });
        let mut waiting: Vec<_> = size.cells().filter(|&at| risks[at] == 0).collect();
        while let Some(cell) = waiting.pop() {
            for near in size.neighbours(cell) {
                let risk = risks[cell] + if radar.is_in_doubt(near) { 100 } else { 1 };
                if tiles[near] != Tile::Hill && risk < risks[near] {
                    risks[near] = risk;
                    waiting.insert(0, near);
                }
            }
        }
        let least = size.neighbours(at).map(|near| risks[near]).min().unwrap();
        let best: Vec<_> = size
            .neighbours(at)
            .filter(|&it| risks[it] == least)
            .collect();
        at = *best.choose(&mut rng).unwrap();
    }
    false
}

#[test]
fn on_a_fair_seed_a_mission_has_its_level_and_luck_wins_under_one_in_ten() {
    // The last two missions are left out, since their maps are slow to make.
    for mission in &CAMPAIGN[19..26] {
        let mut wins = 0;
        for first in 0..3 {
            let (setup, no_room) = run_to_end(mission.setup(Seed(1000 * first)).on_fair_seed());
            assert_eq!(no_room, None, "{}", mission.title);
            let mars = run_to_end(setup.mars()).unwrap();
            assert_eq!(Grade::of(&mars).level(), Some(setup.settings.level));
            wins += (0..10)
                .filter(|&luck| is_won_by_luck(&mars, Seed(luck)))
                .count();
        }
        assert!(wins < 3, "{} is won {wins} times in 30", mission.title);
    }
}

#[test]
fn a_days_map_is_harder_through_the_week_and_stays_the_same() {
    let least_and_most = [0..=0, 1..=2, 1..=2, 1..=2, 3..=99, 4..=99, 5..=99];
    let mut seeds = Vec::new();
    for (day, stuck) in (2..).zip(least_and_most) {
        let setup = run_to_end(RoverSetup::daily(date(2026, 3, day)));
        let mars = run_to_end(setup.mars()).unwrap();
        assert!(mars.tiles.size().cols() <= 9);
        let grade = Grade::of(&mars);
        assert!(matches!(grade, Grade::Fair { times_stuck } if stuck.contains(&times_stuck)));
        seeds.push(setup.seed.0 % 1_000_000);
    }
    assert_eq!(
        seeds,
        [302001, 303000, 304000, 305000, 306000, 307003, 308000]
    );
}

#[test]
fn a_board_with_no_room_says_so() {
    let mut setup = RoverSetup::endless(Level::Easy, Seed(1));
    setup.settings.rows = 30;
    setup.settings.cols = 30;
    setup.settings.gold = 899;
    let (_, no_room) = run_to_end(setup.on_fair_seed());
    assert_eq!(no_room, Some(NoRoom::AgainstLuck));
}

#[test]
fn a_first_launch_soon_sights_a_hill_a_trap_and_a_gold() {
    let setup = RoverSetup::first_launch();
    let landing = MissionState::landing(run_to_end(setup.mars()).unwrap(), setup.mode);
    let mut mission = Mission::start(&landing);
    for order in run_to_end(Autopilot::orders_from(landing, 6))
        .into_iter()
        .take(10)
    {
        mission.play(order).unwrap();
    }
    for tile in [Tile::Hill, Tile::Trap] {
        assert!(mission.mapper().tiles().values().contains(&Some(tile)));
    }
    assert_eq!(mission.status().tally.gold, 1);
}

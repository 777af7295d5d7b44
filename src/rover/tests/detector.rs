//! The gold detector, the odds of a trap, and par.

use super::*;
use crate::rover::autopilot::RouteBias;

fn with_detector(rows: &[&str], mode: Mode) -> Mission {
    Mission::new(
        Mars {
            detector: true,
            ..mars(rows)
        },
        mode,
    )
}

fn distances(mission: &Mission) -> Vec<u16> {
    let readings = mission.mapper().readings().iter();
    readings.map(|reading| reading.distance).collect()
}

fn wide_mars(seed: u64, detector: bool) -> Mars {
    let settings = MarsSettings {
        rows: 11,
        cols: 25,
        gold: 3,
        detector,
        ..MarsSettings::default()
    };
    Mars::generate(&settings, Seed(seed)).unwrap()
}

#[test]
fn uplink_reads_after_each_sequence_and_drive_after_each_command() {
    let rows = [">.....#.", "......#*", "........"];
    let mut uplink = with_detector(&rows, Mode::Uplink);
    uplink.send(&commands("MMM"));
    uplink.send(&commands("LR"));
    uplink.send(&commands("RM"));
    assert_eq!(distances(&uplink), [8, 5, 4]);
    let mut drive = with_detector(&rows, Mode::Drive);
    drive.send(&commands("MMM"));
    assert_eq!(distances(&drive), [8, 7, 6, 5]);
    assert_eq!(land(&rows).mapper().readings(), []);
}

#[test]
fn gold_that_is_sighted_is_no_longer_read() {
    let mut mission = with_detector(&[">.*....*"], Mode::Drive);
    mission.send(&commands("M"));
    assert_eq!(distances(&mission), [2, 6]);
    mission.send(&commands("MMMMM"));
    assert_eq!(distances(&mission), [2, 6, 5, 4, 3, 2]);
}

#[test]
fn the_places_for_the_last_gold_only_ever_grow_fewer() {
    let rows = [
        ".......", ".......", ".......", "...v...", ".......", ".......", "*......",
    ];
    let mut mission = with_detector(&rows, Mode::Drive);
    let mut places = |letters| {
        mission.send(&commands(letters));
        mission
            .mapper()
            .places_for_gold(mission.mapper().readings(), 1)
    };
    assert_eq!(places("M"), [at(6, 0), at(6, 6)]);
    assert_eq!(places("LM"), [at(6, 0)]);
}

#[test]
fn the_detector_changes_no_cell_of_a_map() {
    for seed in 0..10 {
        let rows = |detector| {
            let settings = MarsSettings {
                battery: true,
                detector,
                ..MarsSettings::default()
            };
            let mars = Mars::generate(&settings, Seed(seed)).unwrap();
            (mars.rows(), mars.battery)
        };
        assert_eq!(rows(true), rows(false));
    }
}

#[test]
fn no_cell_that_is_ruled_out_hides_gold_and_the_count_of_traps_is_true() {
    for seed in 0..20 {
        let mars = wide_mars(seed, true);
        let mode = [Mode::Drive, Mode::Uplink][seed as usize % 2];
        let check = |mission: &Mission| {
            let mapper = mission.mapper();
            let is_ruled_out = Reading::ruled_out(mapper.readings(), mapper.size());
            let mut traps = 0;
            for (at, &tile) in mars
                .tiles
                .iter()
                .filter(|&(at, _)| mapper.tile(at).is_none())
            {
                let by_any = mapper
                    .readings()
                    .iter()
                    .any(|reading| reading.rules_out(at));
                assert_eq!(is_ruled_out[at], by_any);
                assert!(!(by_any && tile == Tile::Gold));
                traps += usize::from(tile == Tile::Trap);
            }
            assert_eq!(mapper.unseen_traps(), traps);
            let unsighted = mission.status().unsighted_gold(mapper);
            let places = mapper.places_for_gold(mapper.readings(), unsighted);
            assert_eq!(
                places.iter().any(|&at| mars.tiles[at] == Tile::Gold),
                unsighted > 0
            );
        };
        let mut mission = Mission::new(mars.clone(), mode);
        run_to_end(Autopilot::default().drive(&mut mission, check));
        assert_eq!(mission.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn readings_survive_a_snapshot_in_the_middle_of_a_sequence() {
    let mut mission = with_detector(&[">......*"], Mode::Uplink);
    let mut orders = Order::sequence(&[Command::Move; 3]);
    mission.play(orders.next().unwrap()).unwrap();
    let mut restored = Mission::start(&mission.snapshot());
    orders.for_each(|order| _ = restored.play(order));
    assert_eq!(distances(&restored), [7, 4]);
}

#[test]
fn the_readings_save_the_autopilot_a_quarter_of_its_cost() {
    let cost = |detector| -> u64 {
        let cost_on = |seed| {
            let mut mission = Mission::new(wide_mars(seed, detector), Mode::Drive);
            Autopilot::default().finish(&mut mission);
            mission.status().cost()
        };
        (0..40).map(cost_on).sum()
    };
    assert!(4 * cost(true) < 3 * cost(false));
}

fn commands_to_win(mars: Mars, mode: Mode) -> Option<u64> {
    let mut mission = Mission::new(mars, mode);
    Autopilot::default().finish(&mut mission);
    (mission.outcome() == Some(Outcome::Won)).then_some(mission.status().tally.commands)
}

#[test]
fn on_a_drawn_map_a_battery_that_lasts_changes_no_command() {
    for seed in 0..24 {
        let mut drawn = wide_mars(seed, seed % 4 > 0);
        // A pad that somebody put beside the landing cell.
        if seed % 3 == 0 {
            let is_ground = |&at: &Position| drawn.tiles[at] == Tile::Ground;
            let beside = drawn
                .tiles
                .size()
                .neighbours(drawn.landing.at)
                .find(is_ground);
            drawn.tiles[beside.unwrap()] = Tile::Pad;
        }
        for mode in [Mode::Drive, Mode::Uplink] {
            let unlimited = commands_to_win(drawn.clone(), mode).unwrap();
            let charged = Mars {
                battery: Some(2 * unlimited as u32),
                ..drawn.clone()
            };
            assert_eq!(
                commands_to_win(charged, mode),
                Some(unlimited),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_battery_that_is_sized_for_a_drawn_map_is_enough_with_the_detector_too() {
    for seed in 0..60 {
        let settings = MarsSettings {
            gold: 1 + seed % 3,
            detector: true,
            ..MarsSettings::default()
        };
        let mut drawn = Mars::generate(&settings, Seed(seed.into())).unwrap();
        let mode = [Mode::Drive, Mode::Uplink][seed as usize % 2];
        run_to_end(drawn.fit_battery(mode));
        assert!(commands_to_win(drawn, mode).is_some(), "seed {seed}");
    }
}

#[test]
fn par_comes_only_from_runs_that_are_won() {
    let par = |capacity| {
        let mars = Mars {
            battery: Some(capacity),
            ..mars(&["*..>..."])
        };
        let landing = MissionState::landing(mars.into(), Mode::Drive);
        run_to_end(Par::of(landing)).map(|par| par.score())
    };
    assert_eq!(par(4), None);
    assert!(par(6).is_none_or(|par| par >= GOLD_REWARD - 6));
    assert!(par(20).is_some());
}

#[test]
fn the_chance_of_a_trap_counts_each_blind_cell_once() {
    let chance = |rows, letters| {
        let mission = land(rows);
        let preview = Preview::of(mission.mapper(), &mission.status(), &commands(letters));
        (100.0 * preview.chance_of_trap(mission.mapper())).round()
    };
    // Four cells are unseen, and one of them is a trap.
    assert_eq!(chance(&[">..*.x"], "M"), 0.0);
    assert_eq!(chance(&[">..*.x"], "MM"), 25.0);
    assert_eq!(chance(&[">..*.x"], "MMMLLMM"), 50.0);
    assert_eq!(chance(&[">..*.."], "MMMM"), 0.0);
}

#[test]
fn a_player_as_good_as_the_autopilot_makes_par_about_half_of_the_time() {
    const TRIES: u32 = 20;
    for (mission_seed, detector) in [(1, false), (2, false), (3, false), (4, true), (5, true)] {
        let settings = MarsSettings {
            gold: if detector { 3 } else { 8 },
            detector,
            ..MarsSettings::default()
        };
        let mars = Mars::generate(&settings, Seed(mission_seed)).unwrap();
        let landing = MissionState::landing(mars.into(), Mode::Uplink);
        let par = run_to_end(Par::of(landing.clone())).unwrap().score();
        let mut mission = Mission::start(&landing);
        // Par was set by other biases than these.
        let mut score = |bias| {
            run_to_end(Par::run(&mut mission, &landing, RouteBias(1000 + bias)))
                .unwrap()
                .score()
        };
        let made = (0..TRIES).filter(|&bias| score(bias) >= par).count();
        assert!(
            (5..=16).contains(&made),
            "{made} of {TRIES} on seed {mission_seed}"
        );
    }
}

/// The pads of a battery are laid along the autopilot's route, so that must never change.
#[test]
fn a_seed_keeps_its_pads_on_a_large_map_too() {
    let settings = MarsSettings {
        rows: 130,
        cols: 130,
        battery: true,
        ..MarsSettings::default()
    };
    let mars = Mars::generate(&settings, Seed(1)).unwrap();
    assert_eq!(crc32fast::hash(mars.to_string().as_bytes()), 0xa420_a7c5);
}

#[test]
fn the_shading_is_never_wrong_and_keeps_a_gold_that_it_has_pinned() {
    let mut was_kept_beside_another = false;
    for seed in 0..40 {
        let settings = MarsSettings {
            gold: 3,
            detector: true,
            ..MarsSettings::default()
        };
        let mars = Mars::generate(&settings, Seed(seed)).unwrap();
        let mode = [Mode::Drive, Mode::Uplink][seed as usize % 2];
        let mut mission = Mission::new(mars.clone(), mode);
        let mut pinned = Vec::new();
        // This driver ignores the detector, and so leaves pinned gold behind.
        let blind = Mission::new(mars.without_equipment(), Mode::Uplink).snapshot();
        for order in run_to_end(Autopilot::orders_from(blind, usize::MAX)) {
            let Order::Run { command, .. } = order else {
                break;
            };
            mission.send(&[command]);
            let mapper = mission.mapper();
            let unsighted = mission.status().unsighted_gold(mapper);
            let clues = mapper.gold_clues(mapper.readings(), unsighted);
            pinned.retain(|&at| mapper.tile(at).is_none());
            assert!(
                pinned.iter().all(|&at| clues[at] == GoldClue::Certain),
                "seed {seed}"
            );
            was_kept_beside_another |= pinned
                .iter()
                .any(|&at| !mapper.readings().last().unwrap().points_at(at));
            for (at, &clue) in clues.iter() {
                let is_gold = mars.tiles[at] == Tile::Gold;
                assert_ne!(
                    clue,
                    if is_gold {
                        GoldClue::RuledOut
                    } else {
                        GoldClue::Certain
                    }
                );
                pinned.extend((clue == GoldClue::Certain && !pinned.contains(&at)).then_some(at));
            }
        }
    }
    assert!(was_kept_beside_another);
}

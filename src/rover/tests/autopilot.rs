//! The autopilot wins, and does so honestly.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

fn mixed(seed: u64) -> Mission {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let rows = rng.random_range(1..11);
    let cols = rng.random_range(2..15);
    let gold = if seed.is_multiple_of(25) {
        rows * cols - 1
    } else {
        rng.random_range(1..9).min(rows * cols - 1)
    };
    let settings = MarsSettings {
        rows,
        cols,
        gold,
        terrain: LANDSCAPES[rng.random_range(0..5)],
        battery: rng.random(),
        sand: rng.random(),
        masts: rng.random(),
        detector: seed % 3 == 1,
        ..MarsSettings::default()
    };
    Mission::new(
        Mars::generate(&settings, Seed(seed)).unwrap(),
        if rng.random_ratio(1, 4) {
            Mode::Drive
        } else {
            Mode::Uplink
        },
    )
}

#[test]
fn it_wins_under_any_mix_of_challenges_without_one_move_into_an_unseen_cell() {
    let mut autopilot = Autopilot::default();
    for seed in 0..3000 {
        let mut mission = mixed(seed);
        while !mission.is_over() {
            let mapper = mission.mapper();
            let status = mission.status();
            let plan = autopilot.plan(mapper, &status).unwrap();
            let preview = Preview::of(mapper, &status, &plan.commands);
            assert_eq!(
                preview.count(Footing::Safe),
                plan.commands.len(),
                "seed {seed}"
            );
            assert!(
                !plan.commands.is_empty() && Unwinnable::check(mapper, &status).is_none(),
                "seed {seed}"
            );
            mission.send(&plan.commands);
        }
        assert_eq!(mission.outcome(), Some(Outcome::Won), "seed {seed}");
    }
}

#[test]
fn it_wins_where_the_work_is_far_apart() {
    for terrain in LANDSCAPES {
        let mut mission = Mission::new(
            Mars::generate(
                &MarsSettings {
                    rows: 40,
                    cols: 60,
                    terrain,
                    ..Default::default()
                },
                Seed(1),
            )
            .unwrap(),
            Mode::Uplink,
        );
        Autopilot::default().finish(&mut mission);
        assert_eq!(mission.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn changing_unseen_cells_never_changes_its_next_sequence() {
    let mut rng = ChaCha8Rng::seed_from_u64(85);
    // A detector is meant to tell of unseen cells, so missions that have one are left out.
    for seed in (0..120).filter(|&seed| mixed(seed).status().detector.is_none()) {
        let mut mission = mixed(seed);
        let landing = mission.snapshot();
        let mut sent = Vec::<Vec<Command>>::new();
        while !mission.is_over() {
            // Another Mars with the same seen cells and the same amount of gold, driven the same
            // way.
            let mut other = (*landing.mars).clone();
            let unseen: Vec<_> = other
                .tiles
                .size()
                .cells()
                .filter(|&at| mission.mapper().tile(at).is_none())
                .collect();
            let gold = unseen
                .iter()
                .filter(|&&at| other.tiles[at] == Tile::Gold)
                .count();
            unseen.iter().for_each(|&at| {
                other.tiles[at] = *[Tile::Ground, Tile::Hill, Tile::Trap, Tile::Pad]
                    .choose(&mut rng)
                    .unwrap()
            });
            unseen
                .sample(&mut rng, gold)
                .for_each(|&at| other.tiles[at] = Tile::Gold);
            let mut twins_landing = MissionState::landing(other.into(), landing.mode);
            // The autopilot is told whether the generator laid the pads.
            twins_landing.mapper.must_keep_to_sweep = landing.mapper.must_keep_to_sweep;
            let mut twin = Mission::start(&twins_landing);
            sent.iter().for_each(|commands| twin.send(commands));

            let [orders, twin_orders] = [&mission, &twin]
                .map(|mission| run_to_end(Autopilot::orders_from(mission.snapshot(), 1)));
            assert_eq!(orders, twin_orders, "seed {seed}");
            sent.push(
                orders
                    .iter()
                    .filter_map(|order| Command::from_letter(order.letter()))
                    .collect(),
            );
            mission.send(sent.last().unwrap());
        }
    }
}

#[test]
fn taking_over_on_a_low_battery_it_goes_back_to_a_pad() {
    let mut mission = Mission::new(
        Mars {
            battery: Some(24),
            ..mars(&[">+.........*"])
        },
        Mode::Uplink,
    );
    mission.send(&commands("MMLLLLLLLLLLLLLLLLLL"));
    assert_eq!(
        Autopilot::default()
            .plan(mission.mapper(), &mission.status())
            .unwrap()
            .reason,
        Reason::Recharge(at(0, 1))
    );
    Autopilot::default().finish(&mut mission);
    assert_eq!(mission.outcome(), Some(Outcome::Won));
}

#[test]
fn it_does_not_turn_back_to_a_pad_when_the_charge_is_enough_to_win() {
    let mut mission = Mission::new(
        Mars {
            battery: Some(20),
            ..mars(&[">+.*"])
        },
        Mode::Uplink,
    );
    mission.send(&commands("MMLLLLLLLLLLLLLLLL"));
    let plan = Autopilot::default().plan(mission.mapper(), &mission.status());
    assert_eq!(plan.unwrap().commands, commands("M"));
}

#[test]
fn par_is_worked_out_in_slices_and_can_be_stopped_between_them() {
    let mut slices = 0;
    let only_three = || {
        slices += 1;
        slices <= 3
    };
    assert_eq!(run_while(Par::of(mixed(1).snapshot()), only_three), None);
}

#[test]
fn the_autopilot_says_truly_what_a_route_will_show() {
    let mars = Mars::generate(&MarsSettings::default(), Seed(68)).unwrap();
    let mut mission = Mission::new(mars, Mode::Uplink);
    for plan in run_to_end(Autopilot::plans_from(mission.snapshot(), 100)).unwrap() {
        let before = (
            mission.mapper().mapped(),
            mission.status().tally.gold as usize,
        );
        mission.send(&plan.commands);
        if let Reason::Explore { cells, gold } = plan.reason {
            assert_eq!(mission.mapper().mapped(), before.0 + cells);
            assert_eq!(mission.status().tally.gold as usize, before.1 + gold);
        }
    }
    assert_eq!(mission.outcome(), Some(Outcome::Won));
}

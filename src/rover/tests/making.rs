//! The generator's stages, as an onlooker sees them.

use super::*;
use crate::game::Level;

/// Every landscape, with and without its challenges, and buried traps.
fn recipes() -> Vec<MarsSettings> {
    let plain = LANDSCAPES.map(|terrain| MarsSettings {
        terrain,
        ..MarsSettings::default()
    });
    let challenged = plain.map(|settings| MarsSettings {
        sand: true,
        masts: true,
        battery: settings.terrain == Terrain::Ridges,
        ..settings
    });
    let crowded = plain.map(|settings| MarsSettings {
        rows: 5,
        cols: 6,
        gold: 29,
        ..settings
    });
    let buried = Level::ALL.map(|level| MarsSettings {
        buried: true,
        level,
        ..MarsSettings::default()
    });
    [&plain[..], &challenged, &crowded, &buried].concat()
}

fn making(settings: &MarsSettings, seed: u64) -> Making {
    run_to_end(Making::of(settings, Seed(seed))).unwrap()
}

#[test]
fn the_last_step_is_the_map_that_nobody_watched() {
    for settings in recipes() {
        for seed in 0..3 {
            let mars = Mars::generate(&settings, Seed(seed)).unwrap();
            let making = making(&settings, seed);
            assert_eq!(making.finished_map().tiles, mars.tiles, "{settings:?}");
            assert_eq!(making.finished_map().walker, Some(mars.landing));
        }
    }
}

#[test]
fn every_stage_has_its_function_in_its_file() {
    for settings in recipes() {
        for (stage, _) in making(&settings, 1).stages() {
            let source = stage.description().source;
            assert!(source.code().starts_with("/// "), "{}", source.name);
            assert!(std::path::Path::new(&source.path()).exists());
        }
    }
}

#[test]
fn the_classic_walk_is_seen_one_step_or_turn_at_a_time() {
    let settings = MarsSettings {
        terrain: Terrain::Walk,
        ..MarsSettings::default()
    };
    let making = making(&settings, 1);
    let [(Stage::Scatter, _), (Stage::Walk, steps)] = &making.stages()[..] else {
        panic!("the classic scheme has two stages");
    };
    let walk = &making.steps[steps.start..steps.end - 1];
    for [before, after] in walk.array_windows() {
        let [from, to] = [before, after].map(|step| step.walker.unwrap());
        let has_turned = from.heading != to.heading;
        assert_eq!(from.at.taxi_distance(to.at) + u16::from(has_turned), 1);
        let has_dropped = after.count(Tile::Gold) > before.count(Tile::Gold);
        assert_eq!(after.news.ends_with("becomes gold."), has_dropped);
    }
}

#[test]
fn the_solver_is_seen_to_stick_and_its_trap_to_become_a_hill() {
    let settings = MarsSettings {
        buried: true,
        ..MarsSettings::default()
    };
    let steps = making(&settings, 1).steps;
    let mut mends = 0;
    for [stuck, mended] in steps.array_windows() {
        if stuck.news.contains("is stuck") {
            let (trap, _) = stuck.tints.iter().find(|it| *it.1 == Tint::Lit).unwrap();
            assert_eq!(
                [stuck.tiles[trap], mended.tiles[trap]],
                [Tile::Trap, Tile::Hill]
            );
            mends += 1;
        }
    }
    assert!(mends > 0);
}

#[test]
fn a_large_map_has_few_steps() {
    for terrain in [Terrain::Walk, Terrain::Canyons] {
        let settings = MarsSettings {
            rows: 200,
            cols: 200,
            gold: 500,
            terrain,
            ..MarsSettings::default()
        };
        let making = making(&settings, 1);
        assert!(
            (10..60).contains(&making.steps.len()),
            "{}",
            making.steps.len()
        );
        let mars = Mars::generate(&settings, Seed(1)).unwrap();
        assert!(making.finished_map().tiles == mars.tiles);
    }
}

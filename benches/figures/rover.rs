//! Maps and commands, and the autopilot against its baseline and with a detector.

use std::hint::black_box;
use std::io::{Seek, Write};

use gridloot::Seed;
use gridloot::rover::{Autopilot, Command, Mars, MarsSettings, Mission, Mode, Terrain};

use super::{best_times, driver, gridloot, run, timed};

pub const LANDSCAPES: [Terrain; 5] = [
    Terrain::Walk,
    Terrain::Canyons,
    Terrain::Ridges,
    Terrain::Craters,
    Terrain::Minefield,
];

fn mars(terrain: Terrain, seed: u64, change: impl FnOnce(&mut MarsSettings)) -> Mars {
    let mut settings = MarsSettings::default();
    settings.terrain = terrain;
    change(&mut settings);
    Mars::generate(&settings, Seed(seed)).expect("the settings are sound")
}

pub fn speed() {
    for terrain in LANDSCAPES {
        let small =
            timed(|| (0..1000).for_each(|seed| _ = black_box(mars(terrain, seed, |_| {})))) / 1000;
        let [large, golden] = [8, 512 * 512 - 1].map(|gold| {
            timed(|| {
                _ = black_box(mars(terrain, 1, |map| {
                    map.rows = 512;
                    map.cols = 512;
                    map.gold = gold;
                }))
            })
        });
        println!(
            "  a {terrain} map: {small:.0?}; at 512 × 512 {large:.0?}, and all gold {golden:.0?}"
        );
    }

    // To and fro beside the landing cell, which is always clear, so the mission never ends.
    const SEQUENCES: usize = 200_000;
    let shuttle = [Command::Move, Command::Left, Command::Left];
    let mut input = tempfile::tempfile().expect("a temporary file");
    input
        .write_all("MLL\n".repeat(SEQUENCES).as_bytes())
        .expect("room for the input");
    let [library, json] = best_times([
        &mut || {
            let mut mission = Mission::new(mars(Terrain::Any, 1, |_| {}), Mode::Uplink);
            (0..SEQUENCES).for_each(|_| mission.send(&shuttle));
            assert_eq!(mission.status().cost(), (5 + 3) * SEQUENCES as u64);
        },
        &mut || {
            run(gridloot("rover --seed 1 --format json").stdin(
                input
                    .rewind()
                    .and_then(|()| input.try_clone())
                    .expect("the input"),
            ))
        },
    ]);
    println!(
        "  through the library: {:.1} million commands a second",
        (3 * SEQUENCES) as f64 / library / 1e6
    );
    println!(
        "  as JSON: {:.0} sequences a second",
        SEQUENCES as f64 / json
    );
}

pub fn autopilot() {
    const MAPS: u32 = 3000;
    let mean_cost = |terrain, drive: &dyn Fn(&mut Mission)| {
        let cost = |seed: u32| {
            let mut mission = Mission::new(mars(terrain, seed.into(), |_| {}), Mode::Uplink);
            drive(&mut mission);
            assert_eq!(mission.status().gold_left, 0);
            mission.status().cost()
        };
        (0..MAPS).map(cost).sum::<u64>() as f64 / f64::from(MAPS)
    };
    let saving = |ours: f64, baseline: f64| {
        format!(
            "cost {ours:.1} against {baseline:.1}, {:.1} % less",
            100.0 * (1.0 - ours / baseline)
        )
    };
    let costs = LANDSCAPES.map(|terrain| {
        let mut ours = 0.0;
        let baseline = mean_cost(terrain, &driver::finish);
        let run_time =
            timed(|| ours = mean_cost(terrain, &|mission| Autopilot::default().finish(mission)))
                / MAPS;
        println!(
            "  {terrain}: {}; a run takes {run_time:.1?}",
            saving(ours, baseline)
        );
        (ours, baseline)
    });
    println!(
        "  over walk and canyons: {}",
        saving(
            costs[0].0.midpoint(costs[1].0),
            costs[0].1.midpoint(costs[1].1)
        )
    );
}

/// The autopilot's mean cost on the same maps, with a detector and without.
pub fn detector() {
    const MAPS: u64 = 1000;
    for (rows, cols, gold) in [(11, 25, 3), (9, 15, 3), (9, 15, 8)] {
        for mode in [Mode::Drive, Mode::Uplink] {
            let mean_cost = |detector| {
                let cost = |seed| {
                    let mars = mars(Terrain::Any, seed, |map| {
                        map.rows = rows;
                        map.cols = cols;
                        map.gold = gold;
                        map.detector = detector;
                    });
                    let mut mission = Mission::new(mars, mode);
                    Autopilot::default().finish(&mut mission);
                    assert_eq!(mission.status().gold_left, 0);
                    mission.status().cost()
                };
                (0..MAPS).map(cost).sum::<u64>() as f64 / MAPS as f64
            };
            let [with, without] = [true, false].map(mean_cost);
            let saving = 100.0 * (1.0 - with / without);
            println!(
                "  {rows} × {cols}, {gold} gold, {mode}: {with:.1} against {without:.1}, \
                 {saving:.1} % less"
            );
        }
    }
}

//! People's files and lines, and the games that come with the program.

mod blueprints;
mod cases;
mod codes;
mod doubtful_lines;
mod dressed_boards;
mod ladder;
mod maps;
mod puzzles;
mod rover_seeds;
mod scenarios;

use std::path::PathBuf;

use super::*;
use crate::chase::{Chase, Dollars, Outcome, PoliceAi, RobberAi, Side};
use crate::game::Level;
use crate::game::{Game, Seed, run_to_end};
use crate::grid::Position;
use crate::rover::{self, Autopilot, Mission, MissionState, Mode};

const MAP: &str = ".#..*..\n..x^..#\n*...#..\n";

fn saved(bytes: &[u8]) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file.txt");
    std::fs::write(&path, bytes).unwrap();
    (folder, path)
}

#[test]
fn the_presets_are_sound_and_the_first_is_the_classic_chase() {
    assert_eq!(PRESETS[0].setup, ChaseSetup::default());
    assert!(
        PRESETS
            .iter()
            .all(|preset| preset.setup.opening().is_ok() && !preset.about.is_empty())
    );
}

#[test]
fn the_autopilot_wins_every_mission_and_each_of_a_chapter_costs_it_more_than_the_last() {
    let mean_cost = |recipe: &CampaignMission| {
        let cost = |seed| {
            let setup = recipe.setup(Seed(seed));
            let mut mission = Mission::start(&MissionState::landing(
                run_to_end(setup.mars()).unwrap(),
                setup.mode,
            ));
            Autopilot::default().finish(&mut mission);
            assert_eq!(mission.outcome(), Some(rover::Outcome::Won));
            mission.status().tally.cost(setup.mode)
        };
        (0..60).map(cost).sum::<u64>() / 60
    };
    for chapter in &CHAPTERS {
        let missions = chapter.missions().map(|number| &CAMPAIGN[number.index()]);
        // Buried traps have no par, so their cost does not matter.
        let with_par = missions.filter(|mission| !mission.setup(Seed(0)).settings.buried);
        let costs: Vec<_> = with_par.map(mean_cost).collect();
        assert!(costs.is_sorted_by(|a, b| a < b), "{costs:?}");
    }
}

#[test]
fn each_mission_with_buried_traps_needs_its_pattern_and_nothing_deeper() {
    let mut failures = Vec::new();
    for mission in CAMPAIGN.iter() {
        for seed in 0..8 {
            let setup = mission.setup(Seed(seed));
            if let Some(pattern) = setup.settings.pattern {
                let mars = run_to_end(setup.mars()).unwrap();
                if rover::tests::deepest_pattern_needed(&mars) != Some(pattern) {
                    failures.push((pattern, seed));
                }
            }
        }
    }
    assert_eq!(failures, []);
}

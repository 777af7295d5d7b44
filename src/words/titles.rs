//! What a game is called. The numbers of cases and missions are for the command line alone, since
//! they are not the order in which those are played.

use crate::setup::{ChaseSetup, ChaseSource, MarsSource, PRESETS, RoverSetup, Setup, file_name};

pub fn title_of(setup: &Setup) -> String {
    match setup {
        Setup::Chase(setup) => title_of_chase(setup),
        Setup::Rover(setup) => title_of_mission(setup),
    }
}

pub fn title_of_chase(setup: &ChaseSetup) -> String {
    let city = match (&setup.source, setup.case()) {
        (_, Some((_, case))) => return case.title.clone(),
        (ChaseSource::Puzzle(id), _) => return id.title(),
        (ChaseSource::Scenario(path), _) => file_name(path),
        (ChaseSource::Drawn, _) if setup.is_puzzle() => return "A drawn puzzle".into(),
        _ => PRESETS
            .iter()
            .find(|preset| preset.setup.settings == setup.settings)
            .map_or("Custom".into(), |preset| preset.title.clone()),
    };
    format!("{city} · seed {}", setup.seed)
}

pub fn title_of_mission(setup: &RoverSetup) -> String {
    if let Some(day) = setup.day() {
        return format!("Mars of {day}");
    }
    match (setup.campaign_mission(), &setup.source, setup.used_seed()) {
        (Some((_, mission)), ..) => mission.title.clone(),
        (_, MarsSource::Map(path), _) => file_name(path),
        (.., Some(seed)) => format!("Mars · seed {seed}"),
        _ => "A drawn map".into(),
    }
}

//! Enters a mission in the records: the map as seen, the best score, and the stars.

use bevy::prelude::*;

use crate::record::{Fingerprint, Progress};
use crate::rover::{Mission, Outcome};
use crate::setup::{Configurable, RoverSetup};
use crate::window::profile::Records;
use crate::window::table::Table;

/// The settings that scores can be compared under. A drawn map has none, since its maker knows it.
pub fn recipe(setup: &RoverSetup) -> Option<String> {
    let shaping = RoverSetup::SETTINGS.iter().filter(|setting| setting.name != "seed");
    (!setup.is_drawn()).then(|| {
        shaping
            .map(|setting| format!("{}={}", setting.name, (setting.get)(setup)))
            .collect::<Vec<_>>()
            .join(" ")
    })
}

pub fn book(mut table: ResMut<Table<Mission>>, mut records: ResMut<Records>) {
    if !std::mem::replace(&mut table.controls.is_recognised, true) {
        table.notes.seen |=
            !table.is_finished() && records.seen.contains(&Fingerprint::of(table.board()));
    }
    // From the first move, or scouting a map and starting it again would earn its stars.
    if (table.history.end() > 0 || table.notes.hinted)
        && !std::mem::replace(&mut table.controls.is_remembered, true)
    {
        records.merge(&Progress { seen: vec![Fingerprint::of(table.board())], ..default() });
    }
    let advice = &table.controls.advice;
    if !table.is_unbooked || table.game().outcome().is_none() {
        return;
    }
    let is_record = table.game().outcome() == Some(Outcome::Won) && table.notes.marks().is_empty();
    let lesson = table.setup.lesson().filter(|_| is_record).map(|(number, _)| number);
    if lesson.is_some() && advice.par.is_none() && !advice.declines_par {
        return;
    }
    let score = table.game().status().score();
    let mut earned = Progress::default();
    earned.best.extend(recipe(&table.setup).filter(|_| is_record).map(|recipe| (recipe, score)));
    earned.stars.extend(lesson.zip(advice.par.as_ref().map(|par| par.stars(score))));
    records.merge(&earned);
    table.is_unbooked = false;
}

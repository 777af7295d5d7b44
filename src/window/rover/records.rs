//! Enters a mission in the records: the map as seen, the best score, and the stars.

use bevy::prelude::*;

use crate::record::{Fingerprint, Progress};
use crate::rover::{Mission, Mode, Outcome};
use crate::setup::{Configurable, RoverSetup};
use crate::window::profile::Records;
use crate::window::table::Table;

/// What scores can be compared under. A drawn map has none, since its maker knows it.
///
/// Defaults are left out, so that a setting that is added later orphans no saved score.
pub fn recipe(setup: &RoverSetup) -> Option<String> {
    let options = setup.options_over(&RoverSetup::new(setup.seed, Mode::Uplink));
    (!setup.is_drawn()).then(|| [vec!["rover".into()], options].concat().join(" "))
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
        records.merge(&Progress {
            seen: vec![Fingerprint::of(table.board())],
            ..default()
        });
    }
    let advice = &table.controls.advice;
    if !table.is_unbooked || table.game().outcome().is_none() {
        return;
    }
    let is_record = table.game().outcome() == Some(Outcome::Won) && table.notes.marks().is_empty();
    let lesson = table
        .setup
        .lesson()
        .filter(|_| is_record)
        .map(|(number, _)| number);
    if lesson.is_some() && advice.par.is_none() && !advice.declines_par {
        return;
    }
    let score = table.game().status().score();
    let mut earned = Progress::default();
    earned.best.extend(
        recipe(&table.setup)
            .filter(|_| is_record)
            .map(|recipe| (recipe, score)),
    );
    earned
        .stars
        .extend(lesson.zip(advice.par.as_ref().map(|par| par.stars(score))));
    records.merge(&earned);
    table.is_unbooked = false;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Seed;
    use crate::setup::CAMPAIGN;

    #[test]
    fn a_best_score_is_filed_under_what_differs_from_the_defaults() {
        let recipe_of = |setup| recipe(&setup).unwrap();
        assert_eq!(recipe_of(RoverSetup::new(Seed(7), Mode::Uplink)), "rover");
        let stored = include_str!("../../../tests/fixtures/v1/progress.json");
        assert!(stored.contains(&format!("{:?}", recipe_of(CAMPAIGN[0].setup(Seed(7))))));
    }
}

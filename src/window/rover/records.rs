//! Enters a mission in the records: the map as seen, the best score, and the stars.

use bevy::prelude::*;

use super::par::ParState;
use crate::game::Game;
use crate::record::{AnyReplay, Fingerprint, Records, SaveId};
use crate::rover::{Mission, Mode, Outcome, Stars};
use crate::setup::{Configurable, RoverSetup};
use crate::window::notices::Notices;
use crate::window::session::{GameReplaced, Revision, Session};
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;
use crate::window::unfinished::{UnfinishedGame, UnfinishedGames};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (remember_map, record_win).in_set(UpdateSet::Prepare),
    );
    app.add_observer(mark_if_seen_before);
}

/// The name under which scores are compared. A drawn map has none, since its maker knows it, and
/// buried traps are not played for a score.
///
/// Defaults are left out, so that a setting that is added later does not change any saved name.
pub fn recipe(setup: &RoverSetup) -> Option<String> {
    let options = setup.options_over(&RoverSetup::new(setup.seed, Mode::Uplink));
    let has_best = !setup.is_drawn() && !setup.settings.buried;
    has_best.then(|| [vec!["rover".into()], options].concat().join(" "))
}

/// The stars for a mission that is won with no mark. Buried traps have no par, and give all three.
pub fn stars_for(session: &Session<Mission>, par: &ParState) -> Option<Stars> {
    let mission = session.game();
    if mission.outcome() != Some(Outcome::Won) || !session.notes.marks().is_empty() {
        return None;
    }
    if session.setup.settings.buried {
        return Some(Stars::Three);
    }
    Some(par.known()?.stars(mission.status().score()))
}

/// Marks a new mission on a map that has been driven on. Continuing one is not a second try.
fn mark_if_seen_before(
    replaced: On<GameReplaced>,
    mut session: ResMut<Session<Mission>>,
    records: Res<Records>,
    unfinished: Res<UnfinishedGames>,
    mut notices: ResMut<Notices>,
) {
    if replaced.0 != Scene::Rover || session.is_played() || session.is_finished() {
        return;
    }
    let map = session.board.fingerprint();
    session.notes.seen |= records.seen.contains(&map);
    if unfinished
        .games
        .iter()
        .any(|game| can_set_record_on(game, map))
    {
        notices.tell("Once you drive here, your unfinished try of this map sets no record either.");
    }
}

fn can_set_record_on(game: &UnfinishedGame, map: Fingerprint) -> bool {
    matches!(&game.replay, AnyReplay::Rover(replay)
        if replay.notes.marks().is_empty() && replay.board.fingerprint() == map)
}

/// Remembers a map from the first move on, or scouting it and starting again would earn stars. So
/// would scouting it and continuing an earlier try, which is therefore marked.
fn remember_map(
    session: Res<Session<Mission>>,
    mut records: ResMut<Records>,
    mut unfinished: ResMut<UnfinishedGames>,
    mut remembered: Local<Option<SaveId>>,
) {
    let has_begun = session.history.end() > 0 || session.notes.hinted;
    if !has_begun || session.is_blueprint() || *remembered == Some(session.id) {
        return;
    }
    *remembered = Some(session.id);
    let map = session.board.fingerprint();
    records.merge(&Records {
        seen: vec![map],
        ..default()
    });
    let UnfinishedGames {
        games, discarded, ..
    } = &mut *unfinished;
    for game in games.iter_mut().chain(discarded) {
        if can_set_record_on(game, map)
            && let AnyReplay::Rover(replay) = &mut game.replay
        {
            replay.notes.seen = true;
            game.revision = Revision::unused();
        }
    }
}

/// Records the score and the stars of a win with no marks. Any other win only gets its tick.
fn record_win(
    session: Res<Session<Mission>>,
    par: Res<ParState>,
    mut records: ResMut<Records>,
    mut recorded: Local<Option<Revision>>,
) {
    let shows_a_win = session.is_newly_won() && session.game().is_over();
    let campaign_number = session.setup.campaign_mission().map(|(number, _)| number);
    let awaits_par = campaign_number.is_some() && par.is_pending();
    if !shows_a_win || awaits_par || *recorded == Some(session.revision()) {
        return;
    }
    *recorded = Some(session.revision());
    if session.notes.marks().is_empty() {
        let score = session.game().status().score();
        let mut earned = Records::default();
        if let Some(recipe) = recipe(&session.setup) {
            earned.best.insert(recipe, score);
        }
        earned
            .stars
            .extend(campaign_number.zip(stars_for(&session, &par)));
        records.merge(&earned);
    }
    if let Some(number) = campaign_number
        && !records.has_finished(number)
    {
        records.helped.insert(number);
    }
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

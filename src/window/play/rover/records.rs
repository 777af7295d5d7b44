//! Enters a won mission in the records: its best score, and its stars.

use bevy::prelude::*;

use crate::game::Game;
use crate::record::{Feat, Records, Session};
use crate::rover::{Mission, Mode, Par, Stars};
use crate::setup::{Configurable, Ordinal, RoverSetup};
use crate::window::app::{Job, JobContext, Scene, UpdateSet};
use crate::window::play::{CountSet, Counter};
use crate::window::session::init_game_resource;

pub fn plugin(app: &mut App) {
    init_game_resource::<LastWin>(app, Scene::Rover);
    app.add_systems(
        Update,
        (record_win, award_stars)
            .after(CountSet)
            .in_set(UpdateSet::Prepare),
    );
}

/// The win in this session, if there was one, and what it had taken by then.
#[derive(Resource, Default)]
pub struct LastWin(pub Option<Feat>);

/// A won mission whose par is still being worked out. It outlasts the game, which may be replaced.
#[derive(Component)]
struct AwaitingPar {
    par: Job<Option<Par>>,
    mission: Ordinal,
    score: i64,
    most_stars: Stars,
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

/// Three stars take a first try with no hint, and two take no hint.
pub fn most_stars_for(feat: Feat) -> Stars {
    match feat {
        Feat { hints: 1.., .. } => Stars::One,
        Feat { tries: 2.., .. } => Stars::Two,
        _ => Stars::Three,
    }
}

/// Buried traps have no par. There, three stars take a win with no guess.
pub fn stars_for_guesses(guesses: usize) -> Stars {
    if guesses == 0 {
        Stars::Three
    } else {
        Stars::Two
    }
}

/// Records a win at once, with the one star that any win earns. `award_stars` adds the others.
fn record_win(
    session: Res<Session<Mission>>,
    counter: Res<Counter<Mission>>,
    mut records: ResMut<Records>,
    mut last_win: ResMut<LastWin>,
    mut commands: Commands,
) {
    let feat = counter.spent(&records);
    // Looking back at a win and returning to it is no new try, and so no new win.
    let is_recorded = last_win
        .0
        .is_some_and(|earlier| earlier.tries == feat.tries);
    if !session.is_newly_won() || !session.game().is_over() || is_recorded {
        return;
    }
    last_win.0 = Some(feat);
    let score = session.game().status().score();
    if let Some(recipe) = recipe(&session.setup).filter(|_| feat.is_clean()) {
        records.note_score(recipe, score);
    }
    let Some((mission, _)) = session.setup.campaign_mission() else {
        return;
    };
    let most_stars = most_stars_for(feat);
    if let Some(guesses) = session.game().guesses() {
        return records.note_stars(mission, most_stars.min(stars_for_guesses(guesses.len())));
    }
    records.note_stars(mission, Stars::One);
    let mut par = Job::default();
    par.start(Par::of(session.history.start().clone()));
    commands.spawn(AwaitingPar {
        par,
        mission,
        score,
        most_stars,
    });
}

/// Gives each win its stars once its par is known.
fn award_stars(
    wins: Query<(Entity, &mut AwaitingPar)>,
    mut records: ResMut<Records>,
    mut context: JobContext,
    mut commands: Commands,
) {
    for (entity, mut win) in wins {
        if let Some(Some(par)) = win.par.take_answer(&mut context) {
            records.note_stars(win.mission, par.stars(win.score).min(win.most_stars));
        }
        if !win.par.is_running() {
            commands.entity(entity).despawn();
        }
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
        let stored = include_str!("../../../../tests/fixtures/v1/progress.json");
        assert!(stored.contains(&format!("{:?}", recipe_of(CAMPAIGN[0].setup(Seed(7))))));
    }
}

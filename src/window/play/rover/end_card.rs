//! What is added to the summary at the end of a mission that the player has driven.

use bevy::prelude::*;

use super::par::ParState;
use super::records::{LastWin, most_stars_for, recipe, stars_for_guesses};
use super::review::Review;
use crate::record::{Ending, Feat, Records, Session};
use crate::rover::{Mission, Par, Stars};
use crate::setup::{Ordinal, missions_in_order};
use crate::window::app::{AskForNewGame, GamePhase, JumpInTime, NextGame, Scene, UpdateSet};
use crate::window::play::{feat_in_words, load_mission};
use crate::window::rover::points;
use crate::window::ui::widgets::Action;
use crate::window::ui::{Briefing, theme};
use crate::words::{capitalised, wreck_in_words};

pub fn plugin(app: &mut App) {
    let is_over = in_state(Scene::Rover).and_then(in_state(GamePhase::Over));
    app.add_systems(
        Update,
        write_end_card.in_set(UpdateSet::Amend).run_if(is_over),
    );
}

/// Adds the stars and the way on through the campaign, or what a wreck has to teach.
fn write_end_card(
    session: Res<Session<Mission>>,
    par: Res<ParState>,
    records: Res<Records>,
    last_win: Res<LastWin>,
    review: Res<Review>,
    mut briefing: ResMut<Briefing>,
) {
    let setup = &session.setup;
    let best = recipe(setup).and_then(|recipe| records.best.get(&recipe));
    briefing
        .facts
        .extend(best.map(|&best| ("Your best", points(best))));
    if let Some(wreck) = review.wreck.as_ref().filter(|_| session.is_for_playing()) {
        briefing.say_only(wreck_in_words(wreck), theme::SENSOR);
        let undo = Action::new("Undo", "Take that step back", JumpInTime::Undo);
        briefing.buttons.insert(0, undo);
    }
    let Some(feat) = last_win.0.filter(|_| session.ending() == Some(Ending::Won)) else {
        return;
    };
    let score = session.game().status().score();
    let by_score = match setup.settings.buried {
        true => Some(stars_for_guesses(review.guesses.len())),
        false => par.known().map(|par| par.stars(score)),
    };
    let stars = by_score.map(|stars| stars.min(most_stars_for(feat)));
    if let Some(verdict) = &mut briefing.verdict {
        verdict.stars = stars;
    }
    briefing.say_only(
        remark(feat, score, par.known(), review.guesses.len()),
        theme::TEXT,
    );
    if let Some((number, _)) = setup.campaign_mission() {
        lead_on(&mut briefing, number, &records);
    }
}

/// What the win took, and what the next star would.
fn remark(feat: Feat, score: i64, par: Option<&Par>, guesses: usize) -> String {
    let mut took = capitalised(&feat_in_words(feat));
    match guesses {
        0 => {}
        1 => took += ", and a guess (?)",
        _ => took += &format!(", and {guesses} guesses (?)"),
    }
    let next_star = match par.map(|par| (par, par.stars(score))) {
        _ if feat.hints > 0 => " More stars take a new map, and no hint.".into(),
        _ if guesses > 0 => " Three stars take none.".into(),
        _ if feat.tries > 1 => " Three stars take a first try.".into(),
        Some((par, Stars::One)) => format!(" Two stars need {}.", par.score_for(Stars::Two)),
        Some((par, Stars::Two)) => format!(" Three stars need {}.", par.score()),
        Some((_, Stars::Three)) => " You made par.".into(),
        None => String::new(),
    };
    format!("{took}.{next_star}")
}

/// Short of three stars, the first choice is the same mission on a new map.
fn lead_on(briefing: &mut Briefing, won: Ordinal, records: &Records) {
    let Some(next) = won.next_in(missions_in_order()) else {
        return;
    };
    briefing.next_game = Some(Box::new(load_mission(next)));
    let next = Action::new("Next mission", "Go on with the campaign", AskForNewGame);
    let retry = |label| Action::new(label, "This mission on a new map", NextGame::OnAnotherSeed);
    briefing.buttons = match records.stars.get(&won) {
        Some(Stars::Three) => vec![retry("New map"), next.primary()],
        _ => vec![retry("Try for three stars").primary(), next],
    };
}

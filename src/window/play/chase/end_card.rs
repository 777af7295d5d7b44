//! What is said at the end of a chase that the player had a part in.

use bevy::prelude::Res;
use bevy::prelude::*;

use super::briefing::{going_back, hint_button};
use super::lesson::Lesson;
use super::records::is_unaided;
use crate::chase::{Chase, Dollars, Outcome, Side};
use crate::record::{BestTry, Records, SaveId, Session};
use crate::setup::{PuzzleKey, ladder};
use crate::window::app::{AskForNewGame, GamePhase, Job, JobContext, NextGame, Scene, UpdateSet};
use crate::window::play::feat_in_words;
use crate::window::ui::widgets::{Action, Emphasis};
use crate::window::ui::{Briefing, Verdict, theme};
use crate::words::{Solvability, capitalised};

pub fn plugin(app: &mut App) {
    let is_over = in_state(Scene::Chase).and_then(in_state(GamePhase::Over));
    app.add_systems(
        Update,
        write_end_card.in_set(UpdateSet::Amend).run_if(is_over),
    );
}

/// Whether the puzzle of one session can be solved at all. Finding that out takes a search.
#[derive(Default)]
struct KnownSolvability {
    search: Job<Solvability, SaveId>,
    answer: Option<Solvability>,
}

impl KnownSolvability {
    fn of(&mut self, session: &Session<Chase>, context: &mut JobContext) -> Option<Solvability> {
        if !self.search.is_for(&session.id) {
            let setup = session.setup.clone();
            self.search
                .start_for(session.id, || async move { Solvability::of(&setup) });
            self.answer = None;
        }
        self.answer = self.answer.or(self.search.take_answer(context));
        self.answer
    }
}

/// Puts the player's own verdict and buttons in the place of the scene's summary.
fn write_end_card(
    session: Res<Session<Chase>>,
    records: Res<Records>,
    lesson: Res<Lesson>,
    mut solvability: Local<KnownSolvability>,
    mut context: JobContext,
    mut briefing: ResMut<Briefing>,
) {
    let chase = session.game();
    let setup = &session.setup;
    let (Some(outcome), Some(side)) = (chase.outcome(), setup.play) else {
        return;
    };
    if !session.is_for_playing() {
        return;
    }
    let is_won = setup.is_success(outcome);
    briefing.verdict = Some(Verdict {
        title: headline(&session, side, outcome),
        colour: if is_won { theme::ACCENT } else { theme::DANGER },
        stars: None,
    });
    briefing.news.clear();
    let Some(puzzle) = setup.puzzle_key() else {
        return end_heist(&mut briefing, &session, side);
    };
    briefing.facts.clear();
    if is_won {
        let result = records
            .result_of(puzzle)
            .map_or("solved before".into(), feat_in_words);
        let idea = lesson.idea.clone().unwrap_or_default();
        briefing.say(format!("{}. {idea}", capitalised(&result)), theme::TEXT);
        briefing.buttons = buttons_after_solving(puzzle);
        return;
    }
    if let Some(reached) = lesson.reached {
        briefing.say(
            how_near(reached, records.best_try_at(puzzle), setup.settings.bribe),
            theme::TEXT,
        );
    }
    if let Some(solvability) = solvability.of(&session, &mut context) {
        briefing.say(solvability.in_words(), theme::TEXT);
    }
    briefing.buttons = going_back(&session);
    briefing
        .buttons
        .push(hint_button().emphasised_if(true, Emphasis::Disabled));
}

fn headline(session: &Session<Chase>, side: Side, outcome: Outcome) -> String {
    let is_won = session.setup.is_success(outcome);
    let title = match (side, outcome) {
        (_, Outcome::Quit) => "You gave up",
        (Side::Robbers, _) if is_won => "Clean getaway",
        (Side::Robbers, Outcome::Caught) => "Arrested",
        (Side::Robbers, _) if session.game().turn() < session.setup.settings.turns => {
            "Out of reach"
        }
        (Side::Robbers, _) => "Out of time",
        (Side::Police, _) if is_won => "Case closed",
        (Side::Police, _) => "They got away",
    };
    match session
        .game()
        .grade(side)
        .filter(|_| !session.setup.is_puzzle())
    {
        Some((grade, _)) => format!("{title} · Grade {grade}"),
        None => title.into(),
    }
}

/// Undo stays where it was while the game lasted, so the summary's “Same again” moves down.
fn end_heist(briefing: &mut Briefing, session: &Session<Chase>, side: Side) {
    match session.game().grade(side) {
        Some((_, reason)) => briefing.say(format!("{}.", capitalised(reason)), theme::TEXT),
        None => briefing.say("There is always another city.", theme::TEXT),
    }
    if session.setup.heist_match().is_some() && !is_unaided(session) {
        briefing.say(
            "With a hint or an undo, the grade is not kept.",
            theme::MUTED,
        );
    }
    let displaced: Vec<_> = briefing.buttons.splice(..1, going_back(session)).collect();
    briefing.extras.extend(displaced);
}

fn how_near(reached: Dollars, best: Option<&BestTry>, bribe: Dollars) -> String {
    match best.map(|best| Dollars(best.haul)) {
        Some(best) if best > reached => {
            format!(
                "This try reached {reached:#} of {bribe:#}. Your best, which is drawn, reached {best:#}."
            )
        }
        _ => format!("This try reached {reached:#} of {bribe:#}."),
    }
}

fn buttons_after_solving(puzzle: PuzzleKey) -> Vec<Action> {
    let label = match puzzle {
        PuzzleKey::Case(number) if number.next_in(ladder()).is_some() => "Next case",
        PuzzleKey::Generated(_) => "Next puzzle",
        PuzzleKey::Case(_) | PuzzleKey::Drawn(_) => "Today's puzzle",
    };
    let next = Action::new(label, "Go on to a new game", AskForNewGame);

    vec![
        Action::new("Same again", "Start this same game again", NextGame::Same),
        next.primary(),
    ]
}

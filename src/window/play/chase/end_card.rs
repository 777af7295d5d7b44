//! What is said at the end of a chase that the player had a part in.

use bevy::prelude::*;

use super::briefing::{going_back, hint_button};
use super::records::is_unaided;
use crate::chase::{Chase, Dollars, Outcome, Side};
use crate::record::{Ending, Records, SaveId, Session};
use crate::setup::{PuzzleId, PuzzleKey, Setup, ladder, today};
use crate::window::app::{
    AskForNewGame, GamePhase, Job, JobContext, NextGame, Scene, UpdateSet, platform,
};
use crate::window::play::feat_in_words;
use crate::window::saves::Copier;
use crate::window::ui::keys::{AddKeys, Ctrl, KeyGroup, Scope, bind};
use crate::window::ui::widgets::{Action, Emphasis};
use crate::window::ui::{Briefing, Verdict, theme};
use crate::words::{Solvability, capitalised};

pub fn plugin(app: &mut App) {
    let is_over = || in_state(Scene::Chase).and_then(in_state(GamePhase::Over));
    app.add_systems(
        Update,
        write_end_card.in_set(UpdateSet::Amend).run_if(is_over()),
    );
    let has_result = |session: Res<Session<Chase>>, records: Res<Records>| {
        result_line(&session, &records).is_some()
    };
    app.add_keys(&KEYS, is_over().and_then(has_result));
    app.add_observer(on_copy_result.run_if(is_over()));
}

#[rustfmt::skip]
static KEYS: KeyGroup = KeyGroup { scope: Scope::Special, bindings: &[
    bind(&[Ctrl('c')], &CopyResult, "Copy the daily puzzle's result"),
]};

/// Copies a line about a solved daily puzzle.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct CopyResult;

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
        briefing.say(capitalised(&result(puzzle, &records)), theme::TEXT);
        briefing.buttons = buttons_after_solving(&session, puzzle, &records);
        return;
    }
    if outcome == Outcome::Escaped && side == Side::Robbers {
        let missing = Dollars(setup.settings.bribe.0 - chase.haul().0);
        briefing.say(format!("You were {missing:#} short."), theme::TEXT);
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

/// Such as "second try, no hint · 6-day streak". It tells nothing of the moves.
fn result(puzzle: PuzzleKey, records: &Records) -> String {
    let feat = records
        .result_of(puzzle)
        .map_or("solved before".into(), feat_in_words);
    match (
        puzzle.generated().and_then(PuzzleId::day),
        records.streak(today()),
    ) {
        (Some(_), days @ 2..) => format!("{feat} · {days}-day streak"),
        _ => feat,
    }
}

/// The line that is shared, once a day's puzzle is solved.
fn result_line(session: &Session<Chase>, records: &Records) -> Option<String> {
    let puzzle = session.setup.puzzle_key()?;
    let id = puzzle.generated().filter(|id| id.day().is_some())?;
    let is_solved = session.ending() == Some(Ending::Won) && records.has_solved(puzzle);
    is_solved.then(|| format!("gridloot · {} · {}", id.title(), result(puzzle, records)))
}

/// Copies the result of a daily puzzle, and in the browser a link to the puzzle.
fn on_copy_result(
    _: On<CopyResult>,
    session: Res<Session<Chase>>,
    records: Res<Records>,
    mut copier: Copier,
) {
    if let Some(line) = result_line(&session, &records) {
        let code = Setup::Chase(session.setup.clone()).code();
        let link = code.ok().and_then(|code| platform::link_to(&code));
        let text = link.map_or(line.clone(), |link| format!("{line} {link}"));
        copier.copy(&text, format!("Copied: {line}"));
    }
}

fn buttons_after_solving(
    session: &Session<Chase>,
    puzzle: PuzzleKey,
    records: &Records,
) -> Vec<Action> {
    let label = match puzzle {
        PuzzleKey::Case(number) if number.next_in(ladder()).is_some() => "Next case",
        PuzzleKey::Generated(_) => "Next puzzle",
        PuzzleKey::Case(_) | PuzzleKey::Drawn(_) => "Today's puzzle",
    };
    let next = Action::new(label, "Go on to a new game", AskForNewGame);
    if result_line(session, records).is_some() {
        let tip = "Copy a line for your friends, which gives nothing away";
        return vec![Action::new("Share result", tip, CopyResult).primary(), next];
    }
    vec![
        Action::new("Same again", "Start this same game again", NextGame::Same),
        next.primary(),
    ]
}

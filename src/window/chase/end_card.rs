//! What is said at the end of a chase.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::totals::Totals;
use super::words;
use crate::chase::{Chase, Dollars, Outcome, Side};
use crate::record::{Effort, Ending, Records};
use crate::setup::{ChaseSetup, Configurable, PuzzleId, Setup, today};
use crate::window::events::{CopyResult, JumpInTime, NextGame};
use crate::window::panels::{Briefing, Verdict};
use crate::window::session::Session;
use crate::window::sharing::Copier;
use crate::window::states::Scene;
use crate::window::widgets::Action;
use crate::window::{platform, theme};
use crate::words::{capitalised, counted, grouped};

pub fn plugin(app: &mut App) {
    app.add_observer(on_copy_result.run_if(in_state(Scene::Chase)));
}

pub fn write_end_card(
    briefing: &mut Briefing,
    session: &Session<Chase>,
    records: &Records,
    totals: &Totals,
) {
    let chase = session.game();
    let setup = &session.setup;
    let Some(outcome) = chase.outcome() else {
        return;
    };
    let (title, colour) = headline(session, outcome);
    briefing.verdict = Some(Verdict {
        title,
        colour,
        stars: None,
    });
    briefing.buttons = buttons(session, records);
    if let Some(cause) = &session.notes.forfeit {
        briefing.say(format!("A forfeit by {cause}"), theme::TEXT);
    } else if !session.is_for_playing() {
        briefing.say(format!("{:#}.", chase.verdict(outcome)), theme::TEXT);
    } else if setup.is_problem() && setup.is_success(outcome) {
        briefing.say(capitalised(&result(setup, records)), theme::TEXT);
    } else {
        briefing.say(what_happened(chase, setup, outcome), theme::TEXT);
    }
    if !setup.is_problem() {
        briefing.figures = summary(chase, totals);
        if setup.heist_match().is_some() && !session.notes.marks().is_empty() {
            briefing.say(
                "With a hint or an undo, the grade is not kept.",
                theme::MUTED,
            );
        }
    }
}

fn headline(session: &Session<Chase>, outcome: Outcome) -> (String, Color32) {
    let setup = &session.setup;
    let goal = setup.rules().goal();
    let Some(side) = setup.play.filter(|_| session.is_for_playing()) else {
        let has_police_won = goal.winner(outcome) == Some(Side::Police);
        let colour = if has_police_won {
            theme::POLICE
        } else {
            theme::ACCENT
        };
        return (goal.headline(outcome).into(), colour);
    };
    let is_won = setup.is_success(outcome);
    let title = match (side, outcome) {
        (_, Outcome::Quit) => "You gave up",
        (Side::Robbers, _) if is_won => "Clean getaway",
        (Side::Robbers, Outcome::Caught) => "Arrested",
        (Side::Robbers, _) => "Out of time",
        (Side::Police, _) if is_won => "Case closed",
        (Side::Police, _) => "They got away",
    };
    let grade = session.game().grade(side).filter(|_| !setup.is_problem());
    let title = grade.map_or(title.into(), |(grade, _)| {
        format!("{title} · Grade {grade}")
    });
    (title, if is_won { theme::ACCENT } else { theme::DANGER })
}

fn what_happened(chase: &Chase, setup: &ChaseSetup, outcome: Outcome) -> String {
    let grade = setup.play.and_then(|side| chase.grade(side));
    match grade {
        None => "There is always another city.".into(),
        Some((_, reason)) if !setup.is_problem() => format!("{}.", capitalised(reason)),
        _ if outcome == Outcome::Escaped && setup.play == Some(Side::Robbers) => {
            let missing = Dollars(setup.settings.bribe.0 - chase.haul().0);
            format!("You were {missing:#} short. Go back, and try another way.")
        }
        _ => "There is a way. Go back, and try another.".into(),
    }
}

/// Such as "second try, no hint · 6-day streak". It tells nothing of the moves.
fn result(setup: &ChaseSetup, records: &Records) -> String {
    let effort = match records.effort_on(setup) {
        Some(Effort { tries, hints: 0 }) => format!("{}, no hint", words::nth_try(tries)),
        Some(Effort { tries, hints }) => {
            format!("{}, {}", words::nth_try(tries), counted(hints, "hint"))
        }
        None => "solved before".into(),
    };
    match (
        setup.puzzle().and_then(PuzzleId::day),
        records.streak(today()),
    ) {
        (Some(_), days @ 2..) => format!("{effort} · {days}-day streak"),
        _ => effort,
    }
}

/// The line that is shared, once a day's puzzle is solved.
pub fn result_line(session: &Session<Chase>, records: &Records) -> Option<String> {
    let id = session.setup.puzzle().filter(|id| id.day().is_some())?;
    let is_solved = session.ending() == Some(Ending::Won) && records.has_solved(&session.setup);
    is_solved.then(|| {
        format!(
            "gridloot · {} · {}",
            id.title(),
            result(&session.setup, records)
        )
    })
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

fn buttons(session: &Session<Chase>, records: &Records) -> Vec<Action> {
    let setup = &session.setup;
    let next = |label| Action::new(label, "Go on to a new game", NextGame::Fresh);
    let again = Action::new("Same again", "Start this same game again", NextGame::Same);
    if setup.is_problem() && session.ending() != Some(Ending::Won) {
        return vec![
            Action::new("Undo", "Take a move back", JumpInTime::Undo),
            Action::new("Restart", "Take all your moves back", JumpInTime::Restart).primary(),
        ];
    }
    if result_line(session, records).is_some() {
        let tip = "Copy a line for your friends, which gives nothing away";
        return vec![
            Action::new("Share result", tip, CopyResult).primary(),
            next("Next puzzle"),
        ];
    }
    let label = match (setup.case(), setup.puzzle()) {
        (Some(_), _) => "Next case",
        (_, Some(_)) => "Next puzzle",
        // Another seed would give this same game.
        _ if setup.is_problem() => return vec![again.primary()],
        _ if setup.is_drawn() => "New dice",
        _ => "New city",
    };
    vec![next(label).primary(), again]
}

fn summary(chase: &Chase, totals: &Totals) -> Vec<(&'static str, String)> {
    vec![
        ("Turns", chase.turn().to_string()),
        (
            "Caught",
            format!("{} of {}", totals.caught(), totals.robbers()),
        ),
        ("Haul", format!("{:#}", totals.haul())),
        ("Confiscated", format!("{:#}", totals.confiscated())),
        ("On the street", grouped(totals.on_street())),
    ]
}

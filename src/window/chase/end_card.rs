//! The card at the end of a chase.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, RichText, Ui};

use super::totals::Totals;
use crate::art::Art;
use crate::chase::{Chase, Goal, Grade, Outcome};
use crate::setup::{ChaseSetup, Configurable, Pick, PuzzleId, Setup, today};
use crate::window::events::{CopyResult, NextGame, StartSuggestedGame};
use crate::window::panels::{Choice, EndCard};
use crate::window::platform;
use crate::window::profile::Records;
use crate::window::session::Session;
use crate::window::sharing::Copier;
use crate::window::states::{GamePhase, Scene};
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, icon};
use crate::words::{counted, grouped};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_end_card
            .in_set(GuiSet::EndCard)
            .run_if(in_state(Scene::Chase).and_then(in_state(GamePhase::Over))),
    );
    app.add_observer(on_start_suggested_game.run_if(in_state(Scene::Chase)));
    app.add_observer(on_copy_result.run_if(in_state(Scene::Chase)));
}

/// Shows who won, why, the player's grade, and the totals.
fn show_end_card(
    mut gui: Gui,
    session: Res<Session<Chase>>,
    records: Res<Records>,
    totals: Totals,
) -> Result {
    let chase = session.game();
    let setup = &session.setup;
    let Some(outcome) = chase.outcome() else {
        return Ok(());
    };
    let (art, title, colour) = headline(setup, outcome);
    let reason = match outcome {
        Outcome::Quit => match &session.notes.forfeit {
            Some(cause) => format!("A forfeit by {cause}"),
            None => "You gave up.".into(),
        },
        Outcome::Escaped if setup.is_problem() => {
            "The turns ran out before the goal was reached.".into()
        }
        Outcome::Bribed if setup.puzzle().is_some() => "You found the one line that wins.".into(),
        _ => format!("{:#}.", chase.verdict(outcome)),
    };
    let card = EndCard {
        art,
        title,
        colour,
        reason,
        figures: match setup.puzzle() {
            Some(id) => puzzle_figures(chase, id, &records),
            None => summary(chase, &totals),
        },
        choices: choices(&session),
        has_result: result_line(&session, &records).is_some(),
    };

    let graded_side = setup.play.filter(|_| !setup.is_problem());
    let grade = graded_side.and_then(|side| chase.grade(side));
    card.show(&mut gui, |ui| show_grade(ui, grade))
}

/// Does what the card's first button does.
fn on_start_suggested_game(
    _: On<StartSuggestedGame>,
    session: Res<Session<Chase>>,
    mut commands: Commands,
) {
    commands.trigger(choices(&session)[0].next);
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

/// How a daily puzzle was solved. It tells nothing of the moves, not even their number.
fn result_line(session: &Session<Chase>, records: &Records) -> Option<String> {
    let id = session
        .setup
        .puzzle()
        .filter(|id| matches!(id.pick, Pick::Day(_)))?;
    if session.game().outcome() != Some(Outcome::Bribed) {
        return None;
    }
    let how = match (session.notes.hinted, session.notes.rewound) {
        (true, _) => "with a hint",
        (false, true) => "with no hint",
        (false, false) => "with no hint and no undo",
    };
    let streak = counted(records.streak(today()), "day");
    Some(format!(
        "gridloot · {} · solved {how} · streak: {streak}",
        id.title()
    ))
}

/// The buttons, with the one that the player most likely wants first.
fn choices(session: &Session<Chase>) -> Vec<Choice> {
    let setup = &session.setup;
    let label = match (setup.case(), setup.puzzle()) {
        (Some(_), _) => "Next case",
        (_, Some(_)) => "Next puzzle",
        _ if setup.is_drawn() => "New dice",
        _ => "New city",
    };
    let next = Choice::new(icon::PLAY, label, "Go on to a new game", NextGame::Fresh);
    let tip = "Start this same game again";
    let again = |label| Choice::new(icon::REPEAT, label, tip, NextGame::Same);
    let is_success = session
        .game()
        .outcome()
        .is_some_and(|outcome| setup.is_success(outcome));
    if setup.is_problem() && setup.case().is_none() && setup.puzzle().is_none() {
        // Another seed would give this same board.
        vec![again("Try again")]
    } else if setup.is_problem() && !is_success {
        vec![again("Try again"), next]
    } else {
        vec![next, again("Same again")]
    }
}

fn headline(setup: &ChaseSetup, outcome: Outcome) -> (Art, &'static str, Color32) {
    let goal = setup.rules().goal();
    let title = goal.headline(outcome);
    let (art, colour) = match outcome {
        Outcome::Caught => (Art::Officer, theme::POLICE),
        Outcome::Bribed => (Art::GreedyRobber, theme::ACCENT),
        Outcome::Escaped if goal == Goal::Bribe => (Art::Officer, theme::POLICE),
        Outcome::Escaped => (Art::Robber, theme::DANGER),
        Outcome::Quit => (Art::Cuffs, theme::MUTED),
    };
    match (setup.play, setup.is_success(outcome)) {
        (None, _) => (art, title, colour),
        (_, true) if setup.case().is_some() => (art, "Case solved", theme::GOOD),
        (_, true) if setup.is_problem() => (art, "Puzzle solved", theme::GOOD),
        (_, false) if setup.is_problem() => (art, "Not solved", theme::DANGER),
        (_, true) => (art, "You win", theme::GOOD),
        (_, false) => (art, "You lose", theme::DANGER),
    }
}

fn show_grade(ui: &mut Ui, grade: Option<(Grade, &str)>) {
    let Some((grade, reason)) = grade else {
        return;
    };
    ui.add_space(10.0);
    let letter = RichText::new(format!("Grade {grade}")).font(theme::bold(22.0));
    ui.label(letter.color(theme::ACCENT));
    ui.paragraph(reason, theme::MUTED);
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

fn puzzle_figures(chase: &Chase, id: PuzzleId, records: &Records) -> Vec<(&'static str, String)> {
    let mut figures = vec![
        (
            "Haul",
            format!("{} of {}", chase.haul(), chase.settings().bribe),
        ),
        ("Level", id.level.label().into()),
        (
            "Solved at this level",
            records.puzzles_solved(id.level).to_string(),
        ),
    ];
    if let Pick::Day(_) = id.pick {
        figures.push(("Daily streak", counted(records.streak(today()), "day")));
    }
    figures
}

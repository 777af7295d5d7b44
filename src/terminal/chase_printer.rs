//! A chase as text and as JSON. A live game and its replay both print through here.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use super::boards::{CITY_LEGEND, spaced_out};
use super::output::Output;
use crate::chase::{
    Chase, ChaseEvent, Dollars, Figure, Jewel, Loot, OfficerView, Outcome, RobberId, Side, Totals,
};
use crate::game::{Game, Seed};
use crate::grid::{Direction, Grid, Position};
use crate::record::Format;
use crate::setup::{ChaseSetup, PuzzleId, PuzzleKey};

#[derive(Serialize)]
struct StateLine<'a> {
    turn: u32,
    haul: Dollars,
    jewels: Vec<JewelLine>,
    robbers: Vec<RobberLine<'a>>,
    police: Vec<OfficerView>,
    rules: RulesLine,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    buildings: &'a [Position],
    #[serde(flatten)]
    question: Option<Question>,
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<Vec<Value>>,
}

#[derive(Serialize)]
struct RulesLine {
    rows: u32,
    cols: u32,
    bag: u32,
    turns: u32,
    bribe: Dollars,
    must_bribe: bool,
}

#[derive(Serialize)]
struct JewelLine {
    at: Position,
    origin: Position,
}

#[derive(Serialize)]
struct RobberLine<'a> {
    id: RobberId,
    greedy: bool,
    active: bool,
    at: Option<Position>,
    bag: &'a [Jewel],
}

#[derive(Serialize)]
struct Question {
    to_move: u32,
    legal: Vec<Direction>,
    side: Side,
    moves_left: u8,
}

#[derive(Serialize)]
struct OutcomeLine {
    outcome: Outcome,
    #[serde(flatten)]
    totals: Totals,
    released: Vec<RobberId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    winner: Option<Side>,
}

pub fn start(out: &mut Output, chase: &Chase, setup: &ChaseSetup) -> io::Result<()> {
    match out.format {
        _ if out.is_end_only => Ok(()),
        Format::Json => state(out, chase, None),
        Format::Text => city(out, chase, &format!("Start (seed {})", setup.seed)),
    }
}

/// Asks a bot for its move. A person is prompted on standard error instead.
pub fn question(out: &mut Output, chase: &Chase) -> io::Result<()> {
    let Some(figure) = chase.to_move().filter(|_| out.format == Format::Json) else {
        return Ok(());
    };
    let question = Question {
        to_move: figure.number(),
        legal: chase
            .legal_moves()
            .map(|(direction, _)| direction)
            .collect(),
        side: figure.side(),
        moves_left: chase.extra_moves_left(),
    };
    state(out, chase, Some(question))
}

/// Between turns the board has just been printed, unless the player has gone back in time.
pub fn prompt(chase: &Chase, has_gone_back: bool) -> String {
    let Some((figure, at)) = chase
        .to_move()
        .and_then(|figure| Some((figure, chase.position_of(figure)?)))
    else {
        return String::new();
    };
    let legal: Vec<_> = chase
        .legal_moves()
        .map(|(direction, _)| direction.to_string())
        .collect();
    let board = if chase.is_between_turns() && !has_gone_back {
        String::new()
    } else {
        spaced_out(&rows(chase), false)
    };
    format!(
        "{board}Haul {}. {figure} at {at}: {}, or Q",
        chase.haul(),
        legal.join(" ")
    )
}

pub fn after_move(out: &mut Output, chase: &Chase, setup: &ChaseSetup) -> io::Result<()> {
    out.explain(chase.events())?;
    let closes_turn = match chase.events().first() {
        Some(ChaseEvent::Moved { .. }) => chase.is_between_turns() || chase.is_over(),
        Some(ChaseEvent::Edited(_)) => false,
        // Stopping between two turns leaves nothing new to show.
        _ => !chase.is_between_turns(),
    };
    match out.format {
        _ if out.is_end_only => {}
        Format::Json if closes_turn => state(out, chase, None)?,
        Format::Text if closes_turn => city(out, chase, &format!("Turn {}", chase.turn()))?,
        _ => {}
    }
    match (chase.outcome(), out.format) {
        (None, _) => Ok(()),
        (Some(outcome), Format::Json) => out.json(&OutcomeLine {
            outcome,
            totals: chase.totals(),
            released: chase.released(),
            seed: (!out.hides_seed).then_some(setup.seed),
            winner: setup.winner(outcome),
        }),
        (Some(outcome), Format::Text) => summary(out, chase, setup, outcome),
    }
}

fn state(out: &mut Output, chase: &Chase, question: Option<Question>) -> io::Result<()> {
    let robbers = chase.robbers();
    let settings = chase.settings();
    let line = StateLine {
        turn: if question.is_some() {
            chase.turn_to_play()
        } else {
            chase.turn()
        },
        haul: chase.haul(),
        jewels: chase
            .street()
            .map(|(at, jewel)| JewelLine {
                at,
                origin: jewel.origin(),
            })
            .collect(),
        robbers: robbers
            .map(|robber| RobberLine {
                id: robber.id,
                greedy: robber.greedy,
                active: robber.active,
                at: robber.at,
                bag: robber.bag,
            })
            .collect(),
        police: chase.officers().collect(),
        rules: RulesLine {
            rows: settings.rows,
            cols: settings.cols,
            bag: settings.bag,
            turns: settings.turns,
            bribe: settings.bribe,
            must_bribe: settings.must_bribe,
        },
        buildings: chase.buildings(),
        question,
        events: out.take_events(),
    };
    out.json(&line)
}

fn rows(chase: &Chase) -> Vec<String> {
    let symbol = |at| match chase.figures_at(at) {
        [] if chase.loot_at(at).is_some() => 'J',
        [] if chase.streets().contains(at) => '.',
        [] => '#',
        [Figure::Robber(_)] => 'r',
        [Figure::Officer(_)] => 'p',
        [Figure::Robber(_), ..] => 'R',
        [Figure::Officer(_), ..] => 'P',
    };
    Grid::from_fn(chase.size(), symbol).draw(|&symbol| symbol)
}

fn city(out: &mut Output, chase: &Chase, heading: &str) -> io::Result<()> {
    writeln!(out, "{heading}")?;
    out.board(&rows(chase), CITY_LEGEND)?;
    writeln!(out)
}

/// What the player has to do, if they are playing a case or a puzzle.
pub fn goal(setup: &ChaseSetup) -> Option<String> {
    let case = setup.case();
    let case = case.map(|(number, case)| format!("Case {number}, {}", case.title));
    let title = case.or(setup
        .puzzle_key()
        .and_then(PuzzleKey::generated)
        .map(PuzzleId::title))?;
    let goal = match setup.play? {
        Side::Robbers => format!("reach the {} bribe", setup.settings.bribe),
        Side::Police => "catch every robber".into(),
    };
    let turns = setup.settings.turns;
    Some(format!(
        "{title}. The goal: {goal} by the end of turn {turns}."
    ))
}

/// What a person is told before a game, and when they ask for help.
pub fn briefing(setup: &ChaseSetup) -> String {
    let goal = setup.rules().task_of(setup.play.unwrap_or(Side::Robbers));
    format!(
        "Your goal: {goal}. A jewel is worth its row plus its column.\n\
         Type a direction (nw n ne w e sw s se), or help, hint, undo, or Q to give up."
    )
}

fn verdict(chase: &Chase, setup: &ChaseSetup, outcome: Outcome) -> String {
    let is_robbers_case = setup.case().is_some() && setup.play == Some(Side::Robbers);
    if is_robbers_case && outcome == Outcome::Escaped {
        return format!("The case is failed because {}", chase.cause_of(outcome));
    }
    chase.verdict(outcome).to_string()
}

fn summary(
    out: &mut Output,
    chase: &Chase,
    setup: &ChaseSetup,
    outcome: Outcome,
) -> io::Result<()> {
    let verdict = verdict(chase, setup, outcome);
    writeln!(out, "Summary of the chase:\n  {verdict}")?;
    for officer in chase.officers() {
        let (confiscated, caught) = (officer.confiscated, officer.caught);
        writeln!(out, "  Police id: {}", officer.id.0)?;
        writeln!(out, "    Confiscated jewels amount: {confiscated}")?;
        writeln!(out, "    Final number of robbers caught: {caught}")?;
    }
    for robber in chase.robbers() {
        let kind = if robber.greedy { "Greedy" } else { "Ordinary" };
        let fate = match (robber.active, outcome) {
            (true, _) => "",
            (false, Outcome::Bribed) => " (released)",
            (false, _) => " (arrested)",
        };
        let picked_up = robber.picked_up;
        writeln!(out, "  {kind} Robber id: {}{fate}", robber.id.0)?;
        writeln!(out, "    Final number of jewels picked up: {picked_up}")?;
        writeln!(out, "    Total jewel worth: {}", robber.worth)?;
    }
    Ok(())
}

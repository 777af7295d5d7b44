//! Plays chases in the terminal.

use std::io::{self, Write};

use serde_json::json;

use super::boards::CITY_LEGEND;
use super::input::{Input, Typed};
use super::output::Output;
use super::{Failure, Series, chase_printer as print, notice};
use crate::chase::{Chase, Goal, Move, Refusal};
use crate::game::Game;
use crate::grid::Direction;
use crate::lab::play_on_all_cores;
use crate::record::{Format, Session};
use crate::setup::{ChaseSetup, Setup, printable};
use crate::words::ChaseHint;

pub fn play_chases(first: &ChaseSetup, series: &Series) -> Result<(), Failure> {
    first.remarks.iter().for_each(notice);
    let many_seeds = series.games.is_some_and(|games| games > 1);
    first.bribe_notice(many_seeds).into_iter().for_each(notice);
    print::goal(first).into_iter().for_each(notice);
    let mut out = series.output();
    let mut input = Input::new();
    if input.is_typed && first.play.is_some() {
        notice(print::briefing(first));
    }
    let setup_of = |game| ChaseSetup {
        seed: first.seed.after(game),
        ..first.clone()
    };
    let base = Setup::Chase(first.clone());
    let mut wins = 0;
    series.run(base.file(), &mut input, setup_of, |session, input| {
        play(session, &mut out, |session, out| {
            ask_for_move(session, input, out)
        })?;
        let setup = &session.setup;
        if let Some(side) = setup.play.filter(|_| input.is_typed && !setup.is_puzzle())
            && let Some((grade, reason)) = session.game().grade(side)
        {
            out.flush()?;
            notice(format_args!("Grade {grade}: {reason}."));
        }
        let outcome = session.game().outcome();
        wins += u64::from(outcome.is_some_and(|outcome| setup.is_success(outcome)));
        Ok(())
    })?;

    if let (Some(side), Some(games), false) = (first.play, series.games, input.has_ended) {
        let rival = first.ai_name(side);
        let results = play_on_all_cores(games, |game| is_won_by_ai(&setup_of(game)))?;
        let rival_wins = results.into_iter().filter(|&is_won| is_won).count();
        match series.format {
            Format::Json => out.json(&json!({
                "games": games,
                "you": { "wins": wins },
                "builtin": { "name": rival, "wins": rival_wins },
            }))?,
            Format::Text => writeln!(
                out,
                "You won {wins} of {games}. On the same seeds, the {rival} AI wins {rival_wins}."
            )?,
        }
    }
    Ok(out.flush()?)
}

fn is_won_by_ai(setup: &ChaseSetup) -> bool {
    let Ok(opening) = setup.opening() else {
        return false;
    };
    let mut police = setup.police_ai;
    let mut robbers = setup.robber_ai;
    Chase::start(&opening)
        .play_out(&mut police, &mut robbers)
        .is_ok_and(|outcome| setup.is_success(outcome))
}

/// Plays one chase to its end. `players_move` gives `None` to give up.
pub(super) fn play(
    session: &mut Session<Chase>,
    out: &mut Output,
    mut players_move: impl FnMut(&mut Session<Chase>, &mut Output) -> io::Result<Option<Move>>,
) -> Result<(), Failure> {
    let mut police = session.setup.police_ai;
    let mut robbers = session.setup.robber_ai;
    print::start(out, session.game(), &session.setup)?;
    while let Some(figure) = session.game().to_move() {
        let step = if session.setup.play == Some(figure.side()) {
            print::question(out, session.game())?;
            players_move(session, out)?
        } else {
            let choice = session.game_mut().choose(&mut police, &mut robbers);
            choice.map(Move::from)
        };
        session.play(step.unwrap_or(Move::GiveUp))?;
        print::after_move(out, session.game(), &session.setup)?;
    }
    Ok(())
}

/// Reads a move from standard input, and meanwhile answers a person who asks for help.
pub(super) fn ask_for_move(
    session: &mut Session<Chase>,
    input: &mut Input,
    out: &mut Output,
) -> io::Result<Option<Move>> {
    let mut has_gone_back = false;
    loop {
        let setup = &session.setup;
        let chase = session.history.game_mut();
        let prompt = if input.is_typed {
            word_if_decided(setup, chase).to_owned() + &print::prompt(chase, has_gone_back)
        } else {
            String::new()
        };
        has_gone_back = false;
        match input.ask(&prompt, out, |line| read_move(chase, line.trim()))? {
            None => return Ok(None),
            Some(Typed::Move(step)) => return Ok(Some(step)),
            Some(Typed::Help) => notice(format_args!("{}\n{CITY_LEGEND}", print::briefing(setup))),
            Some(Typed::Hint) => match ChaseHint::for_mover(chase, setup) {
                Ok(hint) => {
                    notice(hint.words);
                    session.mark_hinted();
                }
                Err(why_not) => notice(why_not),
            },
            Some(Typed::Undo) if session.undo() => has_gone_back = true,
            Some(Typed::Undo) => notice("There is no move to take back."),
        }
    }
}

/// A line to say that the game is decided, if it is. A puzzle lets the player be wrong.
fn word_if_decided(setup: &ChaseSetup, chase: &Chase) -> &'static str {
    if chase.can_end_early() && !setup.is_puzzle() {
        "The bribe is out of reach: type end to stop here.\n"
    } else {
        ""
    }
}

pub(super) fn read_move(chase: &Chase, word: &str) -> Result<Move, String> {
    if word.eq_ignore_ascii_case("q") {
        return Ok(Move::GiveUp);
    }
    if word.eq_ignore_ascii_case("end") && chase.goal() == Goal::Bribe {
        let step = chase.can_end_early().then_some(Move::EndEarly);
        return step.ok_or_else(|| Refusal::StillOpen.to_string());
    }
    let by_number = word
        .parse()
        .ok()
        .and_then(|number: usize| Direction::ALL.get(number).copied());
    let direction = by_number.or_else(|| word.parse().ok()).ok_or_else(|| {
        format!(
            "\"{}\" is not a direction: give nw, n, ne, w, e, sw, s or se, or 0 to 7",
            printable(&word.chars().take(40).collect::<String>())
        )
    })?;
    match chase.to_move() {
        Some(figure) if chase.legal_moves().all(|(legal, _)| legal != direction) => {
            Err(chase.why_not(figure, direction).to_string())
        }
        _ => Ok(direction.into()),
    }
}

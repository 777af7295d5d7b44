//! Plays missions in the terminal.

use std::io::{self, Write};

use serde_json::json;

use super::boards::mars_legend;
use super::input::{Input, Typed};
use super::output::Output;
use super::rover_printer as print;
use super::{Failure, Series, notice};
use crate::game::{Game, run_to_end};
use crate::grid::Position;
use crate::lab::play_on_all_cores;
use crate::record::{Format, Session};
use crate::rover::{
    Advice, Autopilot, Grade, Impasse, Instruction, Mission, MissionState, Outcome, Par, spell,
};
use crate::setup::{RoverSetup, Setup};
use crate::words::{advice_with_cells, reason_for_plan};

/// From this size up, the autopilot's mission prints megabytes.
const LARGE_MAP_CELLS: u64 = 10_000;
/// The games of a series look for their fair seeds this far apart, so that no two find the same.
const SEEDS_FOR_A_GAME: u64 = 100_000;

/// Who gives the commands. With neither field set, standard input does.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Driver {
    /// Sequences to send, parted by commas, such as "MMR,LM"
    #[arg(long, value_name = "LIST", value_delimiter = ',', action = clap::ArgAction::Set)]
    pub commands: Option<Vec<Instruction>>,
    /// Let the autopilot drive, after any --commands
    #[arg(long)]
    pub autopilot: bool,
}

impl Driver {
    fn reads_input(&self) -> bool {
        self.commands.is_none() && !self.autopilot
    }
}

/// How the games of a series get their seeds.
#[derive(Clone, Copy)]
pub enum Seeds {
    Consecutive,
    /// Each has buried traps that reward thought.
    Fair,
}

/// For a seed that is left to chance. It also tells how to go on to more games.
pub fn choose_seed(setup: RoverSetup) -> (RoverSetup, Seeds) {
    let (setup, no_room) = run_to_end(setup.on_fair_seed());
    no_room.iter().for_each(notice);
    match setup.wants_fair_seed() && no_room.is_none() {
        true => (setup, Seeds::Fair),
        false => (setup, Seeds::Consecutive),
    }
}

/// Says so if a seed's map does not have the level that was asked for.
pub(super) fn note_missed_level(setup: &RoverSetup, grade: Option<Grade>) {
    let asked = setup.settings.level;
    let missed = grade.filter(|grade| !grade.meets(&setup.settings));
    if let Some(seed) = setup.used_seed()
        && let Some(level) = missed.and_then(Grade::level)
    {
        notice(format_args!(
            "The map of seed {seed} is {level}, not {asked}."
        ));
    }
}

pub fn play_missions(
    first: &RoverSetup,
    seeds: Seeds,
    series: &Series,
    driver: &Driver,
) -> Result<(), Failure> {
    first.remarks.iter().for_each(notice);
    let cells = u64::from(first.settings.rows) * u64::from(first.settings.cols);
    if driver.autopilot && !series.end_only && cells >= LARGE_MAP_CELLS {
        notice(format_args!(
            "The whole map ({} kB) is printed after each sequence, and there may be thousands. \
             To print only the end, add --end-only.",
            cells / 1000
        ));
    }
    let mut out = series.output();
    let mut input = Input::new();
    if input.is_typed && driver.reads_input() {
        notice(briefing(first));
    }
    let later = |seeds| first.with(first.seed.after(seeds), first.mode);
    let setup_of = |game: u64| match seeds {
        Seeds::Fair if game > 0 => {
            run_to_end(later(game.wrapping_mul(SEEDS_FOR_A_GAME)).on_fair_seed()).0
        }
        _ => later(game),
    };
    let base = Setup::Rover(first.clone());
    let mut wins = 0;
    let mut score = 0;
    series.run(base.file(), &mut input, setup_of, |session, input| {
        play(session, driver, input, &mut out)?;
        wins += u64::from(session.game().outcome() == Some(Outcome::Won));
        score += session.game().status().score();
        Ok(())
    })?;

    let has_played_all = driver.reads_input() && !input.has_ended;
    if let Some(games) = series.games.filter(|_| has_played_all) {
        let results = play_on_all_cores(games, |game| autopilots_result(&setup_of(game)))?;
        let results: Vec<_> = results.into_iter().flatten().collect();
        let rival_wins = results
            .iter()
            .filter(|(outcome, _)| *outcome == Outcome::Won)
            .count();
        let rival_score: i64 = results.iter().map(|(_, score)| score).sum();
        let wins_unless_all = if rival_wins < results.len() {
            format!("wins {rival_wins} and ")
        } else {
            String::new()
        };
        match series.format {
            Format::Json => out.json(&json!({
                "games": games,
                "you": { "wins": wins, "score": score },
                "builtin": { "name": "autopilot", "wins": rival_wins, "score": rival_score },
            }))?,
            Format::Text => writeln!(
                out,
                "You won {wins} of {games} and scored {score}. On the same maps, the autopilot \
                 {wins_unless_all}scores {rival_score}."
            )?,
        }
    }
    Ok(out.flush()?)
}

/// How the autopilot's mission ends, and its score.
fn autopilots_result(setup: &RoverSetup) -> Option<(Outcome, i64)> {
    let landing = MissionState::landing(run_to_end(setup.mars()).ok()?, setup.mode);
    let mut mission = Mission::start(&landing);
    Autopilot::default().finish(&mut mission);
    Some((mission.outcome()?, mission.status().score()))
}

fn play(
    session: &mut Session<Mission>,
    driver: &Driver,
    input: &mut Input,
    out: &mut Output,
) -> Result<(), Failure> {
    let mut given = driver.commands.iter().flatten().cloned();
    let mut autopilot = Autopilot::default();
    let grade = session.history.start().grade();
    note_missed_level(&session.setup, grade);
    print::landing(out, session.game(), &session.setup)?;
    while !session.game().is_over() {
        let instruction = if driver.reads_input() {
            ask_for_instruction(session, input, out)?
        } else {
            let mission = session.game();
            let planned = || {
                let plan = autopilot.plan_or_impasse(mission.mapper(), &mission.status());
                let say_why =
                    |why: &Impasse| notice(format_args!("The autopilot gives up: {why}."));
                Some(Instruction::Sequence(
                    plan.inspect_err(say_why).ok()?.commands,
                ))
            };
            given.next().or_else(|| driver.autopilot.then(planned)?)
        };
        let orders = instruction.unwrap_or(Instruction::GiveUp).orders();
        let mut run = 0;
        while run < orders.len() && !session.game().is_over() {
            session.play(orders[run])?;
            out.explain(session.game().events())?;
            run += 1;
        }
        if run > 0 {
            print::after_round(out, session.game(), &session.setup, &orders[..run])?;
        }
    }
    if out.is_terminal && out.format == Format::Text {
        match session.game().guesses() {
            Some(guesses) => print_guesses(grade, &guesses, out)?,
            None => print_par(session, driver, out)?,
        }
    }
    Ok(())
}

fn briefing(setup: &RoverSetup) -> String {
    let fee = match setup.mode.sequence_fee() {
        0 => String::new(),
        fee => format!(", and each line {fee} more"),
    };
    let radar = match setup.settings.buried {
        true => " They are buried: a digit counts those on the eight cells round it.",
        false => "",
    };
    format!(
        "Your goal: find all the gold, and keep out of the traps.{radar} Each gold earns 50. Each command costs 1{fee}.\n\
         Type a line of L, R and M (left, right, move), or help, hint, undo, or Q to give up."
    )
}

/// Reads a sequence from standard input, and meanwhile answers a person who asks for help.
fn ask_for_instruction(
    session: &mut Session<Mission>,
    input: &mut Input,
    out: &mut Output,
) -> io::Result<Option<Instruction>> {
    loop {
        match input.ask("L, R and M, or Q", out, str::parse)? {
            None => return Ok(None),
            Some(Typed::Move(instruction)) => return Ok(Some(instruction)),
            Some(Typed::Help) => notice(format_args!(
                "{}\n{}",
                briefing(&session.setup),
                mars_legend()
            )),
            Some(Typed::Hint) => {
                notice(hint_for(session.game()));
                session.mark_hinted();
            }
            Some(Typed::Undo) if session.undo() => print::state(out, session.game(), "Taken back")?,
            Some(Typed::Undo) => notice("There is no sequence to take back."),
        }
    }
}

fn hint_for(mission: &Mission) -> String {
    let status = mission.status();
    if let Some(advice) = Advice::in_one_go(mission.mapper(), status.pose.at) {
        return advice_with_cells(&advice);
    }
    match Autopilot::default().plan_or_impasse(mission.mapper(), &status) {
        Ok(plan) => format!("Try {}. {}", spell(&plan.commands), reason_for_plan(&plan)),
        Err(why) => format!("The autopilot has no hint: {why}."),
    }
}

fn print_guesses(grade: Option<Grade>, guesses: &[Position], out: &mut Output) -> io::Result<()> {
    if let Some(level) = grade.and_then(Grade::level) {
        writeln!(out, "  Level: {level}")?;
    }
    let cells: Vec<_> = guesses.iter().map(ToString::to_string).collect();
    match cells.len() {
        0 => writeln!(out, "  Guesses: none"),
        count => writeln!(out, "  Guesses: {count}, at {}", cells.join(", ")),
    }
}

fn print_par(session: &Session<Mission>, driver: &Driver, out: &mut Output) -> Result<(), Failure> {
    // On a large map, par takes some seconds.
    out.flush()?;
    let Some(par) = run_to_end(Par::of(session.history.start().clone())) else {
        let no_par = "  Par: none, since the battery strands the autopilot";
        return Ok(writeln!(out, "{no_par}")?);
    };
    writeln!(out, "  Par: {}", par.score())?;
    let is_helped = driver.autopilot || !session.notes.aids().is_empty();
    let mission = session.game();
    let stars = match mission.outcome() {
        Some(Outcome::Won) if is_helped => "none, with a hint, undo or the autopilot".into(),
        Some(Outcome::Won) => {
            let stars = par.stars(mission.status().score()) as usize;
            format!("{} ({stars} of 3)", "★".repeat(stars))
        }
        _ => "none".into(),
    };
    Ok(writeln!(out, "  Stars: {stars}")?)
}

//! Plays missions in the terminal.

use std::io::Write;

use rayon::prelude::*;
use serde_json::json;

use super::input::Input;
use super::output::Output;
use super::rover_printer as print;
use super::series::{Live, Next};
use super::{Failure, Series, notice};
use crate::game::{Game, run_to_end};
use crate::record::Format;
use crate::rover::{Autopilot, Instruction, Mission, MissionState, Order, Outcome};
use crate::setup::{MarsSource, RoverSetup};

/// From this size up, the autopilot's mission prints megabytes.
const LARGE_MAP_CELLS: u64 = 10_000;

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

pub fn play_missions(first: &RoverSetup, series: &Series, driver: &Driver) -> Result<(), Failure> {
    if let MarsSource::Map(path) = &first.source {
        series.spare(path)?;
    }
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
    let setup_of = |game| first.with(first.seed.after(game), first.mode);
    let mut games = 0;
    let mut wins = 0;
    let mut score = 0;
    series.run(setup_of, |setup, live| {
        play(setup, live, driver, &mut input, &mut out)?;
        games += 1;
        wins += u64::from(live.game().outcome() == Some(Outcome::Won));
        score += live.game().status().score();
        Ok(if input.has_ended {
            Next::Stop
        } else {
            Next::Game
        })
    })?;

    if series.games.is_some() && driver.reads_input() && !input.has_ended {
        let scores: Vec<i64> = (0..games)
            .into_par_iter()
            .filter_map(|game| autopilots_score(&setup_of(game)))
            .collect();
        let rival_wins = scores.len();
        let rival_score = scores.iter().sum::<i64>();
        match series.format {
            Format::Json => out.json(&json!({
                "games": games,
                "you": { "wins": wins, "score": score },
                "builtin": { "name": "autopilot", "wins": rival_wins, "score": rival_score },
            }))?,
            Format::Text => writeln!(
                out,
                "You won {wins} of {games} and scored {score}. On the same maps, the autopilot scores {rival_score}."
            )?,
        }
    }
    Ok(out.flush()?)
}

fn autopilots_score(setup: &RoverSetup) -> Option<i64> {
    let landing = MissionState::landing(run_to_end(setup.mars()).ok()?, setup.mode);
    let mut mission = Mission::start(&landing);
    Autopilot::default().finish(&mut mission);
    Some(mission.status().score())
}

fn play(
    setup: &RoverSetup,
    live: &mut Live<Mission>,
    driver: &Driver,
    input: &mut Input,
    out: &mut Output,
) -> Result<(), Failure> {
    let mut given = driver.commands.iter().flatten().cloned();
    let mut autopilot = Autopilot::default();
    print::landing(out, live.game(), setup)?;
    while !live.game().is_over() {
        let mission = live.game();
        let instruction = if driver.reads_input() {
            input.ask("L, R and M, or Q", out, str::parse)?
        } else {
            let planned = || {
                autopilot
                    .plan(mission.mapper(), &mission.status())
                    .map(|plan| Instruction::Sequence(plan.commands))
            };
            given.next().or_else(|| driver.autopilot.then(planned)?)
        };
        let orders: Vec<_> = match instruction {
            Some(Instruction::Sequence(commands)) if commands.is_empty() => continue,
            Some(Instruction::Sequence(commands)) => Order::sequence(&commands).collect(),
            Some(Instruction::GiveUp) | None => vec![Order::GiveUp],
        };
        let mut run = 0;
        while run < orders.len() && !live.game().is_over() {
            live.play(orders[run])?;
            run += 1;
        }
        print::after_round(out, live.game(), setup, &orders[..run])?;
    }
    Ok(())
}

//! Prints recorded games as they were first printed.

use std::io::{self, Write};
use std::path::Path;

use super::output::Output;
use super::{Failure, chase_printer, notice, rover_printer};
use crate::chase::Chase;
use crate::game::{Game, run_to_end};
use crate::record::{AnyReplay, Format, Recorded, Replay, read_replay};
use crate::rover::Mission;
use crate::setup::{Limit, read_text};

pub fn print_replay(path: &Path, format: Option<Format>) -> Result<(), Failure> {
    let text = read_text(path, Limit::REPLAY)?;
    // Nothing is printed until the whole file has been found sound.
    run_to_end(read_replay(&text, drop)).map_err(|error| error.in_file(path))?;
    let mut result = Ok(());
    let printed = read_replay(&text, |opened| {
        if result.is_ok() {
            result = match opened {
                AnyReplay::Chase(game) => print(&game, format, print_chase),
                AnyReplay::Rover(game) => print(&game, format, print_mission),
            };
        }
    });
    run_to_end(printed).map_err(|error| error.in_file(path))?;
    Ok(result?)
}

type Printer<G> = fn(&mut Output, &mut G, &Replay<G>) -> io::Result<()>;

fn print<G: Recorded>(
    replay: &Replay<G>,
    format: Option<Format>,
    printer: Printer<G>,
) -> io::Result<()> {
    let mut out = Output::new(format.unwrap_or(replay.notes.printed));
    let mut game = G::start(&replay.board.opening(&replay.setup));
    printer(&mut out, &mut game, replay)?;
    out.flush()?;
    if !game.is_over() {
        notice("The recording stops here, before the end of the game.");
    }
    Ok(())
}

fn print_chase(out: &mut Output, chase: &mut Chase, replay: &Replay<Chase>) -> io::Result<()> {
    chase_printer::start(out, chase, &replay.setup)?;
    for step in replay.rounds.iter().flat_map(|round| &round.moves) {
        if chase.to_move().map(|figure| figure.side()) == replay.setup.play {
            chase_printer::question(out, chase)?;
        }
        chase.play(step.clone()).map_err(io::Error::other)?;
        chase_printer::after_move(out, chase, &replay.setup)?;
    }
    Ok(())
}

fn print_mission(
    out: &mut Output,
    mission: &mut Mission,
    replay: &Replay<Mission>,
) -> io::Result<()> {
    rover_printer::landing(out, mission, &replay.setup)?;
    for round in &replay.rounds {
        round
            .moves
            .iter()
            .try_for_each(|&order| mission.play(order).map(drop))
            .map_err(io::Error::other)?;
        rover_printer::after_round(out, mission, &replay.setup, &round.moves)?;
    }
    Ok(())
}

//! Prints recorded games as they were first printed.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::extras::check_outputs;
use super::output::Output;
use super::{Extras, Failure, chase_printer, notice, rover_printer};
use crate::chase::{Chase, Move};
use crate::game::{Game, run_to_end};
use crate::record::{AnyReplay, Bookmark, Format, Recorded, Replay};
use crate::rover::Mission;
use crate::setup::{Limit, SetupError, read_text};
use crate::words::counted;

#[derive(Clone, Debug, clap::Args)]
pub struct ReplayOptions {
    /// A replay, from --record or from the window
    file: PathBuf,
    /// Only this game of it, from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// How to print [default: as it was recorded]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    extras: Extras,
}

impl ReplayOptions {
    /// Reads the game that is asked for, or else the first.
    pub fn open(&self) -> Result<(AnyReplay, Bookmark), SetupError> {
        let path: &Path = &self.file;
        let text = read_text(path, Limit::REPLAY)?;
        let start = Bookmark::at_start(&text).map_err(|error| error.in_file(path))?;
        let number = self.game.unwrap_or(NonZeroUsize::MIN);
        let bookmark = start.at(number.get() - 1).ok_or_else(|| {
            let games = counted(start.games, "game");
            SetupError::Option(format!(
                "there is no game {number}: the replay holds {games}"
            ))
        })?;
        let game = run_to_end(bookmark.game()).map_err(|error| error.in_file(path))?;
        Ok((game, bookmark))
    }

    fn print(&self, game: &AnyReplay) -> io::Result<()> {
        match game {
            AnyReplay::Chase(game) => self.print_with(game, print_chase),
            AnyReplay::Rover(game) => self.print_with(game, print_mission),
        }
    }

    fn print_with<G: Recorded>(&self, replay: &Replay<G>, printer: Printer<G>) -> io::Result<()> {
        let mut out = Output::new(self.format.unwrap_or(replay.notes.printed));
        out.explains = self.extras.explain;
        if let Some(players) = &replay.notes.players {
            notice(format_args!("Played by {players}."));
        }
        let mut game = G::start(&replay.board.opening(&replay.setup));
        printer(&mut out, &mut game, replay)?;
        out.flush()?;
        if let Some(forfeit) = &replay.notes.forfeit {
            notice(format_args!("Forfeited by {forfeit}"));
        }
        if !game.is_over() {
            notice("The recording stops here, before the end of the game.");
        }
        Ok(())
    }
}

pub fn print_replay(options: &ReplayOptions) -> Result<(), Failure> {
    let (chosen, bookmark) = options.open()?;
    let games = bookmark.games;
    let prints_several = options.game.is_none() && games > 1;
    if prints_several {
        // Nothing is printed until all that will be printed has been found sound.
        run_to_end(bookmark.each_game(drop)).map_err(|error| error.in_file(&options.file))?;
    }
    let outputs = options.extras.outputs();
    check_outputs(&outputs, Some(&options.file))?;
    if prints_several && let Some((option, _)) = outputs.first() {
        notice(format_args!(
            "{option} takes the first of {games} games. --game N picks another."
        ));
    }
    options.extras.export(&chosen.drawn_setup())?;
    options.extras.draw(&chosen)?;
    if !prints_several {
        return Ok(options.print(&chosen)?);
    }

    let mut result = Ok(());
    let printed = bookmark.each_game(|game| {
        if result.is_ok() {
            result = options.print(&game);
        }
    });
    run_to_end(printed).map_err(|error| error.in_file(&options.file))?;
    Ok(result?)
}

type Printer<G> = fn(&mut Output, &mut G, &Replay<G>) -> io::Result<()>;

fn print_chase(out: &mut Output, chase: &mut Chase, replay: &Replay<Chase>) -> io::Result<()> {
    chase_printer::start(out, chase, &replay.setup)?;
    for step in replay.rounds.iter().flat_map(|round| &round.moves) {
        if chase.to_move().map(|figure| figure.side()) == replay.setup.play {
            chase_printer::question(out, chase)?;
        }
        if let Move::Edit(edit) = step {
            out.flush()?;
            let turn = chase.turn_to_play();
            notice(format_args!("Edited in turn {turn}: what if {edit}?"));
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
        for &order in &round.moves {
            mission.play(order).map_err(io::Error::other)?;
            out.explain(mission.events())?;
        }
        rover_printer::after_round(out, mission, &replay.setup, &round.moves)?;
    }
    Ok(())
}

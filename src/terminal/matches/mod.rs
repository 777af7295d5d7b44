//! `gridloot match`: bots and the built-in AIs on the same seeds, and their ranking.

mod bot;
mod clock;
mod entrants;
mod forfeit;
mod games;
mod log;
mod process;
mod ranking;
mod result;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rand::Rng;

use self::entrants::Entrant;
use self::games::{Referee, Unfinished};
use self::log::Log;
use self::ranking::Ranking;
use self::result::GameResult;
use super::batch::{BatchFormat, threads};
use super::extras::check_outputs;
use super::interrupt::{cancelled_by, stopping_signals};
use super::output::Output;
use super::progress::progress_bar;
use super::{Failure, notice};
use crate::game::{Seed, Stream};
use crate::lab::Pool;
use crate::record::{AnyReplay, Format, ReplayFile};
use crate::setup::{FileError, Setup, SetupError};

#[derive(Clone, Debug, clap::Args)]
pub struct MatchOptions {
    /// A bot, and the command that starts it. It is split as a shell would, and run with none.
    /// Repeatable
    #[arg(long = "bot", value_name = "NAME=COMMAND")]
    bots: Vec<Entrant>,
    /// A built-in player: easy, normal or hard in the chase, and autopilot on Mars. Repeatable
    #[arg(long = "ai", value_name = "NAME")]
    ais: Vec<String>,
    /// How many seeds to play. In the chase, each pairing plays each seed from both sides
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The time that a bot has for an answer, in milliseconds. Its first gets 5 seconds more
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    move_time: u32,
    /// How many games to play at once, up to 1024 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// The ranking as text or CSV, or JSON lines for each game and then the ranking
    #[arg(long, value_enum, default_value_t)]
    format: BatchFormat,
    /// Write every game to a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write a file for each bot in each game: what it was sent, its answers, and its standard
    /// error
    #[arg(long, value_name = "DIR")]
    log: Option<PathBuf>,
}

/// The seed of a match's `nth` board. A bot that worked one out could not tell the next from it.
fn seed_of_board(match_seed: Seed, nth: u64) -> Seed {
    let mut rng = match_seed.stream(Stream::Match);
    rng.set_word_pos(2 * u128::from(nth));
    // A number of 53 bits survives any reader of JSON.
    Seed(rng.next_u64() >> 11)
}

/// With no `seed`, the match gets one that is too long to be guessed.
pub fn run_match(base: &Setup, seed: Option<Seed>, options: &MatchOptions) -> Result<(), Failure> {
    base.remarks().iter().for_each(notice);
    if let Setup::Chase(chase) = base {
        chase.bribe_notice(true).into_iter().for_each(notice);
    }
    let entrants = Entrant::all(base, &options.bots, &options.ais)?;
    entrants.iter().try_for_each(Entrant::check)?;
    let mut recording = prepare_outputs(base, &entrants, options)?;
    let match_seed = seed.unwrap_or_else(|| Seed(rand::random()));
    let referee = Referee {
        base,
        entrants: &entrants,
        move_time: Duration::from_millis(options.move_time.into()),
        log_folder: options.log.as_deref(),
        cancel: cancelled_by(&stopping_signals()),
    };
    let games_a_round = referee.seatings().len();
    let total = u64::from(options.games) * games_a_round as u64;

    let mut out = Output::new(Format::Json);
    let mut ranking = Ranking::new(base, &entrants, games_a_round);
    let shows_bar = options.format != BatchFormat::Json || !io::stdout().is_terminal();
    let bar = progress_bar(total, "games", shows_bar);
    let mut finished = 0;
    let pool = Pool::new(total, |(result, replay): (GameResult, AnyReplay)| {
        finished += 1;
        bar.inc(1);
        if options.format == BatchFormat::Json {
            out.json(&result.line(finished, &entrants))?;
        }
        ranking.add(result);
        match (&mut recording, replay) {
            (Some(file), AnyReplay::Chase(replay)) => file.add(&replay),
            (Some(file), AnyReplay::Rover(replay)) => file.add(&replay),
            (None, _) => Ok(()),
        }
    });
    let played = pool.run_on_threads(threads(options.jobs), &referee.cancel, |pool| {
        play_games(&referee, match_seed, pool)
    });
    bar.finish_and_clear();

    // Whatever cut the match short, the finished games are kept, and the whole rounds ranked.
    let recorded = match (recording, &options.record) {
        (Some(file), Some(path)) => file
            .finish()
            .map_err(|error| Failure::writing(path, &error)),
        _ => Ok(()),
    };
    ranking.print(&mut out, options.format)?;
    out.flush()?;
    if seed.is_none() {
        notice(format_args!(
            "To play these same boards again, add --seed {match_seed}"
        ));
    }
    recorded?;
    played?;
    if finished < total {
        return Err(Failure::Other(format!(
            "interrupted after {finished} of {total} games; only whole rounds are ranked"
        )));
    }
    Ok(())
}

/// Refuses an output that would destroy a file of the match, and starts the recording, if any.
fn prepare_outputs(
    base: &Setup,
    entrants: &[Entrant],
    options: &MatchOptions,
) -> Result<Option<ReplayFile>, SetupError> {
    let mut inputs: Vec<_> = entrants.iter().flat_map(Entrant::files).collect();
    inputs.extend(base.file().map(Path::to_owned));
    if let Some(folder) = &options.log {
        std::fs::create_dir_all(folder).map_err(|error| FileError::Io(folder.clone(), error))?;
        let mut files = inputs.iter().chain(&options.record);
        if let Some(file) = files.find(|file| Log::may_overwrite(folder, file)) {
            let cause = format!("--log could overwrite {}", file.display());
            return Err(SetupError::Option(cause));
        }
    }
    let Some(path) = &options.record else {
        return Ok(None);
    };
    check_outputs(&[("--record", path)], inputs)?;
    let file = ReplayFile::create(path).map_err(|error| FileError::Io(path.clone(), error))?;
    Ok(Some(file))
}

/// One of the pool's workers. The games go round by round, and each round has a board of its own.
fn play_games(
    referee: &Referee,
    match_seed: Seed,
    pool: &Pool<(GameResult, AnyReplay)>,
) -> io::Result<()> {
    let seatings = referee.seatings();
    while let Some(number) = pool.next_game() {
        let seed = seed_of_board(match_seed, number / seatings.len() as u64);
        let seating = seatings[(number % seatings.len() as u64) as usize];
        match referee.play(number + 1, seed, seating) {
            Ok(game) => pool.hand_in(number, game)?,
            Err(Unfinished::Cancelled) => break,
            Err(Unfinished::Failed(error)) => return Err(error),
        }
    }
    Ok(())
}

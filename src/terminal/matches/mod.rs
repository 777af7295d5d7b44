//! `gridloot match`: bots and the built-in AIs on the same seeds, and their ranking.

mod bot;
mod entrants;
mod games;
mod ranking;

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rand::Rng;
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGQUIT};
use signal_hook::consts::{SIGINT, SIGTERM};

use self::entrants::{BotSpec, Entrant};
use self::games::{GameResult, Referee};
use self::ranking::Ranking;
use super::batch::{BatchFormat, threads};
use super::extras::check_outputs;
use super::interrupt::cancelled_by;
use super::output::Output;
use super::progress::progress_bar;
use super::{Failure, notice};
use crate::game::{Seed, Stream};
use crate::record::{AnyReplay, Format, ReplayFile};
use crate::setup::{FileError, Setup};

#[cfg(unix)]
const STOPPING_SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT];
#[cfg(not(unix))]
const STOPPING_SIGNALS: &[i32] = &[SIGINT, SIGTERM];

#[derive(Clone, Debug, clap::Args)]
pub struct MatchOptions {
    /// A bot, and the command that starts it. It is split as a shell would, and run with none. Repeatable
    #[arg(long = "bot", value_name = "NAME=COMMAND")]
    bots: Vec<BotSpec>,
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
    let entrants = Entrant::all(base, &options.bots, &options.ais)?;
    let match_seed = seed.unwrap_or_else(|| Seed(rand::random()));
    let mut recording = options
        .record
        .as_deref()
        .map(|path| start_recording(path, base))
        .transpose()?;
    let referee = Referee {
        base,
        entrants: &entrants,
        move_time: Duration::from_millis(options.move_time.into()),
        cancel: cancelled_by(STOPPING_SIGNALS),
    };
    let jobs = threads(options.jobs);
    let total = u64::from(options.games) * referee.seatings().len() as u64;

    let mut out = Output::new(Format::Json);
    let mut ranking = Ranking::new(base, &entrants);
    let bar = progress_bar(
        total,
        "games",
        options.format != BatchFormat::Json || !io::stdout().is_terminal(),
    );
    let played = play_all(&referee, match_seed, total, jobs, |result| {
        bar.inc(1);
        ranking.add(&result);
        if let Some(Err(error)) = recording.as_mut().map(|file| add_to(file, &result.replay)) {
            return Err(error);
        }
        match options.format {
            BatchFormat::Json => out.json(&result.line(ranking.games, &entrants)),
            BatchFormat::Text | BatchFormat::Csv => Ok(()),
        }
    });
    bar.finish_and_clear();

    // Whatever cut the match short, the finished games are kept and ranked.
    let recorded = match (recording, &options.record) {
        (Some(file), Some(path)) => file
            .finish()
            .map(drop)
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
    if ranking.games < total {
        return Err(Failure::Other(format!(
            "interrupted after {} of {total} games",
            ranking.games
        )));
    }
    Ok(())
}

fn start_recording(path: &Path, base: &Setup) -> Result<ReplayFile, Failure> {
    check_outputs(&[("--record", path)], base.file())?;
    Ok(ReplayFile::create(path).map_err(|error| FileError::Io(path.into(), error))?)
}

fn add_to(file: &mut ReplayFile, replay: &AnyReplay) -> io::Result<()> {
    match replay {
        AnyReplay::Chase(replay) => file.add(replay),
        AnyReplay::Rover(replay) => file.add(replay),
    }
}

/// Hands the games over in their order. If it is cancelled, those that were finished early follow.
fn play_all(
    referee: &Referee,
    match_seed: Seed,
    total: u64,
    jobs: NonZeroUsize,
    mut take: impl FnMut(GameResult) -> io::Result<()>,
) -> io::Result<()> {
    let seatings = referee.seatings();
    let started = AtomicU64::new(0);
    let work = |sender: mpsc::SyncSender<_>| {
        loop {
            let place = started.fetch_add(1, Ordering::Relaxed);
            if place >= total || referee.cancel.is_requested() {
                return;
            }
            let seed = seed_of_board(match_seed, place / seatings.len() as u64);
            let seating = seatings[(place % seatings.len() as u64) as usize];
            if let Some(result) = referee.play(seed, seating) {
                _ = sender.send((place, result));
            }
        }
    };
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(jobs.get());
        let hand_over = || {
            for _ in 0..total.min(jobs.get() as u64) {
                let sender = sender.clone();
                thread::Builder::new().spawn_scoped(scope, || work(sender))?;
            }
            drop(sender);
            let mut early = BTreeMap::new();
            let mut next = 0;
            for (place, result) in results {
                early.insert(place, result);
                while let Some(result) = early.remove(&next) {
                    take(result)?;
                    next += 1;
                }
            }
            early.into_values().try_for_each(&mut take)
        };
        hand_over().inspect_err(|_| referee.cancel.request())
    })
}

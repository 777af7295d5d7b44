//! `--picture`: goes through a game, or the making of a map, and has its moments drawn.

use std::io;
use std::path::PathBuf;

use super::Failure;
use super::progress::progress_bar;
use crate::art::picture::{Animation, Canvas, Pictured};
use crate::record::{AnyReplay, Moment, Recorded, Replay, write_atomically};
use crate::rover::Making;

/// The longer side of the board, in pixels, that is aimed for.
const STILL_SIDE: u32 = 1536;
const ANIMATED_SIDE: u32 = 600;
/// A game with more moves is shown at even steps.
const MOST_FRAMES: usize = 200;

#[derive(Clone, Debug)]
pub struct PictureFile {
    pub path: PathBuf,
    format: PictureFormat,
}

#[derive(Clone, Copy, Debug, strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum PictureFormat {
    Png,
    Svg,
    Gif,
}

impl PictureFile {
    pub fn at(path: PathBuf) -> Result<Self, &'static str> {
        let format = path
            .extension()
            .and_then(|ending| ending.to_str()?.parse().ok());
        let format = format.ok_or("a picture's name must end in .png, .svg or .gif")?;
        Ok(Self { path, format })
    }

    pub(super) fn draw(&self, replay: &AnyReplay) -> Result<(), Failure> {
        let bytes = match replay {
            AnyReplay::Chase(replay) => self.bytes_of(replay),
            AnyReplay::Rover(replay) => self.bytes_of(replay),
        };
        self.write(bytes)
    }

    pub(super) fn draw_making(&self, making: &Making) -> Result<(), Failure> {
        let finished_map = || making.finished_map().picture(STILL_SIDE);
        self.write(match self.format {
            PictureFormat::Png => finished_map().png(),
            PictureFormat::Svg => Ok(finished_map().svg().into_bytes()),
            PictureFormat::Gif => animation_of_making(making),
        })
    }

    fn write(&self, bytes: io::Result<Vec<u8>>) -> Result<(), Failure> {
        bytes
            .and_then(|bytes| write_atomically(&self.path, &bytes))
            .map_err(|error| Failure::writing(&self.path, &error))
    }

    fn bytes_of<G: Recorded + Pictured>(&self, replay: &Replay<G>) -> io::Result<Vec<u8>> {
        match self.format {
            PictureFormat::Png => last_position(replay)?.png(),
            PictureFormat::Svg => Ok(last_position(replay)?.svg().into_bytes()),
            PictureFormat::Gif => animation(replay),
        }
    }
}

fn last_position<G: Recorded + Pictured>(replay: &Replay<G>) -> io::Result<Canvas> {
    let game = go_through(replay, |_, _| Ok(()))?;
    Ok(game.picture(STILL_SIDE))
}

fn animation<G: Recorded + Pictured>(replay: &Replay<G>) -> io::Result<Vec<u8>> {
    let moves: usize = replay.rounds.iter().map(|round| round.moves.len()).sum();
    let stride = moves.div_ceil(MOST_FRAMES).max(1);
    let mut animation = Animation::default();
    let bar = progress_bar(moves.div_ceil(stride) as u64, "frames", true);
    let game = go_through(replay, |game: &G, moment| {
        if moment % stride == 0 {
            animation.add(&game.picture(ANIMATED_SIDE), Animation::STEP)?;
            bar.inc(1);
        }
        Ok(())
    })?;
    animation.add(&game.picture(ANIMATED_SIDE), Animation::REST)?;
    animation.gif()
}

fn animation_of_making(making: &Making) -> io::Result<Vec<u8>> {
    let mut animation = Animation::default();
    for (nth, step) in making.steps.iter().enumerate() {
        let delay = match nth + 1 == making.steps.len() {
            true => Animation::REST,
            false => (100.0 * making.seconds_to_show(nth)) as u16,
        };
        animation.add(&step.picture(ANIMATED_SIDE), delay)?;
    }
    animation.gif()
}

/// Shows `look` the game before each move, and gives it as it is after the last.
fn go_through<G: Recorded>(
    replay: &Replay<G>,
    mut look: impl FnMut(&G, Moment) -> io::Result<()>,
) -> io::Result<G> {
    let mut game = G::start(&replay.board.opening(&replay.setup));
    let moves = replay.rounds.iter().flat_map(|round| &round.moves);
    for (moment, step) in moves.enumerate() {
        look(&game, moment)?;
        game.play(step.clone())
            .map_err(|refusal| io::Error::other(refusal.to_string()))?;
    }
    Ok(game)
}

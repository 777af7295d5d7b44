//! History, replays and the store.

mod replays;
mod session;
mod store;

use super::*;
use crate::chase::{Chase, Move};
use crate::game::{Game, Seed, run_to_end};
use crate::rover::{Command, Mission, Mode, Order};
use crate::setup::{ChaseSetup, Configurable, RoverSetup};

struct Sitting<G: Recorded> {
    setup: G::Setup,
    board: HiddenBoard<G>,
    history: History<G>,
}

impl<G: Recorded> Sitting<G> {
    fn new(setup: G::Setup) -> Self {
        let board = run_to_end(HiddenBoard::generate(&setup)).unwrap();
        Self {
            history: History::new(board.opening(&setup)),
            setup,
            board,
        }
    }

    fn text(&mut self) -> String {
        Replay::of(
            &self.setup,
            &self.board,
            Notes::default(),
            &mut self.history,
        )
        .to_text()
    }
}

/// A small, crowded city, where spills are often displaced.
fn crowded_chase(seed: u64) -> Sitting<Chase> {
    let mut setup = ChaseSetup {
        seed: Seed(seed),
        ..Default::default()
    };
    for (name, value) in [
        ("rows", "4"),
        ("cols", "5"),
        ("jewels", "14"),
        ("greedy", "3"),
        ("ordinary", "1"),
        ("police", "0"),
        ("turns", "60"),
    ] {
        setup.set(name, value).unwrap();
    }
    setup.settings.police = (seed % 2) as u32;
    Sitting::new(setup)
}

fn dice_move(history: &mut History<Chase>) -> Option<Move> {
    let ChaseSetup {
        mut police_ai,
        mut robber_ai,
        ..
    } = ChaseSetup::default();
    history
        .game_mut()
        .choose(&mut police_ai, &mut robber_ai)
        .map(Move::from)
}

fn finished_chase(seed: u64) -> Sitting<Chase> {
    let mut sitting = crowded_chase(seed);
    while let Some(step) = dice_move(&mut sitting.history) {
        sitting.history.play(step).unwrap();
    }
    sitting
}

fn mission(seed: u64) -> Sitting<Mission> {
    let mut setup = RoverSetup::new(Seed(seed), Mode::Uplink);
    for (name, value) in [
        ("terrain", "ridges"),
        ("rows", "5"),
        ("cols", "7"),
        ("sand", "true"),
        ("masts", "true"),
    ] {
        setup.set(name, value).unwrap();
    }
    setup.settings.battery = seed.is_multiple_of(2);
    Sitting::new(setup)
}

fn order(history: &History<Mission>, pick: usize) -> Order {
    Order::Run {
        command: Command::ALL[pick % 3],
        opens_sequence: history.now() == 0 || pick.is_multiple_of(4),
    }
}

fn reopen(text: &str) -> Result<AnyReplay, String> {
    let mut game = None;
    run_to_end(read_replay(text, |opened| game = Some(opened)))
        .map_err(|error| error.to_string())?;
    Ok(game.unwrap())
}

fn history_of<G: Recorded>(replay: &Replay<G>) -> History<G> {
    let mut history = History::new(replay.board.opening(&replay.setup));
    for step in replay.rounds.iter().flat_map(|round| &round.moves) {
        history.play(step.clone()).unwrap();
    }
    history
}

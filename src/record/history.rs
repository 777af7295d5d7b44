//! A game is its start and its accepted moves. Undo, the timeline, saves and replays all use this.

use std::sync::Arc;

use crate::game::{Check, Game};

/// A point in a game: the number of moves made.
pub type Moment = usize;

/// Keeps memory bounded. It is more than five times a thousand turns of the metropolis.
const MOST_MOVES: usize = 2_000_000;
/// When there are this many checkpoints, every other one is dropped and their spacing doubles.
const MOST_CHECKPOINTS: usize = 48;

/// A turn of the chase, or a sequence of the rover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round<M> {
    pub start: Moment,
    pub moves: Vec<M>,
    /// Of the state after its last move.
    pub check: Check,
}

#[derive(Clone, Copy, Debug)]
pub struct LogEntry<E> {
    /// The moment just after the move that caused it.
    pub moment: Moment,
    pub round: usize,
    pub event: E,
}

#[derive(Debug, thiserror::Error)]
pub enum HistoryError<R> {
    #[error(transparent)]
    Refused(R),
    #[error("a recorded game can have at most {MOST_MOVES} moves")]
    TooLong,
}

pub struct History<G: Game> {
    game: G,
    /// Shared, so that a save can take a copy without holding up a frame.
    rounds: Vec<Arc<Round<G::Move>>>,
    now: Moment,
    /// The first is the start of the game.
    checkpoints: Vec<(Moment, G::State)>,
    spacing: usize,
    log: Vec<LogEntry<G::Event>>,
    keeps_moves: bool,
    branch: u32,
}

impl<G: Game> History<G> {
    pub fn new(start: G::State) -> Self {
        Self {
            game: G::start(&start),
            rounds: Vec::new(),
            now: 0,
            checkpoints: vec![(0, start)],
            spacing: 64,
            log: Vec::new(),
            keeps_moves: true,
            branch: 0,
        }
    }

    /// From now on moves are made and not kept, so a game that nobody will go back in can be of
    /// any length.
    pub fn stop_keeping_moves(&mut self) {
        self.keeps_moves = false;
    }

    /// The game at the present moment.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// For asking a strategy, which rolls the dice. Moves must go through [`History::play`].
    pub fn game_mut(&mut self) -> &mut G {
        &mut self.game
    }

    pub fn start(&self) -> &G::State {
        &self.checkpoints[0].1
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    /// The latest moment of this line of play.
    pub fn end(&self) -> Moment {
        self.rounds
            .last()
            .map_or(0, |round| round.start + round.moves.len())
    }

    pub fn round_count(&self) -> usize {
        self.rounds.len()
    }

    /// Counts the times that recorded moves have been forgotten, to tell one line from another.
    pub fn branch(&self) -> u32 {
        self.branch
    }

    pub fn is_in_past(&self) -> bool {
        self.now < self.end()
    }

    /// The notable events of the whole line, in order.
    pub fn log(&self) -> &[LogEntry<G::Event>] {
        &self.log
    }

    /// The notable events up to the present moment.
    pub fn log_so_far(&self) -> &[LogEntry<G::Event>] {
        &self.log[..self.log.partition_point(|entry| entry.moment <= self.now)]
    }

    /// The notable events of the last move of the whole line.
    pub fn notable_events_of_last_move(&self) -> impl Iterator<Item = &G::Event> {
        let first = self.log.partition_point(|entry| entry.moment < self.end());
        self.log[first..].iter().map(|entry| &entry.event)
    }

    /// Makes a new move. From the past, that starts a new line and forgets the old future.
    pub fn play(&mut self, step: G::Move) -> Result<(), HistoryError<G::Refusal>> {
        if !self.keeps_moves {
            self.game.play(step).map_err(HistoryError::Refused)?;
            return Ok(());
        }
        if self.now >= MOST_MOVES {
            return Err(HistoryError::TooLong);
        }
        let closing_check = self.game.opens_round(&step).then(|| self.game.check());
        let step = self.game.play(step).map_err(HistoryError::Refused)?;
        self.forget_future();
        match (self.rounds.last_mut().map(Arc::make_mut), closing_check) {
            (Some(round), None) => round.moves.push(step),
            (round, check) => {
                if let (Some(round), Some(check)) = (round, check) {
                    round.check = check;
                }
                self.rounds.push(Arc::new(Round {
                    start: self.now,
                    moves: vec![step],
                    check: Check::default(),
                }));
            }
        }
        self.now += 1;
        let moment = self.now;
        let round = self.rounds.len();
        let events = self.game.events().iter().copied();
        let notable = events.filter(G::is_notable);
        self.log.extend(notable.map(|event| LogEntry {
            moment,
            round,
            event,
        }));
        self.keep_checkpoint();
        Ok(())
    }

    /// The move that was made from this moment, if it is in the past.
    pub fn move_at(&self, moment: Moment) -> Option<&G::Move> {
        let begun = self.rounds.partition_point(|round| round.start <= moment);
        let round = self.rounds[..begun].last()?;
        round.moves.get(moment - round.start)
    }

    /// Makes the next recorded move again, if there is one.
    pub fn redo(&mut self) -> bool {
        let replayed = self
            .move_at(self.now)
            .cloned()
            .is_some_and(|step| self.game.play(step).is_ok());
        self.now += usize::from(replayed);
        replayed
    }

    /// Goes to any moment, by replaying from the nearest checkpoint.
    pub fn seek(&mut self, moment: Moment) {
        self.seal();
        let target = moment.min(self.end());
        let (saved_at, state) = &self.checkpoints[self.checkpoint_before(target)];
        if target < self.now || *saved_at > self.now {
            self.game.restore(state);
            self.now = *saved_at;
        }
        while self.now < target && self.redo() {}
    }

    /// A separate game as this one was, or will be, at a recorded moment.
    pub fn copy_at(&self, moment: Moment) -> G {
        let (saved_at, state) = &self.checkpoints[self.checkpoint_before(moment)];
        let mut copy = G::start(state);
        for step in (*saved_at..moment).map_while(|moment| self.move_at(moment)) {
            // Each of these moves has been accepted before.
            _ = copy.play(step.clone());
        }
        copy
    }

    /// The index of the last checkpoint that is not after this moment.
    fn checkpoint_before(&self, moment: Moment) -> usize {
        self.checkpoints.partition_point(|(at, _)| *at <= moment) - 1
    }

    /// The moment at which the round with this number, from 1, begins.
    pub fn start_of_round(&self, number: usize) -> Moment {
        let round = self.rounds.get(number.saturating_sub(1));
        round.map_or(0, |round| round.start)
    }

    /// The start of the last round that began before the present moment.
    pub fn previous_round(&self) -> Moment {
        self.rounds[..self.rounds.partition_point(|round| round.start < self.now)]
            .last()
            .map_or(0, |round| round.start)
    }

    /// The start of the first round that begins after the present moment, or the end.
    pub fn next_round(&self) -> Moment {
        self.rounds
            .get(self.rounds.partition_point(|round| round.start <= self.now))
            .map_or(self.end(), |round| round.start)
    }

    /// The whole line, with every check up to date.
    pub fn rounds(&mut self) -> &[Arc<Round<G::Move>>] {
        self.seal();
        &self.rounds
    }

    /// The last round may still grow, so its check is taken only when someone needs it.
    fn seal(&mut self) {
        if !self.is_in_past()
            && let Some(round) = self.rounds.last_mut()
        {
            Arc::make_mut(round).check = self.game.check();
        }
    }

    /// Makes the present moment the end of the line.
    pub fn forget_future(&mut self) {
        let now = self.now;
        if self.is_in_past() {
            self.branch += 1;
            self.rounds.retain(|round| round.start < now);
            if let Some(round) = self.rounds.last_mut().map(Arc::make_mut) {
                round.moves.truncate(now - round.start);
            }
            self.log.retain(|entry| entry.moment <= now);
            self.checkpoints.retain(|(at, _)| *at <= now);
        }
    }

    fn keep_checkpoint(&mut self) {
        if self.now.is_multiple_of(self.spacing) {
            self.checkpoints.push((self.now, self.game.snapshot()));
        }
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            self.spacing *= 2;
            self.checkpoints
                .retain(|(at, _)| at.is_multiple_of(self.spacing));
        }
    }
}

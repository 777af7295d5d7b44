//! A game that is being printed.

use super::Failure;
use crate::record::{History, Moment, Notes, Recorded};

/// It keeps a history only if something needs one: a recording, a picture, or a person's undo.
pub enum Live<G: Recorded> {
    Plain(G),
    Remembered(Box<Memory<G>>),
}

pub struct Memory<G: Recorded> {
    pub history: History<G>,
    pub notes: Notes,
    /// The moments at which the player made a move.
    decisions: Vec<Moment>,
}

impl<G: Recorded> Live<G> {
    pub fn remembered(opening: G::State, notes: Notes) -> Self {
        Self::Remembered(Box::new(Memory {
            history: History::new(opening),
            notes,
            decisions: Vec::new(),
        }))
    }

    pub fn game(&mut self) -> &mut G {
        match self {
            Self::Plain(game) => game,
            Self::Remembered(memory) => memory.history.game_mut(),
        }
    }

    pub fn play(&mut self, step: G::Move) -> Result<(), Failure> {
        match self {
            Self::Plain(game) => game.play(step).map(drop).map_err(|error| error.to_string()),
            Self::Remembered(memory) => {
                memory.history.play(step).map_err(|error| error.to_string())
            }
        }
        .map_err(Failure::Other)
    }

    /// Notes that the next move is the player's, so that undo comes back to here.
    pub fn note_decision(&mut self) {
        if let Self::Remembered(memory) = self {
            memory.decisions.push(memory.history.now());
        }
    }

    /// Goes back to before the player's last move, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let Self::Remembered(memory) = self else {
            return false;
        };
        let Some(moment) = memory.decisions.pop() else {
            return false;
        };
        memory.history.seek(moment);
        memory.notes.rewound = true;
        true
    }

    pub fn note_hint(&mut self) {
        if let Self::Remembered(memory) = self {
            memory.notes.hinted = true;
        }
    }

    /// Whether the player has taken a hint, or a move back.
    pub fn was_helped(&self) -> bool {
        matches!(self, Self::Remembered(memory) if !memory.notes.marks().is_empty())
    }
}

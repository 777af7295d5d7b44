//! Commands, and the reading of typed sequences.

use super::Order;

/// One command to the rover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// `L`: a quarter turn to the left.
    Left,
    /// `R`: a quarter turn to the right.
    Right,
    /// `M`: one cell ahead.
    Move,
}

/// One line from the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Instruction {
    /// Empty for a blank line.
    Sequence(Vec<Command>),
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SequenceError {
    #[error("unknown command {letter:?} at column {column}: a sequence is made of L, R and M")]
    Unknown { letter: char, column: usize },
    #[error("Q at column {0} gives up only on its own, not inside a sequence")]
    StrayQuit(usize),
}

impl Command {
    pub(crate) const ALL: [Self; 3] = [Self::Move, Self::Left, Self::Right];

    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Move => 'M',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|command| command.letter().eq_ignore_ascii_case(&letter))
    }
}

/// A sequence as its letters.
pub(crate) fn spell(commands: &[Command]) -> String {
    commands.iter().map(|command| command.letter()).collect()
}

impl Instruction {
    pub fn orders(&self) -> Vec<Order> {
        match self {
            Self::Sequence(commands) => Order::sequence(commands).collect(),
            Self::GiveUp => vec![Order::GiveUp],
        }
    }
}

impl std::str::FromStr for Instruction {
    type Err = SequenceError;

    /// Forgives case and spaces. One wrong letter refuses the whole line.
    fn from_str(line: &str) -> Result<Self, SequenceError> {
        if line.trim().eq_ignore_ascii_case("q") {
            return Ok(Self::GiveUp);
        }
        let command = |(column, letter): (usize, char)| match letter {
            'q' | 'Q' => Err(SequenceError::StrayQuit(column)),
            _ => Command::from_letter(letter).ok_or(SequenceError::Unknown { letter, column }),
        };
        (1..)
            .zip(line.chars())
            .filter(|(_, letter)| !letter.is_whitespace())
            .map(command)
            .collect::<Result<_, _>>()
            .map(Self::Sequence)
    }
}

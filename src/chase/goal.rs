//! What the robbers must do to win, and so who has won a chase, and the words for both.

use std::fmt;

use super::{Chase, ChaseSettings, Loot, Outcome, Side};

/// What wins the chase for the robbers. The police win by keeping them from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The classic goal: pay the bribe, or still be at large when the turns run out.
    BribeOrEscape,
    /// Only the bribe wins, so time is on the police's side.
    Bribe,
}

impl ChaseSettings {
    pub(crate) fn goal(&self) -> Goal {
        if self.must_bribe {
            Goal::Bribe
        } else {
            Goal::BribeOrEscape
        }
    }

    /// What a side has to do, such as "bag $438 within 30 turns".
    pub(crate) fn task_of(&self, side: Side) -> String {
        let bribe = self.bribe;
        let turns = match self.turns {
            1 => "1 turn".into(),
            turns => format!("{turns} turns"),
        };
        match (side, self.goal()) {
            (Side::Robbers, Goal::Bribe) => format!("bag {bribe:#} within {turns}"),
            (Side::Police, Goal::Bribe) => format!("keep the haul under {bribe:#} for {turns}"),
            (Side::Robbers, Goal::BribeOrEscape) => {
                format!("bag {bribe:#}, or keep one robber free for {turns}")
            }
            (Side::Police, Goal::BribeOrEscape) => {
                format!("catch every robber within {turns}, before they bag {bribe:#}")
            }
        }
    }
}

impl Goal {
    /// Who won, unless the game was given up.
    pub fn winner(self, outcome: Outcome) -> Option<Side> {
        match (outcome, self) {
            (Outcome::Bribed, _) | (Outcome::Escaped, Self::BribeOrEscape) => Some(Side::Robbers),
            (Outcome::Caught, _) | (Outcome::Escaped, Self::Bribe) => Some(Side::Police),
            (Outcome::Quit, _) => None,
        }
    }

    /// Such as "The bribe is paid".
    pub fn headline(self, outcome: Outcome) -> &'static str {
        match (outcome, self) {
            (Outcome::Escaped, Self::Bribe) => "The bribe is stopped",
            (Outcome::Escaped, Self::BribeOrEscape) => "They got away",
            (Outcome::Caught, _) => "All caught",
            (Outcome::Bribed, _) => "The bribe is paid",
            (Outcome::Quit, _) => "Given up",
        }
    }
}

impl<L: Loot> Chase<L> {
    pub(crate) fn goal(&self) -> Goal {
        self.settings().goal()
    }

    /// Who won and why, in the words of the summary. With `{:#}`, large sums get separators.
    pub(crate) fn verdict(&self, outcome: Outcome) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            match self.goal().winner(outcome) {
                Some(side) => write!(f, "The {side} win the chase because ")?,
                None => write!(f, "The chase ends because ")?,
            }
            fmt::Display::fmt(&self.cause_of(outcome), f)
        })
    }

    /// Why the chase ended, such as "all robbers have been caught".
    pub(crate) fn cause_of(&self, outcome: Outcome) -> impl fmt::Display {
        let turns = self.settings().turns;
        let was_early = self.turn() < turns || !self.is_between_turns();
        fmt::from_fn(move |f| {
            let [haul, bribe] = [self.haul(), self.settings().bribe].map(|sum| {
                if f.alternate() {
                    format!("{sum:#}")
                } else {
                    sum.to_string()
                }
            });
            let time_is_up = format!("maximum turns ({turns}) have been reached");
            match (outcome, self.goal()) {
                (Outcome::Escaped, _) if was_early => {
                    write!(f, "the {bribe} bribe is out of reach")
                }
                (Outcome::Escaped, Goal::Bribe) => {
                    write!(f, "{time_is_up} without the {bribe} bribe")
                }
                (Outcome::Escaped, Goal::BribeOrEscape) => write!(f, "{time_is_up}"),
                (Outcome::Bribed, _) => write!(f, "their haul ({haul}) reached the {bribe} bribe"),
                (Outcome::Caught, _) => write!(f, "all robbers have been caught"),
                (Outcome::Quit, _) => write!(f, "the player gave up"),
            }
        })
    }
}

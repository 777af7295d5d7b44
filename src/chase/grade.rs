//! A grade for how well one side did, so that a near miss differs from a rout.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Chase, Goal, Loot, Outcome, Side};

/// The best sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
pub(crate) enum Grade {
    A,
    B,
    C,
    D,
    E,
}

impl<L: Loot> Chase<L> {
    /// The grade of a finished game, and what it was given for. Giving up earns none.
    pub(crate) fn grade(&self, side: Side) -> Option<(Grade, &'static str)> {
        let outcome = self.outcome().filter(|&outcome| outcome != Outcome::Quit)?;
        Some(match side {
            Side::Police => self.grade_police(outcome),
            Side::Robbers => self.grade_robbers(outcome),
        })
    }

    fn grade_police(&self, outcome: Outcome) -> (Grade, &'static str) {
        let rules = self.settings();
        let caught = self.totals().caught;
        let has_half = 2 * caught >= rules.robbers();
        let was_late = 4 * u64::from(self.turn()) > 3 * u64::from(rules.turns);
        match outcome {
            Outcome::Caught => (Grade::A, "everyone arrested"),
            Outcome::Bribed if was_late => (Grade::D, "held out until the last quarter"),
            Outcome::Bribed => (Grade::E, "the bribe was paid with time to spare"),
            _ => match (self.goal(), has_half) {
                (Goal::Bribe, true) => (Grade::A, "bribe stopped, and half or more arrested"),
                (Goal::Bribe, false) => (Grade::B, "bribe stopped; arrest half for an A"),
                (Goal::BribeOrEscape, true) => {
                    (Grade::B, "bribe stopped, and half or more arrested")
                }
                (Goal::BribeOrEscape, false) => (Grade::C, "bribe stopped"),
            },
        }
    }

    fn grade_robbers(&self, outcome: Outcome) -> (Grade, &'static str) {
        let rules = self.settings();
        let per_cent = 100 * u64::from(self.haul().0) / u64::from(rules.bribe.0);
        match outcome {
            Outcome::Bribed if self.totals().caught == 0 => (Grade::A, "paid, with no arrests"),
            Outcome::Bribed => (Grade::B, "paid; lose nobody for an A"),
            Outcome::Escaped if self.goal() == Goal::BribeOrEscape => {
                (Grade::C, "got away without the bribe")
            }
            _ if per_cent >= 85 => (Grade::C, "close to the bribe"),
            _ if per_cent >= 50 => (Grade::D, "half of the bribe or more"),
            _ => (Grade::E, "less than half of the bribe"),
        }
    }
}

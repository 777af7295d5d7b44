//! What-ifs in a watched chase: making one, taking it back, and seeing what difference it made.

use std::cmp::Ordering;

use crate::chase::{Chase, ChaseEvent, Dollars, Edit, Move, Outcome, Side, Totals};
use crate::game::end_slice;
use crate::record::{Moment, Session};
use crate::setup::ChaseSetup;
use crate::words::counted;

/// How a chase ends with its what-ifs, and how it ends without them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub with: End,
    pub without: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub outcome: Outcome,
    pub headline: &'static str,
    pub winner: Option<Side>,
    pub totals: Totals,
}

impl Session<Chase> {
    /// Why this game takes no what-if at any moment, if it does not.
    pub fn why_no_what_if(&self) -> Option<&'static str> {
        if self.setup.play.is_some() {
            Some("a what-if is for a chase that is watched, and this one is played")
        } else if self.notes.players.is_some() {
            Some("this is a game of a match, and its bots are not here to play on")
        } else {
            None
        }
    }

    /// Makes an edit the next step of the history, or says why not.
    pub fn what_if(&mut self, edit: Edit) -> Result<(), String> {
        if let Some(reason) = self.why_no_what_if() {
            return Err(reason.into());
        }
        let played = self.play(Move::Edit(edit));
        played.map_err(|refusal| refusal.to_string())?;
        self.take_over();
        Ok(())
    }

    /// The edits of this line of play, each with the moment just before it.
    pub fn what_ifs(&self) -> impl Iterator<Item = (Moment, Edit)> {
        let log = self.history.log().iter();
        log.filter_map(|entry| match entry.event {
            ChaseEvent::Edited(edit) => Some((entry.moment - 1, edit)),
            _ => None,
        })
    }

    /// Work that plays two copies to their ends: one from the latest moment, and one from just
    /// before the first what-if. `None` if there is no what-if.
    ///
    /// An edit uses up no roll of the dice, so the second is the very game that was left.
    pub fn compare_what_ifs(&self) -> Option<impl Future<Output = Comparison> + Send + use<>> {
        let (first, _) = self.what_ifs().next()?;
        let with = self.history.copy_at(self.history.end());
        let without = self.history.copy_at(first);
        let setup = self.setup.clone();
        Some(async move {
            Comparison {
                with: play_out(with, &setup).await,
                without: play_out(without, &setup).await,
            }
        })
    }
}

async fn play_out(mut chase: Chase, setup: &ChaseSetup) -> End {
    let (mut police, mut robbers) = (setup.police_ai, setup.robber_ai);
    while chase.play_chosen_move(&mut police, &mut robbers).is_ok() {
        end_slice().await;
    }
    let outcome = chase.outcome().unwrap_or(Outcome::Quit);
    End {
        outcome,
        headline: chase.goal().headline(outcome),
        winner: chase.goal().winner(outcome),
        totals: chase.totals(),
    }
}

impl Comparison {
    /// What the what-if does for the robbers, in one sentence.
    pub fn verdict(&self) -> String {
        let (with, without) = (self.with.totals, self.without.totals);
        let gap = Dollars(with.haul.0.abs_diff(without.haul.0));
        let haul = match with.haul.cmp(&without.haul) {
            Ordering::Greater => format!("{gap:#} more"),
            Ordering::Less => format!("{gap:#} less"),
            Ordering::Equal => "the same haul".into(),
        };
        let arrests = match with.caught.abs_diff(without.caught) {
            0 => "as many arrests".into(),
            more if with.caught > without.caught => counted(more, "more arrest"),
            fewer => counted(fewer, "arrest") + " fewer",
        };
        let turn = match (self.with.winner, self.without.winner) {
            (Some(Side::Robbers), Some(Side::Police)) => "win where they would have lost, and ",
            (Some(Side::Police), Some(Side::Robbers)) => "lose where they would have won, and ",
            _ => "",
        };
        format!("The robbers {turn}end with {haul}, and {arrests}.")
    }
}

impl End {
    /// Such as "They got away, $188, 1 caught".
    pub fn in_words(&self) -> String {
        let Totals {
            turns,
            haul,
            caught,
            ..
        } = self.totals;
        match self.outcome {
            Outcome::Caught => format!("{} in turn {turns}", self.headline),
            Outcome::Bribed => format!("{} in turn {turns}, {caught} caught", self.headline),
            _ => format!("{}, {haul:#}, {caught} caught", self.headline),
        }
    }
}

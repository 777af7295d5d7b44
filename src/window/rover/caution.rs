//! Things that the player must ask for twice, because they cannot be taken back.

use crate::rover::{Mission, Outcome};
use crate::setup::Configurable;
use crate::window::session::Session;

/// Its message is shown at the first press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Caution {
    #[error("That drives into a trap. Press again if you mean it.")]
    Trap,
    #[error("With a hint, this mission earns no stars or best score. Press again to take one.")]
    Hint,
    #[error(
        "With the autopilot, this mission earns no stars or best score. Press again to start it."
    )]
    Autopilot,
    #[error("A new move in the past means no stars or best score. Press again to make it.")]
    Rewind,
}

/// What has been said since the player last drove.
#[derive(Default)]
pub struct Cautions(Vec<Caution>);

impl Cautions {
    /// Refuses the first time, and allows the second. A record that is already lost needs no
    /// warning.
    pub fn ask_twice(
        &mut self,
        caution: Caution,
        session: &Session<Mission>,
    ) -> Result<(), String> {
        let is_moot = caution != Caution::Trap && !has_record_at_stake(session);
        if is_moot || self.0.contains(&caution) {
            return Ok(());
        }
        self.0.push(caution);
        Err(caution.to_string())
    }

    pub fn latest(&self) -> Option<Caution> {
        self.0.last().copied()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// Whether winning would still set a record. A drawn map sets none, since its maker knows it.
pub fn has_record_at_stake(session: &Session<Mission>) -> bool {
    let is_won = session.game().outcome() == Some(Outcome::Won);
    !session.setup.is_drawn() && session.notes.marks().is_empty() && !is_won
}

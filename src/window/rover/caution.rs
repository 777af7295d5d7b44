//! Things that the player must ask for twice, because they cannot be taken back.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::Stopwatch;
use strum::VariantArray;

use super::controls::RoverControls;
use super::records::recipe;
use crate::rover::{Command, Mission, Outcome};
use crate::window::notices::Notices;
use crate::window::redraw::Redraw;
use crate::window::session::{Revision, Session};
use crate::window::system_sets::UpdateSet;

/// A second press towards a trap counts only after this long.
const TIME_TO_READ: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, age_cautions.in_set(UpdateSet::Prepare));
}

/// Its message is shown at the first press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, VariantArray)]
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

/// What has been said about the present moment and the present draft.
#[derive(Default)]
pub struct Cautions {
    given: Vec<Caution>,
    /// The moment and the draft at the last refusal.
    about: Option<(Revision, Vec<Command>)>,
    /// How long ago the last press was refused.
    since_refusal: Stopwatch,
}

impl RoverControls {
    /// Refuses the first time, and allows the second. A record that is already lost needs no
    /// warning.
    pub fn ask_twice(
        &mut self,
        caution: Caution,
        session: &Session<Mission>,
    ) -> Result<(), String> {
        if caution != Caution::Trap && !has_record_at_stake(session) {
            return Ok(());
        }
        let was_warned = self.cautions_in_force(session).contains(&caution);
        // Someone who is tapping their way along has not read the warning yet.
        let is_hasty =
            caution == Caution::Trap && self.cautions.since_refusal.elapsed() < TIME_TO_READ;
        if was_warned && !is_hasty {
            return Ok(());
        }
        let mut given = self.cautions_in_force(session).to_vec();
        given.push(caution);
        self.cautions = Cautions {
            given,
            about: Some((session.revision(), self.draft.clone())),
            since_refusal: Stopwatch::new(),
        };
        Err(caution.to_string())
    }

    /// Oldest first. They lapse with the next move, and when the draft is changed.
    pub fn cautions_in_force(&self, session: &Session<Mission>) -> &[Caution] {
        match &self.cautions.about {
            Some((revision, draft)) if *revision == session.revision() && *draft == self.draft => {
                &self.cautions.given
            }
            _ => &[],
        }
    }
}

/// Times the last caution, and takes the notices of those that have lapsed off the screen.
fn age_cautions(
    time: Res<Time>,
    session: Res<Session<Mission>>,
    mut controls: ResMut<RoverControls>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    if controls.cautions_in_force(&session).is_empty() {
        controls.cautions = default();
        for caution in Caution::VARIANTS {
            notices
                .bypass_change_detection()
                .withdraw(&caution.to_string());
        }
    } else if controls.cautions.since_refusal.tick(time.delta()).elapsed() < TIME_TO_READ {
        redraw.request();
    }
}

/// Whether winning would still set a record.
pub fn has_record_at_stake(session: &Session<Mission>) -> bool {
    let is_won = session.game().outcome() == Some(Outcome::Won);
    let has_record = recipe(&session.setup).is_some() || session.setup.campaign_mission().is_some();
    has_record && session.notes.marks().is_empty() && !is_won
}

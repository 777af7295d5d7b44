//! Driving into a trap that is in plain sight takes a second press.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::Stopwatch;

use super::controls::RoverControls;
use crate::record::{Revision, Session};
use crate::rover::{Command, Mission};
use crate::window::app::{Notices, Redraw, UpdateSet};

const WARNING: &str = "That drives into a trap. Press again if you mean it.";
/// The second press counts only after this long. Someone who is tapping their way along has not read
/// the warning yet.
const TIME_TO_READ: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, age_caution.in_set(UpdateSet::Prepare));
}

/// A warning that has been given. It lapses with the next move, and when the draft is changed.
pub struct Caution {
    revision: Revision,
    draft: Vec<Command>,
    age: Stopwatch,
}

impl RoverControls {
    /// Refuses the first time, and allows the second.
    pub fn ask_twice_about_trap(&mut self, session: &Session<Mission>) -> Result<(), String> {
        let caution = self.caution_in_force(session);
        if caution.is_some_and(|caution| caution.age.elapsed() >= TIME_TO_READ) {
            return Ok(());
        }
        self.caution = Some(Caution {
            revision: session.revision(),
            draft: self.draft.clone(),
            age: Stopwatch::new(),
        });
        Err(WARNING.into())
    }

    fn caution_in_force(&mut self, session: &Session<Mission>) -> Option<&mut Caution> {
        let caution = self.caution.as_mut()?;
        (caution.revision == session.revision() && caution.draft == self.draft).then_some(caution)
    }
}

/// Times the warning, and takes it off the screen once it has lapsed.
fn age_caution(
    time: Res<Time>,
    session: Res<Session<Mission>>,
    mut controls: ResMut<RoverControls>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(caution) = controls.caution_in_force(&session) else {
        controls.caution = None;
        return notices.bypass_change_detection().withdraw(WARNING);
    };
    if caution.age.tick(time.delta()).elapsed() < TIME_TO_READ {
        redraw.request();
    }
}

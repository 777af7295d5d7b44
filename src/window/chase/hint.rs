//! The hint, which lasts until the next move.

use bevy::prelude::*;

use super::controls::ChaseControls;
use crate::chase::Chase;
use crate::window::events::AskForHint;
use crate::window::notices::Notices;
use crate::window::session::{Revision, Session};
use crate::window::states::Scene;
use crate::words::{ChaseHint, NoHint};

pub fn plugin(app: &mut App) {
    app.init_resource::<LastHint>();
    app.add_observer(on_ask_for_hint.run_if(in_state(Scene::Chase)));
}

#[derive(Resource, Default)]
pub struct LastHint(Option<(Revision, ChaseHint)>);

impl LastHint {
    /// The hint, unless the game has changed since it was given.
    pub fn current(&self, session: &Session<Chase>) -> Option<&ChaseHint> {
        let (revision, hint) = self.0.as_ref()?;
        (*revision == session.revision()).then_some(hint)
    }
}

/// Works out a hint, and marks the game as hinted.
fn on_ask_for_hint(
    _: On<AskForHint>,
    session: ResMut<Session<Chase>>,
    controls: Res<ChaseControls>,
    mut last_hint: ResMut<LastHint>,
    mut notices: ResMut<Notices>,
) {
    let session = session.into_inner();
    if controls.awaited(session).is_none() {
        return notices.tell(NoHint::NotYourMove);
    }
    match ChaseHint::for_mover(session.history.game_mut(), &session.setup) {
        Ok(hint) => {
            last_hint.0 = Some((session.revision(), hint));
            session.mark_hinted();
        }
        Err(why_not) => notices.tell(why_not),
    }
}

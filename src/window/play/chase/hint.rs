//! The hint, which lasts until the next move.

use bevy::prelude::*;

use crate::chase::Chase;
use crate::record::{Records, Revision, Session};
use crate::window::app::{Notices, Scene};
use crate::window::chase::ChaseControls;
use crate::window::play::{AskForHint, Counter};
use crate::words::{ChaseHint, NoHint};

pub fn plugin(app: &mut App) {
    app.init_resource::<LastHint>();
    app.add_observer(on_ask_for_hint.run_if(in_state(Scene::Chase)));
}

#[derive(Resource, Default)]
pub struct LastHint(Option<(Revision, Result<ChaseHint, NoHint>)>);

impl LastHint {
    /// The hint or the word that no move wins, unless the game has changed since it was given.
    pub fn current(&self, session: &Session<Chase>) -> Option<&Result<ChaseHint, NoHint>> {
        let (revision, hint) = self.0.as_ref()?;
        (*revision == session.revision()).then_some(hint)
    }
}

/// Works out a hint, and counts it if there is one to give.
fn on_ask_for_hint(
    _: On<AskForHint>,
    session: ResMut<Session<Chase>>,
    controls: Res<ChaseControls>,
    counter: Res<Counter<Chase>>,
    mut last_hint: ResMut<LastHint>,
    mut records: ResMut<Records>,
    mut notices: ResMut<Notices>,
) {
    let session = session.into_inner();
    if controls.awaited(session).is_none() {
        return notices.tell(NoHint::NotYourMove);
    }
    if last_hint.current(session).is_some() {
        return;
    }
    let hint = ChaseHint::for_mover(session.history.game_mut(), &session.setup);
    if hint.is_ok() {
        counter.note_hint(session, &mut records);
    }
    last_hint.0 = Some((session.revision(), hint));
}

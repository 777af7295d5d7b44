//! The hint, which lasts until the next move.

use bevy::prelude::Res;
use bevy::prelude::*;

use crate::chase::Chase;
use crate::game::Game;
use crate::record::{Records, Revision, Session};
use crate::window::app::{Notices, Scene, UpdateSet};
use crate::window::chase::ChaseControls;
use crate::window::play::{AskForHint, Counter};
use crate::window::session::init_game_resource;
use crate::words::{ChaseHint, NoHint};

pub fn plugin(app: &mut App) {
    app.init_resource::<LastHint>();
    init_game_resource::<HintIsWanted>(app, Scene::Chase);
    app.add_systems(
        Update,
        give_hint
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(Scene::Chase)),
    );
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

/// A hint that is asked for while the other side moves waits for the player's next move.
#[derive(Resource, Default)]
struct HintIsWanted(bool);

/// Notes the wish, if the player has a move to come.
fn on_ask_for_hint(
    _: On<AskForHint>,
    session: Res<Session<Chase>>,
    mut is_wanted: ResMut<HintIsWanted>,
    mut notices: ResMut<Notices>,
) {
    is_wanted.0 = session.is_for_playing() && !session.game().is_over();
    if !is_wanted.0 {
        notices.tell(NoHint::NotYourMove);
    }
}

/// Works out the hint once it is the player's move, and counts it if there is one to give.
fn give_hint(
    mut session: ResMut<Session<Chase>>,
    controls: Res<ChaseControls>,
    counter: Res<Counter<Chase>>,
    mut is_wanted: ResMut<HintIsWanted>,
    mut last_hint: ResMut<LastHint>,
    mut records: ResMut<Records>,
) {
    is_wanted.0 &= !session.game().is_over() && last_hint.current(&session).is_none();
    if !is_wanted.0 || controls.awaited(&session).is_none() {
        return;
    }
    is_wanted.0 = false;
    let session = &mut *session;
    let hint = ChaseHint::for_mover(session.history.game_mut(), &session.setup);
    if hint.is_ok() {
        counter.note_hint(session, &mut records);
    }
    last_hint.0 = Some((session.revision(), hint));
}

//! The hint: the move that the strongest AI would make.

use bevy::prelude::*;

use super::controls::ChaseControls;
use super::words;
use crate::chase::{Chase, PoliceAi, RobberAi};
use crate::grid::Position;
use crate::window::events::AskForHint;
use crate::window::notices::Notices;
use crate::window::session::{Revision, Session};
use crate::window::states::Scene;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastHint>();
    app.add_observer(on_ask_for_hint.run_if(in_state(Scene::Chase)));
}

#[derive(Resource, Default)]
pub struct LastHint(Option<Hint>);

pub struct Hint {
    revision: Revision,
    pub from: Position,
    pub to: Position,
    pub reason: String,
}

impl LastHint {
    /// The hint, unless the game has changed since it was given.
    pub fn current(&self, session: &Session<Chase>) -> Option<&Hint> {
        self.0
            .as_ref()
            .filter(|hint| hint.revision == session.revision())
    }
}

/// Works out a hint, and marks the game as hinted.
fn on_ask_for_hint(
    _: On<AskForHint>,
    mut session: ResMut<Session<Chase>>,
    controls: Res<ChaseControls>,
    mut last_hint: ResMut<LastHint>,
    mut notices: ResMut<Notices>,
) {
    last_hint.0 = work_out_hint(&mut session, &controls);
    if last_hint.0.is_some() {
        session.mark_hinted();
    } else {
        notices.tell("A hint is for one of your own moves.");
    }
}

fn work_out_hint(session: &mut Session<Chase>, controls: &ChaseControls) -> Option<Hint> {
    let figure = controls.awaited(session)?;
    let best = session
        .history
        .game_mut()
        .choose(&mut PoliceAi::Tactician, &mut RobberAi::Mastermind)?;
    let chase = session.game();
    let (_, to) = chase.legal_moves().find(|&(legal, _)| legal == best)?;
    Some(Hint {
        revision: session.revision(),
        from: chase.position_of(figure)?,
        to,
        reason: words::hint(chase, figure, best, to),
    })
}

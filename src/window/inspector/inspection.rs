//! The trace of the last move, and which of its systems is chosen.
//!
//! A trace is made only while the game is paused on the screen for watching, and only once for each
//! moment. So a running game pays nothing for it, and a paused window can sleep.

use bevy::prelude::*;

use super::panel::Page;
use super::source::SOURCE;
use crate::inspect::{Happening, Lookout, SystemTrace, Trace};
use crate::record::{Moment, Revision, Session};
use crate::window::app::{Dismiss, InputEvent, JumpInTime, Navigate, Notices, PlaybackInput};
use crate::window::app::{Screen, UpdateSet};
use crate::window::session::{Arrived, CurrentGame, Playable, Playback};
use crate::window::session::{Selection, init_game_resource};
use crate::window::ui::Offers;

pub fn game_plugin<G: Playable>(app: &mut App) {
    init_game_resource::<Inspection<G>>(app, G::SCENE);
    app.add_systems(
        Update,
        (trace_last_move::<G>, choose_cause::<G>)
            .chain()
            .in_set(UpdateSet::Brief)
            .run_if(in_state(G::SCENE)),
    );
    app.add_observer(on_inspector_input::<G>.run_if(in_state(G::SCENE)));
    app.add_observer(on_go_to_event::<G>.run_if(in_state(G::SCENE)));
    app.add_observer(on_dismiss::<G>.run_if(in_state(G::SCENE)));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum InspectorInput {
    /// Chooses the system at this place in the chain.
    Choose(usize),
    /// Chooses the next system. After the last one, that takes another move.
    SystemOn,
    SystemBack,
    ShowSource,
    RunTo(Happening),
    /// Runs to whatever was last run to.
    RunToSameAgain,
    /// Runs to the next change of whatever is selected.
    RunToChange,
}

/// Goes to the moment of an event in the log, and chooses the system that made it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct GoToEvent<E>(pub Moment, pub E);

#[derive(Resource)]
pub struct Inspection<G: Playable> {
    /// `None` while the game runs.
    pub trace: Option<Trace<G>>,
    /// The moment that the trace led to.
    traced: Option<Revision>,
    /// A place in the chain. It is kept from move to move, so that one system can be watched.
    pub chosen: Option<usize>,
    /// An event whose system is to be chosen as soon as its move has been traced.
    wanted_event: Option<G::Event>,
    last_run_to: Option<Happening>,
}

impl<G: Playable> Default for Inspection<G> {
    fn default() -> Self {
        Self {
            trace: None,
            traced: None,
            chosen: None,
            wanted_event: None,
            last_run_to: None,
        }
    }
}

impl<G: Playable> Inspection<G> {
    pub fn chosen_system(&self) -> Option<&SystemTrace<G>> {
        self.trace.as_ref()?.systems.get(self.chosen?)
    }

    /// What the key that repeats a run would run to.
    pub fn usual_happening(&self) -> Happening {
        self.last_run_to.unwrap_or(G::HAPPENINGS[0])
    }
}

/// Traces the last move of a paused game, and asks for room to show it.
fn trace_last_move<G: Playable>(
    current: CurrentGame<G>,
    screen: Res<State<Screen>>,
    mut inspection: ResMut<Inspection<G>>,
    mut offers: ResMut<Offers>,
) {
    offers.wants_strip = *screen == Screen::Watching && current.playback.is_stepping();
    let is_wanted = offers.wants_strip && current.playback.lookout.is_none();
    let revision = is_wanted.then(|| current.session.revision());
    if inspection.traced != revision {
        inspection.traced = revision;
        inspection.trace = is_wanted.then(|| Trace::of_last_move(&current.session.history));
    }
}

/// Chooses the system that did what was run to, or what a line of the log tells of.
fn choose_cause<G: Playable>(
    mut arrivals: MessageReader<Arrived>,
    session: Res<Session<G>>,
    mut inspection: ResMut<Inspection<G>>,
) {
    let inspection = &mut *inspection;
    let Some(trace) = &inspection.trace else {
        return;
    };
    if let Some(Arrived(happening)) = arrivals.read().last() {
        inspection.chosen = happening.cause_in(trace, session.game());
    }
    if let Some(event) = inspection.wanted_event.take() {
        let mut systems = trace.systems.iter();
        inspection.chosen = systems.position(|system| system.events.contains(&event));
    }
}

/// Chooses a system, steps through them, or starts a run.
fn on_inspector_input<G: Playable>(
    input: On<InspectorInput>,
    session: Res<Session<G>>,
    controls: Res<G::Controls>,
    selection: Res<Selection<G>>,
    mut inspection: ResMut<Inspection<G>>,
    mut playback: ResMut<Playback<G>>,
    mut page: ResMut<Page>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let last = G::chain().system_count() - 1;
    let now = session.history.now();
    let has_next_move = session.has_next_move(&controls);
    *page = Page::Systems;
    playback.pause();
    match (*input, inspection.chosen) {
        (InspectorInput::Choose(nth), _) => inspection.chosen = Some(nth),
        (InspectorInput::SystemOn, None) if now > 0 => inspection.chosen = Some(0),
        (InspectorInput::SystemOn, Some(nth)) if now > 0 && nth < last => {
            inspection.chosen = Some(nth + 1);
        }
        (InspectorInput::SystemOn, _) if has_next_move => {
            inspection.chosen = Some(0);
            PlaybackInput::StepMove.trigger(&mut commands);
        }
        (InspectorInput::SystemOn, _) => {}
        (InspectorInput::SystemBack, None) => inspection.chosen = Some(last),
        (InspectorInput::SystemBack, Some(0)) if now > 1 => {
            inspection.chosen = Some(last);
            JumpInTime::OneMoveBack.trigger(&mut commands);
        }
        (InspectorInput::SystemBack, Some(nth)) => inspection.chosen = Some(nth.saturating_sub(1)),
        (InspectorInput::ShowSource, chosen) => {
            inspection.chosen = chosen.or(Some(0));
            Navigate::ToDialog(SOURCE).trigger(&mut commands);
        }
        (InspectorInput::RunTo(happening), _) if has_next_move => {
            inspection.last_run_to = Some(happening);
            playback.run_to(Lookout::new(happening, session.game()));
        }
        (InspectorInput::RunTo(_), _) if session.game().is_over() => {
            notices.tell("The game is over, so nothing more will happen.");
        }
        (InspectorInput::RunTo(_), _) => notices.tell("Nothing happens until you make a move."),
        (InspectorInput::RunToSameAgain, _) => {
            InspectorInput::RunTo(inspection.usual_happening()).trigger(&mut commands);
        }
        (InspectorInput::RunToChange, _) => match selection.target.map(Happening::ChangeOf) {
            Some(change) => InspectorInput::RunTo(change).trigger(&mut commands),
            None => notices.tell("Select something first, and then run to its next change."),
        },
    }
}

/// Jumps to an event of the log, and stays paused there.
fn on_go_to_event<G: Playable>(
    go: On<GoToEvent<G::Event>>,
    mut inspection: ResMut<Inspection<G>>,
    mut commands: Commands,
) {
    let GoToEvent(moment, event) = *go;
    inspection.wanted_event = Some(event);
    JumpInTime::To(moment).trigger(&mut commands);
    PlaybackInput::Pause.trigger(&mut commands);
}

/// Chooses no system.
fn on_dismiss<G: Playable>(_: On<Dismiss>, mut inspection: ResMut<Inspection<G>>) {
    inspection.chosen = None;
}

//! What the inspector shows.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::loading::init_game_resource;
use super::playable::Playable;
use crate::grid::Position;
use crate::record::Session;
use crate::window::app::{Dismiss, Select, Target};

pub fn game_plugin<G: Playable>(app: &mut App) {
    init_game_resource::<Selection<G>>(app, G::SCENE);
    app.add_observer(on_select::<G>.run_if(in_state(G::SCENE)));
    app.add_observer(on_dismiss::<G>.run_if(in_state(G::SCENE)));
}

#[derive(Resource)]
pub struct Selection<G: Playable> {
    pub target: Option<Target>,
    /// Whether the inspector, the log and the timeline are wanted in a game that is being played.
    pub shows_details: bool,
    game: PhantomData<G>,
}

impl<G: Playable> Default for Selection<G> {
    fn default() -> Self {
        Self {
            target: None,
            shows_details: false,
            game: PhantomData,
        }
    }
}

impl<G: Playable> Selection<G> {
    pub fn is(&self, target: Target) -> bool {
        self.target == Some(target)
    }

    /// Where the selected thing is.
    pub fn cell(&self, game: &G) -> Option<Position> {
        game.locate(self.target?)
    }

    pub(super) fn point_of_interest(
        &self,
        session: &Session<G>,
        controls: &G::Controls,
    ) -> Option<Position> {
        let target = self.target.or_else(|| G::steered(session, controls))?;
        session.game().locate(target)
    }
}

/// Selects a figure or a cell.
fn on_select<G: Playable>(
    select: On<Select>,
    session: Res<Session<G>>,
    controls: Res<G::Controls>,
    mut selection: ResMut<Selection<G>>,
) {
    // The arrows also pick a cell to move to, so they do not open the inspector.
    selection.shows_details |= !matches!(*select, Select::NeighbouringCell(_));
    selection.target = match *select {
        Select::This(target) => Some(target),
        Select::Nothing => None,
        Select::NextFigure => session.game().next_target(selection.target),
        Select::NeighbouringCell(heading) => {
            let size = session.game().board_size();
            let cell = match selection.point_of_interest(&session, &controls) {
                Some(from) => size.step(from, heading.offset()).unwrap_or(from),
                None => size.centre(),
            };
            Some(Target::Cell(cell))
        }
    };
}

/// Selects nothing.
fn on_dismiss<G: Playable>(_: On<Dismiss>, mut selection: ResMut<Selection<G>>) {
    selection.target = None;
}

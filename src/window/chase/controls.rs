//! Who moves each figure, and the player's keys and clicks.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::chase::{Chase, Figure};
use crate::grid::{Direction, Position};
use crate::record::Session;
use crate::window::app::{Notices, Scene, Target};
use crate::window::session::{MoveQueue, Selection, ask_to_take_over};

/// How many keys can be pressed ahead of the figures that they are for.
const MOST_QUEUED_MOVES: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_observer(on_chase_input.run_if(in_state(Scene::Chase)));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ChaseInput {
    Go(Direction),
    Click(Position),
    /// Hands a figure to the AI, or takes it back.
    HandOver(Figure),
    /// The same for the selected figure, or else for the one whose move it is.
    HandOverCurrent,
    ToggleReach,
}

#[derive(Resource, Default)]
pub struct ChaseControls {
    /// The player's figures that the AI moves for now.
    pub handed_over: BTreeSet<Figure>,
    pub shows_reach: bool,
    /// The figure that a queued click is meant for, since it may be arrested before its turn.
    pub clicked_for: Option<Figure>,
}

impl ChaseControls {
    pub fn is_players(&self, session: &Session<Chase>, figure: Figure) -> bool {
        session.setup.play == Some(figure.side())
            && !self.handed_over.contains(&figure)
            && !session.has_more_of_replay()
    }

    /// The figure that is waiting for the player's move, if any.
    pub fn awaited(&self, session: &Session<Chase>) -> Option<Figure> {
        session
            .game()
            .to_move()
            .filter(|&figure| self.is_players(session, figure))
    }

    /// The player's next figure and its step onto a cell, if it has one. Others may move first.
    pub fn step_to(&self, session: &Session<Chase>, to: Position) -> Option<(Figure, Direction)> {
        let chase = session.game();
        let mover = chase.to_move()?;
        let this_turn = chase.figures().skip_while(|&figure| figure != mover);
        let (figure, from) = this_turn
            .chain(chase.figures())
            .filter(|&figure| self.is_players(session, figure))
            .find_map(|figure| Some((figure, chase.position_of(figure)?)))?;
        let (direction, _) = chase
            .streets()
            .moves_from(from)
            .find(|&(_, cell)| cell == to)?;
        // In the past, the moves of the others are only there to be looked at.
        (figure == mover || !session.history.is_in_past()).then_some((figure, direction))
    }

    fn toggle_hand_over(&mut self, session: &Session<Chase>, figure: Figure) {
        if self.is_players(session, figure) {
            self.handed_over.insert(figure);
        } else {
            self.handed_over.remove(&figure);
        }
    }
}

/// Queues the player's moves, and answers the chase's other controls.
fn on_chase_input(
    input: On<ChaseInput>,
    session: Res<Session<Chase>>,
    mut controls: ResMut<ChaseControls>,
    mut queue: ResMut<MoveQueue<Chase>>,
    selection: Res<Selection<Chase>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let chase = session.game();
    if queue.is_empty() {
        controls.clicked_for = None;
    }
    match *input {
        ChaseInput::Go(_) | ChaseInput::HandOver(_) | ChaseInput::HandOverCurrent
            if session.has_more_of_replay() && session.setup.play.is_some() =>
        {
            ask_to_take_over(&mut commands);
        }
        ChaseInput::Go(direction) => {
            if queue.len() < MOST_QUEUED_MOVES {
                queue.push_back(direction.into());
            }
        }
        ChaseInput::Click(at) => {
            let is_players_move = controls.awaited(&session).is_some();
            let step = controls.step_to(&session, at).filter(|_| queue.is_empty());
            if let Some((figure, direction)) = step {
                controls.clicked_for = Some(figure);
                queue.push_back(direction.into());
            }
            let is_bare = chase.figures_at(at).is_empty() && chase.loot_at(at).is_none();
            if is_players_move && is_bare && !chase.is_building(at) && queue.is_empty() {
                notices.tell("That is too far: a move is one cell.");
            }
        }
        ChaseInput::HandOver(figure) => controls.toggle_hand_over(&session, figure),
        ChaseInput::HandOverCurrent => {
            let figure = match selection.target {
                Some(Target::Figure(figure)) => Some(figure),
                _ => chase.to_move(),
            };
            if let Some(figure) = figure {
                controls.toggle_hand_over(&session, figure);
            }
        }

        ChaseInput::ToggleReach => controls.shows_reach = !controls.shows_reach,
    }
}

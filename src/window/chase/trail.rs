//! The last few steps of the selected figure, as a dotted line.

use std::collections::{HashMap, VecDeque};

use bevy::prelude::*;

use super::animation::Trips;
use super::looks_of;
use crate::art::Art;
use crate::chase::{Chase, ChaseEvent, Figure};
use crate::grid::Position;
use crate::window::action::Target;
use crate::window::board::{BoardView, Layer, Stage, spot};
use crate::window::table::{News, Table};

const STEPS: usize = 4;
const DOTS_IN_A_STEP: usize = 6;

/// Each figure's steps, latest first.
#[derive(Resource, Default)]
pub struct Trails(HashMap<Figure, VecDeque<[Position; 2]>>);

pub fn follow(mut news: MessageReader<News<Chase>>, mut trails: ResMut<Trails>) {
    for news in news.read() {
        match *news {
            News::Event(ChaseEvent::Moved { figure, from, to }) => {
                let steps = trails.0.entry(figure).or_default();
                steps.push_front([from, to]);
                steps.truncate(STEPS);
            }
            News::Event(_) => {}
            News::Jumped => trails.0.clear(),
        }
    }
}

pub fn draw(
    (table, view): (Res<Table<Chase>>, Res<BoardView>),
    (trails, trips): (Res<Trails>, Res<Trips>),
    mut stage: ResMut<Stage>,
) {
    let Some(Target::Figure(figure)) = table.selection.filter(|_| view.is_detailed()) else {
        return;
    };
    let colour = looks_of(table.game(), figure).1;
    let steps = trails.0.get(&figure).into_iter().flatten();
    // The dots of a step wait until the figure is seen to have made it.
    for (age, &[from, to]) in steps
        .enumerate()
        .skip(usize::from(trips.is_travelling(figure)))
    {
        for dot in 0..DOTS_IN_A_STEP {
            let back = (dot + 1) as f32 / DOTS_IN_A_STEP as f32;
            let at = spot(to) + (spot(from) - spot(to)) * back;
            let fade = 1.0 - (age as f32 + back) / (STEPS as f32 + 0.6);
            stage
                .put(
                    Art::Disc,
                    Layer::Marks,
                    view.point(at),
                    (0.075 * view.cell).max(3.0),
                )
                .tint(colour)
                .opacity(fade * fade);
        }
    }
}

//! What a finished try of a puzzle teaches: how near it came, its route, and a solution's idea.

use bevy::prelude::Res;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Shape, Ui};

use crate::chase::{Chase, ChaseEvent, Dollars, Figure, Side};
use crate::game::Game;
use crate::grid::Position;
use crate::record::{BestTry, Endeavour, Ending, Records, Session};
use crate::window::app::{GamePhase, GuiSet, Scene, UpdateSet};
use crate::window::board::{BoardView, board_painter, tag};
use crate::window::play::CountSet;
use crate::window::ui::theme;
use crate::window::ui::widgets::Gui;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lesson>();
    app.add_systems(
        Update,
        review_try
            .after(CountSet)
            .in_set(UpdateSet::Prepare)
            .run_if(resource_changed::<Session<Chase>>),
    );
    let is_over = in_state(Scene::Chase).and_then(in_state(GamePhase::Over));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_route.in_set(GuiSet::OverBoard).run_if(is_over),
    );
}

/// It is empty unless the shown game is a puzzle for one robber, and is over.
#[derive(Resource, Default)]
pub struct Lesson {
    /// The most that the bag held, before any arrest emptied it.
    pub reached: Option<Dollars>,
    /// What made a solution work, as a sentence.
    pub idea: Option<String>,
    route: Vec<Position>,
}

/// One move of the robber.
struct Step {
    from: Position,
    to: Position,
    turn: u32,
    haul: Dollars,
    takes_jewel: bool,
}

/// Goes through the try again when it has ended, and keeps it if it is the best so far.
fn review_try(
    session: Res<Session<Chase>>,
    mut records: ResMut<Records>,
    mut lesson: ResMut<Lesson>,
) {
    *lesson = default();
    let setup = &session.setup;
    let is_for_one_robber = setup.play == Some(Side::Robbers) && setup.settings.robbers() == 1;
    if !is_for_one_robber || !session.game().is_over() {
        return;
    }
    let Some(puzzle) = setup.puzzle_key() else {
        return;
    };
    let mut steps = robbers_steps(&session);
    let reached = steps.iter().map(|step| step.haul).max().unwrap_or_default();
    // The route ends where the last jewel was taken. What came after that led nowhere.
    let useful = steps.iter().rposition(|step| step.takes_jewel);
    steps.truncate(useful.map_or(0, |last| last + 1));
    lesson.reached = Some(reached);
    lesson.route = steps.first().map(|step| step.from).into_iter().collect();
    lesson.route.extend(steps.iter().map(|step| step.to));
    if session.ending() == Some(Ending::Won) {
        lesson.idea = idea_of(&steps, session.game());
        return;
    }
    if session.is_played()
        && let Some(effort) = records.effort_on(Endeavour::Puzzle(puzzle))
    {
        let route = lesson.route.iter().map(|at| [at.row, at.col]).collect();
        effort.note_lost_try(BestTry {
            haul: reached.0,
            route,
        });
    }
    if let Some(best) = records
        .best_try_at(puzzle)
        .filter(|best| best.haul > reached.0)
    {
        lesson.route = best
            .route
            .iter()
            .map(|&[row, col]| Position::new(row, col))
            .collect();
    }
}

fn robbers_steps(session: &Session<Chase>) -> Vec<Step> {
    let history = &session.history;
    let mut chase = Chase::start(history.start());
    let mut steps = Vec::new();
    for played in (0..history.now()).filter_map(|moment| history.move_at(moment)) {
        let (turn, before) = (chase.turn_to_play(), chase.haul());
        // These moves have all been made before, so none is refused.
        _ = Game::play(&mut chase, played.clone());
        let takes_jewel = chase
            .events()
            .iter()
            .any(|event| matches!(event, ChaseEvent::PickedUp { .. }));
        for event in chase.events() {
            if let &ChaseEvent::Moved {
                figure: Figure::Robber(_),
                from,
                to,
            } = event
            {
                let haul = chase.haul().max(before);
                steps.push(Step {
                    from,
                    to,
                    turn,
                    haul,
                    takes_jewel,
                });
            }
        }
    }
    steps
}

/// A feint takes no jewel, and ends no nearer by street to the next jewel that the line takes.
fn idea_of(steps: &[Step], chase: &Chase) -> Option<String> {
    let is_feint = |nth: usize| {
        let next_jewel = steps[nth..].iter().find(|step| step.takes_jewel);
        next_jewel.is_some_and(|jewel| {
            let distances = chase.streets().distances_from(jewel.to);
            !steps[nth].takes_jewel && distances.to(steps[nth].to) >= distances.to(steps[nth].from)
        })
    };
    if let Some(nth) = (0..steps.len()).find(|&nth| is_feint(nth)) {
        return Some(format!(
            "The idea is a feint: move {} gets no nearer to the next jewel.",
            nth + 1
        ));
    }
    let turns = steps.chunk_by(|earlier, later| earlier.turn == later.turn);
    let longest = turns
        .max_by_key(|moves| moves.len())
        .filter(|moves| moves.len() > 1)?;
    Some(format!(
        "The idea is a chain: even jewels give {} moves in turn {}.",
        longest.len(),
        longest[0].turn
    ))
}

/// Draws the winning route, or else the best one that lost, and numbers its moves.
fn draw_route(
    mut gui: Gui,
    session: Res<Session<Chase>>,
    lesson: Res<Lesson>,
    view: Res<BoardView>,
) -> Result {
    let ui = board_painter(&mut gui, &view, "lesson")?;
    let is_won = session.ending() == Some(Ending::Won);
    let colour = if is_won { theme::ACCENT } else { theme::TEXT };
    for leg in lesson.route.windows(2) {
        draw_leg(&ui, &view, [leg[0], leg[1]], colour, is_won);
    }
    for (number, leg) in (1..).zip(lesson.route.windows(2)) {
        // It stands short of the cell, so that two moves onto one cell can both be read.
        let place = view.centre_of(leg[0]).lerp(view.centre_of(leg[1]), 0.62);
        tag(ui.painter(), place, &u32::to_string(&number), 12.0, colour);
    }
    Ok(())
}

fn draw_leg(ui: &Ui, view: &BoardView, cells: [Position; 2], colour: Color32, is_solid: bool) {
    let ends = cells.map(|at| view.centre_of(at));
    ui.painter()
        .line_segment(ends, (5.0, theme::NIGHT.gamma_multiply(0.6)));
    if is_solid {
        ui.painter().line_segment(ends, (3.0, colour));
    } else {
        ui.painter()
            .extend(Shape::dashed_line(&ends, (3.0, colour), 6.0, 5.0));
    }
}

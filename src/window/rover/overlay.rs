//! What egui draws over Mars: the sensor, planned routes, the routes driven, and tips.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Shape, StrokeKind, Ui, vec2};

use super::clues::{Clues, draw_clues};
use super::controls::RoverInput;
use super::final_route::draw_final_route;
use super::fog::Reveal;
use super::numbers::Number;
use super::radar::{draw_radar, light_cells_of_number};
use super::tracks::Traces;
use super::words;
use crate::game::Game;
use crate::grid::Position;
use crate::inspect::Inspectable;
use crate::rover::{Command, Footing, GoldClue, Mission, Mode, Preview, Rover};
use crate::window::app::{GuiSet, Scene, Select, Target};
use crate::window::board::{BoardView, Pointer, ShownCells, arrowhead, board_ui, outline, tag};
use crate::window::session::CurrentGame;
use crate::window::ui::theme;
use crate::window::ui::widgets::Gui;

/// With more known cells than this, a route is searched for on a click, and not on every hover.
const MOST_CELLS_FOR_HOVER: usize = 3000;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_overlay
            .in_set(GuiSet::Board)
            .run_if(in_state(Scene::Rover)),
    );
}

/// Draws over the board, and turns clicks on it into events.
fn show_overlay(
    mut gui: Gui,
    current: CurrentGame<Mission>,
    view: Res<BoardView>,
    shown: Res<ShownCells>,
    traces: Res<Traces>,

    clues: Res<Clues>,

    reveal: Reveal,
    rover: Single<&Transform, With<Rover>>,
) -> Result {
    let (ui, pointer) = board_ui(&mut gui, &view)?;
    let mission = current.game();
    let status = mission.status();
    let hovered_route = pointer.cell.and_then(|at| route_on_hover(&current, at));

    let is_buried = mission.mapper().radar().is_some();

    draw_radar(&mut gui, &ui, &current.session, &view, &shown);
    if let Some(at) = current
        .selection
        .cell(mission)
        .filter(|_| !mission.is_over())
    {
        light_cells_of_number(&ui, &view, &current.session, at);
    }
    if is_buried && status.mode == Mode::Drive {
        // Routes would run through the numbers, so only the cell under the pointer is outlined.
        if let Some(at) = pointer.cell.filter(|_| hovered_route.is_some()) {
            outline(&ui, view.rect_of(at), theme::TEXT.gamma_multiply(0.5));
        }
    } else if !mission.is_over() {
        if !shown.is_empty() && !is_buried {
            outline_sensor(&ui, &view, mission);
        }
        let draw = |preview: Preview, colour| draw_route(&ui, &view, mission, &preview, colour);
        if let Some(more) = &hovered_route {
            let preview = current.controls.preview(mission, more);
            draw(preview, theme::TEXT.gamma_multiply(0.4));
        }

        match current.controls.is_on_autopilot {
            true => draw_autopilots_route(&ui, &view, &current),
            false => draw(current.controls.preview(mission, &[]), theme::TEXT),
        }
        draw_clues(&ui, &clues, &view, &shown);
    } else {
        let is_revealed = |at| reveal.distance_behind_front(mission, at) > 0.0;
        draw_final_route(&ui, &view, &traces, is_revealed);
    }

    match current.selection.target {
        Some(Target::Cell(at)) => outline(&ui, view.rect_of(at), theme::TEXT.gamma_multiply(0.7)),
        Some(Target::Rover) => outline(&ui, view.rect_of_entity(&rover), theme::TEXT),
        _ => {}
    }
    let route = hovered_route.as_deref();
    follow_pointer(&mut gui, &current, &clues, &pointer, route);
    Ok(())
}

/// The commands that a click on a cell would give, if it would give any.
fn route_on_hover(current: &CurrentGame<Mission>, at: Position) -> Option<Vec<Command>> {
    let mission = current.game();
    let is_at_rest = !mission.is_over()
        && !current.session.has_more_of_replay()
        && !current.controls.is_on_autopilot
        && current.controls.outbox.is_empty()
        && Number::at(&current.session, at).is_none_or(|number| number.open.is_empty());
    if !is_at_rest || mission.mapper().mapped() >= MOST_CELLS_FOR_HOVER {
        return None;
    }
    current
        .controls
        .route_to(&current.session, at)
        .ok()
        .filter(|route| !route.is_empty())
}

fn follow_pointer(
    gui: &mut Gui,
    current: &CurrentGame<Mission>,
    clues: &Clues,
    pointer: &Pointer,
    route: Option<&[Command]>,
) {
    let Some(at) = pointer.cell else {
        return;
    };
    let mission = current.game();
    let status = mission.status();
    let is_rover = at == status.pose.at;
    let mut tip = match words::cell(mission, at) {
        _ if is_rover => format!("{at}  The rover, facing {}", status.pose.heading),
        Some(words) => format!("{at}  {words}"),
        None => match clues.at(at) {
            GoldClue::None => format!("{at}  Not seen yet"),
            GoldClue::RuledOut => format!("{at}  Not seen, but the readings rule gold out"),
            GoldClue::Possible => format!("{at}  Not seen. Gold may be here"),
            GoldClue::Certain => format!("{at}  Not seen, but the readings put gold here"),
        },
    };
    let only_inspects = current.do_clicks_inspect(&gui.layout);
    if let Some(route) = route.filter(|_| !only_inspects) {
        let cost_with = |more| current.controls.preview(mission, more).cost;
        let cost = cost_with(route).saturating_sub(cost_with(&[]));
        tip += &match status.mode {
            Mode::Drive => format!("\nClick to drive here, at a cost of {cost}"),
            Mode::Uplink => format!("\nClick to add a route here, at a cost of {cost}"),
        };
    }
    let can_be_flagged = mission.mapper().is_in_doubt(at) && !mission.is_over();
    // A flag that misses its cell must not throw the player onto the other screen.
    let is_for_flagging = mission.mapper().radar().is_some() && gui.layout.is_playing();
    let footnote = if only_inspects {
        "Click to inspect"
    } else if can_be_flagged {
        "Right-click to flag"
    } else {
        "Right-click to inspect"
    };
    pointer.show_tip(&tip, footnote);
    if can_be_flagged && (pointer.is_right_clicked() || pointer.has_begun_to_hold()) {
        gui.trigger(RoverInput::Flag(at));
    } else if pointer.is_clicked() && !only_inspects {
        gui.trigger(RoverInput::Click(at));
    } else if pointer.is_clicked() || pointer.is_right_clicked() && !is_for_flagging {
        gui.trigger(Select::This(mission.target_at(at)));
    }
}

/// The rest of the autopilot's present route, and a dot on each cell that it will show.
fn draw_autopilots_route(ui: &Ui, view: &BoardView, current: &CurrentGame<Mission>) {
    let mission = current.game();
    let Some((_, commands)) = current.controls.plans.at(current.session.history.now()) else {
        return;
    };
    let preview = Preview::of(mission.mapper(), &mission.status(), commands);
    for at in preview.new_cells(mission.mapper()) {
        let colour = theme::SENSOR.gamma_multiply(0.55);
        ui.painter()
            .circle_filled(view.centre_of(at), 0.07 * view.cell, colour);
    }
    draw_route(ui, view, mission, &preview, theme::SENSOR);
}

fn outline_sensor(ui: &Ui, view: &BoardView, mission: &Mission) {
    let fill = theme::SENSOR.gamma_multiply(0.07);
    let stroke = (1.5, theme::SENSOR.gamma_multiply(0.75));
    let cells = mission.status().pose.sensed(mission.mapper().size());
    for at in cells.into_iter().flatten() {
        let rect = view.rect_of(at).shrink(2.0);
        ui.painter()
            .rect(rect, 5.0, fill, stroke, StrokeKind::Inside);
    }
}

/// The line is solid over known ground, and dashed from the first step into the unknown. An
/// arrowhead shows each way that the rover turns to look, and the way that it faces at the end.
pub fn draw_route(
    ui: &Ui,
    view: &BoardView,
    mission: &Mission,
    preview: &Preview,
    colour: Color32,
) {
    let painter = ui.painter();
    let width = (view.cell * 0.07).clamp(2.0, 4.0);
    let dash = view.cell.max(4.0) / 8.0;
    let mut before = mission.status().pose;
    let mut is_sure = true;
    for (nth, &(pose, footing)) in preview.steps.iter().enumerate() {
        let footing = footing.as_flagged(mission.mapper());
        let centre = view.centre_of(pose.at);
        let ends = [view.centre_of(before.at), centre];
        is_sure &= footing != Footing::Blind;
        if is_sure {
            painter.line_segment(ends, (width, colour));
        } else {
            let stroke = (width, theme::ACCENT);
            painter.extend(Shape::dashed_line(&ends, stroke, dash, dash));
        }

        let (down, right) = pose.heading.offset();
        let facing = vec2(right.into(), down.into());
        let beside = |cells: egui::Vec2| centre + cells * view.cell;
        let above = beside(vec2(0.0, -0.5));
        match footing {
            Footing::Fatal => tag(painter, above, "Trap!", 14.0, theme::DANGER),
            Footing::Blind => tag(painter, beside(vec2(0.28, -0.28)), "?", 12.0, theme::ACCENT),
            Footing::Blocked => tag(painter, beside(facing * 0.5), "×", 13.0, theme::DANGER),
            Footing::Safe => {}
        }

        let next = preview.steps.get(nth + 1);
        let drives_on = next.is_some_and(|(next, _)| next.at != pose.at);
        if !drives_on && (pose.at == before.at || next.is_none()) {
            let length = facing * (view.cell * 0.17).max(5.0);
            arrowhead(ui, beside(facing * 0.46), length, colour);
        }
        before = pose;
    }
}

//! What egui draws on Mars: the sensor, planned routes, the routes driven, and tips.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Shape, Ui, vec2};

use super::animation::{Ride, angle_of};
use super::fog::Sight;
use super::words;
use crate::game::Game;
use crate::grid::Position;
use crate::rover::{Command, Footing, Mission, Mode, Pose, Preview};
use crate::window::action::{Action, Target};
use crate::window::board::{BoardView, Spot, board_ui, outline, spot, tag};
use crate::window::layout::Gui;
use crate::window::table::Table;
use crate::window::theme;
use crate::window::widgets::Widgets;

/// Beyond this many known cells, a route is searched for on a click and not on every hover.
const HOVER_ROUTE_LIMIT: usize = 3000;

pub fn show(
    mut gui: Gui,
    table: Res<Table<Mission>>,
    view: Res<BoardView>,
    ride: Res<Ride>,
) -> Result {
    let (ui, hover) = board_ui(&mut gui, &view)?;
    let mission = table.game();
    let (status, mapper) = (mission.status(), mission.mapper());
    let is_driven = !mission.is_over() && !table.controls.autopilot;
    let hovered_route = hover
        .cell
        .filter(|_| is_driven && mapper.mapped() < HOVER_ROUTE_LIMIT)
        .and_then(|at| table.route_to(at).ok());
    let hovered_route =
        hovered_route.filter(|route| !route.is_empty() && table.controls.outbox.is_empty());

    if mission.is_over() {
        routes_driven(&ui, &table, &view, &ride);
    } else {
        for at in status
            .pose
            .sensed(mapper.size())
            .into_iter()
            .flatten()
            .filter(|_| view.is_detailed())
        {
            let glow = theme::SENSOR.gamma_multiply(0.07);
            ui.painter().rect(
                view.rect_of(at).shrink(2.0),
                5.0,
                glow,
                (1.5, theme::SENSOR.gamma_multiply(0.75)),
                egui::StrokeKind::Inside,
            );
        }
        if let Some(more) = &hovered_route {
            route(
                &ui,
                &view,
                status.pose,
                &table.preview(more),
                theme::TEXT.gamma_multiply(0.4),
            );
        }
        if let Some(plan) = table.controls.advice.hint() {
            route(
                &ui,
                &view,
                status.pose,
                &Preview::of(mapper, &status, &plan.commands),
                theme::SENSOR,
            );
        }
        route(&ui, &view, status.pose, &table.preview(&[]), theme::TEXT);
    }
    match table.selection {
        Some(Target::Cell(at)) => outline(&ui, view.rect_of(at), theme::TEXT.gamma_multiply(0.7)),
        Some(_) => outline(
            &ui,
            egui::Rect::from_center_size(view.point(ride.place().0), egui::Vec2::splat(view.cell)),
            theme::TEXT,
        ),
        None => {}
    }

    let Some(at) = hover.cell else { return Ok(()) };
    let what = match Sight::of(mission, &ride).tile(at) {
        _ if at == status.pose.at => format!("The rover, facing {}", status.pose.heading),
        Some(tile) => words::effect_of(tile),
        None => "Not seen yet".into(),
    };
    let verb = if status.mode == Mode::Drive {
        "drive here"
    } else {
        "add a route here"
    };
    let cost_with = |more: &[Command]| table.preview(more).cost;
    let offer = hovered_route.map(|more| {
        format!(
            "\nClick to {verb}, at a cost of {}",
            cost_with(&more).saturating_sub(cost_with(&[]))
        )
    });
    hover.tip(&format!("{at}  {what}{}", offer.unwrap_or_default()));
    if hover.is_clicked() {
        ui.ask(Action::Click(at));
    } else if hover.is_inspecting() {
        ui.ask(Action::Select(if at == status.pose.at {
            Target::Rover
        } else {
            Target::Cell(at)
        }));
    }
    Ok(())
}

/// Solid over known ground, dashed from the first step into the unknown, with an arrow for each
/// way that it looks on the way.
fn route(ui: &Ui, view: &BoardView, start: Pose, preview: &Preview, colour: Color32) {
    let (mut pose, mut is_sure) = (start, true);
    let width = (view.cell * 0.07).clamp(2.0, 4.0);
    for (nth, &(next, footing)) in preview.steps.iter().enumerate() {
        let ends = [view.centre_of(pose.at), view.centre_of(next.at)];
        is_sure &= footing != Footing::Blind;
        if is_sure {
            ui.painter().line_segment(ends, (width, colour));
        } else {
            ui.painter().extend(Shape::dashed_line(
                &ends,
                (width, theme::ACCENT),
                view.cell.max(4.0) / 8.0,
                view.cell.max(4.0) / 8.0,
            ));
        }
        let facing = Spot::angled(angle_of(next.heading) - std::f32::consts::FRAC_PI_2);
        let drives_on = preview
            .steps
            .get(nth + 1)
            .is_some_and(|step| step.0.at != next.at);
        match footing {
            Footing::Fatal => tag(
                ui.painter(),
                ends[1] - vec2(0.0, 0.5 * view.cell),
                "Trap!",
                14.0,
                theme::DANGER,
            ),
            Footing::Blind => tag(
                ui.painter(),
                ends[1] + vec2(0.28, -0.28) * view.cell,
                "?",
                12.0,
                theme::ACCENT,
            ),
            Footing::Blocked => tag(
                ui.painter(),
                ends[1] + facing * view.cell * 0.5,
                "×",
                13.0,
                theme::DANGER,
            ),
            Footing::Safe => {}
        }
        if !drives_on && (next.at == pose.at || nth + 1 == preview.steps.len()) {
            arrowhead(
                ui,
                ends[1] + facing * view.cell * 0.46,
                facing * (view.cell * 0.17).max(5.0),
                colour,
            );
        }
        pose = next;
    }
}

fn arrowhead(ui: &Ui, tip: Pos2, length: egui::Vec2, colour: Color32) {
    let corners = vec![
        tip,
        tip - length + length.rot90() * 0.7,
        tip - length - length.rot90() * 0.7,
    ];
    ui.painter()
        .add(Shape::convex_polygon(corners, colour, egui::Stroke::NONE));
}

/// The player's route solid and the autopilot's dotted, side by side where they agree.
fn routes_driven(ui: &Ui, table: &Table<Mission>, view: &BoardView, ride: &Ride) {
    if !view.is_detailed() || ride.reveal < 0.5 {
        return;
    }
    let (mapper, shift, width) = (
        table.game().mapper(),
        vec2(0.08, 0.08),
        (view.cell * 0.06).clamp(1.5, 3.5),
    );
    for at in view.visible_cells() {
        for to in mapper
            .tracks(at)
            .filter_map(|side| mapper.size().step(at, side.offset()))
            .filter(|&to| to > at)
        {
            ui.painter().line_segment(
                [at, to].map(|end| view.point(spot(end) - shift)),
                (width, theme::TEXT),
            );
        }
    }
    let Some(par) = &table.controls.advice.par else {
        return;
    };
    let [rows, cols] = view.visible_span();
    let is_visible = |leg: &&[Position]| rows.contains(&leg[0].row) && cols.contains(&leg[0].col);
    let legs: HashSet<_> = par
        .route
        .windows(2)
        .filter(is_visible)
        .map(|leg| [leg[0].min(leg[1]), leg[0].max(leg[1])])
        .collect();
    for leg in legs {
        ui.painter().extend(Shape::dotted_line(
            &leg.map(|end| view.point(spot(end) + shift)),
            theme::SENSOR,
            view.cell / 5.0,
            width * 0.7,
        ));
    }
}

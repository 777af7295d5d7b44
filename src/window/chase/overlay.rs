//! What egui draws on the city: values, numbers, the player's choices, and tips.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Shape, Ui, vec2};

use super::animation::Trips;
use super::figures::{Placed, place_all};
use super::jail::Jail;
use super::{looks_of, words};
use crate::chase::{Chase, Figure, Side, value_at};
use crate::grid::Position;
use crate::window::action::{Action, Target};
use crate::window::board::{BoardView, board_ui, outline, tag};
use crate::window::layout::Gui;
use crate::window::table::{Motion, Table};
use crate::window::theme;
use crate::window::widgets::{Widgets, counted, icon};

pub fn show(
    mut gui: Gui,
    table: Res<Table<Chase>>,
    view: Res<BoardView>,
    trips: Res<Trips>,
) -> Result {
    let (ui, hover) = board_ui(&mut gui, &view)?;
    let (chase, placed) = (table.game(), place_all(&table, &view, &trips));
    let jail = Jail::of(chase, &view);

    if table.controls.shows_reach && view.is_detailed() {
        mark_reach(&ui, &table, &view);
    }
    if table.awaited().is_some() {
        mark_choices(&ui, &table, &view);
    }
    if view.cell >= 26.0 {
        write_values(&ui, chase, &view, &trips, jail.building);
    }
    mark_figures(&ui, &table, &placed);
    if let Some(Target::Cell(at)) = table.selection {
        outline(&ui, view.rect_of(at), theme::TEXT);
    }
    let sign = if jail.arrested > jail.inmates.len() {
        format!("JAIL {}", jail.arrested)
    } else {
        "JAIL".into()
    };
    ui.write(
        jail.building.center_top() + vec2(0.0, 12.0),
        Align2::CENTER_CENTER,
        sign,
        theme::bold(11.0),
        theme::MUTED,
    );

    let Some(point) = hover.point else {
        return Ok(());
    };
    let step = table
        .awaited()
        .and(hover.cell)
        .and_then(|to| words::outlook(chase, to));
    let under = placed.iter().filter(|placed| placed.rect.contains(point));
    let figure = under
        .min_by(|a, b| {
            a.rect
                .center()
                .distance(point)
                .total_cmp(&b.rect.center().distance(point))
        })
        .map(|placed| placed.figure);
    hover.tip(&match (&step, figure, hover.cell) {
        (Some(outlook), ..) => outlook.clone(),
        (.., Some(figure), _) => figure_tip(chase, figure),
        (.., Some(at)) if chase.loot_at(at).is_some() => {
            format!("A jewel worth {}, at {at}", value_at(at))
        }
        (.., Some(at)) => at.to_string(),
        _ => String::new(),
    });
    match (figure, hover.cell) {
        (_, Some(at)) if hover.is_clicked() && (step.is_some() || figure.is_none()) => {
            ui.ask(Action::Click(at))
        }
        (Some(figure), _) if hover.is_clicked() || hover.is_inspecting() => {
            ui.ask(Action::Select(Target::Figure(figure)))
        }
        (_, Some(at)) if hover.is_inspecting() => ui.ask(Action::Select(Target::Cell(at))),
        _ => {}
    }
    Ok(())
}

fn figure_tip(chase: &Chase, figure: Figure) -> String {
    let detail = match figure {
        Figure::Robber(id) => chase.robber(id).map(|robber| {
            if robber.active {
                format!("{}, {}", counted(robber.bag.len(), "jewel"), robber.worth)
            } else {
                "arrested".into()
            }
        }),
        Figure::Officer(id) => chase.officer(id).map(|officer| {
            format!(
                "{} caught, {} confiscated",
                officer.caught, officer.confiscated
            )
        }),
    };
    format!(
        "{}: {}",
        words::name(chase, figure),
        detail.unwrap_or_default()
    )
}

fn write_values(ui: &Ui, chase: &Chase, view: &BoardView, trips: &Trips, jail: egui::Rect) {
    let font = theme::bold((view.cell * 0.19).clamp(9.0, 15.0).round());
    for at in view
        .visible_cells()
        .filter(|&at| chase.loot_at(at).is_some() && !trips.is_in_the_air(at))
    {
        let corner = view.rect_of(at).max - (vec2(0.07, 0.04) * view.cell).max(vec2(4.0, 2.5));
        if corner.x < jail.left() - 8.0 {
            ui.write(
                corner,
                Align2::RIGHT_BOTTOM,
                value_at(at).0,
                font.clone(),
                theme::TEXT,
            );
        }
    }
}

/// Hatched, so that it does not rest on colour.
fn mark_reach(ui: &Ui, table: &Table<Chase>, view: &BoardView) {
    let other = table.setup.play.map_or(Side::Police, Side::other);
    let stroke = (
        1.5,
        if other == Side::Police {
            theme::POLICE
        } else {
            theme::DANGER
        }
        .gamma_multiply(0.55),
    );
    for rect in table
        .game()
        .reach_of(other)
        .into_iter()
        .map(|at| view.rect_of(at).shrink(2.0))
        .filter(|&rect| ui.is_rect_visible(rect))
    {
        for along in [0.5, 1.0, 1.5_f32] {
            let (near, far) = ((along - 1.0).max(0.0), along.min(1.0));
            ui.painter().line_segment(
                [
                    rect.lerp_inside(vec2(near, far)),
                    rect.lerp_inside(vec2(far, near)),
                ],
                stroke,
            );
        }
    }
}

fn mark_choices(ui: &Ui, table: &Table<Chase>, view: &BoardView) {
    let chase = table.game();
    for (_, to) in chase.legal_moves() {
        let (forecast, rect) = (chase.forecast(to), view.rect_of(to));
        let is_risky = forecast.is_arrested || forecast.is_in_reach && !forecast.moves_again;
        let colour = if is_risky { theme::DANGER } else { theme::GOOD };
        ui.painter().rect(
            rect.shrink(1.0),
            5.0,
            colour.gamma_multiply(0.09),
            (1.5, colour.gamma_multiply(0.8)),
            egui::StrokeKind::Inside,
        );
        if is_risky && view.cell >= 26.0 {
            ui.write(
                rect.min + vec2(5.0, 4.0),
                Align2::LEFT_TOP,
                icon::WARNING,
                theme::icons(13.0),
                colour,
            );
        }
    }
    let from: Option<Position> = table.awaited().and_then(|figure| chase.position_of(figure));
    if let Some((hint, from)) = table.hint().zip(from) {
        let (tail, tip) = (view.centre_of(from), view.centre_of(hint.to));
        let (way, head) = ((tip - tail).normalized(), 0.24 * view.cell);
        ui.painter().line_segment(
            [tail + way * view.cell * 0.4, tip - way * head * 0.5],
            (5.0, theme::SENSOR),
        );
        let barbs = [way.rot90(), -way.rot90()].map(|side| tip - way * head + side * head * 0.6);
        ui.painter().add(Shape::convex_polygon(
            vec![tip, barbs[0], barbs[1]],
            theme::SENSOR,
            egui::Stroke::NONE,
        ));
        outline(ui, view.rect_of(hint.to), theme::SENSOR);
    }
}

fn mark_figures(ui: &Ui, table: &Table<Chase>, placed: &[Placed]) {
    let chase = table.game();
    for &Placed { figure, rect, .. } in placed {
        if table.selection == Some(Target::Figure(figure)) {
            outline(ui, rect.expand(2.0), theme::TEXT);
        }
        if rect.width() >= 22.0 && (figure.side() == Side::Robbers || chase.settings().police > 1) {
            tag(
                ui.painter(),
                rect.lerp_inside(vec2(0.17, 0.8)),
                &figure.number().to_string(),
                (rect.width() * 0.19).clamp(9.0, 14.0),
                looks_of(chase, figure).1,
            );
        }
        if chase.to_move() == Some(figure)
            && (table.is_players(figure) || table.motion == Motion::Paused)
        {
            // A hint's arrow starts from the same place.
            if table.hint().is_none() {
                ui.write(
                    rect.center_top() + vec2(0.0, 4.0),
                    Align2::CENTER_BOTTOM,
                    icon::CARET_DOWN,
                    theme::icons(22.0),
                    theme::ACCENT,
                );
            }
            if table.is_players(figure) {
                outline(ui, rect, theme::ACCENT);
            }
        }
    }
}

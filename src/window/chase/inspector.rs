//! The components of the selected figure or cell.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::{jewel_looks, words};
use crate::chase::{Chase, Figure, Jewel, Loot, MOST_MOVES_IN_A_TURN, value_at};
use crate::game::Game;
use crate::grid::Position;
use crate::window::action::{Action, Target};
use crate::window::table::Table;
use crate::window::theme;
use crate::window::widgets::{Widgets, button, icon, keep_in_view};

pub fn show(ui: &mut Ui, table: &Table<Chase>) {
    let top = ui.cursor().top();
    match table.selection {
        Some(Target::Figure(figure)) => {
            ui.section(&words::name(table.game(), figure));
            ui.card(|ui| self::figure(ui, table, figure));
        }
        Some(Target::Cell(at)) => {
            ui.section(&format!("Cell {at}"));
            ui.card(|ui| cell(ui, table, at));
        }
        _ => {}
    }
    keep_in_view(
        ui,
        "inspector",
        table.selection,
        ui.min_rect().with_min_y(top),
    );
}

fn yes_or_no(truth: bool) -> &'static str {
    if truth { "yes" } else { "no" }
}

fn figure(ui: &mut Ui, table: &Table<Chase>, figure: Figure) {
    let chase = table.game();
    if !table.is_players(figure)
        && !chase.is_over()
        && let Some(intent) = chase.intent_of(figure, table.setup.police_ai, table.setup.robber_ai)
    {
        ui.note(words::intent(chase, intent), theme::SENSOR);
    }
    ui.fact(
        "Position",
        chase
            .position_of(figure)
            .map_or("off the board".into(), |at| at.to_string()),
    );
    if let Figure::Officer(id) = figure
        && let Some(officer) = chase.officer(id)
    {
        ui.fact("Robbers caught", officer.caught);
        ui.fact("Confiscated", officer.confiscated);
    }
    if let Figure::Robber(id) = figure
        && let Some(robber) = chase.robber(id)
    {
        let is_chaining = chase.to_move() == Some(figure) && chase.moves_in_a_row() > 0;
        let chain = format!(
            "yes, move {} of {MOST_MOVES_IN_A_TURN}",
            chase.moves_in_a_row() + 1
        );
        ui.fact("Active", yes_or_no(robber.active));
        ui.fact(
            "Greedy",
            if is_chaining {
                &chain
            } else {
                yes_or_no(robber.greedy)
            },
        );
        ui.fact(
            "Picked up, spilled",
            format!("{}, {}", robber.picked_up, robber.spilled),
        );
        ui.fact(
            "Bag",
            format!(
                "{} of {}, worth {}",
                robber.bag.len(),
                chase.settings().bag,
                robber.worth
            ),
        );
        bag(ui, chase, robber.bag);
    }
    if table.setup.play == Some(figure.side()) && chase.position_of(figure).is_some() {
        let label = if table.is_players(figure) {
            "Hand to the AI"
        } else {
            "Take back"
        };
        ui.control(
            button(icon::ROBOT, label),
            "Choose who moves this figure",
            Action::HandOver(figure),
        );
    }
}

/// Each jewel with its value above its origin. Only the rows in view are drawn.
fn bag(ui: &mut Ui, chase: &Chase, jewels: &[Jewel]) {
    let slot = vec2(
        if chase.size().longer_side() > 10 {
            66.0
        } else {
            44.0
        },
        32.0,
    );
    let across = ((ui.available_width() / slot.x) as usize).max(1);
    let (rect, _) = ui.allocate_exact_size(
        vec2(
            ui.available_width(),
            slot.y * jewels.len().div_ceil(across) as f32,
        ),
        Sense::hover(),
    );
    let hidden_rows = ((ui.clip_rect().top() - rect.top()) / slot.y) as usize;
    for (nth, jewel) in jewels
        .iter()
        .enumerate()
        .skip(hidden_rows * across)
        .take(80 * across)
    {
        let corner = rect.min + slot * vec2((nth % across) as f32, (nth / across) as f32);
        ui.paint_art(
            jewel_looks(chase, jewel.value()).0,
            corner + vec2(7.0, 8.0),
            18.0,
            bevy_egui::egui::Color32::WHITE,
        );
        ui.write(
            corner + vec2(16.0, 8.0),
            Align2::LEFT_CENTER,
            jewel.value(),
            theme::bold(11.0),
            theme::TEXT,
        );
        ui.write(
            corner + vec2(1.0, 22.0),
            Align2::LEFT_CENTER,
            jewel.origin(),
            theme::plain(10.5),
            theme::MUTED,
        );
    }
}

fn cell(ui: &mut Ui, table: &Table<Chase>, at: Position) {
    let chase = table.game();
    if let Some(outlook) = table.awaited().and_then(|_| words::outlook(chase, at)) {
        ui.note(outlook, theme::SENSOR);
    }
    ui.fact("Jewel", yes_or_no(chase.loot_at(at).is_some()));
    ui.fact("Value here", value_at(at));
    if let Some(jewel) = chase.loot_at(at) {
        ui.fact("Origin", jewel.origin());
    }
    for &figure in chase.figures_at(at).iter().take(8) {
        ui.control(
            button(icon::USER, &words::name(chase, figure)),
            "Inspect",
            Action::Select(Target::Figure(figure)),
        );
    }
}

//! The list of officers and robbers.

use bevy::prelude::default;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, vec2};

use super::{looks_of, words};
use crate::chase::{Chase, Figure, OfficerId, RobberId, Side};
use crate::window::action::{Action, Target};
use crate::window::table::Table;
use crate::window::theme;
use crate::window::widgets::{Explain, List, Widgets, paint_meter};

const ROW: f32 = 32.0;

pub fn show(ui: &mut Ui, table: &Table<Chase>) {
    ui.section("Police and robbers");
    let settings = table.game().settings();
    let (police, count) = (settings.police, settings.figures());
    let figure_in = |row: u32| {
        if row < police {
            Figure::from(OfficerId(row + 1))
        } else {
            RobberId(row - police + 1).into()
        }
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let current =
            (0..count).position(|row| table.selection == Some(Target::Figure(figure_in(row))));
        List {
            name: "roster",
            height: 5.5 * (ROW + 3.0),
            row_height: ROW,
            rows: count as usize,
            current,
        }
        .show(ui, |ui, row| figure_row(ui, table, figure_in(row as u32)));
    });
}

fn figure_row(ui: &mut Ui, table: &Table<Chase>, figure: Figure) {
    let (chase, target) = (table.game(), Target::Figure(figure));
    let response = ui
        .row(ROW, theme::CARD, table.selection == Some(target))
        .explain(
            if figure.side() == Side::Police {
                "Arrests, and what was confiscated. Inspect"
            } else {
                "Jewels in the bag, and their worth. Inspect"
            },
            "I",
        );
    let ((art, colour), rect) = (looks_of(chase, figure), response.rect);
    let is_out = chase.position_of(figure).is_some();
    ui.paint_art(
        art,
        rect.left_center() + vec2(19.0, 0.0),
        26.0,
        if is_out {
            Color32::WHITE
        } else {
            Color32::GRAY
        },
    );
    let name = ui.write(
        rect.left_center() + vec2(38.0, 0.0),
        Align2::LEFT_CENTER,
        words::name(chase, figure),
        theme::bold(13.0),
        theme::TEXT,
    );
    let (remark, worth, load) = match figure {
        Figure::Officer(id) => chase.officer(id).map(|officer| {
            (
                format!("{} caught", officer.caught),
                officer.confiscated,
                None,
            )
        }),
        Figure::Robber(id) if is_out => chase.robber(id).map(|robber| {
            (
                format!("{}/{}", robber.bag.len(), chase.settings().bag),
                robber.worth,
                Some(robber.bag.len()),
            )
        }),
        Figure::Robber(_) => Some((
            if chase.released().is_empty() {
                "in jail"
            } else {
                "released"
            }
            .into(),
            default(),
            None,
        )),
    }
    .unwrap_or_default();
    let money = ui.write(
        rect.right_center() - vec2(9.0, 0.0),
        Align2::RIGHT_CENTER,
        worth,
        theme::bold(13.5),
        if load.is_some() { theme::TEXT } else { colour },
    );
    let remark = ui.write(
        egui::pos2(
            (rect.right() - 54.0).min(money.left() - 6.0),
            rect.center().y,
        ),
        Align2::RIGHT_CENTER,
        remark,
        theme::plain(12.0),
        theme::MUTED,
    );
    let gauge = Rect::from_x_y_ranges(
        (rect.left() + 112.0).max(name.right() + 6.0)
            ..=remark.left().min(rect.right() - 88.0) - 6.0,
        rect.center().y - 3.0..=rect.center().y + 3.0,
    );
    if let Some(load) = load.filter(|_| gauge.width() > 16.0) {
        paint_meter(ui, gauge, load as f32 / chase.settings().bag as f32, colour);
    }
    if response.clicked() {
        ui.ask(Action::Select(target));
    }
}

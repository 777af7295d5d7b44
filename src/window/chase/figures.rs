//! Robbers and officers on the board.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, vec2};

use super::animation::Trips;
use super::jail::Jail;
use super::looks_of;
use crate::chase::{Chase, Figure};
use crate::window::board::{BoardView, Effects, Layer, Stage, spot};
use crate::window::table::Table;
use crate::window::theme;

/// More than this on one cell are drawn on top of each other.
const MOST_ON_A_CELL: usize = 16;
/// However small the cells, a figure is at least this large, in points.
const SMALLEST: f32 = 13.0;
const MOST_SHOWN: usize = 4000;

/// Where a figure is seen in this frame.
pub struct Placed {
    pub figure: Figure,
    pub rect: Rect,
    /// How far through a hop it is, from 0 to 1.
    hop: f32,
    is_in_jail: bool,
}

/// Everyone who is in view, in turn order.
pub fn place_all(table: &Table<Chase>, view: &BoardView, trips: &Trips) -> Vec<Placed> {
    let (chase, jail) = (table.game(), Jail::of(table.game(), view));
    let place = |figure: Figure| {
        let on_board = chase.position_of(figure).map(|at| {
            let company = chase.figures_at(at);
            let across = (company.len().clamp(1, MOST_ON_A_CELL) as f32)
                .sqrt()
                .ceil();
            let nth = (company.binary_search(&figure).unwrap_or(0) % MOST_ON_A_CELL) as f32;
            // Two stand corner to corner; more fill a little grid.
            let slot = if company.len() == 2 {
                vec2(nth, nth)
            } else {
                vec2(nth % across, (nth / across).floor())
            };
            let offset = (slot - egui::Vec2::splat((across - 1.0) / 2.0)) * 0.84 / across;
            (
                spot(at) + offset,
                (view.cell * (1.36 / across).min(0.98)).max(SMALLEST),
            )
        });
        let (rest, side) = on_board.or_else(|| {
            jail.place_of(figure)
                .map(|cell| (view.spot_at(cell.center()), cell.width() * 0.86))
        })?;
        let (at, hop) = trips.place(figure, rest).unwrap_or((rest, 0.0));
        let is_in_jail = on_board.is_none() && (!trips.is_travelling(figure) || jail.is_open);
        // Outside its cell, an arrested robber is about as large as the others.
        let is_outside = on_board.is_none() && (!is_in_jail || jail.is_open);
        let side = if is_outside {
            view.cell.clamp(0.5 * side, 2.0 * side)
        } else {
            side
        };
        let rect = Rect::from_center_size(view.point(at), egui::Vec2::splat(side));
        (on_board.is_none()
            || view.in_sight().intersects(rect) && rect.center().x < jail.building.left())
        .then_some(Placed {
            figure,
            rect,
            hop,
            is_in_jail,
        })
    };
    table.figures().filter_map(place).take(MOST_SHOWN).collect()
}

pub fn draw(
    (table, view, trips): (Res<Table<Chase>>, Res<BoardView>, Res<Trips>),
    effects: Res<Effects>,
    time: Res<Time>,
    mut stage: ResMut<Stage>,
) {
    let chase = table.game();
    // Sirens turn only while the game runs, so that a paused window can rest.
    let siren = if table.is_moving() && !effects.is_reduced {
        (TAU * 0.9 * time.elapsed_secs()).sin()
    } else {
        1.0
    };
    for Placed {
        figure,
        rect,
        hop,
        is_in_jail,
    } in place_all(&table, &view, &trips)
    {
        let layer = match chase.position_of(figure) {
            Some(_) => Layer::Figures,
            None if is_in_jail => Layer::Inmates,
            None => Layer::Air,
        };
        // It crouches before a hop, stretches in the air, and squashes on landing.
        let squash = 0.09 * (1.5 * TAU * hop).sin();
        stage
            .put(
                looks_of(chase, figure).0,
                layer,
                rect.center(),
                rect.width(),
            )
            .stretch(1.0 + squash, 1.0 - squash);
        if let Figure::Officer(_) = figure {
            for (colour, strength, side) in [
                (egui::Color32::from_rgb(40, 120, 255), siren, -1.0),
                (theme::DANGER, -siren, 1.0),
            ] {
                let centre = rect.center() + vec2(0.15 * side * rect.width(), 0.0);
                stage
                    .light(
                        Layer::Light,
                        Rect::from_center_size(centre, 3.2 * rect.size()),
                        view.rect,
                    )
                    .tint(colour)
                    .opacity(0.22 * (1.0 + strength) / (1.5 + side / 2.0));
            }
        }
    }
}

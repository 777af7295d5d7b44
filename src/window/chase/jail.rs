//! The jail beside the board.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, pos2, vec2};

use super::city::{KERB, PAVING};
use crate::art::Art;
use crate::chase::{Chase, Figure, Outcome};
use crate::window::board::{BoardView, Layer, Stage};
use crate::window::table::Table;
use crate::window::theme;

/// Room beside the city, in points.
pub const JAIL_WIDTH: f32 = 84.0;
const CELL: f32 = JAIL_WIDTH - 28.0;
const MOST_CELLS: usize = 8;

pub struct Jail {
    pub building: Rect,
    /// The arrested robbers who can be seen, each with its cell.
    pub inmates: Vec<(Figure, Rect)>,
    pub arrested: usize,
    /// After a bribe.
    pub is_open: bool,
    cells: usize,
    /// How far down there is room to stand.
    ground: f32,
}

impl Jail {
    pub fn of(chase: &Chase, view: &BoardView) -> Self {
        let robbers = chase.settings().robbers() as usize;
        let cells = robbers
            .min(MOST_CELLS)
            .min(((view.port.height() - 30.0) / CELL) as usize)
            .max(1);
        let height = 28.0 + CELL * cells as f32;
        let corner = pos2(
            view.rect.right().min(view.port.right()) + 18.0,
            view.rect.top().clamp(
                view.port.top(),
                (view.port.bottom() - height).max(view.port.top()),
            ) - 5.0,
        );
        let is_open = chase.outcome() == Some(Outcome::Bribed);
        let mut jail = Self {
            building: Rect::from_min_size(corner, vec2(CELL + 10.0, height)),
            inmates: Vec::new(),
            arrested: 0,
            is_open,
            cells,
            ground: view.port.bottom(),
        };
        for robber in chase.robbers().filter(|robber| !robber.active) {
            // Where everyone has a cell of their own, nobody shifts when another comes in.
            let nth = if robbers <= cells {
                robber.id.0 as usize - 1
            } else {
                jail.arrested
            };
            if nth < cells {
                jail.inmates.push((robber.id.into(), jail.cell(nth)));
            }
            jail.arrested += 1;
        }
        jail
    }

    /// Where an arrested robber stands: in its cell, or once released below the jail, room allowing.
    pub fn place_of(&self, robber: Figure) -> Option<Rect> {
        let nth = self
            .inmates
            .iter()
            .position(|(inmate, _)| *inmate == robber)?;
        let outside = self.cell(self.cells + nth).translate(vec2(0.0, 6.0));
        Some(if self.is_open && outside.bottom() < self.ground {
            outside
        } else {
            self.inmates[nth].1
        })
    }

    fn cell(&self, nth: usize) -> Rect {
        Rect::from_min_size(
            self.building.min + vec2(5.0, 23.0 + CELL * nth as f32),
            vec2(CELL, CELL),
        )
    }
}

pub fn draw(table: Res<Table<Chase>>, view: Res<BoardView>, mut stage: ResMut<Stage>) {
    let jail = Jail::of(table.game(), &view);
    if view.rect.right() > jail.building.left() {
        let beside = view
            .port
            .expand(200.0)
            .intersect(view.rect.expand(6.0))
            .with_min_x(jail.building.left() - 8.0);
        stage.fill(Layer::Curtain, beside, theme::NIGHT);
    }
    stage.fill(Layer::Jail, jail.building, KERB);
    for &(robber, cell) in &jail.inmates {
        if let Some(yard) = jail.place_of(robber).filter(|&place| place != cell) {
            stage
                .put(Art::Street, Layer::Jail, yard.center(), CELL)
                .tint(PAVING[0]);
        }
    }
    for cell in (0..jail.cells).map(|nth| jail.cell(nth)) {
        let is_locked = !jail.is_open && jail.inmates.iter().any(|&(_, taken)| taken == cell);
        stage
            .put(Art::Bars, Layer::Bars, cell.center(), CELL)
            .opacity(if is_locked { 1.0 } else { 0.07 });
    }
}

//! Small pictures of boards.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};

use crate::art::palette::count_ink;
use crate::art::{Art, Look};
use crate::grid::{Grid, Position, Size};
use crate::rover::{RadarMap, RadarReading, Tile};
use crate::setup::{Blueprint, ChaseSetup, Piece, RoverSetup, Setup};
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, Widgets};

/// Of a larger drawing, only so many rows and columns at its top left are pictured.
const MOST_DRAWN_CELLS: Size = Size::of(32, 48);

pub struct Thumbnail {
    cells: Grid<Look>,

    /// The radar's numbers.
    readings: Vec<RadarReading>,
}

impl Thumbnail {
    pub fn of_blueprint(blueprint: &Blueprint) -> Self {
        let whole = blueprint.size();
        let rows = whole.rows().min(MOST_DRAWN_CELLS.rows());
        let cols = whole.cols().min(MOST_DRAWN_CELLS.cols());
        Self {
            cells: looks_of(blueprint, Size::of(rows, cols)),
            readings: Vec::new(),
        }
    }

    pub fn of_city(setup: &ChaseSetup) -> Option<Self> {
        let blueprint = Blueprint::of_file(&Setup::Chase(setup.clone())).ok()?;
        Some(Self::of_blueprint(&blueprint))
    }

    /// Buried traps stay hidden, and the radar's first readings are shown. Any other map is shown
    /// whole, so it must not be one that is going to be played.
    pub async fn of_mars(setup: &RoverSetup) -> Option<Self> {
        let mars = setup.mars().await.ok()?;
        let rover = mars.landing.at;
        let mut radar = RadarMap::of(&mars.tiles);
        if mars.buried {
            radar.read(rover, |at| mars.tiles[at] == Tile::Trap);
        }
        let look = |at: Position| match mars.buried {
            true => {
                Look::of_tile_under_radar(radar.seen_from_orbit()[at], radar.count_at(at).is_some())
            }
            false => Look::of_landscape(mars.tiles[at]),
        };
        let mut cells = Grid::from_fn(mars.tiles.size(), look);
        cells[rover] = cells[rover].with(Art::Rover);
        Some(Self {
            cells,
            readings: radar.readings().to_vec(),
        })
    }

    /// Paints the whole board, in the middle of a rectangle.
    pub fn paint(&self, gui: &mut Gui, ui: &Ui, rect: egui::Rect) {
        ui.painter().rect_filled(rect, 0.0, theme::NIGHT);
        let size = self.cells.size();
        let count = vec2(size.cols().into(), size.rows().into());
        let side = (rect.size() / count).min_elem().floor().max(1.0);
        let corner = (rect.center() - side * count / 2.0).round();
        let cell = |at: Position| {
            let top_left = corner + side * vec2(at.col.into(), at.row.into());
            egui::Rect::from_min_size(top_left, egui::Vec2::splat(side))
        };
        for (at, look) in self.cells.iter() {
            ui.painter()
                .rect_filled(cell(at), 0.0, theme::of_palette(look.ground));
            if let Some(art) = look.art {
                gui.paint_art(
                    ui,
                    art,
                    cell(at).center(),
                    look.scale * side,
                    Color32::WHITE,
                );
            }
        }
        for &RadarReading { at, traps } in self.readings.iter().filter(|reading| reading.traps > 0)
        {
            let ink = theme::of_palette(count_ink(traps));
            let font = theme::bold((0.8 * side).round());
            ui.paint_text(cell(at).center(), Align2::CENTER_CENTER, traps, font, ink);
        }
    }
}

/// How each cell looks, in a part of a drawing that starts at its top left.
pub fn looks_of(blueprint: &Blueprint, part: Size) -> Grid<Look> {
    let whole = blueprint.size();

    let ground = match blueprint.rules {
        Setup::Chase(_) => {
            let jewels = blueprint.cells_of(Piece::Jewel).into_iter();
            Look::of_city(whole, &blueprint.cells_of(Piece::Building), jewels)
        }
        Setup::Rover(_) => Grid::filled(whole, Look::of_tile(Tile::Ground)),
    };
    let look = |at| match blueprint.piece_at(at) {
        Piece::Nothing | Piece::Building | Piece::Jewel => ground[at],
        Piece::Robber => ground[at].with(Art::Robber),
        Piece::GreedyRobber => ground[at].with(Art::GreedyRobber),
        Piece::Officer => ground[at].with(Art::Officer),
        Piece::Rover(_) => ground[at].with(Art::Rover),
        Piece::Tile(tile) => Look::of_tile(tile),
    };
    Grid::from_fn(part, look)
}

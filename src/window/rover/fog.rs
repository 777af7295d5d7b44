//! The fog, as one texture. From far away that texture is the whole picture.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::animation::Ride;
use crate::art::tile_colour;
use crate::grid::{Grid, Position};
use crate::rover::{Mapper, Mars, Mission, Tile};
use crate::window::board::{BoardView, Canvas, Layer, Stage, speckle};
use crate::window::table::Table;

pub const FOG: Color32 = Color32::from_rgb(0x22, 0x17, 0x20);
/// How much fog stays, after the reveal, on the cells that the rover never saw.
const HAZE: f32 = 0.62;

/// What may be shown of Mars in this frame.
pub struct Sight<'a> {
    mapper: &'a Mapper,
    truth: Option<&'a Mars>,
    rover: Position,
    /// The square of how far from the rover the truth has been uncovered.
    uncovered: u32,
}

impl<'a> Sight<'a> {
    pub fn of(mission: &'a Mission, ride: &Ride) -> Self {
        let (mapper, truth) = (mission.mapper(), mission.revealed());
        let radius = ride.reveal.max(0.0) * f32::from(mapper.size().rows() + mapper.size().cols());
        Self {
            mapper,
            truth,
            rover: mission.status().pose.at,
            uncovered: truth.map_or(0, |_| (radius * radius) as u32),
        }
    }

    pub fn tile(&self, at: Position) -> Option<Tile> {
        self.mapper.tile(at).or_else(|| {
            self.truth
                .filter(|_| at.squared_distance(self.rover) < self.uncovered)
                .map(|mars| mars.tiles[at])
        })
    }

    fn thickness(&self, at: Position) -> f32 {
        match (self.mapper.tile(at), self.tile(at)) {
            (Some(_), _) => 0.0,
            (None, Some(_)) => HAZE,
            (None, None) => 1.0,
        }
    }
}

/// What the texture was painted from. Billows show no tracks, so most moves leave them as they are.
#[derive(PartialEq)]
pub enum Painted {
    Billows {
        last_jump: u64,
        mapped: usize,
        is_revealed: bool,
    },
    Overview {
        revision: u64,
        has_par: bool,
    },
}

pub fn draw(
    (table, view, ride): (Res<Table<Mission>>, Res<BoardView>, Res<Ride>),
    mut stage: ResMut<Stage>,
    mut images: ResMut<Assets<Image>>,
    mut canvas: Local<Canvas<(Painted, u32)>>,
) {
    let sight = Sight::of(table.game(), &ride);
    let size = sight.mapper.size();
    let par_route = table
        .controls
        .advice
        .par
        .as_ref()
        .filter(|_| sight.truth.is_some())
        .map(|par| par.route.as_slice());
    let key = if view.is_detailed() {
        Painted::Billows {
            last_jump: table.last_jump(),
            mapped: sight.mapper.mapped(),
            is_revealed: sight.truth.is_some(),
        }
    } else {
        Painted::Overview {
            revision: table.revision(),
            has_par: par_route.is_some(),
        }
    };
    let key = (key, sight.uncovered);
    let cells = UVec2::new(size.cols().into(), size.rows().into());
    let picture = if view.is_detailed() {
        let grain = (128 / cells.max_element()).clamp(1, 10);
        canvas.picture(
            key,
            &mut images,
            cells * grain,
            ImageSampler::linear(),
            || billows(&sight, grain),
        )
    } else {
        canvas.picture(key, &mut images, cells, ImageSampler::nearest(), || {
            overview(&sight, par_route.unwrap_or_default())
        })
    };
    stage.cover(picture, Layer::Fog, view.rect);
}

fn fog_texel(thickness: f32) -> [u8; 4] {
    [FOG.r(), FOG.g(), FOG.b(), (255.0 * thickness) as u8]
}

/// `grain` texels a cell. Fog is blended between the cells' middles, and its edge is roughened.
fn billows(sight: &Sight<'_>, grain: u32) -> Vec<[u8; 4]> {
    let size = sight.mapper.size();
    let thickness = Grid::from_fn(size, |at| sight.thickness(at));
    if grain == 1 {
        return thickness.values().iter().copied().map(fog_texel).collect();
    }
    let inside = |at: Position| {
        thickness[Position::new(at.row.min(size.rows() - 1), at.col.min(size.cols() - 1))]
    };
    // Blending is in linear light, where a thin fog shows far less than it seems it should.
    let power = if sight.truth.is_some() { 1 } else { 2 };
    let texel = |x: f32, y: f32| {
        let mean = blend(inside, x, y);
        // Most texels are far from any edge.
        if mean == 0.0 || mean == 1.0 {
            return fog_texel(mean);
        }
        let roughness = blend(|at| speckle(at, 3), 2.3 * x, 2.3 * y) - 0.5;
        let edge = ((mean + roughness * mean * (1.0 - mean) * 0.9 - 0.2) / 0.6).clamp(0.0, 1.0);
        fog_texel(1.0 - (1.0 - edge * edge * (3.0 - 2.0 * edge)).powi(power))
    };
    let places = |cells: u16| -> Vec<f32> {
        let place = |nth| ((nth as f32 + 0.5) / grain as f32 - 0.5).max(0.0);
        (0..u32::from(cells) * grain).map(place).collect()
    };
    let (xs, mut texels) = (places(size.cols()), Vec::new());
    for y in places(size.rows()) {
        texels.extend(xs.iter().map(|&x| texel(x, y)));
    }
    texels
}

/// Between the values of the four cells round a place.
fn blend(value: impl Fn(Position) -> f32, x: f32, y: f32) -> f32 {
    let (row, col) = (y as u16, x as u16);
    let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
    let along = |row| {
        mix(
            value(Position::new(row, col)),
            value(Position::new(row, col + 1)),
            x - f32::from(col),
        )
    };
    mix(along(row), along(row + 1), y - f32::from(row))
}

/// One colour a cell, with the routes drawn in.
fn overview(sight: &Sight<'_>, par_route: &[Position]) -> Vec<[u8; 4]> {
    let mut texels = Grid::from_fn(sight.mapper.size(), |at| match sight.tile(at) {
        None => FOG.to_array(),
        Some(tile) => {
            let [red, green, blue] = tile_colour(tile);
            [red, green, blue, 255]
        }
    });
    par_route
        .iter()
        .for_each(|&at| texels[at] = [70, 170, 190, 255]);
    for at in sight.mapper.driven_cells() {
        texels[at] = [240, 206, 184, 255];
    }
    texels.into_values()
}

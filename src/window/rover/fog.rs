//! The fog, as one texture. From far away, that texture is the whole picture of Mars.

use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::par::ParState;
use crate::art::tile_colour;
use crate::game::Game;
use crate::grid::{Grid, Position};
use crate::rover::{Mission, Tile};
use crate::window::art_images::rgba_image;
use crate::window::board::{Layer, ShownCells, board_image, board_sprite, noise};
use crate::window::redraw::Redraw;
use crate::window::session::{Revision, Session, TimeJumped};
use crate::window::states::{GamePhase, Scene};
use crate::window::system_sets::UpdateSet;

pub const FOG: Color32 = Color32::from_rgb(0x22, 0x17, 0x20);
/// How much fog stays, after the end, on the cells that the rover never saw.
const HAZE: f32 = 0.62;
/// After the last move the fog waits, and then rolls back from the rover across the whole map.
const WAIT_SECONDS: f32 = 0.5;
const ROLL_SECONDS: f32 = 1.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<RevealTimer>();
    app.add_systems(OnEnter(Scene::Rover), spawn_fog);
    app.add_systems(OnEnter(GamePhase::Finale), start_reveal);
    app.add_systems(
        Update,
        (
            run_reveal.in_set(UpdateSet::FollowEvents),
            paint_fog.in_set(UpdateSet::SyncEntities),
        )
            .run_if(in_state(Scene::Rover)),
    );
}

/// It runs only while the fog rolls back. `None` means that there is nothing to wait for.
#[derive(Resource, Default)]
struct RevealTimer(Option<Timer>);

/// How much of the true map is shown after the end.
#[derive(SystemParam)]
pub struct Reveal<'w> {
    timer: Res<'w, RevealTimer>,
    phase: Res<'w, State<GamePhase>>,
}

impl Reveal<'_> {
    pub fn has_begun(&self) -> bool {
        *self.phase != GamePhase::Playing
    }

    /// How far the fog has rolled back, from 0 to 1.
    pub fn progress(&self) -> f32 {
        match &self.timer.0 {
            _ if !self.has_begun() => 0.0,
            Some(timer) => (timer.elapsed_secs() - WAIT_SECONDS).max(0.0) / ROLL_SECONDS,
            None => 1.0,
        }
    }

    /// How long it will be until the fog has rolled back from a cell.
    pub fn seconds_until(&self, mission: &Mission, at: Position) -> f32 {
        let distance = (at.squared_distance(mission.status().pose.at) as f32).sqrt();
        let due = WAIT_SECONDS + ROLL_SECONDS * distance / furthest(mission);
        self.timer
            .0
            .as_ref()
            .map_or(0.0, |timer| due - timer.elapsed_secs())
    }

    /// What is shown on each cell just now.
    fn tiles(&self, mission: &Mission) -> Grid<Option<Tile>> {
        let mut tiles = mission.mapper().tiles().clone();
        let rover = mission.status().pose.at;
        let radius = self.progress() * furthest(mission);
        if mission.is_over() {
            let is_uncovered =
                |at: &Position| (at.squared_distance(rover) as f32) < radius * radius;
            for at in tiles.size().cells().filter(is_uncovered) {
                tiles[at] = mission.known_tile(at);
            }
        }
        tiles
    }
}

/// No two cells of the map are this far apart.
fn furthest(mission: &Mission) -> f32 {
    let size = mission.mapper().size();
    f32::from(size.rows() + size.cols())
}

/// Holds what its texture was painted from, so that it is painted again only when that changes.
#[derive(Component, Default)]
struct Fog(Option<Painted>);

#[derive(PartialEq)]
enum Painted {
    /// Clouds show no tracks, so most moves leave them as they are.
    Clouds { mapped: usize, reveal: f32 },
    Overview {
        revision: Revision,
        has_par: bool,
        reveal: f32,
    },
}

/// Spawns the fog, with no texture yet.
fn spawn_fog(session: Res<Session<Mission>>, mut commands: Commands) {
    commands.spawn((
        Name::new("Fog"),
        Fog::default(),
        board_sprite(session.game().mapper().size(), Layer::Fog),
        DespawnOnExit(Scene::Rover),
    ));
}

/// Starts rolling the fog back.
fn start_reveal(mut timer: ResMut<RevealTimer>) {
    timer.0 = Some(Timer::from_seconds(
        WAIT_SECONDS + ROLL_SECONDS,
        TimerMode::Once,
    ));
}

/// Runs the timer of the reveal. A jump in time ends it.
fn run_reveal(
    time: Res<Time>,
    mut jumps: MessageReader<TimeJumped>,
    mut reveal: ResMut<RevealTimer>,
    mut redraw: ResMut<Redraw>,
) {
    let has_jumped = jumps.read().count() > 0;
    if let Some(timer) = &mut reveal.0 {
        redraw.request();
        if timer.tick(time.delta()).is_finished() || has_jumped {
            reveal.0 = None;
        }
    }
}

/// Paints the fog's texture again, if what it shows has changed.
fn paint_fog(
    session: Res<Session<Mission>>,
    shown: Res<ShownCells>,
    par: Res<ParState>,
    reveal: Reveal,
    mut jumps: MessageReader<TimeJumped>,
    fog: Single<(&mut Fog, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut fog, mut sprite) = fog.into_inner();
    let mission = session.game();
    let par_route = par
        .known()
        .filter(|_| mission.is_over())
        .map(|par| &par.route[..]);
    let wanted = Some(if shown.is_empty() {
        Painted::Overview {
            revision: session.revision(),
            has_par: par_route.is_some(),
            reveal: reveal.progress(),
        }
    } else {
        Painted::Clouds {
            mapped: mission.mapper().mapped(),
            reveal: reveal.progress(),
        }
    });
    // After a jump, as many cells can be mapped as before, and yet other ones.
    let has_jumped = jumps.read().count() > 0;
    if fog.0 == wanted && !has_jumped {
        return;
    }
    fog.0 = wanted;
    let tiles = reveal.tiles(mission);
    sprite.image = images.add(if shown.is_empty() {
        overview_image(mission, &tiles, par_route.unwrap_or_default())
    } else {
        clouds_image(mission, &tiles)
    });
}

/// One colour a cell, with the routes drawn in.
fn overview_image(mission: &Mission, tiles: &Grid<Option<Tile>>, par_route: &[Position]) -> Image {
    let colour = |tile: &Option<Tile>| {
        tile.map(tile_colour)
            .map_or(FOG.to_array(), |[red, green, blue]| [red, green, blue, 255])
    };
    let size = tiles.size();
    let mut pixels: Vec<_> = tiles.values().iter().map(colour).collect();
    for &at in par_route {
        pixels[size.index_of(at)] = [70, 170, 190, 255];
    }
    for at in mission.mapper().driven_cells() {
        pixels[size.index_of(at)] = [240, 206, 184, 255];
    }
    board_image(size, pixels)
}

/// Fog that is blended between the middles of the cells, with a rough edge.
fn clouds_image(mission: &Mission, tiles: &Grid<Option<Tile>>) -> Image {
    let size = tiles.size();
    let mapper = mission.mapper();
    let thickness = Grid::from_fn(size, |at| match tiles[at] {
        None => 1.0,
        Some(_) if mapper.tile(at).is_none() => HAZE,
        Some(_) => 0.0,
    });
    let pixels_in_a_cell = (128 / size.longer_side()).clamp(1, 10);
    let image_size =
        UVec2::new(size.cols().into(), size.rows().into()) * u32::from(pixels_in_a_cell);
    let pixel = |thickness: f32| [FOG.r(), FOG.g(), FOG.b(), (255.0 * thickness) as u8];

    let pixels: Vec<_> = if pixels_in_a_cell == 1 {
        thickness.values().iter().copied().map(pixel).collect()
    } else {
        let in_cells = |nth: u32| ((nth as f32 + 0.5) / f32::from(pixels_in_a_cell) - 0.5).max(0.0);
        let row = |y| (0..image_size.x).map(move |x| Vec2::new(in_cells(x), in_cells(y)));
        let places = (0..image_size.y).flat_map(row);
        places
            .map(|place| pixel(cloud_at(&thickness, place, mission.is_over())))
            .collect()
    };
    rgba_image(image_size, pixels.into_flattened(), ImageSampler::linear())
}

/// The thickness at a place that is counted in cells from the middle of the first one.
fn cloud_at(thickness: &Grid<f32>, place: Vec2, is_haze: bool) -> f32 {
    let size = thickness.size();
    let of_nearest_cell = |at: Position| {
        thickness[Position::new(at.row.min(size.rows() - 1), at.col.min(size.cols() - 1))]
    };
    let mean = blend(of_nearest_cell, place);
    if mean == 0.0 || mean == 1.0 {
        return mean;
    }
    let roughness = blend(|at| noise(at, 3), 2.3 * place) - 0.5;
    let edge = (mean + roughness * mean * (1.0 - mean) * 0.9 - 0.2) / 0.6;
    let edge = EaseFunction::SmoothStep.sample_clamped(edge);
    // Blending is done in linear light, where thin fog shows very little, so it is thickened.
    if is_haze {
        edge
    } else {
        1.0 - (1.0 - edge).powi(2)
    }
}

/// A mix of the values of the four cells round a place.
fn blend(value: impl Fn(Position) -> f32, place: Vec2) -> f32 {
    let row = place.y as u16;
    let col = place.x as u16;
    let along = |row| {
        value(Position::new(row, col))
            .lerp(value(Position::new(row, col + 1)), place.x - f32::from(col))
    };
    along(row).lerp(along(row + 1), place.y - f32::from(row))
}

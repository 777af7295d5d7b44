//! The fog, as one texture. From far away, that texture is the whole picture of Mars.

use std::borrow::Cow;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use fastnoise_lite::FastNoiseLite;

use super::clues::Clues;
use crate::art::Look;
use crate::art::palette::{self, opaque};
use crate::game::Game;
use crate::grid::{Grid, Position, Size};
use crate::record::{Revision, Session};
use crate::rover::{GoldClue, Mission, RadarMap, Tile};
use crate::window::app::{GamePhase, Redraw, Scene, UpdateSet};
use crate::window::board::{Layer, ShownCells, board_image, board_sprite, noise};
use crate::window::session::TimeJumped;
use crate::window::ui::theme;

pub const FOG: Color32 = theme::of_palette(palette::FOG);
/// How much fog, out of 255, stays, after the end, on the cells that the rover never saw.
const HAZE: u8 = 96;
/// How much of the dunes, out of 255, the fog hides: far from all that is known, and next to it.
/// The dunes are the same on every map, so they give nothing away.
const THICK: u8 = 232;
const THIN: u8 = 212;
/// The band of light that rolls the fog back, and its width in cells.
const DAWN: [u8; 4] = [255, 226, 160, 150];
const DAWN_WIDTH: f32 = 1.3;
const RULED_OUT: Color32 = Color32::from_rgb(0x1c, 0x27, 0x3c);
const POSSIBLE: Color32 = Color32::from_rgb(0x58, 0x40, 0x1a);
/// After the last move the fog waits, and then rolls back from the rover across the whole map.
const WAIT_SECONDS: f32 = 0.5;
const ROLL_SECONDS: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<RevealTimer>();
    app.add_systems(OnEnter(Scene::Rover), spawn_fog);
    app.add_systems(OnEnter(GamePhase::Finale), start_reveal);
    app.add_systems(
        Update,
        (
            run_reveal.in_set(UpdateSet::Prepare),
            paint_fog.in_set(UpdateSet::Dress),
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

    fn is_rolling(&self) -> bool {
        (f32::EPSILON..1.0).contains(&self.progress())
    }

    /// How far the reveal has gone past a cell, in cells. It is negative until it gets there.
    pub fn distance_behind_front(&self, mission: &Mission, at: Position) -> f32 {
        self.progress() * furthest(mission) - distance_from_rover(mission, at)
    }

    /// Tells whether a cell is free of fog just now.
    pub fn uncovered<'a>(&self, mission: &'a Mission) -> impl Fn(Position) -> bool + use<'a> {
        let mapper = mission.mapper();
        let rover = mission.status().pose.at;
        let radius = self.progress() * furthest(mission);
        move |at| mapper.tile(at).is_some() || (at.squared_distance(rover) as f32) < radius * radius
    }

    /// What is shown on each cell just now.
    fn tiles<'a>(&self, mission: &'a Mission) -> Cow<'a, Grid<Option<Tile>>> {
        let known = mission.known_tiles();
        if !mission.is_over() {
            return known;
        }
        let is_uncovered = self.uncovered(mission);
        Cow::Owned(Grid::from_fn(known.size(), |at| {
            known[at].filter(|_| is_uncovered(at))
        }))
    }
}

/// How long after the last move the reveal gets to a cell.
pub fn seconds_until_revealed(mission: &Mission, at: Position) -> f32 {
    WAIT_SECONDS + ROLL_SECONDS * distance_from_rover(mission, at) / furthest(mission)
}

fn distance_from_rover(mission: &Mission, at: Position) -> f32 {
    (at.squared_distance(mission.status().pose.at) as f32).sqrt()
}

/// No cell of the map is this far from the rover.
fn furthest(mission: &Mission) -> f32 {
    let size = mission.mapper().size();
    let at = mission.status().pose.at;
    let rows = at.row.max(size.rows() - at.row);
    let cols = at.col.max(size.cols() - at.col);
    f32::from(rows).hypot(cols.into()) + 1.0
}

/// One sharp pixel a cell, so that it is plain which cells are known.
type Pixels = Grid<[u8; 4]>;

#[derive(Component)]
struct Fog {
    /// Fog on every cell. Each painting starts from a copy, which is quick even on a huge Mars.
    unbroken: Pixels,
    /// What the texture was painted from, so that it is painted again only when that changes.
    painted: Option<Painted>,
}

#[derive(PartialEq)]
enum Painted {
    /// The fog shows no tracks, so most moves leave it as it is.
    Fog {
        mapped: usize,
        read: usize,
        reveal: f32,
    },
    Overview {
        revision: Revision,

        reveal: f32,
    },
}

/// Spawns the fog, with no texture yet.
fn spawn_fog(session: Res<Session<Mission>>, mut commands: Commands) {
    let size = session.game().mapper().size();
    let fog = Fog {
        unbroken: dust_clouds(size),
        painted: None,
    };
    commands.spawn((
        Name::new("Fog"),
        fog,
        board_sprite(size, Layer::Fog),
        DespawnOnExit(Scene::Rover),
    ));
}

/// Starts rolling the fog back.
fn start_reveal(mut timer: ResMut<RevealTimer>) {
    let seconds = WAIT_SECONDS + ROLL_SECONDS;
    timer.0 = Some(Timer::from_seconds(seconds, TimerMode::Once));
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

    clues: Res<Clues>,

    reveal: Reveal,
    mut jumps: MessageReader<TimeJumped>,
    fog: Single<(&mut Fog, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut fog, mut sprite) = fog.into_inner();
    let mission = session.game();

    let radar_readings = mission.mapper().radar().map_or(&[][..], RadarMap::readings);
    let wanted = Some(if shown.is_empty() {
        Painted::Overview {
            revision: session.revision(),

            reveal: reveal.progress(),
        }
    } else {
        Painted::Fog {
            mapped: mission.mapper().mapped(),
            read: radar_readings.len(),
            reveal: reveal.progress(),
        }
    });
    // After a jump, as many cells can be mapped as before, and yet other ones.
    let has_jumped = jumps.read().count() > 0;
    if fog.painted == wanted && !has_jumped && !clues.is_changed() && !shown.is_changed() {
        return;
    }
    fog.painted = wanted;
    let tiles = reveal.tiles(mission);
    let mut pixels = fog.unbroken.clone();
    for (at, clue) in clues.shaded_cells() {
        let colour = if clue == GoldClue::RuledOut {
            RULED_OUT
        } else {
            POSSIBLE
        };
        pixels[at] = mottled(colour, at);
    }
    if shown.is_empty() {
        paint_overview(&mut pixels, &tiles, mission.mapper().driven_cells());
    } else {
        clear_fog(&mut pixels, &tiles, mission.mapper().tiles());
        thin_edge_of_fog(&mut pixels, &tiles, &shown);
        let is_at_front =
            |&at: &Position| (0.0..DAWN_WIDTH).contains(&reveal.distance_behind_front(mission, at));
        if reveal.is_rolling() {
            for at in shown.iter().filter(is_at_front) {
                pixels[at] = DAWN;
            }
        }
    }
    // From afar the texture has to show the gold too, which otherwise has a sprite over it.
    let is_plain = |at| !shown.is_empty() || tiles[at] == Some(Tile::Ground);
    for reading in radar_readings.iter().filter(|reading| is_plain(reading.at)) {
        pixels[reading.at] = opaque(palette::READ_GROUND);
    }
    sprite.image = images.add(board_image(pixels.size(), pixels.values().to_vec()));
}

/// Gives each uncovered cell its one colour, and draws a route in.
fn paint_overview(
    pixels: &mut Pixels,
    tiles: &Grid<Option<Tile>>,
    route: impl Iterator<Item = Position>,
) {
    for (pixel, tile) in pixels.values_mut().iter_mut().zip(tiles.values()) {
        if let Some(tile) = *tile {
            *pixel = opaque(Look::of_tile(tile).from_afar);
        }
    }
    for at in route {
        pixels[at] = opaque(palette::TRACK);
    }
}

/// Takes the fog off the uncovered cells, and leaves a haze on those that the rover never saw.
fn clear_fog(pixels: &mut Pixels, tiles: &Grid<Option<Tile>>, seen: &Grid<Option<Tile>>) {
    let cells = tiles.values().iter().zip(seen.values());
    for (pixel, cell) in pixels.values_mut().iter_mut().zip(cells) {
        match cell {
            (None, _) => {}
            (Some(_), None) => *pixel = [FOG.r(), FOG.g(), FOG.b(), HAZE],
            (Some(_), Some(_)) => *pixel = [0; 4],
        }
    }
}

/// Thins the fog beside the cells that are free of it.
fn thin_edge_of_fog(pixels: &mut Pixels, tiles: &Grid<Option<Tile>>, shown: &ShownCells) {
    let is_beside_known = |at| {
        tiles
            .size()
            .neighbours(at)
            .any(|near| tiles[near].is_some())
    };
    for at in shown
        .iter()
        .filter(|&at| tiles[at].is_none() && is_beside_known(at))
    {
        if pixels[at][3] == THICK {
            pixels[at][3] = THIN;
        }
    }
}

/// Fog on every cell, in lighter and darker drifts.
fn dust_clouds(size: Size) -> Pixels {
    let mut drifts = FastNoiseLite::new();
    drifts.set_frequency(Some(0.16));
    Grid::from_fn(size, |at| {
        let light = 1.0 + 0.14 * drifts.get_noise_2d(at.col.into(), 1.6 * f32::from(at.row));
        let [red, green, blue] = palette::FOG.map(|part| (f32::from(part) * light) as u8);
        [red, green, blue, THICK]
    })
}

/// A little mottling keeps a large shade from looking like a hole in the picture.
fn mottled(colour: Color32, at: Position) -> [u8; 4] {
    let mottling = (5.0 * noise(at, 3)) as u8;
    opaque([colour.r(), colour.g(), colour.b()].map(|part| part + mottling))
}

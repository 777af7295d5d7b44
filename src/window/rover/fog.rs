//! The fog, as one texture. From far away, that texture is the whole picture of Mars.

use std::borrow::Cow;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::clues::{Clue, Clues};
use super::final_route::FinalRoute;
use super::par::ParState;
use crate::art::Look;
use crate::art::palette::{self, opaque};
use crate::game::Game;
use crate::grid::{Grid, Position};
use crate::rover::{Mission, Tile};
use crate::window::board::{Layer, ShownCells, board_image, board_sprite, noise};
use crate::window::events::ShowRoute;
use crate::window::redraw::Redraw;
use crate::window::session::{Revision, Session, TimeJumped};
use crate::window::states::{GamePhase, Scene};
use crate::window::system_sets::UpdateSet;
use crate::window::theme;

pub const FOG: Color32 = theme::of_palette(palette::FOG);
/// How much fog, out of 255, stays, after the end, on the cells that the rover never saw.
const HAZE: u8 = 130;
pub const RULED_OUT: Color32 = Color32::from_rgb(0x1c, 0x27, 0x3c);
pub const POSSIBLE: Color32 = Color32::from_rgb(0x58, 0x40, 0x1a);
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
    /// The fog shows no tracks, so most moves leave it as it is.
    Fog { mapped: usize, reveal: f32 },
    Overview {
        revision: Revision,
        route: ShowRoute,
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
    clues: Res<Clues>,
    final_route: Res<FinalRoute>,
    reveal: Reveal,
    mut jumps: MessageReader<TimeJumped>,
    fog: Single<(&mut Fog, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut fog, mut sprite) = fog.into_inner();
    let mission = session.game();
    let route = if mission.is_over() {
        final_route.0
    } else {
        ShowRoute::Players
    };
    let wanted = Some(if shown.is_empty() {
        Painted::Overview {
            revision: session.revision(),
            route,
            has_par: par.known().is_some(),
            reveal: reveal.progress(),
        }
    } else {
        Painted::Fog {
            mapped: mission.mapper().mapped(),
            reveal: reveal.progress(),
        }
    });
    // After a jump, as many cells can be mapped as before, and yet other ones.
    let has_jumped = jumps.read().count() > 0;
    if fog.0 == wanted && !has_jumped && !clues.is_changed() {
        return;
    }
    fog.0 = wanted;
    let tiles = reveal.tiles(mission);
    sprite.image = images.add(if shown.is_empty() {
        let cells = match route {
            ShowRoute::Players => mission.mapper().driven_cells().collect(),
            ShowRoute::Pars => par.known().map(|par| par.route.clone()).unwrap_or_default(),
            ShowRoute::Neither => Vec::new(),
        };
        overview_image(&tiles, &clues, cells)
    } else {
        fog_image(
            mission,
            &tiles,
            &clues,
            if session.is_blueprint() { 0 } else { HAZE },
        )
    });
}

/// One colour a cell, with a route drawn in.
fn overview_image(tiles: &Grid<Option<Tile>>, clues: &Clues, route: Vec<Position>) -> Image {
    let colour = |(at, tile): (Position, &Option<Tile>)| match *tile {
        Some(tile) => opaque(Look::of_tile(tile).from_afar),
        None => fog_colour(at, clues),
    };
    let mut pixels: Vec<_> = tiles.iter().map(colour).collect();
    for at in route {
        pixels[tiles.size().index_of(at)] = opaque(palette::TRACK);
    }
    board_image(tiles.size(), pixels)
}

/// One sharp pixel a cell, so that it is plain which cells are known.
fn fog_image(mission: &Mission, tiles: &Grid<Option<Tile>>, clues: &Clues, haze: u8) -> Image {
    let pixel = |(at, tile): (Position, &Option<Tile>)| match tile {
        None => fog_colour(at, clues),
        Some(_) if mission.mapper().tile(at).is_none() => [FOG.r(), FOG.g(), FOG.b(), haze],
        Some(_) => [0; 4],
    };
    board_image(tiles.size(), tiles.iter().map(pixel).collect())
}

fn fog_colour(at: Position, clues: &Clues) -> [u8; 4] {
    let colour = match clues.at(at) {
        Clue::None => FOG,
        Clue::RuledOut => RULED_OUT,
        Clue::Possible => POSSIBLE,
    };
    // A little mottling keeps a large fog from looking like a hole in the picture.
    let mottling = (5.0 * noise(at, 3)) as u8;
    [
        colour.r() + mottling,
        colour.g() + mottling,
        colour.b() + mottling,
        255,
    ]
}

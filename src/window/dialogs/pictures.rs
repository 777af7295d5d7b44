//! Small pictures of boards, for the dialogs that offer games.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Ui, vec2};
use jiff::civil::Date;

use crate::art::palette::PAVING;
use crate::art::{Art, tile_colour};
use crate::chase::value_at;

use crate::grid::{Grid, Position};
use crate::rover::Tile;
use crate::setup::{CAMPAIGN, CASES, ChaseSetup, Lesson, PRESETS, PuzzleId, today};
use crate::window::redraw::Redraw;
use crate::window::rover::{FOG, POSSIBLE, RULED_OUT};
use crate::window::states::Dialog;
use crate::window::system_sets::UpdateSet;
use crate::window::task::BackgroundTask;
use crate::window::theme;
use crate::window::widgets::Gui;

/// A board is cropped rather than shown with smaller cells than this, in points.
const SMALLEST_CELL: f32 = 15.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pictures>();
    let is_needed = in_state(Dialog::Start).or_else(in_state(Dialog::Campaign));
    app.add_systems(
        Update,
        make_pictures.in_set(UpdateSet::Prepare).run_if(is_needed),
    );
}

#[derive(Resource, Default)]
pub struct Pictures {
    /// Empty for a moment, the first time that they are needed.
    pub album: Album,
    task: Option<BackgroundTask<Album>>,
    /// The day whose puzzle is in the album.
    day: Option<Date>,
}

/// Each list is in the order of the catalogue.
#[derive(Default)]
pub struct Album {
    pub puzzle: Option<Picture>,
    pub presets: Vec<Picture>,
    pub cases: Vec<Picture>,
    pub missions: Vec<Picture>,
}

pub struct Picture {
    cells: Grid<(Color32, Option<Art>)>,
    /// The cell that is kept in view when the picture is cropped.
    focus: Position,
}

/// Makes the pictures in the background, and again on a new day.
fn make_pictures(mut pictures: ResMut<Pictures>, mut redraw: ResMut<Redraw>) {
    let day = today();
    if pictures.day != Some(day) {
        pictures.day = Some(day);
        pictures.task = Some(BackgroundTask::compute(Album::for_day(day)));
    }
    if pictures.task.is_some() {
        redraw.request();
    }
    // If the work fails, the dialogs do without pictures.
    if let Some(Ok(album)) = BackgroundTask::take_result(&mut pictures.task) {
        pictures.album = album;
    }
}

impl Album {
    async fn for_day(day: Date) -> Self {
        let mut missions = Vec::new();
        for lesson in CAMPAIGN.iter() {
            missions.extend(Picture::of_mars(lesson).await);
        }
        Self {
            puzzle: Picture::of_city(&PuzzleId::daily(day).setup().await),
            presets: PRESETS
                .iter()
                .filter_map(|preset| Picture::of_city(&preset.setup))
                .collect(),
            cases: CASES
                .iter()
                .filter_map(|case| Picture::of_city(&case.setup))
                .collect(),
            missions,
        }
    }
}

impl Picture {
    fn of_city(setup: &ChaseSetup) -> Option<Self> {
        let layout = setup.layout().ok()?;
        let mut cells = Grid::from_fn(layout.size, |at| {
            let [red, green, blue] = PAVING[value_at(at).0 as usize % 2];
            (Color32::from_rgb(red, green, blue), None)
        });
        for &at in &layout.jewels {
            cells[at].1 = Some(Art::of_jewel(layout.size, value_at(at)).0);
        }
        for (places, art) in [
            (&layout.buildings, Art::Building),
            (&layout.ordinary, Art::Robber),
            (&layout.greedy, Art::GreedyRobber),
            (&layout.police, Art::Officer),
        ] {
            for &at in places {
                cells[at].1 = Some(art);
            }
        }
        let focus = *layout.greedy.iter().chain(&layout.ordinary).next()?;
        Some(Self { cells, focus })
    }

    async fn of_mars(lesson: &Lesson) -> Option<Self> {
        let (tiles, focus) = lesson.sample().await?;
        let [red, green, blue] = tile_colour(Tile::Ground);
        let ground = Color32::from_rgb(red, green, blue);

        // A prospecting mission is pictured with the rings of a reading round its rover.
        let look = |at: Position| match at.taxi_distance(focus) {
            3 if lesson.has_detector() => (RULED_OUT, None),
            4 if lesson.has_detector() => (POSSIBLE, None),
            5.. if lesson.has_detector() => (FOG, None),
            _ => (ground, Art::of_tile(tiles[at])),
        };
        let mut cells = Grid::from_fn(tiles.size(), look);
        cells[focus].1 = Some(Art::Rover);
        Some(Self { cells, focus })
    }
}

/// Fills a rectangle with as much of the board as fits.
pub fn paint_picture(gui: &mut Gui, ui: &mut Ui, rect: egui::Rect, picture: Option<&Picture>) {
    ui.painter().rect_filled(rect, 0.0, theme::NIGHT);
    let Some(Picture { cells, focus }) = picture else {
        return;
    };
    let count = vec2(cells.size().cols().into(), cells.size().rows().into());
    let side = (rect.size() / count).max_elem().max(SMALLEST_CELL).ceil();
    let to_focus = side * vec2(f32::from(focus.col) + 0.5, f32::from(focus.row) + 0.5);
    let corner = (rect.center() - to_focus)
        .max(rect.max - side * count)
        .min(rect.min)
        .round();

    let whole_clip = ui.clip_rect();
    ui.set_clip_rect(rect.intersect(whole_clip));
    for (at, &(ground, art)) in cells.iter() {
        let top_left = corner + side * vec2(at.col.into(), at.row.into());
        let cell = egui::Rect::from_min_size(top_left, egui::Vec2::splat(side));
        if !cell.intersects(rect) {
            continue;
        }
        ui.painter().rect_filled(cell, 0.0, ground);
        if let Some(art) = art {
            let is_jewel = matches!(art, Art::JewelLow | Art::JewelMid | Art::JewelHigh);
            let size = if is_jewel { 0.68 * side } else { side };
            gui.paint_art(ui, art, cell.center(), size, Color32::WHITE);
        }
    }
    ui.set_clip_rect(whole_clip);
}

//! Small pictures of boards, for the dialogs that offer games.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};
use jiff::civil::Date;

use crate::art::palette::count_ink;
use crate::art::{Art, Look};
use crate::grid::{Grid, Position, Size};
use crate::rover::{RadarMap, RadarReading, Tile};
use crate::setup::{
    Blueprint, CAMPAIGN, CASES, CampaignMission, ChaseSetup, PRESETS, Piece, PuzzleId, Setup, today,
};
use crate::window::job::{Job, JobContext};
use crate::window::rover::POSSIBLE;
use crate::window::states::Dialog;
use crate::window::system_sets::UpdateSet;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets};

/// A board is cropped rather than shown with smaller cells than this, in points.
const SMALLEST_CELL: f32 = 15.0;
/// Of a larger drawing, only so many rows and columns at its top left are pictured.
const MOST_DRAWN_CELLS: Size = Size::of(32, 48);

pub fn plugin(app: &mut App) {
    app.init_resource::<Pictures>();
    // Every dialog that has them is reached from this one.
    let is_needed =
        in_state(Dialog::Start).or_else(|pictures: Res<Pictures>| pictures.job.is_running());
    app.add_systems(
        Update,
        make_pictures.in_set(UpdateSet::Prepare).run_if(is_needed),
    );
}

#[derive(Resource, Default)]
pub struct Pictures {
    /// Empty for a moment, the first time that they are needed.
    pub album: Album,
    /// Makes the pictures whose boards take a moment: a day's puzzle, and the missions.
    job: Job<(Option<Picture>, Vec<Picture>), Date>,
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
    cells: Grid<Look>,
    /// The cell that is kept in view when the picture is cropped. With none, the whole board is
    /// shown.
    focus: Option<Position>,
    /// The radar's numbers.
    readings: Vec<RadarReading>,
}

/// Makes the pictures in the background, and again on a new day.
fn make_pictures(mut pictures: ResMut<Pictures>, mut context: JobContext) {
    if pictures.album.cases.is_empty() {
        let presets = PRESETS.iter().map(|preset| &preset.setup);
        pictures.album.presets = presets.filter_map(Picture::of_city).collect();
        let cases = CASES.iter().map(|case| &case.setup);
        pictures.album.cases = cases.filter_map(Picture::of_city).collect();
    }
    let day = today();
    pictures.job.start_for(day, || slow_pictures(day));
    if let Some(made) = pictures.job.take_answer(&mut context) {
        (pictures.album.puzzle, pictures.album.missions) = made;
    }
}

async fn slow_pictures(day: Date) -> (Option<Picture>, Vec<Picture>) {
    let mut missions = Vec::new();
    for mission in CAMPAIGN.iter() {
        missions.extend(Picture::of_mars(mission).await);
    }
    (
        Picture::of_city(&PuzzleId::daily(day).setup().await),
        missions,
    )
}

impl Picture {
    pub fn of_blueprint(blueprint: &Blueprint) -> Self {
        let whole = blueprint.size();
        let rows = whole.rows().min(MOST_DRAWN_CELLS.rows());
        let cols = whole.cols().min(MOST_DRAWN_CELLS.cols());
        let holding = |piece| {
            whole
                .cells()
                .filter(move |&at| blueprint.piece_at(at) == piece)
        };
        let ground = match blueprint.rules {
            Setup::Chase(_) => {
                let buildings: Vec<_> = holding(Piece::Building).collect();
                Look::of_city(whole, &buildings, holding(Piece::Jewel))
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
        Self {
            cells: Grid::from_fn(Size::of(rows, cols), look),
            focus: None,
            readings: Vec::new(),
        }
    }

    fn of_city(setup: &ChaseSetup) -> Option<Self> {
        let layout = setup.layout().ok()?;
        let jewels = layout.jewels.iter().copied();
        let mut cells = Look::of_city(layout.size, &layout.buildings, jewels);
        for (places, art) in [
            (&layout.ordinary, Art::Robber),
            (&layout.greedy, Art::GreedyRobber),
            (&layout.police, Art::Officer),
        ] {
            for &at in places {
                cells[at] = cells[at].with(art);
            }
        }
        let robber = layout.greedy.iter().chain(&layout.ordinary).next();
        // A case or a puzzle is small enough to be shown whole.
        let focus = robber.copied().filter(|_| !setup.is_problem());
        Some(Self {
            cells,
            focus,
            readings: Vec::new(),
        })
    }

    /// Each is shown whole, and as its chapter looks: with the radar's first readings, the rings of
    /// a detector's, or else the lie of the land.
    async fn of_mars(mission: &CampaignMission) -> Option<Self> {
        let mars = mission.sample().await?;
        let rover = mars.landing.at;
        let mut radar = RadarMap::of(&mars.tiles);
        if mars.buried {
            radar.read(rover, |at| mars.tiles[at] == Tile::Trap);
        }
        let shaded = |colour: Color32| Look::plain([colour.r(), colour.g(), colour.b()]);
        let look = |at: Position| match (mars.tiles[at], at.taxi_distance(rover)) {
            _ if mars.buried => {
                Look::of_tile_under_radar(radar.seen_from_orbit()[at], radar.count_at(at).is_some())
            }
            (_, 4) if mars.detector => shaded(POSSIBLE),
            (Tile::Ground, 5..) if mars.detector => Look::UNSEEN,
            (tile, _) => Look::of_landscape(tile),
        };
        let mut cells = Grid::from_fn(mars.tiles.size(), look);
        cells[rover] = cells[rover].with(Art::Rover);
        Some(Self {
            cells,
            focus: None,
            readings: radar.readings().to_vec(),
        })
    }
}

/// Fills a rectangle with as much of the board as fits.
pub fn paint_picture(gui: &mut Gui, ui: &mut Ui, rect: egui::Rect, picture: Option<&Picture>) {
    ui.painter().rect_filled(rect, 0.0, theme::NIGHT);
    let Some(Picture {
        cells,
        focus,
        readings,
    }) = picture
    else {
        return;
    };
    let count = vec2(cells.size().cols().into(), cells.size().rows().into());
    let (side, corner) = match focus {
        Some(focus) => {
            let side = (rect.size() / count).max_elem().max(SMALLEST_CELL).ceil();
            let to_focus = side * vec2(f32::from(focus.col) + 0.5, f32::from(focus.row) + 0.5);
            let corner = (rect.center() - to_focus).max(rect.max - side * count);
            (side, corner.min(rect.min).round())
        }
        None => {
            let side = (rect.size() / count).min_elem().floor().max(1.0);
            (side, (rect.center() - side * count / 2.0).round())
        }
    };

    let whole_clip = ui.clip_rect();
    ui.set_clip_rect(rect.intersect(whole_clip));
    for (at, look) in cells.iter() {
        let top_left = corner + side * vec2(at.col.into(), at.row.into());
        let cell = egui::Rect::from_min_size(top_left, egui::Vec2::splat(side));
        if !cell.intersects(rect) {
            continue;
        }
        ui.painter()
            .rect_filled(cell, 0.0, theme::of_palette(look.ground));
        if let Some(art) = look.art {
            gui.paint_art(ui, art, cell.center(), look.scale * side, Color32::WHITE);
        }
    }
    for &RadarReading { at, traps } in readings.iter().filter(|reading| reading.traps > 0) {
        let middle = corner + side * vec2(f32::from(at.col) + 0.5, f32::from(at.row) + 0.5);
        let ink = theme::of_palette(count_ink(traps));
        ui.paint_text(
            middle,
            Align2::CENTER_CENTER,
            traps,
            theme::bold((0.8 * side).round()),
            ink,
        );
    }
    ui.set_clip_rect(whole_clip);
}

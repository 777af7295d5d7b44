//! The surface of Mars and the horizon round it. They are the same on every map, and hide nothing.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};
use fastnoise_lite::{FastNoiseLite, FractalType};

use crate::art::{Art, Look};
use crate::grid::Size;
use crate::record::Session;
use crate::rover::{Mission, Tile};
use crate::window::app::{Scene, UpdateSet, rgba_image};
use crate::window::board::{BoardView, PinnedTo, Scenery, art_sprite};
use crate::window::board::{
    Ground, Layer, Placement, ShownBoard, Wallpaper, around_board, board_sprite, spawn_scenery,
};
use crate::window::session::CurrentGame;
use crate::window::ui::{WindowLayout, theme};

/// The longer side of the texture of the dunes, in pixels.
const DUNES_SIDE: f32 = 320.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Rover), spawn_mars);
    app.add_systems(
        Update,
        describe_board
            .in_set(UpdateSet::Brief)
            .run_if(in_state(Scene::Rover)),
    );
}

/// Tells the camera about the map.
fn describe_board(current: CurrentGame<Mission>, mut board: ResMut<ShownBoard>) {
    *board = ShownBoard::of_game(&current, theme::MARS_RIM);
}

/// Spawns the ground of the mission.
fn spawn_mars(
    session: Res<Session<Mission>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let size = session.game().mapper().size();
    spawn_ground_and_horizon(&mut commands, &mut images, size, Scene::Rover);
}

/// Spawns an empty Mars, which lasts as long as a scene: dunes, pebbles, and lines between the cells.
pub fn spawn_ground_and_horizon(
    commands: &mut Commands,
    images: &mut Assets<Image>,
    size: Size,
    scene: Scene,
) {
    spawn_horizon(commands, scene);
    let dunes = images.add(dunes_image(size));
    let mut ground = commands.spawn((
        Name::new("Ground"),
        Ground,
        board_sprite(size, Layer::Ground),
        DespawnOnExit(scene),
        children![
            (
                Name::new("Pebbles"),
                Wallpaper {
                    art: Art::Pebbles,
                    cells: 3.0
                },
                board_sprite(size, Layer::Pebbles)
            ),
            // The lines lie over the fog, so that cells can be counted into the unknown.
            (
                Name::new("Grid lines"),
                Wallpaper {
                    art: Art::GridLines,
                    cells: 1.0
                },
                board_sprite(size, Layer::GridLines)
            ),
        ],
    ));
    ground
        .entry::<Sprite>()
        .and_modify(|mut sprite| sprite.image = dunes);
}

/// Spawns the sky, its moons, and the mesas along its foot.
fn spawn_horizon(commands: &mut Commands, scene: Scene) {
    spawn_scenery(commands, scene, Art::MarsSky);
    let moon = |side, x, y| {
        (
            art_sprite(Art::Phobos, side, Color32::WHITE),
            Transform::from_xyz(x, y, 0.15),
        )
    };
    commands.spawn((
        Name::new("Moons"),
        Scenery,
        PinnedTo(place_of_moons),
        DespawnOnExit(scene),
        children![moon(36.0, 0.0, 0.0), moon(15.0, 62.0, 9.0)],
    ));
    let along_the_foot = |layout: &WindowLayout| {
        const SIDE: f32 = 320.0;
        let corner = layout.board.left_bottom() + egui::vec2(0.0, 1.0 - SIDE);
        Placement {
            fill: layout.board.with_min_y(layout.board.bottom() - SIDE / 4.0),
            copy: egui::Rect::from_min_size(corner, egui::Vec2::splat(SIDE)),
        }
    };
    commands.spawn((
        Name::new("Mesas"),
        around_board(Art::Mesas, 0.2, along_the_foot),
        DespawnOnExit(scene),
    ));
}

/// The moons are above the board or to its left, and off the screen if there is no room for them.
fn place_of_moons(layout: &WindowLayout, view: &BoardView) -> egui::Pos2 {
    let room = view.visible_board().min - layout.board.min;
    let offset = match room.y > 72.0 || room.x > 160.0 {
        true => egui::vec2(56.0, 30.0),
        false => egui::vec2(-200.0, 0.0),
    };
    layout.board.min + offset
}

/// Low dunes, lit from the top left.
fn dunes_image(board: Size) -> Image {
    let cells = Vec2::new(board.cols().into(), board.rows().into());
    let size = (cells * DUNES_SIDE / cells.max_element()).ceil().as_uvec2();
    let mut noise = FastNoiseLite::new();
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_frequency(Some(0.017));
    let heights_in_row = |y: u32| -> Vec<f32> {
        let height = |x: u32| noise.get_noise_2d(x as f32, 1.5 * y as f32);
        (0..=size.x).map(height).collect()
    };
    let heights: Vec<_> = (0..=size.y).map(heights_in_row).collect();

    let dust = Look::of_tile(Tile::Ground).ground;
    let mut pixels = Vec::new();
    for rows in heights.windows(2) {
        for (height, diagonally_below) in rows[0].iter().zip(&rows[1][1..]) {
            let light = 1.0 + 0.05 * height + 0.38 * (diagonally_below - height);
            pixels.extend(dust.map(|part| (f32::from(part) * light) as u8));
            pixels.push(255);
        }
    }
    rgba_image(size, pixels, ImageSampler::linear())
}

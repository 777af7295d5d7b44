//! The surface of Mars and the horizon round it. They are the same on every map, and hide nothing.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy_egui::egui;
use fastnoise_lite::{FastNoiseLite, FractalType};

use crate::art::{Art, Look};
use crate::grid::Size;
use crate::rover::{Mission, Tile};
use crate::window::art_images::rgba_image;
use crate::window::board::{
    Layer, Pattern, Placement, ShownCells, around_board, board_has_changed, board_sprite,
    hidden_if, spawn_scenery,
};
use crate::window::layout::WindowLayout;
use crate::window::session::Session;
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;

/// The longer side of the texture of the dunes, in pixels.
const DUNES_SIDE: f32 = 320.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Rover), (spawn_ground, spawn_horizon));
    app.add_systems(
        Update,
        hide_ground_from_afar
            .in_set(UpdateSet::Dress)
            .run_if(board_has_changed),
    );
}

#[derive(Component)]
struct Ground;

/// Spawns the dunes, the pebbles on them, and the lines between the cells.
fn spawn_ground(
    session: Res<Session<Mission>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let size = session.game().mapper().size();
    let dunes = images.add(dunes_image(size));
    let mut ground = commands.spawn((
        Name::new("Ground"),
        Ground,
        board_sprite(size, Layer::Ground),
        DespawnOnExit(Scene::Rover),
        children![
            (
                Name::new("Pebbles"),
                Pattern {
                    art: Art::Pebbles,
                    cells: 3.0
                },
                board_sprite(size, Layer::Pebbles)
            ),
            // The lines lie over the fog, so that cells can be counted into the unknown.
            (
                Name::new("Grid lines"),
                Pattern {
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

/// Spawns the sky, and the mesas along its foot.
fn spawn_horizon(mut commands: Commands) {
    spawn_scenery(&mut commands, Scene::Rover, Art::MarsSky);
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
        DespawnOnExit(Scene::Rover),
    ));
}

/// Hides the ground when the fog's texture stands for the whole map.
fn hide_ground_from_afar(
    shown: Res<ShownCells>,
    mut ground: Single<&mut Visibility, With<Ground>>,
) {
    ground.set_if_neq(hidden_if(shown.is_empty()));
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

//! The streets. From far away, one texture stands for the whole city.

use bevy::prelude::*;

use super::jail::ROOM_FOR_JAIL;
use super::skyline::spawn_skyline;
use crate::art::palette::opaque;
use crate::art::{Art, Look};
use crate::chase::Chase;
use crate::grid::Size;
use crate::record::{Revision, Session};
use crate::window::app::{Scene, UpdateSet};
use crate::window::board::{
    Ground, Layer, ShownBoard, ShownCells, Wallpaper, board_image, board_sprite, hidden_if,
};
use crate::window::session::CurrentGame;
use crate::window::ui::theme;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Chase), spawn_city);
    app.add_systems(
        Update,
        (
            describe_board.in_set(UpdateSet::Brief),
            paint_overview.in_set(UpdateSet::Dress),
        )
            .run_if(in_state(Scene::Chase)),
    );
}

/// The texture of the whole city, and the revision of the game that it shows.
#[derive(Component, Default)]
struct Overview(Option<Revision>);

/// Spawns the surroundings, and the overview that stands for the streets when they are far away.
fn spawn_city(session: Res<Session<Chase>>, mut commands: Commands) {
    let size = session.game().size();
    spawn_streets_and_skyline(&mut commands, size, Scene::Chase);
    commands.spawn((
        Name::new("Overview"),
        Overview::default(),
        board_sprite(size, Layer::Ground),
        DespawnOnExit(Scene::Chase),
    ));
}

/// Spawns an empty city, which lasts as long as a scene.
pub fn spawn_streets_and_skyline(commands: &mut Commands, size: Size, scene: Scene) {
    commands.spawn((
        Name::new("Streets"),
        Ground,
        Wallpaper {
            art: Art::Street,
            cells: 2.0,
        },
        board_sprite(size, Layer::Ground),
        DespawnOnExit(scene),
    ));
    spawn_skyline(commands, scene);
}

/// Tells the camera about the city.
fn describe_board(current: CurrentGame<Chase>, mut board: ResMut<ShownBoard>) {
    *board = ShownBoard {
        room_on_the_right: ROOM_FOR_JAIL,
        starts_close_up: current.game().starts_close_up(),
        ..ShownBoard::of_game(&current, theme::KERB)
    };
}

/// Paints the overview again when it is shown and the game has changed.
fn paint_overview(
    session: Res<Session<Chase>>,
    shown: Res<ShownCells>,
    overview: Single<(&mut Overview, &mut Sprite, &mut Visibility)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut overview, mut sprite, mut visibility) = overview.into_inner();
    visibility.set_if_neq(hidden_if(!shown.is_empty()));
    if shown.is_empty() && overview.0 != Some(session.revision()) {
        overview.0 = Some(session.revision());
        sprite.image = images.add(overview_image(session.game()));
    }
}

fn overview_image(chase: &Chase) -> Image {
    let looks = Look::of_city(chase.size(), chase.buildings(), chase.loot_cells());
    let pixels = looks.values().iter().map(|look| opaque(look.from_afar));
    board_image(chase.size(), pixels.collect())
}

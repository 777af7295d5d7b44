//! The streets and their lamplight. From far away, one texture stands for the whole city.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::art::palette::opaque;
use crate::art::{Art, Look};
use crate::chase::Chase;
use crate::grid::Position;
use crate::window::board::{
    EntityIndex, Layer, Pattern, ShownCells, art_sprite, board_has_changed, board_image,
    board_sprite, cell_centre, hidden_if, match_entities,
};
use crate::window::session::{Revision, Session};
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;

pub const LAMPLIGHT: Color32 = Color32::from_rgb(0xff, 0xc9, 0x78);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Chase), spawn_streets);
    app.add_systems(
        Update,
        (sync_lamps.run_if(board_has_changed), paint_overview)
            .in_set(UpdateSet::Dress)
            .run_if(in_state(Scene::Chase)),
    );
}

/// The paving, with the pools of lamplight that fall on it.
#[derive(Component, Default)]
struct Streets {
    lamps: EntityIndex<Position>,
}

/// The texture of the whole city, and the revision of the game that it shows.
#[derive(Component, Default)]
struct Overview(Option<Revision>);

/// Spawns the paving and the overview, of which one is shown at a time.
fn spawn_streets(session: Res<Session<Chase>>, mut commands: Commands) {
    let size = session.game().size();
    commands.spawn((
        Name::new("Streets"),
        Streets::default(),
        Pattern {
            art: Art::Street,
            cells: 2.0,
        },
        board_sprite(size, Layer::Ground),
        DespawnOnExit(Scene::Chase),
    ));
    commands.spawn((
        Name::new("Overview"),
        Overview::default(),
        board_sprite(size, Layer::Ground),
        DespawnOnExit(Scene::Chase),
    ));
}

/// Shows the paving, and puts lamplight on the shown cells.
fn sync_lamps(
    shown: Res<ShownCells>,
    streets: Single<(&mut Streets, &mut Visibility)>,
    mut commands: Commands,
) {
    let (mut streets, mut visibility) = streets.into_inner();
    *visibility = hidden_if(shown.is_empty());
    // Every third row has a lamp on every sixth cell, staggered like bricks.
    let has_lamp = |at: &Position| at.row % 3 == 1 && at.col % 6 == 2 + 3 * (at.row / 3 % 2);
    match_entities(
        &mut streets.lamps,
        shown.iter().filter(has_lamp),
        &mut commands,
        spawn_lamp,
    );
}

/// Only the light is drawn, because a lamp post would look like something to walk round.
fn spawn_lamp(commands: &mut Commands, at: Position) -> Entity {
    let (glow, mut light) = art_sprite(Art::Glow, 3.6, LAMPLIGHT);
    light.color.set_alpha(0.16);
    let kerb = cell_centre(at) - Vec2::new(0.5, 0.1);
    let lamp = commands.spawn((
        Name::new("Lamplight"),
        glow,
        light,
        Transform::from_translation(kerb.extend(Layer::Light.z())),
        DespawnOnExit(Scene::Chase),
    ));
    lamp.id()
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

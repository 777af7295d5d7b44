//! The streets. From far away, one texture stands for the whole city.

use bevy::prelude::*;

use crate::art::palette::opaque;
use crate::art::{Art, Look};
use crate::chase::Chase;
use crate::window::board::{Layer, Pattern, ShownCells, board_image, board_sprite, hidden_if};
use crate::window::session::{Revision, Session};
use crate::window::states::Scene;
use crate::window::system_sets::UpdateSet;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Chase), spawn_streets);
    app.add_systems(
        Update,
        (hide_streets_from_afar, paint_overview)
            .in_set(UpdateSet::Dress)
            .run_if(in_state(Scene::Chase)),
    );
}

#[derive(Component)]
struct Streets;

/// The texture of the whole city, and the revision of the game that it shows.
#[derive(Component, Default)]
struct Overview(Option<Revision>);

/// Spawns the paving and the overview, of which one is shown at a time.
fn spawn_streets(session: Res<Session<Chase>>, mut commands: Commands) {
    let size = session.game().size();
    commands.spawn((
        Name::new("Streets"),
        Streets,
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

/// Hides the paving when the overview stands for the whole city.
fn hide_streets_from_afar(
    shown: Res<ShownCells>,
    mut streets: Single<&mut Visibility, With<Streets>>,
) {
    streets.set_if_neq(hidden_if(shown.is_empty()));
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

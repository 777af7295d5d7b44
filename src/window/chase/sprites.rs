//! Gives robbers, officers and jewels their sprites, when they come into view.
//!
//! A mirrored entity has only the game's components, which draw nothing. Once it can be seen it is
//! given the marker `InView`. Observers of that add the sprite, and children for the shadow, the bag
//! and the siren. So a city of thousands of jewels pays only for those on the screen.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::animation::RecentCells;
use crate::art::{Art, jewel_size};
use crate::chase::{Chase, Figure, Greedy, Jewel, Loose, OfficerId, RobberId, value_at};
use crate::grid::Position;
use crate::record::Session;
use crate::window::app::{Scene, UpdateSet};
use crate::window::board::{
    ArtSprite, BoardView, Destination, InView, Layer, Viewer, art_sprite, cell_centre,
};
use crate::window::ui::theme;

/// With more figures than this, only those on the screen have sprites, and at most this many.
const MOST_FIGURES: usize = 4000;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        choose_what_is_in_view
            .in_set(UpdateSet::Dress)
            .run_if(in_state(Scene::Chase)),
    );
    app.add_observer(dress_robber);
    app.add_observer(put_on_top_hat);
    app.add_observer(take_off_top_hat);
    app.add_observer(dress_officer);
    app.add_observer(dress_jewel);
}

pub type IsFigure = Or<(With<RobberId>, With<OfficerId>)>;

/// A child of a robber, which grows as the bag fills.
#[derive(Component)]
pub struct BagSprite;

/// A child of an officer. Its blue light and its red one take turns.
#[derive(Component, Clone, Copy)]
pub enum SirenLight {
    Blue,
    Red,
}

/// Shows the things on the shown cells, and every figure unless there is a huge crowd.
fn choose_what_is_in_view(
    view: Res<BoardView>,
    figures: Query<(Entity, Option<&Position>), IsFigure>,
    mut viewer: Viewer,
) {
    let is_huge_crowd = figures.count() > MOST_FIGURES;
    let in_view = figures
        .iter()
        .filter(|(_, at)| !is_huge_crowd || at.is_some_and(|&at| view.is_visible(at)))
        .map(|(entity, _)| entity);
    viewer.show(in_view.take(MOST_FIGURES), |_| true);
}

/// Gives a robber its sprite, its shadow and its bag. `placement.rs` then puts it on its cell.
fn dress_robber(
    add: On<Add, InView>,
    robbers: Query<(Option<&Position>, Has<Greedy>), With<RobberId>>,
    mut commands: Commands,
) {
    let Ok((at, is_greedy)) = robbers.get(add.entity) else {
        return;
    };
    let art = if is_greedy {
        Art::GreedyRobber
    } else {
        Art::Robber
    };
    let bag = (
        Name::new("Bag"),
        BagSprite,
        art_sprite(Art::Bag, 1.0, Color32::WHITE),
    );
    commands.entity(add.entity).insert((
        art_sprite(art, 1.0, Color32::WHITE),
        Destination::default(),
        RecentCells(at.into_iter().copied().collect()),
        children![shadow(), bag],
    ));
}

/// Changes a robber's drawing when a what-if, or its undoing, makes it greedy.
fn put_on_top_hat(add: On<Add, Greedy>, mut drawings: Query<&mut ArtSprite>) {
    if let Ok(mut drawing) = drawings.get_mut(add.entity) {
        drawing.0 = Art::GreedyRobber;
    }
}

/// Changes it back.
fn take_off_top_hat(remove: On<Remove, Greedy>, mut drawings: Query<&mut ArtSprite>) {
    if let Ok(mut drawing) = drawings.get_mut(remove.entity) {
        drawing.0 = Art::Robber;
    }
}

/// Gives an officer its sprite, its shadow and its siren.
fn dress_officer(
    add: On<Add, InView>,
    officers: Query<&Position, With<OfficerId>>,
    mut commands: Commands,
) {
    let Ok(&at) = officers.get(add.entity) else {
        return;
    };
    commands.entity(add.entity).insert((
        art_sprite(Art::Officer, 1.0, Color32::WHITE),
        Destination::default(),
        RecentCells([at].into()),
        children![
            shadow(),
            siren_light(SirenLight::Blue),
            siren_light(SirenLight::Red)
        ],
    ));
}

/// Gives a jewel the sprite that goes with its value.
fn dress_jewel(
    add: On<Add, InView>,
    jewels: Query<&Position, With<Loose<Jewel>>>,
    session: Res<Session<Chase>>,
    mut commands: Commands,
) {
    let Ok(&at) = jewels.get(add.entity) else {
        return;
    };
    let art = Art::of_jewel(value_at(at));
    let size = jewel_size(session.game().size());
    let place = Transform::from_translation(cell_centre(at).extend(Layer::Things.z_for(art)));
    commands
        .entity(add.entity)
        .insert((art_sprite(art, size, Color32::WHITE), Destination(place)));
}

fn shadow() -> impl Bundle {
    (
        Name::new("Shadow"),
        art_sprite(Art::Shadow, 1.0, Color32::WHITE),
        Transform::from_xyz(0.0, 0.0, -0.6),
    )
}

fn siren_light(light: SirenLight) -> impl Bundle {
    let (colour, x) = match light {
        SirenLight::Blue => (Color32::from_rgb(40, 120, 255), -0.15),
        SirenLight::Red => (theme::DANGER, 0.15),
    };
    // A child's depth is added to its parent's.
    let z = Layer::Light.z() - Layer::Figures.z();
    (
        Name::new("Siren light"),
        light,
        art_sprite(Art::Glow, 2.2, colour),
        Transform::from_xyz(x, 0.0, z),
    )
}

pub fn figure_colour(chase: &Chase, figure: Figure) -> Color32 {
    match figure {
        Figure::Officer(_) => theme::POLICE,
        Figure::Robber(_) if chase.is_greedy(figure) => theme::GREEDY,
        Figure::Robber(_) => theme::DANGER,
    }
}

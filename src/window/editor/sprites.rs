//! The entities that show the drawing. They are spawned anew from it after each change.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::EDITOR;
use super::panel::look_of;
use super::state::Editor;
use super::thumbnail::looks_of;
use crate::art::palette::opaque;
use crate::art::{Art, jewel_size};
use crate::chase::value_at;
use crate::grid::{Position, Size};
use crate::record::Revision;
use crate::setup::{Piece, Setup};
use crate::window::app::{Scene, UpdateSet};
use crate::window::board::{
    Ground, Layer, Scenery, ShownBoard, ShownCells, art_sprite, board_image, board_sprite,
    cell_centre,
};
use crate::window::chase::{build_house, spawn_streets_and_skyline};
use crate::window::rover::{rotation_of, spawn_ground_and_horizon};
use crate::window::ui::theme;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            describe_board.in_set(UpdateSet::Brief),
            (spawn_backdrop, spawn_pieces).in_set(UpdateSet::Dress),
        )
            .run_if(in_state(EDITOR)),
    );
}

/// Marks the entities that `spawn_pieces` has made.
#[derive(Component)]
struct DrawnPiece;

/// Tells the camera about the drawing.
fn describe_board(
    editor: Res<Editor>,
    mut last_selected: Local<Option<Position>>,
    mut board: ResMut<ShownBoard>,
) {
    let frame = if editor.scene() == Scene::Chase {
        theme::KERB
    } else {
        theme::MARS_RIM
    };
    *board = ShownBoard {
        focus: editor.selected,
        is_focus_new: *last_selected != editor.selected,
        ..ShownBoard::new(editor.blueprint.size(), frame)
    };
    *last_selected = editor.selected;
}

/// Whatever lies under and round the cells.
type Backdrop = Or<(With<Ground>, With<Scenery>)>;

/// Spawns the ground and the sky when the editor is opened, and again when the size has changed.
fn spawn_backdrop(
    editor: Res<Editor>,
    scene: Res<State<Scene>>,
    backdrop: Query<Entity, Backdrop>,
    mut spawned_for: Local<Option<Size>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let size = editor.blueprint.size();
    if spawned_for.replace(size) == Some(size) && !scene.is_changed() {
        return;
    }
    for entity in backdrop {
        commands.entity(entity).despawn();
    }
    match editor.blueprint.rules {
        Setup::Chase(_) => spawn_streets_and_skyline(&mut commands, size, EDITOR),
        Setup::Rover(_) => spawn_ground_and_horizon(&mut commands, &mut images, size, EDITOR),
    }
}

/// Spawns a sprite for each piece on the shown cells. From far away, one texture stands for them all.
fn spawn_pieces(
    editor: Res<Editor>,
    shown: Res<ShownCells>,
    old_pieces: Query<Entity, With<DrawnPiece>>,
    mut spawned_for: Local<Option<Revision>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    if spawned_for.replace(editor.revision) == Some(editor.revision) && !shown.is_changed() {
        return;
    }
    for entity in old_pieces {
        commands.entity(entity).despawn();
    }
    let blueprint = &editor.blueprint;
    let size = blueprint.size();
    if shown.is_empty() {
        let looks = looks_of(blueprint, size);
        let pixels = looks.values().iter().map(|look| opaque(look.from_afar));
        let image = images.add(board_image(size, pixels.collect()));
        let mut overview = commands.spawn((
            DrawnPiece,
            board_sprite(size, Layer::Ground),
            DespawnOnExit(EDITOR),
        ));
        overview
            .entry::<Sprite>()
            .and_modify(|mut sprite| sprite.image = image);
    }
    for at in shown.iter() {
        let piece = blueprint.piece_at(at);
        let (Some(art), name) = look_of(piece) else {
            continue;
        };
        let place = Transform::from_translation(cell_centre(at).extend(Layer::Things.z_for(art)));
        let mut entity = commands.spawn((
            Name::new(name),
            DrawnPiece,
            place,
            Visibility::default(),
            DespawnOnExit(EDITOR),
        ));
        match piece {
            Piece::Building => build_house(entity, at, size, |at| blueprint.piece_at(at) == piece),
            Piece::Jewel => {
                _ = entity.insert(art_sprite(
                    Art::of_jewel(value_at(at)),
                    jewel_size(size),
                    Color32::WHITE,
                ))
            }
            Piece::Rover(heading) => {
                _ = entity.insert((
                    art_sprite(art, 0.9, Color32::WHITE),
                    place.with_rotation(rotation_of(heading)),
                ));
            }
            _ => _ = entity.insert(art_sprite(art, 1.0, Color32::WHITE)),
        }
    }
}

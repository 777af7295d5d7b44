//! The entities that show one step of the making, and what egui draws over them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32};

use super::playback::Projector;
use super::{MAKING, Show};
use crate::art::palette::{count_ink, opaque};
use crate::art::{Art, Look};
use crate::grid::Position;
use crate::rover::{Tile, Tint};
use crate::window::app::{GuiSet, UpdateSet};
use crate::window::board::{
    BoardView, Destination, EntityIndex, Layer, MoveTween, ShownBoard, ShownCells, art_sprite,
    board_image, board_sprite, board_ui, hidden_if, match_entities,
};
use crate::window::rover::{growing_thing, spawn_ground_and_horizon, transform_of};
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, Widgets};

/// How much of the ground, out of 255, a tint hides.
const TINT_OPACITY: u8 = 215;
/// How long the walker is seen to take for a step or a turn, at normal speed.
const STEP_SECONDS: f32 = 0.14;

pub fn plugin(app: &mut App) {
    app.init_resource::<Things>();
    app.add_systems(OnEnter(MAKING), spawn_board);
    let has_changed = resource_changed::<Show>.or_eager(resource_changed::<ShownCells>);
    app.add_systems(
        Update,
        (
            describe_board.in_set(UpdateSet::Brief),
            (match_things, paint_tints, move_walker)
                .in_set(UpdateSet::Dress)
                .run_if(resource_exists::<Show>.and_then(has_changed)),
        )
            .run_if(in_state(MAKING)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        show_overlay.in_set(GuiSet::Board).run_if(in_state(MAKING)),
    );
}

/// The entities of the hills, the traps and the rest.
#[derive(Resource, Default)]
struct Things(EntityIndex<(Position, Tile)>);

/// The texture that tints the cells. From far away, it is the whole picture.
#[derive(Component)]
struct Tints;

#[derive(Component)]
struct Walker;

/// Spawns an empty Mars, its tints and the walker.
fn spawn_board(
    show: Res<Show>,
    mut things: ResMut<Things>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    *things = default();
    let size = show.step().tiles.size();
    spawn_ground_and_horizon(&mut commands, &mut images, size, MAKING);
    commands.spawn((
        Name::new("Tints"),
        Tints,
        board_sprite(size, Layer::Fog),
        DespawnOnExit(MAKING),
    ));
    commands.spawn((
        Name::new("Walker"),
        Walker,
        art_sprite(Art::Rover, 0.9, Color32::WHITE),
        Destination::default(),
        Visibility::Hidden,
        DespawnOnExit(MAKING),
    ));
}

/// Tells the camera about the map.
fn describe_board(show: Res<Show>, mut board: ResMut<ShownBoard>) {
    *board = ShownBoard {
        focus: show.step().walker.map(|walker| walker.at),
        ..ShownBoard::new(show.step().tiles.size(), theme::MARS_RIM)
    };
}

/// Spawns and despawns the things on the shown cells, until they agree with the step.
fn match_things(
    show: Res<Show>,
    shown: Res<ShownCells>,
    mut things: ResMut<Things>,
    mut commands: Commands,
) {
    let cells = shown.iter().map(|at| (at, show.step().tiles[at]));
    let wanted = cells.filter(|&(_, tile)| tile != Tile::Ground);
    match_entities(
        &mut things.0,
        wanted,
        &mut commands,
        |commands, (at, tile)| {
            let thing = (Name::new(tile.name()), growing_thing(tile, at));
            commands.spawn((thing, DespawnOnExit(MAKING))).id()
        },
    );
}

/// Paints the tints' texture again.
fn paint_tints(
    show: Res<Show>,
    shown: Res<ShownCells>,
    mut sprite: Single<&mut Sprite, With<Tints>>,
    mut images: ResMut<Assets<Image>>,
) {
    let step = show.step();
    let pixel = |at| {
        let look = Look::in_the_making(step, at);
        let [red, green, blue] = look.ground;
        match step.tints[at] {
            _ if shown.is_empty() => opaque(look.from_afar),
            Tint::Plain => [0; 4],
            _ => [red, green, blue, TINT_OPACITY],
        }
    };
    let size = step.tiles.size();
    sprite.image = images.add(board_image(size, size.cells().map(pixel).collect()));
}

/// Sends the walker to its place. It glides there, unless it has only just appeared.
fn move_walker(
    show: Res<Show>,
    projector: Res<Projector>,
    walker: Single<(Entity, &mut Destination, &mut Visibility), With<Walker>>,
    mut commands: Commands,
) {
    let (entity, mut destination, mut visibility) = walker.into_inner();
    let pose = show.step().walker;
    if let Some(pose) = pose {
        *destination = Destination(transform_of(pose));
    }
    if *visibility != Visibility::Hidden && !show.is_finished() {
        let seconds = projector.speed.scale(STEP_SECONDS).max(0.01);
        commands.entity(entity).insert(MoveTween::glide(seconds));
    }
    *visibility = hidden_if(pose.is_none());
}

/// Rings the landing cell, writes the solver's readings, and says what is under the pointer.
fn show_overlay(
    mut gui: Gui,
    show: Res<Show>,
    view: Res<BoardView>,
    shown: Res<ShownCells>,
) -> Result {
    let (ui, pointer) = board_ui(&mut gui, &view)?;
    let step = show.step();
    let landing = step.tiles.size().centre();
    if step.walker.is_none_or(|walker| walker.at != landing) {
        let radius = (0.3 * view.cell).max(5.0);
        let stroke = (2.0, theme::NIGHT.gamma_multiply(0.7));
        ui.painter()
            .circle_stroke(view.centre_of(landing), radius, stroke);
    }
    for at in shown.iter() {
        if let Some(traps) = step.reading_at(at) {
            let font = theme::bold((0.54 * view.cell).round());
            let ink = theme::of_palette(count_ink(traps));
            ui.paint_text(view.centre_of(at), Align2::CENTER_CENTER, traps, font, ink);
        }
    }
    if let Some(at) = pointer.cell {
        let footnote = match step.tints[at] {
            _ if at == landing => "The rover will land here",
            Tint::Plain => "The generator is not at work here",
            Tint::Reached => "This stage has reached it",
            Tint::Sealed => "It is sealed off from the landing cell",
            Tint::Lit => "This step is about it",
        };
        pointer.show_tip(&format!("{at}  {}", step.tiles[at].effect()), footnote);
    }
    Ok(())
}

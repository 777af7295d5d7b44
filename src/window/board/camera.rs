//! The camera: fitted to the room that the panels leave, zoomed and panned by the player.

use std::marker::PhantomData;

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy_egui::egui;

use super::view::{LARGEST_CELL, LONGEST_SMALL_SIDE, Viewpoint};
use super::{BoardView, Delay, cell_centre};
use crate::window::events::CameraInput;
use crate::window::layout::WindowLayout;
use crate::window::profile::PlayerPreferences;
use crate::window::redraw::Redraw;
use crate::window::session::{CurrentGame, Playable, init_game_resource};
use crate::window::system_sets::UpdateSet;
use crate::window::theme;

/// Room round the board, in points: for the row and column numbers, and for the zoom buttons.
const TOP_LEFT_MARGIN: egui::Vec2 = egui::vec2(36.0, 30.0);
const MARGIN: f32 = 16.0;
const MARGIN_WITH_BUTTONS: f32 = 56.0;
/// A small screen has room for the board's frame, and for nothing else.
const NARROW_MARGIN: f32 = 8.0;
const ZOOM_STEP: f32 = 1.25;
/// Following zooms in until cells are this large, since from further away nothing can be made out.
const FOLLOWED_CELL: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(theme::to_bevy(theme::NIGHT)));
    app.add_systems(Startup, spawn_camera);
    app.add_systems(
        Update,
        (move_camera, shake_camera).chain().in_set(UpdateSet::Place),
    );
}

pub fn game_plugin<G: Playable>(app: &mut App) {
    init_game_resource::<CameraRig<G>>(app, G::SCENE);
    app.add_systems(
        Update,
        (follow_point_of_interest::<G>, fit_view::<G>)
            .chain()
            .in_set(UpdateSet::Camera)
            .run_if(in_state(G::SCENE)),
    );
    app.add_observer(on_camera_input::<G>.run_if(in_state(G::SCENE)));
}

/// How the player looks at one game. The two games share one camera, and each keeps its own rig.
#[derive(Resource)]
pub struct CameraRig<G: Playable> {
    pub viewpoint: Viewpoint,
    pub is_following: bool,
    /// Whether the game has yet to be shown, so that it may still choose how it is first seen.
    is_new: bool,
    game: PhantomData<G>,
}

impl<G: Playable> Default for CameraRig<G> {
    fn default() -> Self {
        Self {
            viewpoint: default(),
            is_following: false,
            is_new: true,
            game: PhantomData,
        }
    }
}

/// While an entity with this exists, the camera shakes.
#[derive(Component)]
pub struct ShakeCamera(Timer);

impl Default for ShakeCamera {
    fn default() -> Self {
        Self(Timer::from_seconds(0.35, TimerMode::Once))
    }
}

/// Spawns the camera. It outlives every scene, because egui draws through it too.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off, Tonemapping::None));
}

/// Zooms or pans the rig.
fn on_camera_input<G: Playable>(
    input: On<CameraInput>,
    view: Res<BoardView>,
    mut rig: ResMut<CameraRig<G>>,
) {
    match *input {
        CameraInput::ZoomIn => rig.viewpoint.zoom *= ZOOM_STEP,
        CameraInput::ZoomOut => rig.viewpoint.zoom /= ZOOM_STEP,
        CameraInput::ZoomAt(factor, point) => {
            let old_zoom = rig.viewpoint.zoom;
            let zoom = (old_zoom * factor).clamp(1.0, LARGEST_CELL / view.fitted_cell);
            rig.viewpoint.zoom = zoom;
            if !rig.is_following {
                let anchor = view.to_world(point);
                rig.viewpoint.centre = anchor.lerp(rig.viewpoint.centre, old_zoom / zoom);
            }
        }
        CameraInput::Pan(points) => {
            rig.viewpoint.centre -= Vec2::new(points.x, -points.y) / view.cell;
            rig.is_following = false;
        }
        CameraInput::Fit => {
            rig.viewpoint = default();
            rig.is_following = false;
        }
        CameraInput::ToggleFollow if rig.is_following => rig.is_following = false,
        CameraInput::ToggleFollow => {
            rig.is_following = true;
            rig.viewpoint.zoom = rig.viewpoint.zoom.max(FOLLOWED_CELL / view.fitted_cell);
        }
    }
}

/// Glides towards what is selected or steered, if the rig is following it.
fn follow_point_of_interest<G: Playable>(
    current: CurrentGame<G>,
    view: Res<BoardView>,
    time: Res<Time>,
    mut rig: ResMut<CameraRig<G>>,
) {
    let Some(at) = current.point_of_interest() else {
        return;
    };
    // Something that is picked from a list, or by the keys, may be out of sight.
    let is_newly_selected = current.selection.is_changed() && current.selection.target.is_some();
    if is_newly_selected && !view.is_visible(at) {
        rig.is_following = true;
    }
    if rig.is_following {
        rig.viewpoint
            .centre
            .smooth_nudge(&cell_centre(at), 6.0, time.delta_secs());
    }
}

/// Works out the `BoardView` from the layout and the rig.
fn fit_view<G: Playable>(
    current: CurrentGame<G>,
    layout: Res<WindowLayout>,
    mut rig: ResMut<CameraRig<G>>,
    mut view: ResMut<BoardView>,
    mut redraw: ResMut<Redraw>,
) {
    let size = current.game().board_size();
    let has_buttons = size.longer_side() > LONGEST_SMALL_SIDE;
    let bottom_margin = if has_buttons {
        MARGIN_WITH_BUTTONS
    } else {
        MARGIN
    };
    let viewport = if layout.is_small() {
        layout.board.shrink(NARROW_MARGIN)
    } else {
        egui::Rect::from_min_max(
            layout.board.min + TOP_LEFT_MARGIN,
            layout.board.max - egui::vec2(MARGIN + G::ROOM_ON_THE_RIGHT, bottom_margin),
        )
    };
    let mut fitted = BoardView::new(viewport, size, &mut rig.viewpoint, layout.pixels_per_point);
    if std::mem::take(&mut rig.is_new) && current.game().starts_close_up() {
        rig.is_following = true;
        rig.viewpoint.zoom = FOLLOWED_CELL / fitted.fitted_cell;
        rig.viewpoint.centre = cell_centre(current.point_of_interest().unwrap_or(size.centre()));
        fitted = BoardView::new(viewport, size, &mut rig.viewpoint, layout.pixels_per_point);
    }
    if view.set_if_neq(fitted) {
        redraw.request();
    }
}

/// Moves and zooms the camera so that it shows what the `BoardView` says.
fn move_camera(
    view: Res<BoardView>,
    layout: Res<WindowLayout>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    // The camera covers the whole window, panels and all.
    transform.translation = view.to_world(layout.window.center()).extend(0.0);
    if let Projection::Orthographic(orthographic) = &mut *projection {
        orthographic.scale = 1.0 / (view.cell * layout.zoom);
    }
}

/// Shakes the camera, less and less, until the shake's timer runs out.
fn shake_camera(
    time: Res<Time>,
    view: Res<BoardView>,
    preferences: Res<PlayerPreferences>,
    shakes: Query<(Entity, &mut ShakeCamera), Without<Delay>>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for (entity, mut shake) in shakes {
        redraw.request();
        if shake.0.tick(time.delta()).is_finished() || preferences.reduced_motion {
            commands.entity(entity).despawn();
            continue;
        }
        let left = shake.0.remaining_secs();
        let points = 14.0 * left * Vec2::new((left * 90.0).sin(), (left * 70.0).cos());
        camera.translation += (points / view.cell).extend(0.0);
    }
}

//! The camera: fitted to the room that the panels leave, zoomed and panned by the player.

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui;

use super::shown_board::ShownBoard;
use super::tween::Delay;
use super::view::{BoardView, LARGEST_CELL, LONGEST_SMALL_SIDE, Viewpoint, cell_centre};
use crate::window::app::{CameraInput, PlayerPreferences, Redraw, Scene, UpdateSet};
use crate::window::session::GameReplaced;
use crate::window::ui::{WindowLayout, theme};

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
    app.init_resource::<CameraRigs>();
    app.add_systems(Startup, spawn_camera);
    app.add_systems(
        Update,
        (follow_focus, fit_view).chain().in_set(UpdateSet::Camera),
    );
    app.add_systems(
        Update,
        (move_camera, shake_camera).chain().in_set(UpdateSet::Place),
    );
    app.add_observer(on_camera_input);
    app.add_observer(on_game_replaced);
}

/// The scenes share one camera, and each keeps its own rig.
#[derive(Resource, Default)]
struct CameraRigs(HashMap<Scene, CameraRig>);

/// How the player looks at one board.
#[derive(Default)]
pub struct CameraRig {
    pub viewpoint: Viewpoint,
    pub is_following: bool,
    /// Until it has been shown, a board may still choose how it is first seen.
    has_been_shown: bool,
}

/// Finds the rig of the shown scene.
#[derive(SystemParam)]
pub struct ShownRig<'w> {
    scene: Res<'w, State<Scene>>,
    rigs: ResMut<'w, CameraRigs>,
}

impl ShownRig<'_> {
    pub fn get(&mut self) -> &mut CameraRig {
        self.rigs.0.entry(*self.scene.get()).or_default()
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

/// Gives a new game a new rig.
fn on_game_replaced(replaced: On<GameReplaced>, mut rigs: ResMut<CameraRigs>) {
    rigs.0.remove(&replaced.0);
}

/// Zooms or pans the rig.
fn on_camera_input(input: On<CameraInput>, view: Res<BoardView>, mut rig: ShownRig) {
    let rig = rig.get();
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

/// Glides towards the board's focus, if the rig is following it.
fn follow_focus(board: Res<ShownBoard>, view: Res<BoardView>, time: Res<Time>, mut rig: ShownRig) {
    let Some(at) = board.focus else {
        return;
    };
    let rig = rig.get();
    // Something that is picked from a list, or by the keys, may be out of sight.
    if board.is_focus_new && !view.is_visible(at) {
        rig.is_following = true;
    }
    if rig.is_following {
        rig.viewpoint
            .centre
            .smooth_nudge(&cell_centre(at), 6.0, time.delta_secs());
    }
}

/// Works out the `BoardView` from the layout and the rig.
fn fit_view(
    board: Res<ShownBoard>,
    layout: Res<WindowLayout>,
    mut rig: ShownRig,
    mut view: ResMut<BoardView>,
    mut redraw: ResMut<Redraw>,
) {
    let rig = rig.get();
    let size = board.size;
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
            layout.board.max - egui::vec2(MARGIN + board.room_on_the_right, bottom_margin),
        )
    };
    let mut fitted = BoardView::new(viewport, size, &mut rig.viewpoint, layout.pixels_per_point);
    if board.starts_close_up && !rig.has_been_shown {
        rig.is_following = true;
        rig.viewpoint.zoom = FOLLOWED_CELL / fitted.fitted_cell;
        rig.viewpoint.centre = cell_centre(board.focus.unwrap_or(size.centre()));
        fitted = BoardView::new(viewport, size, &mut rig.viewpoint, layout.pixels_per_point);
    }
    rig.has_been_shown = true;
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

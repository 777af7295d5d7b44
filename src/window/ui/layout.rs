//! Shares the window out. This is settled before anything is drawn, so sprites and panels agree.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Rect, vec2};

use super::offers::Offers;
use crate::window::app::{PlayerPreferences, Redraw, Scene, Screen, UpdateSet, platform};

/// The interface grows rather than have more room than this, in points.
const LARGEST: egui::Vec2 = vec2(1760.0, 1040.0);
/// A window that is upright and narrower than this, or wide and lower, is laid out as a phone's.
const PHONE_LIMITS: egui::Vec2 = vec2(800.0, 480.0);
/// The least side of anything that a finger must hit.
pub const FINGER: f32 = 44.0;
const BAR_HEIGHT: f32 = 52.0;
const BANNER_HEIGHT: f32 = 50.0;
/// A row of chips, and four lines of words.
const STRIP_HEIGHT: f32 = 122.0;
/// On a phone, the title and the words under it share one line.
const SMALL_HEADING_HEIGHT: f32 = 22.0;
const GOAL_HEIGHT: f32 = 56.0;
/// Three rows of buttons, and their margins.
const CONTROLS_HEIGHT: f32 = 3.0 * FINGER + 24.0;
/// How fast the banner slides in and out, in points a second.
const SLIDE_SPEED: f32 = 700.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<WindowLayout>();

    app.add_systems(Update, share_out_window.in_set(UpdateSet::Layout));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowShape {
    Desktop,
    /// As a phone is mostly held. The panel is under the board.
    Upright,
    /// A phone on its side. The panel is beside the board, as on a desktop.
    Sideways,
}

/// Rectangles in egui's points, which count from the top left of the window. Those that the screen
/// does not have are empty.
#[derive(Resource)]
pub struct WindowLayout {
    pub shape: WindowShape,
    pub screen: Screen,
    /// Whether there is only a touch screen, with no mouse and most likely no keys.
    pub has_only_touch: bool,
    /// Bevy's logical pixels in one point.
    pub zoom: f32,
    /// The screen's physical pixels in one point.
    pub pixels_per_point: f32,
    pub window: Rect,
    pub top: Rect,
    /// The title and the goal, on the screen for playing.
    pub heading: Rect,
    pub goal: Rect,
    pub side: Rect,
    pub bottom: Rect,
    /// Above the bottom bar. A phone has none, and gives its side panel more room instead.
    pub strip: Rect,
    /// How far the strip has slid in, in points.
    strip_height: f32,
    /// All that the bars and the side panel leave. It holds the banner and the board.
    pub centre: Rect,
    pub banner: Rect,
    pub board: Rect,
}

impl Default for WindowLayout {
    fn default() -> Self {
        Self {
            shape: WindowShape::Desktop,
            screen: Screen::Watching,
            has_only_touch: platform::has_only_touch(),
            zoom: 1.0,
            pixels_per_point: 1.0,
            window: Rect::ZERO,
            top: Rect::ZERO,
            heading: Rect::ZERO,
            goal: Rect::ZERO,
            side: Rect::ZERO,
            bottom: Rect::ZERO,
            strip: Rect::ZERO,
            strip_height: 0.0,
            centre: Rect::ZERO,
            banner: Rect::ZERO,
            board: Rect::ZERO,
        }
    }
}

impl WindowShape {
    fn of(size: egui::Vec2) -> Self {
        if size.x < size.y && size.x < PHONE_LIMITS.x {
            Self::Upright
        } else if size.y < PHONE_LIMITS.y {
            Self::Sideways
        } else {
            Self::Desktop
        }
    }

    /// The interface shrinks rather than have less room than this, in points.
    fn least_room(self, screen: Screen) -> egui::Vec2 {
        match (self, screen) {
            (Self::Desktop, _) => vec2(800.0, 560.0),
            (Self::Upright, Screen::Watching) => vec2(380.0, 600.0),
            (Self::Upright, Screen::Playing) => vec2(310.0, 520.0),
            (Self::Sideways, Screen::Watching) => vec2(660.0, 300.0),
            (Self::Sideways, Screen::Playing) => vec2(560.0, 270.0),
        }
    }
}

impl WindowLayout {
    pub fn is_narrow(&self) -> bool {
        self.shape == WindowShape::Upright
    }

    /// Whether it is a phone's, whichever way that is held.
    pub fn is_small(&self) -> bool {
        self.shape != WindowShape::Desktop
    }

    pub fn is_playing(&self) -> bool {
        self.screen == Screen::Playing
    }

    fn share_for_watching(&mut self, mut rest: Rect, scene: Scene) {
        let room = rest.size();
        (self.top, rest) = rest.split_top_bottom_at_y(BAR_HEIGHT);
        (self.heading, self.goal) = (Rect::ZERO, Rect::ZERO);
        if self.is_narrow() {
            // A city is mostly square, and a map of Mars is wider than it is high.
            let board_height = match scene {
                Scene::Rover => (0.8 * room.x).min(0.4 * room.y),
                Scene::Chase | Scene::Other(_) => room.x.min(0.52 * room.y),
            };
            (rest, self.bottom) = rest.split_top_bottom_at_y(rest.bottom() - BAR_HEIGHT);
            let foot = rest.top() + self.banner.height() + board_height.round();
            let lent_to_panel = (0.4 * self.strip_height).round();
            (self.centre, self.side) = rest.split_top_bottom_at_y(foot - lent_to_panel);
        } else {
            let side_width = (room.x * 0.26).clamp(276.0, 340.0).round();
            (rest, self.side) = rest.split_left_right_at_x(rest.right() - side_width);
            (self.centre, self.bottom) = rest.split_top_bottom_at_y(rest.bottom() - BAR_HEIGHT);
        }
        if !self.is_small() {
            let top = self.centre.bottom() - self.strip_height.round();
            (self.centre, self.strip) = self.centre.split_top_bottom_at_y(top);
        }
    }

    /// Nothing here depends on the game, so the board stays where it is whatever happens.
    fn share_for_playing(&mut self, mut rest: Rect) {
        let room = rest.size();
        let column_width = (room.x - room.y).clamp(310.0, 400.0).round();
        let column_left = rest.right() - column_width;
        // On its side, a phone's board needs the whole height, so the bar is only over the column.
        if self.shape == WindowShape::Sideways {
            (self.centre, rest) = rest.split_left_right_at_x(column_left);
        }
        (self.top, rest) = rest.split_top_bottom_at_y(BAR_HEIGHT);
        if self.shape == WindowShape::Desktop {
            (self.centre, rest) = rest.split_left_right_at_x(column_left);
        }
        self.bottom = Rect::ZERO;
        let heading_height = if self.is_small() {
            SMALL_HEADING_HEIGHT
        } else {
            BAR_HEIGHT
        };
        (self.heading, rest) = rest.split_top_bottom_at_y(rest.top() + heading_height);
        (self.goal, self.side) = rest.split_top_bottom_at_y(rest.top() + GOAL_HEIGHT);
        if self.is_narrow() {
            let board_height = room.x.min(self.side.height() - CONTROLS_HEIGHT).round();
            (self.centre, self.side) = self
                .side
                .split_top_bottom_at_y(self.side.top() + board_height);
        }
    }
}

/// Scales the interface to the window, shares that out, and slides the banner and the strip.
fn share_out_window(
    window: Single<&Window>,
    preferences: Res<PlayerPreferences>,
    scene: Res<State<Scene>>,
    screen: Res<State<Screen>>,
    offers: Res<Offers>,
    time: Res<Time>,
    mut layout: ResMut<WindowLayout>,
    mut redraw: ResMut<Redraw>,
    mut contexts: EguiContexts,
) {
    let size = vec2(window.width(), window.height());
    layout.shape = WindowShape::of(size);
    layout.screen = *screen.get();
    let least_room = layout.shape.least_room(layout.screen);
    let wanted_zoom = preferences.interface_size * (size / LARGEST).min_elem().max(1.0);
    let zoom = wanted_zoom.min((size / least_room).min_elem()).max(0.4);
    if let Ok(ctx) = contexts.ctx_mut()
        && ctx.zoom_factor() != zoom
    {
        ctx.set_zoom_factor(zoom);
        redraw.request();
    }
    layout.zoom = zoom;
    layout.pixels_per_point = zoom * window.scale_factor();
    layout.window = Rect::from_min_size(egui::Pos2::ZERO, size / zoom);

    let is_sudden = preferences.reduced_motion || scene.is_changed() || screen.is_changed();
    let step = if is_sudden {
        f32::MAX
    } else {
        SLIDE_SPEED * time.delta_secs()
    };
    let has_banner = offers.banner().is_some() && !layout.is_playing();
    let mut slide = |height: f32, is_wanted: bool, full_height: f32| {
        let distance = if is_wanted { full_height } else { 0.0 } - height;
        if distance.abs() > 0.01 {
            redraw.request();
        }
        height + distance.clamp(-step, step)
    };
    layout.strip_height = slide(layout.strip_height, offers.wants_strip, STRIP_HEIGHT);
    let banner_height = slide(layout.banner.height(), has_banner, BANNER_HEIGHT);
    layout.banner.set_height(banner_height);

    let room = Rect::from_min_size(egui::Pos2::ZERO, layout.window.size().max(least_room));
    layout.strip = Rect::ZERO;
    match layout.screen {
        Screen::Watching => layout.share_for_watching(room, *scene.get()),
        Screen::Playing => layout.share_for_playing(room),
    }
    let centre = layout.centre;
    (layout.banner, layout.board) = centre.split_top_bottom_at_y(centre.top() + banner_height);
}

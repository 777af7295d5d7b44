//! Shares the window out. This is settled before anything is drawn, so sprites and panels agree.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Rect};

use super::platform;
use super::profile::PlayerPreferences;
use super::redraw::Redraw;
use super::states::{GamePhase, Scene};
use super::system_sets::UpdateSet;

/// The interface shrinks rather than have less room than this, in points.
const SMALLEST: egui::Vec2 = egui::vec2(800.0, 560.0);
/// The same for an upright window that is narrower than that, such as a phone's.
const SMALLEST_NARROW: egui::Vec2 = egui::vec2(380.0, 600.0);
/// It grows rather than have more room than this.
const LARGEST: egui::Vec2 = egui::vec2(1760.0, 1040.0);
const BAR_HEIGHT: f32 = 52.0;
const BANNER_HEIGHT: f32 = 50.0;
const CARD_HEIGHT: f32 = 168.0;
const NARROW_CARD_HEIGHT: f32 = 222.0;
/// How fast the banner and the end card slide in and out, in points a second.
const SLIDE_SPEED: f32 = 700.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<WindowLayout>();
    app.init_resource::<WantsBanner>();
    app.add_systems(Update, share_out_window.in_set(UpdateSet::Layout));
}

/// Whether there is something to show in the strip above the board.
#[derive(Resource, Default)]
pub struct WantsBanner(pub bool);

/// Rectangles in egui's points, which count from the top left of the window.
#[derive(Resource)]
pub struct WindowLayout {
    /// Whether the side panel is under the board, as on a phone, rather than beside it.
    pub is_narrow: bool,
    /// Whether there is only a touch screen, with no mouse and most likely no keys.
    pub has_only_touch: bool,
    /// Bevy's logical pixels in one point.
    pub zoom: f32,
    /// The screen's physical pixels in one point.
    pub pixels_per_point: f32,
    pub window: Rect,
    pub top: Rect,
    pub side: Rect,
    pub bottom: Rect,
    /// All that the bars and the side panel leave. It holds the banner and the board.
    pub centre: Rect,
    pub banner: Rect,
    pub board: Rect,
    /// The part of the end card that has slid into view.
    pub card: Rect,
}

impl Default for WindowLayout {
    fn default() -> Self {
        Self {
            is_narrow: false,
            has_only_touch: platform::has_only_touch(),
            zoom: 1.0,
            pixels_per_point: 1.0,
            window: Rect::ZERO,
            top: Rect::ZERO,
            side: Rect::ZERO,
            bottom: Rect::ZERO,
            centre: Rect::ZERO,
            banner: Rect::ZERO,
            board: Rect::ZERO,
            card: Rect::ZERO,
        }
    }
}

impl WindowLayout {
    /// Whether the side panel has the height for all that it usually shows.
    pub fn is_roomy(&self) -> bool {
        self.side.height() > 640.0
    }

    /// The height of the end card, once all of it is in view.
    pub fn whole_card_height(&self) -> f32 {
        if self.is_narrow {
            NARROW_CARD_HEIGHT
        } else {
            CARD_HEIGHT
        }
    }

    /// The side panel stands beside the board, and the end card under it.
    fn share_wide(&mut self, banner_height: f32, card_height: f32) {
        let room = Rect::from_min_size(egui::Pos2::ZERO, self.window.size().max(SMALLEST));
        let side_width = (room.width() * 0.26).clamp(276.0, 340.0).round();
        let mut rest;
        (self.top, rest) = room.split_top_bottom_at_y(BAR_HEIGHT);
        (rest, self.side) = rest.split_left_right_at_x(rest.right() - side_width);
        (self.centre, self.bottom) = rest.split_top_bottom_at_y(rest.bottom() - BAR_HEIGHT);
        (self.banner, rest) = self
            .centre
            .split_top_bottom_at_y(rest.top() + banner_height);
        (self.board, self.card) = rest.split_top_bottom_at_y(rest.bottom() - card_height);
    }

    /// One column: the board, and under it the end card and the side panel.
    fn share_narrow(&mut self, scene: Scene, banner_height: f32, card_height: f32) {
        let room = Rect::from_min_size(egui::Pos2::ZERO, self.window.size().max(SMALLEST_NARROW));
        // A city is mostly square, and a map of Mars is wider than it is high.
        let board_height = match scene {
            Scene::Chase => room.width().min(0.52 * room.height()),
            Scene::Rover => (0.8 * room.width()).min(0.4 * room.height()),
            Scene::Lab => 0.58 * room.height(),
        };
        let mut rest;
        (self.top, rest) = room.split_top_bottom_at_y(BAR_HEIGHT);
        (rest, self.bottom) = rest.split_top_bottom_at_y(rest.bottom() - BAR_HEIGHT);
        let board_foot =
            (rest.top() + banner_height + board_height.round()).min(rest.bottom() - card_height);
        (self.centre, rest) = rest.split_top_bottom_at_y(board_foot);
        (self.banner, self.board) = self
            .centre
            .split_top_bottom_at_y(self.centre.top() + banner_height);
        (self.card, self.side) = rest.split_top_bottom_at_y(rest.top() + card_height);
    }
}

/// Scales the interface to the window, and slides the banner and the end card in or out.
fn share_out_window(
    window: Single<&Window>,
    preferences: Res<PlayerPreferences>,
    scene: Res<State<Scene>>,
    phase: Option<Res<State<GamePhase>>>,
    wants_banner: Res<WantsBanner>,
    time: Res<Time>,
    mut layout: ResMut<WindowLayout>,
    mut redraw: ResMut<Redraw>,
    mut contexts: EguiContexts,
) {
    let size = egui::vec2(window.width(), window.height());
    let wanted_zoom = preferences.interface_size * (size / LARGEST).min_elem().max(1.0);
    let is_narrow = size.x < SMALLEST.x && size.x < size.y;
    let smallest = if is_narrow { SMALLEST_NARROW } else { SMALLEST };
    let zoom = wanted_zoom.min((size / smallest).min_elem()).max(0.4);
    if let Ok(ctx) = contexts.ctx_mut()
        && ctx.zoom_factor() != zoom
    {
        ctx.set_zoom_factor(zoom);
        redraw.request();
    }

    let is_sudden = preferences.reduced_motion || scene.is_changed();
    let step = if is_sudden {
        f32::MAX
    } else {
        SLIDE_SPEED * time.delta_secs()
    };
    let mut slide = |strip: Rect, is_wanted: bool, full_height: f32| {
        let distance = if is_wanted { full_height } else { 0.0 } - strip.height();
        if distance.abs() > 0.01 {
            redraw.request();
        }
        strip.height() + distance.clamp(-step, step)
    };
    let is_over = phase.is_some_and(|phase| *phase == GamePhase::Over);
    let banner_height = slide(layout.banner, wants_banner.0, BANNER_HEIGHT);
    let card_height = slide(layout.card, is_over, layout.whole_card_height());
    layout.is_narrow = is_narrow;
    layout.zoom = zoom;
    layout.pixels_per_point = zoom * window.scale_factor();
    layout.window = Rect::from_min_size(egui::Pos2::ZERO, size / zoom);
    if is_narrow {
        layout.share_narrow(*scene.get(), banner_height, card_height);
    } else {
        layout.share_wide(banner_height, card_height);
    }
}

//! Shares the window out. This is settled before anything is drawn, so sprites and panels agree.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Rect};

use super::profile::PlayerPreferences;
use super::redraw::Redraw;
use super::states::{GamePhase, Scene};
use super::system_sets::UpdateSet;

/// The interface shrinks rather than have less room than this, in points.
const SMALLEST: egui::Vec2 = egui::vec2(800.0, 560.0);
/// It grows rather than have more room than this.
const LARGEST: egui::Vec2 = egui::vec2(1760.0, 1040.0);
const BAR_HEIGHT: f32 = 52.0;
const BANNER_HEIGHT: f32 = 50.0;
pub const CARD_HEIGHT: f32 = 168.0;
/// How fast the banner and the end card slide in and out, in points a second.
const SLIDE_SPEED: f32 = 700.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(SMALLEST, 0.0, 0.0));
    app.init_resource::<WantsBanner>();
    app.add_systems(Update, share_out_window.in_set(UpdateSet::Layout));
}

/// Whether there is something to show in the strip above the board.
#[derive(Resource, Default)]
pub struct WantsBanner(pub bool);

/// Rectangles in egui's points, which count from the top left of the window.
#[derive(Resource)]
pub struct Layout {
    /// Bevy's logical pixels in one point.
    pub zoom: f32,
    /// The screen's physical pixels in one point.
    pub pixels_per_point: f32,
    pub window: Rect,
    pub top: Rect,
    pub side: Rect,
    pub bottom: Rect,
    /// All that the bars and the side panel leave. It holds the next three.
    pub centre: Rect,
    pub banner: Rect,
    pub board: Rect,
    /// The part of the end card that has slid into view.
    pub card: Rect,
}

impl Layout {
    /// Whether the side panel has the height for all that it usually shows.
    pub fn is_roomy(&self) -> bool {
        self.side.height() > 640.0
    }

    fn new(size: egui::Vec2, banner_height: f32, card_height: f32) -> Self {
        let window = Rect::from_min_size(egui::Pos2::ZERO, size);
        let room = Rect::from_min_size(egui::Pos2::ZERO, size.max(SMALLEST));
        let side_width = (room.width() * 0.26).clamp(276.0, 340.0).round();
        let (top, rest) = room.split_top_bottom_at_y(BAR_HEIGHT);
        let (rest, side) = rest.split_left_right_at_x(rest.right() - side_width);
        let (centre, bottom) = rest.split_top_bottom_at_y(rest.bottom() - BAR_HEIGHT);
        let (banner, rest) = centre.split_top_bottom_at_y(centre.top() + banner_height);
        let (board, card) = rest.split_top_bottom_at_y(rest.bottom() - card_height);
        Self {
            zoom: 1.0,
            pixels_per_point: 1.0,
            window,
            top,
            side,
            bottom,
            centre,
            banner,
            board,
            card,
        }
    }
}

/// Scales the interface to the window, and slides the banner and the end card in or out.
fn share_out_window(
    window: Single<&Window>,
    settings: Res<PlayerPreferences>,
    scene: Res<State<Scene>>,
    phase: Option<Res<State<GamePhase>>>,
    wants_banner: Res<WantsBanner>,
    time: Res<Time>,
    mut layout: ResMut<Layout>,
    mut redraw: ResMut<Redraw>,
    mut contexts: EguiContexts,
) {
    let size = egui::vec2(window.width(), window.height());
    let wanted_zoom = settings.interface_size * (size / LARGEST).min_elem().max(1.0);
    let zoom = wanted_zoom.min((size / SMALLEST).min_elem()).max(0.4);
    if let Ok(ctx) = contexts.ctx_mut()
        && ctx.zoom_factor() != zoom
    {
        ctx.set_zoom_factor(zoom);
        redraw.request();
    }

    let is_sudden = settings.reduced_motion || scene.is_changed();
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
    let card_height = slide(layout.card, is_over, CARD_HEIGHT);
    *layout = Layout {
        zoom,
        pixels_per_point: zoom * window.scale_factor(),
        ..Layout::new(size / zoom, banner_height, card_height)
    };
}

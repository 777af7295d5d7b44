//! Shares the window out. It is settled before anything is drawn, so sprites and panels agree.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Color32, LayerId, Rect, Ui, UiBuilder};

use super::profile::Prefs;
use super::wake::Wake;
use super::{Phase, Scene};

/// The interface shrinks rather than have less room than this, in points.
const SMALLEST: egui::Vec2 = egui::vec2(800.0, 560.0);
/// It grows rather than have more.
const LARGEST: egui::Vec2 = egui::vec2(1760.0, 1040.0);
const BAR: f32 = 52.0;
const BANNER: f32 = 50.0;
pub const CARD: f32 = 168.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>().init_resource::<Strips>();
    app.add_systems(Update, arrange.in_set(Phase::Arrange));
}

/// The strips that slide in above and below the board, for as long as each frame asks for them.
#[derive(Resource, Default)]
pub struct Strips {
    pub banner: bool,
    pub card: bool,
}

/// Rectangles in egui's points.
#[derive(Resource)]
pub struct Layout {
    pub pixels_per_point: f32,
    pub top: Rect,
    pub side: Rect,
    pub bottom: Rect,
    /// All that the bars leave.
    pub centre: Rect,
    pub banner: Rect,
    pub board: Rect,
    /// The part of the end card that has slid into view.
    pub card: Rect,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(SMALLEST, 1.0, 0.0, 0.0)
    }
}

impl Layout {
    /// Whether the side panel has the height for all that it usually shows.
    pub fn is_roomy(&self) -> bool {
        self.side.height() > 640.0
    }

    fn new(size: egui::Vec2, pixels_per_point: f32, banner: f32, card: f32) -> Self {
        let screen = Rect::from_min_size(egui::Pos2::ZERO, size.max(SMALLEST));
        let (top, rest) = screen.split_top_bottom_at_y(BAR);
        let (rest, side) = rest.split_left_right_at_x(
            rest.right() - (screen.width() * 0.26).clamp(276.0, 340.0).round(),
        );
        let (centre, bottom) = rest.split_top_bottom_at_y(rest.bottom() - BAR);
        let (banner, rest) = centre.split_top_bottom_at_y(centre.top() + banner);
        let (board, card) = rest.split_top_bottom_at_y(rest.bottom() - card);
        Self {
            pixels_per_point,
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

pub fn arrange(
    window: Single<&Window>,
    (preferences, scene, time): (Res<Prefs>, Res<Scene>, Res<Time>),
    mut strips: ResMut<Strips>,
    mut layout: ResMut<Layout>,
    mut wake: ResMut<Wake>,
    mut contexts: EguiContexts,
) {
    let size = egui::vec2(window.width(), window.height());
    let zoom = (preferences.interface_size * (size / LARGEST).min_elem().max(1.0))
        .min((size / SMALLEST).min_elem())
        .max(0.4);
    if let Ok(ctx) = contexts.ctx_mut()
        && ctx.zoom_factor() != zoom
    {
        ctx.set_zoom_factor(zoom);
        wake.stir();
    }
    let reach = if preferences.reduced_motion || scene.is_changed() {
        f32::MAX
    } else {
        700.0 * time.delta_secs()
    };
    let mut slide = |height: f32, wanted: f32| {
        if (wanted - height).abs() > 0.01 {
            wake.stir();
        }
        height + (wanted - height).clamp(-reach, reach)
    };
    let wanted = std::mem::take(&mut *strips);
    let banner = slide(
        layout.banner.height(),
        if wanted.banner { BANNER } else { 0.0 },
    );
    let card = slide(layout.card.height(), if wanted.card { CARD } else { 0.0 });
    *layout = Layout::new(size / zoom, zoom * window.scale_factor(), banner, card);
}

/// Egui, and the places to put things.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    pub layout: Res<'w, Layout>,
}

impl Gui<'_, '_> {
    pub fn ctx(&mut self) -> Result<egui::Context> {
        Ok(self.contexts.ctx_mut()?.clone())
    }

    /// A `Ui` that fills a part of the window, and draws nowhere else.
    pub fn region(
        &mut self,
        name: &str,
        rect: Rect,
        fill: Color32,
        margin: egui::Vec2,
    ) -> Result<Ui> {
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(rect.shrink2(margin));
        let mut ui = Ui::new(self.ctx()?, egui::Id::new(name), builder);
        ui.set_clip_rect(rect);
        ui.painter().rect_filled(rect, 0.0, fill);
        Ok(ui)
    }
}

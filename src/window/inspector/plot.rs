//! A small plot of the selected entity's bag, takings or score, over the game so far.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, pos2, vec2};

use crate::inspect::Series;
use crate::record::Moment;
use crate::window::app::{Redraw, Screen, UpdateSet};
use crate::window::session::{CurrentGame, Playable, init_game_resource};
use crate::window::ui::theme;
use crate::window::ui::widgets::Widgets;

const HEIGHT: f32 = 44.0;

pub fn game_plugin<G: Playable>(app: &mut App) {
    init_game_resource::<Plot<G>>(app, G::SCENE);
    app.add_systems(
        Update,
        measure_selection::<G>
            .in_set(UpdateSet::Brief)
            .run_if(in_state(G::SCENE).and_then(in_state(Screen::Watching))),
    );
}

/// `None` while nothing is selected that has a number to plot.
#[derive(Resource)]
pub struct Plot<G: Playable>(Option<Series<G>>);

impl<G: Playable> Default for Plot<G> {
    fn default() -> Self {
        Self(None)
    }
}

/// Keeps the series about the selected entity, and up with the game.
fn measure_selection<G: Playable>(
    current: CurrentGame<G>,
    mut plot: ResMut<Plot<G>>,
    mut redraw: ResMut<Redraw>,
) {
    let history = &current.session.history;
    let earlier = plot.0.take();
    plot.0 = current.selection.target.and_then(|target| {
        let still_true = earlier.filter(|series| series.is_about(history, target));
        still_true.or_else(|| Series::new(history, target))
    });
    if let Some(series) = &mut plot.0
        && !series.catch_up(history)
    {
        redraw.request();
    }
}

impl<G: Playable> Plot<G> {
    /// Draws steps from the start of the game, on the left, to this moment, on the right.
    pub fn show(&self, ui: &mut Ui, now: Moment) {
        let Some(series) = &self.0 else {
            return;
        };
        let points = series.points_until(now);
        let values = || points.iter().map(|&(_, value)| value);
        let (lowest, highest) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        let label = |corner, anchor, words: String| {
            ui.paint_text(corner, anchor, words, theme::plain(11.0), theme::MUTED);
        };
        label(place.left_top(), Align2::LEFT_TOP, series.name.into());
        label(
            place.right_top(),
            Align2::RIGHT_TOP,
            format!("{lowest} to {highest}"),
        );

        let area = place.with_min_y(place.top() + 16.0);
        let x_of = |moment: Moment| area.left() + area.width() * moment as f32 / now.max(1) as f32;
        let range = (highest - lowest).max(1) as f32;
        let y_of = |value: i64| area.bottom() - area.height() * (value - lowest) as f32 / range;
        // A long mission has far more points than the plot has pixels.
        let stride = points.len().div_ceil(area.width().max(1.0) as usize).max(1);
        let mut corners: Vec<egui::Pos2> = Vec::new();
        for &(moment, value) in points.iter().step_by(stride).chain(points.last()) {
            let level = corners.last().map(|corner| pos2(x_of(moment), corner.y));
            corners.extend(level);
            corners.push(pos2(x_of(moment), y_of(value)));
        }
        let end = corners.last().map(|corner| pos2(area.right(), corner.y));
        corners.extend(end);
        corners.dedup();
        ui.painter().line(corners, (1.5, theme::GREEDY));
    }
}

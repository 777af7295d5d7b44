//! The rover's route, which is shown over the true map once a mission is over.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui, vec2};

use super::tracks::{Traces, Track, WheelMarks};
use crate::grid::Position;
use crate::window::app::{GamePhase, Scene, UpdateSet};
use crate::window::board::{BoardView, hidden_if};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::Widgets;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        hide_wheel_marks_at_the_end
            .in_set(UpdateSet::Place)
            .run_if(in_state(Scene::Rover)),
    );
}

/// Hides the wheel marks once a route is drawn in their place.
fn hide_wheel_marks_at_the_end(
    phase: Res<State<GamePhase>>,
    marks: Query<&mut Visibility, With<WheelMarks>>,
) {
    for mut visibility in marks {
        visibility.set_if_neq(hidden_if(*phase == GamePhase::Over));
    }
}

/// It is drawn as far as the reveal has come.
pub fn draw_final_route(
    ui: &Ui,
    view: &BoardView,
    traces: &Traces,
    is_revealed: impl Fn(Position) -> bool,
) {
    let width = (view.cell * 0.05).clamp(1.5, 3.0);
    for &Track(from, to) in traces.tracks.keys().filter(|track| is_revealed(track.0)) {
        let ends = [from, to].map(|end| view.centre_of(end));
        ui.painter().line_segment(ends, (width, theme::TEXT));
        // These round the corners off.
        for end in ends {
            ui.painter().circle_filled(end, width / 2.0, theme::TEXT);
        }
    }
    // A tick tells gold that was collected from gold that was missed.
    let font = theme::icons((0.35 * view.cell).clamp(11.0, 24.0).round());
    for &at in traces.collected_gold.keys().filter(|&&at| is_revealed(at)) {
        let corner = view.rect_of(at).lerp_inside(vec2(0.78, 0.22));
        ui.painter()
            .circle_filled(corner, 0.4 * font.size, theme::NIGHT);
        ui.paint_text(
            corner,
            Align2::CENTER_CENTER,
            icon::CHECK_CIRCLE,
            font.clone(),
            theme::GOOD,
        );
    }
}

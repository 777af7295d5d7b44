//! The one route that is shown over the true map, once a mission is over.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Ui, vec2};

use super::par::ParState;
use super::tracks::{Traces, Track, WheelMarks};
use crate::window::board::{BoardView, ShownCells, hidden_if};
use crate::window::events::ShowRoute;
use crate::window::session::init_game_resource;
use crate::window::states::{GamePhase, Scene};
use crate::window::system_sets::UpdateSet;
use crate::window::theme;
use crate::window::widgets::{Gui, NO_ICON, Widgets, button, icon};

pub fn plugin(app: &mut App) {
    init_game_resource::<FinalRoute>(app, Scene::Rover);
    app.add_systems(
        Update,
        hide_wheel_marks_at_the_end
            .in_set(UpdateSet::Place)
            .run_if(in_state(Scene::Rover)),
    );
    app.add_observer(on_show_route);
}

#[derive(Resource, Default)]
pub struct FinalRoute(pub ShowRoute);

/// Switches to another route.
fn on_show_route(show: On<ShowRoute>, mut route: ResMut<FinalRoute>) {
    route.0 = *show;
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

pub fn route_buttons(gui: &mut Gui, ui: &mut Ui, route: &FinalRoute) {
    ui.section("Route on the map");
    ui.horizontal(|ui| {
        for (choice, label, tip) in [
            (ShowRoute::Players, "Yours", "Where you drove"),
            (
                ShowRoute::Pars,
                "The autopilot's",
                "Where the autopilot drove in the run that set par",
            ),
            (ShowRoute::Neither, "None", "Only the map"),
        ] {
            let switch = button(NO_ICON, label).selected(route.0 == choice);
            gui.button(ui, switch, tip, choice);
        }
    });
}

pub fn draw_final_route(
    ui: &Ui,
    view: &BoardView,
    shown: &ShownCells,
    traces: &Traces,
    par: &ParState,
    route: &FinalRoute,
) {
    match route.0 {
        ShowRoute::Players => draw_tracks(ui, view, traces.tracks.keys(), theme::TEXT),
        ShowRoute::Pars => {
            let cells = par.known().map_or(&[][..], |par| &par.route);
            let legs = cells.windows(2).filter(|leg| shown.contains(leg[0]));
            let tracks: HashSet<_> = legs.map(|leg| Track::between(leg[0], leg[1])).collect();
            draw_tracks(ui, view, tracks.iter(), theme::SENSOR);
        }
        ShowRoute::Neither => {}
    }
    // A tick tells gold that was collected from gold that was missed.
    let font = theme::icons((0.35 * view.cell).clamp(11.0, 24.0).round());
    for &at in traces.collected_gold.keys() {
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

fn draw_tracks<'a>(
    ui: &Ui,
    view: &BoardView,
    tracks: impl Iterator<Item = &'a Track>,
    colour: Color32,
) {
    let width = (view.cell * 0.07).clamp(1.5, 4.0);
    for &Track(from, to) in tracks {
        let ends = [from, to].map(|end| view.centre_of(end));
        ui.painter().line_segment(ends, (width, colour));
        // These round the corners off.
        for end in ends {
            ui.painter().circle_filled(end, width / 2.0, colour);
        }
    }
}

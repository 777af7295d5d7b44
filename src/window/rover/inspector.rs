//! The components of the rover, and of what stands on the selected cell.

use bevy::prelude::Reflect;
use bevy_egui::egui::{Sides, Ui};

use super::words;
use crate::art::Art;
use crate::grid::Heading;
use crate::rover::{Appearance, Battery, Detector, Mission, Pose, Radar, Sensor, Tally, Tile};
use crate::window::app::{Select, Target};
use crate::window::inspector::component_lines;
use crate::window::session::CurrentGame;
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, Widgets, WithTip, keep_in_view};
use crate::words::{counted, grouped};

const ROW_HEIGHT: f32 = 30.0;

/// The rover's row, which selects it, and under it whatever is selected.
pub fn inspector(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Mission>, pose: Pose) {
    ui.add_space(4.0);
    let name = |ui: &mut Ui| {
        gui.art(ui, Art::Rover, 22.0);
        ui.line("Rover", theme::bold(13.0), theme::TEXT);
    };
    let place = format!("{} facing {}", pose.at, pose.heading);
    let place = |ui: &mut Ui| ui.line(place, theme::plain(13.0), theme::MUTED);
    let is_selected = current.selection.is(Target::Rover);
    let row = ui.row_of(ROW_HEIGHT, theme::CARD, is_selected, |ui| {
        Sides::new().height(ROW_HEIGHT).show(ui, name, place);
    });
    if row.with_tip_for("Inspect", &Select::NextFigure).clicked() {
        gui.trigger(Select::This(Target::Rover));
    }
    inspect_selection(ui, current);
}

pub fn inspect_selection(ui: &mut Ui, current: &CurrentGame<Mission>) {
    let mission = current.game();
    let top = ui.cursor().top();
    match current.selection.target {
        Some(Target::Rover) => ui.card(|ui| {
            component_lines(ui, &current.inspected, in_words);
            let mapper = mission.mapper();
            let cells = counted(mapper.size().area(), "cell");
            ui.fact("Mapped", format!("{} of {cells}", grouped(mapper.mapped())));
        }),
        Some(Target::Cell(at)) => ui.card(|ui| {
            let effect = words::cell(mission, at);
            let effect = effect.unwrap_or("Not seen yet".into());
            ui.paragraph(format!("{at}  {effect}"), theme::TEXT);
            component_lines(ui, &current.inspected, in_words);
        }),
        Some(Target::Figure(_)) | None => {}
    }
    let shown = ui.min_rect().with_min_y(top);
    keep_in_view(ui, "rover-inspector", current.selection.target, shown);
}

/// What a component holds, for those that have plainer words than their fields.
fn in_words(component: &dyn Reflect) -> Option<String> {
    Some(if let Some(heading) = component.downcast_ref::<Heading>() {
        heading.to_string()
    } else if let Some(Tally { gold, commands, .. }) = component.downcast_ref() {
        format!("{gold} gold, {}", counted(*commands, "command"))
    } else if let Some(Battery { charge, capacity }) = component.downcast_ref() {
        format!("{charge} of {capacity}")
    } else if let Some(detector) = component.downcast_ref::<Detector>() {
        let when = if detector.reads_every_command {
            "command"
        } else {
            "sequence"
        };
        format!("each {when}")
    } else if component.is::<Radar>() {
        "counts buried traps".into()
    } else if let Some(Sensor(ahead)) = component.downcast_ref() {
        ahead
            .map(|tile| tile.map_or("edge", Tile::name))
            .join(" · ")
    } else {
        component.downcast_ref::<Appearance>()?.0.name().into()
    })
}

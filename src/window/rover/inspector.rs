//! The components of the rover, and of what stands on the selected cell.

use bevy_egui::egui::{Align2, Color32, Ui, vec2};

use crate::art::Art;
use crate::grid::{Heading, Position};
use crate::rover::{Appearance, Battery, Detector, Mapper, Mission, Sensor, Tally, Tile};
use crate::window::events::{Select, Target};
use crate::window::session::CurrentGame;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, WithTip, keep_in_view, keys_or_tab};
use crate::words::{counted, grouped};

pub fn inspector(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Mission>) {
    ui.add_space(4.0);
    rover_row(gui, ui, current);
    inspect_selection(ui, current);
}

pub fn inspect_selection(ui: &mut Ui, current: &CurrentGame<Mission>) {
    let mission = current.game();
    let top = ui.cursor().top();
    if current.selection.is(Target::Rover) {
        ui.card(|ui| rover_components(ui, mission));
    }
    if let Some(Target::Cell(at)) = current.selection.target {
        ui.card(|ui| {
            ui.component::<Position>(at);
            let tile = mission.known_tile(at);
            if let Some(tile) = tile.filter(|&tile| tile != Tile::Ground) {
                ui.component::<Appearance>(tile.name());
            }
            ui.paragraph(
                tile.map_or("Not seen yet".into(), |tile| tile.effect()),
                theme::TEXT,
            );
        });
    }
    keep_in_view(
        ui,
        "rover-inspector",
        current.selection.target,
        ui.min_rect().with_min_y(top),
    );
}

fn rover_row(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Mission>) {
    let row = ui.row(30.0, theme::CARD, current.selection.is(Target::Rover));
    let from_left = |points| row.rect.left_center() + vec2(points, 0.0);
    gui.paint_art(ui, Art::Rover, from_left(19.0), 22.0, Color32::WHITE);
    ui.paint_text(
        from_left(38.0),
        Align2::LEFT_CENTER,
        "Rover",
        theme::bold(13.0),
        theme::TEXT,
    );
    let pose = current.game().status().pose;
    let place = format!("{} facing {}", pose.at, pose.heading);
    let right = row.rect.right_center() - vec2(9.0, 0.0);
    ui.paint_text(
        right,
        Align2::RIGHT_CENTER,
        place,
        theme::plain(13.0),
        theme::MUTED,
    );
    if row
        .with_tip_and("Inspect", || keys_or_tab(&Select::NextFigure))
        .clicked()
    {
        gui.trigger(Select::This(Target::Rover));
    }
}

/// A `Status` is a copy of the components that the rover has in the mission's own `World`.
fn rover_components(ui: &mut Ui, mission: &Mission) {
    let status = mission.status();
    let tally = status.tally;
    ui.component::<Position>(status.pose.at);
    ui.component::<Heading>(status.pose.heading);
    ui.component::<Tally>(format!(
        "{} gold, {}",
        tally.gold,
        counted(tally.commands, "command")
    ));
    if let Some(Battery { charge, capacity }) = status.battery {
        ui.component::<Battery>(format!("{charge} of {capacity}"));
    }
    if let Some(Detector {
        reads_every_command,
    }) = status.detector
    {
        ui.component::<Detector>(if reads_every_command {
            "each command"
        } else {
            "each sequence"
        });
    }
    let reading = status.sensor.map(|tile| tile.map_or("edge", Tile::name));
    ui.component::<Sensor>(reading.join(" · "));
    let mapper = mission.mapper();
    ui.component::<Mapper>(format!(
        "{} of {}",
        grouped(mapper.mapped()),
        counted(mapper.size().area(), "cell")
    ));
}

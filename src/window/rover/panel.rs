//! The panels beside and under Mars.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::goal::Goal;
use super::pad::pad;
use super::roster::Roster;
use super::score::score;
use crate::rover::{Mission, Mode, RoverEvent};
use crate::window::app::{GuiSet, Scene, Screen};
use crate::window::inspector::{Inspector, ScenePanel, TimelineBar, TimelineIcon};
use crate::window::session::CurrentGame;
use crate::window::ui::Briefing;
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::Gui;
use crate::words::grouped;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_side_panel.in_set(GuiSet::SidePanel),
            show_bottom_bar.in_set(GuiSet::BottomBar),
        )
            .run_if(in_state(Scene::Rover).and_then(in_state(Screen::Watching))),
    );
}

/// Whether the rover is driven by buttons just now. Over buried traps, picking cells is enough.
pub fn needs_pad(current: &CurrentGame<Mission>, briefing: &Briefing) -> bool {
    let setup = &current.session.setup;
    let is_by_commands = !setup.settings.buried || setup.mode == Mode::Uplink;
    is_by_commands && briefing.verdict.is_none() && !current.controls.is_on_autopilot
}

/// Shows the gold, the briefing the roster and the score, and the inspector's part of the panel.
fn show_side_panel(
    mut gui: Gui,
    current: CurrentGame<Mission>,
    inspector: Inspector<Mission>,
    briefing: Res<Briefing>,
    goal: Goal,
    roster: Roster,
) -> Result {
    let session = &current.session;
    let panel = ScenePanel {
        summary: &|gui, ui| {
            goal.show(gui, ui, None);
            if !briefing.buttons.is_empty() && !current.is_card_in_front() {
                let show_pad = |gui: &mut Gui, ui: &mut Ui| pad(gui, ui, &current);
                briefing.show(gui, ui, needs_pad(&current, &briefing).then_some(show_pad));
            }
        },
        roster: &|gui, ui| {
            // The pad takes most of the room that the list would have.
            let rows = if needs_pad(&current, &briefing) {
                1.5
            } else {
                5.5
            };
            roster.show(gui, ui, rows);
            score(ui, goal.tally(), session.setup.mode);
        },
        on_card: &|_, _, _| {},
    };
    inspector.show(&mut gui, panel)
}

/// Shows the playback buttons and the timeline.
fn show_bottom_bar(mut gui: Gui, current: CurrentGame<Mission>) -> Result {
    let status = current.game().status();
    // The autopilot takes a little over one command a cell, which keeps the knob from sitting at the end.
    let usual_length = current.game().mapper().size().area() * 5 / 4;
    let end = current.session.history.end();
    let expected_moves = if current.controls.is_on_autopilot {
        usual_length.clamp(end + 10, end + 300)
    } else {
        0
    };
    let bar = TimelineBar::<Mission> {
        position: match status.mode {
            Mode::Uplink => format!("Sequence {}", grouped(status.tally.sequences)),
            Mode::Drive => format!("Command {}", grouped(status.tally.commands)),
        },
        expected_moves,
        icon_of: |event| {
            let is_gold = matches!(event, RoverEvent::Collected { .. });
            is_gold.then_some(TimelineIcon(icon::DIAMOND, theme::ACCENT))
        },
    };
    bar.show(&mut gui, &current)
}

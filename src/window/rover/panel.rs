//! The panels beside and under Mars.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::clues::Clues;
use super::goal::goal;
use super::inspector::inspector;
use super::pad::pad;
use super::score::score;
use super::words;
use crate::grid::{Heading, Position};
use crate::record::LogEntry;
use crate::rover::{Mission, Mode, Outcome, Pose, Rover, RoverEvent, Tally};
use crate::window::app::{GuiSet, Scene, Screen};
use crate::window::inspector::{TimelineBar, TimelineIcon, log};
use crate::window::session::CurrentGame;
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::Gui;
use crate::window::ui::{Briefing, side_panel};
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

/// Shows the gold, the inspector, the briefing, the score and the log.
fn show_side_panel(
    mut gui: Gui,
    current: CurrentGame<Mission>,
    briefing: Res<Briefing>,

    clues: Res<Clues>,

    rover: Single<(&Position, &Heading, &Tally), With<Rover>>,
) -> Result {
    let session = &current.session;
    let (&at, &heading, &tally) = *rover;
    side_panel(&mut gui, "rover-side", |gui, ui| {
        goal(gui, ui, session, None, &clues);
        inspector(gui, ui, &current, Pose { at, heading });
        if !briefing.buttons.is_empty() {
            let show_pad = |gui: &mut Gui, ui: &mut Ui| pad(gui, ui, &current);
            briefing.show(gui, ui, needs_pad(&current, &briefing).then_some(show_pad));
        }
        score(ui, tally, session.setup.mode);
        let line = |entries: &[LogEntry<RoverEvent>]| {
            let entry = entries[entries.len() - 1];
            // The timeline counts commands in drive mode, and sequences in uplink mode.
            let count = match session.setup.mode {
                Mode::Drive => entry.moment,
                Mode::Uplink => entry.round,
            };
            // Giving up is a move of its own, but is neither of the two.
            let has_given_up = entry.event == RoverEvent::Ended(Outcome::Quit);
            let text = words::log_line(entry.event, entries.len());
            (count - usize::from(has_given_up), text)
        };
        log(gui, ui, &session.history, words::is_continued_by, line);
    })
}

/// Shows the playback buttons and the timeline.
fn show_bottom_bar(mut gui: Gui, current: CurrentGame<Mission>) -> Result {
    let status = current.game().status();
    let bar = TimelineBar::<Mission> {
        one_move: "Step",
        one_round: "Finish sequence",
        position: match status.mode {
            Mode::Uplink => format!("Sequence {}", grouped(status.tally.sequences)),
            Mode::Drive => format!("Command {}", grouped(status.tally.commands)),
        },
        expected_moves: 0,
        icon_of: |event| {
            let is_gold = matches!(event, RoverEvent::Collected { .. });
            is_gold.then_some(TimelineIcon(icon::DIAMOND, theme::ACCENT))
        },
    };
    bar.show(&mut gui, &current)
}

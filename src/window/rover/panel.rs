//! The side panel and the bottom bar of the rover.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::clues::Clues;
use super::console::console;
use super::final_route::{FinalRoute, route_buttons};
use super::hint::{Hint, Warning};
use super::inspector::inspector;
use super::par::ParState;
use super::score::{gold, instruments, score};
use super::words;
use crate::game::{Game, Seed};
use crate::grid::{Heading, Position};
use crate::record::LogEntry;
use crate::rover::{Battery, Mission, Mode, Outcome, Pose, Rover, RoverEvent, Tally};
use crate::setup::Setup;
use crate::window::events::LoadGame;
use crate::window::panels::{TimelineBar, TimelineMark, log, side_panel};
use crate::window::session::{CurrentGame, Session};
use crate::window::states::{Scene, shows_game};
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, button, icon, keep_in_view};
use crate::words::grouped;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_side_panel.in_set(GuiSet::SidePanel),
            show_bottom_bar.in_set(GuiSet::BottomBar),
        )
            .run_if(shows_game(Scene::Rover)),
    );
}

/// Shows the gold, the score, the controls, the inspector and the log.
fn show_side_panel(
    mut gui: Gui,
    current: CurrentGame<Mission>,
    par: Res<ParState>,
    hint: Res<Hint>,
    warning: Res<Warning>,
    clues: Res<Clues>,
    final_route: Res<FinalRoute>,
    rover: Single<(&Position, &Heading, &Tally, Option<&Battery>), With<Rover>>,
) -> Result {
    let session = &current.session;
    let mission = current.game();
    let (&at, &heading, &tally, battery) = *rover;
    side_panel(&mut gui, "rover-side", |gui, ui| {
        // On a phone, the buttons must be right under the board.
        if gui.layout.is_narrow && !mission.is_over() {
            driving(gui, ui, &current, &hint, &warning);
            instruments(gui, ui, mission, battery, &clues);
        }
        if let Some((number, briefing)) = session.setup.campaign_mission() {
            ui.section(&format!("Mission {number}: {}", briefing.title));
            ui.paragraph(&briefing.about, theme::TEXT);
        }
        gold(gui, ui, tally.gold, mission.status().total_gold());
        score(gui, ui, session, tally, &par);
        if mission.is_over() {
            route_buttons(gui, ui, &final_route);
        } else if !gui.layout.is_narrow {
            instruments(gui, ui, mission, battery, &clues);
            driving(gui, ui, &current, &hint, &warning);
        }

        if session.setup.campaign_mission().is_none()
            && (session.history.end() == 0 || mission.is_over())
        {
            switch_mode(gui, ui, session);
        }
        inspector(gui, ui, &current, Pose { at, heading });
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

fn driving(
    gui: &mut Gui,
    ui: &mut Ui,
    current: &CurrentGame<Mission>,
    hint: &Hint,
    warning: &Warning,
) {
    if current.session.has_more_of_replay() {
        return;
    }
    let top = ui.cursor().top();
    console(gui, ui, current, hint);
    if let Some(unwinnable) = warning.unwinnable {
        ui.paragraph(format!("{unwinnable}."), theme::DANGER);
    }
    let controls = &current.controls;
    let driving =
        (!controls.is_on_autopilot).then(|| (current.session.revision(), controls.draft.len()));
    keep_in_view(ui, "console", driving, ui.min_rect().with_min_y(top));
}

fn switch_mode(gui: &mut Gui, ui: &mut Ui, session: &Session<Mission>) {
    let (mode, tip) = match session.setup.mode {
        Mode::Drive => (Mode::Uplink, "Plan sequences of commands, at 5 points each"),
        Mode::Uplink => (Mode::Drive, "Each key acts at once, and sequences are free"),
    };
    let seed = if session.history.end() == 0 {
        session.setup.seed
    } else {
        Seed::random()
    };
    let start = LoadGame::new(Setup::Rover(session.setup.with(seed, mode)));
    let switch = button(icon::SWAP, &format!("Play in {mode} mode"));
    gui.button(ui, switch, tip, start);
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
        mark: |event| {
            let is_gold = matches!(event, RoverEvent::Collected { .. });
            is_gold.then_some(TimelineMark(icon::DIAMOND, theme::ACCENT))
        },
    };
    bar.show(&mut gui, &current)
}

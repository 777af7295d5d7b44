//! The side panel and the bottom bar of the rover.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Ui, vec2};

use super::console::console;
use super::hint::{Hint, Warning};
use super::inspector::inspector;
use super::par::ParState;
use super::words;
use crate::art::Art;
use crate::game::{Game, Seed};
use crate::rover::{Battery, GOLD_REWARD, Mission, Mode, Outcome, RoverEvent, Status};
use crate::setup::Setup;
use crate::window::events::{LoadGame, TogglePar};
use crate::window::panels::{Mark, TimelineBar, log, side_panel};
use crate::window::session::{CurrentGame, Session};
use crate::window::states::Scene;
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Gui, NO_ICON, Widgets, button, counted, icon, keep_in_view};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_side_panel.in_set(GuiSet::SidePanel),
            show_bottom_bar.in_set(GuiSet::BottomBar),
        )
            .run_if(in_state(Scene::Rover)),
    );
}

/// Shows the gold, the score, the controls, the inspector and the log.
fn show_side_panel(
    mut gui: Gui,
    current: CurrentGame<Mission>,
    par: Res<ParState>,
    hint: Res<Hint>,
    warning: Res<Warning>,
) -> Result {
    let session = &current.session;
    let mission = current.game();
    let status = mission.status();
    side_panel(&mut gui, "rover-side", |gui, ui| {
        if let Some((number, lesson)) = session.setup.lesson() {
            ui.section(&format!("Mission {number}: {}", lesson.title));
            ui.paragraph(&lesson.about, theme::TEXT);
        }
        gold(gui, ui, &status);
        score(gui, ui, mission, &par);
        if let Some(battery) = status.battery {
            battery_meter(ui, battery);
        }
        // In a low window, the controls matter more than the arithmetic, and come before it.
        if gui.layout.is_roomy() {
            breakdown(ui, &status);
        }
        if !mission.is_over() {
            let top = ui.cursor().top();
            console(gui, ui, &current, &hint);
            if let Some(unwinnable) = warning.unwinnable {
                ui.paragraph(format!("{unwinnable}."), theme::DANGER);
            }
            let controls = &current.controls;
            let driving =
                (!controls.is_on_autopilot).then(|| (session.revision(), controls.draft.len()));
            keep_in_view(ui, "console", driving, ui.min_rect().with_min_y(top));
        }
        if !gui.layout.is_roomy() {
            breakdown(ui, &status);
        }
        if session.setup.lesson().is_none() && (session.history.end() == 0 || mission.is_over()) {
            switch_mode(gui, ui, session);
        }
        inspector(gui, ui, &current);
        log(gui, ui, &session.history, |entry| {
            // The timeline counts commands in drive mode, and sequences in uplink mode.
            let count = if status.mode == Mode::Drive {
                entry.moment
            } else {
                entry.round
            };
            // Giving up is a move of its own, but is neither of the two.
            let has_given_up = entry.event == RoverEvent::Ended(Outcome::Quit);
            (count - usize::from(has_given_up), words::event(entry.event))
        });
    })
}

fn gold(gui: &mut Gui, ui: &mut Ui, status: &Status) {
    let found = status.tally.gold;
    let total = status.total_gold();
    ui.section(&format!("Gold: {found} of {total}"));
    if total > 16 {
        return ui.meter(found as f32 / total as f32, theme::ACCENT);
    }
    let side = (ui.available_width() / total as f32).min(34.0).floor();
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), side));
    for nth in 0..total {
        let tint = if nth < found {
            Color32::WHITE
        } else {
            Color32::from_gray(70).gamma_multiply(0.7)
        };
        let centre = rect.left_center() + vec2(side * (nth as f32 + 0.5), 0.0);
        gui.paint_art(ui, Art::Gold, centre, side, tint);
    }
}

fn score(gui: &mut Gui, ui: &mut Ui, mission: &Mission, par: &ParState) {
    let remark = match par.known() {
        Some(par) => format!("par {}", par.score()),
        None if par.is_declined => "no par".into(),
        None => "par …".into(),
    };
    ui.section("Score");
    ui.headline(&mission.status().score().to_string(), &remark);
    // On an ordinary map, par is there before anyone could ask to stop it.
    if par.known().is_none() && mission.mapper().size().area() > 2000 {
        let label = if par.is_declined {
            "Work out par"
        } else {
            "Stop working out par"
        };
        let tip = "Par is a whole mission by the autopilot";
        gui.button(ui, button(NO_ICON, label), tip, TogglePar);
    }
}

fn battery_meter(ui: &mut Ui, Battery { charge, capacity }: Battery) {
    let colour = if charge <= capacity / 4 {
        theme::DANGER
    } else {
        theme::GOOD
    };
    ui.fact("Battery", format!("{charge} of {capacity}"));
    ui.meter(charge as f32 / capacity as f32, colour);
}

fn breakdown(ui: &mut Ui, status: &Status) {
    let tally = status.tally;
    let fee = u64::from(status.mode.sequence_fee());
    let minus = |points: u64| {
        if points == 0 {
            "0".into()
        } else {
            format!("−{points}")
        }
    };
    ui.card(|ui| {
        let reward = GOLD_REWARD * i64::from(tally.gold);
        ui.fact(
            &format!("{} gold × {GOLD_REWARD}", tally.gold),
            format!("+{reward}"),
        );
        if fee > 0 {
            let sequences = counted(tally.sequences, "sequence");
            ui.fact(
                &format!("{sequences} × {fee}"),
                minus(fee * tally.sequences),
            );
        }
        ui.fact(&counted(tally.commands, "command"), minus(tally.commands));
        if tally.sand > 0 {
            ui.fact("Soft sand", minus(tally.sand));
        }
    });
}

fn switch_mode(gui: &mut Gui, ui: &mut Ui, session: &Session<Mission>) {
    let (mode, tip) = match session.setup.mode {
        Mode::Drive => (
            Mode::Uplink,
            "Plan sequences of commands, at 5 points a sending",
        ),
        Mode::Uplink => (Mode::Drive, "Each key acts at once, and sequences are free"),
    };
    let seed = if session.history.end() == 0 {
        session.setup.seed
    } else {
        Seed::random()
    };
    let start = LoadGame::new(Setup::Rover(session.setup.with(seed, mode)));
    gui.button(
        ui,
        button(icon::SWAP, &format!("Play in {mode} mode")),
        tip,
        start,
    );
}

/// Shows the playback buttons and the timeline.
fn show_bottom_bar(mut gui: Gui, current: CurrentGame<Mission>) -> Result {
    let status = current.game().status();
    let bar = TimelineBar::<Mission> {
        one_move: "Step",
        one_round: "Finish sequence",
        position: match status.mode {
            Mode::Uplink => format!("Sequence {}", status.tally.sequences),
            Mode::Drive => format!("Command {}", status.tally.commands),
        },
        expected_moves: 0,
        mark: |event| {
            let is_gold = matches!(event, RoverEvent::Collected { .. });
            is_gold.then_some(Mark(icon::DIAMOND, theme::ACCENT))
        },
    };
    bar.show(&mut gui, &current)
}

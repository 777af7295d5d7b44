//! The part of the panel that drives the rover.

use bevy_egui::egui::{self, Align2, Sense, Ui, vec2};

use super::words;
use crate::rover::{Command, Footing, Mission, Mode, Preview};
use crate::window::action::{Action, Dialog};
use crate::window::table::Table;
use crate::window::theme;
use crate::window::widgets::{NO_ICON, Widgets, button, icon, primary};

const CHIP: f32 = 24.0;
const MOST_CHIP_ROWS: usize = 3;

pub fn show(ui: &mut Ui, table: &Table<Mission>) {
    let (controls, is_uplink) = (&table.controls, table.setup.mode == Mode::Uplink);
    ui.section(if is_uplink { "Next sequence" } else { "Drive" });
    let third = vec2(((ui.available_width() - 12.0) / 3.0).floor(), 30.0);
    ui.horizontal(|ui| {
        for (command, symbol, label, tip) in [
            (Command::Left, icon::ARROW_BEND_UP_LEFT, "Left", "Turn left"),
            (
                Command::Move,
                icon::STEERING_WHEEL,
                "Move",
                "Move one cell ahead",
            ),
            (
                Command::Right,
                icon::ARROW_BEND_UP_RIGHT,
                "Right",
                "Turn right",
            ),
        ] {
            ui.control(
                button(symbol, label)
                    .min_size(third + vec2(0.0, 6.0))
                    .stroke((1.0, theme::SENSOR)),
                tip,
                Action::Command(command),
            );
        }
    });
    if is_uplink {
        sequence(ui, table);
        let send = if controls.draft.is_empty() {
            button
        } else {
            primary
        };
        ui.add_enabled_ui(!controls.draft.is_empty(), |ui| {
            ui.horizontal(|ui| {
                ui.control(
                    send(icon::BROADCAST, "Send").min_size(third),
                    "Send the sequence",
                    Action::Send,
                );
                ui.control(
                    button(NO_ICON, "Erase").min_size(third),
                    "Take the last command back",
                    Action::Erase,
                );
                ui.control(
                    button(NO_ICON, "Clear").min_size(third),
                    "Start the sequence again",
                    Action::ClearDraft,
                );
            });
        });
    }
    ui.horizontal(|ui| {
        let hint = if controls.advice.is_thinking() {
            "Cancel"
        } else {
            "Hint"
        };
        ui.control(
            button(icon::LIGHTBULB, hint).min_size(third),
            "Show the next step. The game then sets no record",
            Action::Hint,
        );
        let (label, tip) = if controls.autopilot {
            ("Take over", "Drive yourself again")
        } else {
            (
                "Autopilot",
                "Let it drive on from here. The game then sets no record",
            )
        };
        ui.control(
            button(icon::ROBOT, label).selected(controls.autopilot),
            tip,
            Action::ToggleAutopilot,
        );
        ui.control(
            button(icon::FLAG, ""),
            "Give up, and see the map",
            Action::Open(Dialog::GiveUp),
        );
    });
    if let Some(plan) = controls.advice.hint() {
        ui.note(
            format!("{}. {}", in_words(&plan.commands), words::hint(plan)),
            theme::SENSOR,
        );
        if controls.draft != plan.commands {
            ui.control(
                button(NO_ICON, "Follow the hint"),
                "Take its commands",
                Action::FollowHint,
            );
        }
    }
    if let Some(doom) = controls.advice.doom {
        ui.note(format!("{doom}."), theme::DANGER);
    }
}

fn in_words(commands: &[Command]) -> String {
    let words: Vec<_> = commands
        .iter()
        .take(6)
        .map(|command| format!("{command:?}"))
        .collect();
    words.join(", ")
        + if commands.len() > words.len() {
            " and on, as drawn"
        } else {
            ""
        }
}

/// The draft as chips, or else what is still running. Risky chips are also underlined.
fn sequence(ui: &mut Ui, table: &Table<Mission>) {
    let (mapper, mut status, draft) = (
        table.game().mapper(),
        table.game().status(),
        &table.controls.draft,
    );
    let running: Vec<_> = table.controls.running().collect();
    let commands = if draft.is_empty() { &running } else { draft };
    if !draft.is_empty() {
        status.pose = Preview::of(mapper, &status, &running).end;
    }
    let preview = Preview::of(mapper, &status, commands);

    let across = (((ui.available_width() - 8.0) / (CHIP + 3.0)) as usize).max(1);
    let rows = commands.len().div_ceil(across).max(1);
    let (rect, _) = ui.allocate_exact_size(
        vec2(
            ui.available_width(),
            9.0 + (CHIP + 3.0) * rows.min(MOST_CHIP_ROWS) as f32,
        ),
        Sense::hover(),
    );
    ui.painter().rect_filled(rect, 6.0, theme::NIGHT);
    if commands.is_empty() {
        ui.write(
            rect.center(),
            Align2::CENTER_CENTER,
            "Type L, R and M, or click a cell",
            theme::plain(13.0),
            theme::MUTED,
        );
    }
    let hidden = if draft.is_empty() {
        0
    } else {
        rows.saturating_sub(MOST_CHIP_ROWS) * across
    };
    for (slot, (nth, command)) in commands
        .iter()
        .enumerate()
        .skip(hidden)
        .take(MOST_CHIP_ROWS * across)
        .enumerate()
    {
        let chip = egui::Rect::from_min_size(
            rect.min
                + vec2(6.0, 6.0)
                + vec2((slot % across) as f32, (slot / across) as f32) * (CHIP + 3.0),
            egui::Vec2::splat(CHIP),
        );
        let (fill, ink) = match preview.steps.get(nth).map(|step| step.1) {
            Some(Footing::Safe) => (
                theme::RAISED,
                if draft.is_empty() {
                    theme::SENSOR
                } else {
                    theme::TEXT
                },
            ),
            Some(Footing::Blind) => (theme::ACCENT, theme::NIGHT),
            _ => (theme::DANGER, theme::NIGHT),
        };
        ui.painter().rect_filled(chip, 5.0, fill);
        ui.write(
            chip.center(),
            Align2::CENTER_CENTER,
            command.letter(),
            theme::bold(13.0),
            ink,
        );
        if fill != theme::RAISED {
            ui.painter()
                .hline(chip.x_range().shrink(6.0), chip.bottom() - 4.0, (1.5, ink));
        }
    }
    // The line is always there, so that the buttons under it stay where they are.
    match (draft.is_empty(), words::warning(&preview)) {
        (true, _) => ui.note(
            if running.is_empty() {
                "Costs 5, and 1 a command."
            } else {
                "Running…"
            },
            theme::MUTED,
        ),
        (_, Some(warning)) => ui.note(
            format!("Costs {}, {warning}", preview.cost),
            if warning.ends_with('!') {
                theme::DANGER
            } else {
                theme::ACCENT
            },
        ),
        (_, None) => ui.note(format!("Costs {}.", preview.cost), theme::TEXT),
    }
}

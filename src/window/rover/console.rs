//! The part of the panel that drives the rover.

use bevy_egui::egui::{self, Align2, AtomLayout, Frame, RichText, Ui, vec2};

use super::controls::RoverControls;
use super::hint::Hint;
use super::words;
use crate::rover::{Command, Footing, Mapper, Mission, Mode, Preview};
use crate::window::events::{AskForHint, Navigate, RoverInput};
use crate::window::session::CurrentGame;
use crate::window::states::Dialog;
use crate::window::theme;
use crate::window::widgets::{Gui, NO_ICON, Widgets, WithTip, button, icon, primary};
use crate::words::reason_for_plan;

/// Each command of a sequence is shown as a small square, a chip.
const CHIP: f32 = 24.0;
const CHIP_GAP: f32 = 3.0;
const MOST_CHIP_ROWS: usize = 3;

pub fn console(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Mission>, hint: &Hint) {
    let controls = &current.controls;
    let is_uplink = current.session.setup.mode == Mode::Uplink;
    let third = vec2(((ui.available_width() - 12.0) / 3.0).floor(), 30.0);
    ui.section(if is_uplink { "Next sequence" } else { "Drive" });
    let taller = vec2(0.0, if gui.layout.is_narrow { 22.0 } else { 6.0 });
    ui.horizontal(|ui| command_buttons(gui, ui, third + taller));
    if is_uplink {
        sequence(ui, current);
        let has_draft = !controls.draft.is_empty();
        ui.add_enabled_ui(has_draft, |ui| {
            ui.horizontal(|ui| draft_buttons(gui, ui, has_draft, third))
        });
    }
    ui.horizontal(|ui| help_buttons(gui, ui, controls, hint, third));

    if let Some(caution) = controls.cautions_in_force(&current.session).last() {
        ui.paragraph(caution.to_string(), theme::DANGER);
    }
    if let Some(plan) = hint.plan() {
        let commands = words::commands(&plan.commands);
        let advice = format!("{commands}. {}", reason_for_plan(plan));
        ui.paragraph(advice, theme::SENSOR);
        if controls.draft != plan.commands {
            let follow = ui.add(button(NO_ICON, "Follow the hint"));
            if follow
                .with_tip_for("Take its commands", &RoverInput::Send)
                .clicked()
            {
                gui.trigger(RoverInput::FollowHint);
            }
        }
    }
}

fn command_buttons(gui: &mut Gui, ui: &mut Ui, size: egui::Vec2) {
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
        let outlined = button(symbol, label).stroke((1.0, theme::SENSOR));
        let input = RoverInput::Command(command);
        gui.button(ui, outlined.min_size(size), tip, input);
    }
}

fn draft_buttons(gui: &mut Gui, ui: &mut Ui, has_draft: bool, size: egui::Vec2) {
    let style = if has_draft { primary } else { button };
    let send = style(icon::BROADCAST, "Send").min_size(size);
    gui.button(ui, send, "Send the sequence", RoverInput::Send);
    let erase = button(NO_ICON, "Erase").min_size(size);
    let tip = "Take the last command back";
    gui.button(ui, erase, tip, RoverInput::EraseCommand);
    let clear = button(NO_ICON, "Clear").min_size(size);
    let tip = "Start the sequence again";
    gui.button(ui, clear, tip, RoverInput::ClearDraft);
}

fn help_buttons(
    gui: &mut Gui,
    ui: &mut Ui,
    controls: &RoverControls,
    hint: &Hint,
    size: egui::Vec2,
) {
    let label = if hint.is_thinking() { "Cancel" } else { "Hint" };
    let tip = "Show the next step. The mission then sets no record";
    let ask = button(icon::LIGHTBULB, label).min_size(size);
    gui.button(ui, ask, tip, AskForHint);

    let (label, tip) = if controls.is_on_autopilot {
        ("Take over", "Drive yourself again")
    } else {
        (
            "Autopilot",
            "Let it drive on from here. The mission then sets no record",
        )
    };
    let autopilot = button(icon::ROBOT, label).selected(controls.is_on_autopilot);
    gui.button(ui, autopilot, tip, RoverInput::ToggleAutopilot);

    let give_up = Navigate::ToDialog(Dialog::GiveUp);
    let tip = "Give up, and see the map";
    gui.button(ui, button(icon::FLAG, ""), tip, give_up);
}

/// Shows the draft, or else what is still running, and a line about its cost.
fn sequence(ui: &mut Ui, current: &CurrentGame<Mission>) {
    let mission = current.game();
    let controls = &current.controls;
    let mapper = mission.mapper();
    let running: Vec<_> = controls.running().collect();
    let running_preview = Preview::of(mapper, &mission.status(), &running);
    // The line under the chips is always there, so that the buttons below it stay where they are.
    if controls.draft.is_empty() {
        chips(ui, &running, &running_preview, mapper, false);
        let text = if running.is_empty() {
            "A sequence costs 5, and each command 1."
        } else if current.is_running() {
            "Running…"
        } else {
            "Paused. Press Run to go on."
        };
        return ui.paragraph(text, theme::MUTED);
    }
    let mut after_running = mission.status();
    after_running.pose = running_preview.end;
    let preview = Preview::of(mapper, &after_running, &controls.draft);
    chips(ui, &controls.draft, &preview, mapper, true);
    match words::warning(&preview, mapper) {
        Some(warning) => {
            let ends_mission =
                preview.count(Footing::Fatal) > 0 || preview.lowest_charge == Some(0);
            let colour = if ends_mission {
                theme::DANGER
            } else {
                theme::ACCENT
            };
            ui.paragraph(format!("Costs {}, {warning}", preview.cost), colour);
        }
        None => ui.paragraph(format!("Costs {}.", preview.cost), theme::TEXT),
    }
}

/// Of a long draft the end is shown.
fn chips(ui: &mut Ui, commands: &[Command], preview: &Preview, mapper: &Mapper, is_draft: bool) {
    let across = (((ui.available_width() - 9.0) / (CHIP + CHIP_GAP)) as usize).max(1);
    let hidden_rows = if is_draft {
        commands
            .len()
            .div_ceil(across)
            .saturating_sub(MOST_CHIP_ROWS)
    } else {
        0
    };
    let shown = commands.iter().enumerate().skip(hidden_rows * across);
    let tray = Frame::new()
        .fill(theme::NIGHT)
        .corner_radius(6)
        .inner_margin(6);
    tray.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = egui::Vec2::splat(CHIP_GAP);
        ui.spacing_mut().interact_size.y = CHIP;
        ui.horizontal_wrapped(|ui| {
            if commands.is_empty() {
                ui.paragraph("Add commands, or pick a cell", theme::MUTED);
            }
            for (nth, &command) in shown.take(MOST_CHIP_ROWS * across) {
                let step = preview.steps.get(nth);
                let footing = step.map(|&(_, footing)| footing.as_flagged(mapper));
                chip(ui, command, footing, is_draft);
            }
        });
    });
}

/// A risky chip is underlined as well as coloured. One that would never run has no footing.
fn chip(ui: &mut Ui, command: Command, footing: Option<Footing>, is_draft: bool) {
    let (fill, ink) = match footing {
        Some(Footing::Safe) if is_draft => (theme::RAISED, theme::TEXT),
        Some(Footing::Safe) => (theme::RAISED, theme::SENSOR),
        Some(Footing::Blind) => (theme::ACCENT, theme::NIGHT),
        Some(Footing::Blocked | Footing::Fatal) | None => (theme::DANGER, theme::NIGHT),
    };
    let mut letter = RichText::new(command.letter())
        .font(theme::bold(13.0))
        .color(ink);
    if footing != Some(Footing::Safe) {
        letter = letter.underline();
    }
    let square = AtomLayout::new(letter)
        .align2(Align2::CENTER_CENTER)
        .frame(Frame::new().fill(fill).corner_radius(5));
    ui.add(square.min_size(egui::Vec2::splat(CHIP)));
}

//! The player's card in the side panel: whose move it is, the goal, and the buttons for help.

use bevy_egui::egui::{RichText, Ui};

use super::analysis::PositionAnalysis;
use super::hint::LastHint;
use crate::chase::{Chase, Goal, Side};
use crate::window::events::{AskForHint, ChaseInput, JumpInTime, Navigate};
use crate::window::session::{CurrentGame, PlaybackMode};
use crate::window::states::Dialog;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, button, icon, primary};
use crate::words::{counted, name_of};

pub fn your_move(
    gui: &mut Gui,
    ui: &mut Ui,
    current: &CurrentGame<Chase>,
    last_hint: &LastHint,
    analysis: &PositionAnalysis,
) {
    if analysis.is_lost {
        return lost(gui, ui, current);
    }
    status(ui, current);
    match last_hint.current(&current.session) {
        Some(hint) => ui.paragraph(&hint.words, theme::SENSOR),
        None => ui.paragraph(goal(current), theme::TEXT),
    }
    if current.session.setup.is_problem() {
        let advice = if ui.input(|input| input.has_touch_screen()) || gui.layout.has_only_touch {
            "Tap a move to see where the other side will step, and tap it again to make it."
        } else {
            "Point at a move to see where the other side will step."
        };
        ui.paragraph(advice, theme::MUTED);
        ui.horizontal(|ui| {
            let hint = button(icon::LIGHTBULB, "Hint");
            gui.button(ui, hint, "Show the next move", AskForHint);
            let undo = button(icon::ARROW_U_UP_LEFT, "Undo");
            gui.button(ui, undo, "Take a move back, for free", JumpInTime::Undo);
        });
    } else {
        ui.horizontal(|ui| buttons(gui, ui, current));
    }
    take_back_figure(gui, ui, current);
}

fn lost(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>) {
    let title = RichText::new("This position is lost").font(theme::bold(14.5));
    ui.label(title.color(theme::DANGER));
    ui.paragraph("No line wins from here. Going back is free.", theme::TEXT);
    ui.horizontal(|ui| {
        let undo = primary(icon::ARROW_U_UP_LEFT, "Undo");
        gui.button(ui, undo, "Take a move back", JumpInTime::Undo);
        let to_start = JumpInTime::To(current.session.first_decision());
        let start_over = button(icon::REPEAT, "Start over");
        gui.button(ui, start_over, "Go back to your first move", to_start);
    });
}

fn status(ui: &mut Ui, current: &CurrentGame<Chase>) {
    let chase = current.game();
    let controls = &current.controls;
    let awaited = controls.awaited(&current.session);
    let status = match awaited.map(|figure| name_of(chase, figure)) {
        Some(name) if chase.moves_in_a_row() > 0 => format!("{name} moves again"),
        Some(name) => format!("Your move: {name}"),
        None if current.playback.mode == PlaybackMode::Paused => {
            "The game is paused: press Run".into()
        }
        None if !controls.handed_over.is_empty() => "The AI is playing for you".into(),
        None => "Wait for your move".into(),
    };
    let colour = if awaited.is_some() {
        theme::ACCENT
    } else {
        theme::MUTED
    };
    ui.label(RichText::new(status).font(theme::bold(14.5)).color(colour));
}

fn goal(current: &CurrentGame<Chase>) -> String {
    let setup = &current.session.setup;
    let rules = &setup.settings;
    let turns = counted(rules.turns, "turn");
    if let Some((_, case)) = setup.case() {
        return case.about.clone();
    }
    if setup.puzzle().is_some() {
        return format!(
            "Bag {:#} in {turns}. Only one line does it. An even jewel earns another move, up to \
             three in a turn.",
            rules.bribe
        );
    }
    if setup.is_problem() {
        return format!("Bag {:#} in {turns}.", rules.bribe);
    }
    let side = setup.play.unwrap_or(Side::Robbers);
    let task = rules.task_of(side);
    match (side, rules.goal()) {
        (Side::Police, Goal::Bribe) => format!(
            "You move every officer, to {task}: an arrest empties that robber's bag, and a jewel \
             that you step on is gone."
        ),
        (Side::Robbers, Goal::Bribe) => format!(
            "You move every robber. Together, {task}; a robber who is arrested loses what it \
             carries. A greedy one moves again after an even jewel."
        ),
        (_, Goal::BribeOrEscape) => format!("Your goal: {task}."),
    }
}

fn buttons(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>) {
    let hint = button(icon::LIGHTBULB, "Hint");
    gui.button(ui, hint, "Show a good move", AskForHint);
    let shows_reach = current.controls.shows_reach;
    let eye = if shows_reach {
        icon::EYE
    } else {
        icon::EYE_SLASH
    };
    let reach = button(eye, "Reach").selected(shows_reach);
    let tip = "Show the cells that the other side can reach next";
    gui.button(ui, reach, tip, ChaseInput::ToggleReach);
    let give_up = Navigate::ToDialog(Dialog::GiveUp);
    let has_room = ui.available_width() > 90.0;
    let label = if has_room { "Give up" } else { "" };
    gui.button(ui, button(icon::FLAG, label), "Give up", give_up);
}

fn take_back_figure(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>) {
    let chase = current.game();
    let mut handed_over = current.controls.handed_over.iter().copied();
    if let Some(figure) = handed_over.find(|&figure| chase.position_of(figure).is_some()) {
        let label = format!("Take back {}", name_of(chase, figure));
        let take_back = button(icon::ROBOT, &label);
        let tip = "Move it yourself again";
        gui.button(ui, take_back, tip, ChaseInput::HandOver(figure));
    }
}

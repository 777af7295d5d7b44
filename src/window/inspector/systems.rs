//! The systems of the last move: the chain as chips, and under it what the chosen one did.
//!
//! Nothing here knows a rule. `inspection.rs` keeps a [`Trace`] of the move before the shown moment,
//! and this file only draws that, so a new system gets its chip with no edit here. A press on a chip
//! triggers an [`InspectorInput`], just as a key does.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui, vec2};

use super::text_link;
use super::wording::changes_in_words;
use super::{Chip, ChipLook, Inspection, InspectorInput, chips};
use crate::inspect::{Run, SystemTrace, Trace};
use crate::window::app::{GuiSet, Screen};
use crate::window::session::{CurrentGame, Playable};
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, Widgets, WithTip};

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_strip::<G>
            .after(GuiSet::Banner)
            .before(GuiSet::BottomBar)
            .run_if(in_state(G::SCENE).and_then(in_state(Screen::Watching))),
    );
}

/// Shows the systems under the board. A phone has no strip, and shows them in its panel.
fn show_strip<G: Playable>(
    mut gui: Gui,
    current: CurrentGame<G>,
    inspection: Res<Inspection<G>>,
) -> Result {
    let strip = gui.layout.strip;
    if strip.height() > 0.0 {
        let mut ui = gui.region("strip", strip, theme::PANEL, vec2(12.0, 5.0))?;
        let foot = strip.bottom() - 0.5;
        ui.painter()
            .hline(strip.x_range(), foot, (1.0, theme::RAISED));
        let area = egui::ScrollArea::vertical().auto_shrink(false);
        area.min_scrolled_height(0.0)
            .show(&mut ui, |ui| systems(&mut gui, ui, &current, &inspection));
    }
    Ok(())
}

pub fn systems<G: Playable>(
    gui: &mut Gui,
    ui: &mut Ui,
    current: &CurrentGame<G>,
    inspection: &Inspection<G>,
) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 0.0;
    if let Some(lookout) = &current.playback.lookout {
        ui.add_space(8.0);
        let words = format!("Running to the next {}…", lookout.happening.noun());
        return ui.paragraph(words, theme::MUTED);
    }
    let Some(trace) = &inspection.trace else {
        return;
    };
    let all: Vec<_> = trace.systems.iter().map(chip_for).collect();
    if let Some(nth) = chips(gui, ui, &all, inspection.chosen) {
        gui.trigger(InspectorInput::Choose(nth));
    }
    match inspection.chosen_system() {
        Some(system) if trace.has_run_chain() || trace.events.is_empty() => {
            one_system(gui, ui, current.game(), system);
        }
        _ => whole_move(ui, current.game(), trace),
    }
}

fn chip_for<G: Playable>(system: &SystemTrace<G>) -> Chip {
    let (look, what_it_did) = match system.run {
        Run::Ran if system.did_something() => (ChipLook::Done, "It changed something."),
        Run::Ran => (ChipLook::Idle, "It ran, and changed nothing."),
        Run::SkippedByCondition | Run::SkippedByParameter => (ChipLook::Skipped, "It was skipped."),
        Run::NotAsked => (ChipLook::Skipped, "It has not run."),
    };
    let answer = match system.run {
        Run::NotAsked => "",
        Run::SkippedByCondition => ": no",
        Run::Ran | Run::SkippedByParameter => ": yes",
    };
    let condition = system.condition.map(|condition| condition.name);
    Chip {
        label: system.source.name.into(),
        tip: format!("{}\n{what_it_did}", system.source.summary()),
        look,
        caption: condition.map(|name| format!("if {name}{answer}")),
    }
}

fn one_system<G: Playable>(gui: &mut Gui, ui: &mut Ui, game: &G, system: &SystemTrace<G>) {
    ui.horizontal_wrapped(|ui| {
        // The link comes first, so that it stays in one place whichever system is chosen.
        let tip = format!("Read the function {}", system.source.name);
        let link = text_link(ui, "Source", 13.0);
        if link
            .with_tip_for(&tip, &InspectorInput::ShowSource)
            .clicked()
        {
            gui.trigger(InspectorInput::ShowSource);
        }
        ui.paragraph(system.sentence(game), theme::TEXT);
    });
    if !system.changes.is_empty() {
        ui.label(changes_in_words(game, &system.changes));
    }
}

fn whole_move<G: Playable>(ui: &mut Ui, game: &G, trace: &Trace<G>) {
    if trace.events.is_empty() {
        let words = "No move has been made yet. Each move runs these systems, which are the \
                     rules, from left to right. Choose one to see what it is for.";
        return ui.paragraph(words, theme::MUTED);
    }
    ui.paragraph(trace.sentence(game), theme::TEXT);
    if trace.has_run_chain() {
        let words = "That move ran these systems, which are the rules. The green ones changed \
                     something: choose one to see what.";
        ui.paragraph(words, theme::MUTED);
    } else {
        ui.paragraph("No rule does that, so no system ran.", theme::MUTED);
        ui.label(changes_in_words(game, &trace.changes));
    }
}

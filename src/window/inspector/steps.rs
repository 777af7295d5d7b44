//! The buttons that take a game on by one system, one move or one round, or to the next happening.

use bevy_egui::egui::{Popup, Ui};

use super::InspectorInput;
use crate::inspect::Happening;
use crate::window::app::PlaybackInput;
use crate::window::session::{CurrentGame, Playable};
use crate::window::ui::theme::icon;
use crate::window::ui::widgets::{Gui, NO_ICON, WithTip, button};
use crate::words::capitalised;

/// Where there is no room for both, they have only their labels, or only their icons.
pub fn step_buttons<G: Playable>(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<G>) {
    let width = gui.layout.bottom.width();
    let has_labels = gui.layout.is_small() || width > 740.0;
    let has_icons = !has_labels || width > 920.0;
    let labelled = |symbol, label: &str| {
        let symbol = if has_icons { symbol } else { NO_ICON };
        button(symbol, if has_labels { label } else { "" })
    };
    let system = labelled(icon::GEAR, "System");
    gui.button(ui, system, "Step one system", InspectorInput::SystemOn);
    ui.add_enabled_ui(current.can_step(), |ui| {
        for (symbol, name, input) in [
            (icon::SKIP_FORWARD, G::MOVE, PlaybackInput::StepMove),
            (icon::FAST_FORWARD, G::ROUND, PlaybackInput::StepRound),
        ] {
            let step = labelled(symbol, &capitalised(name));
            gui.button(ui, step, &format!("Step one {name}"), input);
        }
        let next = ui.add(labelled(icon::CARET_DOWN, "Next"));
        let next = next.with_tip("Run to the next thing of a kind, and pause on its system");
        Popup::menu(&next).show(|ui| menu_of_happenings(gui, ui, current));
    });
}

fn menu_of_happenings<G: Playable>(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<G>) {
    gui.fit_to_fingers(ui);
    let change = current.selection.target.map(Happening::ChangeOf);
    for happening in G::HAPPENINGS.iter().copied().chain(change) {
        let label = match happening {
            Happening::ChangeOf(target) => {
                format!("Next change of {}", current.game().name(target))
            }
            _ => format!("Next {}", happening.noun()),
        };
        let item = button(NO_ICON, &label);
        gui.button(ui, item, "Run until then", InspectorInput::RunTo(happening));
    }
}

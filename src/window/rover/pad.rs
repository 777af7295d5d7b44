//! The buttons that drive the rover.

use bevy_egui::egui::Ui;

use super::controls::RoverInput;
use crate::rover::{Command, Mission, Mode};
use crate::window::session::CurrentGame;
use crate::window::ui::widgets::{Action, Emphasis, Gui};

/// Move stands over Left and Right. Under uplink, the buttons for the sequence come below.
pub fn pad(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Mission>) {
    let command = |label, tip, command| Action::new(label, tip, RoverInput::Command(command));
    Action::show_row(
        &[command("Move", "Move one cell ahead", Command::Move)],
        gui,
        ui,
    );
    let turns = [
        command("Left", "Turn left", Command::Left),
        command("Right", "Turn right", Command::Right),
    ];
    Action::show_row(&turns, gui, ui);
    if current.session.setup.mode == Mode::Uplink {
        let for_draft = [
            Action::new(
                "Erase",
                "Take the last command back",
                RoverInput::EraseCommand,
            ),
            Action::new("Send", "Send the sequence", RoverInput::Send).primary(),
        ];
        let has_no_draft = current.controls.draft.is_empty();
        let for_draft =
            for_draft.map(|action| action.emphasised_if(has_no_draft, Emphasis::Disabled));
        Action::show_row(&for_draft, gui, ui);
    }
}

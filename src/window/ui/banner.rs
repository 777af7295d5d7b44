//! The strip above the board: a few words, and the buttons that answer them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, vec2};

use super::offers::Offers;
use crate::window::app::{CloseBanner, GuiSet};
use crate::window::ui::theme;
use crate::window::ui::widgets::{Action, Gui, Widgets};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_banner.in_set(GuiSet::Banner));
    app.add_observer(on_close_banner);
}

pub struct Banner {
    pub urgency: Urgency,
    pub words: String,
    pub buttons: Vec<Action>,
    /// The button that puts it away, if it can be. It stands last.
    pub close: Option<Action>,
}

/// From the least pressing to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Tip,
    Suggestion,
    /// It says what kind of game is shown.
    Status,
    Waiting,
}

impl Banner {
    pub fn new(urgency: Urgency, words: impl ToString) -> Self {
        Self {
            urgency,
            words: words.to_string(),
            buttons: Vec::new(),
            close: None,
        }
    }
}

/// Presses the button that puts the banner away.
fn on_close_banner(_: On<CloseBanner>, offers: Res<Offers>, mut commands: Commands) {
    if let Some(close) = offers.banner().and_then(|banner| banner.close.as_ref()) {
        close.event.trigger(&mut commands);
    }
}

/// Shows the banner, with its buttons at the right and its words in the room that they leave.
fn show_banner(mut gui: Gui, offers: Res<Offers>) -> Result {
    if gui.layout.banner.height() < 1.0 {
        return Ok(());
    }
    let mut ui = gui.region("banner", gui.layout.banner, theme::CARD, vec2(16.0, 0.0))?;
    let Some(banner) = offers.banner() else {
        return Ok(());
    };
    ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
        for action in banner.buttons.iter().chain(&banner.close).rev() {
            action.show(&mut gui, ui, vec2(30.0, 30.0));
        }
        let left_to_right = egui::Layout::left_to_right(Align::Center);
        ui.with_layout(left_to_right, |ui| ui.paragraph(&banner.words, theme::TEXT));
    });
    Ok(())
}

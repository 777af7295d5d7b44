//! What the shown game tells its player, and the buttons that it offers.
//!
//! `chase/briefing.rs` and `rover/briefing.rs` write it anew in each frame. Both screens show it,
//! and so does the menu. At the end of a game it is the end card.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Ui};

use crate::art::Art;
use crate::rover::Stars;
use crate::window::events::{PlaybackInput, StartSuggestedGame};
use crate::window::theme;
use crate::window::widgets::{Action, Emphasis, Gui, Widgets, paint_stars};

pub fn plugin(app: &mut App) {
    app.init_resource::<Briefing>();
    app.add_observer(on_start_suggested_game);
}

#[derive(Resource, Default)]
pub struct Briefing {
    pub title: String,
    pub subtitle: String,
    pub verdict: Option<Verdict>,
    lines: Vec<BriefingLine>,
    /// Names and values. There is room for them only on the screen for watching.
    pub figures: Vec<(&'static str, String)>,
    pub buttons: Vec<Action>,
    /// What this game adds to the menu.
    pub extras: Vec<Action>,
}

pub struct Verdict {
    pub title: String,
    pub colour: Color32,
    pub stars: Option<Stars>,
}

struct BriefingLine {
    art: Option<Art>,
    words: String,
    colour: Color32,
}

impl Briefing {
    pub fn say(&mut self, words: impl ToString, colour: Color32) {
        let words = words.to_string();
        self.lines.push(BriefingLine {
            art: None,
            words,
            colour,
        });
    }

    /// Adds a line of the rules, with a picture of what it is about.
    pub fn teach(&mut self, art: Art, words: impl ToString) {
        self.lines.push(BriefingLine {
            art: Some(art),
            words: words.to_string(),
            colour: theme::TEXT,
        });
    }

    /// For a game that cannot go on until its pause ends.
    pub fn offer_to_run(&mut self) {
        self.say("The game is paused.", theme::MUTED);
        let run = Action::new("Go on", "End the pause", PlaybackInput::TogglePause);
        self.buttons = vec![run.primary()];
    }

    /// Shows all but its buttons.
    pub(super) fn show_words(&self, gui: &mut Gui, ui: &mut Ui) {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(verdict) = &self.verdict {
            ui.horizontal(|ui| {
                ui.line(&verdict.title, theme::bold(21.0), verdict.colour);
                if let Some(stars) = verdict.stars {
                    let (_, rect) = ui.allocate_space(egui::vec2(72.0, 25.0));
                    paint_stars(ui, rect.left_center(), 21.0, stars);
                }
            });
        }
        // Beside the pad on a phone, the words have little room.
        let is_cramped = ui.available_width() < 260.0;
        let size = if is_cramped { 12.5 } else { 14.0 };
        for line in &self.lines {
            ui.horizontal(|ui| {
                if let Some(art) = line.art.filter(|_| !is_cramped) {
                    gui.art(ui, art, 24.0);
                }
                let words = RichText::new(&line.words).size(size).color(line.colour);
                ui.add(egui::Label::new(words).wrap());
            });
        }
        if !gui.layout.is_playing() {
            for (name, value) in &self.figures {
                ui.fact(name, value);
            }
        }
    }
}

/// Does what the end card's yellow button does.
fn on_start_suggested_game(
    _: On<StartSuggestedGame>,
    briefing: Res<Briefing>,
    mut commands: Commands,
) {
    let mut buttons = briefing.buttons.iter();
    if let Some(button) = buttons.find(|button| button.emphasis == Emphasis::Primary) {
        button.event.trigger(&mut commands);
    }
}

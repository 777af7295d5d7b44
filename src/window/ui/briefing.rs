//! What the shown scene tells its player, and the buttons that it offers.
//!
//! It is emptied in each frame. The scene writes it in `UpdateSet::Brief`, and other plugins may
//! then amend it. At the end of a game it is the end card.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Ui};

use super::help::HelpPage;
use crate::art::Art;
use crate::rover::Stars;
use crate::window::app::{InputEvent, PlaybackInput, StartSuggestedGame, UpdateSet, platform};
use crate::window::ui::theme;
use crate::window::ui::widgets::{Action, Emphasis, Gui, Widgets, paint_stars};

pub fn plugin(app: &mut App) {
    app.init_resource::<Briefing>();
    app.add_systems(Update, clear_briefing.in_set(UpdateSet::Prepare));
    app.add_systems(
        Update,
        (set_window_title, describe_screen).after(UpdateSet::Amend),
    );
    app.add_observer(on_start_suggested_game);
}

#[derive(Resource, Default)]
pub struct Briefing {
    pub title: String,
    pub subtitle: String,
    pub verdict: Option<Verdict>,
    /// What is going on just now.
    pub news: Vec<BriefingLine>,
    /// How to play. These are shown while there is no news.
    pub rules: Vec<BriefingLine>,
    /// Names and values. There is room for them only on the screen for watching.
    pub facts: Vec<(&'static str, String)>,
    pub buttons: Vec<Action>,
    /// What this game adds to the menu. An end card shows them too, where it has the room.
    pub extras: Vec<Action>,
    /// What follows this game, if not the same settings on another seed.
    pub next_game: Option<Box<dyn InputEvent>>,
    pub help: HelpPage,
}

pub struct Verdict {
    pub title: String,
    pub colour: Color32,
    pub stars: Option<Stars>,
}

pub struct BriefingLine {
    /// A picture of what it is about.
    pub art: Option<Art>,
    pub words: String,
    pub colour: Color32,
}

impl BriefingLine {
    pub fn new(words: impl ToString, colour: Color32) -> Self {
        Self {
            art: None,
            words: words.to_string(),
            colour,
        }
    }
}

impl Briefing {
    /// Adds a line of news.
    pub fn say(&mut self, words: impl ToString, colour: Color32) {
        self.news.push(BriefingLine::new(words, colour));
    }

    /// Says this in place of any other news.
    pub fn say_only(&mut self, words: impl ToString, colour: Color32) {
        self.news = vec![BriefingLine::new(words, colour)];
    }

    /// Adds a line of the rules.
    pub fn teach(&mut self, words: impl ToString, colour: Color32) {
        self.rules.push(BriefingLine::new(words, colour));
    }

    fn lines(&self) -> &[BriefingLine] {
        if self.news.is_empty() {
            &self.rules
        } else {
            &self.news
        }
    }

    /// Shows the words, a pad of buttons that steer, and the other buttons, one under the other.
    pub fn show(&self, gui: &mut Gui, ui: &mut Ui, pad: Option<impl FnOnce(&mut Gui, &mut Ui)>) {
        // The card has room for the longest words, so that the buttons under it stay where they are.
        let least_height = if gui.layout.is_playing() { 112.0 } else { 56.0 };
        ui.card(|ui| {
            ui.set_min_height(least_height);
            self.show_words(gui, ui);
        });
        if let Some(pad) = pad {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
                pad(gui, ui);
            });
            ui.add_space(8.0);
        }
        Action::show_row(&self.buttons, gui, ui);
        if self.verdict.is_some() {
            for extra in self.extras.chunks(1) {
                Action::show_row(extra, gui, ui);
            }
        }
    }

    /// For a game that cannot go on until its pause ends.
    pub fn offer_to_run(&mut self) {
        self.say("The game is paused.", theme::MUTED);
        let run = Action::new("Go on", "End the pause", PlaybackInput::TogglePause);
        self.buttons = vec![run.primary()];
    }

    /// Shows all but its buttons.
    pub fn show_words(&self, gui: &mut Gui, ui: &mut Ui) {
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
        for line in self.lines() {
            ui.horizontal(|ui| {
                if let Some(art) = line.art.filter(|_| !is_cramped) {
                    gui.art(ui, art, 24.0);
                }
                let words = RichText::new(&line.words).size(size).color(line.colour);
                ui.add(egui::Label::new(words).wrap());
            });
        }
        if !gui.layout.is_playing() {
            for (name, value) in &self.facts {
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

/// Empties the briefing.
fn clear_briefing(mut briefing: ResMut<Briefing>) {
    *briefing = default();
}

/// Names what is shown in the window's title bar.
fn set_window_title(briefing: Res<Briefing>, mut window: Single<&mut Window>) {
    let title = format!("gridloot: {}", briefing.title);
    if window.title != title {
        platform::show_title(&mut window, title);
    }
}

/// Hands the words to the page, where a screen reader can find them.
fn describe_screen(briefing: Res<Briefing>) {
    let mut sentences = vec![format!("{}.", briefing.title)];
    sentences.extend(
        briefing
            .verdict
            .iter()
            .map(|verdict| format!("{}.", verdict.title)),
    );
    sentences.extend(briefing.lines().iter().map(|line| line.words.clone()));
    platform::describe_screen(&sentences.join(" "));
}

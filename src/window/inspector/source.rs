//! The dialog that shows the chosen system's source, and that of its run condition.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, TextFormat, Ui};

use super::Inspection;
use crate::window::app::Dialog;
use crate::window::session::Playable;
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, Widgets};
use crate::window::ui::{modal, while_open};

pub const SOURCE: Dialog = Dialog::named("source");

const KEYWORDS: [&str; 14] = [
    "as", "const", "else", "fn", "for", "if", "in", "let", "loop", "match", "mut", "pub", "return",
    "while",
];

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        while_open(SOURCE, show_source::<G>).run_if(in_state(G::SCENE)),
    );
}

/// Shows the very function that ran, as it is in its file.
fn show_source<G: Playable>(mut gui: Gui, inspection: Res<Inspection<G>>) -> Result {
    let Some(system) = inspection.chosen_system() else {
        return Ok(());
    };
    modal(&mut gui, system.source.name, 740.0, |_, ui| {
        show_code(ui, &system.source.path(), &system.source.code());
        if let Some(condition) = system.condition {
            ui.section("It runs only if this says yes");
            show_code(ui, &condition.path(), &condition.code());
        }
    })
}

/// Shows some Rust under the path of its file. A line that is too long for a phone wraps.
pub fn show_code(ui: &mut Ui, path: &str, code: &str) {
    ui.paragraph(path, theme::MUTED);
    let frame = egui::Frame::new().fill(theme::NIGHT).corner_radius(8);
    frame.inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 0.0;
        // A space is narrow in our one typeface, so each level of indentation is given a width.
        let level_width = if ui.available_width() < 500.0 {
            10.0
        } else {
            24.0
        };
        for line in code.lines() {
            let levels = (line.len() - line.trim_start().len()) / 4;
            ui.horizontal_top(|ui| {
                ui.add_space(level_width * levels as f32);
                ui.add(egui::Label::new(coloured(line.trim_start())).wrap());
            });
        }
    });
}

/// Comments, keywords and the names of types each get a colour.
fn coloured(line: &str) -> LayoutJob {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut job = LayoutJob::default();
    let mut add = |text: &str, colour| {
        job.append(text, 0.0, TextFormat::simple(theme::plain(13.0), colour));
    };
    if line.starts_with("//") || line.is_empty() {
        add(line, theme::GOOD);
        return job;
    }
    for piece in line.split_inclusive(|letter| !is_in_word(letter)) {
        let word = piece.trim_end_matches(|letter| !is_in_word(letter));
        let colour = if KEYWORDS.contains(&word) {
            theme::GREEDY
        } else if word.starts_with(char::is_uppercase) {
            theme::ACCENT
        } else {
            theme::TEXT
        };
        add(word, colour);
        add(&piece[word.len()..], theme::MUTED);
    }
    job
}

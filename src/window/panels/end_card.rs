//! The card that slides up under a finished game, leaving the final board in view.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Align2, Color32, RichText, Ui, vec2};

use crate::art::Art;
use crate::record::Notes;
use crate::window::action::Action;
use crate::window::layout::{CARD, Gui, Strips};
use crate::window::profile::Prefs;
use crate::window::table::{News, Staged, Table};
use crate::window::wake::Wake;
use crate::window::widgets::{Widgets, button, icon, primary};
use crate::window::{Scene, theme};

/// How long the board has the stage to itself after the last move.
const FINALE_SECONDS: f32 = 0.9;

pub fn call_for_card<G: Staged>(
    mut news: MessageReader<News<G>>,
    (table, scene, time): (Res<Table<G>>, Res<Scene>, Res<Time>),
    preferences: Res<Prefs>,
    mut strips: ResMut<Strips>,
    mut wake: ResMut<Wake>,
    mut wait: Local<f32>,
) {
    *wait = match news.read().last() {
        Some(News::Event(_)) if !preferences.reduced_motion => FINALE_SECONDS,
        Some(_) => 0.0,
        None => *wait - time.delta_secs(),
    };
    if *scene == G::SCENE && table.game().is_over() {
        if *wait > 0.0 {
            wake.stir()
        } else {
            strips.card = true
        }
    }
}

pub struct EndCard<'a> {
    pub art: Art,
    pub title: &'a str,
    pub colour: Color32,
    pub reason: String,
    /// Names and values.
    pub figures: Vec<(&'a str, String)>,
    /// What the button for a new game says.
    pub onward: &'a str,
}

impl EndCard<'_> {
    /// `beside_title` and `beside_buttons` add what is particular to one game.
    pub fn show(
        &self,
        gui: &mut Gui,
        beside_title: impl FnOnce(&mut Ui),
        beside_buttons: impl FnOnce(&mut Ui),
    ) -> Result {
        let shown = gui.layout.card;
        if shown.height() < 1.0 {
            return Ok(());
        }
        let mut ui = gui.region(
            "end-card",
            shown.with_max_y(shown.top() + CARD),
            theme::CARD,
            vec2(18.0, 10.0),
        )?;
        ui.set_clip_rect(shown);
        ui.painter()
            .hline(shown.x_range(), shown.top() + 1.5, (3.0, self.colour));
        ui.horizontal(|ui| {
            ui.art(self.art, 56.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.horizontal(|ui| {
                    ui.label(
                        RichText::new(self.title)
                            .font(theme::bold(22.0))
                            .color(self.colour),
                    );
                    beside_title(ui);
                });
                ui.note(&self.reason, theme::TEXT);
            });
        });

        let (_, strip) = ui.allocate_space(vec2(ui.available_width(), 38.0));
        let width = (strip.width() / self.figures.len() as f32).min(130.0);
        for (nth, (name, value)) in self.figures.iter().enumerate() {
            let corner = strip.left_top() + vec2(width * nth as f32, 0.0);
            ui.write(
                corner,
                Align2::LEFT_TOP,
                name,
                theme::plain(12.0),
                theme::MUTED,
            );
            ui.write(
                corner + vec2(0.0, 15.0),
                Align2::LEFT_TOP,
                value,
                theme::bold(17.0),
                theme::TEXT,
            );
        }
        ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
            ui.control(
                primary(icon::PLAY, self.onward),
                "Go on to a new game",
                Action::Another,
            );
            ui.control(
                button(icon::REPEAT, "Same again"),
                "Start this same game again",
                Action::Again,
            );
            beside_buttons(ui);
        });
        Ok(())
    }
}

/// Why a game sets no record, if it does not.
pub fn marks_in_words(notes: &Notes) -> Option<String> {
    let reasons = [
        (notes.hinted, "helped by the AI"),
        (notes.rewound, "rewound"),
        (notes.seen, "map seen before"),
    ];
    let marks: Vec<_> = reasons
        .into_iter()
        .filter_map(|(holds, reason)| holds.then_some(reason))
        .collect();
    (!marks.is_empty()).then(|| format!("Sets no record: {}.", marks.join(", ")))
}

//! Coloured text: links, and changes with each field before and after.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Color32, FontId, Response, RichText, Stroke, TextFormat, Ui};

use crate::inspect::{Change, Effect, Inspectable};
use crate::window::ui::theme;

const SIZE: f32 = 12.5;
/// A mast brings dozens of entities into sight at once.
const MOST_OWNERS: usize = 8;

/// Words that can be pressed.
pub fn text_link(ui: &mut Ui, text: &str, size: f32) -> Response {
    ui.add(egui::Link::new(
        RichText::new(text).size(size).color(theme::SENSOR),
    ))
}

/// The same words, with no place to break a line inside a cell such as "(5, 3)".
pub fn with_whole_cells(words: &str) -> String {
    let parts = words.split_inclusive(['(', ')']);
    let whole = parts.map(|part| match part.ends_with(')') {
        true => part.replace(' ', "\u{a0}"),
        false => part.into(),
    });
    whole.collect()
}

/// Text that is put together from pieces, each of which has a part to play.
#[derive(Default)]
pub struct Wording(pub LayoutJob);

impl Wording {
    pub fn quiet(&mut self, text: &str) -> &mut Self {
        self.add(text, theme::plain(SIZE), theme::MUTED, Stroke::NONE)
    }

    pub fn plain(&mut self, text: &str) -> &mut Self {
        self.add(text, theme::plain(SIZE), theme::TEXT, Stroke::NONE)
    }

    pub fn strong(&mut self, text: &str) -> &mut Self {
        self.add(text, theme::bold(SIZE), theme::TEXT, Stroke::NONE)
    }

    /// What the last move brought.
    pub fn fresh(&mut self, text: &str) -> &mut Self {
        self.add(text, theme::bold(SIZE), theme::GOOD, Stroke::NONE)
    }

    /// What the last move took away.
    pub fn struck(&mut self, text: &str) -> &mut Self {
        let line = Stroke::new(1.0, theme::MUTED);
        self.add(text, theme::plain(SIZE), theme::MUTED, line)
    }

    /// A field's name and a space, if it has a name.
    pub fn field_name(&mut self, name: &str) -> &mut Self {
        self.quiet(format!("{name} ").trim_start())
    }

    fn add(&mut self, text: &str, font_id: FontId, color: Color32, line: Stroke) -> &mut Self {
        let format = TextFormat {
            strikethrough: line,
            ..TextFormat::simple(font_id, color)
        };
        self.0.append(text, 0.0, format);
        self
    }
}

/// Such as "Greedy 3: Career spilled 0 → 1 · Gang haul $61 → $53".
pub fn changes_in_words(game: &impl Inspectable, changes: &[Change]) -> LayoutJob {
    let mut words = Wording::default();
    let owners: Vec<_> = changes.chunk_by(|a, b| a.owner == b.owner).collect();
    // The resources come last, and are never among those that are left out.
    let is_shown = |nth: usize| nth < MOST_OWNERS || nth + 1 == owners.len();
    for (nth, changes) in owners.iter().enumerate().filter(|&(nth, _)| is_shown(nth)) {
        if nth > MOST_OWNERS {
            words.quiet(&format!("  ·  and {} more", nth - MOST_OWNERS));
        }
        if nth > 0 {
            words.quiet("  ·  ");
        }
        match changes[0].effect {
            Effect::Altered => altered(&mut words, game, changes),
            Effect::Spawned => whole_entity(&mut words, "Spawned", changes),
            Effect::Despawned => whole_entity(&mut words, "Removed", changes),
            Effect::Sighted => whole_entity(&mut words, "Now in sight:", changes),
        }
    }
    words.0
}

fn whole_entity(words: &mut Wording, verb: &str, changes: &[Change]) {
    let names: Vec<_> = changes.iter().map(|change| change.kind.name()).collect();
    words.fresh(verb).plain(" an entity");
    if let Some(at) = changes[0].at {
        words.plain(&format!(" at {at}"));
    }
    words.quiet(&format!(" with {}", names.join(", ")));
}

fn altered(words: &mut Wording, game: &impl Inspectable, changes: &[Change]) {
    if let Some(owner) = changes[0].owner {
        words.strong(&game.name(owner)).quiet(": ");
    }
    for (nth, change) in changes.iter().enumerate() {
        if nth > 0 {
            words.quiet("; ");
        }
        let name = change.kind.name();
        match (&change.before, &change.after) {
            (None, _) => words.fresh("gained ").plain(name),
            (_, None) => words.fresh("lost ").plain(name),
            _ if change.owner.is_none() => words.strong(name),
            _ => words.plain(name),
        };
        for (nth, field) in change.differences().iter().enumerate() {
            words.quiet(if nth > 0 { ", " } else { " " });
            words.field_name(&field.name).plain(&field.before);
            words.quiet(" → ").fresh(&field.after);
        }
    }
}

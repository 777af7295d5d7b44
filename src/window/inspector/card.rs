//! The selected entity's components: what each holds, what it is for, and what has just changed.

use bevy_egui::egui::{self, Align, Layout, RichText, Sides, Ui};

use super::query::QueryInput;
use super::text_link;
use super::wording::Wording;
use crate::game::Kind;
use crate::inspect::{Change, Effect, Field, Target, Term, fields_of};
use crate::window::app::Select;
use crate::window::session::Playable;
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Action, Gui, Widgets, WithTip};

/// The target's picture and name, and a button that lets go of it.
pub fn heading<G: Playable>(gui: &mut Gui, ui: &mut Ui, game: &G, target: Target) {
    ui.horizontal(|ui| {
        if let Some(art) = game.art(target) {
            gui.art(ui, art, 28.0);
        }
        let name = |ui: &mut Ui| ui.line(game.name(target), theme::bold(15.0), theme::TEXT);
        let buttons = |ui: &mut Ui| {
            let size = egui::Vec2::splat(30.0);
            let close = Action::new(
                "All",
                "Go back to the list, and to the whole log",
                Select::Nothing,
            );
            close.with_icon(icon::CARET_LEFT).show(gui, ui, size);
        };
        Sides::new()
            .height(30.0)
            .shrink_left()
            .show(ui, name, buttons);
    });
}

/// A row for each component. `changes` are those of the last move, if the game is paused.
pub fn components<G: Playable>(
    gui: &mut Gui,
    ui: &mut Ui,
    game: &G,
    target: Target,
    changes: &[Change],
) {
    let entity = game.entity(target);
    let owner = entity.and_then(Target::of).unwrap_or(target);
    for &kind in G::COMPONENTS {
        let mut changes = changes.iter();
        let change = changes.find(|change| change.owner == Some(owner) && change.kind == kind);
        let component = entity.and_then(|entity| kind.read(entity));
        let mut words = Wording::default();
        match (component, change) {
            (Some((component, _)), _) => write_fields(&mut words, &fields_of(component), change),
            (None, Some(gone)) => {
                let old = Field::join(gone.before.as_deref().unwrap_or_default());
                words.struck(&old).fresh(" removed");
            }
            (None, None) => continue,
        }
        component_row(gui, ui, kind, words);
    }
}

fn write_fields(words: &mut Wording, fields: &[Field], change: Option<&Change>) {
    for (nth, field) in fields.iter().enumerate() {
        if nth > 0 {
            words.quiet(", ");
        }
        words.field_name(&field.name);
        let value = field.value.to_string();
        match change.and_then(|change| field.difference_from(change.before.as_ref()?)) {
            Some(difference) => words.quiet(&difference.before).quiet(" → ").fresh(&value),
            None => words.strong(&value),
        };
    }
    // What has only come into sight had its components all along.
    if change.is_some_and(|change| change.before.is_none() && change.effect != Effect::Sighted) {
        words.fresh(" new");
    }
}

fn component_row(gui: &mut Gui, ui: &mut Ui, kind: Kind, value: Wording) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal_top(|ui| {
            let term = Term::With(kind);
            let name = text_link(ui, kind.name(), 12.5);
            let name = name.with_tip(&format!("Find every entity that has this: {term}"));
            if gui.is_pressed(&name, kind.name()) {
                gui.trigger(QueryInput::Set(term));
            }
            let on_the_right = Layout::top_down(Align::Max);
            ui.with_layout(on_the_right, |ui| ui.add(egui::Label::new(value.0).wrap()));
        });
        let purpose = RichText::new(kind.purpose()).size(11.0).color(theme::MUTED);
        ui.add(egui::Label::new(purpose).wrap());
    });
}

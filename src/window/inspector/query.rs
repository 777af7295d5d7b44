//! The query that is being asked, such as `With<Greedy>`, and the list of entities that match it.

use std::marker::PhantomData;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy_egui::egui::{self, Popup, Sides, Ui};

use super::panel::Page;
use crate::game::Kind;
use crate::grid::Position;
use crate::inspect::{Filter, Target, Term};
use crate::record::{Revision, Session};
use crate::window::app::{Dismiss, Select, UpdateSet};
use crate::window::session::{CurrentGame, Playable, init_game_resource};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Action, Emphasis, Gui, List, Widgets, WithTip, button};
use crate::words::grouped;

const ROW_HEIGHT: f32 = 30.0;

pub fn game_plugin<G: Playable>(app: &mut App) {
    init_game_resource::<Search<G>>(app, G::SCENE);
    app.add_systems(
        Update,
        find_matches::<G>
            .in_set(UpdateSet::Brief)
            .run_if(in_state(G::SCENE)),
    );
    app.add_observer(on_query_input::<G>.run_if(in_state(G::SCENE)));
    app.add_observer(on_dismiss::<G>.run_if(in_state(G::SCENE)));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum QueryInput {
    Set(Term),
    Remove(Kind),
}

/// The player's query and its answer. It is asked of the game's own world, so it never lags.
#[derive(Resource)]
pub struct Search<G: Playable> {
    filter: Filter,
    /// The moment that the matches are of. `None` once the query has changed.
    answered: Option<Revision>,
    matches: Vec<(Target, Option<Position>)>,
    /// The cells that the matches are on.
    pub cells: HashSet<Position>,
    game: PhantomData<G>,
}

impl<G: Playable> Default for Search<G> {
    fn default() -> Self {
        Self {
            filter: default(),
            answered: None,
            matches: Vec::new(),
            cells: default(),
            game: PhantomData,
        }
    }
}

/// Asks the query again whenever it, or the game, has changed.
fn find_matches<G: Playable>(session: Res<Session<G>>, mut search: ResMut<Search<G>>) {
    if search.is_on() && search.answered != Some(session.revision()) {
        search.answered = Some(session.revision());
        search.matches = search.filter.matches(session.game());
        search.cells = search.matches.iter().filter_map(|&(_, at)| at).collect();
    }
}

/// Adds a term to the query, or takes one away.
fn on_query_input<G: Playable>(
    input: On<QueryInput>,
    mut search: ResMut<Search<G>>,
    mut page: ResMut<Page>,
) {
    match *input {
        QueryInput::Set(term) => search.filter.set(term),
        QueryInput::Remove(kind) => search.filter.remove(kind),
    }
    search.answered = None;
    *page = Page::Entities;
}

/// Ends the query.
fn on_dismiss<G: Playable>(_: On<Dismiss>, mut search: ResMut<Search<G>>) {
    *search = default();
}

impl<G: Playable> Search<G> {
    pub fn is_on(&self) -> bool {
        !self.filter.terms().is_empty()
    }

    /// Shows a button that adds terms, the terms, and how many entities meet them all.
    pub fn show_terms(&self, gui: &mut Gui, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            if !gui.layout.is_small() {
                ui.spacing_mut().button_padding = egui::vec2(7.0, 3.0);
            }
            let height = egui::vec2(0.0, 24.0);
            let add = ui.add(button(icon::PLUS, "Query").min_size(height));
            let add = add.with_tip("Find the entities that have a component, or that lack one");
            Popup::menu(&add).show(|ui| menu_of_terms::<G>(gui, ui));
            for term in self.filter.terms() {
                let remove = QueryInput::Remove(term.kind());
                let chip = Action::new(format!("{term} ×"), "Take this out of the query", remove);
                let chip = chip.emphasised_if(true, Emphasis::SwitchedOn);
                chip.show(gui, ui, height);
            }
            if self.is_on() {
                let count = match self.matches.len() {
                    1 => "1 match".into(),
                    count => format!("{} matches", grouped(count)),
                };
                ui.add(egui::Label::new(count).extend());
            }
        });
    }

    /// Shows the matches, in the room that this many rows take.
    pub fn show_matches(&self, gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<G>, rows: f32) {
        let mut matches = self.matches.iter();
        let list = List {
            name: "matches",
            height: rows * (ROW_HEIGHT + 3.0),
            row_height: ROW_HEIGHT,
            rows: self.matches.len(),
            current: matches.position(|&(target, _)| current.selection.is(target)),
        };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            list.show(ui, |ui, nth| match_row(gui, ui, current, self.matches[nth]));
        });
    }
}

/// For each kind of component, a button for having it and one for lacking it.
fn menu_of_terms<G: Playable>(gui: &mut Gui, ui: &mut Ui) {
    let height = ui.ctx().content_rect().height() * 0.6;
    egui::ScrollArea::vertical()
        .max_height(height)
        .show(ui, |ui| {
            egui::Grid::new("terms").spacing([4.0, 2.0]).show(ui, |ui| {
                for &kind in G::COMPONENTS {
                    for term in [Term::With(kind), Term::Without(kind)] {
                        let item =
                            egui::Button::new(term.to_string()).min_size(egui::vec2(0.0, 26.0));
                        gui.button(ui, item, &kind.purpose(), QueryInput::Set(term));
                    }
                    ui.end_row();
                }
            });
        });
}

fn match_row<G: Playable>(
    gui: &mut Gui,
    ui: &mut Ui,
    current: &CurrentGame<G>,
    (target, at): (Target, Option<Position>),
) {
    let game = current.game();
    let name = game.name(target);
    let place = at.map_or("off the board".into(), |at| at.to_string());
    let on_the_left = |ui: &mut Ui| {
        if let Some(art) = game.art(target) {
            gui.art(ui, art, 24.0);
        }
        ui.line(&name, theme::bold(13.0), theme::TEXT);
    };
    let on_the_right = |ui: &mut Ui| {
        if !name.ends_with(&place) {
            ui.line(&place, theme::plain(12.5), theme::MUTED);
        }
    };
    let row = ui.row_of(
        ROW_HEIGHT,
        theme::CARD,
        current.selection.is(target),
        |ui| {
            let sides = Sides::new().height(ROW_HEIGHT).shrink_left();
            sides.show(ui, on_the_left, on_the_right);
        },
    );
    if gui.is_pressed(&row.with_tip("Inspect"), &name) {
        gui.trigger(Select::This(target));
    }
}

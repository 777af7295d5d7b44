//! The side panel of either scene.
//!
//! It has the scene's summary; then its roster, or the card of what is selected; and then the log.
//! A phone has room for only one of those at a time, so there a paused game has pages.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Modifiers, Ui, vec2};

use super::log::log;
use super::plot::Plot;
use super::query::Search;
use super::steps::step_buttons;
use super::systems::systems;
use super::{Inspection, card};
use crate::inspect::Target;
use crate::window::app::Select;
use crate::window::session::{CurrentGame, Playable};
use crate::window::ui::theme;
use crate::window::ui::widgets::{Action, Emphasis, Gui, Widgets, scroll_by_pages};

pub fn plugin(app: &mut App) {
    app.init_resource::<Page>();
    app.add_observer(on_turn_to);
    app.add_observer(on_select);
}

/// The part of the panel that a phone shows while the game is paused.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    Systems,
    Entities,
    History,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct TurnTo(Page);

/// Shows another page.
fn on_turn_to(turn: On<TurnTo>, mut page: ResMut<Page>) {
    *page = turn.0;
}

/// Shows the card of what has been selected.
fn on_select(_: On<Select>, mut page: ResMut<Page>) {
    *page = Page::Entities;
}

/// The parts of the panel that only the scene can draw.
pub struct ScenePanel<'a> {
    /// How the game stands, and its own buttons.
    pub summary: &'a dyn Fn(&mut Gui, &mut Ui),
    /// The entities that are worth listing. A query's matches, or a card, take its place.
    pub roster: &'a dyn Fn(&mut Gui, &mut Ui),
    /// What goes on a card besides its components.
    pub on_card: &'a dyn Fn(&mut Gui, &mut Ui, Target),
}

#[derive(SystemParam)]
pub struct Inspector<'w, G: Playable> {
    current: CurrentGame<'w, G>,
    inspection: Res<'w, Inspection<G>>,
    search: Res<'w, Search<G>>,
    plot: Res<'w, Plot<G>>,
    page: Res<'w, Page>,
}

impl<G: Playable> Inspector<'_, G> {
    pub fn show(&self, gui: &mut Gui, scene: ScenePanel) -> Result {
        let mut ui = gui.region("side", gui.layout.side, theme::PANEL, vec2(4.0, 2.0))?;
        let has_pages = gui.layout.is_small() && self.current.playback.is_stepping();
        let page = has_pages.then_some(*self.page);
        let margins = egui::Frame::new().inner_margin(egui::Margin::symmetric(12, 4));
        if has_pages {
            margins.show(&mut ui, |ui| self.tabs(gui, ui));
        }
        // Each page and each card is scrolled by itself, so that a new one is seen from its top.
        let shown = (G::SCENE, page, self.current.selection.target);
        let area = egui::ScrollArea::vertical().id_salt(shown);
        area.auto_shrink(false).show(&mut ui, |ui| {
            margins.show(ui, |ui| self.contents(gui, ui, &scene, page));
            scroll_by_pages(ui, Modifiers::SHIFT);
        });
        Ok(())
    }

    fn tabs(&self, gui: &mut Gui, ui: &mut Ui) {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().button_padding.y = 4.0;
        let pages = [Page::Systems, Page::Entities, Page::History];
        let width = (ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0;
        ui.horizontal(|ui| {
            for page in pages {
                let tab = Action::new(format!("{page:?}"), "Show this page", TurnTo(page));
                let tab = tab.emphasised_if(page == *self.page, Emphasis::SwitchedOn);
                tab.show(gui, ui, vec2(width.floor(), 36.0));
            }
        });
    }

    fn contents(&self, gui: &mut Gui, ui: &mut Ui, scene: &ScenePanel, page: Option<Page>) {
        let current = &self.current;
        match page {
            Some(Page::Systems) => {
                ui.horizontal(|ui| {
                    ui.spacing_mut().interact_size.y = 0.0;
                    ui.spacing_mut().button_padding.y = 9.0;
                    step_buttons(gui, ui, current);
                });
                ui.scope(|ui| systems(gui, ui, current, &self.inspection));
            }
            Some(Page::History) => log(gui, ui, current),
            Some(Page::Entities) | None => {
                // On a phone, what was asked for comes first, or it would be out of sight.
                let is_asked = current.selection.target.is_some() || self.search.is_on();
                if gui.layout.is_small() && is_asked {
                    self.entities(gui, ui, scene);
                    (scene.summary)(gui, ui);
                } else {
                    (scene.summary)(gui, ui);
                    self.entities(gui, ui, scene);
                }
                if page.is_none() {
                    log(gui, ui, current);
                }
            }
        }
    }

    fn entities(&self, gui: &mut Gui, ui: &mut Ui, scene: &ScenePanel) {
        let selected = self.current.selection.target;
        if self.search.is_on() || selected.is_none() && self.current.playback.is_stepping() {
            self.search.show_terms(gui, ui);
        }
        if self.search.is_on() {
            let rows = if selected.is_some() { 2.5 } else { 6.5 };
            self.search.show_matches(gui, ui, &self.current, rows);
        } else if selected.is_none() {
            (scene.roster)(gui, ui);
        }
        if let Some(target) = selected {
            card::heading(gui, ui, self.current.game(), target);
            ui.card(|ui| self.card(gui, ui, scene, target));
        }
    }

    fn card(&self, gui: &mut Gui, ui: &mut Ui, scene: &ScenePanel, target: Target) {
        let game = self.current.game();
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(remark) = game.remark(target) {
            ui.paragraph(remark, theme::TEXT);
        }
        let trace = self.inspection.trace.as_ref();
        let changes = trace.map_or(&[][..], |trace| &trace.changes);
        card::components(gui, ui, game, target, changes);
        self.plot.show(ui, self.current.session.history.now());
        (scene.on_card)(gui, ui, target);
    }
}

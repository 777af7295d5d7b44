//! The list of officers and robbers.
//!
//! Egui keeps no widgets between frames: this list is built anew in each one, from ordinary queries
//! over the mirrored entities. So it can never be out of date. A click changes nothing itself, and
//! only triggers an event.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Sides, Ui};

use super::sprites::figure_colour;
use super::words;
use crate::art::Art;
use crate::chase::{
    Active, Bag, Chase, Dollars, Figure, Jewel, OfficerId, Outcome, RobberId, Takings,
};
use crate::window::app::{Select, Target};
use crate::window::board::BoardEntities;
use crate::window::session::CurrentGame;
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, List, Widgets, WithTip};
use crate::words::name_of;

const ROW_HEIGHT: f32 = 32.0;
/// These least widths keep the rows in columns.
const NAME_WIDTH: f32 = 68.0;
const REMARK_WIDTH: f32 = 34.0;
const MONEY_WIDTH: f32 = 42.0;

#[derive(SystemParam)]
pub struct Roster<'w, 's> {
    entities: Res<'w, BoardEntities>,
    robbers: Query<'w, 's, (&'static Bag<Jewel>, Has<Active>)>,
    officers: Query<'w, 's, &'static Takings>,
}

/// What a row says of its figure.
struct Standing {
    remark: String,
    money: Dollars,
    /// How full its bag is, from 0 to 1, if it is a robber at large.
    fullness: Option<f32>,
    is_arrested: bool,
}

impl Roster<'_, '_> {
    pub fn show(&self, gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>) {
        let players = current.session.notes.players.clone();
        ui.section(&players.unwrap_or_else(|| words::players(&current.session.setup)));
        let officers = self.officers.count();
        let figure_in = |row: usize| match row.checked_sub(officers) {
            None => Figure::from(OfficerId(row as u32 + 1)),
            Some(nth) => Figure::from(RobberId(nth as u32 + 1)),
        };
        let rows = officers + self.robbers.count();
        let list = List {
            name: "roster",
            height: 6.5 * (ROW_HEIGHT + 3.0),
            row_height: ROW_HEIGHT,
            rows,
            current: (0..rows).position(|row| current.selection.is(Target::Figure(figure_in(row)))),
        };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            list.show(ui, |ui, row| {
                let figure = figure_in(row);
                if let Some(standing) = self.standing(current.game(), figure) {
                    figure_row(gui, ui, current, figure, &standing);
                }
            });
        });
    }

    fn standing(&self, chase: &Chase, figure: Figure) -> Option<Standing> {
        let entity = self.entities.get(Target::Figure(figure))?;
        if let Ok(takings) = self.officers.get(entity) {
            return Some(Standing {
                remark: format!("{} caught", takings.caught),
                money: takings.confiscated,
                fullness: None,
                is_arrested: false,
            });
        }
        let (bag, is_active) = self.robbers.get(entity).ok()?;
        let carried = bag.items().len();
        let capacity = chase.settings().bag;
        Some(Standing {
            remark: match chase.outcome() {
                _ if is_active => format!("{carried}/{capacity}"),
                Some(Outcome::Bribed) => "released".into(),
                _ => "in jail".into(),
            },
            money: bag.worth(),
            fullness: is_active.then_some(carried as f32 / capacity as f32),
            is_arrested: !is_active,
        })
    }
}

fn figure_row(
    gui: &mut Gui,
    ui: &mut Ui,
    current: &CurrentGame<Chase>,
    figure: Figure,
    standing: &Standing,
) {
    let target = Target::Figure(figure);
    let colour = figure_colour(current.game(), figure);
    let tint = if standing.is_arrested {
        Color32::GRAY
    } else {
        Color32::WHITE
    };
    let name_and_bag = |ui: &mut Ui| {
        gui.tinted_art(ui, Art::of_figure(current.game(), figure), 26.0, tint);
        ui.column_of(
            NAME_WIDTH,
            name_of(current.game(), figure),
            theme::bold(13.0),
            theme::TEXT,
        );
        if let Some(fullness) = standing.fullness.filter(|_| ui.available_width() > 16.0) {
            ui.meter(fullness, colour);
        }
    };
    let numbers = |ui: &mut Ui| {
        let ink = standing.fullness.map_or(colour, |_| theme::TEXT);
        let money = format!("{:#}", standing.money);
        ui.column_of(MONEY_WIDTH, money, theme::bold(13.5), ink);
        let font = theme::plain(12.0);
        ui.column_of(REMARK_WIDTH, &standing.remark, font, theme::MUTED);
    };
    let is_selected = current.selection.is(target);
    let row = ui.row_of(ROW_HEIGHT, theme::CARD, is_selected, |ui| {
        Sides::new()
            .height(ROW_HEIGHT)
            .shrink_left()
            .show(ui, name_and_bag, numbers);
    });

    let tip = match figure {
        Figure::Officer(_) => "Arrests, and what was confiscated. Inspect",
        Figure::Robber(_) => "Jewels in the bag, and their worth. Inspect",
    };
    if gui.is_pressed(
        &row.with_tip_for(tip, &Select::NextFigure),
        &figure.to_string(),
    ) {
        gui.trigger(Select::This(target));
    }
}

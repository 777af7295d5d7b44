//! The components of the selected figure or cell, read from the game's own `World`.

use bevy::prelude::EntityRef;
use bevy_egui::egui::{Align2, Color32, Sense, Ui, vec2};

use super::words;
use crate::art::Art;
use crate::chase::{
    Active, Bag, Building, Career, Chase, Figure, Greedy, Jewel, Loot, MOST_MOVES_IN_A_TURN,
    Takings, value_at,
};
use crate::game::Game;
use crate::grid::Position;
use crate::window::events::{ChaseInput, Select, Target};
use crate::window::session::CurrentGame;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, WithTip, button, icon, keep_in_view, keys_or_tab};
use crate::words::name_of;

pub fn inspector(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>) {
    let top = ui.cursor().top();
    match current.selection.target {
        Some(Target::Figure(figure)) => {
            ui.section(&name_of(current.game(), figure));
            ui.card(|ui| inspect_figure(gui, ui, current, figure));
        }
        Some(Target::Cell(at)) => {
            ui.section(&format!("Cell {at}"));
            ui.card(|ui| inspect_cell(gui, ui, current, at));
        }
        Some(Target::Rover) | None => {}
    }
    keep_in_view(
        ui,
        "inspector",
        current.selection.target,
        ui.min_rect().with_min_y(top),
    );
}

fn inspect_figure(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>, figure: Figure) {
    let chase = current.game();
    let setup = &current.session.setup;
    let is_players = current.controls.is_players(&current.session, figure);
    if !is_players
        && !chase.is_over()
        && let Some(intent) = chase.intent_of(figure, setup.police_ai, setup.robber_ai)
    {
        ui.paragraph(words::intent(chase, intent), theme::SENSOR);
    }
    if let Some(entity) = chase.entity_of(figure) {
        components(gui, ui, chase, figure, entity);
    }
    if setup.play == Some(figure.side()) && chase.position_of(figure).is_some() {
        let label = if is_players {
            "Hand to the AI"
        } else {
            "Take back"
        };
        let keys = || keys_or_tab(&ChaseInput::HandOverCurrent);
        let response = ui.add(button(icon::ROBOT, label));
        if response
            .with_tip_and("Choose who moves this figure", keys)
            .clicked()
        {
            gui.trigger(ChaseInput::HandOver(figure));
        }
    }
}

/// One line for each component that the entity has.
fn components(gui: &mut Gui, ui: &mut Ui, chase: &Chase, figure: Figure, entity: EntityRef) {
    match entity.get::<Position>() {
        Some(at) => ui.component::<Position>(at),
        None => ui.paragraph(
            "Arrested, so it has no Position and is not Active.",
            theme::MUTED,
        ),
    }
    if entity.contains::<Active>() {
        ui.component::<Active>("at large");
    }
    if entity.contains::<Greedy>() {
        let moves_made = if chase.to_move() == Some(figure) {
            chase.moves_in_a_row()
        } else {
            0
        };
        ui.component::<Greedy>(match moves_made {
            0 => "even values: moves again".into(),
            _ => format!("on move {} of {MOST_MOVES_IN_A_TURN}", moves_made + 1),
        });
    }
    if let Some(Takings {
        caught,
        confiscated,
    }) = entity.get()
    {
        ui.component::<Takings>(format!("{caught} caught, {confiscated:#} confiscated"));
    }
    if let Some(Career { picked_up, spilled }) = entity.get() {
        ui.component::<Career>(format!("{picked_up} picked up, {spilled} spilled"));
    }
    if let Some(bag) = entity.get::<Bag<Jewel>>() {
        let capacity = chase.settings().bag;
        ui.component::<Bag<Jewel>>(format!(
            "{} of {capacity}, worth {:#}",
            bag.items().len(),
            bag.worth()
        ));
        bag_contents(gui, ui, chase, bag.items());
    }
}

/// Each jewel with its value above its origin. Only the rows that are in view are drawn.
fn bag_contents(gui: &mut Gui, ui: &mut Ui, chase: &Chase, jewels: &[Jewel]) {
    let slot_width = if chase.size().longer_side() > 10 {
        66.0
    } else {
        44.0
    };
    let slot = vec2(slot_width, 32.0);
    let across = ((ui.available_width() / slot.x) as usize).max(1);
    let height = slot.y * jewels.len().div_ceil(across) as f32;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let hidden_rows = ((ui.clip_rect().top() - rect.top()) / slot.y) as usize;
    let anchor = Align2::LEFT_CENTER;
    for (nth, jewel) in jewels
        .iter()
        .enumerate()
        .skip(hidden_rows * across)
        .take(80 * across)
    {
        let corner = rect.min + slot * vec2((nth % across) as f32, (nth / across) as f32);
        let at = |x, y| corner + vec2(x, y);
        let (art, _) = Art::of_jewel(chase.size(), jewel.value());
        gui.paint_art(ui, art, at(7.0, 8.0), 18.0, Color32::WHITE);
        let font = theme::bold(11.0);
        ui.paint_text(at(16.0, 8.0), anchor, jewel.value(), font, theme::TEXT);
        let font = theme::plain(10.5);
        ui.paint_text(at(1.0, 22.0), anchor, jewel.origin(), font, theme::MUTED);
    }
}

fn inspect_cell(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>, at: Position) {
    let chase = current.game();
    if current.controls.awaited(&current.session).is_some()
        && let Some(outlook) = words::outlook(chase, at)
    {
        ui.paragraph(outlook, theme::SENSOR);
    }
    if chase.is_building(at) {
        ui.component::<Position>(at);
        return ui.component::<Building>("nothing enters");
    }
    ui.fact("A jewel here is worth", value_at(at));
    if let Some(jewel) = chase.loot_at(at) {
        ui.component::<Jewel>(format!("first lay at {}", jewel.origin()));
    }
    for &figure in chase.figures_at(at).iter().take(8) {
        let name = button(icon::USER, &name_of(chase, figure));
        gui.button(ui, name, "Inspect", Select::This(Target::Figure(figure)));
    }
}

//! The selected figure or cell: what it is up to, and its components.

use bevy::prelude::Reflect;
use bevy_egui::egui::{Grid, Ui};

use super::controls::ChaseInput;
use super::words;
use crate::art::Art;
use crate::chase::{
    Active, Bag, Building, Career, Chase, Figure, Greedy, Jewel, Loose, Loot, MOST_MOVES_IN_A_TURN,
    OfficerId, RobberId, Takings, value_at,
};
use crate::game::Game;
use crate::grid::Position;
use crate::window::app::{Select, Target};
use crate::window::inspector::component_lines;
use crate::window::session::CurrentGame;
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, Widgets, WithTip, button, keep_in_view};
use crate::words::{counted, name_of};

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
    let shown = ui.min_rect().with_min_y(top);
    keep_in_view(ui, "inspector", current.selection.target, shown);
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
    if current.inspected.get::<Position>().is_none() {
        let words = "Arrested, so it has no Position and is not Active.";
        ui.paragraph(words, theme::MUTED);
    }
    component_lines(ui, &current.inspected, |component| {
        in_words(chase, Some(figure), component)
    });
    let bag = current.inspected.get::<Bag<Jewel>>();
    if let Some(bag) = bag.filter(|bag| !bag.items().is_empty()) {
        bag_contents(gui, ui, chase, bag.items());
    }
    let can_be_moved = chase.position_of(figure).is_some()
        && !chase.is_over()
        && !current.session.has_more_of_replay();
    if setup.play == Some(figure.side()) && can_be_moved {
        let label = if is_players {
            "Hand to the AI"
        } else {
            "Take back"
        };
        let response = ui.add(button(icon::ROBOT, label));
        if response
            .with_tip_for("Choose who moves this figure", &ChaseInput::HandOverCurrent)
            .clicked()
        {
            gui.trigger(ChaseInput::HandOver(figure));
        }
    }
}

/// What a component holds, for those that have plainer words than their fields.
fn in_words(chase: &Chase, figure: Option<Figure>, component: &dyn Reflect) -> Option<String> {
    Some(if component.is::<Active>() {
        "at large".into()
    } else if component.is::<Building>() {
        "nothing enters".into()
    } else if component.is::<Greedy>() {
        match chase.moves_in_a_row() {
            made @ 1.. if chase.to_move() == figure => {
                format!("on move {} of {MOST_MOVES_IN_A_TURN}", made + 1)
            }
            _ => "even values: moves again".into(),
        }
    } else if component.is::<RobberId>() || component.is::<OfficerId>() {
        figure?.number().to_string()
    } else if let Some(Takings {
        caught,
        confiscated,
    }) = component.downcast_ref()
    {
        format!("{caught} caught, {confiscated:#} confiscated")
    } else if let Some(Career { picked_up, spilled }) = component.downcast_ref() {
        format!("{picked_up} picked up, {spilled} spilled")
    } else if let Some(bag) = component.downcast_ref::<Bag<Jewel>>() {
        let capacity = chase.settings().bag;
        format!(
            "{} of {capacity}, worth {:#}",
            bag.items().len(),
            bag.worth()
        )
    } else {
        let jewel = component.downcast_ref::<Loose<Jewel>>()?;
        format!("first lay at {}", jewel.origin())
    })
}

/// Each jewel with its value above its origin. Of a huge bag, the newest are shown.
fn bag_contents(gui: &mut Gui, ui: &mut Ui, chase: &Chase, jewels: &[Jewel]) {
    const MOST_SHOWN: usize = 100;
    let older = jewels.len().saturating_sub(MOST_SHOWN);
    if older > 0 {
        let words = format!("{}, and then:", counted(older, "older jewel"));
        ui.paragraph(words, theme::MUTED);
    }
    let width = if chase.size().longer_side() > 10 {
        66.0
    } else {
        44.0
    };
    let across = ((ui.available_width() / width) as usize).max(1);
    let grid = Grid::new("bag")
        .min_col_width(width)
        .max_col_width(width)
        .min_row_height(0.0);
    grid.spacing([0.0, 1.0]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().interact_size.y = 16.0;
        for row in jewels[older..].chunks(across) {
            for jewel in row {
                ui.horizontal(|ui| {
                    gui.art(ui, Art::of_jewel(jewel.value()), 16.0);
                    ui.line(jewel.value(), theme::bold(11.0), theme::TEXT);
                });
            }
            ui.end_row();
            for jewel in row {
                ui.line(jewel.origin(), theme::plain(10.5), theme::MUTED);
            }
            ui.end_row();
        }
    });
}

fn inspect_cell(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>, at: Position) {
    let chase = current.game();
    if current.controls.awaited(&current.session).is_some()
        && let Some(outlook) = words::outlook(chase, at)
    {
        ui.paragraph(outlook, theme::SENSOR);
    }
    if !chase.is_building(at) {
        ui.fact("A jewel here is worth", value_at(at));
    }
    component_lines(ui, &current.inspected, |component| {
        in_words(chase, None, component)
    });
    for &figure in chase.figures_at(at).iter().take(8) {
        let name = button(icon::USER, &name_of(chase, figure));
        gui.button(ui, name, "Inspect", Select::This(Target::Figure(figure)));
    }
}

//! What a card in the chase has besides its components: a bag's jewels, and a figure's buttons.

use bevy_egui::egui::{Align2, Color32, Sense, Ui, vec2};

use super::controls::ChaseInput;
use super::words;
use crate::art::Art;
use crate::chase::{Chase, Figure, Jewel, Loot};
use crate::game::Game;
use crate::grid::Position;
use crate::inspect::{Inspectable, Target};
use crate::window::app::Select;
use crate::window::session::CurrentGame;
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, NO_ICON, Widgets, WithTip, button};
use crate::words::counted;

pub fn on_card(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>, target: Target) {
    match (target, current.game().locate(target)) {
        (Target::Figure(figure), _) => on_figure(gui, ui, current, figure),
        (_, Some(at)) => on_cell(gui, ui, current, at),
        (_, None) => {}
    }
}

fn on_figure(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>, figure: Figure) {
    let chase = current.game();
    let setup = &current.session.setup;
    if let Figure::Robber(id) = figure
        && let Some(robber) = chase.robber(id)
    {
        bag_contents(gui, ui, robber.bag);
    }
    let is_players = current.controls.is_players(&current.session, figure);
    if !is_players
        && !chase.is_over()
        && let Some(intent) = chase.intent_of(figure, setup.police_ai, setup.robber_ai)
    {
        ui.paragraph(words::intent(chase, intent), theme::SENSOR);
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

/// Each jewel, with its value on it, leads to its own card. Of a huge bag, the newest are shown.
fn bag_contents(gui: &mut Gui, ui: &mut Ui, jewels: &[Jewel]) {
    const MOST_SHOWN: usize = 100;
    const SIDE: f32 = 28.0;
    if jewels.is_empty() {
        return;
    }
    let older = jewels.len().saturating_sub(MOST_SHOWN);
    if older > 0 {
        let words = format!("{}, and then:", counted(older, "older jewel"));
        ui.paragraph(words, theme::MUTED);
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(1.0, 1.0);
        for jewel in &jewels[older..] {
            let (rect, response) = ui.allocate_exact_size(vec2(SIDE, SIDE), Sense::click());
            if response.hovered() || response.has_focus() {
                ui.painter().rect_filled(rect, 6.0, theme::RAISED);
            }
            let (value, origin) = (jewel.value(), jewel.origin());
            let middle = rect.center();
            gui.paint_art(ui, Art::of_jewel(value), middle, SIDE, Color32::WHITE);
            let font = theme::bold(10.0);
            ui.paint_text(middle, Align2::CENTER_CENTER, value.0, font, theme::NIGHT);
            let response = response.with_tip(&format!("{value}, from {origin}. Follow this jewel"));
            if gui.is_pressed(&response, "jewel") {
                gui.trigger(Select::This(Target::Jewel(origin)));
            }
        }
    });
}

/// What a move onto the cell would do, and a button for whatever else is there.
fn on_cell(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>, at: Position) {
    let chase = current.game();
    if current.controls.awaited(&current.session).is_some()
        && let Some(outlook) = words::outlook(chase, at)
    {
        ui.paragraph(outlook, theme::SENSOR);
    }
    let figures = chase
        .figures_at(at)
        .iter()
        .take(8)
        .copied()
        .map(Target::Figure);
    let jewel = chase.loot_at(at).map(|jewel| Target::Jewel(jewel.origin()));
    for target in figures.chain(jewel).filter(|&it| !current.selection.is(it)) {
        let name = button(NO_ICON, &chase.name(target));
        gui.button(ui, name, "Inspect", Select::This(target));
    }
}

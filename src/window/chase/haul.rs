//! The top of the side panel: the haul, and how much can still be won.

use bevy_egui::egui::{Ui, vec2};

use super::analysis::PositionAnalysis;
use super::totals::Totals;
use crate::chase::{Chase, Dollars, Goal, Side, value_at};
use crate::game::Game;
use crate::setup::ChaseSetup;
use crate::window::events::ChaseInput;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, icon, paint_meter, primary};
use crate::words::counted;

pub fn haul(
    gui: &mut Gui,
    ui: &mut Ui,
    chase: &Chase,
    setup: &ChaseSetup,
    totals: &Totals,
    analysis: &PositionAnalysis,
) {
    if setup.is_problem() && !has_bribe_in_it(setup) {
        ui.section("Time");
        return ui.headline(&counted(turns_left(chase), "turn"), "left");
    }
    let bribe = chase.settings().bribe;
    let haul = totals.haul();
    ui.section("The haul");
    let lead = if gui.layout.is_narrow {
        "of"
    } else {
        "bribe at"
    };
    ui.headline(&format!("{haul:#}"), &format!("{lead} {bribe:#}"));
    meter(ui, chase, haul, analysis.ceiling);
    if chase.is_over() {
        let left = counted(totals.on_street(), "jewel");
        return ui.paragraph(format!("{left} left on the street."), theme::MUTED);
    }

    let ceiling = analysis.ceiling;
    if ceiling >= bribe {
        // If egui repeats its pass just after an undo, the totals are still those from before it.
        let missing = Dollars(bribe.0.saturating_sub(haul.0));
        let loose = totals.worth_on_street();
        let turns = counted(turns_left(chase), "turn");
        let words = format!("{missing:#} to go, with {turns} left.\n{loose:#} lies on the street.");
        return ui.paragraph(words, theme::MUTED);
    }
    let colour = match setup.play {
        Some(Side::Police) => theme::GOOD,
        Some(Side::Robbers) => theme::DANGER,
        None => theme::MUTED,
    };
    let words = format!("The bribe is out of reach: the haul cannot pass {ceiling:#}.");
    ui.paragraph(words, colour);
    if chase.goal() == Goal::Bribe && !setup.is_problem() {
        let end = primary(icon::FLAG_CHECKERED, "End the game here");
        gui.button(ui, end, "The police win", ChaseInput::EndEarly);
    }
}

/// This turn included.
fn turns_left(chase: &Chase) -> u32 {
    chase.settings().turns - chase.turn_to_play() + u32::from(!chase.is_over())
}

/// Whether a drawn city starts with enough jewels for the bribe to matter.
fn has_bribe_in_it(setup: &ChaseSetup) -> bool {
    let jewels = setup.drawn.iter().flat_map(|layout| &layout.jewels);
    jewels.map(|&at| value_at(at)).sum::<Dollars>() >= setup.settings.bribe
}

/// The bar fills up to the bribe. Its dim part is what can still be won.
fn meter(ui: &mut Ui, chase: &Chase, haul: Dollars, ceiling: Dollars) {
    let share = |money: Dollars| (money.0 as f32 / chase.settings().bribe.0 as f32).min(1.0);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 8.0));
    let dim = theme::RAISED.lerp_to_gamma(theme::ACCENT, 0.16);
    paint_meter(ui, rect, share(ceiling), dim);
    if haul > Dollars(0) {
        let width = (rect.width() * share(haul)).max(rect.height());
        paint_meter(ui, rect.with_max_x(rect.left() + width), 1.0, theme::ACCENT);
    }
}

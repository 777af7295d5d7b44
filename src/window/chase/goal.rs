//! How far the robbers have come, and how many turns are left.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Ui, vec2};

use super::totals::Totals;
use crate::chase::{Chase, Dollars, Goal, value_at};
use crate::game::Game;
use crate::setup::ChaseSetup;
use crate::window::ui::theme;
use crate::window::ui::widgets::Widgets;
use crate::words::{counted, grouped};

/// Up to this many turns are shown as dots.
const MOST_DOTS: u32 = 8;

pub fn goal(
    ui: &mut Ui,
    chase: &Chase,
    setup: &ChaseSetup,
    totals: &Totals,
    haul: Dollars,
    ceiling: Option<Dollars>,
) {
    let bribe = chase.settings().bribe;
    let turns = |ui: &mut Ui| turns_left(ui, chase);
    if chase.goal() == Goal::Bribe {
        ui.headline(&format!("{haul:#}"), &format!("of {bribe:#}"), turns);
        return meter(ui, bribe, haul, ceiling.unwrap_or_default());
    }
    // Where getting away wins too, the bribe is seldom what decides the game.
    let free = totals.robbers() - totals.caught() as usize;
    let remark = format!("of {} free", grouped(totals.robbers()));
    ui.headline(&grouped(free), &remark, turns);
    if has_bribe_in_it(setup) {
        let words = format!("Haul {haul:#} · bribe at {bribe:#}");
        ui.line(words, theme::plain(12.5), theme::MUTED);
    }
}

/// The turn that is being played counts as left.
fn turns_left(ui: &mut Ui, chase: &Chase) {
    let turns = chase.settings().turns;
    let left = turns - chase.turn_to_play() + u32::from(!chase.is_over());
    if turns > MOST_DOTS {
        let words = format!("{} left", counted(left, "turn"));
        ui.line(words, theme::plain(14.0), theme::TEXT);
        return;
    }
    ui.spacing_mut().item_spacing.x = 5.0;
    for nth in (0..turns).rev() {
        let (_, dot) = ui.allocate_space(egui::Vec2::splat(15.0));
        let fill = if nth < left {
            theme::TEXT
        } else {
            Color32::TRANSPARENT
        };
        ui.painter()
            .circle(dot.center(), 6.5, fill, (1.5, theme::TEXT));
    }
    ui.line("Turns ", theme::plain(14.0), theme::MUTED);
}

/// Whether the city starts with enough jewels for the bribe to matter. A scattered one may.
fn has_bribe_in_it(setup: &ChaseSetup) -> bool {
    let Some(layout) = &setup.drawn else {
        return true;
    };
    layout
        .jewels
        .iter()
        .map(|&at| value_at(at))
        .sum::<Dollars>()
        >= setup.settings.bribe
}

/// The bar fills up to the bribe. Its dim part is what can still be won.
fn meter(ui: &mut Ui, bribe: Dollars, haul: Dollars, ceiling: Dollars) {
    let share = |money: Dollars| (money.0 as f32 / bribe.0 as f32).min(1.0);
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 8.0));
    let dim = theme::RAISED.lerp_to_gamma(theme::ACCENT, 0.16);
    for (money, colour) in [
        (bribe, theme::RAISED),
        (ceiling, dim),
        (haul, theme::ACCENT),
    ] {
        let part = bar.with_max_x(bar.left() + bar.width() * share(money));
        ui.painter().rect_filled(part, 4.0, colour);
    }
}

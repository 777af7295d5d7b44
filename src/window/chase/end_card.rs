//! The card at the end of a chase.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::art::Art;
use crate::chase::{Chase, Outcome};
use crate::window::panels::{EndCard, marks_in_words};
use crate::window::session::Session;
use crate::window::states::{GamePhase, Scene};
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_end_card
            .in_set(GuiSet::EndCard)
            .run_if(in_state(Scene::Chase).and_then(in_state(GamePhase::Over))),
    );
}

/// Shows who won, why, and the totals.
fn show_end_card(mut gui: Gui, session: Res<Session<Chase>>) -> Result {
    let chase = session.game();
    let setup = &session.setup;
    let Some(outcome) = chase.outcome() else {
        return Ok(());
    };
    let (art, headline, colour) = match outcome {
        Outcome::Caught => (Art::Officer, "All caught", theme::POLICE),
        Outcome::Bribed => (Art::GreedyRobber, "The bribe is paid", theme::ACCENT),
        Outcome::Escaped => (Art::Robber, "They got away", theme::DANGER),
        Outcome::Quit => (Art::Cuffs, "Given up", theme::MUTED),
    };
    let (title, colour) = match (setup.play, setup.case(), setup.is_success(outcome)) {
        (None, ..) => (headline, colour),
        (_, Some(_), true) => ("Case solved", theme::GOOD),
        (_, Some(_), false) => ("Not solved", theme::DANGER),
        (_, None, true) => ("You win", theme::GOOD),
        (_, None, false) => ("You lose", theme::DANGER),
    };
    let reason = match setup.case() {
        Some(_) if outcome == Outcome::Escaped => {
            "The turns ran out before the goal was reached.".into()
        }
        _ if outcome == Outcome::Quit => "You gave up.".into(),
        _ => chase.verdict(outcome) + ".",
    };
    let totals = chase.totals();
    let figures = vec![
        ("Turns", totals.turns.to_string()),
        (
            "Caught",
            format!("{} of {}", totals.caught, chase.settings().robbers()),
        ),
        ("Haul", totals.haul.to_string()),
        ("Confiscated", totals.confiscated.to_string()),
        ("On the street", totals.on_street.to_string()),
    ];
    let next_game = if setup.case().is_some() {
        "Next case"
    } else {
        "New city"
    };
    let remark = marks_in_words(&session.notes).unwrap_or_default();
    EndCard {
        art,
        title,
        colour,
        reason,
        figures,
        next_game,
    }
    .show(&mut gui, |_| {}, |ui| ui.paragraph(remark, theme::MUTED))
}

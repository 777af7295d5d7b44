//! The card at the end of a mission.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Pos2, Shape, Ui, vec2};

use super::par::ParState;
use super::records::recipe;
use super::words;
use crate::art::Art;
use crate::rover::{Mission, Outcome, Stars};
use crate::setup::CAMPAIGN;
use crate::window::panels::{EndCard, marks_in_words};
use crate::window::profile::Records;
use crate::window::session::Session;
use crate::window::states::{GamePhase, Scene};
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, icon};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_end_card
            .in_set(GuiSet::EndCard)
            .run_if(in_state(Scene::Rover).and_then(in_state(GamePhase::Over))),
    );
}

/// Shows how the mission ended, its score and its stars.
fn show_end_card(
    mut gui: Gui,
    session: Res<Session<Mission>>,
    par: Res<ParState>,
    records: Res<Records>,
) -> Result {
    let Some(outcome) = session.game().outcome() else {
        return Ok(());
    };
    let status = session.game().status();
    let par = par.known();
    let earned = par
        .filter(|_| outcome == Outcome::Won)
        .map(|par| par.stars(status.score()));
    let (art, colour) = match outcome {
        Outcome::Won => (Art::Gold, theme::ACCENT),
        Outcome::Trapped => (Art::Wreck, theme::DANGER),
        Outcome::Stranded => (Art::Pad, theme::DANGER),
        Outcome::Quit => (Art::Rover, theme::MUTED),
    };
    let next_star = match earned {
        Some(Stars::One) => par.map(|par| format!("Two stars need {}.", par.score_for(Stars::Two))),
        Some(Stars::Two) => Some("Three stars need par.".into()),
        _ => None,
    };
    let remark = marks_in_words(&session.notes)
        .or(next_star)
        .unwrap_or_default();
    let best = recipe(&session.setup).and_then(|recipe| records.best.get(&recipe));
    let figures = [
        Some(("Score", status.score().to_string())),
        par.map(|par| ("Par", par.score().to_string())),
        best.map(|best| ("Your best", best.to_string())),
        Some((
            "Gold",
            format!("{} of {}", status.tally.gold, status.total_gold()),
        )),
        session
            .setup
            .landscape()
            .map(|landscape| ("Landscape", landscape.to_string())),
    ];
    let next_game = match session.setup.lesson() {
        Some((number, _)) if outcome == Outcome::Won && number.index() + 1 < CAMPAIGN.len() => {
            "Next mission"
        }
        _ => "New Mars",
    };
    let reason = format!("{}. {remark}", outcome.explain(status.pose.at));
    let card = EndCard {
        art,
        title: words::headline(outcome),
        colour,
        reason,
        figures: figures.into_iter().flatten().collect(),
        next_game,
        suggests_retry: false,
    };
    let show_stars = |ui: &mut Ui| {
        if earned.is_some() {
            let (_, rect) = ui.allocate_space(vec2(90.0, 26.0));
            let colour = if session.notes.marks().is_empty() {
                theme::ACCENT
            } else {
                theme::MUTED
            };
            paint_stars(
                ui,
                rect.left_center() + vec2(8.0, 0.0),
                24.0,
                earned,
                colour,
            );
        }
    };
    card.show(&mut gui, show_stars, legend)
}

fn legend(ui: &mut Ui) {
    ui.add_space(8.0);
    let (_, sample) = ui.allocate_space(vec2(22.0, 10.0));
    ui.painter().line_segment(
        [sample.left_center(), sample.right_center()],
        (3.0, theme::TEXT),
    );
    ui.label("You");
    let (_, sample) = ui.allocate_space(vec2(22.0, 10.0));
    ui.painter().extend(Shape::dotted_line(
        &[sample.left_center() + vec2(4.0, 0.0), sample.right_center()],
        theme::SENSOR,
        7.0,
        2.2,
    ));
    ui.label("Autopilot");
}

/// Three stars, from `left` on. Those not earned are small as well as dim.
pub fn paint_stars(ui: &Ui, left: Pos2, size: f32, earned: Option<Stars>, colour: Color32) {
    for nth in 0..3 {
        let (size_now, colour) = if earned.is_some_and(|stars| nth < stars as u8) {
            (size, colour)
        } else {
            (size * 0.6, theme::MUTED.gamma_multiply(0.45))
        };
        ui.paint_text(
            left + vec2((f32::from(nth) + 0.5) * (size + 2.0), 0.0),
            Align2::CENTER_CENTER,
            icon::STAR,
            theme::icons(size_now),
            colour,
        );
    }
}

//! The card at the end of a mission.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Pos2, Ui, vec2};

use super::par::ParState;
use super::records::recipe;
use super::words;
use crate::art::Art;
use crate::rover::{Mission, Outcome, Stars};
use crate::setup::{CAMPAIGN, Configurable};
use crate::window::events::{NextGame, StartSuggestedGame};
use crate::window::panels::{Choice, EndCard};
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
    app.add_observer(on_start_suggested_game.run_if(in_state(Scene::Rover)));
}

/// All that the card is about.
#[derive(SystemParam)]
struct Results<'w> {
    session: Res<'w, Session<Mission>>,
    par: Res<'w, ParState>,
    records: Res<'w, Records>,
}

impl Results<'_> {
    /// There are none for a mission with a mark.
    fn stars(&self) -> Option<Stars> {
        let mission = self.session.game();
        let par = self.par.known().filter(|_| {
            mission.outcome() == Some(Outcome::Won) && self.session.notes.marks().is_empty()
        })?;
        Some(par.stars(mission.status().score()))
    }

    /// The buttons, with the one that the player most likely wants first.
    fn choices(&self) -> Vec<Choice> {
        let setup = &self.session.setup;
        let is_won = self.session.game().outcome() == Some(Outcome::Won);
        let new_mars = Choice::new(icon::PLAY, "New Mars", "Land on a new map", NextGame::Fresh);
        if setup.is_drawn() {
            let again = Choice::new(icon::REPEAT, "Try again", "Land here again", NextGame::Same);
            return if is_won {
                vec![new_mars, again]
            } else {
                vec![again, new_mars]
            };
        }
        let tip = "You have seen this map, so it sets no record";
        let same_map = Choice::new(icon::REPEAT, "Same map, no record", tip, NextGame::Same);
        let Some((number, _)) = setup.campaign_mission() else {
            return vec![new_mars, same_map];
        };

        let tip = "This mission on a new map, where stars can be earned";
        let retry = |label| Choice::new(icon::STAR, label, tip, NextGame::OnAnotherBoard);
        if !is_won {
            return vec![retry("Try a new map"), same_map];
        }
        let is_last = number.index() + 1 == CAMPAIGN.len();
        let tip = "Go on with the campaign";
        let next = Choice::new(icon::PLAY, "Next mission", tip, NextGame::Fresh);
        match self.records.stars.get(&number) {
            _ if is_last => vec![retry("Try a new map"), same_map],
            Some(Stars::Three) => vec![next, retry("Try a new map")],
            _ => vec![retry("Try for three stars"), next],
        }
    }

    /// Why there is no record, or else what the next star would take.
    fn remark(&self) -> String {
        if let Some(cause) = &self.session.notes.forfeit {
            return format!("A forfeit by {cause}");
        }
        if let Some(marks) = words::marks(&self.session.notes) {
            return format!("No record: {marks}.");
        }
        match (self.stars(), self.par.known()) {
            (Some(Stars::One), Some(par)) => {
                format!("Two stars need {}.", par.score_for(Stars::Two))
            }
            (Some(Stars::Two), Some(par)) => format!("Three stars need {}.", par.score()),
            _ => String::new(),
        }
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        let setup = &self.session.setup;
        let status = self.session.game().status();
        let best = recipe(setup).and_then(|recipe| self.records.best.get(&recipe));
        let figures = [
            Some(("Score", words::points(status.score()))),
            self.par
                .known()
                .map(|par| ("Par", words::points(par.score()))),
            best.map(|&best| ("Your best", words::points(best))),
            Some((
                "Gold",
                format!("{} of {}", status.tally.gold, status.total_gold()),
            )),
            setup
                .landscape()
                .map(|landscape| ("Landscape", landscape.to_string())),
        ];
        figures.into_iter().flatten().collect()
    }
}

/// Does what the card's first button does.
fn on_start_suggested_game(_: On<StartSuggestedGame>, results: Results, mut commands: Commands) {
    commands.trigger(results.choices()[0].next);
}

/// Shows how the mission ended, its score and its stars.
fn show_end_card(mut gui: Gui, results: Results) -> Result {
    let mission = results.session.game();
    let Some(outcome) = mission.outcome() else {
        return Ok(());
    };
    let (art, colour) = match outcome {
        Outcome::Won => (Art::Gold, theme::ACCENT),
        Outcome::Trapped => (Art::Wreck, theme::DANGER),
        Outcome::Stranded => (Art::Pad, theme::DANGER),
        Outcome::Quit => (Art::Rover, theme::MUTED),
    };
    let ending = outcome.explain(mission.status().pose.at);
    let card = EndCard {
        art,
        title: words::headline(outcome),
        colour,
        reason: format!("{ending}. {}", results.remark()),
        figures: results.figures(),
        choices: results.choices(),
        has_result: false,
    };
    card.show(&mut gui, |ui| {
        if let Some(stars) = results.stars() {
            let (_, rect) = ui.allocate_space(vec2(90.0, 26.0));
            paint_stars(ui, rect.left_center() + vec2(8.0, 0.0), 24.0, stars);
        } else if outcome == Outcome::Won {
            ui.line(icon::CHECK_CIRCLE, theme::icons(24.0), theme::GOOD);
        }
    })
}

/// Three stars, from `left` on. Those not earned are small as well as dim.
pub fn paint_stars(ui: &Ui, left: Pos2, size: f32, earned: Stars) {
    for nth in 0..3 {
        let (size_now, colour) = if nth < earned as u8 {
            (size, theme::ACCENT)
        } else {
            (size * 0.6, theme::MUTED.gamma_multiply(0.45))
        };
        let centre = left + vec2((f32::from(nth) + 0.5) * (size + 2.0), 0.0);
        let font = theme::icons(size_now);
        ui.paint_text(centre, Align2::CENTER_CENTER, icon::STAR, font, colour);
    }
}

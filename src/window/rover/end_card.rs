//! What is said at the end of a mission.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hint::Hint;
use super::par::ParState;
use super::records::{recipe, stars_for};
use super::words;
use crate::record::Records;
use crate::rover::{Mission, Outcome, Stars};
use crate::setup::{Configurable, missions_in_order};
use crate::window::events::NextGame;
use crate::window::panels::{Briefing, Verdict};
use crate::window::session::Session;
use crate::window::theme;
use crate::window::widgets::Action;
use crate::words::advice_in_words;

/// All that the card is about.
#[derive(SystemParam)]
pub struct Results<'w> {
    session: Res<'w, Session<Mission>>,
    par: Res<'w, ParState>,
    records: Res<'w, Records>,
}

impl Results<'_> {
    /// After a wreck on a buried trap, `hint` holds what could have been proved instead.
    pub fn write_end_card(&self, briefing: &mut Briefing, hint: &Hint) {
        let mission = self.session.game();
        let Some(outcome) = mission.outcome() else {
            return;
        };
        let colour = match outcome {
            Outcome::Won => theme::ACCENT,
            Outcome::Trapped | Outcome::Stranded => theme::DANGER,
            Outcome::Quit => theme::MUTED,
        };
        let stars = stars_for(&self.session, &self.par);
        briefing.verdict = Some(Verdict {
            title: words::headline(outcome).into(),
            colour,
            stars,
        });
        briefing.buttons = self.buttons();
        briefing.figures = self.figures();
        match hint.advice() {
            Some(advice) => briefing.say(advice_in_words(advice), theme::SENSOR),
            None => briefing.say(self.remark(outcome, stars), theme::TEXT),
        }
    }

    fn buttons(&self) -> Vec<Action> {
        let setup = &self.session.setup;
        let is_won = self.session.game().outcome() == Some(Outcome::Won);
        let same_map = Action::new(
            "Same map",
            "You have seen this map, so it sets no record",
            NextGame::Same,
        );
        let new_map = Action::new("New map", "Land on a new map", NextGame::Fresh);
        let Some((number, _)) = setup.campaign_mission() else {
            return match setup.is_drawn() && !is_won {
                true => vec![same_map.primary(), new_map],
                false => vec![new_map.primary(), same_map],
            };
        };
        let retry =
            |label| Action::new(label, "This mission on a new map", NextGame::OnAnotherBoard);
        if !is_won || number.next_in(missions_in_order()).is_none() {
            return vec![retry("New map").primary(), same_map];
        }
        let next = Action::new("Next mission", "Go on with the campaign", NextGame::Fresh);
        match self.records.stars.get(&number) {
            Some(Stars::Three) => vec![next.primary(), retry("New map")],
            _ => vec![retry("Try for three stars").primary(), next],
        }
    }

    /// What went wrong, why there is no record, or else what the next star would take.
    fn remark(&self, outcome: Outcome, stars: Option<Stars>) -> String {
        let status = self.session.game().status();
        if let Some(cause) = &self.session.notes.forfeit {
            return format!("A forfeit by {cause}");
        }
        if outcome != Outcome::Won {
            let gold = status.tally.gold;
            return format!("You had found {gold} of {} gold.", status.total_gold());
        }
        if let Some(marks) = words::marks(&self.session.notes) {
            return format!("No stars or record: {marks}.");
        }
        let scored = format!("You scored {}", words::points(status.score()));
        match (stars, self.par.known()) {
            _ if self.session.setup.settings.buried => "All the gold, and no hint.".into(),
            (Some(Stars::One), Some(par)) => {
                format!("{scored}. Two stars need {}.", par.score_for(Stars::Two))
            }
            (Some(Stars::Two), Some(par)) => format!("{scored}. Three stars need {}.", par.score()),
            (Some(Stars::Three), _) => format!("{scored}, and made par."),
            _ => format!("{scored}."),
        }
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        let setup = &self.session.setup;
        let best = recipe(setup).and_then(|recipe| self.records.best.get(&recipe));
        let best = best.map(|&best| ("Your best", words::points(best)));
        let landscape = setup.landscape().map(|it| ("Landscape", it.to_string()));
        best.into_iter().chain(landscape).collect()
    }
}

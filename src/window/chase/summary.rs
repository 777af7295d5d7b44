//! What is said of a chase: its title, its rules, and how it ended.

use bevy::prelude::*;

use super::totals::Totals;
use super::words;
use crate::art::Art;
use crate::chase::{Chase, Side};
use crate::record::Session;
use crate::setup::Configurable;
use crate::window::app::{AskForNewGame, GamePhase, NextGame, Scene, UpdateSet};
use crate::window::ui::widgets::Action;
use crate::window::ui::{Briefing, HelpPage, Verdict, theme};
use crate::words::{grouped, title_of_chase};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        write_briefing
            .in_set(UpdateSet::Brief)
            .run_if(in_state(Scene::Chase)),
    );
}

pub const CHASE_HELP: HelpPage = HelpPage {
    title: "The chase",
    rules: "Each turn every robber, and then every officer, steps to one of the eight cells round \
            it. The police win by arresting every robber. The robbers win if their bags together \
            reach the bribe, or if any is still free after the last turn. In some games \
            only the bribe wins for them.",
    legend: || {
        CITY_LEGEND
            .map(|(art, words)| (art, words.to_owned()))
            .into()
    },
};

const CITY_LEGEND: [(Art, &str); 6] = [
    (
        Art::JewelOdd,
        "A jewel is worth its row plus its column. An odd one is green, and pointed.",
    ),
    (Art::JewelEven, "An even one is gold, and has eight sides."),
    (
        Art::Building,
        "Nobody enters a building, but anyone can pass its corner.",
    ),
    (
        Art::Robber,
        "A robber bags each jewel that it steps on, until its bag is full.",
    ),
    (
        Art::GreedyRobber,
        "A greedy robber moves again on an even value, up to three moves. Walking into a \
             friend spills half its bag.",
    ),
    (
        Art::Officer,
        "An officer arrests any robber on its cell, takes the bag off the haul, and confiscates \
         loose jewels.",
    ),
];

/// Writes the title, and at the end the summary.
fn write_briefing(
    session: Res<Session<Chase>>,
    phase: Res<State<GamePhase>>,
    totals: Totals,
    mut briefing: ResMut<Briefing>,
) {
    let chase = session.game();
    briefing.title = title_of_chase(&session.setup);
    briefing.subtitle = words::players(&session.setup);
    briefing.help = CHASE_HELP;
    let Some(outcome) = chase.outcome().filter(|_| *phase == GamePhase::Over) else {
        return;
    };
    let has_police_won = chase.goal().winner(outcome) == Some(Side::Police);
    briefing.verdict = Some(Verdict {
        title: chase.goal().headline(outcome).into(),
        colour: if has_police_won {
            theme::POLICE
        } else {
            theme::ACCENT
        },
        stars: None,
    });
    match &session.notes.forfeit {
        Some(cause) => briefing.say(format!("A forfeit by {cause}"), theme::TEXT),
        None => briefing.say(format!("{:#}.", chase.verdict(outcome)), theme::TEXT),
    }
    briefing.facts = vec![
        ("Turns", chase.turn().to_string()),
        (
            "Caught",
            format!("{} of {}", totals.caught(), totals.robbers()),
        ),
        ("Haul", format!("{:#}", totals.haul())),
        ("Confiscated", format!("{:#}", totals.confiscated())),
        ("On the street", grouped(totals.on_street())),
    ];
    let label = if session.setup.is_drawn() {
        "New dice"
    } else {
        "New city"
    };
    briefing.buttons = vec![
        Action::new("Same again", "Start this same game again", NextGame::Same),
        Action::new(label, "Go on to a new game", AskForNewGame).primary(),
    ];
}

//! The chase in plain words.

use crate::chase::{Chase, Figure, Forecast, Intent, PoliceAi, RobberAi, Side, value_at};
use crate::game::Level;
use crate::grid::Position;
use crate::setup::ChaseSetup;
use crate::words::{counted, name_of};

/// Who plays whom, such as "You against hard police".
pub fn players(setup: &ChaseSetup) -> String {
    let ai = |side| {
        let name = setup.ai_name(side);
        match Level::of_ai(&name) {
            Some(Level::Easy) => format!("{side} by dice"),
            Some(level) => format!("{level} {side}"),
            None => format!("{name} {side}"),
        }
    };
    match setup.play {
        Some(side) => format!("You against {}", ai(side.other())),
        None if (setup.police_ai, setup.robber_ai) == (PoliceAi::Random, RobberAi::Random) => {
            "Dice move everyone".into()
        }
        None => format!("{}, {}", ai(Side::Police), ai(Side::Robbers)),
    }
}

/// The mover's step onto a cell, if that is legal, and what it would do.
pub fn outlook(chase: &Chase, to: Position) -> Option<String> {
    let direction = chase.direction_to(to)?;
    Some(
        match forecast(chase.forecast(to), chase.to_move()?.side()) {
            effect if effect.is_empty() => format!("Go {}", direction.in_words()),
            effect => format!("Go {}: {effect}", direction.in_words()),
        },
    )
}

/// What a move would do, such as "take $14 and move again". Empty for a quiet one.
fn forecast(forecast: Forecast, side: Side) -> String {
    let verb = if side == Side::Police {
        "confiscate"
    } else {
        "take"
    };
    let parts = [
        forecast.is_arrested.then(|| "be arrested".into()),
        (forecast.arrests > 0).then(|| format!("arrest {}", counted(forecast.arrests, "robber"))),
        (forecast.spills > 0).then(|| format!("spill {}", forecast.spills)),
        forecast.takes.map(|value| format!("{verb} {value}")),
        forecast.bag_is_full.then(|| "find the bag full".into()),
        forecast.pays_bribe.then(|| "pay the bribe".into()),
        (forecast.moves_again && !forecast.pays_bribe).then(|| "move again".into()),
        (forecast.is_risky() && !forecast.is_arrested)
            .then(|| "end within an officer's reach".into()),
    ];
    parts
        .into_iter()
        .flatten()
        .collect::<Vec<String>>()
        .join(" and ")
}

pub fn intent(chase: &Chase, intent: Intent) -> String {
    match intent {
        Intent::Wandering => "Wandering".into(),
        Intent::Seeking => "Seeking the jewels in line with it".into(),
        Intent::Chasing(robber) => format!("Closing on {}", name_of(chase, robber)),
        Intent::Fleeing(officer) => format!("Keeping away from {}", name_of(chase, officer)),
        Intent::Fetching(at) => format!("After the {} jewel at {at}", value_at(at)),
    }
}

pub fn figure_tip(chase: &Chase, figure: Figure) -> String {
    let detail = match figure {
        Figure::Robber(id) => chase.robber(id).map(|robber| {
            if robber.active {
                format!("{}, {:#}", counted(robber.bag.len(), "jewel"), robber.worth)
            } else {
                "arrested".into()
            }
        }),
        Figure::Officer(id) => chase.officer(id).map(|officer| {
            format!(
                "{} caught, {:#} confiscated",
                officer.caught, officer.confiscated
            )
        }),
    };
    format!("{}: {}", name_of(chase, figure), detail.unwrap_or_default())
}

pub fn cell_tip(chase: &Chase, at: Position) -> String {
    match chase.loot_at(at) {
        Some(_) => format!("A jewel worth {}, at {at}", value_at(at)),
        None if chase.is_building(at) => format!("A building, at {at}"),
        None => at.to_string(),
    }
}

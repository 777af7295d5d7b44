//! The chase in plain words.

use crate::chase::{
    Chase, ChaseEvent, Figure, Forecast, Intent, Outcome, PoliceAi, RobberAi, Side, value_at,
};
use crate::grid::{Direction, Position};
use crate::setup::{ChaseSetup, ChaseSource, PRESETS, file_name};
use crate::window::widgets::counted;

pub fn title(setup: &ChaseSetup) -> String {
    let city = match (&setup.source, setup.case()) {
        (_, Some((number, case))) => return format!("Case {number} · {}", case.title),
        (ChaseSource::Scenario(path), _) => file_name(path),
        _ => PRESETS
            .iter()
            .find(|preset| preset.setup.settings == setup.settings)
            .map_or("Custom".into(), |preset| preset.title.clone()),
    };
    format!("{city} · seed {}", setup.seed)
}

pub fn name(chase: &Chase, figure: impl Into<Figure>) -> String {
    let figure = figure.into();
    if chase.is_greedy(figure) {
        format!("Greedy {}", figure.number())
    } else {
        figure.to_string()
    }
}

pub fn event(chase: &Chase, event: ChaseEvent) -> String {
    match event {
        ChaseEvent::Moved { figure, to, .. } => format!("{} moved to {to}", name(chase, figure)),
        ChaseEvent::Greeted {
            robber,
            other,
            spills: 0,
            ..
        } => {
            format!("{} greeted {}", name(chase, robber), name(chase, other))
        }
        ChaseEvent::Greeted {
            robber,
            other,
            spills,
            ..
        } => {
            format!(
                "{} bumped {}, spilled {spills}",
                name(chase, robber),
                name(chase, other)
            )
        }
        ChaseEvent::Spilled { to, .. } => format!("A jewel fell on {to}"),
        ChaseEvent::PickedUp { robber, at, value } => {
            format!("{} took {value} at {at}", name(chase, robber))
        }
        ChaseEvent::BagFull { robber, value, .. } => {
            format!("{} had no room for {value}", name(chase, robber))
        }
        ChaseEvent::ExtraMove { robber, .. } => {
            format!("{} earned another move", name(chase, robber))
        }
        ChaseEvent::Arrested {
            robber, by, worth, ..
        } => {
            format!(
                "{} arrested {} ({worth})",
                name(chase, by),
                name(chase, robber)
            )
        }
        ChaseEvent::Confiscated { officer, value, .. } => {
            format!("{} confiscated {value}", name(chase, officer))
        }
        ChaseEvent::Ended(Outcome::Escaped) => "The robbers escaped".into(),
        ChaseEvent::Ended(Outcome::Bribed) => "The robbers paid the bribe".into(),
        ChaseEvent::Ended(Outcome::Caught) => "The last robber was caught".into(),
        ChaseEvent::Ended(Outcome::Quit) => "You gave up".into(),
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
        forecast.moves_again.then(|| "move again".into()),
        (forecast.is_in_reach && !forecast.moves_again)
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
        Intent::Chasing(robber) => format!("Closing on {}", name(chase, robber)),
        Intent::Fleeing(officer) => format!("Keeping away from {}", name(chase, officer)),
        Intent::Fetching(at) => format!("After the {} jewel at {at}", value_at(at)),
    }
}

pub fn hint(chase: &Chase, figure: Figure, direction: Direction, to: Position) -> String {
    let outlook = chase.forecast(to);
    let is_nearer = |goal: Position| {
        chase
            .position_of(figure)
            .is_some_and(|from| to.squared_distance(goal) < from.squared_distance(goal))
    };
    let nearest_robber = chase
        .robbers()
        .filter_map(|robber| Some((robber.at?.squared_distance(to), robber.id)))
        .min();
    let reason = match (
        chase.intent_of(figure, PoliceAi::Tactician, RobberAi::Mastermind),
        nearest_robber,
    ) {
        _ if outlook.is_arrested => "every other move turns out worse".into(),
        (Some(Intent::Chasing(_)), Some((_, robber))) if outlook.arrests == 0 => {
            format!("it narrows the ways out for {}", name(chase, robber))
        }
        _ if outlook.takes.is_some() || outlook.arrests > 0 => forecast(outlook, figure.side()),
        (Some(Intent::Fleeing(officer)), _) if !outlook.is_in_reach => {
            format!("it keeps out of {}'s reach", name(chase, officer))
        }
        (Some(Intent::Fetching(at)), _) if is_nearer(at) => {
            format!("it leads to the {} jewel at {at}", value_at(at))
        }
        _ => "it turned out best when played ahead".into(),
    };
    format!("Go {}: {reason}.", direction.in_words())
}

pub fn figure_tip(chase: &Chase, figure: Figure) -> String {
    let detail = match figure {
        Figure::Robber(id) => chase.robber(id).map(|robber| {
            if robber.active {
                format!("{}, {}", counted(robber.bag.len(), "jewel"), robber.worth)
            } else {
                "arrested".into()
            }
        }),
        Figure::Officer(id) => chase.officer(id).map(|officer| {
            format!(
                "{} caught, {} confiscated",
                officer.caught, officer.confiscated
            )
        }),
    };
    format!("{}: {}", name(chase, figure), detail.unwrap_or_default())
}

pub fn cell_tip(chase: &Chase, at: Position) -> String {
    match chase.loot_at(at) {
        Some(_) => format!("A jewel worth {}, at {at}", value_at(at)),
        None => at.to_string(),
    }
}

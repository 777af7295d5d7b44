//! A driver that sees what the player sees, never drives blind, and plans for score.
//!
//! The pads of a map with a battery are laid along its route. So a change that alters its sweep
//! alters those maps too, and seeds must keep their maps.

mod bias;
mod curiosity;
mod proofs;
mod readings;
mod routes;
mod sweep;
mod tour;

pub(super) use self::bias::RouteBias;
use super::buried::Prover;
use super::search::Search;
use super::{Command, Mapper, Mission, MissionState, Order, Preview, Status, Tile};
use crate::game::{Game, end_slice, run_to_end};
use crate::grid::Position;

/// Plans one sequence at a time. It remembers nothing, and is kept only for its working memory.
#[derive(Default)]
pub struct Autopilot {
    search: Search,
    prover: Option<Prover>,
    bias: RouteBias,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub commands: Vec<Command>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// Maps this many cells, and collects this much gold on the way.
    Explore {
        cells: usize,
        gold: usize,
    },
    /// All the gold has been sighted.
    Collect,
    Recharge(Position),
    /// Makes for gold that is in sight.
    Fetch(Position),
    /// Makes for the likeliest of the places that the readings leave for the nearest gold.
    Guess {
        guess: Position,
        places: usize,
    },
    /// Makes for an unread cell that is proved to hide no trap.
    Proved(Position),
}

/// Why the autopilot has no plan, and so gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Impasse {
    #[error("every way on needs a guess, and it never guesses")]
    NeedsGuess,
    #[error("no two readings prove a step safe, and the traps can lie in too many ways to try")]
    TooManyArrangements,
    #[error("it knows no way on from here")]
    NoWay,
}

impl Autopilot {
    pub(super) fn with_bias(bias: RouteBias) -> Self {
        Self {
            bias,
            ..Self::default()
        }
    }

    /// Drives a mission to its end. It gives up rather than guess at a buried trap.
    pub fn finish(&mut self, mission: &mut Mission) {
        run_to_end(self.drive(mission, |_| {}));
    }

    /// Drives to the end, one sequence in a slice, and shows `watch` the mission after each
    /// command.
    pub(crate) async fn drive(&mut self, mission: &mut Mission, mut watch: impl FnMut(&Mission)) {
        while let Some(plan) = self.plan_for(mission) {
            for order in Order::sequence(&plan.commands) {
                if mission.play(order).is_ok() {
                    watch(mission);
                }
            }
            end_slice().await;
        }
        // This is refused if the mission is over, as it is unless a drawn map needs a guess.
        _ = mission.play(Order::GiveUp);
    }

    /// What it would do from some moment on, for up to this many sequences. It fails only if it has
    /// not even one.
    pub(crate) async fn plans_from(
        state: MissionState,
        sequences: usize,
    ) -> Result<Vec<Plan>, Impasse> {
        let mut autopilot = Self::default();
        let mut mission = Mission::start(&state);
        let mut plans = Vec::new();
        while plans.len() < sequences && !mission.is_over() {
            let plan = match autopilot.plan_or_impasse(mission.mapper(), &mission.status()) {
                Ok(plan) => plan,
                Err(impasse) if plans.is_empty() => return Err(impasse),
                Err(_) => break,
            };
            mission.send(&plan.commands);
            plans.push(plan);
            end_slice().await;
        }
        Ok(plans)
    }

    /// The same plans, as the orders that send them.
    #[cfg(test)]
    pub(crate) async fn orders_from(state: MissionState, sequences: usize) -> Vec<Order> {
        let plans = Self::plans_from(state, sequences).await.unwrap();
        let orders = plans
            .iter()
            .flat_map(|plan| Order::sequence(&plan.commands));
        orders.collect()
    }

    fn plan_for(&mut self, mission: &Mission) -> Option<Plan> {
        if mission.is_over() {
            return None;
        }
        self.plan(mission.mapper(), &mission.status())
    }

    /// The next sequence. Unless it recharges, it maps or reads a cell or collects gold, so
    /// missions end.
    pub(crate) fn plan(&mut self, mapper: &Mapper, status: &Status) -> Option<Plan> {
        self.plan_or_impasse(mapper, status).ok()
    }

    /// The same, with the reason if there is none.
    pub(crate) fn plan_or_impasse(
        &mut self,
        mapper: &Mapper,
        status: &Status,
    ) -> Result<Plan, Impasse> {
        if let Some(radar) = mapper.radar() {
            let Self { search, prover, .. } = self;
            return proofs::follow_proofs(search, prover, mapper, radar, status.pose);
        }
        let has_readings = status.detector.is_some() && !mapper.must_keep_to_sweep;

        let all_sighted = status.unsighted_gold(mapper) == 0;
        let plan = all_sighted
            .then(|| tour::collect_all(&mut self.search, mapper, status.pose))
            .flatten()
            .or_else(|| {
                has_readings.then(|| readings::follow_readings(mapper, status, self.bias))?
            })
            .or_else(|| sweep::explore(&mut self.search, mapper, status, self.bias))
            .ok_or(Impasse::NoWay)?;
        Ok(self.recharge_before(&plan, mapper, status).unwrap_or(plan))
    }

    /// A trip to a pad, if the plan would eat into the reserve without winning the mission.
    fn recharge_before(&mut self, plan: &Plan, mapper: &Mapper, status: &Status) -> Option<Plan> {
        let capacity = status.battery?.capacity;
        let is_last =
            plan.reason == Reason::Collect && status.gold_left as usize <= tour::MOST_STOPS;
        let reserve = if is_last { 1 } else { capacity / 4 };
        let lowest_charge = |commands| Preview::of(mapper, status, commands).lowest_charge;
        let is_pad = |at| mapper.tile(at) == Some(Tile::Pad);
        if is_pad(status.pose.at) || lowest_charge(&plan.commands) >= Some(reserve) {
            return None;
        }
        let (commands, pad) = self
            .search
            .nearest(mapper, status.pose, |pose| is_pad(pose.at))?;
        let gets_there = Preview::of(mapper, status, &commands).lowest_charge > Some(0);
        gets_there.then_some(Plan {
            commands,
            reason: Reason::Recharge(pad.at),
        })
    }
}

//! One game of a match.

use std::time::Duration;

use serde::Serialize;

use super::bot::{Bot, Silence};
use super::entrants::{Entrant, Player};
use crate::chase::{Chase, Move, Side};
use crate::game::{Game, Seed, run_while};
use crate::lab::Cancel;
use crate::record::{AnyReplay, HiddenBoard, History, Notes, Replay};
use crate::rover::{self, Autopilot, Instruction, Mission, Order};
use crate::setup::{ChaseSetup, RoverSetup, Setup};
use crate::terminal::chase::read_move;
use crate::terminal::{chase_printer, rover_printer};

/// A rover that is still driving after this many commands for each cell is going in circles.
const MOST_COMMANDS_A_CELL: u64 = 50;

/// An entrant's place in the list of them all.
pub type EntrantIndex = usize;

#[derive(Clone, Copy)]
pub enum Seating {
    Chase {
        police: EntrantIndex,
        robbers: EntrantIndex,
    },
    Rover {
        driver: EntrantIndex,
    },
}

pub struct GameResult {
    seed: Seed,
    pub seating: Seating,
    outcome: &'static str,
    pub winner: Option<EntrantIndex>,
    /// On Mars.
    pub score: Option<i64>,
    pub forfeit: Option<(EntrantIndex, String)>,
    pub replay: AnyReplay,
}

#[derive(Default, Serialize)]
pub struct GameLine<'a> {
    game: u64,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    police: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    robbers: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    driver: Option<&'a str>,
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<String>,
}

impl GameResult {
    pub fn line<'a>(&self, game: u64, entrants: &'a [Entrant]) -> GameLine<'a> {
        let name = |index: EntrantIndex| entrants[index].name.as_str();
        let forfeit = self.forfeit.as_ref();
        let line = GameLine {
            game,
            seed: self.seed.0,
            outcome: self.outcome,
            score: self.score,
            forfeit: forfeit.map(|(index, why)| format!("{}: {why}", name(*index))),
            ..GameLine::default()
        };
        match self.seating {
            Seating::Chase { police, robbers } => GameLine {
                police: Some(name(police)),
                robbers: Some(name(robbers)),
                winner: Some(if self.winner == Some(police) {
                    Side::Police
                } else {
                    Side::Robbers
                }),
                ..line
            },
            Seating::Rover { driver } => GameLine {
                driver: Some(name(driver)),
                ..line
            },
        }
    }
}

pub struct Referee<'a> {
    pub base: &'a Setup,
    pub entrants: &'a [Entrant],
    pub move_time: Duration,
    pub cancel: Cancel,
}

impl Referee<'_> {
    /// The games that are played on each board.
    pub fn seatings(&self) -> Vec<Seating> {
        let everyone = 0..self.entrants.len();
        let rivals_of = |police| {
            let others = everyone.clone().filter(move |&robbers| robbers != police);
            others.map(move |robbers| Seating::Chase { police, robbers })
        };
        match self.base {
            Setup::Chase(_) => everyone.clone().flat_map(rivals_of).collect(),
            Setup::Rover(_) => everyone.map(|driver| Seating::Rover { driver }).collect(),
        }
    }

    /// `None` if the match is cancelled before the game is over. Nothing else fails here, since the
    /// setup has been checked and only legal moves are played.
    pub fn play(&self, seed: Seed, seating: Seating) -> Option<GameResult> {
        match (self.base.on_seed(seed), seating) {
            (Setup::Chase(setup), Seating::Chase { police, robbers }) => {
                self.chase(setup, police, robbers)
            }
            (Setup::Rover(setup), Seating::Rover { driver }) => self.mission(&setup, driver),
            _ => None,
        }
    }

    fn forfeit_note(&self, forfeit: Option<&(EntrantIndex, String)>) -> Option<String> {
        forfeit.map(|(loser, why)| format!("{}: {why}", self.entrants[*loser].name))
    }

    fn start_bot(&self, entrant: EntrantIndex) -> Option<Bot> {
        let Player::Bot(command) = &self.entrants[entrant].player else {
            return None;
        };
        Some(Bot::start(command, self.move_time, &self.cancel))
    }

    fn chase(
        &self,
        mut setup: ChaseSetup,
        police: EntrantIndex,
        robbers: EntrantIndex,
    ) -> Option<GameResult> {
        let entrant_of = |side| {
            if side == Side::Police {
                police
            } else {
                robbers
            }
        };
        if let Player::ChaseAi(level) = self.entrants[police].player {
            setup.police_ai = level.police();
        }
        if let Player::ChaseAi(level) = self.entrants[robbers].player {
            setup.robber_ai = level.robbers();
        }
        setup.play = None;
        let board = run_while(HiddenBoard::<Chase>::generate(&setup), || {
            !self.cancel.is_requested()
        })?
        .ok()?;
        let mut history = History::<Chase>::new(board.opening(&setup));
        let start = |side| Some((side, self.start_bot(entrant_of(side))?));
        let mut bots: Vec<_> = [Side::Police, Side::Robbers]
            .into_iter()
            .filter_map(start)
            .collect();

        // Printing to a bot cannot fail.
        for (_, bot) in &mut bots {
            _ = chase_printer::start(&mut bot.out, history.game(), &setup);
        }
        let mut forfeit = None;
        while let Some(figure) = history
            .game()
            .to_move()
            .filter(|_| !self.cancel.is_requested())
        {
            let side = figure.side();
            let chase = history.game_mut();
            let step = match bots.iter_mut().find(|(seat, _)| *seat == side) {
                None => chase
                    .choose(&mut setup.police_ai, &mut setup.robber_ai)?
                    .into(),
                Some((_, bot)) => {
                    _ = chase_printer::question(&mut bot.out, chase);
                    match bot.answer(|line| read_move(chase, line)) {
                        Ok(step) => step,
                        Err(Silence::Cancelled) => return None,
                        Err(Silence::Forfeit(why)) => {
                            forfeit = Some((entrant_of(side), why));
                            Move::GiveUp
                        }
                    }
                }
            };
            // A game that is given up is lost by "the player", so that is who gave up.
            if step == Move::GiveUp {
                setup.play = Some(side);
            }
            history.play(step).ok()?;
            for (_, bot) in &mut bots {
                _ = chase_printer::after_move(&mut bot.out, history.game(), &setup);
            }
        }
        let outcome = history.game().outcome()?;
        bots.into_iter().for_each(|(_, bot)| bot.dismiss());

        let [police_name, robbers_name] = [police, robbers].map(|index| &self.entrants[index].name);
        let notes = Notes {
            players: Some(format!(
                "{police_name} as police, {robbers_name} as robbers"
            )),
            forfeit: self.forfeit_note(forfeit.as_ref()),
            ..Notes::default()
        };
        Some(GameResult {
            seed: setup.seed,
            seating: Seating::Chase { police, robbers },
            outcome: outcome.into(),
            winner: setup.winner(outcome).map(entrant_of),
            score: None,
            forfeit,
            replay: AnyReplay::Chase(Replay::of(&setup, &board, notes, &mut history)),
        })
    }

    fn mission(&self, setup: &RoverSetup, driver: EntrantIndex) -> Option<GameResult> {
        let board = run_while(HiddenBoard::<Mission>::generate(setup), || {
            !self.cancel.is_requested()
        })?
        .ok()?;
        let mut history = History::<Mission>::new(board.opening(setup));
        let most_commands = (MOST_COMMANDS_A_CELL * history.game().mapper().size().area() as u64)
            .clamp(1000, 1_500_000);
        let mut autopilot = Autopilot::default();
        let mut bot = self.start_bot(driver);
        if let Some(bot) = &mut bot {
            _ = rover_printer::landing(&mut bot.out, history.game(), setup);
        }

        let mut forfeit = None;
        while !history.game().is_over() && !self.cancel.is_requested() {
            let mission = history.game();
            let status = mission.status();
            let answer = match &mut bot {
                _ if status.tally.commands >= most_commands => Err(Silence::Forfeit(format!(
                    "not finished after {most_commands} commands"
                ))),
                Some(bot) => bot.answer(str::parse),
                None => {
                    let plan = autopilot.plan(mission.mapper(), &status);
                    Ok(plan.map_or(Instruction::GiveUp, |plan| {
                        Instruction::Sequence(plan.commands)
                    }))
                }
            };
            let mut orders = match answer {
                Ok(instruction) => instruction.orders(),
                Err(Silence::Cancelled) => return None,
                Err(Silence::Forfeit(why)) => {
                    forfeit = Some((driver, why));
                    vec![Order::GiveUp]
                }
            };
            let run = orders
                .iter()
                .take_while(|&&order| history.play(order).is_ok())
                .count();
            orders.truncate(run);
            if let Some(bot) = &mut bot {
                _ = rover_printer::after_round(&mut bot.out, history.game(), setup, &orders);
            }
        }
        let outcome = history.game().outcome()?;
        bot.into_iter().for_each(Bot::dismiss);

        let notes = Notes {
            players: Some(self.entrants[driver].name.clone()),
            forfeit: self.forfeit_note(forfeit.as_ref()),
            ..Notes::default()
        };
        Some(GameResult {
            seed: setup.seed,
            seating: Seating::Rover { driver },
            outcome: outcome.into(),
            winner: (outcome == rover::Outcome::Won).then_some(driver),
            score: Some(history.game().status().score()),
            forfeit,
            replay: AnyReplay::Rover(Replay::of(setup, &board, notes, &mut history)),
        })
    }
}

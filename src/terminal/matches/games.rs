//! One game of a match.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::bot::{Bot, NoAnswer};
use super::entrants::{Entrant, Player};
use super::forfeit::Forfeit;
use super::log::Log;
use super::result::{EntrantIndex, GameResult, Seating};
use crate::chase::{Chase, Move, Side};
use crate::game::{Check, Game, Seed, run_while};
use crate::lab::Cancel;
use crate::record::{AnyReplay, Notes, Recorded, Replay, Session};
use crate::rover::{self, Autopilot, Instruction, Mission, Order};
use crate::setup::{ChaseSetup, Configurable, RoverSetup, Setup};
use crate::terminal::chase::read_move;
use crate::terminal::{chase_printer, rover_printer};

/// A rover that is still driving after this many commands for each cell is going in circles.
const MOST_COMMANDS_A_CELL: u64 = 50;

/// Why a game has no result.
pub enum Unfinished {
    Cancelled,
    Failed(io::Error),
}

impl Unfinished {
    fn because(cause: impl ToString) -> Self {
        Self::Failed(io::Error::other(cause.to_string()))
    }
}

type Played = Result<(GameResult, AnyReplay), Unfinished>;

pub struct Referee<'a> {
    pub base: &'a Setup,
    pub entrants: &'a [Entrant],
    pub move_time: Duration,
    pub log_folder: Option<&'a Path>,
    pub cancel: Cancel,
}

impl Referee<'_> {
    /// The games of one round, which are all played on one board.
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

    /// Plays the game that has this number, from 1.
    pub fn play(&self, game: u64, seed: Seed, seating: Seating) -> Played {
        match (self.base.on_seed(seed), seating) {
            (Setup::Chase(setup), Seating::Chase { police, robbers }) => {
                self.chase(game, setup, police, robbers)
            }
            (Setup::Rover(setup), Seating::Rover { driver }) => self.mission(game, setup, driver),
            _ => Err(Unfinished::because(
                "the players are seated for the other game",
            )),
        }
    }

    fn chase(
        &self,
        game: u64,
        mut setup: ChaseSetup,
        police: EntrantIndex,
        robbers: EntrantIndex,
    ) -> Played {
        let entrant_of = |side| match side {
            Side::Police => police,
            Side::Robbers => robbers,
        };
        if let Player::ChaseAi(level) = self.entrants[police].player {
            setup.police_ai = level.police();
        }
        if let Player::ChaseAi(level) = self.entrants[robbers].player {
            setup.robber_ai = level.robbers();
        }
        setup.play = None;
        let (mut police_ai, mut robber_ai) = (setup.police_ai, setup.robber_ai);
        let mut session = self.start_game::<Chase>(setup)?;
        let mut bots = Vec::new();
        for side in [Side::Police, Side::Robbers] {
            if let Some(mut bot) = self.start_bot(game, &side.to_string(), entrant_of(side))? {
                // Printing to a bot cannot fail.
                _ = chase_printer::start(&mut bot.out, session.game(), &session.setup);
                bots.push((side, bot));
            }
        }

        let mut forfeit = None;
        while let Some(figure) = session.game().to_move() {
            self.go_on()?;
            let side = figure.side();
            let chase = session.game_mut();
            let step = match bots.iter_mut().find(|(seat, _)| *seat == side) {
                None => chase
                    .choose(&mut police_ai, &mut robber_ai)
                    .map_or(Move::GiveUp, Move::from),
                Some((_, bot)) => {
                    _ = chase_printer::question(&mut bot.out, chase);
                    match bot.answer(|line| read_move(chase, line)) {
                        Ok(step) => step,
                        Err(NoAnswer::Cancelled) => return Err(Unfinished::Cancelled),
                        Err(NoAnswer::Forfeit(why)) => {
                            bot.note(format_args!("forfeit: {why}"));
                            forfeit = Some((entrant_of(side), why.to_string()));
                            Move::GiveUp
                        }
                    }
                }
            };
            // A game that is given up is lost by "the player", so that is who gave up.
            if step == Move::GiveUp {
                session.setup.play = Some(side);
            }
            session.play(step).map_err(Unfinished::because)?;
            for (_, bot) in &mut bots {
                _ = chase_printer::after_move(&mut bot.out, session.game(), &session.setup);
            }
        }
        for (_, bot) in bots {
            bot.dismiss().map_err(Unfinished::Failed)?;
        }

        let outcome = session.game().outcome().ok_or(Unfinished::Cancelled)?;
        let seating = Seating::Chase { police, robbers };
        session.notes = self.notes(seating, forfeit.as_ref());
        let replay = session.recorded();
        let result = GameResult {
            seed: session.setup.seed,
            seating,
            outcome: outcome.into(),
            winner: session.setup.winner(outcome).map(entrant_of),
            score: None,
            forfeit,
            fingerprint: fingerprint(&replay),
        };
        Ok((result, AnyReplay::Chase(replay)))
    }

    fn mission(&self, game: u64, setup: RoverSetup, driver: EntrantIndex) -> Played {
        let mut session = self.start_game::<Mission>(setup)?;
        let most_commands = (MOST_COMMANDS_A_CELL * session.game().mapper().size().area() as u64)
            .clamp(1000, 1_500_000);
        let mut autopilot = Autopilot::default();
        let mut bot = self.start_bot(game, "driver", driver)?;
        if let Some(bot) = &mut bot {
            _ = rover_printer::landing(&mut bot.out, session.game(), &session.setup);
        }

        let mut forfeit = None;
        while !session.game().is_over() {
            self.go_on()?;
            let mission = session.game();
            let status = mission.status();
            let answer = match &mut bot {
                _ if status.tally.commands >= most_commands => {
                    Err(Forfeit::Circling(most_commands).into())
                }
                Some(bot) => bot.answer(str::parse),
                None => {
                    let plan = autopilot.plan(mission.mapper(), &status);
                    Ok(plan.map_or(Instruction::GiveUp, |plan| {
                        Instruction::Sequence(plan.commands)
                    }))
                }
            };
            let orders = match answer {
                Ok(instruction) => instruction.orders(),
                Err(NoAnswer::Cancelled) => return Err(Unfinished::Cancelled),
                Err(NoAnswer::Forfeit(why)) => {
                    if let Some(bot) = &bot {
                        bot.note(format_args!("forfeit: {why}"));
                    }
                    forfeit = Some((driver, why.to_string()));
                    vec![Order::GiveUp]
                }
            };
            let run = orders
                .iter()
                .take_while(|&&order| session.play(order).is_ok())
                .count();
            if let Some(Bot { out, .. }) = &mut bot {
                _ = rover_printer::after_round(out, session.game(), &session.setup, &orders[..run]);
            }
        }
        if let Some(bot) = bot {
            bot.dismiss().map_err(Unfinished::Failed)?;
        }

        let outcome = session.game().outcome().ok_or(Unfinished::Cancelled)?;
        let seating = Seating::Rover { driver };
        session.notes = self.notes(seating, forfeit.as_ref());
        let replay = session.recorded();
        let result = GameResult {
            seed: session.setup.seed,
            seating,
            outcome: outcome.into(),
            winner: (outcome == rover::Outcome::Won).then_some(driver),
            score: Some(session.game().status().score()),
            forfeit,
            fingerprint: fingerprint(&replay),
        };
        Ok((result, AnyReplay::Rover(replay)))
    }

    /// Stops the game if the match has been cancelled.
    fn go_on(&self) -> Result<(), Unfinished> {
        if self.cancel.is_requested() {
            return Err(Unfinished::Cancelled);
        }
        Ok(())
    }

    fn start_game<G: Recorded>(&self, setup: G::Setup) -> Result<Session<G>, Unfinished> {
        run_while(Session::new(setup), || !self.cancel.is_requested())
            .ok_or(Unfinished::Cancelled)?
            .map_err(Unfinished::because)
    }

    /// `None` if the entrant is a built-in player.
    fn start_bot(
        &self,
        game: u64,
        role: &str,
        entrant: EntrantIndex,
    ) -> Result<Option<Bot>, Unfinished> {
        let Entrant {
            name,
            player: Player::Bot(command),
        } = &self.entrants[entrant]
        else {
            return Ok(None);
        };
        let log = match self.log_folder {
            Some(folder) => Log::create(folder, game, role, name).map_err(Unfinished::Failed)?,
            None => Log::default(),
        };
        Ok(Some(Bot::start(command, self.move_time, log, &self.cancel)))
    }

    /// What a replay says of who played, and of who forfeited.
    fn notes(&self, seating: Seating, forfeit: Option<&(EntrantIndex, String)>) -> Notes {
        let name = |index: EntrantIndex| &self.entrants[index].name;
        let players = match seating {
            Seating::Chase { police, robbers } => {
                format!("{} as police, {} as robbers", name(police), name(robbers))
            }
            Seating::Rover { driver } => name(driver).clone(),
        };
        Notes {
            players: Some(players),
            forfeit: forfeit.map(|(loser, why)| format!("{}: {why}", name(*loser))),
            ..Notes::default()
        }
    }
}

/// Tells two games on a drawn board apart, by every position that they passed through.
fn fingerprint<G: Recorded>(replay: &Replay<G>) -> Option<Check> {
    let checks = replay.rounds.iter().map(|round| round.check.0);
    replay.setup.is_drawn().then(|| Check::of(checks))
}

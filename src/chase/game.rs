//! The chase as a whole: its world, its schedule, and the one door for moves.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::edit::EditRefusal;
use super::turn::{Chance, CurrentMove, Turn};
use super::{
    ChaseEvent, ChaseSettings, ChaseState, Dollars, Edit, Figure, Goal, Jewel, Layout, Loot,
    Outcome, Side, Situation, Strategy, rules,
};
use crate::game::{Check, Dice, Game, Seed, SettingsError, Stream};
use crate::grid::{Direction, Position};

/// One chase, over any kind of [`Loot`].
pub struct Chase<L: Loot = Jewel> {
    pub(super) world: World,
    pub(super) one_move: Schedule,
    robber_dice: Dice,
    police_dice: Dice,
    loot: PhantomData<L>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Step {
        direction: Direction,
        /// Where displaced loot fell. `None` leaves that to chance.
        fell: Option<Box<[Position]>>,
    },
    /// A what-if.
    Edit(Edit),
    GiveUp,
    /// Stops a game that only the bribe can win for the robbers, once that is out of reach.
    EndEarly,
    /// That stop, as a replay holds it. Stored games were also stopped while a lucky spill could
    /// still have paid the bribe, and they must end as they did.
    RecordedEnd,
}

/// A move that was refused. Its message says why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct IllegalMove(pub(super) Refusal);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the chase is over")]
    Over,
    #[error("{0} cannot go {way}: that leaves the city", way = .1.in_words())]
    LeavesCity(Figure, Direction),
    #[error("{0} cannot go {way}: a building is there", way = .1.in_words())]
    HitsBuilding(Figure, Direction),
    #[error("the chase can be ended early only if the robbers must bribe, and no longer can")]
    StillOpen,
    /// A replay's record of chance does not fit its move.
    #[error("the spilled jewels cannot fall where the record says")]
    ImpossibleSpill,
    #[error(transparent)]
    Edit(#[from] EditRefusal),
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Self::Step {
            direction,
            fell: None,
        }
    }
}

impl<L: Loot> Chase<L> {
    /// Scatters a city from the seed.
    ///
    /// # Errors
    /// If the settings cannot be met.
    pub fn new(settings: &ChaseSettings, seed: Seed) -> Result<Self, SettingsError> {
        Ok(Self::start(&ChaseState::opening(
            &Layout::scatter(settings, seed)?,
            *settings,
            seed,
        )))
    }

    /// Starts another chase in this one's world, which is much cheaper than [`Chase::new`].
    ///
    /// # Errors
    /// If the settings cannot be met. The old chase then stays as it is.
    pub fn restart(&mut self, settings: &ChaseSettings, seed: Seed) -> Result<(), SettingsError> {
        self.restore(&ChaseState::opening(
            &Layout::scatter(settings, seed)?,
            *settings,
            seed,
        ));
        Ok(())
    }

    /// Moves the figure whose move it is.
    ///
    /// # Errors
    /// If the chase is over or the move leaves the streets. Nothing changes then.
    pub fn step(&mut self, direction: Direction) -> Result<(), IllegalMove> {
        self.make_move(direction).map_err(IllegalMove)
    }

    /// Asks the strategy of the side to move for a direction. `None` once the chase is over.
    pub fn choose(
        &mut self,
        police: &mut impl Strategy,
        robbers: &mut impl Strategy,
    ) -> Option<Direction> {
        Some(self.situation()?.ask(police, robbers))
    }

    /// Does what `choose` and then `step` do. A batch spends much of its time finding things in the
    /// world, so here the mover is found only once.
    pub(crate) fn play_chosen_move(
        &mut self,
        police: &mut impl Strategy,
        robbers: &mut impl Strategy,
    ) -> Result<(), Refusal> {
        let situation = self.situation().ok_or(Refusal::Over)?;
        let direction = situation.ask(police, robbers);
        let (figure, entity) = (situation.figure(), situation.mover.id());
        let to = situation.city.streets().step(situation.at(), direction);
        let to = to.ok_or_else(|| self.why_not(figure, direction))?;
        self.run_rules(figure, entity, to);
        Ok(())
    }

    /// What the figure to move finds, with its roll of the dice. `None` once the chase is over.
    fn situation(&mut self) -> Option<Situation<'_>> {
        let turn = self.world.resource::<Turn>();
        if turn.outcome.is_some() {
            return None;
        }
        let figure = turn.mover;
        let roll = match figure.side() {
            Side::Police => self.police_dice.roll(turn.moves),
            Side::Robbers => self.robber_dice.roll(turn.moves),
        };
        Situation::new(self, figure, roll)
    }

    /// Lets two strategies play to the end. The police's comes first: any strategy fits either
    /// side.
    ///
    /// # Errors
    /// If a strategy picks a move that leaves the streets.
    pub fn play_out(
        &mut self,
        police: &mut impl Strategy,
        robbers: &mut impl Strategy,
    ) -> Result<Outcome, IllegalMove> {
        loop {
            if let Some(outcome) = self.outcome() {
                return Ok(outcome);
            }
            self.play_chosen_move(police, robbers)
                .map_err(IllegalMove)?;
        }
    }

    fn make_move(&mut self, direction: Direction) -> Result<(), Refusal> {
        let figure = self.to_move().ok_or(Refusal::Over)?;
        let mover = self.entity_of(figure).ok_or(Refusal::Over)?;
        let from = *mover.get::<Position>().ok_or(Refusal::Over)?;
        let to = self.streets().step(from, direction);
        let to = to.ok_or_else(|| self.why_not(figure, direction))?;
        self.run_rules(figure, mover.id(), to);
        Ok(())
    }

    /// Tells the rules of a legal move, and runs them once.
    fn run_rules(&mut self, figure: Figure, entity: Entity, to: Position) {
        let current = self.world.resource_mut::<CurrentMove>().into_inner();
        current.figure = figure;
        current.entity = entity;
        current.to = to;
        current.moves_again = false;
        current.events.clear();
        self.one_move.run(&mut self.world);
    }

    /// The refusal of a step that the streets do not allow.
    pub(crate) fn why_not(&self, figure: Figure, direction: Direction) -> Refusal {
        let from = self.position_of(figure).unwrap_or_default();
        match self.size().step(from, direction.offset()) {
            Some(_) => Refusal::HitsBuilding(figure, direction),
            None => Refusal::LeavesCity(figure, direction),
        }
    }

    /// Whether only the bribe can win for the robbers, and it is out of reach.
    pub(crate) fn can_end_early(&self) -> bool {
        !self.is_over() && self.is_decided_by(Self::haul_ceiling)
    }

    fn is_decided_by(&self, ceiling: fn(&Self) -> Dollars) -> bool {
        self.goal() == Goal::Bribe && ceiling(self) < self.settings().bribe
    }

    fn end_early(&mut self, ceiling: fn(&Self) -> Dollars) -> Result<Move, Refusal> {
        if !self.is_over() && !self.is_decided_by(ceiling) {
            return Err(Refusal::StillOpen);
        }
        self.end_with(Outcome::Escaped)?;
        Ok(Move::RecordedEnd)
    }

    fn end_with(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        self.world.resource_mut::<Turn>().outcome = Some(outcome);
        self.world.resource_mut::<CurrentMove>().events = vec![ChaseEvent::Ended(outcome)];
        Ok(())
    }
}

impl<L: Loot> Game for Chase<L> {
    type State = ChaseState<L>;
    type Move = Move;
    type Event = ChaseEvent;
    type Refusal = Refusal;

    fn start(state: &ChaseState<L>) -> Self {
        let mut world = World::new();
        state.spawn(&mut world);
        Self {
            world,
            one_move: rules::one_move::<L>().into_schedule(),
            robber_dice: Dice::new(state.seed, Stream::Robbers),
            police_dice: Dice::new(state.seed, Stream::Police),
            loot: PhantomData,
        }
    }

    fn snapshot(&self) -> ChaseState<L> {
        ChaseState::read(&self.world)
    }

    fn restore(&mut self, state: &ChaseState<L>) {
        state.spawn(&mut self.world);
        // Nothing else ever empties the lists of removed components in a world run by hand.
        self.world.clear_trackers();
        self.robber_dice = Dice::new(state.seed, Stream::Robbers);
        self.police_dice = Dice::new(state.seed, Stream::Police);
    }

    fn play(&mut self, step: Move) -> Result<Move, Refusal> {
        let (direction, fell) = match step {
            Move::Step { direction, fell } => (direction, fell),
            Move::Edit(edit) => return self.edit(edit).map(|()| step),
            Move::GiveUp => return self.end_with(Outcome::Quit).map(|()| step),
            Move::EndEarly => return self.end_early(Self::haul_ceiling),
            Move::RecordedEnd => return self.end_early(Self::haul_ceiling_without_spills),
        };
        let mut chance = self.world.resource_mut::<Chance>();
        chance.recorded = fell.as_deref().unwrap_or_default().to_vec();
        chance.decided.clear();
        let stepped = self.make_move(direction);
        let mut chance = self.world.resource_mut::<Chance>();
        chance.recorded.clear();
        stepped?;
        match fell {
            Some(fell) if *fell != chance.decided => Err(Refusal::ImpossibleSpill),
            _ => Ok(Move::Step {
                direction,
                fell: Some(chance.decided.as_slice().into()),
            }),
        }
    }

    fn events(&self) -> &[ChaseEvent] {
        &self.world.resource::<CurrentMove>().events
    }

    fn is_notable(event: &ChaseEvent) -> bool {
        !matches!(event, ChaseEvent::Moved { .. })
    }

    fn opens_round(&self, _: &Move) -> bool {
        // A what-if between two turns belongs to the later one, and has then opened it.
        let turn = self.world.resource::<Turn>();
        turn.fresh && turn.edited_after != Some(turn.moves)
    }

    fn check(&self) -> Check {
        let cell =
            |at: Option<Position>| at.map_or([u32::MAX; 2], |at| [at.row.into(), at.col.into()]);
        let robbers = self
            .robbers()
            .map(|robber| (cell(robber.at), [robber.bag.len() as u32, robber.worth.0]));
        let officers = self.officers().map(|officer| {
            (
                cell(Some(officer.at)),
                [officer.caught, officer.confiscated.0],
            )
        });
        let figures = robbers
            .chain(officers)
            .flat_map(|(at, totals)| at.into_iter().chain(totals));
        Check::of([self.turn(), self.on_street()].into_iter().chain(figures))
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}

//! Where a blueprint comes from: nothing, a file, or a game.

use super::{Blueprint, Piece};
use crate::chase::{Chase, Dollars, Figure, PoliceAi, Side};
use crate::game::{Game, Seed};
use crate::grid::{Grid, Position, Size};
use crate::rover::{Mars, Mission, Mode, Tile};
use crate::setup::{ChaseSetup, Configurable, MarsSource, RoverSetup, Setup, SetupError};

/// Copies the rules of `setup` into `rules`, and nothing of its board.
fn rules_of<S: Configurable>(setup: &S, mut rules: S) -> S {
    for setting in S::rule_settings() {
        // A setting can always read what it has itself written.
        _ = (setting.set)(&mut rules, &(setting.get)(setup));
    }
    rules
}

impl Blueprint {
    pub(super) fn empty(size: Size, rules: Setup) -> Self {
        Self::on_cells(Grid::filled(size, Piece::Nothing), rules)
    }

    /// It has the rules of a puzzle, which is what most people come to draw.
    pub fn blank_city() -> Self {
        let mut rules = ChaseSetup {
            police_ai: PoliceAi::Bloodhound,
            play: Some(Side::Robbers),
            ..ChaseSetup::default()
        };
        rules.settings.must_bribe = true;
        rules.settings.turns = 4;
        rules.settings.bribe = Dollars(20);
        Self::empty(const { Size::of(6, 6) }, Setup::Chase(rules))
    }

    pub fn blank_mars() -> Self {
        let rules = RoverSetup::new(Seed(0), Mode::Drive);
        Self::empty(const { Size::of(7, 11) }, Setup::Rover(rules))
    }

    /// The board of a scenario or of a drawn map.
    pub fn of_file(setup: &Setup) -> Result<Self, SetupError> {
        match setup {
            Setup::Chase(setup) => Ok(Self::of_chase(&Chase::start(&setup.opening()?), setup).0),
            Setup::Rover(setup) => match &setup.drawn {
                Some(mars) => Ok(Self::of_mars(mars, setup)),
                None => Err(SetupError::Option("only a drawn map can be edited".into())),
            },
        }
    }

    /// A chase as it stands, and a phrase for each thing that a new game cannot take over.
    pub fn of_chase(chase: &Chase, setup: &ChaseSetup) -> (Self, Vec<&'static str>) {
        let rules = Setup::Chase(rules_of(setup, ChaseSetup::default()));
        let mut blueprint = Self::empty(chase.size(), rules);
        for &at in chase.buildings() {
            blueprint.put(at, Piece::Building);
        }
        for at in chase.loot_cells() {
            blueprint.put(at, Piece::Jewel);
        }

        let mut has_shifted = false;
        for figure in chase.figures() {
            let piece = match figure {
                Figure::Officer(_) => Piece::Officer,
                Figure::Robber(_) if chase.is_greedy(figure) => Piece::GreedyRobber,
                Figure::Robber(_) => Piece::Robber,
            };
            let stands_at = chase.position_of(figure);
            let place = stands_at.and_then(|at| blueprint.free_street_near(chase, at));
            has_shifted |= place != stands_at;
            place.into_iter().for_each(|at| blueprint.put(at, piece));
        }

        let has_loot = chase.robbers().any(|robber| !robber.bag.is_empty());
        let losses = [
            (chase.turn() > 0).then_some("the turns start again, with the first robber to move"),
            has_loot.then_some("the bags are empty"),
            (chase.totals().caught > 0).then_some("arrested robbers are gone"),
            has_shifted.then_some("a figure that shared its cell stands on the nearest free one"),
        ];
        (blueprint, losses.into_iter().flatten().collect())
    }

    /// The map as it was at landing. `None` while it is hidden, unless it is the player's own file.
    pub fn of_mission(mission: &Mission, setup: &RoverSetup) -> Option<Self> {
        let is_own_file = matches!(setup.source, MarsSource::Map(_));
        let own_file = setup.drawn.as_deref().filter(|_| is_own_file);
        Some(Self::of_mars(mission.revealed().or(own_file)?, setup))
    }

    fn of_mars(mars: &Mars, setup: &RoverSetup) -> Self {
        let blank = RoverSetup::new(Seed(0), setup.mode);
        let rules = rules_of(&setup.with(blank.seed, blank.mode), blank);
        let cells = Grid::from_fn(mars.tiles.size(), |at| match mars.tiles[at] {
            Tile::Ground => Piece::Nothing,
            tile => Piece::Tile(tile),
        });
        let mut blueprint = Self::on_cells(cells, Setup::Rover(rules));
        blueprint.put(mars.landing.at, Piece::Rover(mars.landing.heading));
        blueprint
    }

    /// There always is one, since everything had a cell of its own at the start. A cell that
    /// another figure is yet to be put on does not count.
    fn free_street_near(&self, chase: &Chase, at: Position) -> Option<Position> {
        let is_free = |&cell: &Position| {
            self.cells[cell] == Piece::Nothing && (cell == at || chase.figures_at(cell).is_empty())
        };
        let rings = (0..self.size().longer_side()).map(|reach| self.size().around(at, reach));
        rings.flatten().find(is_free)
    }
}

//! The editor. It is the `GamePhase::Editing` state of either scene.
//!
//! Each change to the blueprint is shown as a new game that is over before its first move. So the
//! scene's own entities, camera and inspector show it, and nothing here spawns a sprite.

mod board;
mod changes;
mod panel;
mod state;
mod switching;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::board::{BoardView, ShownCells};
use super::events::Target;
use super::session::{CurrentGame, Playable, Session};
use super::states::GamePhase;
use super::widgets::Gui;
use super::{chase, rover};
use crate::chase::Chase;
use crate::grid::Position;
use crate::rover::Mission;
use crate::setup::{Blueprint, MarsSource, Piece, Setup};

pub(super) use self::state::Editor;

pub fn plugin(app: &mut App) {
    app.add_plugins((game_plugin::<Chase>, game_plugin::<Mission>));
}

fn game_plugin<G: Editable>(app: &mut App) {
    app.add_plugins((
        state::game_plugin::<G>,
        changes::game_plugin::<G>,
        switching::game_plugin::<G>,
        board::game_plugin::<G>,
        panel::game_plugin::<G>,
    ));
}

/// A run condition: whether this game's scene is shown, with the editor open.
fn is_editing<G: Editable>() -> impl SystemCondition<()> {
    in_state(G::SCENE).and_then(in_state(GamePhase::Editing))
}

fn is_empty(blueprint: &Blueprint) -> bool {
    let mut cells = blueprint.size().cells();
    cells.all(|at| blueprint.piece_at(at) == Piece::Nothing)
}

/// What the editor needs to know of a game.
pub(super) trait Editable: Playable {
    const PALETTE: &'static [Piece];
    const FILE_NAME: &'static str;

    fn blank() -> Blueprint;
    /// The shown game as a blueprint, and what does not carry over. `None` if it must stay hidden.
    fn blueprint_of(session: &Session<Self>) -> Option<(Blueprint, Vec<&'static str>)>;
    /// Whether this is the game that trying a blueprint starts, even if it has been saved since.
    fn is_try_of(setup: &Self::Setup, blueprint: &Blueprint) -> bool;
    /// The setup, if it is one of this game.
    fn own_setup(setup: Setup) -> Option<Self::Setup>;
    /// What the inspector shows for a cell.
    fn target_at(&self, at: Position) -> Target;
    fn inspect(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Self>);
    /// Writes on the board what its sprites do not show.
    fn annotate(&self, _ui: &Ui, _view: &BoardView, _shown: &ShownCells) {}
}

impl Editable for Chase {
    const PALETTE: &'static [Piece] = Piece::OF_CITY;
    const FILE_NAME: &'static str = "scenario.toml";

    fn blank() -> Blueprint {
        Blueprint::blank_city()
    }

    fn blueprint_of(session: &Session<Self>) -> Option<(Blueprint, Vec<&'static str>)> {
        Some(Blueprint::of_chase(session.game(), &session.setup))
    }

    fn is_try_of(setup: &Self::Setup, blueprint: &Blueprint) -> bool {
        Setup::Chase(setup.clone()) == blueprint.setup()
    }

    fn own_setup(setup: Setup) -> Option<Self::Setup> {
        match setup {
            Setup::Chase(setup) => Some(setup),
            Setup::Rover(_) => None,
        }
    }

    fn target_at(&self, at: Position) -> Target {
        chase::target_on(self, at)
    }

    fn inspect(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Self>) {
        chase::inspector(gui, ui, current);
    }

    fn annotate(&self, ui: &Ui, view: &BoardView, shown: &ShownCells) {
        chase::write_numbers(ui, self, view, shown);
    }
}

impl Editable for Mission {
    const PALETTE: &'static [Piece] = Piece::OF_MARS;
    const FILE_NAME: &'static str = "map.txt";

    fn blank() -> Blueprint {
        Blueprint::blank_mars()
    }

    fn blueprint_of(session: &Session<Self>) -> Option<(Blueprint, Vec<&'static str>)> {
        let blueprint = Blueprint::of_mission(session.game(), &session.setup)?;
        let losses = [
            (session.history.end() > 0)
                .then_some("the rover and the gold are as they were at landing"),
            session
                .setup
                .settings
                .battery
                .then_some("the battery is sized afresh"),
            Some("a drawn map sets no record"),
        ];
        Some((blueprint, losses.into_iter().flatten().collect()))
    }

    fn is_try_of(setup: &Self::Setup, blueprint: &Blueprint) -> bool {
        // A saved mission has the size of its battery too, which a blueprint leaves out.
        let redrawn = || Blueprint::of_file(&Setup::Rover(setup.clone()));
        setup.source == MarsSource::Drawn
            && redrawn().is_ok_and(|redrawn| redrawn.setup() == blueprint.setup())
    }

    fn own_setup(setup: Setup) -> Option<Self::Setup> {
        match setup {
            Setup::Rover(setup) => Some(setup),
            Setup::Chase(_) => None,
        }
    }

    fn target_at(&self, at: Position) -> Target {
        if at == self.status().pose.at {
            Target::Rover
        } else {
            Target::Cell(at)
        }
    }

    fn inspect(_: &mut Gui, ui: &mut Ui, current: &CurrentGame<Self>) {
        rover::inspect_selection(ui, current);
    }
}

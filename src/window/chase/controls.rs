//! Who moves each figure, and the player's moves and hints.

use std::collections::{BTreeSet, VecDeque};

use bevy::prelude::*;

use super::words;
use crate::chase::{Chase, Figure, Move, PoliceAi, RobberAi};
use crate::game::Game;
use crate::grid::{Direction, Position};
use crate::record::Moment;
use crate::window::action::{Action, Target};
use crate::window::notices::Notices;
use crate::window::table::{Motion, Table};
use crate::window::{Phase, Scene};

/// With more figures than this, a whole turn is shown at once.
const CROWD: u32 = 24;
/// Keys that can be pressed ahead of the figure that they are for.
const TYPE_AHEAD: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_observer(answer).add_systems(
        Update,
        take_queued_moves
            .after(Phase::Input)
            .before(Phase::Publish)
            .run_if(resource_equals(Scene::Chase)),
    );
}

#[derive(Default)]
pub struct Controls {
    /// The player's figures that the AI moves for now.
    pub handed_over: BTreeSet<Figure>,
    pub shows_reach: bool,
    hint: Option<Hint>,
    queued: VecDeque<Direction>,
}

impl Controls {
    pub fn forget_plans(&mut self) {
        self.hint = None;
        self.queued.clear();
    }
}

pub struct Hint {
    moment: Moment,
    pub to: Position,
    pub reason: String,
}

impl Chase {
    pub(super) fn is_crowded(&self) -> bool {
        self.settings().figures() > CROWD
    }
}

impl Table<Chase> {
    pub fn is_players(&self, figure: Figure) -> bool {
        self.setup.play == Some(figure.side()) && !self.controls.handed_over.contains(&figure)
    }

    /// The figure that waits for the player's move.
    pub fn awaited(&self) -> Option<Figure> {
        self.game()
            .to_move()
            .filter(|&figure| self.is_players(figure))
    }

    pub fn title(&self) -> String {
        words::title(&self.setup)
    }

    /// Robbers first, then officers, as they take their turns.
    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        let chase = self.game();
        chase
            .robbers()
            .map(|robber| robber.id.into())
            .chain(chase.officers().map(|officer| officer.id.into()))
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.controls
            .hint
            .as_ref()
            .filter(|hint| hint.moment == self.history.now())
    }

    fn give_hint(&mut self) -> Result<(), String> {
        let figure = self
            .awaited()
            .ok_or("a hint is for one of your own moves")?;
        let (mut police, mut robbers) = (PoliceAi::Tactician, RobberAi::Mastermind);
        let best = self.history.game_mut().choose(&mut police, &mut robbers);
        let (direction, to) = self
            .game()
            .legal_moves()
            .find(|&(direction, _)| Some(direction) == best)
            .ok_or("there is no move")?;
        self.controls.hint = Some(Hint {
            moment: self.history.now(),
            to,
            reason: words::hint(self.game(), figure, direction, to),
        });
        self.mark_hinted();
        Ok(())
    }

    fn click(&mut self, at: Position) -> Result<(), String> {
        let chase = self.game();
        let from = self.awaited().and_then(|figure| chase.position_of(figure));
        if let Some(direction) = from.and_then(|from| Direction::between(from, at)) {
            return self.play_now(direction.into());
        }
        let is_miss =
            from.is_some() && chase.figures_at(at).is_empty() && chase.loot_at(at).is_none();
        self.selection = Some(
            chase
                .figures_at(at)
                .first()
                .map_or(Target::Cell(at), |&figure| Target::Figure(figure)),
        );
        if is_miss {
            Err(format!("{at} is too far: a move is one cell"))
        } else {
            Ok(())
        }
    }
}

fn answer(
    action: On<Action>,
    scene: Res<Scene>,
    mut table: ResMut<Table<Chase>>,
    mut notices: ResMut<Notices>,
) {
    if *scene != Scene::Chase {
        return;
    }
    let mut result = Ok(());
    match *action {
        Action::Go(direction) if table.controls.queued.len() < TYPE_AHEAD => {
            table.controls.queued.push_back(direction)
        }
        Action::Click(at) => result = table.click(at),
        Action::Hint => result = table.give_hint(),
        Action::GiveUp if table.setup.play.is_some() => result = table.play_now(Move::GiveUp),
        Action::ToggleReach => table.controls.shows_reach ^= true,
        Action::HandOver(figure)
            if table.setup.play == Some(figure.side())
                && !table.controls.handed_over.remove(&figure) =>
        {
            table.controls.handed_over.insert(figure);
        }
        Action::SelectNext => {
            let later = table
                .figures()
                .map(Target::Figure)
                .skip_while(|&target| Some(target) != table.selection)
                .nth(1);
            let next = later.or_else(|| table.figures().next().map(Target::Figure));
            table.selection = next;
        }
        _ => {}
    }
    if let Err(refusal) = result {
        notices.tell(refusal);
    }
}

/// A key never waits for an animation: the moves that come before its figure's are hurried on.
fn take_queued_moves(mut table: ResMut<Table<Chase>>, mut notices: ResMut<Notices>) {
    while table.awaited().is_some()
        && let Some(direction) = table.controls.queued.pop_front()
    {
        if let Err(refusal) = table.play_now(direction.into()) {
            notices.tell(refusal);
            table.controls.queued.clear();
        }
    }
    if table.controls.queued.is_empty() {
        return;
    }
    let has_figure = table
        .figures()
        .any(|figure| table.is_players(figure) && table.game().position_of(figure).is_some());
    if has_figure && !table.game().is_over() && !table.history.is_in_past() {
        table.motion = Motion::Running;
        table.hurry();
    } else {
        notices.tell("It is not your move.");
        table.controls.queued.clear();
    }
}

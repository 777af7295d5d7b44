//! What the chase tells its player while it lasts: the rules that matter, a hint, and the buttons.

use bevy::prelude::Res;
use bevy::prelude::*;

use super::analysis::PositionAnalysis;
use super::hint::LastHint;
use crate::art::Art;
use crate::chase::{Chase, Move, Side};
use crate::game::Game;
use crate::record::{Records, Session};
use crate::setup::{CASES, ChaseSetup, Daily, PuzzleKey, ladder};
use crate::window::app::{GamePhase, JumpInTime, Navigate, Scene, UpdateSet};
use crate::window::chase::{CHASE_HELP, ChaseInput};
use crate::window::play::daily::LoadDaily;
use crate::window::play::{AskForHint, Counter, LoadPuzzle, load_case};
use crate::window::saves::is_open_puzzle;
use crate::window::session::{CurrentGame, GIVE_UP, MoveQueue};
use crate::window::ui::keys::{AddKeys, Ctrl, KeyGroup, Scope, bind};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Action, Emphasis};
use crate::window::ui::{Briefing, BriefingLine, HelpPage, WindowLayout};
use crate::words::{capitalised, name_of};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        brief_player
            .in_set(UpdateSet::Amend)
            .run_if(in_state(Scene::Chase)),
    );
    let is_open = |session: Res<Session<Chase>>| is_open_puzzle(&session);
    app.add_keys(&IN_A_PUZZLE, in_state(Scene::Chase).and_then(is_open));
    app.add_keys(&IN_A_HEIST, in_state(Scene::Chase).and_then(is_decided));
    app.add_observer(on_end_early.run_if(is_decided));
}

#[rustfmt::skip]
static IN_A_PUZZLE: KeyGroup = KeyGroup { scope: Scope::Special, bindings: &[
    bind(&[Ctrl('r'), Ctrl('a')], &JumpInTime::Restart, "Take all your moves back"),
]};

#[rustfmt::skip]
static IN_A_HEIST: KeyGroup = KeyGroup { scope: Scope::Special, bindings: &[
    bind(&[Ctrl('e')], &EndEarly, "End a heist that is decided"),
]};

/// Ends a game whose bribe is out of reach, if only the bribe wins.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct EndEarly;

const PUZZLE_HELP: HelpPage = HelpPage {
    title: "Puzzles and cases",
    rules: "Reach the goal before the turns run out. You step to one of the eight cells round \
            you, and then the other side does. An officer steps towards you by the shortest way. Of equally short \
            ones it takes the step that ends nearest you in a straight line, and of those the first \
            in reading order. You are told \
            that a try is lost only when it ends, or if you ask for a hint. Each going back \
            begins another try.",
    ..CHASE_HELP
};

/// A run condition: whether the bribe is out of reach in a game that is being played for it.
fn is_decided(session: Res<Session<Chase>>, analysis: Res<PositionAnalysis>) -> bool {
    session.is_for_playing() && analysis.is_decided(&session)
}

/// Queues the move that ends the game.
fn on_end_early(_: On<EndEarly>, mut queue: ResMut<MoveQueue<Chase>>) {
    queue.clear();
    queue.push_back(Move::EndEarly);
}

/// Adds to the scene's briefing what its player needs. `end_card.rs` takes over at the end.
fn brief_player(
    current: CurrentGame<Chase>,
    phase: Res<State<GamePhase>>,
    records: Res<Records>,
    counter: Res<Counter<Chase>>,
    last_hint: Res<LastHint>,
    analysis: Res<PositionAnalysis>,
    layout: Res<WindowLayout>,
    mut briefing: ResMut<Briefing>,
) {
    let session = &current.session;
    if let Some(puzzle) = session.setup.puzzle_key() {
        let attempt = match records.has_solved(puzzle) {
            true => "solved".into(),
            false => counter.present_try(session, &records),
        };
        introduce_puzzle(&mut briefing, puzzle, &attempt);
    }
    if !session.is_for_playing() || *phase == GamePhase::Over {
        return;
    }
    briefing.buttons = going_back(session);
    briefing.buttons.push(match analysis.is_decided(session) {
        true => Action::new("End here", "The police win", EndEarly).primary(),
        false => hint_button(),
    });
    briefing.extras = extras(&current);
    name_mover(&mut briefing, &current);
    teach_rules(&mut briefing, &session.setup, layout.has_only_touch);
    match last_hint.current(session) {
        Some(Ok(hint)) => briefing.say(&hint.words, theme::SENSOR),
        Some(Err(why_not)) => briefing.say(why_not, theme::DANGER),
        None if current.is_held_up() && current.controls.awaited(session).is_none() => {
            briefing.offer_to_run()
        }
        None if analysis.is_decided(session) => {
            briefing.say(
                "The bribe is out of reach, so the police have won.",
                theme::ACCENT,
            );
        }
        None => {}
    }
}

/// Says which puzzle it is, and which one follows it.
fn introduce_puzzle(briefing: &mut Briefing, puzzle: PuzzleKey, attempt: &str) {
    briefing.help = PUZZLE_HELP;
    briefing.subtitle = capitalised(attempt);
    briefing.next_game = Some(Box::new(LoadDaily(Daily::Puzzle, None)));
    match puzzle {
        PuzzleKey::Case(number) => {
            let rung = ladder().take_while(|&other| other != number).count() + 1;
            briefing.subtitle = format!("Ladder, {rung} of {} · {attempt}", CASES.len());
            if let Some(next) = number.next_in(ladder()) {
                briefing.next_game = Some(Box::new(load_case(next)));
            }
        }
        PuzzleKey::Generated(id) => {
            briefing.next_game = Some(Box::new(LoadPuzzle::Fresh(id.level)));
            briefing.subtitle = format!("{} · {attempt}", id.level.label());
        }
        PuzzleKey::Drawn(_) => {}
    }
}

/// The lone figure of a case or a puzzle needs no naming.
fn name_mover(briefing: &mut Briefing, current: &CurrentGame<Chase>) {
    let chase = current.game();
    let setup = &current.session.setup;
    let has_one_figure = match setup.play {
        Some(Side::Robbers) => setup.settings.robbers() == 1,
        Some(Side::Police) => setup.settings.police == 1,
        None => false,
    };
    if setup.is_puzzle() && has_one_figure {
        return;
    }
    match current.controls.awaited(&current.session) {
        Some(figure) => briefing.teach(
            format!("Your move: {}", name_of(chase, figure)),
            theme::ACCENT,
        ),
        None => briefing.teach("Wait for your move", theme::MUTED),
    }
}

fn teach_rules(briefing: &mut Briefing, setup: &ChaseSetup, has_only_touch: bool) {
    const EVEN: &str = "An even jewel gives another move, up to 3.";

    let about = setup.case().map(|(_, case)| &case.about);
    if let Some(about) = about.filter(|about| !about.is_empty()) {
        briefing.teach(about, theme::TEXT);
    } else if setup.is_puzzle() {
        briefing.rules.push(pictured(Art::JewelEven, EVEN));
        briefing.rules.push(pictured(
            Art::Officer,
            "Officers step towards you, and take jewels.",
        ));
    } else {
        let task = setup.rules().task_of(setup.play.unwrap_or(Side::Robbers));
        briefing.teach(format!("{}.", capitalised(&task)), theme::TEXT);
        briefing.rules.push(pictured(
            Art::Officer,
            "An arrest empties that robber's bag.",
        ));
    }
    if setup.foreseen_opponent().is_some() && setup.settings.police > 0 {
        let look = if has_only_touch { "Hold" } else { "Point at" };
        briefing.teach(format!("{look} a cell to see the reply."), theme::MUTED);
    }
}

fn pictured(art: Art, words: &str) -> BriefingLine {
    BriefingLine {
        art: Some(art),
        ..BriefingLine::new(words, theme::TEXT)
    }
}

/// Undo, and in a puzzle Restart. They keep their places on the end card of a lost game.
pub fn going_back(session: &Session<Chase>) -> Vec<Action> {
    let first_move = session.first_decision();
    let is_at_start = first_move.is_none_or(|first| session.history.now() <= first);
    let mut buttons = vec![Action::new("Undo", "Take a move back", JumpInTime::Undo)];
    if session.setup.is_puzzle() {
        let restart = Action::new("Restart", "Take all your moves back", JumpInTime::Restart);
        buttons.push(restart.emphasised_if(session.game().is_over(), Emphasis::Primary));
    }
    let dimmed = |button: Action| button.emphasised_if(is_at_start, Emphasis::Disabled);
    buttons.into_iter().map(dimmed).collect()
}

pub fn hint_button() -> Action {
    Action::new("Hint", "Show one move", AskForHint)
}

fn extras(current: &CurrentGame<Chase>) -> Vec<Action> {
    let chase = current.game();
    let mut extras = Vec::new();
    if !current.session.setup.is_puzzle() {
        let label = if current.controls.shows_reach {
            "Hide reach"
        } else {
            "Show reach"
        };
        let tip = "The cells that the other side can reach next";
        extras.push(Action::new(label, tip, ChaseInput::ToggleReach).with_icon(icon::CROSSHAIR));
        let give_up = Navigate::ToDialog(GIVE_UP);
        extras.push(Action::new("Give up", "End the game", give_up).with_icon(icon::FLAG));
    }
    let mut handed_over = current.controls.handed_over.iter().copied();
    if let Some(figure) = handed_over.find(|&figure| chase.position_of(figure).is_some()) {
        let tip = format!("Move {} yourself again", name_of(chase, figure));
        extras.push(
            Action::new("Take back", tip, ChaseInput::HandOver(figure)).with_icon(icon::ROBOT),
        );
    }
    extras
}

//! What the chase tells its player while it lasts: the rules that matter, a hint, and the buttons.

use bevy::prelude::*;

use super::analysis::PositionAnalysis;
use super::end_card::write_end_card;
use super::hint::LastHint;
use super::totals::Totals;
use super::words;
use crate::art::Art;
use crate::chase::{Chase, Goal, Side};
use crate::game::Game;
use crate::record::Records;
use crate::setup::ChaseSetup;
use crate::window::events::{AskForHint, ChaseInput, JumpInTime, Navigate};
use crate::window::layout::WindowLayout;
use crate::window::panels::Briefing;
use crate::window::session::CurrentGame;
use crate::window::states::{Dialog, GamePhase, Scene, shows_game};
use crate::window::system_sets::UpdateSet;
use crate::window::theme;
use crate::window::widgets::{Action, Emphasis, icon};
use crate::words::capitalised;
use crate::words::name_of;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        brief_player
            .in_set(UpdateSet::Place)
            .run_if(shows_game(Scene::Chase)),
    );
}

/// Writes the briefing anew.
fn brief_player(
    current: CurrentGame<Chase>,
    phase: Res<State<GamePhase>>,
    records: Res<Records>,
    last_hint: Res<LastHint>,
    analysis: Res<PositionAnalysis>,
    layout: Res<WindowLayout>,
    totals: Totals,
    mut briefing: ResMut<Briefing>,
) {
    let session = &current.session;
    let setup = &session.setup;
    *briefing = default();
    (briefing.title, briefing.subtitle) = words::heading(session, &records);
    if *phase == GamePhase::Over {
        return write_end_card(&mut briefing, session, &records, &totals);
    }
    if !session.is_for_playing() {
        return;
    }

    briefing.buttons = buttons(&current);
    briefing.extras = extras(&current);
    let is_awaited = current.controls.awaited(session).is_some();
    let is_decided = analysis
        .ceiling
        .is_some_and(|ceiling| ceiling < setup.settings.bribe)
        && setup.rules().goal() == Goal::Bribe
        && !current.game().is_over();
    if let Some(hint) = last_hint.current(session) {
        match hint {
            Ok(hint) => briefing.say(&hint.words, theme::SENSOR),
            Err(why_not) => briefing.say(why_not, theme::DANGER),
        }
    } else if current.is_held_up() && !is_awaited {
        briefing.offer_to_run();
    } else if is_decided {
        briefing.say(
            "The bribe is out of reach, so the police have won.",
            theme::ACCENT,
        );
        let end = Action::new("End here", "The police win", ChaseInput::EndEarly);
        briefing.buttons.insert(0, end.primary());
    } else {
        name_mover(&mut briefing, &current);
        teach_rules(&mut briefing, setup, layout.has_only_touch);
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
    if setup.is_problem() && has_one_figure {
        return;
    }
    match current.controls.awaited(&current.session) {
        Some(figure) => briefing.say(
            format!("Your move: {}", name_of(chase, figure)),
            theme::ACCENT,
        ),
        None => briefing.say("Wait for your move", theme::MUTED),
    }
}

fn teach_rules(briefing: &mut Briefing, setup: &ChaseSetup, has_only_touch: bool) {
    const EVEN: &str = "An even jewel gives another move, up to 3.";

    let about = setup.case().map(|(_, case)| &case.about);
    if let Some(about) = about.filter(|about| !about.is_empty()) {
        briefing.say(about, theme::TEXT);
    } else if setup.is_problem() {
        briefing.teach(Art::JewelEven, EVEN);
        briefing.teach(Art::Officer, "Officers step towards you, and take jewels.");
    } else {
        let task = setup.rules().task_of(setup.play.unwrap_or(Side::Robbers));
        briefing.say(format!("{}.", capitalised(&task)), theme::TEXT);
        briefing.teach(Art::Officer, "An arrest empties that robber's bag.");
    }
    if setup.foreseen_opponent().is_some() && setup.settings.police > 0 {
        let look = if has_only_touch { "Hold" } else { "Point at" };
        briefing.say(format!("{look} a cell to see the reply."), theme::MUTED);
    }
}

fn buttons(current: &CurrentGame<Chase>) -> Vec<Action> {
    let session = &current.session;
    let first_move = session.first_decision();
    let is_at_start = first_move.is_none_or(|first| session.history.now() <= first);
    let going_back = |label, tip, jump| {
        Action::new(label, tip, jump).emphasised_if(is_at_start, Emphasis::Disabled)
    };
    let mut buttons = vec![going_back("Undo", "Take a move back", JumpInTime::Undo)];
    if session.setup.is_problem() {
        buttons.push(going_back(
            "Restart",
            "Take all your moves back",
            JumpInTime::Restart,
        ));
    }
    buttons.push(Action::new("Hint", "Show one move", AskForHint));
    buttons
}

fn extras(current: &CurrentGame<Chase>) -> Vec<Action> {
    let chase = current.game();
    let mut extras = Vec::new();
    if !current.session.setup.is_problem() {
        let label = if current.controls.shows_reach {
            "Hide reach"
        } else {
            "Show reach"
        };
        let tip = "The cells that the other side can reach next";
        extras.push(Action::new(label, tip, ChaseInput::ToggleReach).with_icon(icon::CROSSHAIR));
        let give_up = Navigate::ToDialog(Dialog::GiveUp);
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

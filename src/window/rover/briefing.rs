//! What a mission tells its player while it lasts: its lesson, a hint, the draft, and the buttons.

use bevy::prelude::*;

use super::clues::Clues;
use super::end_card::Results;
use super::hint::{Hint, Warning};
use super::words;
use crate::rover::{Footing, Mission, Mode, Preview, spell};
use crate::setup::{Configurable, Setup};
use crate::window::events::{
    AskForHint, JumpInTime, LoadGame, Navigate, NextGame, RoverInput, ToggleClues,
};
use crate::window::layout::WindowLayout;
use crate::window::panels::Briefing;
use crate::window::session::CurrentGame;
use crate::window::states::{Dialog, GamePhase, Scene, shows_game};
use crate::window::system_sets::UpdateSet;
use crate::window::theme;
use crate::window::widgets::{Action, Emphasis, icon};
use crate::words::{advice_in_words, reason_for_plan};

/// Of a longer draft, only the end is written out.
const MOST_LETTERS: usize = 30;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        brief_player
            .in_set(UpdateSet::Place)
            .run_if(shows_game(Scene::Rover)),
    );
}

/// Writes the briefing anew.
fn brief_player(
    current: CurrentGame<Mission>,
    phase: Res<State<GamePhase>>,
    results: Results,
    hint: Res<Hint>,
    warning: Res<Warning>,
    clues: Res<Clues>,
    layout: Res<WindowLayout>,
    mut briefing: ResMut<Briefing>,
) {
    let session = &current.session;
    let controls = &current.controls;
    *briefing = default();
    (briefing.title, briefing.subtitle) = words::heading(session);
    if *phase == GamePhase::Over {
        return results.write_end_card(&mut briefing, &hint);
    }
    if !session.is_for_playing() {
        return;
    }

    briefing.buttons = buttons(&current, &hint, &clues);
    briefing.extras = extras(&current);
    if let Some(unwinnable) = warning.unwinnable {
        briefing.say(format!("{unwinnable}."), theme::DANGER);
    } else if !controls.draft.is_empty() {
        describe_draft(&mut briefing, &current);
    } else if let Some(plan) = hint.plan() {
        let advice = format!(
            "{}. {}",
            words::commands(&plan.commands),
            reason_for_plan(plan)
        );
        briefing.say(advice, theme::SENSOR);
    } else if let Some(advice) = hint.advice() {
        briefing.say(advice_in_words(advice), theme::SENSOR);
    } else if current.is_held_up() && !session.history.is_in_past() {
        briefing.offer_to_run();
    } else if let Some(legend) = clues.legend().filter(|_| session.history.end() > 0) {
        briefing.say(legend, theme::TEXT);
    } else {
        teach_rules(&mut briefing, &current, layout.has_only_touch);
    }
}

fn teach_rules(briefing: &mut Briefing, current: &CurrentGame<Mission>, has_only_touch: bool) {
    let setup = &current.session.setup;
    let rule = match setup.mode {
        _ if setup.settings.buried => "A number counts the traps round its cell.",
        Mode::Drive => {
            "Find all the gold, and keep out of the traps. The sensor shows the three cells ahead."
        }
        Mode::Uplink => {
            "Find all the gold. Queue commands or pick a known cell, then Send: each sequence \
             costs 5."
        }
    };
    let lesson = setup
        .campaign_mission()
        .map(|(_, mission)| mission.about.as_str());
    briefing.say(lesson.unwrap_or(rule), theme::TEXT);
    if setup.settings.buried {
        let how = match (current.controls.is_marking, has_only_touch) {
            (true, _) => "Pick a cell to mark it. Press Mark again to drive.",
            (false, true) => "Tap to drive there. Hold to mark a trap.",
            (false, false) => "Click to drive there. Right-click to mark a trap.",
        };
        briefing.say(how, theme::MUTED);
    }
}

/// The letters of the draft, what they cost, and the worst that they hold.
fn describe_draft(briefing: &mut Briefing, current: &CurrentGame<Mission>) {
    let mission = current.game();
    let mapper = mission.mapper();
    let draft = &current.controls.draft;
    let running: Vec<_> = current.controls.running().collect();
    let mut status = mission.status();
    status.pose = Preview::of(mapper, &status, &running).end;
    let preview = Preview::of(mapper, &status, draft);

    let hidden = draft.len().saturating_sub(MOST_LETTERS);
    let before = if hidden > 0 { "…" } else { "" };
    briefing.say(
        format!("{before}{}", spell(&draft[hidden..])),
        theme::SENSOR,
    );
    let ends_mission = preview.count(Footing::Fatal) > 0 || preview.lowest_charge == Some(0);
    match words::warning(&preview, mapper) {
        Some(warning) => {
            let colour = if ends_mission {
                theme::DANGER
            } else {
                theme::ACCENT
            };
            briefing.say(format!("Costs {}, {warning}", preview.cost), colour);
        }
        None => briefing.say(format!("Costs {}.", preview.cost), theme::TEXT),
    }
}

fn buttons(current: &CurrentGame<Mission>, hint: &Hint, clues: &Clues) -> Vec<Action> {
    let session = &current.session;
    let controls = &current.controls;
    if controls.is_on_autopilot {
        return vec![Action::new(
            "Take over",
            "Drive yourself again",
            RoverInput::ToggleAutopilot,
        )];
    }
    let mut buttons = Vec::new();
    if session.setup.settings.buried {
        let mark = Action::new(
            "Mark",
            "Mark cells as traps, or drive again",
            RoverInput::ToggleMarking,
        );
        buttons.push(mark.emphasised_if(controls.is_marking, Emphasis::SwitchedOn));
        if !session.setup.is_drawn() {
            buttons.push(Action::new(
                "New map",
                "Another one like this",
                NextGame::OnAnotherBoard,
            ));
        }
    } else {
        let undo = Action::new(
            "Undo",
            "Go back. A new move then sets no record",
            JumpInTime::Undo,
        );
        buttons.push(undo.emphasised_if(session.history.now() == 0, Emphasis::Disabled));
    }
    if session.setup.settings.detector {
        let shade = Action::new("Shade", "Show what the readings rule out", ToggleClues);
        buttons.push(shade.emphasised_if(clues.is_shaded, Emphasis::SwitchedOn));
    }
    buttons.push(match hint.plan() {
        Some(plan) if controls.draft != plan.commands => {
            Action::new("Follow", "Take the hint's commands", RoverInput::FollowHint).primary()
        }
        _ if hint.is_thinking() => Action::new("Cancel", "Do without the hint", AskForHint),
        _ => Action::new(
            "Hint",
            "Show the next step. The mission then earns no stars",
            AskForHint,
        ),
    });
    buttons
}

fn extras(current: &CurrentGame<Mission>) -> Vec<Action> {
    let tip = "Let it drive on from here. The mission then sets no record";
    let give_up = Navigate::ToDialog(Dialog::GiveUp);
    let mut extras = vec![
        Action::new("Autopilot", tip, RoverInput::ToggleAutopilot).with_icon(icon::ROBOT),
        Action::new("Give up", "Give up, and see the map", give_up).with_icon(icon::FLAG),
    ];
    let setup = &current.session.setup;
    if setup.campaign_mission().is_none()
        && !setup.settings.buried
        && current.session.history.end() == 0
    {
        let (mode, label, tip) = match setup.mode {
            Mode::Drive => (
                Mode::Uplink,
                "Uplink mode",
                "Plan sequences of commands, at 5 points each",
            ),
            Mode::Uplink => (
                Mode::Drive,
                "Drive mode",
                "Each key acts at once, and sequences are free",
            ),
        };
        let start = LoadGame::new(Setup::Rover(setup.with(setup.seed, mode)));
        extras.push(Action::new(label, tip, start).with_icon(icon::SWAP));
    }
    extras
}

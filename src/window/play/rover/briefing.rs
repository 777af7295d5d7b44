//! What a mission adds to the scene's briefing while it lasts: its lesson, par, and a hint.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::hint::{Hint, Warning};
use super::level::MapLevel;
use super::par::{ParState, TogglePar};
use crate::record::{Records, SaveId, Session};
use crate::rover::{Command, Mission};
use crate::setup::{MarsSource, Ordinal, RoverSetup};
use crate::window::app::{GamePhase, InputEvent, Scene, UpdateSet};
use crate::window::play::{AskForHint, Counter};
use crate::window::rover::{Clues, RoverControls, RoverInput, points};
use crate::window::session::{CurrentGame, Playable};
use crate::window::ui::keys::{AddKeys, KeyGroup, Named, Scope, bind};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::Action;
use crate::window::ui::{Briefing, BriefingLine};
use crate::words::reason_for_plan;

/// The first mission with a detector starts with its shading on, to show what a reading means.
const FIRST_WITH_DETECTOR: Ordinal = Ordinal::of(13);
/// On a map with no more cells than this, par is there before anyone could ask to stop it.
const MOST_CELLS_FOR_QUICK_PAR: usize = 2000;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        brief_player
            .in_set(UpdateSet::Amend)
            .run_if(in_state(Scene::Rover)),
    );
    app.add_systems(
        Update,
        shade_first_readings
            .before(UpdateSet::Prepare)
            .run_if(in_state(Scene::Rover)),
    );
    let can_follow = |hint: Res<Hint>, controls: Res<RoverControls>| {
        hint.plan().is_some() && controls.draft.is_empty()
    };
    app.add_keys(&KEYS, in_state(Scene::Rover).and_then(can_follow));
    app.add_observer(on_follow_hint);
}

#[rustfmt::skip]
static KEYS: KeyGroup = KeyGroup { scope: Scope::Special, bindings: &[
    bind(&[Named(Key::Enter)], &FollowHint, "Follow the hint"),
]};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct FollowHint;

/// Gives the rover the hint's commands.
fn on_follow_hint(_: On<FollowHint>, hint: Res<Hint>, mut commands: Commands) {
    if let Some(plan) = hint.plan() {
        RoverInput::Route(plan.commands.clone()).trigger(&mut commands);
    }
}

/// Switches the shading on at the start of the mission that teaches it.
fn shade_first_readings(
    session: Res<Session<Mission>>,
    mut shaded_for: Local<Option<SaveId>>,
    mut clues: ResMut<Clues>,
) {
    let is_teaching = session.setup.source == MarsSource::Mission(FIRST_WITH_DETECTOR);
    if is_teaching && shaded_for.replace(session.id) != Some(session.id) {
        clues.is_shaded = true;
    }
}

/// Adds to the scene's briefing what its player needs. `end_card.rs` takes over at the end.
fn brief_player(
    current: CurrentGame<Mission>,
    phase: Res<State<GamePhase>>,
    records: Res<Records>,
    counter: Res<Counter<Mission>>,
    par: Res<ParState>,
    level: Res<MapLevel>,
    hint: Res<Hint>,
    warning: Res<Warning>,
    mut briefing: ResMut<Briefing>,
) {
    let session = &current.session;
    let setup = &session.setup;
    if session.is_for_playing() || *phase == GamePhase::Over {
        briefing
            .facts
            .extend(par.known().map(|par| ("Par", points(par.score()))));
    }
    if !session.is_for_playing() {
        return;
    }
    briefing.subtitle = format!(
        "{} · {}",
        kind_of(setup, &level, &briefing.subtitle),
        counter.present_try(session, &records)
    );
    if *phase == GamePhase::Over {
        return;
    }
    if let Some((_, mission)) = setup.campaign_mission()
        && !briefing.rules.is_empty()
    {
        briefing
            .rules
            .splice(..1, [BriefingLine::new(&mission.about, theme::TEXT)]);
    }
    if let Some(unwinnable) = warning.unwinnable {
        briefing.say_only(format!("{unwinnable}."), theme::DANGER);
    } else if let Some(words) = hint_in_words(&hint).filter(|_| current.controls.draft.is_empty()) {
        briefing.say_only(words, theme::SENSOR);
    }
    if !current.controls.is_on_autopilot && !current.is_held_up() {
        briefing.buttons.push(hint_button(&hint, &current.controls));
    }
    if par.known().is_none()
        && !setup.settings.buried
        && current.game().board_size().area() > MOST_CELLS_FOR_QUICK_PAR
    {
        let label = if par.is_declined {
            "Work out par"
        } else {
            "Stop par"
        };
        let tip = "Par takes several whole missions by the autopilot";
        briefing
            .extras
            .push(Action::new(label, tip, TogglePar).with_icon(icon::STAR));
    }
}

/// Outside the campaign, a map with buried traps is known by the level that it has.
fn kind_of<'a>(setup: &RoverSetup, map: &MapLevel, in_the_scenes_words: &'a str) -> &'a str {
    let level = map.level.filter(|_| setup.campaign_mission().is_none());
    level.map_or(in_the_scenes_words, |level| level.label())
}

fn hint_in_words(hint: &Hint) -> Option<String> {
    match hint.plan() {
        Some(plan) => Some(format!(
            "{}. {}",
            in_words(&plan.commands),
            reason_for_plan(plan)
        )),
        None => hint.advice_in_words(),
    }
}

fn hint_button(hint: &Hint, controls: &RoverControls) -> Action {
    match hint.plan() {
        Some(plan) if controls.draft != plan.commands => {
            Action::new("Follow", "Take the hint's commands", FollowHint).primary()
        }
        _ if hint.has_next_step() => Action::new("Next step", "Go on with this proof", AskForHint),
        _ if hint.is_thinking() => Action::new("Cancel", "Do without the hint", AskForHint),
        _ => Action::new("Hint", "Show the next step", AskForHint),
    }
}

/// The first few commands, such as "Left, Move, Move".
fn in_words(commands: &[Command]) -> String {
    let named: Vec<_> = commands
        .iter()
        .take(6)
        .map(|command| format!("{command:?}"))
        .collect();
    let more = if commands.len() > named.len() {
        " and on, as drawn"
    } else {
        ""
    };
    named.join(", ") + more
}

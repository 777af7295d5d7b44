//! What a mission tells its player: the rules, the draft, the buttons, and how it ended.

use bevy::prelude::*;

use super::clues::{Clues, ToggleClues};
use super::controls::{MISSION_OVER, RoverInput};
use super::watching::WatchMission;
use super::words;
use crate::art::Art;
use crate::game::Seed;
use crate::record::Session;
use crate::rover::{Footing, Mission, Mode, Outcome, Preview, Tile, spell};
use crate::setup::{Configurable, MarsSource, RoverSetup, Setup};
use crate::window::app::{
    AskForNewGame, GamePhase, JumpInTime, LoadGame, Navigate, NextGame, Scene, UpdateSet,
};
use crate::window::session::{CurrentGame, GIVE_UP};

use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Action, Emphasis};
use crate::window::ui::{Briefing, HelpPage, Verdict, WindowLayout};
use crate::words::reason_for_plan;
use crate::words::title_of_mission;

/// Of a longer draft, only the end is written out.
const MOST_LETTERS: usize = 30;
const AUTOPILOT_TIP: &str = "Let it drive on from here";

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        write_briefing
            .in_set(UpdateSet::Brief)
            .run_if(in_state(Scene::Rover)),
    );
}

const ROVER_HELP: HelpPage = HelpPage {
    title: "The rover",
    rules: "Collect all the gold on a map that you cannot see. The sensor shows the three cells \
            in front. Each gold earns 50 and each command costs 1. In uplink mode each sequence \
            that you send costs 5 more. A \
            detector reads the steps to the nearest gold that you have not sighted, ignoring \
            hills.",
    legend: || {
        let entry = |tile: Tile| Some((Art::of_tile(tile)?, format!("{}.", tile.effect())));
        Tile::ALL.into_iter().filter_map(entry).collect()
    },
};

const BURIED_HELP: HelpPage = HelpPage {
    title: "Buried traps",
    rules: "Collect all the gold. The traps look like any other ground, but the radar reads each \
            cell that you enter: its number counts the traps on the eight cells round it. The \
            rover drives along rows and columns. A generated map never needs a guess. \
            Press a number to light its cells, and to flag them or drive through them if it \
            settles them.",
    legend: || {
        vec![
            (Art::Gold, "Gold and hills never hide a trap.".into()),
            (
                Art::Flag,
                "Your flag for a trap. The rover will not drive onto it.".into(),
            ),
        ]
    },
};

/// Writes the briefing.
fn write_briefing(
    current: CurrentGame<Mission>,
    phase: Res<State<GamePhase>>,
    clues: Res<Clues>,
    layout: Res<WindowLayout>,
    mut briefing: ResMut<Briefing>,
) {
    let session = &current.session;
    let setup = &session.setup;
    briefing.title = title_of_mission(setup);
    (briefing.subtitle, briefing.help) = match setup.settings.buried {
        true => ("Buried traps".into(), BURIED_HELP),
        false => (format!("In {} mode", setup.mode), ROVER_HELP),
    };
    let mut another = setup.with(Seed::random(), setup.mode);
    if setup.is_drawn() {
        another = RoverSetup::new(another.seed, setup.mode);
        briefing.next_game = Some(Box::new(LoadGame::of(Setup::Rover(another.clone()))));
    }
    if session.is_left_to_autopilot() {
        briefing.next_game = Some(Box::new(WatchMission(another)));
    }
    if *phase == GamePhase::Over {
        return write_summary(&mut briefing, session);
    }
    if current.controls.is_on_autopilot {
        return write_autopilots_reason(&mut briefing, &current);
    }
    if !session.is_for_playing() {
        return;
    }
    briefing.buttons = buttons(&current, &clues);
    briefing.extras = extras(&current);
    teach_rules(&mut briefing, &current, layout.has_only_touch);
    if !current.controls.draft.is_empty() {
        describe_draft(&mut briefing, &current);
    } else if current.is_held_up() && !session.history.is_in_past() {
        briefing.offer_to_run();
    } else if let Some(legend) = clues.legend().filter(|_| session.history.end() > 0) {
        briefing.say(legend, theme::TEXT);
    }
}

/// One line on why the autopilot takes the route that the board shows.
fn write_autopilots_reason(briefing: &mut Briefing, current: &CurrentGame<Mission>) {
    let now = current.session.history.now();
    let words = match current.controls.plans.at(now) {
        Some((plan, _)) => reason_for_plan(plan),
        None if current.game().outcome().is_some() => MISSION_OVER.into(),
        None => "It plans from what the rover has seen.".into(),
    };
    briefing.say("The autopilot is driving.", theme::MUTED);
    briefing.say(words, theme::SENSOR);
    let tip = "Take the wheel from the autopilot, where the rover stands";
    briefing.buttons = vec![Action::new("Drive", tip, RoverInput::ToggleAutopilot)];
}

fn write_summary(briefing: &mut Briefing, session: &Session<Mission>) {
    let Some(outcome) = session.game().outcome() else {
        return;
    };
    briefing.verdict = Some(Verdict {
        title: outcome.headline().into(),
        colour: match outcome {
            Outcome::Won => theme::ACCENT,
            Outcome::Trapped | Outcome::Stranded => theme::DANGER,
            Outcome::Quit => theme::MUTED,
        },
        stars: None,
    });
    let status = session.game().status();
    let remark = match &session.notes.forfeit {
        Some(cause) => format!("A forfeit by {cause}"),
        None if outcome == Outcome::Won => {
            format!("The score is {}.", words::points(status.score()))
        }
        None => format!(
            "The rover had found {} of {} gold.",
            status.tally.gold,
            status.total_gold()
        ),
    };
    briefing.say(remark, theme::TEXT);
    let landscape = session.setup.landscape();
    briefing
        .facts
        .extend(landscape.map(|landscape| ("Landscape", landscape.to_string())));
    let again = match session.is_left_to_autopilot() {
        true => Action::new(
            "Same again",
            "Watch this mission again",
            WatchMission(session.setup.clone()),
        ),
        false => Action::new("Same map", "Another try of this map", NextGame::Same),
    };
    briefing.buttons = vec![
        again,
        Action::new("New map", "Land on a new map", AskForNewGame).primary(),
    ];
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
    briefing.teach(rule, theme::TEXT);
    if setup.settings.buried {
        let how = match (current.controls.is_flagging, has_only_touch) {
            (true, _) => "Pick a cell to flag it. Press Flag again to drive.",
            (false, true) => "Tap to drive there. Hold to flag a trap.",
            (false, false) => "Click to drive there. Right-click to flag a trap.",
        };
        briefing.teach(how, theme::MUTED);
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

fn buttons(current: &CurrentGame<Mission>, clues: &Clues) -> Vec<Action> {
    let session = &current.session;
    let controls = &current.controls;

    let mut buttons = Vec::new();
    if session.setup.settings.buried {
        let flag = Action::new(
            "Flag",
            "Flag cells as traps, or drive again",
            RoverInput::ToggleFlagging,
        );
        buttons.push(flag.emphasised_if(controls.is_flagging, Emphasis::SwitchedOn));
        if !session.setup.is_drawn() {
            buttons.push(Action::new(
                "New map",
                "Another one like this",
                NextGame::OnAnotherSeed,
            ));
        }
    } else {
        let undo = Action::new("Undo", "Take a move back", JumpInTime::Undo);
        buttons.push(undo.emphasised_if(session.history.now() == 0, Emphasis::Disabled));
    }
    // Whoever has taken the wheel from the autopilot can give it back with one press.
    if controls.has_taken_wheel {
        buttons.push(Action::new(
            "Autopilot",
            AUTOPILOT_TIP,
            RoverInput::ToggleAutopilot,
        ));
    }
    if session.setup.settings.detector {
        let shade = Action::new("Shade", "Show what the readings rule out", ToggleClues);
        buttons.push(shade.emphasised_if(clues.is_shaded, Emphasis::SwitchedOn));
    }

    buttons
}

fn extras(current: &CurrentGame<Mission>) -> Vec<Action> {
    let give_up = Navigate::ToDialog(GIVE_UP);
    let mut extras = vec![
        Action::new("Autopilot", AUTOPILOT_TIP, RoverInput::ToggleAutopilot).with_icon(icon::ROBOT),
        Action::new("Give up", "Give up, and see the map", give_up).with_icon(icon::FLAG),
    ];
    let setup = &current.session.setup;
    if !matches!(setup.source, MarsSource::Mission(_))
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
        let start = LoadGame::of(Setup::Rover(setup.with(setup.seed, mode)));
        extras.push(Action::new(label, tip, start).with_icon(icon::SWAP));
    }
    extras
}

//! The panels of the chase, on both screens.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::analysis::PositionAnalysis;
use super::goal::goal;
use super::inspector::inspector;
use super::pad::pad;
use super::roster::Roster;
use super::totals::Totals;
use super::words;
use crate::chase::{Chase, ChaseEvent};
use crate::game::{Game, Seed};
use crate::record::LogEntry;
use crate::setup::{ChaseSetup, Setup};
use crate::window::board::BoardView;
use crate::window::events::LoadGame;
use crate::window::layout::FINGER;
use crate::window::panels::{
    Briefing, TimelineBar, TimelineMark, controls, log, play_screen, side_panel,
};
use crate::window::session::CurrentGame;
use crate::window::states::{Scene, Screen, shows_game};
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Gui, NO_ICON, Widgets, button, icon, keep_in_view};
use crate::words::name_of;

/// Classic seeds that end in a capture, and in a bribe with robbers in jail to be let out.
pub const CAPTURE_SEED: Seed = Seed(264);
pub const BRIBE_SEED: Seed = Seed(218_606);

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_play_screen
                .in_set(GuiSet::SidePanel)
                .run_if(in_state(Screen::Playing)),
            (
                show_side_panel.in_set(GuiSet::SidePanel),
                show_bottom_bar.in_set(GuiSet::BottomBar),
            )
                .run_if(in_state(Screen::Watching)),
        )
            .run_if(shows_game(Scene::Chase)),
    );
}

/// Shows the goal and the briefing, and a pad if the cells are too small for a finger.
fn show_play_screen(
    mut gui: Gui,
    current: CurrentGame<Chase>,
    briefing: Res<Briefing>,
    analysis: Res<PositionAnalysis>,
    view: Res<BoardView>,
    totals: Totals,
) -> Result {
    let chase = current.game();
    let setup = &current.session.setup;
    let mover = current.controls.awaited(&current.session);
    let needs_pad = gui.layout.is_small()
        && view.fitted_cell < FINGER
        && !setup.is_problem()
        && briefing.verdict.is_none();
    play_screen(
        &mut gui,
        &briefing,
        |_, ui| goal(ui, chase, setup, &totals, analysis.ceiling),
        needs_pad.then_some(|gui: &mut Gui, ui: &mut Ui| pad(gui, ui, chase, mover)),
    )
}

/// Shows the goal, the briefing, the roster, the inspector and the log.
fn show_side_panel(
    mut gui: Gui,
    current: CurrentGame<Chase>,
    briefing: Res<Briefing>,
    analysis: Res<PositionAnalysis>,
    totals: Totals,
    roster: Roster,
) -> Result {
    let chase = current.game();
    let setup = &current.session.setup;
    side_panel(&mut gui, "chase-side", |gui, ui| {
        goal(ui, chase, setup, &totals, analysis.ceiling);
        if !briefing.buttons.is_empty() {
            controls(gui, ui, &briefing, None::<fn(&mut Gui, &mut Ui)>);
            keep_in_view(
                ui,
                "briefing",
                (current.session.is_played(), chase.is_over()),
                ui.min_rect(),
            );
        }
        // In a low window, what was asked for comes before the list that it was picked from.
        if gui.layout.is_roomy() {
            roster.show(gui, ui, &current);
            inspector(gui, ui, &current);
        } else {
            inspector(gui, ui, &current);
            roster.show(gui, ui, &current);
        }
        let classic = ChaseSetup {
            seed: setup.seed,
            ..default()
        };
        if *setup == classic {
            rare_endings(gui, ui);
        }
        let is_continued_by = |_, later| matches!(later, ChaseEvent::ExtraMove { .. });
        let line = |entries: &[LogEntry<ChaseEvent>]| {
            let words = match entries[0].event {
                ChaseEvent::PickedUp { robber, value, .. } if entries.len() > 1 => {
                    format!("{} took {value} and moved again", name_of(chase, robber))
                }
                event => words::event(chase, event),
            };
            (entries[0].round, words)
        };
        log(gui, ui, &current.session.history, is_continued_by, line);
    })
}

fn rare_endings(gui: &mut Gui, ui: &mut Ui) {
    ui.section("Watch another game, which ends in");
    ui.horizontal(|ui| {
        ui.set_min_height(30.0);
        for (label, tip, seed) in [
            ("A capture", "About one game in 75 ends so", CAPTURE_SEED),
            ("A bribe", "About one game in 8,000 ends so", BRIBE_SEED),
        ] {
            let watch = LoadGame::new(Setup::Chase(ChaseSetup { seed, ..default() }));
            gui.button(ui, button(NO_ICON, label), tip, watch);
        }
    });
}

/// Shows the playback buttons and the timeline.
fn show_bottom_bar(mut gui: Gui, current: CurrentGame<Chase>) -> Result {
    let chase = current.game();
    let history = &current.session.history;
    let turns = chase.settings().turns;
    let is_players_move = current.controls.awaited(&current.session).is_some();
    let turn = if is_players_move {
        chase.turn_to_play()
    } else {
        chase.turn()
    };
    // In a very long game the bar looks only a little way ahead, or nothing would be seen to move.
    let turns_ahead = (turns as usize)
        .saturating_sub(history.round_count())
        .min(60);
    let bar = TimelineBar::<Chase> {
        one_move: "One move",
        one_round: "One turn",
        position: format!("Turn {turn} of {turns}"),
        expected_moves: history.end() + turns_ahead * chase.settings().figures() as usize,
        mark: |event| match event {
            ChaseEvent::Arrested { .. } => Some(TimelineMark(icon::SIREN, theme::POLICE)),
            ChaseEvent::Greeted { spills: 1.., .. } => {
                Some(TimelineMark(icon::SKETCH_LOGO, theme::GREEDY))
            }
            _ => None,
        },
    };
    bar.show(&mut gui, &current)
}

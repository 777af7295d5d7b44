//! The side panel and the bottom bar of the chase.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::analysis::PositionAnalysis;
use super::haul::haul;
use super::hint::LastHint;
use super::inspector::inspector;
use super::pad::{PAD_WIDTH, pad};
use super::roster::Roster;
use super::totals::Totals;
use super::words;
use super::your_move::your_move;
use crate::chase::{Chase, ChaseEvent};
use crate::game::{Game, Seed};
use crate::record::LogEntry;
use crate::setup::{ChaseSetup, Setup};
use crate::window::events::LoadGame;
use crate::window::panels::{TimelineBar, TimelineMark, log, side_panel};
use crate::window::session::CurrentGame;
use crate::window::states::{Scene, shows_game};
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
            show_side_panel.in_set(GuiSet::SidePanel),
            show_bottom_bar.in_set(GuiSet::BottomBar),
        )
            .run_if(shows_game(Scene::Chase)),
    );
}

/// Shows the haul, the player's controls, the roster, the inspector and the log.
fn show_side_panel(
    mut gui: Gui,
    current: CurrentGame<Chase>,
    last_hint: Res<LastHint>,
    analysis: Res<PositionAnalysis>,
    totals: Totals,
    roster: Roster,
) -> Result {
    let chase = current.game();
    let setup = &current.session.setup;
    let is_playing =
        setup.play.is_some() && !chase.is_over() && !current.session.has_more_of_replay();
    side_panel(&mut gui, "chase-side", |gui, ui| {
        if is_playing && gui.layout.is_narrow && !setup.is_problem() {
            ui.add_space(4.0);
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(ui.available_width() - PAD_WIDTH - 8.0);
                    haul(gui, ui, chase, setup, &totals, &analysis);
                });
                pad(gui, ui, chase, current.controls.awaited(&current.session));
            });
        } else {
            haul(gui, ui, chase, setup, &totals, &analysis);
        }
        if is_playing {
            ui.card(|ui| your_move(gui, ui, &current, &last_hint, &analysis));
            keep_in_view(ui, "your-move", current.session.revision(), ui.min_rect());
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
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        ui.set_min_height(30.0);
        for (label, tip, seed) in [
            (
                "See a capture",
                "About one game in 75 ends so",
                CAPTURE_SEED,
            ),
            ("See a bribe", "About one game in 8,000 ends so", BRIBE_SEED),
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

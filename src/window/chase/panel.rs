//! The panels beside and under the city.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::goal::goal;
use super::inspector::inspector;
use super::roster::Roster;
use super::totals::Totals;
use super::words;
use crate::chase::{Chase, ChaseEvent};
use crate::game::Game;
use crate::record::LogEntry;
use crate::window::app::{GuiSet, Scene, Screen};
use crate::window::inspector::{TimelineBar, TimelineIcon, log};
use crate::window::session::CurrentGame;
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, keep_in_view};
use crate::window::ui::{Briefing, side_panel};
use crate::words::name_of;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_side_panel.in_set(GuiSet::SidePanel),
            show_bottom_bar.in_set(GuiSet::BottomBar),
        )
            .run_if(in_state(Scene::Chase).and_then(in_state(Screen::Watching))),
    );
}

/// Shows the goal, the briefing, the roster, the inspector and the log.
fn show_side_panel(
    mut gui: Gui,
    current: CurrentGame<Chase>,
    briefing: Res<Briefing>,

    totals: Totals,
    roster: Roster,
) -> Result {
    let chase = current.game();
    let setup = &current.session.setup;
    side_panel(&mut gui, "chase-side", |gui, ui| {
        goal(ui, chase, setup, &totals, None);
        if !briefing.buttons.is_empty() {
            briefing.show(gui, ui, None::<fn(&mut Gui, &mut Ui)>);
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
        icon_of: |event| match event {
            ChaseEvent::Arrested { .. } => Some(TimelineIcon(icon::SIREN, theme::POLICE)),
            ChaseEvent::Greeted { spills: 1.., .. } => {
                Some(TimelineIcon(icon::SKETCH_LOGO, theme::GREEDY))
            }
            _ => None,
        },
    };
    bar.show(&mut gui, &current)
}

//! The panels beside and under the city.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::card::on_card;
use super::goal::goal;
use super::roster::Roster;
use super::totals::Totals;
use super::what_if::WhatIf;
use crate::chase::{Chase, ChaseEvent};
use crate::game::Game;
use crate::window::app::{GuiSet, Scene, Screen, Target};
use crate::window::inspector::{Inspector, ScenePanel, TimelineBar, TimelineIcon};
use crate::window::session::CurrentGame;
use crate::window::ui::Briefing;
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, keep_in_view};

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

/// Shows the goal, the briefing and the roster, and the inspector's part of the panel.
fn show_side_panel(
    mut gui: Gui,
    current: CurrentGame<Chase>,
    inspector: Inspector<Chase>,
    briefing: Res<Briefing>,
    what_if: Res<WhatIf>,
    totals: Totals,
    roster: Roster,
) -> Result {
    let chase = current.game();
    let panel = ScenePanel {
        summary: &|gui, ui| {
            goal(
                ui,
                chase,
                &current.session.setup,
                &totals,
                totals.haul(),
                None,
            );
            what_if.show(gui, ui, &current);
            if !briefing.buttons.is_empty() && !current.is_card_in_front() {
                briefing.show(gui, ui, None::<fn(&mut Gui, &mut Ui)>);
                let shows = (current.session.is_played(), chase.is_over());
                keep_in_view(ui, "briefing", shows, ui.min_rect());
            }
        },
        roster: &|gui, ui| roster.show(gui, ui, &current),
        on_card: &|gui, ui, target| {
            on_card(gui, ui, &current, target);
            if let Target::Figure(figure) = target {
                what_if.show_buttons(gui, ui, &current, figure);
            }
        },
    };
    inspector.show(&mut gui, panel)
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
        position: format!("Turn {turn} of {turns}"),
        expected_moves: history.end() + turns_ahead * chase.settings().figures() as usize,
        icon_of: |event| match event {
            ChaseEvent::Arrested { .. } => Some(TimelineIcon(icon::SIREN, theme::POLICE)),
            ChaseEvent::Greeted { spills: 1.., .. } => {
                Some(TimelineIcon(icon::SKETCH_LOGO, theme::GREEDY))
            }
            ChaseEvent::Edited(_) => Some(TimelineIcon(icon::PENCIL_SIMPLE, theme::ACCENT)),
            _ => None,
        },
    };
    bar.show(&mut gui, &current)
}

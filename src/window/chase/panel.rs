//! The side panel and the bottom bar of the chase.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{inspector, roster, words};
use crate::chase::{Chase, ChaseEvent, Side};
use crate::game::{Game, Seed};
use crate::setup::{ChaseSetup, Setup};
use crate::window::action::{Action, Dialog};
use crate::window::layout::Gui;
use crate::window::panels::{Bar, Mark, log, side_panel};
use crate::window::table::{Motion, Table};
use crate::window::theme;
use crate::window::widgets::{NO_ICON, Widgets, button, counted, icon, keep_in_view};

/// Classic seeds that end in a capture, and in a bribe with robbers in jail to be let out.
pub const CAPTURE_SEED: Seed = Seed(264);
pub const BRIBE_SEED: Seed = Seed(218_606);

pub fn side(mut gui: Gui, table: Res<Table<Chase>>) -> Result {
    let chase = table.game();
    let is_roomy = gui.layout.is_roomy();
    side_panel(&mut gui, "chase-side", |ui| {
        ui.section("The haul");
        let bribe = chase.settings().bribe;
        ui.headline(&chase.haul().to_string(), &format!("bribe at {bribe}"));
        ui.meter(chase.haul().0 as f32 / bribe.0 as f32, theme::ACCENT);
        let left = counted(chase.on_street(), "jewel");
        ui.note(
            format!("A full bar wins it for the robbers.\n{left} on the street."),
            theme::MUTED,
        );
        if let Some(side) = table.setup.play.filter(|_| !chase.is_over()) {
            your_move(ui, &table, side);
            keep_in_view(ui, "your-move", table.revision(), ui.min_rect());
        }
        // In a low window, what was asked for comes before the list that it was picked from.
        let parts = if is_roomy {
            [roster::show, inspector::show]
        } else {
            [inspector::show, roster::show]
        };
        parts.into_iter().for_each(|part| part(ui, &table));
        if table.setup
            == (ChaseSetup {
                seed: table.setup.seed,
                ..default()
            })
        {
            rare_endings(ui);
        }
        log(ui, &table, |event| words::event(chase, event));
    })
}

fn your_move(ui: &mut Ui, table: &Table<Chase>, side: Side) {
    let chase = table.game();
    ui.card(|ui| {
        let status = match chase
            .to_move()
            .map(|figure| (words::name(chase, figure), table.is_players(figure)))
        {
            Some((name, true)) if chase.moves_in_a_row() > 0 => format!("{name} moves again"),
            Some((name, true)) => format!("Your move: {name}"),
            _ if table.motion == Motion::Paused => "Paused: Run goes on".into(),
            _ if !table.controls.handed_over.is_empty() => "The AI is playing for you".into(),
            _ => "Wait for your move".into(),
        };
        ui.label(egui::RichText::new(status).font(theme::bold(14.5)).color(
            if table.awaited().is_some() {
                theme::ACCENT
            } else {
                theme::MUTED
            },
        ));
        let goal = match (table.setup.case(), side) {
            (Some((_, case)), _) => &case.about,
            (_, Side::Police) => "Arrest every robber before time runs out.",
            (_, Side::Robbers) => "Reach the bribe, or outlast the police.",
        };
        match table.hint() {
            Some(hint) => ui.note(&hint.reason, theme::SENSOR),
            None => ui.note(goal, theme::TEXT),
        }
        ui.horizontal(|ui| {
            ui.control(
                button(icon::LIGHTBULB, "Hint"),
                "Show a good move. The game then sets no record",
                Action::Hint,
            );
            let reach = button(
                if table.controls.shows_reach {
                    icon::EYE
                } else {
                    icon::EYE_SLASH
                },
                "Reach",
            )
            .selected(table.controls.shows_reach);
            ui.control(
                reach,
                "Show the cells that the other side can reach next",
                Action::ToggleReach,
            );
            ui.control(
                button(icon::FLAG, ""),
                "Give up",
                Action::Open(Dialog::GiveUp),
            );
        });
        if let Some(&figure) = table
            .controls
            .handed_over
            .iter()
            .find(|&&figure| chase.position_of(figure).is_some())
        {
            ui.control(
                button(
                    icon::ROBOT,
                    &format!("Take back {}", words::name(chase, figure)),
                ),
                "Move it yourself again",
                Action::HandOver(figure),
            );
        }
    });
}

fn rare_endings(ui: &mut Ui) {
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
            ui.control(
                button(NO_ICON, label),
                tip,
                Action::Start(Box::new(Setup::Chase(ChaseSetup { seed, ..default() }))),
            );
        }
    });
}

pub fn bottom(mut gui: Gui, table: Res<Table<Chase>>) -> Result {
    let (chase, history) = (table.game(), &table.history);
    let turns = chase.settings().turns;
    let shown_turn = if table.awaited().is_some() {
        chase.turn_to_play()
    } else {
        chase.turn()
    };
    let figures = chase.settings().figures() as usize;
    let bar = Bar::<Chase> {
        steps: ["One move", "One turn"],
        position: format!("Turn {shown_turn} of {turns}"),
        expected_moves: history.end()
            + figures
                * (turns as usize)
                    .min(history.round_count() + 60)
                    .saturating_sub(history.round_count()),
        mark: |event| match event {
            ChaseEvent::Arrested { .. } => Some(Mark(icon::SIREN, theme::POLICE)),
            ChaseEvent::Greeted { spills: 1.., .. } => Some(Mark(icon::SKETCH_LOGO, theme::GREEDY)),
            _ => None,
        },
    };
    bar.show(&mut gui, &table)
}

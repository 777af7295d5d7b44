//! The side panel and the bottom bar of the chase.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{RichText, Ui};

use super::hint::LastHint;
use super::inspector::inspector;
use super::roster::roster;
use super::words;
use crate::chase::{Chase, ChaseEvent, Side};
use crate::game::{Game, Seed};
use crate::setup::{ChaseSetup, Setup};
use crate::window::events::{AskForHint, ChaseInput, LoadGame, Navigate};
use crate::window::panels::{Mark, TimelineBar, log, side_panel};
use crate::window::session::{CurrentGame, PlaybackMode};
use crate::window::states::{Dialog, Scene};
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Gui, NO_ICON, Widgets, button, counted, icon, keep_in_view};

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
            .run_if(in_state(Scene::Chase)),
    );
}

/// Shows the haul, the player's controls, the roster, the inspector and the log.
fn show_side_panel(mut gui: Gui, current: CurrentGame<Chase>, last_hint: Res<LastHint>) -> Result {
    let chase = current.game();
    let setup = &current.session.setup;
    side_panel(&mut gui, "chase-side", |gui, ui| {
        haul(ui, chase);
        if let Some(side) = setup.play.filter(|_| !chase.is_over()) {
            ui.card(|ui| your_move(gui, ui, &current, &last_hint, side));
            keep_in_view(ui, "your-move", current.session.revision(), ui.min_rect());
        }
        // In a low window, what was asked for comes before the list that it was picked from.
        if gui.layout.is_roomy() {
            roster(gui, ui, &current);
            inspector(gui, ui, &current);
        } else {
            inspector(gui, ui, &current);
            roster(gui, ui, &current);
        }
        let classic = ChaseSetup {
            seed: setup.seed,
            ..default()
        };
        if *setup == classic {
            rare_endings(gui, ui);
        }
        log(gui, ui, &current.session.history, |entry| {
            (entry.round, words::event(chase, entry.event))
        });
    })
}

fn haul(ui: &mut Ui, chase: &Chase) {
    let bribe = chase.settings().bribe;
    let left = counted(chase.on_street(), "jewel");
    ui.section("The haul");
    ui.headline(&chase.haul().to_string(), &format!("bribe at {bribe}"));
    ui.meter(chase.haul().0 as f32 / bribe.0 as f32, theme::ACCENT);
    ui.paragraph(
        format!("A full bar wins it for the robbers.\n{left} on the street."),
        theme::MUTED,
    );
}

fn your_move(
    gui: &mut Gui,
    ui: &mut Ui,
    current: &CurrentGame<Chase>,
    last_hint: &LastHint,
    side: Side,
) {
    let chase = current.game();
    let controls = &current.controls;
    let awaited = controls.awaited(&current.session);
    let status = match awaited.map(|figure| words::name(chase, figure)) {
        Some(name) if chase.moves_in_a_row() > 0 => format!("{name} moves again"),
        Some(name) => format!("Your move: {name}"),
        None if current.playback.mode == PlaybackMode::Paused => {
            "Paused. Press Run to go on".into()
        }
        None if !controls.handed_over.is_empty() => "The AI is playing for you".into(),
        None => "Wait for your move".into(),
    };
    let colour = if awaited.is_some() {
        theme::ACCENT
    } else {
        theme::MUTED
    };
    ui.label(RichText::new(status).font(theme::bold(14.5)).color(colour));

    let goal = match (current.session.setup.case(), side) {
        (Some((_, case)), _) => &case.about,
        (None, Side::Police) => "Arrest every robber before time runs out.",
        (None, Side::Robbers) => "Reach the bribe, or outlast the police.",
    };
    match last_hint.current(&current.session) {
        Some(hint) => ui.paragraph(&hint.reason, theme::SENSOR),
        None => ui.paragraph(goal, theme::TEXT),
    }

    ui.horizontal(|ui| {
        let tip = "Show a good move. The game then sets no record";
        gui.button(ui, button(icon::LIGHTBULB, "Hint"), tip, AskForHint);
        let eye = if controls.shows_reach {
            icon::EYE
        } else {
            icon::EYE_SLASH
        };
        let reach = button(eye, "Reach").selected(controls.shows_reach);
        let tip = "Show the cells that the other side can reach next";
        gui.button(ui, reach, tip, ChaseInput::ToggleReach);
        gui.button(
            ui,
            button(icon::FLAG, ""),
            "Give up",
            Navigate::ToDialog(Dialog::GiveUp),
        );
    });
    let mut handed_over = controls.handed_over.iter().copied();
    if let Some(figure) = handed_over.find(|&figure| chase.position_of(figure).is_some()) {
        let take_back = button(
            icon::ROBOT,
            &format!("Take back {}", words::name(chase, figure)),
        );
        gui.button(
            ui,
            take_back,
            "Move it yourself again",
            ChaseInput::HandOver(figure),
        );
    }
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
            ChaseEvent::Arrested { .. } => Some(Mark(icon::SIREN, theme::POLICE)),
            ChaseEvent::Greeted { spills: 1.., .. } => Some(Mark(icon::SKETCH_LOGO, theme::GREEDY)),
            _ => None,
        },
    };
    bar.show(&mut gui, &current)
}

//! The ready-made games: sides, cases and cities for the chase, and the campaign for the rover.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Response, RichText, Ui, vec2};
use strum::VariantArray;

use super::modal;
use crate::art::Art;
use crate::chase::Side;
use crate::game::Seed;
use crate::record::Progress;
use crate::setup::{CAMPAIGN, CASES, Level, Ordinal, PRESETS, Setup};
use crate::window::action::Action;
use crate::window::layout::Gui;
use crate::window::profile::Records;
use crate::window::rover::stars;
use crate::window::widgets::{BY_TAB, Explain, NO_ICON, Widgets, button, icon, suggest};
use crate::window::{Scene, theme};

pub fn show(mut gui: Gui, scene: Res<Scene>, records: Res<Records>) -> Result {
    if *scene == Scene::Chase {
        modal(&mut gui, "Play or watch", 640.0, |ui| chases(ui, &records))
    } else {
        modal(&mut gui, "Campaign", 640.0, |ui| campaign(ui, &records))
    }
}

fn start(setup: Setup) -> Action {
    Action::Start(Box::new(setup))
}

fn chases(ui: &mut Ui, records: &Progress) {
    ui.section("Take a side");
    ui.columns_const(|[left, right]| {
        side(
            left,
            Side::Police,
            Art::Officer,
            "Arrest all four robbers within 30 turns, before they can pay the bribe.",
        );
        side(
            right,
            Side::Robbers,
            Art::GreedyRobber,
            "Gather the bribe, or keep one robber free for 30 turns.",
        );
    });

    ui.section("Solve a case");
    ui.columns(2, |columns| {
        for (index, case) in CASES.iter().enumerate() {
            let ui = &mut columns[usize::from(case.setup.play == Some(Side::Robbers))];
            let is_solved = records.cases.contains(&Ordinal::at_index(index));
            let row = entry(ui, index, &case.title, &case.about);
            if is_solved {
                ui.write(
                    row.rect.right_center() - vec2(10.0, 0.0),
                    Align2::RIGHT_CENTER,
                    icon::CHECK_CIRCLE,
                    theme::icons(18.0),
                    theme::GOOD,
                );
            }
            if row.clicked() {
                ui.ask(start(Setup::Chase(case.setup.clone())));
            }
        }
    });

    ui.section("Watch");
    ui.horizontal(|ui| {
        for preset in PRESETS.iter() {
            ui.control(
                button(icon::EYE, &preset.title),
                &preset.about,
                start(Setup::Chase(preset.setup.clone())),
            );
        }
    });
}

fn side(ui: &mut Ui, side: Side, art: Art, goal: &str) {
    ui.card(|ui| {
        ui.horizontal(|ui| {
            ui.art(art, 48.0);
            ui.vertical(|ui| {
                ui.label(RichText::new(format!("Play the {side}")).font(theme::bold(15.0)));
                ui.note(goal, theme::MUTED);
            });
        });
        ui.horizontal(|ui| {
            for &level in Level::VARIANTS {
                let setup = level.duel(side, Seed::random());
                let rival = setup.ai_name(side.other());
                let choice = ui.control(
                    button(NO_ICON, &level.to_string()),
                    &format!("Against the {rival} {}", side.other()),
                    start(Setup::Chase(setup)),
                );
                if (side, level) == (Side::Police, Level::Easy) {
                    suggest(&choice);
                }
            }
        });
    });
}

fn campaign(ui: &mut Ui, records: &Progress) {
    let about = "Each mission teaches one idea, and every try is a new Mars. \
                 Match the autopilot's score for three stars.";
    ui.note(about, theme::MUTED);
    let earned = |index| records.stars.get(&Ordinal::at_index(index)).copied();
    let next = (0..CAMPAIGN.len())
        .find(|&index| earned(index).is_none())
        .unwrap_or(0);
    ui.columns(2, |columns| {
        for (index, lesson) in CAMPAIGN.iter().enumerate() {
            let ui = &mut columns[2 * index / CAMPAIGN.len()];
            let row = entry(ui, index, &lesson.title, &lesson.about);
            stars(
                ui,
                row.rect.right_center() - vec2(64.0, 0.0),
                16.0,
                earned(index),
                theme::ACCENT,
            );
            if index == next {
                suggest(&row);
            }
            if row.clicked() {
                ui.ask(start(Setup::Rover(lesson.setup(Seed::random()))));
            }
        }
    });
}

/// A numbered row, with room for a badge at its right end.
fn entry(ui: &mut Ui, index: usize, title: &str, about: &str) -> Response {
    let response = ui.row(36.0, theme::CARD, false).explain(about, BY_TAB);
    let left = response.rect.left_center();
    ui.write(
        left + vec2(18.0, 0.0),
        Align2::CENTER_CENTER,
        index + 1,
        theme::bold(13.0),
        theme::MUTED,
    );
    ui.write(
        left + vec2(36.0, 0.0),
        Align2::LEFT_CENTER,
        title,
        theme::bold(14.0),
        theme::TEXT,
    );
    response
}

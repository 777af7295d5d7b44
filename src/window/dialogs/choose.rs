//! The ready-made games: sides, cases and cities for the chase, and the campaign for the rover.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Response, RichText, Ui, vec2};
use strum::VariantArray;

use super::modal::{modal, while_open};
use crate::art::Art;
use crate::chase::{Level, Side};
use crate::game::Seed;
use crate::setup::{CAMPAIGN, CASES, ChaseSetup, Ordinal, PRESETS, PuzzleId, Setup, today};
use crate::window::events::{DiscardGame, LoadGame};
use crate::window::profile::Records;
use crate::window::rover::paint_stars;
use crate::window::states::{Dialog, Scene};
use crate::window::theme;
use crate::window::unfinished::UnfinishedGames;
use crate::window::widgets::{
    Gui, NO_ICON, Widgets, WithTip, button, counted, focus_first, icon, primary,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        while_open(Dialog::Choose, show_choices),
    );
}

/// Shows the games that can be started in this scene, and then those that can be continued.
fn show_choices(
    mut gui: Gui,
    scene: Res<State<Scene>>,
    records: Res<Records>,
    unfinished: Res<UnfinishedGames>,
) -> Result {
    let is_chase = *scene == Scene::Chase;
    let title = if is_chase {
        "Play or watch"
    } else {
        "Campaign"
    };
    modal(&mut gui, title, 640.0, |gui, ui| {
        if is_chase {
            sides(gui, ui);
            puzzles(gui, ui, &records);
            cases(gui, ui, &records);
            presets(gui, ui);
        } else {
            campaign(gui, ui, &records);
        }
        unfinished_games(gui, ui, &unfinished, *scene.get());
    })
}

fn sides(gui: &mut Gui, ui: &mut Ui) {
    ui.section("The heist");
    ui.columns_const(|[left, right]| {
        left.card(|ui| side(gui, ui, Side::Police));
        right.card(|ui| side(gui, ui, Side::Robbers));
    });
}

fn side(gui: &mut Gui, ui: &mut Ui, side: Side) {
    let (art, goal) = match side {
        Side::Police => (
            Art::Officer,
            "Two officers. Keep the bribe from being paid until time runs out.",
        ),
        Side::Robbers => (
            Art::GreedyRobber,
            "Four robbers. Gather the bribe in time, and keep your bags out of jail.",
        ),
    };
    ui.horizontal(|ui| {
        gui.art(ui, art, 48.0);
        ui.vertical(|ui| {
            ui.label(RichText::new(format!("Play the {side}")).font(theme::bold(15.0)));
            ui.paragraph(goal, theme::MUTED);
        });
    });
    ui.horizontal(|ui| {
        for &level in Level::VARIANTS {
            let heist = ChaseSetup::preset("heist").unwrap_or_default();
            let setup = ChaseSetup {
                seed: Seed::random(),
                ..heist.played_as(side, level)
            };
            let tip = format!("Against {level} {}", side.other());
            let choice = button(NO_ICON, level.label());
            let response = gui.button(ui, choice, &tip, LoadGame::new(Setup::Chase(setup)));
            if side == Side::Police && level == Level::Easy {
                focus_first(&response);
            }
        }
    });
}

fn puzzles(gui: &mut Gui, ui: &mut Ui, records: &Records) {
    ui.section("Puzzles: only one line reaches the bribe");
    ui.card(|ui| {
        ui.horizontal(|ui| {
            let daily = match records.has_solved_day(today()) {
                true => button(icon::CHECK_CIRCLE, "Today's puzzle"),
                false => primary(icon::PUZZLE_PIECE, "Today's puzzle"),
            };
            gui.button(ui, daily, "The same for everyone", LoadGame::TodaysPuzzle);
            let streak = counted(records.streak(today()), "day");
            ui.paragraph(format!("Streak: {streak}"), theme::MUTED);
            ui.add_space(20.0);
            for &level in Level::VARIANTS {
                let label = match records.puzzles_solved(level) {
                    0 => level.label().into(),
                    solved => format!("{} · {solved} solved", level.label()),
                };
                let fresh = LoadGame::Puzzle(PuzzleId::on_seed(level, Seed::random()));
                gui.button(ui, button(NO_ICON, &label), "A new puzzle", fresh);
            }
        });
    });
}

fn cases(gui: &mut Gui, ui: &mut Ui, records: &Records) {
    ui.section("Solve a case");
    ui.columns(2, |columns| {
        for (index, case) in CASES.iter().enumerate() {
            let ui = &mut columns[usize::from(case.setup.play == Some(Side::Robbers))];
            let row = numbered_row(ui, index, &case.title, &case.about);
            if records.cases.contains(&Ordinal::at_index(index)) {
                let right = row.rect.right_center() - vec2(10.0, 0.0);
                let font = theme::icons(18.0);
                ui.paint_text(
                    right,
                    Align2::RIGHT_CENTER,
                    icon::CHECK_CIRCLE,
                    font,
                    theme::GOOD,
                );
            }
            if row.clicked() {
                gui.trigger(LoadGame::new(Setup::Chase(case.setup.clone())));
            }
        }
    });
}

fn presets(gui: &mut Gui, ui: &mut Ui) {
    ui.section("Watch");
    ui.horizontal(|ui| {
        for preset in PRESETS.iter() {
            let watch = LoadGame::new(Setup::Chase(preset.setup.clone()));
            gui.button(ui, button(icon::EYE, &preset.title), &preset.about, watch);
        }
    });
}

fn campaign(gui: &mut Gui, ui: &mut Ui, records: &Records) {
    let about = "Each mission teaches one idea, and every try is a new Mars. \
                 Match the autopilot's score for three stars.";
    ui.paragraph(about, theme::MUTED);
    let earned = |index| records.stars.get(&Ordinal::at_index(index)).copied();
    let next = (0..CAMPAIGN.len()).find(|&index| earned(index).is_none());
    ui.columns(2, |columns| {
        for (index, lesson) in CAMPAIGN.iter().enumerate() {
            let ui = &mut columns[2 * index / CAMPAIGN.len()];
            let row = numbered_row(ui, index, &lesson.title, &lesson.about);
            let left_of_stars = row.rect.right_center() - vec2(64.0, 0.0);
            paint_stars(ui, left_of_stars, 16.0, earned(index), theme::ACCENT);
            if index == next.unwrap_or(0) {
                focus_first(&row);
            }
            if row.clicked() {
                gui.trigger(LoadGame::new(Setup::Rover(lesson.setup(Seed::random()))));
            }
        }
    });
}

fn unfinished_games(gui: &mut Gui, ui: &mut Ui, unfinished: &UnfinishedGames, scene: Scene) {
    if unfinished.in_scene(scene).next().is_some() {
        ui.section("Unfinished games");
    }
    for game in unfinished.in_scene(scene) {
        ui.horizontal(|ui| {
            let go_on = button(icon::PLAY, "Continue");
            gui.button(
                ui,
                go_on,
                "Go on from where you stopped",
                LoadGame::Unfinished(game.id),
            );
            let discard = button(icon::TRASH, "Discard");
            gui.button(ui, discard, "Throw it away for good", DiscardGame(game.id));
            ui.label(game.title());
        });
    }
}

/// A row with room for a badge at its right end.
fn numbered_row(ui: &mut Ui, index: usize, title: &str, about: &str) -> Response {
    let row = ui.row(36.0, theme::CARD, false).with_tip(about);
    let from_left = |points| row.rect.left_center() + vec2(points, 0.0);
    let font = theme::bold(13.0);
    ui.paint_text(
        from_left(18.0),
        Align2::CENTER_CENTER,
        index + 1,
        font,
        theme::MUTED,
    );
    let font = theme::bold(14.0);
    ui.paint_text(
        from_left(36.0),
        Align2::LEFT_CENTER,
        title,
        font,
        theme::TEXT,
    );
    row
}

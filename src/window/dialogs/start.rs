//! The place to start from: today's puzzle, the heist, the campaign, cases, and things to watch.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, RichText, Sides, Ui, vec2};
use strum::VariantArray;

use super::game_cards::{GameCard, card_rows, paint_tick};
use super::modal::{modal, while_open};
use super::pictures::{Album, Picture, Pictures, paint_picture};
use crate::chase::{Level, Side};
use crate::game::Seed;
use crate::rover::Mode;
use crate::setup::{
    CAMPAIGN, CASES, ChaseSetup, Ordinal, PRESETS, PuzzleId, RoverSetup, Setup, today,
};
use crate::window::blueprints::Blueprints;
use crate::window::events::{Discard, LoadGame, Navigate, OpenEditor, TakeBack};
use crate::window::profile::Records;
use crate::window::states::{Dialog, Scene};
use crate::window::theme;
use crate::window::unfinished::UnfinishedGames;
use crate::window::widgets::{Gui, NO_ICON, Widgets, button, focus_first, icon, primary};
use crate::words::counted;

const TITLE_HEIGHT: f32 = 20.0;
const LEVEL_LABEL_WIDTH: f32 = 54.0;
/// “Continue” and “Take back” are equally wide, so that “Discard” stays where it is.
const FIRST_BUTTON_WIDTH: f32 = 112.0;
/// The missions, counted from 0, whose pictures stand for the campaign and for the autopilot. Late
/// ones have the most to look at.
const CAMPAIGNS_PICTURE: usize = 9;
const AUTOPILOTS_PICTURE: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        while_open(Dialog::Start, show_start),
    );
}

/// Shows every kind of game, and then those that can be continued.
fn show_start(
    mut gui: Gui,
    records: Res<Records>,
    pictures: Res<Pictures>,
    unfinished: Res<UnfinishedGames>,
    blueprints: Res<Blueprints>,
) -> Result {
    let album = &pictures.album;
    modal(&mut gui, "What will you play?", 920.0, |gui, ui| {
        ui.side_by_side(!gui.layout.is_narrow, 3, |ui, nth| {
            ui.card(|ui| match nth {
                0 => puzzles(gui, ui, album, &records),
                1 => heist(gui, ui, album),
                _ => campaign(gui, ui, album, &records),
            });
        });
        unfinished_games(gui, ui, &unfinished);
        cases(gui, ui, album, &records);
        things_to_watch(gui, ui, album);
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            for (label, scene) in [
                ("Custom chase", Scene::Chase),
                ("Custom mission", Scene::Rover),
            ] {
                let tip = "Choose a seed and settings, or paste a shared code";
                let form = button(icon::SLIDERS_HORIZONTAL, label);
                gui.button(ui, form, tip, Navigate::ToForm(scene));
            }
            for (label, scene) in [("Draw a city", Scene::Chase), ("Draw a map", Scene::Rover)] {
                let draw = button(icon::PENCIL_SIMPLE, label);
                let tip = "Open the editor on a blank board";
                gui.button(ui, draw, tip, OpenEditor::Blank(scene));
            }
            if !blueprints.all.is_empty() {
                let list = button(icon::SQUARES_FOUR, "Your drawings");
                let tip = "Go on with one of them";
                gui.button(ui, list, tip, Navigate::ToDialog(Dialog::Drawings));
            }
        });
    })
}

/// The top of one of the three large cards.
fn heading(
    gui: &mut Gui,
    ui: &mut Ui,
    picture: Option<&Picture>,
    title: &str,
    progress: &str,
    about: &str,
) {
    let height = if gui.layout.is_narrow { 60.0 } else { 136.0 };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    paint_picture(gui, ui, rect, picture);
    let title = RichText::new(title).font(theme::bold(17.0));
    let progress = RichText::new(progress).size(12.5).color(theme::ACCENT);
    Sides::new()
        .height(TITLE_HEIGHT)
        .show(ui, |ui| ui.label(title), |ui| ui.label(progress));
    // Each card gets the same room for its words, so that their buttons line up.
    ui.scope(|ui| {
        ui.set_min_height(if rect.width() > 250.0 { 33.0 } else { 49.0 });
        ui.paragraph(about, theme::MUTED);
    });
}

/// A label, and a button for each level.
fn levels(gui: &mut Gui, ui: &mut Ui, label: &str, choice: impl Fn(Level) -> (String, LoadGame)) {
    ui.horizontal(|ui| {
        // Each label gets the same room, so that the buttons of several rows line up.
        ui.scope(|ui| {
            ui.set_min_size(vec2(LEVEL_LABEL_WIDTH, 30.0));
            ui.label(RichText::new(label).font(theme::bold(12.5)));
        });
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for &level in Level::VARIANTS {
            let (tip, game) = choice(level);
            gui.button(ui, button(NO_ICON, level.label()), &tip, game);
        }
    });
}

fn main_button(ui: &Ui, symbol: &str, label: &str) -> Button<'static> {
    primary(symbol, label).min_size(vec2(ui.available_width(), 30.0))
}

fn puzzles(gui: &mut Gui, ui: &mut Ui, album: &Album, records: &Records) {
    let progress = match (records.streak(today()), records.puzzles.len()) {
        (_, 0) => String::new(),
        (0, solved) => format!("{solved} solved"),
        (days, solved) => format!("{solved} solved, {days}-day streak"),
    };
    let about = "A few moves, and only one way to bag the bribe before the police get you.";
    heading(gui, ui, album.puzzle.as_ref(), "Puzzles", &progress, about);
    let (symbol, label) = if records.has_solved_day(today()) {
        (icon::CHECK_CIRCLE, "Solved for today")
    } else {
        (icon::PUZZLE_PIECE, "Today's puzzle")
    };
    let tip = "It is the same for everyone";
    let start = main_button(ui, symbol, label);
    focus_first(&gui.button(ui, start, tip, LoadGame::TodaysPuzzle));
    levels(gui, ui, "More", |level| {
        let solved = counted(records.puzzles_solved(level), "puzzle");
        let tip = format!("A new one. You have solved {solved} at this level");
        let game = LoadGame::Puzzle(PuzzleId::on_seed(level, Seed::random()));
        (tip, game)
    });
}

fn heist(gui: &mut Gui, ui: &mut Ui, album: &Album) {
    let Some(index) = PRESETS.iter().position(|preset| preset.name == "heist") else {
        return;
    };
    let about =
        "Four robbers race to gather a bribe, and two officers try to stop them. Take a side.";
    heading(gui, ui, album.presets.get(index), "The heist", "", about);
    for (label, side) in [("Robbers", Side::Robbers), ("Police", Side::Police)] {
        levels(gui, ui, label, |level| {
            let setup = ChaseSetup {
                seed: Seed::random(),
                ..PRESETS[index].setup.clone().played_as(side, level)
            };
            let tip = format!("Play the {side}, against {level} {}", side.other());
            (tip, LoadGame::new(Setup::Chase(setup)))
        });
    }
}

fn campaign(gui: &mut Gui, ui: &mut Ui, album: &Album, records: &Records) {
    let stars: usize = records.stars.values().map(|&stars| stars as usize).sum();
    let progress = format!("{stars} of {} stars", 3 * CAMPAIGN.len());
    let about = "Drive a rover over a hidden Mars, and find all the gold in few commands.";
    let picture = album.missions.get(CAMPAIGNS_PICTURE);
    heading(gui, ui, picture, "The Mars rover", &progress, about);
    let next = records.next_mission().unwrap_or(Ordinal::at_index(0));
    let mission = &CAMPAIGN[next.index()];
    let game = LoadGame::new(Setup::Rover(mission.setup(Seed::random())));
    let label = format!("Mission {next}: {}", mission.title);
    let start = main_button(ui, icon::PLAY, &label);
    gui.button(ui, start, &mission.about, game);
    ui.horizontal(|ui| {
        let all = Navigate::ToDialog(Dialog::Campaign);
        let tip = "Exploring, and prospecting";
        gui.button(ui, button(NO_ICON, "All missions"), tip, all);
        let free = LoadGame::new(Setup::Rover(RoverSetup::new(Seed::random(), Mode::Drive)));
        let tip = "A new Mars, outside the campaign";
        gui.button(ui, button(NO_ICON, "Free drive"), tip, free);
    });
}

/// A discarded game keeps its row, so the second click of a double click does no harm.
fn unfinished_games(gui: &mut Gui, ui: &mut Ui, unfinished: &UnfinishedGames) {
    let mut games: Vec<_> = unfinished.games.iter().collect();
    games.extend(&unfinished.discarded);
    games.sort_by_key(|game| Reverse(game.id));
    if !games.is_empty() {
        ui.section("Unfinished games");
    }
    for game in games {
        let is_kept = unfinished.get(game.id).is_some();
        let first_size = vec2(FIRST_BUTTON_WIDTH, 30.0);
        ui.horizontal_wrapped(|ui| {
            if is_kept {
                let go_on = button(icon::PLAY, "Continue").min_size(first_size);
                let tip = "Go on from where you stopped";
                gui.button(ui, go_on, tip, LoadGame::Unfinished(game.id));
            } else {
                let take_back = button(icon::ARROW_U_UP_LEFT, "Take back").min_size(first_size);
                gui.button(ui, take_back, "Keep it after all", TakeBack(game.id));
            }
            ui.add_enabled_ui(is_kept, |ui| {
                let tip = "It can be taken back until you close the game";
                gui.button(ui, button(icon::TRASH, "Discard"), tip, Discard(game.id));
            });
            let title = RichText::new(game.title());
            ui.label(if is_kept {
                title
            } else {
                title.strikethrough()
            });
        });
    }
}

fn cases(gui: &mut Gui, ui: &mut Ui, album: &Album, records: &Records) {
    ui.section("Cases: three for the police, and three for the robbers");
    let cases: Vec<_> = CASES.iter().enumerate().collect();
    card_rows(gui, ui, &cases, |gui, ui, (index, case)| {
        let card = small_tile(album.cases.get(index), &case.title, &case.about).show(gui, ui);
        if records.cases.contains(&Ordinal::at_index(index)) {
            paint_tick(ui, &card);
        }
        if card.clicked() {
            gui.trigger(LoadGame::new(Setup::Chase(case.setup.clone())));
        }
    });
}

fn things_to_watch(gui: &mut Gui, ui: &mut Ui, album: &Album) {
    ui.section("Watch");
    // After the presets comes one more card, for the autopilot.
    let places: Vec<_> = (0..=PRESETS.len()).collect();
    card_rows(gui, ui, &places, |gui, ui, index| {
        if let Some(preset) = PRESETS.get(index) {
            let card = small_tile(album.presets.get(index), &preset.title, &preset.about);
            if card.show(gui, ui).clicked() {
                let setup = Setup::Chase(preset.setup.clone());
                gui.trigger(LoadGame::new(setup.on_seed(Seed::random())));
            }
        } else {
            let picture = album.missions.get(AUTOPILOTS_PICTURE);
            let card = small_tile(picture, "The autopilot", "It explores a new Mars.");
            if card.show(gui, ui).clicked() {
                gui.trigger(LoadGame::AutopilotsMission);
            }
        }
    });
}

fn small_tile<'a>(picture: Option<&'a Picture>, title: &'a str, tip: &'a str) -> GameCard<'a> {
    GameCard {
        picture,
        picture_height: 62.0,
        title,
        tip,
    }
}

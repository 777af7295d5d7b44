//! The place to start from: the next puzzle, the next mission and the heist.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::vec2;
use bevy_egui::egui::{self, Response, RichText, Ui};

use super::modal::{modal, while_open};
use super::pictures::Album;
use super::pictures::{Picture, Pictures, paint_picture};
use crate::chase::{Grade, Side};
use crate::game::{Level, Seed};
use crate::record::Records;
use crate::setup::{CAMPAIGN, CASES, ChaseSetup, Ordinal, PRESETS, RoverSetup, Setup, today};
use crate::window::events::Discard;
use crate::window::events::{LoadGame, Navigate, TakeBack};
use crate::window::states::Dialog;
use crate::window::theme;
use crate::window::unfinished::UnfinishedGames;
use crate::window::widgets::{Action, Gui, Widgets, button, focus_first, icon};

/// A newcomer is led up this much of the ladder before the day's puzzle.
const CASES_BEFORE_DAILY: usize = 8;
/// “Continue” and “Take back” are equally wide, so that “Discard” stays where it is.
const FIRST_BUTTON_WIDTH: f32 = 112.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        while_open(Dialog::Start, show_start),
    );
}

/// One of the three games that the dialog leads with.
struct Lead<'a> {
    picture: Option<&'a Picture>,
    title: String,
    remark: String,
    /// The game itself, and the way to more of its kind.
    buttons: [Action; 2],
}

/// Shows the three leads, and then the games that can be continued.
fn show_start(
    mut gui: Gui,
    records: Res<Records>,
    pictures: Res<Pictures>,
    unfinished: Res<UnfinishedGames>,
) -> Result {
    let album = &pictures.album;
    let leads = [
        puzzle(album, &records),
        mission(album, &records),
        heist(album, &records),
    ];
    modal(&mut gui, "What will you play?", 880.0, |gui, ui| {
        ui.side_by_side(!gui.layout.is_narrow(), leads.len(), |ui, nth| {
            let buttons = ui.card(|ui| leads[nth].show(gui, ui));
            if nth == 0 {
                focus_first(&buttons[0]);
            }
        });
        ui.side_by_side(!gui.layout.is_narrow(), 2, |ui, nth| {
            if nth == 0 {
                endless_maps(gui, ui);
            } else {
                ui.section("Anything else");
                let tip = "Chases to watch, custom games, and the editor";
                let more = Action::new(
                    "Watch, customise or draw",
                    tip,
                    Navigate::ToDialog(Dialog::More),
                );
                Action::show_row(&[more], gui, ui);
            }
        });
        unfinished_games(gui, ui, &unfinished);
    })
}

impl Lead<'_> {
    fn show(&self, gui: &mut Gui, ui: &mut Ui) -> Vec<Response> {
        let words = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.line(&self.title, theme::bold(16.0), theme::TEXT);
            ui.line(&self.remark, theme::plain(13.0), theme::MUTED);
        };
        if gui.layout.is_small() {
            ui.horizontal(|ui| {
                let (_, rect) = ui.allocate_space(egui::Vec2::splat(48.0));
                paint_picture(gui, ui, rect, self.picture);
                ui.vertical(words);
            });
        } else {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 170.0));
            paint_picture(gui, ui, rect, self.picture);
            ui.vertical(words);
        }
        Action::show_row(&self.buttons, gui, ui)
    }
}

fn puzzle<'a>(album: &'a Album, records: &Records) -> Lead<'a> {
    let is_newcomer = records.puzzles.is_empty() && records.cases.len() < CASES_BEFORE_DAILY;
    let is_today_solved = records.has_solved_day(today());
    let all = Action::new(
        "All puzzles",
        "The ladder, the calendar, and new puzzles",
        Navigate::ToDialog(Dialog::Puzzles),
    );
    if let Some(number) = records
        .next_case()
        .filter(|_| is_newcomer || is_today_solved)
    {
        let start = Action::new(
            "Next case",
            "The ladder teaches one thing at a time",
            LoadGame::Case(number),
        );
        return Lead {
            picture: album.cases.get(number.index()),
            title: CASES[number.index()].title.clone(),
            remark: format!(
                "A puzzle · {} of {} solved",
                records.cases.len(),
                CASES.len()
            ),
            buttons: [start.primary(), all],
        };
    }
    let start = match is_today_solved {
        true => Action::new(
            "New puzzle",
            "Today's is solved",
            LoadGame::FreshPuzzle(Level::Hard),
        ),
        false => Action::new(
            "Today's puzzle",
            "It is the same for everyone",
            LoadGame::TodaysPuzzle,
        ),
    };
    Lead {
        picture: album.puzzle.as_ref(),
        title: today().strftime("%A %-d %B").to_string(),
        remark: match records.streak(today()) {
            0 => "One way to bag the bribe".into(),
            days => format!("A {days}-day streak"),
        },
        buttons: [start.primary(), all],
    }
}

fn mission<'a>(album: &'a Album, records: &Records) -> Lead<'a> {
    let number = records.next_mission().unwrap_or(Ordinal::at_index(0));
    let mission = &CAMPAIGN[number.index()];
    let stars: usize = records.stars.values().map(|&stars| stars as usize).sum();
    let start = LoadGame::new(Setup::Rover(mission.setup(Seed::random())));
    Lead {
        picture: album.missions.get(number.index()),
        title: mission.title.clone(),
        remark: format!("On Mars · {stars} of {} stars", 3 * CAMPAIGN.len()),
        buttons: [
            Action::new("Next mission", &mission.about, start).primary(),
            Action::new(
                "All missions",
                "The whole campaign",
                Navigate::ToDialog(Dialog::Campaign),
            ),
        ],
    }
}

/// It is played as the robbers, at the lowest level at which they have not yet paid the bribe.
fn heist<'a>(album: &'a Album, records: &Records) -> Lead<'a> {
    let is_beaten = |&level: &Level| {
        records
            .grade(Side::Robbers, level)
            .is_some_and(|grade| grade <= Grade::B)
    };
    let level = Level::ALL
        .into_iter()
        .find(|level| !is_beaten(level))
        .unwrap_or(Level::Hard);
    let start = LoadGame::new(Setup::Chase(ChaseSetup::heist(
        Side::Robbers,
        level,
        Seed::random(),
    )));
    let index = PRESETS.iter().position(|preset| preset.name == "heist");
    Lead {
        picture: index.and_then(|index| album.presets.get(index)),
        title: "The heist".into(),
        remark: format!("Against {level} police"),
        buttons: [
            Action::new("Start heist", "Gather the bribe in time", start).primary(),
            Action::new(
                "All levels",
                "Either side, and your best grades",
                Navigate::ToDialog(Dialog::Heist),
            ),
        ],
    }
}

fn endless_maps(gui: &mut Gui, ui: &mut Ui) {
    ui.section("A new map with buried traps");
    let map = |level: Level| {
        let start = LoadGame::new(Setup::Rover(RoverSetup::endless(level, Seed::random())));
        Action::new(level.label(), "No step ever needs a guess", start)
    };
    Action::show_row(&Level::ALL.map(map), gui, ui);
}

/// A discarded game keeps its row, so the second click of a double click does no harm.
fn unfinished_games(gui: &mut Gui, ui: &mut Ui, unfinished: &UnfinishedGames) {
    let mut games: Vec<_> = unfinished.listed().collect();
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

//! More: every game that there is, in one plain list. Each section is in the order of play.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::effort::feat_in_words;
use super::entries::{LoadPuzzle, load_case, load_mission};
use super::new_game::OpenForm;
use crate::chase::Side;
use crate::game::{Level, Seed};
use crate::record::Records;
use crate::rover::{Mode, Stars};
use crate::setup::{
    CAMPAIGN, CASES, CHAPTERS, ChaseSetup, Ordinal, PRESETS, PuzzleKey, RoverSetup, Setup, ladder,
};
use crate::window::app::LoadOnNewSeed;
use crate::window::app::{Dialog, LoadGame, Navigate, Scene};
use crate::window::editor::{DRAWINGS, OpenEditor};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Action, Gui, Widgets, WithTip, focus_first, paint_stars};
use crate::window::ui::{FINGER, modal, while_open};
use crate::words::{capitalised, counted};

pub const MORE: Dialog = Dialog::named("more");

/// Robbers who move by dice never gather the bribe, so the police have no easy game.
const HEISTS: [(Side, Level); 5] = [
    (Side::Robbers, Level::Easy),
    (Side::Robbers, Level::Normal),
    (Side::Robbers, Level::Hard),
    (Side::Police, Level::Normal),
    (Side::Police, Level::Hard),
];

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(MORE, show_list));
}

/// One line of the list: what it starts, and the player's record there.
struct Entry {
    action: Action,
    record: Record,
}

enum Record {
    None,
    Done,
    Stars(Stars),
    Words(String),
}

impl From<Action> for Entry {
    fn from(action: Action) -> Self {
        Self {
            action,
            record: Record::None,
        }
    }
}

/// Shows the sections.
fn show_list(mut gui: Gui, records: Res<Records>) -> Result {
    let mut sections = vec![
        ("Your own", own_games()),
        ("Chases to watch", presets()),
        ("A new one, at any level", fresh_games(&records)),
        (
            "The heist: your best grade with no hint or undo is kept",
            heists(&records),
        ),
        ("The ladder: each case teaches one thing", cases(&records)),
    ];
    sections.extend(CHAPTERS.iter().map(|chapter| {
        (
            chapter.title,
            chapter
                .missions()
                .map(|number| mission(number, &records))
                .collect(),
        )
    }));
    let across = if gui.layout.is_narrow() { 2 } else { 4 };
    modal(&mut gui, "More", 880.0, |gui, ui| {
        for (title, entries) in &sections {
            ui.section(title);
            for row in entries.chunks(across) {
                ui.columns(across, |columns| {
                    for (ui, entry) in columns.iter_mut().zip(row) {
                        entry.show(gui, ui);
                    }
                });
            }
        }
    })
}

impl Entry {
    fn show(&self, gui: &mut Gui, ui: &mut Ui) {
        let height = if gui.layout.is_small() { FINGER } else { 34.0 };
        let row = ui
            .row(height, theme::CARD, false)
            .with_tip(&self.action.tip);
        focus_first(&row);
        let right = row.rect.right_center() - vec2(8.0, 0.0);
        let record_width = match &self.record {
            Record::None => 0.0,
            Record::Done => {
                ui.paint_text(
                    right,
                    Align2::RIGHT_CENTER,
                    icon::CHECK_CIRCLE,
                    theme::icons(17.0),
                    theme::GOOD,
                );
                20.0
            }
            Record::Stars(stars) => {
                paint_stars(ui, right - vec2(40.0, 0.0), 12.0, *stars);
                42.0
            }
            Record::Words(words) => {
                ui.paint_text(
                    right,
                    Align2::RIGHT_CENTER,
                    words,
                    theme::bold(13.0),
                    theme::ACCENT,
                );
                24.0
            }
        };
        let room = row.rect.width() - 18.0 - record_width;
        let label = ui.painter().layout(
            self.action.label.clone(),
            theme::plain(13.0),
            theme::TEXT,
            room,
        );
        let corner = row.rect.left_center() + egui::vec2(10.0, -label.size().y / 2.0);
        ui.painter().galley(corner, label, theme::TEXT);
        if row.clicked() {
            gui.trigger_any(&*self.action.event);
        }
    }
}

fn own_games() -> Vec<Entry> {
    let form = "Choose a seed and settings, or paste a shared code";
    let blank = "Open the editor on a blank board";
    let free_drive = Setup::Rover(RoverSetup::new(Seed::random(), Mode::Drive));
    let actions = [
        Action::new("Custom chase", form, OpenForm(Scene::Chase)),
        Action::new("Custom mission", form, OpenForm(Scene::Rover)),
        Action::new("Draw a city", blank, OpenEditor::Blank(Scene::Chase)),
        Action::new("Draw a map", blank, OpenEditor::Blank(Scene::Rover)),
        Action::new(
            "Free drive",
            "A new Mars, outside the campaign",
            LoadGame::of(free_drive),
        ),
        Action::new(
            "Your drawings",
            "Go on with one of them",
            Navigate::ToDialog(DRAWINGS),
        ),
    ];
    actions.map(Entry::from).into()
}

fn presets() -> Vec<Entry> {
    let entries = PRESETS.iter().map(|preset| {
        let setup = Setup::Chase(preset.setup.clone()).on_seed(Seed::random());
        Action::new(&preset.title, &preset.about, LoadGame::of(setup)).into()
    });
    entries.collect()
}

fn fresh_games(records: &Records) -> Vec<Entry> {
    let puzzles = Level::ALL.map(|level| {
        let solved = records.puzzles_solved(level);
        let tip = format!(
            "You have solved {} at this level",
            counted(solved, "puzzle")
        );
        Entry {
            action: Action::new(
                format!("{} puzzle", level.label()),
                tip,
                LoadPuzzle::Fresh(level),
            ),
            record: if solved > 0 {
                Record::Words(solved.to_string())
            } else {
                Record::None
            },
        }
    });
    let maps = Level::ALL.map(|level| {
        let start = LoadOnNewSeed(Box::new(Setup::Rover(RoverSetup::endless(level, Seed(0)))));
        Action::new(
            format!("{} buried traps", level.label()),
            "No step ever needs a guess",
            start,
        )
        .into()
    });
    puzzles.into_iter().chain(maps).collect()
}

fn heists(records: &Records) -> Vec<Entry> {
    let heist = |(side, level): (Side, Level)| {
        let start = LoadGame::of(Setup::Chase(ChaseSetup::heist(side, level, Seed::random())));
        let label = format!("{}, {level}", capitalised(&side.to_string()));
        let grade = records.grade(side, level);
        Entry {
            action: Action::new(label, format!("Against {level} {}", side.other()), start),
            record: grade.map_or(Record::None, |grade| Record::Words(grade.to_string())),
        }
    };
    HEISTS.map(heist).into()
}

fn cases(records: &Records) -> Vec<Entry> {
    let case = |number: Ordinal| {
        let result = records.result_of(PuzzleKey::Case(number));
        let tip = result.map_or("Play this case".into(), |feat| {
            format!("Solved: {}", feat_in_words(feat))
        });
        Entry {
            action: Action::new(&CASES[number.index()].title, tip, load_case(number)),
            record: if records.cases.contains(&number) {
                Record::Done
            } else {
                Record::None
            },
        }
    };
    ladder().map(case).collect()
}

fn mission(number: Ordinal, records: &Records) -> Entry {
    let mission = &CAMPAIGN[number.index()];
    Entry {
        action: Action::new(&mission.title, &mission.about, load_mission(number)),
        record: match records.stars.get(&number) {
            Some(&stars) => Record::Stars(stars),
            None if records.has_finished(number) => Record::Done,
            None => Record::None,
        },
    }
}

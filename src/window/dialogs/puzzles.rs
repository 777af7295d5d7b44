//! Every puzzle: the day's, new ones, and the ladder of cases.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::game_cards::{GameCard, card_rows, paint_tick};
use super::modal::{modal, while_open};
use super::pictures::Pictures;
use crate::game::Level;
use crate::record::Records;
use crate::setup::{CASES, Ordinal, ladder};
use crate::window::events::{LoadGame, Navigate};
use crate::window::states::Dialog;
use crate::window::widgets::{Action, Gui, Widgets};
use crate::words::counted;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        while_open(Dialog::Puzzles, show_puzzles),
    );
}

/// Shows the ways to generated puzzles, and under them the ladder.
fn show_puzzles(mut gui: Gui, records: Res<Records>, pictures: Res<Pictures>) -> Result {
    let daily = [
        Action::new(
            "Today's puzzle",
            "It is the same for everyone",
            LoadGame::TodaysPuzzle,
        ),
        Action::new(
            "Calendar",
            "The puzzles of other days",
            Navigate::ToDialog(Dialog::Calendar),
        ),
    ];
    let fresh = Level::ALL.map(|level| {
        let tip = format!(
            "You have solved {} at this level",
            counted(records.puzzles_solved(level), "puzzle")
        );
        Action::new(level.label(), tip, LoadGame::FreshPuzzle(level))
    });
    modal(&mut gui, "Puzzles", 920.0, |gui, ui| {
        ui.side_by_side(!gui.layout.is_narrow(), 2, |ui, nth| {
            let (title, actions) = [("Every day", &daily[..]), ("A new one", &fresh[..])][nth];
            ui.section(title);
            Action::show_row(actions, gui, ui);
        });
        ui.section("The ladder: each case teaches one thing");
        let rungs: Vec<_> = (1..).zip(ladder()).collect();
        card_rows(gui, ui, &rungs, |gui, ui, (rung, number): (u8, Ordinal)| {
            let card = GameCard {
                picture: pictures.album.cases.get(number.index()),
                picture_height: 72.0,
                title: &format!("{rung}  {}", CASES[number.index()].title),
                tip: &format!("Case {number}"),
            };
            let card = card.show(gui, ui);
            if records.cases.contains(&number) {
                paint_tick(ui, &card);
            }
            if card.clicked() {
                gui.trigger(LoadGame::Case(number));
            }
        });
    })
}

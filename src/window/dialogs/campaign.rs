//! All the missions of the campaign. Every one is open from the start.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, vec2};

use super::game_cards::{GameCard, badge_on, card_rows, paint_tick};
use super::modal::{modal, while_open};
use super::pictures::Pictures;
use crate::game::Seed;
use crate::setup::{CAMPAIGN, CHAPTERS, Ordinal, Setup};
use crate::window::events::LoadGame;
use crate::window::profile::Records;
use crate::window::states::Dialog;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, focus_first, paint_stars};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        while_open(Dialog::Campaign, show_campaign),
    );
}

/// Shows the missions, chapter by chapter.
fn show_campaign(mut gui: Gui, records: Res<Records>, pictures: Res<Pictures>) -> Result {
    modal(&mut gui, "The Mars campaign", 920.0, |gui, ui| {
        let about = "Each mission teaches one idea, and every try is a new Mars. For three \
                     stars, win with no hint and, unless the traps are buried, make par. Play \
                     them in any order.";
        ui.paragraph(about, theme::MUTED);
        for chapter in &CHAPTERS {
            ui.section(chapter.title);
            let missions: Vec<_> = chapter.missions().collect();
            card_rows(gui, ui, &missions, |gui, ui, number| {
                mission(gui, ui, number, &records, &pictures)
            });
        }
    })
}

fn mission(gui: &mut Gui, ui: &mut Ui, number: Ordinal, records: &Records, pictures: &Pictures) {
    let mission = &CAMPAIGN[number.index()];
    let mode = mission.setup(Seed(0)).mode;
    let card = GameCard {
        picture: pictures.album.missions.get(number.index()),
        picture_height: 88.0,
        title: &format!("{number}  {}", mission.title),
        tip: &format!("{} It is played in {mode} mode.", mission.about),
    };
    let card = card.show(gui, ui);
    if let Some(&stars) = records.stars.get(&number) {
        let left = badge_on(ui, &card, 58.0).left_center() + vec2(5.0, 0.0);
        paint_stars(ui, left, 14.0, stars);
    } else if records.has_finished(number) {
        paint_tick(ui, &card);
    }
    if number == records.next_mission().unwrap_or(Ordinal::at_index(0)) {
        focus_first(&card);
    }
    if card.clicked() {
        gui.trigger(LoadGame::new(Setup::Rover(mission.setup(Seed::random()))));
    }
}

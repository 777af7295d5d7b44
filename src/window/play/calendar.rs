//! A month of daily puzzles.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Ui};
use jiff::ToSpan;
use jiff::civil::Date;

use super::entries::LoadPuzzle;
use crate::record::Records;
use crate::setup::{PuzzleId, today};
use crate::window::app::Dialog;
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Action, Emphasis, Gui, Widgets, WithTip, button, focus_first};
use crate::window::ui::{FINGER, modal, while_open};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// No month touches more weeks. They are all shown, so that the buttons stay where they are.
const WEEKS: usize = 6;

pub const CALENDAR: Dialog = Dialog::named("calendar");

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(CALENDAR, show_calendar));
}

/// Shows which days are solved, and opens any day up to today.
fn show_calendar(mut gui: Gui, records: Res<Records>, mut months_back: Local<u16>) -> Result {
    let today = today();
    let first = today
        .first_of_month()
        .saturating_sub(i32::from(*months_back).months());
    let days_before = i32::from(first.weekday().to_monday_zero_offset());
    let monday = first.saturating_sub(days_before.days());
    let days: Vec<_> = monday
        .series(1.day())
        .take(WEEKS * WEEKDAYS.len())
        .collect();
    modal(&mut gui, "Daily puzzles", 360.0, |gui, ui| {
        ui.horizontal(|ui| {
            let square = |symbol| button(symbol, "").min_size(egui::Vec2::splat(FINGER));
            if ui
                .add(square(icon::CARET_LEFT))
                .with_tip("The month before")
                .clicked()
            {
                *months_back = months_back.saturating_add(1);
            }
            let later = ui.add_enabled(*months_back > 0, square(icon::CARET_RIGHT));
            if later.with_tip("The month after").clicked() {
                *months_back = months_back.saturating_sub(1);
            }
            ui.line(first.strftime("%B %Y"), theme::bold(16.0), theme::TEXT);
        });
        ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
        ui.columns(WEEKDAYS.len(), |columns| {
            for (ui, name) in columns.iter_mut().zip(WEEKDAYS) {
                ui.vertical_centered(|ui| ui.line(name, theme::plain(12.0), theme::MUTED));
            }
        });
        for week in days.chunks(WEEKDAYS.len()) {
            ui.columns(WEEKDAYS.len(), |columns| {
                for (ui, &day) in columns.iter_mut().zip(week) {
                    if day.month() == first.month() {
                        day_button(gui, ui, day, today, records.has_solved_day(day));
                    } else {
                        ui.add_space(FINGER);
                    }
                }
            });
        }
    })
}

/// A solved day has a tick as well as its colour.
fn day_button(gui: &mut Gui, ui: &mut Ui, day: Date, today: Date, is_solved: bool) {
    let id = PuzzleId::daily(day);
    let action = Action::new(day.day(), id.level.label(), LoadPuzzle::This(id))
        .emphasised_if(day == today, Emphasis::SwitchedOn)
        .emphasised_if(is_solved, Emphasis::Primary)
        .emphasised_if(day > today, Emphasis::Disabled);
    for response in Action::show_row(&[action], gui, ui) {
        if is_solved {
            let corner = response.rect.right_top() + egui::vec2(-2.0, 2.0);
            ui.paint_text(
                corner,
                Align2::RIGHT_TOP,
                icon::CHECK_CIRCLE,
                theme::icons(13.0),
                theme::NIGHT,
            );
        }
        if day == today {
            focus_first(&response);
        }
    }
}

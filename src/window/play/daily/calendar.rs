//! A month of both daily games.

use bevy::prelude::Res;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, Sides, Ui, vec2};
use jiff::ToSpan;
use jiff::civil::Date;

use super::LoadDaily;
use super::results::{result_in_words, share_action, streak_in_words};
use crate::record::Records;
use crate::setup::{Daily, PuzzleId, today};
use crate::window::app::Dialog;
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Action, Emphasis, Gui, Widgets, WithTip, button, focus_first};
use crate::window::ui::{FINGER, modal_with_footer, while_open};
use crate::words::capitalised;

pub const CALENDAR: Dialog = Dialog::named("calendar");

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// No month touches more weeks. They are all shown, so that the buttons stay where they are.
const WEEKS: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(CALENDAR), choose_today);
    app.add_systems(EguiPrimaryContextPass, while_open(CALENDAR, show_calendar));
}

/// The day whose two games are offered under the month.
#[derive(Resource)]
struct ChosenDay(Date);

/// Opens the calendar on today.
fn choose_today(mut commands: Commands) {
    commands.insert_resource(ChosenDay(today()));
}

/// Shows the month, and under it the chosen day's games.
fn show_calendar(mut gui: Gui, records: Res<Records>, mut chosen: ResMut<ChosenDay>) -> Result {
    let show_month = |_: &mut Gui, ui: &mut Ui| {
        month_buttons(ui, &mut chosen.0);
        month(ui, &records, &mut chosen.0);
        chosen.0
    };
    let show_day = |gui: &mut Gui, ui: &mut Ui, day| {
        for daily in Daily::BOTH {
            game_of_day(gui, ui, &records, daily, day);
        }
    };
    modal_with_footer(
        &mut gui,
        "Calendar",
        380.0,
        show_month,
        2.0 * (FINGER + 14.0),
        show_day,
    )
}

fn month_buttons(ui: &mut Ui, chosen: &mut Date) {
    ui.horizontal(|ui| {
        let square = |symbol| button(symbol, "").min_size(egui::Vec2::splat(FINGER));
        if ui
            .add(square(icon::CARET_LEFT))
            .with_tip("The month before")
            .clicked()
        {
            *chosen = chosen.saturating_sub(1.month());
        }
        let later = ui.add_enabled(chosen.last_of_month() < today(), square(icon::CARET_RIGHT));
        if later.with_tip("The month after").clicked() {
            *chosen = chosen.saturating_add(1.month()).min(today());
        }
        ui.line(chosen.strftime("%B %Y"), theme::bold(16.0), theme::TEXT);
    });
}

fn month(ui: &mut Ui, records: &Records, chosen: &mut Date) {
    let first = chosen.first_of_month();
    let days_before = i32::from(first.weekday().to_monday_zero_offset());
    let monday = first.saturating_sub(days_before.days());
    let days: Vec<_> = monday
        .series(1.day())
        .take(WEEKS * WEEKDAYS.len())
        .collect();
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
                    ui.add_enabled_ui(day <= today(), |ui| day_button(ui, records, day, chosen));
                } else {
                    ui.add_space(FINGER);
                }
            }
        });
    }
}

/// Under its number, a day has a sign for each game that is solved: a star if that was done cleanly.
fn day_button(ui: &mut Ui, records: &Records, day: Date, chosen: &mut Date) {
    let tip = day.strftime("%A %-d %B").to_string();
    let cell = ui.row(FINGER, theme::CARD, day == *chosen).with_tip(&tip);
    if cell.clicked() {
        *chosen = day;
    }
    let ink = if day == today() {
        theme::ACCENT
    } else {
        theme::TEXT
    };
    let place = |x, y| cell.rect.lerp_inside(vec2(x, y));
    ui.paint_text(
        place(0.5, 0.32),
        Align2::CENTER_CENTER,
        day.day(),
        theme::bold(14.0),
        ink,
    );
    for (daily, x) in Daily::BOTH.into_iter().zip([0.32, 0.68]) {
        let (symbol, colour) = sign_of(daily);
        if result_in_words(records, daily, day).is_some() {
            let symbol = if records.is_clean_day(daily, day) {
                icon::STAR
            } else {
                symbol
            };
            ui.paint_text(
                place(x, 0.73),
                Align2::CENTER_CENTER,
                symbol,
                theme::icons(14.0),
                colour,
            );
        }
    }
}

fn sign_of(daily: Daily) -> (&'static str, Color32) {
    match daily {
        Daily::Puzzle => (icon::SKETCH_LOGO, theme::GOOD),
        Daily::Mars => (icon::PLANET, theme::ACCENT),
    }
}

fn game_of_day(gui: &mut Gui, ui: &mut Ui, records: &Records, daily: Daily, day: Date) {
    let name = if daily == Daily::Puzzle {
        "Puzzle"
    } else {
        "Mars"
    };
    let result = result_in_words(records, daily, day);
    let play =
        Action::new(name, "Play it", LoadDaily(daily, Some(day))).with_icon(sign_of(daily).0);
    let play = play.emphasised_if(result.is_none(), Emphasis::Primary);
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        let button = play.show(gui, ui, vec2(92.0, FINGER));
        if daily == Daily::Puzzle {
            focus_first(&button);
        }
        let words = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add_space(5.0);
                let open = format!("{}, not solved yet", PuzzleId::daily(day).level.label());
                ui.line(
                    result.as_deref().map_or(open, capitalised),
                    theme::plain(12.5),
                    theme::TEXT,
                );
                ui.line(
                    streak_in_words(records, daily).unwrap_or_default(),
                    theme::plain(12.0),
                    theme::MUTED,
                );
            });
        };
        let share = |ui: &mut Ui| {
            if result.is_some() {
                share_action("Share", daily, day).show_icon(gui, ui, egui::Vec2::splat(FINGER));
            }
        };
        Sides::new()
            .height(FINGER)
            .shrink_left()
            .show(ui, words, share);
    });
}

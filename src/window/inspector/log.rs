//! What happened, newest first: all of it, or the story of what is selected.
//!
//! A line goes to its moment, its number to the start of its round, and its jewel follows that jewel.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align, Color32, Layout, Sense, Ui, vec2};

use super::inspection::GoToEvent;
use super::text_link;
use super::wording::with_whole_cells;
use crate::inspect::{Line, Target, story};
use crate::window::app::{JumpInTime, Select};
use crate::window::session::{CurrentGame, Playable};
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, List, Widgets, WithTip};
use crate::words::capitalised;

/// There is room for two lines of words.
const ROW_HEIGHT: f32 = 35.0;
const LEAST_ROWS: f32 = 4.0;

pub fn log<G: Playable>(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<G>) {
    let history = &current.session.history;
    let about = current.selection.target;
    let lines = story(history, about);
    let title = match about {
        // On a phone the card, which names it, is on another page.
        Some(target) if gui.layout.is_small() => current.game().name(target),
        Some(_) => "Its history".into(),
        None => "What happened".into(),
    };
    if lines.is_empty() {
        ui.section(&title);
        return ui.paragraph("Nothing yet.", theme::MUTED);
    }
    ui.section(&format!("{title} · click a line to go there"));
    let lines_so_far = lines.partition_point(|line| line.moment() <= history.now());
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 0.0;
    // The height is a number of whole rows, so that none is cut in half until the list is scrolled.
    let rows_with_room = ((ui.available_height() - 6.0) / ROW_HEIGHT).floor();
    let list = List {
        name: about.map_or("log", |_| "history"),
        height: rows_with_room.max(LEAST_ROWS) * ROW_HEIGHT,
        row_height: ROW_HEIGHT,
        rows: lines.len(),
        current: Some(lines.len() - lines_so_far.max(1)),
    };
    list.show(ui, |ui, nth| {
        let place = lines.len() - nth;
        let is_marked = place == lines_so_far && history.is_in_past();
        log_row(gui, ui, current, &lines[place - 1], is_marked);
    });
}

fn log_row<G: Playable>(
    gui: &mut Gui,
    ui: &mut Ui,
    current: &CurrentGame<G>,
    line: &Line<G>,
    is_marked: bool,
) {
    let history = &current.session.history;
    let has_happened = line.moment() <= history.now();
    let colour = if has_happened {
        theme::TEXT
    } else {
        theme::MUTED
    };
    let words = words_of(line, current);
    let link = line.link().filter(|&jewel| !current.selection.is(jewel));
    let row = ui.row_of(ROW_HEIGHT, Color32::TRANSPARENT, is_marked, |ui| {
        round_link(gui, ui, current, line);
        let width = ui.available_width() - link.map_or(0.0, |_| ROW_HEIGHT);
        let mut job = LayoutJob::simple(words.clone(), theme::plain(12.5), colour, width);
        job.wrap.max_rows = 2;
        let galley = ui.painter().layout_job(job);
        ui.add(egui::Label::new(galley).show_tooltip_when_elided(false));
        if let Some(jewel) = link {
            let on_the_right = Layout::right_to_left(Align::Center);
            ui.with_layout(on_the_right, |ui| {
                jewel_link(gui, ui, current.game(), jewel)
            });
        }
    });
    let when = if has_happened { "" } else { "Still to come: " };
    let row = row.with_tip(&format!("{when}{words}\nGo to this moment"));
    if gui.is_pressed(&row, &words) {
        match line.main_event() {
            Some(event) => gui.trigger(GoToEvent(line.moment(), event)),
            None => gui.trigger(JumpInTime::To(line.moment())),
        }
    }
}

fn words_of<G: Playable>(line: &Line<G>, current: &CurrentGame<G>) -> String {
    let mut words = line.words(current.game());
    // In its own history, an entity need not be named on every line.
    if let Some(target) = current.selection.target
        && let Some(rest) = words.strip_prefix(&(current.game().name(target) + " "))
    {
        words = capitalised(rest);
    }
    with_whole_cells(&words)
}

fn round_link<G: Playable>(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<G>, line: &Line<G>) {
    let (name, number, start) = current.game().round_of(line, &current.session.history);
    let link = text_link(ui, &number.to_string(), 12.0);
    ui.add_space((16.0 - link.rect.width()).max(0.0));
    let tip = format!("Go to the start of {name} {number}");
    if gui.is_pressed(&link.with_tip(&tip), &tip) {
        gui.trigger(JumpInTime::To(start));
    }
}

fn jewel_link<G: Playable>(gui: &mut Gui, ui: &mut Ui, game: &G, jewel: Target) {
    let (rect, response) = ui.allocate_exact_size(vec2(30.0, 30.0), Sense::click());
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 6.0, theme::RAISED);
    }
    if let Some(art) = game.art(jewel) {
        gui.paint_art(ui, art, rect.center(), 18.0, Color32::WHITE);
    }
    if gui.is_pressed(&response.with_tip("Follow this jewel"), "jewel") {
        gui.trigger(Select::This(jewel));
    }
}

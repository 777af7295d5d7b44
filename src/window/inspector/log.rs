//! What happened, newest first. A click on a line goes to that moment.

use bevy_egui::egui::{Color32, Ui};

use crate::game::Game;
use crate::record::{History, LogEntry};
use crate::window::app::JumpInTime;
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, List, Widgets, WithTip};

const ROW_HEIGHT: f32 = 21.0;

/// Events in a row share one line for as long as `is_continued_by` holds. `line` is given those
/// events, and gives their number, counted as the timeline counts, and their words.
pub fn log<G: Game>(
    gui: &mut Gui,
    ui: &mut Ui,
    history: &History<G>,
    is_continued_by: impl Fn(G::Event, G::Event) -> bool,
    line: impl Fn(&[LogEntry<G::Event>]) -> (usize, String),
) {
    let lines: Vec<_> = history
        .log()
        .chunk_by(|earlier, later| is_continued_by(earlier.event, later.event))
        .collect();
    if lines.is_empty() {
        ui.section("What happened");
        return ui.paragraph("Nothing yet.", theme::MUTED);
    }
    ui.section("What happened · click a line to go there");
    let lines_so_far = lines.partition_point(|entries| entries[0].moment <= history.now());
    let latest = history.log_so_far().last();
    ui.spacing_mut().item_spacing.y = 0.0;
    // The height is a number of whole rows, so that none is cut in half until the list is scrolled.
    let rows_with_room = ((ui.available_height() - 6.0) / ROW_HEIGHT)
        .floor()
        .max(4.0);
    let list = List {
        name: "log",
        height: rows_with_room * ROW_HEIGHT,
        row_height: ROW_HEIGHT,
        rows: lines.len(),
        current: Some(lines.len() - lines_so_far.max(1)),
    };
    list.show(ui, |ui, nth| {
        let Some(&entries @ [.., last]) = lines.iter().nth_back(nth) else {
            return;
        };
        let is_latest = lines.len() - nth == lines_so_far;
        let is_recent = latest.is_some_and(|latest| latest.round == last.round);
        let is_selected = is_latest && history.is_in_past();
        let (number, text) = line(entries);
        let colour = if is_recent { theme::TEXT } else { theme::MUTED };
        let row = ui.row_of(ROW_HEIGHT, Color32::TRANSPARENT, is_selected, |ui| {
            ui.column_of(14.0, number, theme::bold(11.5), theme::MUTED);
            ui.line(&text, theme::plain(12.5), colour);
        });
        if row
            .with_tip(&format!("{text}\nGo to this moment"))
            .clicked()
        {
            gui.trigger(JumpInTime::To(last.moment));
        }
    });
}

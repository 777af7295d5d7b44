//! What happened, newest first. A click on a line goes to that moment.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use crate::window::action::Action;
use crate::window::table::{Staged, Table};
use crate::window::theme;
use crate::window::widgets::{BY_TAB, Explain, List, Widgets};

const ROW: f32 = 21.0;

pub fn log<G: Staged>(ui: &mut Ui, table: &Table<G>, words: impl Fn(G::Event) -> String) {
    ui.section("What happened");
    let (entries, latest) = (table.history.log(), table.history.log_so_far().last());
    if entries.is_empty() {
        return ui.note("Nothing yet.", theme::MUTED);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    // Whole rows, so that none is cut in half until the list is scrolled.
    let height = ((ui.available_height() - 6.0) / ROW).floor().max(4.0) * ROW;
    let current = Some(entries.len() - table.history.log_so_far().len().max(1));
    List {
        name: "log",
        height,
        row_height: ROW,
        rows: entries.len(),
        current,
    }
    .show(ui, |ui, nth| {
        let Some(entry) = entries.iter().nth_back(nth) else {
            return;
        };
        let is_present = table.history.is_in_past()
            && latest.is_some_and(|latest| latest.moment == entry.moment);
        let is_recent = latest.is_some_and(|latest| latest.round == entry.round);
        let (response, text) = (
            ui.row(ROW, Color32::TRANSPARENT, is_present),
            words(entry.event),
        );
        write_line(
            ui,
            response.rect,
            entry.round,
            &text,
            if is_recent { theme::TEXT } else { theme::MUTED },
        );
        if response
            .explain(&format!("{text}\nGo to this moment"), BY_TAB)
            .clicked()
        {
            ui.ask(Action::Seek(entry.moment));
        }
    });
}

fn write_line(ui: &Ui, rect: Rect, round: usize, text: &str, colour: Color32) {
    let left = rect.left_center();
    let number = ui.write(
        left + vec2(3.0, 0.0),
        Align2::LEFT_CENTER,
        round,
        theme::bold(11.5),
        theme::MUTED,
    );
    let indent = number.width().max(16.0) + 9.0;
    let galley = ui.painter().layout_job(LayoutJob {
        wrap: TextWrapping::truncate_at_width(rect.width() - indent),
        ..LayoutJob::simple_singleline(text.into(), theme::plain(12.5), colour)
    });
    ui.painter()
        .galley(left + vec2(indent, -galley.size().y / 2.0), galley, colour);
}

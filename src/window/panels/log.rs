//! What happened, newest first. A click on a line goes to that moment.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};

use crate::window::action::Action;
use crate::window::table::{Staged, Table};
use crate::window::theme;
use crate::window::widgets::{BY_TAB, Explain, Widgets};

const ROW: f32 = 21.0;

pub fn log<G: Staged>(ui: &mut Ui, table: &Table<G>, words: impl Fn(G::Event) -> String) {
    ui.section("What happened");
    let (entries, latest) = (table.history.log(), table.history.log_so_far().last());
    if entries.is_empty() {
        return ui.note("Nothing yet.", theme::MUTED);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = (ui.available_height() - 6.0).max(4.0 * ROW);
    egui::ScrollArea::vertical()
        .id_salt("log")
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show_rows(ui, ROW, entries.len(), |ui, rows| {
            for entry in entries.iter().rev().skip(rows.start).take(rows.len()) {
                let is_present = table.history.is_in_past()
                    && latest.is_some_and(|latest| latest.moment == entry.moment);
                let (response, text) =
                    (ui.row(ROW, Color32::TRANSPARENT, is_present), words(entry.event));
                let colour = if latest.is_some_and(|latest| latest.round == entry.round) {
                    theme::TEXT
                } else {
                    theme::MUTED
                };
                let left = response.rect.left_center();
                let indent = ui
                    .write(
                        left + vec2(3.0, 0.0),
                        Align2::LEFT_CENTER,
                        entry.round,
                        theme::bold(11.5),
                        theme::MUTED,
                    )
                    .width()
                    .max(16.0)
                    + 9.0;
                let wrap = TextWrapping::truncate_at_width(response.rect.width() - indent);
                let galley = ui.painter().layout_job(LayoutJob {
                    wrap,
                    ..LayoutJob::simple_singleline(text.clone(), theme::plain(12.5), colour)
                });
                ui.painter().galley(left + vec2(indent, -galley.size().y / 2.0), galley, colour);
                if response.explain(&format!("{text}\nGo to this moment"), BY_TAB).clicked() {
                    ui.ask(Action::Seek(entry.moment));
                }
            }
        });
}

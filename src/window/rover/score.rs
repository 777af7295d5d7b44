//! How the score comes about.

use bevy_egui::egui::Ui;

use crate::rover::{GOLD_REWARD, Mode, Tally};
use crate::window::ui::theme;
use crate::window::ui::widgets::Widgets;
use crate::words::{counted, grouped};

pub fn score(ui: &mut Ui, tally: Tally, mode: Mode) {
    ui.section("Score");
    ui.paragraph(arithmetic(tally, mode), theme::MUTED);
}

/// Such as "3 gold × 50 − 4 sequences × 5 − 31 commands".
fn arithmetic(tally: Tally, mode: Mode) -> String {
    let fee = mode.sequence_fee();
    let parts = [
        Some(format!("{} gold × {GOLD_REWARD}", grouped(tally.gold))),
        (fee > 0).then(|| format!("{} × {fee}", counted(tally.sequences, "sequence"))),
        Some(counted(tally.commands, "command")),
        (tally.sand > 0).then(|| format!("{} in sand", grouped(tally.sand))),
    ];
    // No-break spaces keep each part on one line.
    let unbroken = |part: String| part.replace(' ', "\u{a0}");
    parts
        .into_iter()
        .flatten()
        .map(unbroken)
        .collect::<Vec<_>>()
        .join(" − ")
}

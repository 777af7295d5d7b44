//! The rules in brief, a legend and the keys, for the scene that is shown.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::modal;
use crate::art::Art;
use crate::window::layout::Gui;
use crate::window::widgets::Widgets;
use crate::window::{Scene, theme};

struct Page {
    title: &'static str,
    rules: &'static str,
    legend: &'static [(Art, &'static str)],
    keys: &'static [(&'static str, &'static str)],
}

const CHASE: Page = Page {
    title: "The chase",
    rules: "Each turn every robber, and then every officer, steps to one of the eight cells round it. The police win by arresting \
            every robber. The robbers win if their bags together reach the bribe, or if any is still free after the last turn.",
    legend: &[
        (Art::JewelMid, "A jewel is worth its row plus its column."),
        (
            Art::Robber,
            "A robber bags each jewel that it steps on, until its bag is full.",
        ),
        (
            Art::GreedyRobber,
            "A greedy robber moves again on an even value, up to three moves. Walking into a friend spills half its bag.",
        ),
        (
            Art::Officer,
            "An officer arrests any robber on its cell, takes the bag off the haul, and confiscates loose jewels.",
        ),
    ],
    keys: &[
        ("Arrows, or W A S D", "Move straight"),
        ("Q E Z C, or the numpad", "Move diagonally"),
        ("H", "Hint"),
        ("V", "The other side's reach"),
        ("P", "Hand a figure to the AI, or back"),
    ],
};

const ROVER: Page = Page {
    title: "The rover",
    rules: "Collect all the gold on a map that you cannot see. The sensor shows the three cells in front. Each gold earns 50 and \
            each command costs 1. In uplink mode each sequence that you send costs 5 more. Par is the autopilot's score.",
    legend: &[
        (Art::Gold, "Gold. Drive onto it."),
        (Art::Hill, "A hill blocks the way."),
        (Art::Trap, "A trap wrecks the rover."),
        (Art::Sand, "Soft sand costs 2 extra."),
        (Art::Pad, "A pad fills the battery."),
        (Art::Mast, "A relay mast maps its surroundings."),
    ],
    keys: &[
        ("Left, Right, Up", "Turn, turn, move"),
        ("L, R, M", "The same"),
        ("Enter", "Send the sequence"),
        ("Backspace, Delete", "Erase one, or all"),
        ("H", "Hint"),
        ("P", "Autopilot"),
    ],
};

const LAB: Page = Page {
    title: "The lab",
    rules: "Pick a question, or set up your own, and the lab plays the same seeds under each setting. Bands and ± give 95 % \
            intervals. Click the curve to choose a setting, and a bar to watch one game like it.",
    legend: &[],
    keys: &[
        ("Enter", "Run"),
        ("Tab to a plot, arrows", "Pick a value, a bar or a cell"),
        ("Esc", "Stop"),
        ("Ctrl+S", "Export CSV"),
        ("Ctrl+L", "Copy the command line"),
    ],
};

const BOARD_KEYS: &[(&str, &str)] = &[
    ("Space", "Run or pause"),
    ("Comma, full stop", "One move back, or on"),
    ("T, Home, End", "One turn on; first, last move"),
    ("+  -", "Speed"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("I, Shift+arrows", "Inspect a figure, a cell"),
    ("Page Up, Page Down", "Zoom; with Shift, scroll the panel"),
    ("0, F", "Fit the board, follow"),
    ("F2, Ctrl+N", "Choose or set up a game"),
    ("N, Ctrl+R, Ctrl+G", "New game, again, give up"),
    ("Ctrl+S, Ctrl+O, Ctrl+L", "Save, open, share"),
    ("F3, Ctrl+D", "Continue; close the banner"),
];

const GENERAL_KEYS: &[(&str, &str)] = &[
    ("Ctrl+1, 2, 3", "Chase, rover, lab"),
    ("F10, F11", "Settings, full screen"),
    ("Tab, Enter, Esc", "Reach, press, leave a control"),
];

pub fn show(mut gui: Gui, scene: Res<Scene>) -> Result {
    let (page, board_keys) = match *scene {
        Scene::Chase => (&CHASE, BOARD_KEYS),
        Scene::Rover => (&ROVER, BOARD_KEYS),
        Scene::Lab => (&LAB, &[][..]),
    };
    modal(&mut gui, page.title, 740.0, |ui| {
        ui.columns_const(|[left, right]| {
            left.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                rules(ui, page)
            });
            right.section("Keys");
            egui::Grid::new("keys")
                .spacing([12.0, 3.0])
                .show(right, |ui| {
                    for (keys, effect) in page.keys.iter().chain(board_keys).chain(GENERAL_KEYS) {
                        ui.label(
                            RichText::new(*keys)
                                .font(theme::bold(12.5))
                                .color(theme::ACCENT),
                        );
                        ui.label(RichText::new(*effect).size(13.0));
                        ui.end_row();
                    }
                });
        });
    })
}

fn rules(ui: &mut Ui, page: &Page) {
    ui.set_width(ui.available_width() - 18.0);
    ui.section("Rules");
    ui.note(page.rules, theme::TEXT);
    ui.add_space(4.0);
    for &(art, meaning) in page.legend {
        ui.horizontal(|ui| {
            ui.art(art, 36.0);
            ui.note(meaning, theme::TEXT);
        });
    }
}

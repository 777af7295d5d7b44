//! The side panel and the bottom bar of the rover.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Ui, vec2};

use super::{console, words};
use crate::art::Art;
use crate::game::{Game, Seed};
use crate::rover::{Battery, GOLD_REWARD, Mission, Mode, RoverEvent, Status, Tile};
use crate::setup::{RoverSetup, Setup};
use crate::window::action::{Action, Target};
use crate::window::layout::Gui;
use crate::window::panels::{Bar, Mark, log, side_panel};
use crate::window::table::Table;
use crate::window::theme;
use crate::window::widgets::{Explain, NO_ICON, Widgets, button, counted, icon, keep_in_view};

pub fn side(mut gui: Gui, table: Res<Table<Mission>>) -> Result {
    let status = table.game().status();
    let is_roomy = gui.layout.is_roomy();
    side_panel(&mut gui, "rover-side", |ui| {
        if let Some((number, lesson)) = table.setup.lesson() {
            ui.section(&format!("Mission {number}: {}", lesson.title));
            ui.note(&lesson.about, theme::TEXT);
        }
        gold(ui, &status);
        score(ui, &table, &status);
        if let Some(Battery { charge, capacity }) = status.battery {
            ui.fact("Battery", format!("{charge} of {capacity}"));
            ui.meter(
                charge as f32 / capacity as f32,
                if charge <= capacity / 4 {
                    theme::DANGER
                } else {
                    theme::GOOD
                },
            );
        }
        // In a low window, the controls matter more than the arithmetic.
        if is_roomy {
            breakdown(ui, &status);
        }
        if !table.game().is_over() {
            let top = ui.cursor().top();
            console::show(ui, &table);
            let doings =
                (!table.controls.autopilot).then(|| (table.revision(), table.controls.draft.len()));
            keep_in_view(ui, "console", doings, ui.min_rect().with_min_y(top));
        }
        if !is_roomy {
            breakdown(ui, &status);
        }
        if table.setup.lesson().is_none() && (table.history.end() == 0 || table.game().is_over()) {
            switch_mode(ui, &table);
        }
        let top = ui.cursor().top();
        inspect(ui, &table, &status);
        keep_in_view(
            ui,
            "rover-inspector",
            table.selection,
            ui.min_rect().with_min_y(top),
        );
        log(ui, &table, words::event);
    })
}

fn gold(ui: &mut Ui, status: &Status) {
    let (found, total) = (status.tally.gold, status.total_gold());
    ui.section(&format!("Gold: {found} of {total}"));
    if total > 16 {
        return ui.meter(found as f32 / total as f32, theme::ACCENT);
    }
    let side = (ui.available_width() / total as f32).min(34.0).floor();
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), side));
    for nth in 0..total {
        let tint = if nth < found {
            Color32::WHITE
        } else {
            Color32::from_gray(70).gamma_multiply(0.7)
        };
        ui.paint_art(
            Art::Gold,
            rect.left_center() + vec2(side * (nth as f32 + 0.5), 0.0),
            side,
            tint,
        );
    }
}

fn score(ui: &mut Ui, table: &Table<Mission>, status: &Status) {
    let advice = &table.controls.advice;
    let par = advice.par.as_ref().map_or(
        if advice.declines_par {
            "no par"
        } else {
            "par …"
        }
        .into(),
        |par| format!("par {}", par.score()),
    );
    ui.section("Score");
    ui.headline(&status.score().to_string(), &par);
    // On an ordinary map par is there before anyone could ask to stop it.
    if advice.par.is_none() && table.game().mapper().size().area() > 2000 {
        let label = if advice.declines_par {
            "Work out par"
        } else {
            "Stop working out par"
        };
        ui.control(
            button(NO_ICON, label),
            "Par is a whole mission by the autopilot",
            Action::TogglePar,
        );
    }
}

fn breakdown(ui: &mut Ui, status: &Status) {
    let (tally, fee) = (status.tally, u64::from(status.mode.sequence_fee()));
    let less = |points: u64| {
        if points == 0 {
            "0".into()
        } else {
            format!("−{points}")
        }
    };
    ui.card(|ui| {
        ui.fact(
            &format!("{} gold × {GOLD_REWARD}", tally.gold),
            format!("+{}", GOLD_REWARD * i64::from(tally.gold)),
        );
        if fee > 0 {
            ui.fact(
                &format!("{} × {fee}", counted(tally.sequences, "sequence")),
                less(fee * tally.sequences),
            );
        }
        ui.fact(&counted(tally.commands, "command"), less(tally.commands));
        if tally.sand > 0 {
            ui.fact("Soft sand", less(tally.sand));
        }
    });
}

fn switch_mode(ui: &mut Ui, table: &Table<Mission>) {
    let (mode, tip) = match table.setup.mode {
        Mode::Drive => (
            Mode::Uplink,
            "Plan sequences of commands, at 5 points a sending",
        ),
        Mode::Uplink => (Mode::Drive, "Each key acts at once, and sequences are free"),
    };
    let seed = if table.history.end() == 0 {
        table.setup.seed
    } else {
        Seed::random()
    };
    let action = Action::Start(Box::new(Setup::Rover(RoverSetup {
        mode,
        seed,
        ..table.setup.clone()
    })));
    ui.control(
        button(icon::SWAP, &format!("Play in {mode} mode")),
        tip,
        action,
    );
}

fn inspect(ui: &mut Ui, table: &Table<Mission>, status: &Status) {
    let (mission, mapper) = (table.game(), table.game().mapper());
    ui.add_space(4.0);
    let row = ui
        .row(30.0, theme::CARD, table.selection == Some(Target::Rover))
        .explain("Inspect", "I");
    ui.paint_art(
        Art::Rover,
        row.rect.left_center() + vec2(19.0, 0.0),
        22.0,
        Color32::WHITE,
    );
    ui.write(
        row.rect.left_center() + vec2(38.0, 0.0),
        Align2::LEFT_CENTER,
        "Rover",
        theme::bold(13.0),
        theme::TEXT,
    );
    let whereabouts = format!("{} facing {}", status.pose.at, status.pose.heading);
    ui.write(
        row.rect.right_center() - vec2(9.0, 0.0),
        Align2::RIGHT_CENTER,
        whereabouts,
        theme::plain(13.0),
        theme::MUTED,
    );
    if row.clicked() {
        ui.ask(Action::Select(Target::Rover));
    }
    ui.card(|ui| {
        ui.fact(
            "Sensor",
            status
                .sensor
                .map(|tile| tile.map_or("edge", Tile::name))
                .join(" · "),
        );
        ui.fact(
            "Mapped",
            format!("{} of {} cells", mapper.mapped(), mapper.size().area()),
        );
        if let Some(Target::Cell(at)) = table.selection {
            let tile = mapper
                .tile(at)
                .or_else(|| mission.revealed().map(|mars| mars.tiles[at]));
            ui.fact(&format!("Cell {at}"), tile.map_or("not seen", Tile::name));
        }
    });
}

pub fn bottom(mut gui: Gui, table: Res<Table<Mission>>) -> Result {
    let status = table.game().status();
    let bar = Bar::<Mission> {
        steps: ["Step", "Finish sequence"],
        position: match status.mode {
            Mode::Uplink => format!("Sequence {}", status.tally.sequences),
            Mode::Drive => format!("Command {}", status.tally.commands),
        },
        expected_moves: 0,
        mark: |event| {
            matches!(event, RoverEvent::Collected { .. })
                .then_some(Mark(icon::DIAMOND, theme::ACCENT))
        },
    };
    bar.show(&mut gui, &table)
}

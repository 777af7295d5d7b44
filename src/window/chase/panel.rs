//! The side panel and the bottom bar of the chase.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, vec2};

use super::{inspector, looks_of, words};
use crate::chase::{Chase, ChaseEvent, Figure, OfficerId, RobberId, Side};
use crate::game::{Game, Seed};
use crate::setup::{ChaseSetup, Setup};
use crate::window::action::Action;
use crate::window::dialogs::Dialog;
use crate::window::layout::Gui;
use crate::window::panels::{Bar, Mark, log, side_panel};
use crate::window::table::{Table, Target};
use crate::window::theme;
use crate::window::widgets::{NO_ICON, Widgets, button, counted, icon, paint_meter};

/// Classic seeds that end in a capture, and in a bribe with robbers in jail to be let out.
pub const CAPTURE_SEED: Seed = Seed(264);
pub const BRIBE_SEED: Seed = Seed(218_606);

const ROW: f32 = 32.0;

pub fn side(mut gui: Gui, table: Res<Table<Chase>>) -> Result {
    let chase = table.game();
    let is_roomy = gui.layout.is_roomy();
    side_panel(&mut gui, "chase-side", |ui| {
        ui.section("The haul");
        let bribe = chase.settings().bribe;
        ui.headline(&chase.haul().to_string(), &format!("bribe at {bribe}"));
        ui.meter(chase.haul().0 as f32 / bribe.0 as f32, theme::ACCENT);
        let left = counted(chase.on_street(), "jewel");
        ui.note(
            format!("A full bar wins it for the robbers.\n{left} on the street."),
            theme::MUTED,
        );
        if let Some(side) = table.setup.play.filter(|_| !chase.is_over()) {
            your_move(ui, &table, side);
        }
        // In a low window, what was asked for comes before the list that it was picked from.
        let parts = if is_roomy { [roster, inspector::show] } else { [inspector::show, roster] };
        parts.into_iter().for_each(|part| part(ui, &table));
        if table.setup == (ChaseSetup { seed: table.setup.seed, ..default() }) {
            rare_endings(ui);
        }
        log(ui, &table, |event| words::event(chase, event));
    })
}

fn your_move(ui: &mut Ui, table: &Table<Chase>, side: Side) {
    let chase = table.game();
    ui.card(|ui| {
        let status = match chase
            .to_move()
            .map(|figure| (words::name(chase, figure), table.is_players(figure)))
        {
            Some((name, true)) if chase.moves_in_a_row() > 0 => format!("{name} moves again"),
            Some((name, true)) => format!("Your move: {name}"),
            _ if !table.controls.handed_over.is_empty() => "The AI is playing for you".into(),
            _ => "Wait for your move".into(),
        };
        ui.label(
            egui::RichText::new(status)
                .font(theme::bold(14.5))
                .color(if table.awaited().is_some() { theme::ACCENT } else { theme::MUTED }),
        );
        let goal = match (table.setup.case(), side) {
            (Some((_, case)), _) => &case.about,
            (_, Side::Police) => "Arrest every robber before time runs out.",
            (_, Side::Robbers) => "Reach the bribe, or outlast the police.",
        };
        match table.hint() {
            Some(hint) => ui.note(&hint.reason, theme::SENSOR),
            None => ui.note(goal, theme::TEXT),
        }
        ui.horizontal(|ui| {
            ui.control(
                button(icon::LIGHTBULB, "Hint"),
                "Show a good move. The game then sets no record",
                Action::Hint,
            );
            let reach = button(
                if table.controls.shows_reach { icon::EYE } else { icon::EYE_SLASH },
                "Reach",
            )
            .selected(table.controls.shows_reach);
            ui.control(
                reach,
                "Show the cells that the other side can reach next",
                Action::ToggleReach,
            );
            ui.control(button(icon::FLAG, ""), "Give up", Action::Open(Dialog::GiveUp));
        });
        if let Some(&figure) =
            table.controls.handed_over.iter().find(|&&figure| chase.position_of(figure).is_some())
        {
            ui.control(
                button(icon::ROBOT, &format!("Take back {}", words::name(chase, figure))),
                "Move it yourself again",
                Action::HandOver(figure),
            );
        }
    });
}

fn roster(ui: &mut Ui, table: &Table<Chase>) {
    ui.section("Police and robbers");
    let settings = table.game().settings();
    let (police, count) = (settings.police, settings.figures());
    let figure_in = |row: u32| {
        if row < police {
            Figure::from(OfficerId(row + 1))
        } else {
            RobberId(row - police + 1).into()
        }
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let list = egui::ScrollArea::vertical()
            .id_salt("roster")
            .max_height(5.5 * (ROW + 3.0))
            .min_scrolled_height(5.5 * (ROW + 3.0));
        list.show_rows(ui, ROW, count as usize, |ui, rows| {
            rows.for_each(|row| figure_row(ui, table, figure_in(row as u32)))
        });
    });
}

fn figure_row(ui: &mut Ui, table: &Table<Chase>, figure: Figure) {
    let (chase, target) = (table.game(), Target::Figure(figure));
    let response = ui.row(ROW, theme::CARD, table.selection == Some(target)).on_hover_text(
        if figure.side() == Side::Police {
            "Arrests, and what was confiscated. Inspect  (I)"
        } else {
            "Jewels in the bag, and their worth. Inspect  (I)"
        },
    );
    let ((art, colour), rect) = (looks_of(chase, figure), response.rect);
    let is_out = chase.position_of(figure).is_some();
    ui.paint_art(
        art,
        rect.left_center() + vec2(19.0, 0.0),
        26.0,
        if is_out { Color32::WHITE } else { Color32::GRAY },
    );
    let name = ui.write(
        rect.left_center() + vec2(38.0, 0.0),
        Align2::LEFT_CENTER,
        words::name(chase, figure),
        theme::bold(13.0),
        theme::TEXT,
    );
    let (remark, worth, load) = match figure {
        Figure::Officer(id) => chase
            .officer(id)
            .map(|officer| (format!("{} caught", officer.caught), officer.confiscated, None)),
        Figure::Robber(id) if is_out => chase.robber(id).map(|robber| {
            (
                format!("{}/{}", robber.bag.len(), chase.settings().bag),
                robber.worth,
                Some(robber.bag.len()),
            )
        }),
        Figure::Robber(_) => Some((
            if chase.released().is_empty() { "in jail" } else { "released" }.into(),
            default(),
            None,
        )),
    }
    .unwrap_or_default();
    let money = ui.write(
        rect.right_center() - vec2(9.0, 0.0),
        Align2::RIGHT_CENTER,
        worth,
        theme::bold(13.5),
        if load.is_some() { theme::TEXT } else { colour },
    );
    let remark = ui.write(
        egui::pos2((rect.right() - 54.0).min(money.left() - 6.0), rect.center().y),
        Align2::RIGHT_CENTER,
        remark,
        theme::plain(12.0),
        theme::MUTED,
    );
    let gauge = Rect::from_x_y_ranges(
        (rect.left() + 112.0).max(name.right() + 6.0)
            ..=remark.left().min(rect.right() - 88.0) - 6.0,
        rect.center().y - 3.0..=rect.center().y + 3.0,
    );
    if let Some(load) = load.filter(|_| gauge.width() > 16.0) {
        paint_meter(ui, gauge, load as f32 / chase.settings().bag as f32, colour);
    }
    if response.clicked() {
        ui.ask(Action::Select(target));
    }
}

fn rare_endings(ui: &mut Ui) {
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        ui.set_min_height(30.0);
        for (label, tip, seed) in [
            ("See a capture", "About one game in 75 ends so", CAPTURE_SEED),
            ("See a bribe", "About one game in 8,000 ends so", BRIBE_SEED),
        ] {
            ui.control(
                button(NO_ICON, label),
                tip,
                Action::Start(Box::new(Setup::Chase(ChaseSetup { seed, ..default() }))),
            );
        }
    });
}

pub fn bottom(mut gui: Gui, table: Res<Table<Chase>>) -> Result {
    let (chase, history) = (table.game(), &table.history);
    let turns = chase.settings().turns;
    let shown_turn = if table.awaited().is_some() { chase.turn_to_play() } else { chase.turn() };
    let figures = chase.settings().figures() as usize;
    let bar = Bar::<Chase> {
        steps: ["One move", "One turn"],
        position: format!("Turn {shown_turn} of {turns}"),
        expected_moves: history.end()
            + figures
                * (turns as usize)
                    .min(history.round_count() + 60)
                    .saturating_sub(history.round_count()),
        mark: |event| match event {
            ChaseEvent::Arrested { .. } => Some(Mark(icon::SIREN, theme::POLICE)),
            ChaseEvent::Greeted { spills: 1.., .. } => Some(Mark(icon::SKETCH_LOGO, theme::GREEDY)),
            _ => None,
        },
    };
    bar.show(&mut gui, &table)
}

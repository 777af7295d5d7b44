//! The list of officers and robbers.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, pos2, vec2};

use super::entities::figure_colour;
use super::words;
use crate::art::Art;
use crate::chase::{Chase, Dollars, Figure, OfficerId, Outcome, RobberId};
use crate::window::events::{Select, Target};
use crate::window::session::CurrentGame;
use crate::window::theme;
use crate::window::widgets::{Gui, List, Widgets, WithTip, keys_or_tab, paint_meter};
use crate::words::name_of;

const ROW_HEIGHT: f32 = 32.0;

pub fn roster(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>) {
    let players = current.session.notes.players.clone();
    ui.section(&players.unwrap_or_else(|| words::players(&current.session.setup)));
    let settings = current.game().settings();
    let figure_in = |row: usize| match (row as u32).checked_sub(settings.police) {
        None => Figure::from(OfficerId(row as u32 + 1)),
        Some(nth) => Figure::from(RobberId(nth + 1)),
    };
    let rows = settings.figures() as usize;
    let list = List {
        name: "roster",
        height: 6.5 * (ROW_HEIGHT + 3.0),
        row_height: ROW_HEIGHT,
        rows,
        current: (0..rows).position(|row| current.selection.is(Target::Figure(figure_in(row)))),
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        list.show(ui, |ui, row| figure_row(gui, ui, current, figure_in(row)));
    });
}

/// What a row says of its figure.
#[derive(Default)]
struct Standing {
    remark: String,
    money: Dollars,
    /// How full its bag is, from 0 to 1, if it is a robber at large.
    fullness: Option<f32>,
}

fn standing(chase: &Chase, figure: Figure) -> Option<Standing> {
    Some(match figure {
        Figure::Officer(id) => {
            let officer = chase.officer(id)?;
            Standing {
                remark: format!("{} caught", officer.caught),
                money: officer.confiscated,
                fullness: None,
            }
        }
        Figure::Robber(id) => {
            let robber = chase.robber(id)?;
            let capacity = chase.settings().bag;
            let remark = match chase.outcome() {
                _ if robber.active => format!("{}/{capacity}", robber.bag.len()),
                Some(Outcome::Bribed) => "released".into(),
                _ => "in jail".into(),
            };
            let fullness = robber.bag.len() as f32 / capacity as f32;
            Standing {
                remark,
                money: robber.worth,
                fullness: robber.active.then_some(fullness),
            }
        }
    })
}

fn figure_row(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>, figure: Figure) {
    let chase = current.game();
    let target = Target::Figure(figure);
    let tip = match figure {
        Figure::Officer(_) => "Arrests, and what was confiscated. Inspect",
        Figure::Robber(_) => "Jewels in the bag, and their worth. Inspect",
    };
    let row = ui.row(ROW_HEIGHT, theme::CARD, current.selection.is(target));
    let rect = row.rect;
    if row
        .with_tip_and(tip, || keys_or_tab(&Select::NextFigure))
        .clicked()
    {
        gui.trigger(Select::This(target));
    }

    let from_left = |points| rect.left_center() + vec2(points, 0.0);
    let tint = if chase.position_of(figure).is_some() {
        Color32::WHITE
    } else {
        Color32::GRAY
    };
    gui.paint_art(
        ui,
        Art::of_figure(chase, figure),
        from_left(19.0),
        26.0,
        tint,
    );
    let name = name_of(chase, figure);
    let name = ui.paint_text(
        from_left(38.0),
        Align2::LEFT_CENTER,
        name,
        theme::bold(13.0),
        theme::TEXT,
    );

    let Standing {
        remark,
        money,
        fullness,
    } = standing(chase, figure).unwrap_or_default();
    let colour = figure_colour(chase, figure);
    let ink = if fullness.is_some() {
        theme::TEXT
    } else {
        colour
    };
    let right = rect.right_center() - vec2(9.0, 0.0);
    let money = ui.paint_text(
        right,
        Align2::RIGHT_CENTER,
        format!("{money:#}"),
        theme::bold(13.5),
        ink,
    );
    let right = pos2((rect.right() - 54.0).min(money.left() - 6.0), right.y);
    let remark = ui.paint_text(
        right,
        Align2::RIGHT_CENTER,
        remark,
        theme::plain(12.0),
        theme::MUTED,
    );

    let meter_left = (rect.left() + 112.0).max(name.right() + 6.0);
    let meter_right = remark.left().min(rect.right() - 88.0) - 6.0;
    let meter = Rect::from_x_y_ranges(meter_left..=meter_right, right.y - 3.0..=right.y + 3.0);
    if let Some(fullness) = fullness.filter(|_| meter.width() > 16.0) {
        paint_meter(ui, meter, fullness, colour);
    }
}

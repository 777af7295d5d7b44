//! What egui draws over the city: values, numbers, the selection, and tips.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Pos2, Ui, vec2};

use super::animation::RecentCells;
use super::controls::ChaseInput;
use super::jail::{Jail, sign_top};
use super::sprites::figure_colour;
use super::what_if::{WhatIf, WhatIfInput};
use super::words;
use crate::art::palette::JEWEL_INK;
use crate::art::{has_large_jewels, jewel_size};
use crate::chase::{Chase, Figure, Jewel, Loose, MOST_MOVES_IN_A_TURN, Side, value_at};
use crate::grid::{Position, Size};
use crate::inspect::Inspectable;
use crate::window::app::{GuiSet, Scene, Select, Target};
use crate::window::board::{
    BoardView, InView, MoveTween, Pointer, ShownCells, board_ui, outline, tag,
};
use crate::window::session::{CurrentGame, PlaybackMode};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Gui, Widgets};

/// In points.
const SMALLEST_CELL_FOR_ALL_VALUES: f32 = 60.0;
/// On smaller cells than this, in points, there is no room for text.
pub const SMALLEST_LABELLED_CELL: f32 = 24.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_overlay
            .in_set(GuiSet::Board)
            .run_if(in_state(Scene::Chase)),
    );
}

/// A figure as it is seen in this frame, perhaps half way through a hop.
struct SeenFigure<'a> {
    figure: Figure,
    rect: egui::Rect,
    trail: &'a RecentCells,
}

/// A jewel on the street that is not in the air.
type IsLyingJewel = (With<Loose<Jewel>>, With<InView>, Without<MoveTween>);

/// Draws over the board, and turns clicks on it into events.
fn show_overlay(
    mut gui: Gui,
    current: CurrentGame<Chase>,
    view: Res<BoardView>,
    shown: Res<ShownCells>,
    jail: Res<Jail>,
    what_if: Res<WhatIf>,
    figures: Query<(&Target, &Transform, &RecentCells, &Visibility)>,
    jewels: Query<&Position, IsLyingJewel>,
) -> Result {
    let (mut ui, pointer) = board_ui(&mut gui, &view)?;
    let chase = current.game();

    let mut seen = Vec::new();
    for (&target, transform, trail, visibility) in figures {
        let Target::Figure(figure) = target else {
            continue;
        };
        let rect = view.rect_of_entity(transform);
        let is_in_jail = chase.position_of(figure).is_none() && !gui.layout.is_small();
        let is_seen = view.is_visible_point(rect.center()) || is_in_jail;
        if is_seen && visibility != Visibility::Hidden {
            seen.push(SeenFigure {
                figure,
                rect,
                trail,
            });
        }
    }
    seen.sort_unstable_by_key(|seen| seen.figure);

    if current.controls.shows_reach && !shown.is_empty() {
        hatch_reach(&ui, &current, &view);
    }
    let is_players_move = current.controls.awaited(&current.session).is_some();

    if view.cell >= SMALLEST_LABELLED_CELL {
        // Among a hundred small jewels, only those that can be taken now say what they are worth.
        let is_labelled = |at: &Position| {
            has_large_jewels(chase.size())
                || view.cell >= SMALLEST_CELL_FOR_ALL_VALUES
                || is_players_move && chase.direction_to(*at).is_some()
        };
        write_values(
            &ui,
            chase.size(),
            jewels.iter().copied().filter(is_labelled),
            &view,
        );
    }

    if let Some(target @ (Target::Cell(_) | Target::Jewel(_))) = current.selection.target
        && let Some(at) = chase.locate(target)
    {
        outline(&ui, view.rect_of(at), theme::TEXT);
    }
    if let Some(selected) = seen
        .iter()
        .find(|seen| current.selection.is(Target::Figure(seen.figure)))
    {
        draw_trail(&ui, chase, selected, &view);
    }

    // The jail and its inmates are outside the board.
    ui.set_clip_rect(gui.layout.board);
    for figure in &seen {
        label_figure(&ui, &current, figure);
    }
    write_jail_sign(&ui, &jail, sign_top(&gui.layout, &view));

    if what_if.lifted.is_some() {
        offer_cell(&mut gui, &ui, &view, &pointer);
    } else if let Some(point) = pointer.point {
        let pointed_at = figure_at(point, &seen);
        follow_pointer(&mut gui, &current, &pointer, pointed_at);
    }
    Ok(())
}

/// A figure is waiting to be put on another cell, and a click says which.
fn offer_cell(gui: &mut Gui, ui: &Ui, view: &BoardView, pointer: &Pointer) {
    if let Some(at) = pointer.cell {
        outline(ui, view.rect_of(at), theme::ACCENT);
        pointer.show_tip(&at.to_string(), "Click to put it here");
        if pointer.is_clicked() {
            gui.trigger(WhatIfInput::PutOn(at));
        }
    }
}

fn figure_at(point: Pos2, seen: &[SeenFigure]) -> Option<Figure> {
    let distance = |seen: &SeenFigure| seen.rect.center().distance(point);
    let under_point = seen.iter().filter(|seen| seen.rect.contains(point));
    let nearest = under_point.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.map(|seen| seen.figure)
}

/// A cell that the player can move to comes first, then a figure, and then any other cell.
fn follow_pointer(
    gui: &mut Gui,
    current: &CurrentGame<Chase>,
    pointer: &Pointer,
    figure: Option<Figure>,
) {
    let chase = current.game();
    let is_players_move = current.controls.awaited(&current.session).is_some();
    let only_inspects = current.do_clicks_inspect(&gui.layout);
    let outlook = pointer
        .cell
        .filter(|_| is_players_move)
        .and_then(|to| words::outlook(chase, to));
    let tip = outlook
        .clone()
        .or_else(|| figure.map(|figure| words::figure_tip(chase, figure)))
        .or_else(|| pointer.cell.map(|at| words::cell_tip(chase, at)));
    // A tip would cover whatever is drawn to show a foreseen opponent's answer.
    let has_answer = outlook.is_some() && current.session.setup.foreseen_opponent().is_some();
    if let Some(tip) = tip.filter(|_| !has_answer) {
        let button = if outlook.is_some() && !only_inspects {
            "Right-click"
        } else {
            "Click"
        };
        pointer.show_tip(&tip, &format!("{button} to inspect"));
    }

    let target = figure
        .map(Target::Figure)
        .or(pointer.cell.map(|at| chase.target_at(at)));
    let clicked_cell = pointer
        .cell
        .filter(|_| pointer.is_clicked() && !only_inspects);
    let is_a_step = |at| current.controls.step_to(&current.session, at).is_some();
    // On the screen for playing, only the right button inspects.
    let is_for_board = |at| is_a_step(at) || gui.layout.is_playing();
    if let Some(at) = clicked_cell.filter(|&at| is_for_board(at)) {
        gui.trigger(ChaseInput::Click(at));
    } else if let Some(target) =
        target.filter(|_| pointer.is_clicked() || pointer.is_right_clicked())
    {
        gui.trigger(Select::This(target));
    }
}

/// A large jewel has its value on it, and a small one in the corner of its cell.
pub fn write_values(ui: &Ui, city: Size, jewels: impl Iterator<Item = Position>, view: &BoardView) {
    let (size, place, anchor, ink) = if has_large_jewels(city) {
        let size = (0.36 * jewel_size(city) * view.cell).max(10.0);
        (
            size,
            vec2(0.5, 0.48),
            Align2::CENTER_CENTER,
            theme::of_palette(JEWEL_INK),
        )
    } else {
        (
            (0.21 * view.cell).clamp(10.0, 22.0),
            vec2(0.9, 0.94),
            Align2::RIGHT_BOTTOM,
            theme::TEXT,
        )
    };
    for at in jewels {
        let point = view.rect_of(at).lerp_inside(place);
        if view.is_visible_point(point) {
            ui.paint_text(
                point,
                anchor,
                value_at(at).0,
                theme::bold(size.round()),
                ink,
            );
        }
    }
}

fn write_jail_sign(ui: &Ui, jail: &Jail, top: Pos2) {
    let is_overfull = jail.arrested > jail.inmates.len();
    let sign = if is_overfull {
        format!("JAIL {}", jail.arrested)
    } else {
        "JAIL".into()
    };
    let middle = top + vec2(0.0, 12.0);
    let font = theme::bold(11.0);
    ui.paint_text(middle, Align2::CENTER_CENTER, sign, font, theme::MUTED);
}

/// The cells are hatched, so that they can be told without seeing colour.
fn hatch_reach(ui: &Ui, current: &CurrentGame<Chase>, view: &BoardView) {
    let other_side = current.session.setup.play.map_or(Side::Police, Side::other);
    let colour = if other_side == Side::Police {
        theme::POLICE
    } else {
        theme::DANGER
    };
    for at in current.game().reach_of(other_side) {
        let rect = view.rect_of(at).shrink(2.0);
        if !ui.is_rect_visible(rect) {
            continue;
        }
        for (near, far) in [(0.0, 0.5), (0.0, 1.0), (0.5, 1.0)] {
            let ends = [vec2(near, far), vec2(far, near)].map(|end| rect.lerp_inside(end));
            ui.painter()
                .line_segment(ends, (1.5, colour.gamma_multiply(0.8)));
        }
    }
}

/// Dots lead from the figure back over its last few steps, and fade as they go.
fn draw_trail(ui: &Ui, chase: &Chase, seen: &SeenFigure, view: &BoardView) {
    const DOTS_IN_A_STEP: u8 = 6;
    let Some(at) = chase.position_of(seen.figure) else {
        return;
    };
    let colour = figure_colour(chase, seen.figure);
    let mut end = view.centre_of(at);
    for (age, &earlier) in seen.trail.0.iter().skip(1).enumerate() {
        // While the figure hops, its latest step is drawn only as far as it has come.
        let from = if age == 0 { seen.rect.center() } else { end };
        end = view.centre_of(earlier);
        for dot in 1..=DOTS_IN_A_STEP {
            let share = f32::from(dot) / f32::from(DOTS_IN_A_STEP);
            let point = from.lerp(end, share);
            let strength = (1.0 - (age as f32 + share) / 5.5).powi(2);
            if !seen.rect.contains(point) {
                let radius = (0.0375 * view.cell).max(1.5);
                ui.painter()
                    .circle_filled(point, radius, colour.gamma_multiply(strength));
            }
        }
    }
}

fn label_figure(ui: &Ui, current: &CurrentGame<Chase>, seen: &SeenFigure) {
    let &SeenFigure { figure, rect, .. } = seen;
    let chase = current.game();
    if current.selection.is(Target::Figure(figure)) {
        outline(ui, rect.expand(2.0), theme::TEXT);
    }
    write_number(ui, chase, figure, rect);
    if chase.to_move() != Some(figure) {
        return;
    }
    let is_players = current.controls.is_players(&current.session, figure);
    // With only one figure on the player's side, there is no doubt whose move it is.
    let has_friends = chase
        .figures()
        .filter(|other| other.side() == figure.side())
        .count()
        > 1;
    if is_players && has_friends {
        outline(ui, rect, theme::ACCENT);
    } else if !is_players && current.playback.mode == PlaybackMode::Paused {
        let top = rect.center_top() + vec2(0.0, 4.0);
        let font = theme::icons(22.0);
        ui.paint_text(
            top,
            Align2::CENTER_BOTTOM,
            icon::CARET_DOWN,
            font,
            theme::ACCENT,
        );
    }
    if chase.is_greedy(figure) && rect.width() >= SMALLEST_LABELLED_CELL {
        show_moves_left(ui, rect, chase.moves_in_a_row());
    }
}

fn write_number(ui: &Ui, chase: &Chase, figure: Figure, rect: egui::Rect) {
    let needs_number = match figure.side() {
        Side::Robbers => chase.settings().robbers() > 1,
        Side::Police => chase.settings().police > 1,
    };
    if needs_number && rect.width() >= 22.0 {
        tag_with_number(ui, rect, figure.number(), figure_colour(chase, figure));
    }
}

/// Writes a figure's number in the corner of its square.
pub fn tag_with_number(ui: &Ui, rect: egui::Rect, number: u32, colour: egui::Color32) {
    let size = (rect.width() * 0.19).clamp(9.0, 14.0);
    let corner = rect.lerp_inside(vec2(0.17, 0.8));
    tag(ui.painter(), corner, &number.to_string(), size, colour);
}

/// Three dots under a greedy robber: full for the move in hand, and hollow for those still to earn.
fn show_moves_left(ui: &Ui, robber: egui::Rect, moves_made: u8) {
    let radius = (0.07 * robber.width()).clamp(2.5, 6.0);
    for nth in 0..MOST_MOVES_IN_A_TURN {
        let centre = robber.center_bottom() + vec2(2.6 * (f32::from(nth) - 1.0), -1.0) * radius;
        let fill = if nth == moves_made {
            theme::ACCENT
        } else {
            theme::NIGHT
        };
        let rim = if nth < moves_made {
            theme::RAISED
        } else {
            theme::ACCENT
        };
        ui.painter().circle(centre, radius, fill, (1.5, rim));
    }
}

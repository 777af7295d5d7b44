//! What egui draws over the city: values, numbers, the player's choices, and tips.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Pos2, Ui, vec2};

use super::analysis::PositionAnalysis;
use super::animation::Trail;
use super::choices::{SMALLEST_LABELLED_CELL, draw_hint, draw_replies, mark_as_lost, mark_choices};
use super::hint::LastHint;
use super::jail::{Jail, sign_top};
use super::sprites::figure_colour;
use super::words;
use crate::chase::{Chase, Figure, Jewel, Loose, Side, value_at};
use crate::grid::Position;
use crate::window::board::{
    BoardView, InView, MoveTween, Pointer, ShownCells, board_ui, outline, tag,
};
use crate::window::events::{ChaseInput, Select, Target};
use crate::window::session::{CurrentGame, PlaybackMode};
use crate::window::states::{Scene, shows_game};
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, icon};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_overlay
            .in_set(GuiSet::Board)
            .run_if(shows_game(Scene::Chase)),
    );
}

/// A figure as it is seen in this frame, perhaps half way through a hop.
struct SeenFigure<'a> {
    figure: Figure,
    rect: egui::Rect,
    trail: &'a Trail,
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
    last_hint: Res<LastHint>,
    analysis: Res<PositionAnalysis>,
    figures: Query<(&Target, &Transform, &Trail, &Visibility)>,
    jewels: Query<&Position, IsLyingJewel>,
) -> Result {
    let (mut ui, pointer) = board_ui(&mut gui, &view)?;
    let chase = current.game();
    let hint = last_hint.current(&current.session);
    let mut seen = Vec::new();
    for (&target, transform, trail, visibility) in figures {
        let Target::Figure(figure) = target else {
            continue;
        };
        let rect = view.rect_of_entity(transform);
        let is_seen = view.is_visible_point(rect.center()) || chase.position_of(figure).is_none();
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
    if current.controls.awaited(&current.session).is_some() {
        mark_choices(&ui, chase, &view);
    }
    let selected_cell = current.selection.cell(chase);
    let considered = [pointer.cell, selected_cell, hint.map(|hint| hint.to)];
    let with_replies = |at| analysis.replies.get_key_value(&at);
    if let Some((&to, replies)) = considered.into_iter().flatten().find_map(with_replies) {
        draw_replies(&mut gui, &ui, chase, to, replies, &view);
    }
    if let Some(hint) = hint {
        draw_hint(&ui, hint, &view);
    }
    if view.cell >= SMALLEST_LABELLED_CELL {
        write_values(&ui, jewels.iter().copied(), &view);
    }
    if let Some(Target::Cell(at)) = current.selection.target {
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
        mark_figure(&ui, &current, figure, hint.is_some());
    }
    write_jail_sign(&ui, &jail, sign_top(&gui.layout, &view));
    if analysis.is_lost {
        mark_as_lost(&ui, &view);
    }
    if let Some(point) = pointer.point {
        let pointed_at = figure_at(point, &seen);
        follow_pointer(&mut gui, &current, &analysis, &pointer, pointed_at);
    }
    Ok(())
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
    analysis: &PositionAnalysis,
    pointer: &Pointer,
    figure: Option<Figure>,
) {
    let chase = current.game();
    let is_players_move = current.controls.awaited(&current.session).is_some();
    let outlook = pointer
        .cell
        .filter(|_| is_players_move)
        .and_then(|to| words::outlook(chase, to));
    let tip = outlook
        .clone()
        .or_else(|| figure.map(|figure| words::figure_tip(chase, figure)))
        .or_else(|| pointer.cell.map(|at| words::cell_tip(chase, at)));
    // A tip would cover the answer that is drawn for the move.
    let has_answer = pointer
        .cell
        .and_then(|at| analysis.replies.get(&at))
        .is_some_and(|replies| !replies.is_empty());
    if let Some(tip) = tip.filter(|_| !has_answer) {
        let button = if outlook.is_some() {
            "Right-click"
        } else {
            "Click"
        };
        pointer.show_tip(&tip, &format!("{button} to inspect"));
    }

    let target = figure
        .map(Target::Figure)
        .or(pointer.cell.map(Target::Cell));
    let clicked_cell = pointer.cell.filter(|_| pointer.is_clicked());
    let is_a_step = |at| current.controls.step_to(&current.session, at).is_some();
    // A finger cannot hover, so its first tap shows the answer and its second makes the move.
    let is_first_tap =
        |at: &Position| pointer.is_finger && has_answer && !current.selection.is(Target::Cell(*at));
    if let Some(at) = clicked_cell.filter(is_first_tap) {
        gui.trigger(Select::This(Target::Cell(at)));
    } else if let Some(at) = clicked_cell.filter(|&at| is_a_step(at) || figure.is_none()) {
        gui.trigger(ChaseInput::Click(at));
    } else if let Some(target) =
        target.filter(|_| pointer.is_clicked() || pointer.is_right_clicked())
    {
        gui.trigger(Select::This(target));
    }
}

/// Writes the jewels' values and the figures' numbers on a board on which nothing moves.
pub fn write_numbers(ui: &Ui, chase: &Chase, view: &BoardView, shown: &ShownCells) {
    if view.cell >= SMALLEST_LABELLED_CELL {
        let jewels = shown.iter().filter(|&at| chase.loot_at(at).is_some());
        write_values(ui, jewels, view);
        for at in shown.iter() {
            for &figure in chase.figures_at(at) {
                write_number(ui, chase, figure, view.rect_of(at));
            }
        }
    }
}

fn write_values(ui: &Ui, jewels: impl Iterator<Item = Position>, view: &BoardView) {
    let font = theme::bold((view.cell * 0.21).clamp(9.0, 22.0).round());
    let inset = (vec2(0.07, 0.04) * view.cell).max(vec2(4.0, 2.5));
    for at in jewels {
        let corner = view.rect_of(at).max - inset;
        if view.is_visible_point(corner) {
            let value = value_at(at).0;
            let font = font.clone();
            ui.paint_text(corner, Align2::RIGHT_BOTTOM, value, font, theme::TEXT);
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

fn mark_figure(ui: &Ui, current: &CurrentGame<Chase>, seen: &SeenFigure, has_hint: bool) {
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
    if is_players {
        outline(ui, rect, theme::ACCENT);
    }
    // A hint's arrow starts from the same place as this pointer.
    if !has_hint && (is_players || current.playback.mode == PlaybackMode::Paused) {
        let top = rect.center_top() + vec2(0.0, 4.0);
        let font = theme::icons(22.0);
        let caret = icon::CARET_DOWN;
        ui.paint_text(top, Align2::CENTER_BOTTOM, caret, font, theme::ACCENT);
    }
}

fn write_number(ui: &Ui, chase: &Chase, figure: Figure, rect: egui::Rect) {
    let needs_number = match figure.side() {
        Side::Robbers => chase.settings().robbers() > 1,
        Side::Police => chase.settings().police > 1,
    };
    if needs_number && rect.width() >= 22.0 {
        let size = (rect.width() * 0.19).clamp(9.0, 14.0);
        let corner = rect.lerp_inside(vec2(0.17, 0.8));
        let number = figure.number().to_string();
        let colour = figure_colour(chase, figure);
        tag(ui.painter(), corner, &number, size, colour);
    }
}

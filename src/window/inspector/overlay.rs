//! What the inspector draws on the board: it dims all but a query's matches, and lights the cells
//! that the chosen system touched.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::Inspection;
use super::query::Search;
use crate::grid::Position;
use crate::window::app::{GuiSet, Screen, UpdateSet};
use crate::window::board::{BoardView, ShownBoard, board_painter, outline};
use crate::window::session::Playable;
use crate::window::ui::theme;
use crate::window::ui::widgets::Gui;

/// On smaller cells than this, in points, a match could not be made out, so it gets a dot.
const SMALLEST_PLAIN_CELL: f32 = 12.0;

pub fn game_plugin<G: Playable>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_overlay::<G>
            .in_set(GuiSet::OverBoard)
            .run_if(in_state(G::SCENE).and_then(in_state(Screen::Watching))),
    );
    app.add_systems(
        Update,
        look_at_lit_cells::<G>
            .in_set(UpdateSet::Amend)
            .run_if(in_state(G::SCENE)),
    );
}

/// Points the camera at the chosen system's cells, until something is selected after it.
fn look_at_lit_cells<G: Playable>(
    inspection: Res<Inspection<G>>,
    mut board: ResMut<ShownBoard>,
    mut last_lit: Local<Option<Position>>,
    mut is_latest_choice: Local<bool>,
) {
    let system = inspection.chosen_system();
    let lit = system.and_then(|system| system.cells().first().copied());
    let is_new = std::mem::replace(&mut *last_lit, lit) != lit;
    *is_latest_choice = is_new || *is_latest_choice && !board.is_focus_new;
    if lit.is_some() && *is_latest_choice {
        board.focus = lit;
        board.is_focus_new = is_new;
    }
}

/// Dims the cells that have no match, and outlines those of the chosen system.
fn show_overlay<G: Playable>(
    mut gui: Gui,
    view: Res<BoardView>,
    search: Res<Search<G>>,
    inspection: Res<Inspection<G>>,
) -> Result {
    let ui = board_painter(&mut gui, &view, "inspector-overlay")?;
    let lit = inspection.chosen_system().map(|system| system.cells());
    let lit = lit.unwrap_or_default();
    if search.is_on() {
        dim_all_but(&ui, &view, |at| {
            search.cells.contains(&at) || lit.contains(&at)
        });
        if view.cell < SMALLEST_PLAIN_CELL {
            dot_cells(&ui, &view, search.cells.iter().copied());
        }
    }
    for at in lit.into_iter().filter(|&at| view.is_visible(at)) {
        // This is inside the selection's outline, so that both can be seen.
        let rect = view.rect_of(at).shrink(0.04 * view.cell);
        ui.painter()
            .rect_filled(rect, 4.0, theme::GOOD.gamma_multiply(0.14));
        outline(&ui, rect, theme::GOOD);
    }
    Ok(())
}

/// Each run of dim cells in a row is one rectangle. They are one mesh, so no seam shows.
fn dim_all_but(ui: &Ui, view: &BoardView, is_bright: impl Fn(Position) -> bool) {
    let mut mesh = egui::Mesh::default();
    // From afar the board is a dense pattern, which has to fade further to leave the dots clear.
    let opacity = if view.cell < SMALLEST_PLAIN_CELL {
        0.9
    } else {
        0.74
    };
    let shade = theme::NIGHT.gamma_multiply(opacity);
    let cols: Vec<u16> = view.visible_cols().collect();
    for row in view.visible_rows() {
        let at = |col: u16| Position::new(row, col);
        for run in cols.split(|&col| is_bright(at(col))) {
            if let (Some(&first), Some(&last)) = (run.first(), run.last()) {
                let rect = view.rect_of(at(first)).union(view.rect_of(at(last)));
                mesh.add_colored_rect(rect, shade);
            }
        }
    }
    ui.painter().add(mesh);
}

fn dot_cells(ui: &Ui, view: &BoardView, cells: impl Iterator<Item = Position>) {
    let mut mesh = egui::Mesh::default();
    let size = egui::Vec2::splat((0.6 * view.cell).max(3.0));
    for at in cells.filter(|&at| view.is_visible(at)) {
        let dot = egui::Rect::from_center_size(view.centre_of(at), size);
        mesh.add_colored_rect(dot, theme::ACCENT);
    }
    ui.painter().add(mesh);
}

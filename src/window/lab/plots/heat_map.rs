//! Where on the board things happen.

use bevy_egui::egui::{self, Color32, Rect, Sense, Ui, vec2};

use crate::grid::{Grid, Position, Size};
use crate::lab::{Subject, Summary, Variant};
use crate::setup::Setup;
use crate::window::theme;
use crate::window::widgets::{BY_TAB, Explain, Hand, Widgets, cursor, menu};

/// Larger boards are summed into this many blocks a side.
const MOST_BLOCKS: u16 = 48;

pub fn show(
    ui: &mut Ui,
    variant: &Variant,
    subject: &Subject,
    summary: &Summary,
    chosen: &mut usize,
    height: f32,
) {
    menu(ui, "places", 190.0, &subject.places, chosen).explain("What the map counts", BY_TAB);
    let (rows, cols) = match &variant.setup {
        Setup::Chase(setup) => (setup.settings.rows, setup.settings.cols),
        Setup::Rover(setup) => (setup.settings.rows, setup.settings.cols),
    };
    let span = rows.max(cols).div_ceil(MOST_BLOCKS.into());
    let Ok(size) = Size::new(rows.div_ceil(span), cols.div_ceil(span)) else {
        return;
    };
    let mut counts = Grid::filled(size, 0);
    for (at, count) in &summary.places[*chosen] {
        counts[Position::new(at.row / span as u16, at.col / span as u16)] += count;
    }
    let (least, most) = counts
        .values()
        .iter()
        .fold((u64::MAX, 1), |(least, most), &count| {
            (count.min(least), count.max(most))
        });
    let per_game = |count: u64| count as f64 / summary.games.max(1) as f64;

    let (room, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::FOCUSABLE);
    let blocks = vec2(size.cols().into(), size.rows().into());
    let side = (room.size() / blocks).min_elem().floor().max(1.0);
    let corner = (room.center() - blocks * side / 2.0).round();
    let by_keys = cursor(
        ui,
        &response,
        [size.cols(), size.rows()].map(usize::from),
        [0, 0],
    );
    let (hand, pointer) = (Hand::of(ui.ctx()), response.hover_pos());
    let is_picked = |at: Position, rect: Rect| match hand {
        Hand::Pointing => pointer.is_some_and(|pointer| rect.contains(pointer)),
        _ => by_keys == Some([at.col, at.row].map(usize::from)),
    };
    let mut picked = None;
    for (at, &count) in counts.iter() {
        let rect = Rect::from_min_size(
            corner + vec2(at.col.into(), at.row.into()) * side,
            egui::Vec2::splat(side),
        );
        ui.painter().rect_filled(
            rect.shrink(if side > 8.0 { 1.0 } else { 0.0 }),
            side / 10.0,
            heat((count - least) as f32 / (most - least).max(1) as f32),
        );
        if is_picked(at, rect) {
            picked = Some((at, rect, count));
        }
    }
    if let Some((at, rect, count)) = picked {
        ui.painter()
            .rect_stroke(rect, 2.0, (2.0, theme::TEXT), egui::StrokeKind::Outside);
        let at = Position::new(at.row * span as u16, at.col * span as u16);
        response.explain(
            &format!("{at}: {:.3} a game", per_game(count)),
            "Tab, then the arrows",
        );
    }
    ui.note(
        format!(
            "From {:.3} a game (dark) to {:.3} (light).",
            per_game(least),
            per_game(most)
        ),
        theme::MUTED,
    );
}

/// Lightness rises all the way, so it reads without colour.
fn heat(share: f32) -> Color32 {
    let middle = Color32::from_rgb(0xb0, 0x48, 0x78);
    if share < 0.5 {
        theme::NIGHT.lerp_to_gamma(middle, 2.0 * share)
    } else {
        middle.lerp_to_gamma(Color32::from_rgb(0xff, 0xe6, 0x96), 2.0 * share - 1.0)
    }
}

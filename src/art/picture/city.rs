//! A chase as a picture.

use super::canvas::Anchor;
use super::{Canvas, Pictured};
use crate::art::Art;
use crate::art::palette::{Colour, JEWELS, PAVING, POLICE, ROBBERS, ROOF, TEXT};
use crate::chase::{Chase, Figure, value_at};
use crate::grid::Position;

/// On smaller cells than this, in pixels, there is no room for a number.
const SMALLEST_LABELLED_CELL: f32 = 30.0;

impl Pictured for Chase {
    fn picture(&self, side: u32) -> Canvas {
        let mut canvas = Canvas::new(self.size(), side, &caption(self));
        for (parity, colour) in PAVING.into_iter().enumerate() {
            let cells = self.size().cells();
            canvas.fill(
                cells.filter(|&at| value_at(at).0 as usize % 2 == parity),
                colour,
                1.0,
            );
        }
        if canvas.has_detail() {
            draw_things(self, &mut canvas);
        } else {
            colour_things(self, &mut canvas);
        }
        canvas
    }
}

fn caption(chase: &Chase) -> String {
    let rules = chase.settings();
    let ending = chase
        .outcome()
        .map(|outcome| format!(" · {}", chase.goal().headline(outcome)))
        .unwrap_or_default();
    let (turn, haul) = (chase.turn(), chase.haul());
    format!(
        "Turn {turn} of {} · Haul {haul:#} of {:#}{ending}",
        rules.turns, rules.bribe
    )
}

fn draw_things(chase: &Chase, canvas: &mut Canvas) {
    let is_labelled = canvas.cell >= SMALLEST_LABELLED_CELL;
    let font_size = 0.22 * canvas.cell;
    for &at in chase.buildings() {
        canvas.draw(Art::Building, canvas.point(at, (0.5, 0.5)), 1.0, 0);
    }
    for at in chase.loot_cells() {
        let (art, scale) = Art::of_jewel(chase.size(), value_at(at));
        canvas.draw(art, canvas.point(at, (0.5, 0.46)), scale, 0);
        if is_labelled {
            let corner = canvas.point(at, (0.93, 0.93));
            canvas.write(
                &value_at(at).0.to_string(),
                corner,
                font_size,
                Anchor::Right,
                TEXT,
            );
        }
    }
    for (figure, at) in on_the_board(chase) {
        // Figures who share a cell stand side by side, and are smaller.
        let crowd = chase.figures_at(at);
        let nth = crowd.iter().position(|&other| other == figure).unwrap_or(0);
        let across = (nth as f32 + 1.0) / (crowd.len() as f32 + 1.0);
        let scale = if crowd.len() > 1 { 0.75 } else { 1.0 };
        canvas.draw(
            Art::of_figure(chase, figure),
            canvas.point(at, (across, 0.5)),
            scale,
            0,
        );
        if is_labelled {
            let corner = canvas.point(at, (across - 0.43 * scale, 0.93));
            canvas.write(
                &figure.number().to_string(),
                corner,
                font_size,
                Anchor::Left,
                colour_of(figure),
            );
        }
    }
}

fn colour_things(chase: &Chase, canvas: &mut Canvas) {
    canvas.fill(chase.buildings().iter().copied(), ROOF, 1.0);
    canvas.fill(chase.loot_cells(), JEWELS[2], 1.0);
    for (figure, at) in on_the_board(chase) {
        canvas.fill([at].into_iter(), colour_of(figure), 1.0);
    }
}

fn on_the_board(chase: &Chase) -> impl Iterator<Item = (Figure, Position)> {
    chase
        .figures()
        .filter_map(|figure| Some((figure, chase.position_of(figure)?)))
}

fn colour_of(figure: Figure) -> Colour {
    match figure {
        Figure::Robber(_) => ROBBERS,
        Figure::Officer(_) => POLICE,
    }
}

//! A chase as a picture.

use bevy::math::Vec2;

use super::canvas::Anchor;
use super::{Canvas, Pictured};
use crate::art::palette::JEWEL_INK;
use crate::art::palette::{Colour, POLICE, ROBBERS, TEXT};
use crate::art::{Art, Look};
use crate::art::{has_large_jewels, jewel_size};
use crate::chase::{Chase, Figure, value_at};
use crate::grid::Position;

/// On smaller cells than this, in pixels, there is no room for a number.
const SMALLEST_LABELLED_CELL: u32 = 30;

impl Pictured for Chase {
    fn picture(&self, side: u32) -> Canvas {
        let mut canvas = Canvas::new(self.size(), side, &caption(self));
        let mut looks = Look::of_city(self.size(), self.buildings(), self.loot_cells());
        for (figure, at) in on_the_board(self) {
            looks[at].from_afar = colour_of(figure);
        }
        canvas.show(&looks);
        if canvas.has_detail() {
            draw_values_and_figures(self, &mut canvas);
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

fn draw_values_and_figures(chase: &Chase, canvas: &mut Canvas) {
    let is_labelled = canvas.cell >= SMALLEST_LABELLED_CELL;
    let font_size = (0.22 * canvas.cell as f32).round() as u32;
    if is_labelled {
        for at in chase.loot_cells() {
            let value = value_at(at).0;
            if has_large_jewels(chase.size()) {
                let size = 0.36 * jewel_size(chase.size());
                let foot = canvas.point(at, Vec2::new(0.5, 0.48 + 0.36 * size));
                let size = (size * canvas.cell as f32).round() as u32;
                canvas.write(value, foot, size, Anchor::Middle, JEWEL_INK);
            } else {
                let corner = canvas.point(at, Vec2::splat(0.93));
                canvas.write(value, corner, font_size, Anchor::Right, TEXT);
            }
        }
    }
    for (figure, at) in on_the_board(chase) {
        // Figures who share a cell stand side by side, and are smaller.
        let crowd = chase.figures_at(at);
        let nth = crowd.iter().position(|&other| other == figure).unwrap_or(0);
        let across = (nth as f32 + 1.0) / (crowd.len() as f32 + 1.0);
        let scale = if crowd.len() > 1 { 0.75 } else { 1.0 };
        let middle = canvas.point(at, Vec2::new(across, 0.5));
        canvas.draw(Art::of_figure(chase, figure), middle, scale, 0);
        if is_labelled {
            let corner = canvas.point(at, Vec2::new(across - 0.43 * scale, 0.93));
            let colour = colour_of(figure);
            canvas.write(figure.number(), corner, font_size, Anchor::Left, colour);
        }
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

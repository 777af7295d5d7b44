//! One step in the making of a Mars, as a picture.

use super::canvas::MIDDLE;
use super::{Canvas, Pictured};
use crate::art::{Art, Look};
use crate::grid::Grid;
use crate::rover::{MakingStep, Tile};

impl Pictured for MakingStep {
    fn picture(&self, side: u32) -> Canvas {
        let size = self.tiles.size();
        let caption = format!(
            "{} · Hills {} · Traps {} · Gold {}",
            self.stage.description().name,
            self.count(Tile::Hill),
            self.count(Tile::Trap),
            self.count(Tile::Gold),
        );
        let mut canvas = Canvas::new(size, side, &caption);
        canvas.show(&Grid::from_fn(size, |at| Look::in_the_making(self, at)));
        if canvas.has_detail() {
            for at in size.cells() {
                if let Some(traps) = self.reading_at(at) {
                    canvas.write_reading(at, traps);
                }
            }
        }
        if let Some(walker) = self.walker {
            let middle = canvas.point(walker.at, MIDDLE);
            let degrees = 90 * walker.heading as u16;
            canvas.draw(Art::Rover, middle, canvas.rover_scale(), degrees);
        }
        canvas
    }
}

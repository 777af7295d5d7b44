//! A mission as a picture: what the rover has seen, and once it is over, the rest through a haze.

use super::{Canvas, Pictured};
use crate::art::palette::{FOG, TRACK};
use crate::art::{Art, tile_colour};
use crate::game::Game;
use crate::rover::{Mission, Outcome, Tile};

impl Pictured for Mission {
    fn picture(&self, side: u32) -> Canvas {
        let mapper = self.mapper();
        let size = mapper.size();
        let mut canvas = Canvas::new(size, side, &caption(self));
        canvas.fill(size.cells(), tile_colour(Tile::Ground), 1.0);

        for tile in Tile::ALL {
            let cells = size.cells().filter(|&at| self.known_tile(at) == Some(tile));
            match Art::of_tile(tile) {
                Some(art) if canvas.has_detail() => {
                    for at in cells {
                        canvas.draw(art, canvas.point(at, (0.5, 0.5)), 1.0, 0);
                    }
                }
                Some(_) => canvas.fill(cells, tile_colour(tile), 1.0),
                None => {}
            }
        }
        let unseen = size.cells().filter(|&at| mapper.tile(at).is_none());
        canvas.fill(unseen, FOG, if self.is_over() { 0.5 } else { 1.0 });

        let tracks_from = |at| {
            let ends = mapper
                .tracks(at)
                .filter_map(move |side| size.step(at, side.offset()));
            ends.filter(move |&to| at < to).map(move |to| [at, to])
        };
        canvas.join(mapper.driven_cells().flat_map(tracks_from), TRACK);
        if canvas.has_detail() {
            for at in size.cells().filter(|&at| self.was_collected(at)) {
                canvas.draw(Art::Gold, canvas.point(at, (0.5, 0.5)), 0.6, 0);
            }
        }

        let pose = self.status().pose;
        let middle = canvas.point(pose.at, (0.5, 0.5));
        // However small the cells, the rover can be found.
        let scale = (18.0 / canvas.cell).max(0.9);
        match self.outcome() {
            Some(Outcome::Trapped) => canvas.draw(Art::Wreck, middle, scale, 0),
            _ => canvas.draw(Art::Rover, middle, scale, 90 * pose.heading as u16),
        }
        canvas
    }
}

fn caption(mission: &Mission) -> String {
    let status = mission.status();
    let ending = mission.outcome().map(|outcome| format!(" · {outcome}"));
    format!(
        "Gold {} of {} · Commands {} · Score {}{}",
        status.tally.gold,
        status.total_gold(),
        status.tally.commands,
        status.score(),
        ending.unwrap_or_default()
    )
}

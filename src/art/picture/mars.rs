//! A mission as a picture: what the rover has seen, and once it is over, the rest through a haze.

use bevy::math::Vec2;

use super::canvas::Anchor;
use super::canvas::MIDDLE;
use super::{Canvas, Pictured};
use crate::art::palette::{FOG, TRACK, count_ink};
use crate::art::{Art, Look};
use crate::grid::{Grid, Position};
use crate::rover::{Mission, Outcome, RadarMap};

impl Pictured for Mission {
    fn picture(&self, side: u32) -> Canvas {
        let mapper = self.mapper();
        let size = mapper.size();
        let mut canvas = Canvas::new(size, side, &caption(self));
        let truth = self.revealed();
        let count_at = |at| mapper.radar()?.count_at(at);
        let look = |at| match self.known_tile(at) {
            Some(tile) => Look::of_tile_under_radar(tile, count_at(at).is_some()),
            None => Look::UNSEEN,
        };
        canvas.show(&Grid::from_fn(size, look));
        if truth.is_some() {
            canvas.fill(|at| mapper.tile(at).is_none().then_some(FOG), 0.5);
        }

        let tracks_from = |at| {
            let ends = mapper
                .tracks(at)
                .filter_map(move |side| size.step(at, side.offset()));
            ends.filter(move |&to| at < to).map(move |to| [at, to])
        };
        // Tracks would run through the radar's numbers.
        if mapper.radar().is_none() {
            canvas.join(mapper.driven_cells().flat_map(tracks_from), TRACK);
        }
        if canvas.has_detail() {
            for at in size.cells().filter(|&at| self.was_collected(at)) {
                canvas.draw(Art::Gold, canvas.point(at, MIDDLE), 0.6, 0);
            }
            let readings = mapper.radar().map_or(&[][..], RadarMap::readings);
            for reading in readings.iter().filter(|reading| reading.traps > 0) {
                canvas.write_reading(reading.at, reading.traps);
            }
        }
        let pose = self.status().pose;
        let middle = canvas.point(pose.at, MIDDLE);
        let scale = canvas.rover_scale();
        match self.outcome() {
            Some(Outcome::Trapped) => canvas.draw(Art::Wreck, middle, scale, 0),
            _ => canvas.draw(Art::Rover, middle, scale, 90 * pose.heading as u16),
        }
        canvas
    }
}

impl Canvas {
    /// Writes a radar's number on its cell.
    pub(super) fn write_reading(&mut self, at: Position, traps: u8) {
        let foot = self.point(at, Vec2::new(0.5, 0.7));
        let size = self.cell * 5 / 9;
        self.write(traps, foot, size, Anchor::Middle, count_ink(traps));
    }

    /// In cells. However small those are, the rover can be found.
    pub(super) fn rover_scale(&self) -> f32 {
        (18.0 / self.cell as f32).max(0.9)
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

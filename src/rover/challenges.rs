//! Sand, masts and the battery, laid over a finished map without closing any route.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::terrain::{Noise, steps_from};
use super::{Autopilot, MAST_RANGE, Mars, MarsSettings, Mission, Mode, RoverEvent, Tile};
use crate::game::{Game, Seed, Stream};
use crate::grid::Position;

const CELLS_PER_MAST: usize = 70;
/// Charge that the autopilot uses between one new pad and the next.
const PAD_SPACING: u32 = 25;

pub(super) async fn add(mars: &mut Mars, settings: &MarsSettings, seed: Seed) {
    let mut rng = seed.stream(Stream::Challenges);
    let dunes = Noise::new(&mut rng, 4.0);
    if settings.masts {
        raise_masts(mars, &mut rng);
    }
    if settings.sand {
        drift_sand(mars, &dunes);
    }
    if settings.battery {
        lay_pads(mars).await;
        fit_battery(mars).await;
    }
}

/// Plain ground that the rover can reach, the landing cell aside.
fn free_ground(mars: &Mars) -> Vec<Position> {
    let steps = steps_from(&mars.tiles, mars.landing.at);
    mars.tiles
        .iter()
        .filter(|&(at, &tile)| tile == Tile::Ground && steps[at] > Some(0))
        .map(|(at, _)| at)
        .collect()
}

fn raise_masts(mars: &mut Mars, rng: &mut ChaCha8Rng) {
    let size = mars.tiles.size();
    let mut sites = free_ground(mars);
    sites.shuffle(rng);
    let mut wanted = size.area().div_ceil(CELLS_PER_MAST);
    for at in sites {
        if wanted > 0
            && size
                .around(at, MAST_RANGE + 1)
                .all(|near| mars.tiles[near] != Tile::Mast)
        {
            mars.tiles[at] = Tile::Mast;
            wanted -= 1;
        }
    }
}

/// Covers the quarter of the ground where the noise is highest, which makes drifts.
fn drift_sand(mars: &mut Mars, dunes: &Noise) {
    let mut ground: Vec<_> = free_ground(mars)
        .into_iter()
        .map(|at| (dunes.at(at), at))
        .collect();
    ground.sort_by(|a, b| b.0.total_cmp(&a.0));
    for &(_, at) in &ground[..ground.len().div_ceil(4)] {
        mars.tiles[at] = Tile::Sand;
    }
}

/// Drives the map on a battery that cannot run out, and shows `watch` each command.
///
/// While it has charge to spare the autopilot takes a pad for ground and never looks at the
/// battery, so it drives this same route once the pads are laid and the battery is sized.
async fn rehearse(mars: &Mars, watch: impl FnMut(&Mission)) {
    let endless = Mars {
        battery: Some(u32::MAX),
        ..mars.clone()
    };
    let mut mission = Mission::new(endless, Mode::Uplink);
    Autopilot::default().drive(&mut mission, watch).await;
}

async fn lay_pads(mars: &mut Mars) {
    let mut pads = BTreeSet::new();
    let mut used = 0;
    let mut last_site = None;
    let choose_sites = |mission: &Mission| {
        used += mission.last_drain();
        if let Some(to) = mission.moved_to()
            && mars.tiles[to] == Tile::Ground
            && to != mars.landing.at
        {
            last_site = Some(to);
            if pads.contains(&to) || used >= PAD_SPACING {
                pads.insert(to);
                used = 0;
            }
        }
    };
    rehearse(mars, choose_sites).await;
    // A printed map shows that it has a battery only by its pads, so even a short one gets one.
    if pads.is_empty() {
        pads.extend(last_site.or_else(|| free_ground(mars).pop()));
    }
    for at in pads {
        mars.tiles[at] = Tile::Pad;
    }
}

/// Half as much again as the autopilot's longest stretch between charges, and 10 more.
pub(super) async fn fit_battery(mars: &mut Mars) {
    let mut used = 0;
    let mut need = 0;
    let measure = |mission: &Mission| {
        used += mission.last_drain();
        need = used.max(need);
        let is_recharge = |event: &RoverEvent| matches!(event, RoverEvent::Recharged { .. });
        if mission.events().iter().any(is_recharge) {
            used = 0;
        }
    };
    rehearse(mars, measure).await;
    mars.battery = Some(need + need / 2 + 10);
}

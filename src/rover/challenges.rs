//! Sand, masts and the battery, laid over a finished map without closing any route.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::making::Onlooker;
use super::terrain::{Noise, steps_from};
use super::{
    Autopilot, MAST_RANGE, Mars, MarsSettings, Mission, Mode, Outcome, RoverEvent, Stage, Tile,
};
use crate::game::{Game, Seed, Stream, run_while};
use crate::grid::Position;

const CELLS_PER_MAST: usize = 70;
/// Charge that the autopilot uses between one new pad and the next.
const PAD_SPACING: u32 = 25;
/// The sweep passes several pads in this many sequences, which tells how they were laid.
const SEQUENCES_TO_TELL: usize = 10;

pub(super) async fn add(
    mars: &mut Mars,
    settings: &MarsSettings,
    seed: Seed,
    onlooker: &mut Onlooker,
) {
    let mut rng = seed.stream(Stream::Challenges);
    let dunes = Noise::new(&mut rng, 4.0);
    if settings.masts {
        raise_masts(mars, &mut rng);
        onlooker.end_stage(Stage::RaiseMasts, &mars.tiles);
    }
    if settings.sand {
        drift_sand(mars, &dunes);
        onlooker.end_stage(Stage::DriftSand, &mars.tiles);
    }
    if settings.battery {
        let mut sites = BTreeSet::new();
        choose_pad_sites(mars, &mut sites).await;
        for at in sites {
            mars.tiles[at] = Tile::Pad;
        }
        onlooker.end_stage(Stage::LayPads, &mars.tiles);
        mars.battery = Some(capacity_for_sweep(mars).await);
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

/// Puts masts on ground that the rover can reach, too far apart to map one another.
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
async fn rehearse(mars: Mars, mode: Mode, watch: impl FnMut(&Mission)) {
    let endless = Mars {
        battery: Some(u32::MAX),
        ..mars
    };
    let mut mission = Mission::new(endless, mode);
    Autopilot::default().drive(&mut mission, watch).await;
}

/// Fills in `pads` as the sweep goes on, so that the first are there even if it is stopped early.
async fn choose_pad_sites(mars: &Mars, pads: &mut BTreeSet<Position>) {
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
    rehearse(mars.without_equipment(), Mode::Uplink, choose_sites).await;
    // A printed map shows that it has a battery only by its pads, so even a short one gets one.
    if pads.is_empty() {
        pads.extend(last_site.or_else(|| free_ground(mars).pop()));
    }
}

/// Whether the detector or the mode would lead the autopilot away from the generator's pads.
///
/// The pads themselves tell whether the generator laid them. So a map is driven in the same way
/// whether it comes from its seed, or from a file, a code or a replay that holds it.
pub(super) fn must_keep_to_sweep(mars: &Mars, mode: Mode) -> bool {
    if mars.battery.is_none() || is_swept(mars, mode) || mars.count(Tile::Pad) == 0 {
        return false;
    }
    let mut bare = mars.clone();
    for tile in bare.tiles.values_mut() {
        if *tile == Tile::Pad {
            *tile = Tile::Ground;
        }
    }
    let mut sites = BTreeSet::new();
    let mut sequences = 0..SEQUENCES_TO_TELL;
    run_while(choose_pad_sites(&bare, &mut sites), || {
        sequences.next().is_some()
    });
    sites.into_iter().all(|at| mars.tiles[at] == Tile::Pad)
}

/// Whether the autopilot drives the sweep of its own accord.
fn is_swept(mars: &Mars, mode: Mode) -> bool {
    mode == Mode::Uplink && !mars.detector
}

/// Sizes the battery of a drawn map as for a generated one, or larger if the autopilot needs that.
pub(super) async fn fit_battery(mars: &mut Mars, mode: Mode) {
    mars.battery = Some(capacity_for_sweep(mars).await);
    if is_swept(mars, mode) {
        return;
    }
    let mut mission = Mission::new(mars.clone(), mode);
    Autopilot::default().drive(&mut mission, |_| {}).await;
    if mission.outcome() != Some(Outcome::Won) {
        mars.battery = Some(capacity_for(mars.clone(), mode).await);
    }
}

async fn capacity_for_sweep(mars: &Mars) -> u32 {
    capacity_for(mars.without_equipment(), Mode::Uplink).await
}

/// Half as much again as the autopilot's longest stretch between charges, and 10 more.
async fn capacity_for(mars: Mars, mode: Mode) -> u32 {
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
    rehearse(mars, mode, measure).await;
    need + need / 2 + 10
}

//! A mission as text and as JSON. A live game and its replay both print through here.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use super::boards::mars_legend;
use super::output::Output;
use crate::game::Seed;
use crate::grid::{Grid, Heading, Position};
use crate::record::Format;
use crate::rover::{
    Battery, GOLD_REWARD, Grade, Mapper, Mission, Order, Outcome, RadarMap, RadarReading, Reading,
    SAND_TOLL, Tally, Tile, Unwinnable,
};
use crate::setup::RoverSetup;

#[derive(Serialize)]
struct StateLine<'a> {
    at: Position,
    heading: Heading,
    #[serde(flatten)]
    tally: Tally,
    total_gold: u32,
    score: i64,
    seen: Vec<String>,
    /// Tells a bot that this state is the last, and wants no answer.
    over: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    battery: Option<Battery>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unwinnable: Option<String>,
    unseen_traps: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    readings: Option<&'a [Reading]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    radar: Option<&'a [RadarReading]>,
    rules: RulesLine,
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<Vec<Value>>,
}

#[derive(Serialize)]
struct RulesLine {
    mode: String,
    rows: u16,
    cols: u16,
    gold_reward: i64,
    sequence_fee: u32,
    sand_toll: u32,
    battery: bool,
    detector: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    buried: bool,
}

#[derive(Serialize)]
struct OutcomeLine {
    outcome: Outcome,
    #[serde(flatten)]
    tally: Tally,
    score: i64,
    map: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guesses: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
}

pub fn landing(out: &mut Output, mission: &Mission, setup: &RoverSetup) -> io::Result<()> {
    match setup.used_seed() {
        Some(seed) => state(out, mission, &format!("Landed (seed {seed})")),
        None => state(out, mission, "Landed"),
    }
}

pub fn after_round(
    out: &mut Output,
    mission: &Mission,
    setup: &RoverSetup,
    orders: &[Order],
) -> io::Result<()> {
    let status = mission.status();
    let tally = status.tally;
    if orders != [Order::GiveUp] {
        let letters: String = orders.iter().map(|order| order.letter()).collect();
        let heading = format!("Sequence {}: {letters}", tally.sequences);
        state(out, mission, &heading)?;
    }
    let Some((outcome, mars)) = mission.outcome().zip(mission.revealed()) else {
        return Ok(());
    };
    if out.format == Format::Json {
        let level = mars.buried.then(|| Grade::of(mars).level()).flatten();
        return out.json(&OutcomeLine {
            outcome,
            tally,
            score: status.score(),
            map: mars.rows(),
            seed: setup.used_seed().filter(|_| !out.hides_seed),
            guesses: mission.guesses().map(|cells| cells.len()),
            level: level.map(|level| level.to_string()),
        });
    }
    writeln!(out, "The true map:")?;
    out.board(&mars.rows(), &mars_legend())?;
    let explanation = outcome.explain(status.pose.at);
    writeln!(out, "\nSummary of the mission:")?;
    writeln!(out, "  Outcome: {outcome}. {explanation}")?;
    writeln!(out, "  Gold: {} of {}", tally.gold, status.total_gold())?;
    writeln!(out, "  Sequences: {}", tally.sequences)?;
    writeln!(out, "  Commands: {}", tally.commands)?;
    if tally.sand > 0 {
        writeln!(out, "  Lost to sand: {}", tally.sand)?;
    }
    writeln!(out, "  Score: {}", status.score())
}

pub fn state(out: &mut Output, mission: &Mission, heading: &str) -> io::Result<()> {
    if out.is_end_only {
        return Ok(());
    }
    let status = mission.status();
    let pose = status.pose;
    let tally = status.tally;
    let score = status.score();
    let total_gold = status.total_gold();
    let mapper = mission.mapper();
    let readings = status.detector.map(|_| mapper.readings());
    let mut seen = mapper.tiles().draw(|tile| tile.map_or('?', Tile::symbol));
    let over = mission.outcome().is_some();
    let doom = if over {
        None
    } else {
        Unwinnable::check(mapper, &status)
    };
    if out.format == Format::Json {
        let unwinnable = doom.map(|doom| doom.to_string());
        let rules = RulesLine {
            mode: status.mode.to_string(),
            rows: mapper.size().rows(),
            cols: mapper.size().cols(),
            gold_reward: GOLD_REWARD,
            sequence_fee: status.mode.sequence_fee(),
            sand_toll: SAND_TOLL,
            battery: status.battery.is_some(),
            detector: status.detector.is_some(),
            buried: mapper.radar().is_some(),
        };
        let events = out.take_events();
        return out.json(&StateLine {
            at: pose.at,
            heading: pose.heading,
            tally,
            total_gold,
            score,
            seen,
            over,
            battery: status.battery,
            unwinnable,
            unseen_traps: mapper.unseen_traps(),
            readings,
            radar: mapper.radar().map(RadarMap::readings),
            rules,
            events,
        });
    }
    if let Some(readings) = readings {
        seen = with_cells_ruled_out(mapper, readings);
    }
    if let Some(radar) = mapper.radar() {
        seen = with_radar_counts(mapper, radar);
    }
    let rover = if mission.outcome() == Some(Outcome::Trapped) {
        '@'
    } else {
        pose.heading.arrow()
    };
    let col = usize::from(pose.at.col);
    seen[usize::from(pose.at.row)].replace_range(col..=col, &rover.to_string());
    writeln!(out, "{heading}")?;
    out.board(&seen, &mars_legend())?;
    write!(
        out,
        "At {} facing {}. Gold {} of {total_gold}. Score {score}.",
        pose.at, pose.heading, tally.gold
    )?;
    if let Some(Battery { charge, capacity }) = status.battery {
        write!(out, " Battery {charge} of {capacity}.")?;
    }
    if let Some(radar) = mapper.radar() {
        write!(out, " Buried traps: {}.", mapper.unseen_traps())?;
        if let Some(count) = radar.count_at(pose.at) {
            write!(out, " The radar reads {count} here.")?;
        }
        for gold in mapper.sighted_gold() {
            if let Some(count) = radar.count_at(gold) {
                write!(out, " It reads {count} at {gold}.")?;
            }
        }
    }
    if let Some(readings @ [_, ..]) = readings {
        let words = |reading: &Reading| format!("{} at {}", reading.distance, reading.at);
        let readings: Vec<_> = readings.iter().map(words).collect();
        write!(out, "\nReadings, oldest first: {}.", readings.join(", "))?;
    }
    if let Some(doom) = doom {
        write!(out, "\n{doom}.")?;
    }
    writeln!(out, "\n")
}

/// The mapper's rows, with `-` for an unseen cell that cannot hold gold.
fn with_cells_ruled_out(mapper: &Mapper, readings: &[Reading]) -> Vec<String> {
    let is_ruled_out = Reading::ruled_out(readings, mapper.size());
    let symbol = |at| match mapper.tile(at) {
        Some(tile) => tile.symbol(),
        None if is_ruled_out[at] => '-',
        None => '?',
    };
    Grid::from_fn(mapper.size(), symbol).draw(|&symbol| symbol)
}

/// The mapper's rows, with its number on each cell that has been read and has no gold on it.
fn with_radar_counts(mapper: &Mapper, radar: &RadarMap) -> Vec<String> {
    let symbol = |at| match (mapper.tile(at), radar.count_at(at)) {
        (Some(Tile::Ground), Some(count)) => char::from(b'0' + count),
        (tile, _) => tile.map_or('?', Tile::symbol),
    };
    Grid::from_fn(mapper.size(), symbol).draw(|&symbol| symbol)
}

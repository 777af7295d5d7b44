//! Who did best in a match, and how sure that is.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::entrants::Entrant;
use super::result::{GameResult, Seating};
use crate::lab::{Distribution, Estimate, Variety, csv_error};
use crate::setup::Setup;
use crate::terminal::batch::BatchFormat;
use crate::terminal::output::Output;
use crate::words::counted;

/// It counts whole rounds only, so that everyone has played the same boards.
pub struct Ranking {
    /// How many games are counted.
    games: u64,
    games_a_round: usize,
    /// The games of the round that is under way.
    uncounted: Vec<GameResult>,
    is_on_mars: bool,
    /// In the order of the entrants.
    standings: Vec<Standing>,
}

#[derive(Default)]
struct Standing {
    name: String,
    games: u64,
    wins: u64,
    wins_as_police: u64,
    scores: Distribution,
    /// Whether its games differ from round to round, in each of its seatings.
    variety: BTreeMap<Seating, Variety>,
    forfeits: u64,
    last_forfeit: Option<String>,
}

/// One line of the ranking. `low` and `high` are the 95 % interval of the share of wins in the
/// chase, and of the mean score on Mars.
#[derive(Serialize)]
struct Row {
    rank: usize,
    name: String,
    games: u64,
    wins: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins_as_police: Option<u64>,
    /// In per cent.
    #[serde(skip_serializing_if = "Option::is_none")]
    win_rate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_score: Option<f64>,
    /// A single score has no interval, and nor have games that repeat each other.
    low: Option<f64>,
    high: Option<f64>,
    forfeits: u64,
    last_forfeit: Option<String>,
}

impl Ranking {
    pub fn new(game: &Setup, entrants: &[Entrant], games_a_round: usize) -> Self {
        let standing = |entrant: &Entrant| Standing {
            name: entrant.name.clone(),
            ..Standing::default()
        };
        Self {
            games: 0,
            games_a_round,
            uncounted: Vec::new(),
            is_on_mars: matches!(game, Setup::Rover(_)),
            standings: entrants.iter().map(standing).collect(),
        }
    }

    /// The games must come in their order.
    pub fn add(&mut self, result: GameResult) {
        self.uncounted.push(result);
        if self.uncounted.len() == self.games_a_round {
            for result in std::mem::take(&mut self.uncounted) {
                self.count(&result);
            }
        }
    }

    fn count(&mut self, result: &GameResult) {
        self.games += 1;
        for player in result.seating.players() {
            let standing = &mut self.standings[player];
            standing.games += 1;
            let variety = standing.variety.entry(result.seating).or_default();
            variety.add(result.fingerprint);
            if let Some(score) = result.score {
                standing.scores.add(score, result.seed);
            }
        }
        if let Seating::Chase { police, .. } = result.seating {
            self.standings[police].wins_as_police += u64::from(result.winner == Some(police));
        }
        if let Some(winner) = result.winner {
            self.standings[winner].wins += 1;
        }
        if let Some((loser, why)) = &result.forfeit {
            self.standings[*loser].forfeits += 1;
            self.standings[*loser].last_forfeit = Some(why.clone());
        }
    }

    pub fn print(&self, out: &mut Output, format: BatchFormat) -> io::Result<()> {
        #[derive(Serialize)]
        struct RankingLine {
            ranking: Vec<Row>,
        }
        let rows = self.rows();
        match format {
            BatchFormat::Json => out.json(&RankingLine { ranking: rows }),
            BatchFormat::Text => self.table(out, &rows),
            BatchFormat::Csv => {
                let mut writer = csv::Writer::from_writer(out);
                for mut row in rows {
                    row.name = inert(&row.name);
                    row.last_forfeit = row.last_forfeit.as_deref().map(inert);
                    writer.serialize(row).map_err(csv_error)?;
                }
                writer.flush()
            }
        }
    }

    /// The mean score on Mars, and the share of wins in the chase.
    fn merit(&self, standing: &Standing) -> Estimate {
        let mut merit = if self.is_on_mars {
            standing.scores.mean()
        } else {
            Estimate::percentage(standing.wins, standing.games)
        };
        let mut varieties = standing.variety.values();
        if !varieties.any(|&games| games == Variety::Varied) {
            merit.interval = None;
        }
        merit
    }

    /// More wins are better, and of equal wins on Mars a higher score is. A rover that gives up at
    /// once scores 0, which is more than a hard mission gives its winner.
    fn compare(&self, one: &Standing, other: &Standing) -> Ordering {
        let by_merit = || self.merit(one).value.total_cmp(&self.merit(other).value);
        one.wins.cmp(&other.wins).then_with(by_merit)
    }

    /// Best first. Those who did equally well share a rank.
    fn rows(&self) -> Vec<Row> {
        let round = |number: f64| (number * 10.0).round() / 10.0;
        let row = |standing: &Standing| {
            let merit = self.merit(standing);
            let is_better = |other: &&Standing| self.compare(other, standing).is_gt();
            Row {
                rank: 1 + self.standings.iter().filter(is_better).count(),
                name: standing.name.clone(),
                games: standing.games,
                wins: standing.wins,
                wins_as_police: (!self.is_on_mars).then_some(standing.wins_as_police),
                win_rate: (!self.is_on_mars).then_some(round(merit.value)),
                mean_score: self.is_on_mars.then_some(round(merit.value)),
                low: merit.interval.map(|interval| round(interval.low)),
                high: merit.interval.map(|interval| round(interval.high)),
                forfeits: standing.forfeits,
                last_forfeit: standing.last_forfeit.clone(),
            }
        };
        let mut rows: Vec<_> = self.standings.iter().map(row).collect();
        rows.sort_by_key(|row| row.rank);
        rows
    }

    fn table(&self, out: &mut Output, rows: &[Row]) -> io::Result<()> {
        let width = rows
            .iter()
            .map(|row| row.name.chars().count())
            .fold(4, usize::max);
        let merit = if self.is_on_mars {
            "mean score"
        } else {
            "% won"
        };
        writeln!(out, "Games: {}\n", self.games)?;
        writeln!(
            out,
            "rank  {:width$}  games   wins  {merit:>10}     95 % interval  forfeits",
            "name"
        )?;
        for row in rows {
            let merit = row.win_rate.or(row.mean_score).unwrap_or(0.0);
            let interval = match row.low.zip(row.high) {
                Some((low, high)) => format!("{low:.1} to {high:.1}"),
                None => "none".into(),
            };
            writeln!(
                out,
                "{:4}  {:width$} {:6} {:6}  {merit:10.1}  {interval:>16}  {:8}",
                row.rank, row.name, row.games, row.wins, row.forfeits
            )?;
        }
        for row in rows {
            if let Some(why) = &row.last_forfeit {
                let (name, games) = (&row.name, counted(row.forfeits, "game"));
                writeln!(out, "\n{name} forfeited {games}. The last reason: {why}")?;
            }
        }
        Ok(())
    }
}

/// A spreadsheet would run a cell that starts like a formula, unless an apostrophe stands before
/// it.
fn inert(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text.into()
    }
}

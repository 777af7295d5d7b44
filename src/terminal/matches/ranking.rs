//! Who did best in a match, and how sure that is.

use std::io::{self, Write};

use serde::Serialize;

use super::entrants::Entrant;
use super::games::{GameResult, Seating};
use crate::game::Seed;
use crate::lab::{Distribution, Estimate, csv_error};
use crate::setup::Setup;
use crate::terminal::batch::BatchFormat;
use crate::terminal::output::Output;
use crate::words::counted;

pub struct Ranking {
    pub games: u64,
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
    forfeits: u64,
    last_forfeit: Option<String>,
}

/// One line of the ranking. `low` and `high` are the 95 % interval of what is ranked by.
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
    /// A single score has no interval.
    low: Option<f64>,
    high: Option<f64>,
    forfeits: u64,
    last_forfeit: Option<String>,
}

impl Ranking {
    pub fn new(game: &Setup, entrants: &[Entrant]) -> Self {
        let standing = |entrant: &Entrant| Standing {
            name: entrant.name.clone(),
            ..Standing::default()
        };
        Self {
            games: 0,
            is_on_mars: matches!(game, Setup::Rover(_)),
            standings: entrants.iter().map(standing).collect(),
        }
    }

    pub fn add(&mut self, result: &GameResult) {
        self.games += 1;
        match result.seating {
            Seating::Chase { police, robbers } => {
                self.standings[police].games += 1;
                self.standings[robbers].games += 1;
                self.standings[police].wins_as_police += u64::from(result.winner == Some(police));
            }
            Seating::Rover { driver } => {
                self.standings[driver].games += 1;
                self.standings[driver]
                    .scores
                    .add(result.score.unwrap_or(0), Seed(0));
            }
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
                for row in rows {
                    let name = inert(&row.name);
                    let last_forfeit = row.last_forfeit.as_deref().map(inert);
                    writer
                        .serialize(Row {
                            name,
                            last_forfeit,
                            ..row
                        })
                        .map_err(csv_error)?;
                }
                writer.flush()
            }
        }
    }

    /// The mean score on Mars, and the share of wins in the chase.
    fn merit(&self, standing: &Standing) -> Estimate {
        if self.is_on_mars {
            standing.scores.mean()
        } else {
            Estimate::rate(standing.wins, standing.games).scaled(100.0)
        }
    }

    /// Best first. Those who did equally well share a rank.
    fn rows(&self) -> Vec<Row> {
        let round = |figure: f64| (figure * 10.0).round() / 10.0;
        let row = |standing: &Standing| {
            let merit = self.merit(standing);
            let is_better = |other: &&Standing| self.merit(other).value > merit.value;
            let has_interval = !self.is_on_mars || standing.games > 1;
            Row {
                rank: 1 + self.standings.iter().filter(is_better).count(),
                name: standing.name.clone(),
                games: standing.games,
                wins: standing.wins,
                wins_as_police: (!self.is_on_mars).then_some(standing.wins_as_police),
                win_rate: (!self.is_on_mars).then_some(round(merit.value)),
                mean_score: self.is_on_mars.then_some(round(merit.value)),
                low: has_interval.then_some(round(merit.low)),
                high: has_interval.then_some(round(merit.high)),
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
        for Row {
            rank,
            name,
            games,
            wins,
            win_rate,
            mean_score,
            low,
            high,
            forfeits,
            ..
        } in rows
        {
            let merit = win_rate.or(*mean_score).unwrap_or(0.0);
            let interval = low.zip(*high).map_or("none".into(), |(low, high)| {
                format!("{low:.1} to {high:.1}")
            });
            writeln!(
                out,
                "{rank:4}  {name:width$} {games:6} {wins:6}  {merit:10.1}  {interval:>16}  {forfeits:8}"
            )?;
        }
        for row in rows {
            if let Some(why) = &row.last_forfeit {
                let games = counted(row.forfeits, "game");
                writeln!(
                    out,
                    "\n{} forfeited {games}. The last reason: {why}",
                    row.name
                )?;
            }
        }
        Ok(())
    }
}

/// A spreadsheet would run a cell that starts like a formula, unless an apostrophe stands before it.
fn inert(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text.into()
    }
}

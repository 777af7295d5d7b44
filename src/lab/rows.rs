//! Trials as CSV and as JSON lines.

use std::io::{self, Write};

use serde::Serializer;
use serde_json::Value;

use super::trial::Measures;
use super::{Experiment, Subject, Trial};
use crate::setup::{Configurable, Setup};

impl Experiment {
    /// A swept setting that shares its name with a measure, such as `turns`, gets a prefix.
    fn columns(&self) -> impl Iterator<Item = String> {
        let names = ["seed", "outcome"].iter().chain(self.subject.measures);
        let fixed = names.map(|&name| match name {
            "turns" if self.is_per_turn => "turn".into(),
            "sequences" if self.is_per_turn => "sequence".into(),
            _ => name.to_owned(),
        });
        let swept = self.swept.iter().map(|name| {
            if self.subject.measures.contains(&name.as_str()) {
                format!("set_{name}")
            } else {
                name.clone()
            }
        });
        let winner = self.names_winner.then(|| "winner".into());
        // A swept setting keeps the plain name here, since its column is the older one.
        let of_mars = ["terrain", "sand"]
            .into_iter()
            .filter(|_| *self.subject == Subject::ROVER)
            .map(|name| {
                if self.swept.iter().any(|swept| swept == name) {
                    format!("game_{name}")
                } else {
                    name.into()
                }
            });
        fixed.chain(swept).chain(winner).chain(of_mars)
    }

    /// The measures of each of a game's rows.
    fn rows<'a>(&self, trial: &'a Trial) -> &'a [Measures] {
        if self.is_per_turn {
            &trial.rounds
        } else {
            std::slice::from_ref(&trial.measures)
        }
    }

    fn cells(&self, trial: &Trial, measures: Measures) -> impl Iterator<Item = Value> {
        let [.., sand] = measures;
        let measures = measures
            .into_iter()
            .take(self.subject.measures.len())
            .map(Value::from);
        // Numbers and switches keep their JSON type; names are strings.
        let variant = &self.variants[trial.variant];
        let swept = variant.values.iter().map(|value| {
            value
                .parse()
                .unwrap_or_else(|_| Value::from(value.as_str()))
        });
        let winner = variant.winner(trial.outcome).filter(|_| self.names_winner);
        let of_mars = match &variant.setup {
            Setup::Rover(setup) => {
                let landscape = setup.with(trial.seed, setup.mode).landscape();
                let without_landscape = if setup.is_drawn() { "drawn" } else { "buried" };
                let terrain = landscape.map_or(without_landscape.into(), |it| it.to_string());
                vec![terrain.into(), sand.into()]
            }
            Setup::Chase(_) => Vec::new(),
        };
        [trial.seed.0.into(), trial.outcome.into()]
            .into_iter()
            .chain(measures)
            .chain(swept)
            .chain(winner.map(|side| side.to_string().into()))
            .chain(of_mars)
    }

    pub fn write_json(&self, trial: &Trial, out: &mut impl Write) -> io::Result<()> {
        for &measures in self.rows(trial) {
            serde_json::Serializer::new(&mut *out)
                .collect_map(self.columns().zip(self.cells(trial, measures)))?;
            out.write_all(b"\n")?;
        }
        Ok(())
    }
}

pub struct CsvRows<W: Write> {
    writer: csv::Writer<W>,
}

impl<W: Write> CsvRows<W> {
    /// Writes the header.
    pub fn new(experiment: &Experiment, out: W) -> io::Result<Self> {
        let mut writer = csv::Writer::from_writer(out);
        writer
            .write_record(experiment.columns())
            .map_err(csv_error)?;
        Ok(Self { writer })
    }

    pub fn write(&mut self, experiment: &Experiment, trial: &Trial) -> io::Result<()> {
        let text = |cell: Value| {
            cell.as_str()
                .map_or_else(|| cell.to_string(), str::to_owned)
        };
        for &measures in experiment.rows(trial) {
            self.writer
                .write_record(experiment.cells(trial, measures).map(text))
                .map_err(csv_error)?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Keeps the kind of the error, by which a closed pipe is recognised.
pub fn csv_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

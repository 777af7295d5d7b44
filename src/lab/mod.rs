//! Many games, and their statistics.

mod batch;
mod cancel;
mod experiment;

mod pool;
mod rows;
mod statistics;
mod summary;
mod trial;

pub(crate) use batch::Batch;
pub(crate) use cancel::Cancel;
pub(crate) use experiment::{Experiment, Sweep};
pub(crate) use pool::{Pool, all_cores, play_on_all_cores};
pub(crate) use rows::{CsvRows, csv_error};
pub(crate) use statistics::{Bin, Distribution, Estimate, Interval, Variety};
pub(crate) use summary::Summary;
pub(crate) use trial::{Subject, Trial, TrialRunner};

//! Many games, and their statistics.

mod batch;
mod experiment;
mod rows;
mod statistics;
mod summary;
mod trial;

pub(crate) use batch::{Batch, all_cores};
pub(crate) use experiment::{Experiment, Sweep, Variant};
pub(crate) use rows::CsvRows;
pub(crate) use statistics::{Bin, Distribution, Estimate};
pub(crate) use summary::Summary;
pub(crate) use trial::{Subject, Trial};

//! Many games, and their statistics.

mod batch;
mod experiment;
mod rows;
mod statistics;
mod summary;
mod trial;

pub use batch::{Batch, all_cores};
pub use experiment::{Experiment, Sweep, Variant};
pub use rows::CsvRows;
pub use statistics::{Bin, Distribution, Estimate};
pub use summary::Summary;
pub use trial::{Subject, Trial};

//! Round numbers, for the labels along a board or an axis and for the bins of a histogram.

/// The smallest of 1, 2 and 5 times a power of ten that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let power = 10_f64.powi(least.log10().floor() as i32);
    let steps = [power, 2.0 * power, 5.0 * power];
    let fitting = steps.into_iter().find(|&step| step >= least);
    fitting.unwrap_or(10.0 * power)
}

/// Every how many cells a row or a column is numbered, if a number needs this much room.
pub fn cells_between_numbers(room_needed: f32, cell_side: f32) -> u16 {
    round_step(f64::from(room_needed / cell_side).max(1.0)) as u16
}

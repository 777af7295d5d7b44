//! Long work, such as a whole mission by the autopilot, is cut into short slices.
//!
//! Such work is an `async fn` that calls [`end_slice`] now and then. It waits for nothing, and
//! needs no thread: whoever runs it can do something else between two slices, or drop it to stop
//! it. The window runs it on a task pool, and the terminal calls [`run_to_end`].

use std::pin::pin;

use bevy::tasks::futures::check_ready;
pub(crate) use bevy::tasks::futures_lite::future::yield_now as end_slice;

/// Runs one slice after another for as long as `goes_on` is true. `None` if the work is unfinished.
pub(crate) fn run_while<T>(
    work: impl Future<Output = T>,
    mut goes_on: impl FnMut() -> bool,
) -> Option<T> {
    let mut work = pin!(work);
    while goes_on() {
        if let Some(result) = check_ready(&mut work) {
            return Some(result);
        }
    }
    None
}

/// Runs all the slices, here and now.
pub(crate) fn run_to_end<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = check_ready(&mut work) {
            return result;
        }
    }
}

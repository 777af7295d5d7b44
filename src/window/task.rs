//! Background work on Bevy's task pools, so that no frame waits for it.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::tasks::futures::check_ready;
use bevy::tasks::futures_lite::FutureExt;
use bevy::tasks::{AsyncComputeTaskPool, ConditionalSendFuture, IoTaskPool, Task, TaskPool};

use super::platform;
use crate::game::run_while;

/// How long one task computes before it lets the others on its thread have a turn.
const TURN: Duration = Duration::from_millis(5);

/// Dropping it stops the work, at the end of the present slice.
pub struct BackgroundTask<T>(Task<Result<T, TaskFailed>>);

/// The work panicked. The desktop reports that and goes on; in a browser, a panic ends the game.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("some background work stopped because of a fault in gridloot")]
pub struct TaskFailed;

impl<T: Send + 'static> BackgroundTask<T> {
    /// Starts work that is cut into slices, as `game::slices` describes.
    pub fn compute(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::spawn(AsyncComputeTaskPool::get(), take_turns(work))
    }

    /// Starts work that mostly waits, for the disk or for a file dialog.
    pub fn io(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::spawn(IoTaskPool::get(), work)
    }

    /// Gives the result and empties the slot, if the task in it has finished.
    pub fn take_result(slot: &mut Option<Self>) -> Option<Result<T, TaskFailed>> {
        let result = check_ready(&mut slot.as_mut()?.0)?;
        *slot = None;
        Some(result)
    }

    /// The result, if the work has finished.
    pub fn result(&mut self) -> Option<Result<T, TaskFailed>> {
        check_ready(&mut self.0)
    }

    fn spawn(pool: &TaskPool, work: impl ConditionalSendFuture<Output = T> + 'static) -> Self {
        let guarded = AssertUnwindSafe(work).catch_unwind();
        Self(pool.spawn(async { guarded.await.map_err(|_| TaskFailed) }))
    }
}

/// A slice can be as short as one move, so many are run in one turn.
async fn take_turns<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        let started = Instant::now();
        if let Some(result) = run_while(&mut work, || started.elapsed() < TURN) {
            return result;
        }
        platform::let_others_run().await;
    }
}

#[cfg(test)]
mod tests {
    use bevy::tasks::block_on;

    use super::*;
    use crate::game::end_slice;

    #[test]
    fn work_that_panics_is_reported_and_endless_work_lets_other_work_through() {
        let one_thread = bevy::tasks::TaskPoolBuilder::new().num_threads(1).build();
        let endless = async {
            loop {
                end_slice().await;
            }
        };
        let _endless = BackgroundTask::<()>::spawn(&one_thread, take_turns(endless));
        let failing = BackgroundTask::<()>::spawn(&one_thread, async { panic!("on purpose") });
        let sum = BackgroundTask::spawn(&one_thread, take_turns(async { 2 + 2 }));
        assert_eq!(block_on(failing.0), Err(TaskFailed));
        assert_eq!(block_on(sum.0), Ok(4));
    }
}

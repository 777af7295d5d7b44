//! Background work on Bevy's task pools, so that no frame waits for it.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::futures_lite::FutureExt;
use bevy::tasks::{AsyncComputeTaskPool, ConditionalSendFuture, IoTaskPool, Task, TaskPool};

use super::notices::Notices;
use super::redraw::Redraw;
use crate::game::run_while;
use crate::window::app::platform;

/// Most jobs end sooner than this, so until then a job is looked at in every frame.
const SLOW_AFTER: Duration = Duration::from_millis(300);
/// How long one job computes before it lets the others on its thread have a turn.
const TURN: Duration = Duration::from_millis(5);

/// A place for one piece of background work that gives a `T`.
///
/// Starting other work stops what was running, so a stale answer never arrives. So does dropping
/// the job. `Q` is what the work is about, for a job that uses [`Job::start_for`].
pub struct Job<T, Q = ()> {
    /// The task gives `None` if the work panics. In a browser, a panic ends the game instead.
    running: Option<(Task<Option<T>>, Instant)>,
    question: Option<Q>,
}

/// What a job needs in order to wake the window, and to tell of a failure.
#[derive(SystemParam)]
pub struct JobContext<'w> {
    pub notices: ResMut<'w, Notices>,
    pub redraw: ResMut<'w, Redraw>,
}

impl<T, Q> Default for Job<T, Q> {
    fn default() -> Self {
        Self {
            running: None,
            question: None,
        }
    }
}

impl<T: Send + 'static, Q: PartialEq> Job<T, Q> {
    /// Starts work that is cut into slices, as `game::slices` describes.
    pub fn start(&mut self, work: impl Future<Output = T> + Send + 'static) {
        self.spawn(AsyncComputeTaskPool::get(), take_turns(work));
    }

    /// Starts work that mostly waits, for the disk or for a file dialog.
    pub fn start_io(&mut self, work: impl Future<Output = T> + Send + 'static) {
        self.spawn(IoTaskPool::get(), work);
    }

    fn spawn(&mut self, pool: &TaskPool, work: impl ConditionalSendFuture<Output = T> + 'static) {
        let guarded = AssertUnwindSafe(work).catch_unwind();
        self.running = Some((pool.spawn(async { guarded.await.ok() }), Instant::now()));
    }

    /// Starts the work for a question, unless that is the question that was last asked.
    pub fn start_for<W>(&mut self, question: Q, work: impl FnOnce() -> W)
    where
        W: Future<Output = T> + Send + 'static,
    {
        if !self.is_for(&question) {
            self.question = Some(question);
            self.start(work());
        }
    }

    /// Whether this is the question that was last asked.
    pub fn is_for(&self, question: &Q) -> bool {
        self.question.as_ref() == Some(question)
    }

    /// Stops the work, and forgets the question.
    pub fn cancel(&mut self) {
        *self = default();
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Whether it is taking long enough to be worth mentioning.
    pub fn is_slow(&self) -> bool {
        let started = self.running.as_ref().map(|(_, started)| started);
        started.is_some_and(|started| started.elapsed() > SLOW_AFTER)
    }

    /// Gives the answer, once, when it is ready. Call this in every frame: until then it keeps the
    /// window from sleeping for long. A job that fails tells the player, and ends with no answer.
    pub fn take_answer(&mut self, context: &mut JobContext) -> Option<T> {
        let (task, _) = self.running.as_mut()?;
        let Some(answer) = check_ready(task) else {
            if self.is_slow() {
                context.redraw.request_soon();
            } else {
                context.redraw.request();
            }
            return None;
        };
        self.running = None;
        context.redraw.request();
        if answer.is_none() {
            context
                .notices
                .warn("Some background work stopped because of a fault in gridloot.");
        }
        answer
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
        let [mut never, mut failing, mut sum] = [(); 3].map(|()| Job::<u8>::default());
        never.spawn(&one_thread, take_turns(endless));
        failing.spawn(&one_thread, async { panic!("on purpose") });
        sum.spawn(&one_thread, take_turns(async { 2 + 2 }));
        assert_eq!(block_on(failing.running.unwrap().0), None);
        assert_eq!(block_on(sum.running.unwrap().0), Some(4));
    }
}

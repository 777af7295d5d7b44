//! Background work on Bevy's task pools, so that no frame waits for it.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::notices::Notices;
use super::redraw::Redraw;
use super::task::BackgroundTask;

/// A job that is younger than this is looked at in every frame, since most take only a moment.
const MOMENT: Duration = Duration::from_millis(300);

/// A place for one piece of background work that gives a `T`.
///
/// Starting other work stops what was running, so a stale answer never arrives. So does dropping
/// the job. `Q` is what the work is about, for a job that uses [`Job::start_for`].
pub struct Job<T, Q = ()> {
    running: Option<(BackgroundTask<T>, Instant)>,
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
        self.running = Some((BackgroundTask::compute(work), Instant::now()));
    }

    /// Starts work that mostly waits, for the disk or for a file dialog.
    pub fn start_io(&mut self, work: impl Future<Output = T> + Send + 'static) {
        self.running = Some((BackgroundTask::io(work), Instant::now()));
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
        started.is_some_and(|started| started.elapsed() > MOMENT)
    }

    /// Gives the answer, once, when it is ready. Call this in every frame: until then it keeps the
    /// window from sleeping for long. A job that fails tells the player, and ends with no answer.
    pub fn take_answer(&mut self, context: &mut JobContext) -> Option<T> {
        let (task, _) = self.running.as_mut()?;
        let Some(result) = task.result() else {
            if self.is_slow() {
                context.redraw.request_soon();
            } else {
                context.redraw.request();
            }
            return None;
        };
        self.running = None;
        context.redraw.request();
        result.map_err(|failure| context.notices.warn(failure)).ok()
    }
}

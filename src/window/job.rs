//! Work on another thread, so that no frame waits for it.

use std::sync::{Arc, Mutex};
use std::thread;

use crate::game::Cancel;

/// Dropping it cancels the work.
pub struct Job<T> {
    result: Arc<Mutex<Option<T>>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let job = Self {
            result: Arc::default(),
            cancel: Cancel::default(),
        };
        let (result, cancel) = (job.result.clone(), job.cancel.clone());
        thread::spawn(move || {
            let value = work(&cancel);
            _ = result.lock().map(|mut result| *result = Some(value));
        });
        job
    }

    /// Empties the slot and gives the result, if the job in it has finished.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let value = slot.as_ref()?.result.lock().ok()?.take()?;
        *slot = None;
        Some(value)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.request();
    }
}

//! The file that `--record` writes. However a series is cut short, its finished games are kept.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

use super::{Failure, notice};
use crate::record::{Recorded, Replay, ReplayFile};
use crate::setup::{FileError, printable};

/// Its clones share one file, so that either the series or a signal can finish it.
#[derive(Clone)]
pub struct Recording {
    path: PathBuf,
    wanted: u64,
    progress: Arc<Mutex<SavedSoFar>>,
}

struct SavedSoFar {
    /// `None` once it has been written.
    file: Option<ReplayFile>,
    finished: u64,
    has_unfinished: bool,
}

impl Recording {
    pub fn start(path: &Path, wanted: u64) -> Result<Self, Failure> {
        let file = ReplayFile::create(path).map_err(|error| FileError::Io(path.into(), error))?;
        let progress = SavedSoFar {
            file: Some(file),
            finished: 0,
            has_unfinished: false,
        };
        let recording = Self {
            path: path.into(),
            wanted,
            progress: Arc::new(Mutex::new(progress)),
        };
        recording.clone().finish_on_a_signal()?;
        Ok(recording)
    }

    pub fn add<G: Recorded>(&self, replay: &Replay<G>, is_finished: bool) -> Result<(), Failure> {
        let mut progress = self.progress();
        if let Some(file) = &mut progress.file {
            file.add(replay)
                .map_err(|error| Failure::writing(&self.path, &error))?;
            progress.finished += u64::from(is_finished);
            progress.has_unfinished |= !is_finished;
        }
        Ok(())
    }

    /// Writes the file, and says what it holds if that is less than was asked for.
    pub fn finish(&self) -> Result<(), Failure> {
        self.write(&mut self.progress())
    }

    fn write(&self, progress: &mut SavedSoFar) -> Result<(), Failure> {
        let Some(file) = progress.file.take() else {
            return Ok(());
        };
        file.finish()
            .map_err(|error| Failure::writing(&self.path, &error))?;
        let path = printable(&self.path.to_string_lossy());
        let wanted = self.wanted;
        match (progress.finished, progress.has_unfinished) {
            (0, false) => notice(format_args!(
                "No game was finished, so {path} was not written."
            )),
            (finished, false) if finished < wanted => {
                notice(format_args!("Kept {finished} of {wanted} games in {path}."));
            }
            (finished, true) => notice(format_args!(
                "Kept {finished} of {wanted} games in {path}, and the start of one more."
            )),
            _ => {}
        }
        Ok(())
    }

    /// A thread watches for the signal, because the series may be waiting on a pipe or a person.
    fn finish_on_a_signal(self) -> io::Result<()> {
        let received = Arc::new(AtomicUsize::new(0));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_usize(signal, received.clone(), signal as usize)?;
        }
        std::thread::Builder::new().spawn(move || {
            while received.load(Ordering::Relaxed) == 0 {
                std::thread::sleep(Duration::from_millis(20));
            }
            // The lock is held to the end, so that the series cannot go on and report success.
            let mut progress = self.progress();
            if let Err(failure) = self.write(&mut progress) {
                failure.report();
            }
            let signal = received.load(Ordering::Relaxed) as i32;
            _ = signal_hook::low_level::emulate_default_handler(signal);
        })?;
        Ok(())
    }

    fn progress(&self) -> MutexGuard<'_, SavedSoFar> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! `--log`: a file for each bot in each game, with all that passed between it and the referee.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

/// Whose line it is.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Entry {
    Sent,
    Stdout,
    Stderr,
    Referee,
}

/// Its clones write to one file. The default is for a match with no `--log`, and writes nothing.
#[derive(Clone, Default)]
pub struct Log(Option<Arc<Mutex<LogFile>>>);

struct LogFile {
    path: PathBuf,
    opened: Instant,
    /// Once a write has failed, why.
    file: io::Result<File>,
}

impl Log {
    /// A file such as `0007-police-ana.log`. No two bots have the same role in one game, so
    /// the name can lose whatever a file's name cannot hold.
    pub fn create(folder: &Path, game: u64, role: &str, bot: &str) -> io::Result<Self> {
        let bot = bot.replace(
            |letter: char| !letter.is_alphanumeric() && letter != '-',
            "_",
        );
        let path = folder.join(format!("{game:04}-{role}-{bot}.log"));
        let file = LogFile {
            file: File::create(&path),
            opened: Instant::now(),
            path,
        };
        let log = Self(Some(Arc::new(Mutex::new(file))));
        log.check()?;
        Ok(log)
    }

    /// Whether this file could be one of the logs in that folder.
    pub fn may_overwrite(folder: &Path, file: &Path) -> bool {
        let absolute = std::path::absolute(file).ok();
        let its_folder = absolute.and_then(|file| file.parent()?.canonicalize().ok());
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(|letter: char| letter.is_ascii_digit())
            && name.ends_with(".log")
            && its_folder == folder.canonicalize().ok()
    }

    /// Adds a line, at once, so that the log of a bot that hangs can be read meanwhile.
    pub fn write(&self, when: Instant, entry: Entry, text: &str) {
        let Some(log) = &self.0 else { return };
        let mut log = log.lock().unwrap_or_else(PoisonError::into_inner);
        let seconds = when.duration_since(log.opened).as_secs_f64();
        let mut line = format!("{seconds:8.3} {entry:7} ");
        // A log is read in a terminal, which a bot must not be able to steer.
        for letter in text.trim_end().chars() {
            if letter.is_control() && letter != '\t' {
                line.extend(letter.escape_default());
            } else {
                line.push(letter);
            }
        }
        line.push('\n');
        if let Ok(file) = &mut log.file
            && let Err(error) = file.write_all(line.as_bytes())
        {
            log.file = Err(error);
        }
    }

    /// Fails if any line so far could not be written.
    pub fn check(&self) -> io::Result<()> {
        let Some(log) = &self.0 else { return Ok(()) };
        let log = log.lock().unwrap_or_else(PoisonError::into_inner);
        match &log.file {
            Ok(_) => Ok(()),
            Err(error) => Err(io::Error::other(format!("{}: {error}", log.path.display()))),
        }
    }
}

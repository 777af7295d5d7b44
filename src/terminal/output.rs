//! Standard output, standard error, and the ways in which a command can fail.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use serde::Serialize;
use serde_json::Value;

use super::boards::spaced_out;
use super::explain::Explained;
use crate::record::Format;
use crate::setup::{FileError, SetupError, printable};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Bad options, or a bad file.
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Setup(error.into())
    }
}

impl Failure {
    /// A file that was asked for could not be written, part of the way through.
    pub fn writing(path: &Path, error: &io::Error) -> Self {
        Self::Other(format!("{}: {error}", path.display()))
    }

    /// Says what went wrong, and gives the exit status. A closed pipe is no failure.
    pub fn report(self) -> ExitCode {
        if matches!(&self, Self::Io(error) if is_closed_pipe(error)) {
            return ExitCode::SUCCESS;
        }
        notice(format_args!("error: {}", printable(&self.to_string())));
        ExitCode::from(if matches!(self, Self::Setup(_)) { 2 } else { 1 })
    }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn notice(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

/// Once its reader has gone, this drops what it is given, and does not fail.
struct IgnoresClosedPipe<W>(W);

impl<W: Write> Write for IgnoresClosedPipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.write(bytes) {
            Err(error) if is_closed_pipe(&error) => Ok(bytes.len()),
            result => result,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self.0.flush() {
            Err(error) if is_closed_pipe(&error) => Ok(()),
            result => result,
        }
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

pub struct Output {
    stream: BufWriter<Box<dyn Write + Send>>,
    /// Whether a person is reading, so that the text need not be the same as ever.
    pub is_terminal: bool,
    is_coloured: bool,
    has_shown_legend: bool,
    pub format: Format,
    /// The boards before the end of a game are left out.
    pub is_end_only: bool,
    pub explains: bool,
    /// The events that the next state in JSON will tell of.
    events: Vec<Value>,
    pub hides_seed: bool,
}

impl Output {
    pub fn new(format: Format) -> Self {
        let stdout = io::stdout();
        let is_terminal = stdout.is_terminal();
        let is_coloured =
            is_terminal && anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never;
        let stream: Box<dyn Write + Send> = if is_coloured {
            Box::new(anstream::stdout())
        } else {
            Box::new(stdout)
        };
        Self {
            is_terminal,
            is_coloured,
            ..Self::plain(stream, format)
        }
    }

    /// What a bot in a match is sent.
    pub fn for_bot(stream: impl Write + Send + 'static) -> Self {
        Self {
            hides_seed: true,
            ..Self::plain(Box::new(stream), Format::Json)
        }
    }

    /// For a game that must be played to its end, even if nobody reads the rest of it.
    pub fn ignoring_closed_pipe(self) -> Self {
        Self {
            stream: BufWriter::new(Box::new(IgnoresClosedPipe(self.stream))),
            ..self
        }
    }

    fn plain(stream: Box<dyn Write + Send>, format: Format) -> Self {
        Self {
            stream: BufWriter::new(stream),
            is_terminal: false,
            is_coloured: false,
            has_shown_legend: false,
            format,
            is_end_only: false,
            explains: false,
            events: Vec::new(),
            hides_seed: false,
        }
    }

    /// Tells what a move did, if that is asked for: at once in text, and in JSON with the next
    /// state.
    pub fn explain(&mut self, events: &[impl Explained]) -> io::Result<()> {
        if !self.explains {
            return Ok(());
        }
        for explanation in events.iter().filter_map(|event| event.explain()) {
            match self.format {
                Format::Text => writeln!(self.stream, "  {}", explanation.sentence)?,
                Format::Json if self.is_end_only => {}
                Format::Json => self.events.push(explanation.json),
            }
        }
        Ok(())
    }

    /// The events since the last state, if they are asked for.
    pub fn take_events(&mut self) -> Option<Vec<Value>> {
        self.explains.then(|| std::mem::take(&mut self.events))
    }

    /// One object on one line, flushed at once so that a program can answer it.
    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stream, value)?;
        self.stream.write_all(b"\n")?;
        self.stream.flush()
    }

    /// Answers a line of input that was refused.
    pub fn refuse(&mut self, cause: impl Display) -> io::Result<()> {
        match self.format {
            Format::Json => self.json(&serde_json::json!({ "error": cause.to_string() })),
            Format::Text => {
                notice(format_args!("Refused: {}", printable(&cause.to_string())));
                Ok(())
            }
        }
    }

    /// The rows of a board. On a terminal they are spaced out, and the first board has a legend.
    pub fn board(&mut self, rows: &[String], legend: &str) -> io::Result<()> {
        if !self.is_terminal {
            return rows
                .iter()
                .try_for_each(|row| writeln!(self.stream, "{row}"));
        }
        self.stream
            .write_all(spaced_out(rows, self.is_coloured).as_bytes())?;
        if !std::mem::replace(&mut self.has_shown_legend, true) {
            writeln!(self.stream, "{legend}")?;
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

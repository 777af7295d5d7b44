//! Standard output, standard error, and the ways in which a command can fail.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use serde::Serialize;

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
        if matches!(&self, Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe) {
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

pub struct Output {
    stream: BufWriter<Box<dyn Write>>,
    is_coloured: bool,
    pub format: Format,
    /// The boards before the end of a game are left out.
    pub is_end_only: bool,
}

impl Output {
    pub fn new(format: Format) -> Self {
        let stdout = io::stdout();
        let is_coloured = stdout.is_terminal()
            && anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never;
        let stream: Box<dyn Write> = if is_coloured {
            Box::new(anstream::stdout().lock())
        } else {
            Box::new(stdout.lock())
        };
        Self {
            stream: BufWriter::new(stream),
            is_coloured,
            format,
            is_end_only: false,
        }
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

    /// The rows of a board, in colour on a terminal.
    pub fn board(&mut self, rows: &[String]) -> io::Result<()> {
        for row in rows {
            if self.is_coloured {
                row.chars().try_for_each(|symbol| {
                    write!(self.stream, "{0}{symbol}{0:#}", style_of(symbol))
                })?;
            } else {
                self.stream.write_all(row.as_bytes())?;
            }
            self.stream.write_all(b"\n")?;
        }
        Ok(())
    }
}

fn style_of(symbol: char) -> Style {
    match symbol {
        'J' | '*' => AnsiColor::Yellow.on_default(),
        'p' | 'P' => AnsiColor::BrightBlue.on_default().bold(),
        'r' | 'R' | 'x' | '@' => AnsiColor::Red.on_default().bold(),
        '^' | '>' | 'v' | '<' => AnsiColor::Cyan.on_default().bold(),
        '+' | '!' => AnsiColor::Green.on_default(),
        '?' => Style::new().dimmed(),
        _ => Style::new(),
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

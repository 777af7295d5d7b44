//! One bot's process, for one game. Nothing that it does can hold the match up.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::entrants::BotCommand;
use crate::lab::Cancel;
use crate::setup::printable;
use crate::terminal::output::Output;

const TIME_TO_START: Duration = Duration::from_secs(5);
/// How long a bot may take to end by itself, once its game is over.
const TIME_TO_END: Duration = Duration::from_millis(200);
/// How often a wait looks for Ctrl+C.
const GLANCE: Duration = Duration::from_millis(20);
/// A bot floods if it is this many lines ahead of its questions, or writes a line this long.
const MOST_UNREAD_LINES: usize = 200;
const LONGEST_LINE: u64 = 64 << 10;
/// For one question.
const MOST_REFUSED_ANSWERS: usize = 10;

/// Why no answer came.
pub enum Silence {
    Forfeit(String),
    Cancelled,
}

pub struct Bot {
    /// What is printed here goes to the bot.
    pub out: Output,
    /// Or why it could not be started.
    process: io::Result<Process>,
    move_time: Duration,
    has_answered: bool,
    cancel: Cancel,
}

struct Process {
    child: Box<dyn ChildWrapper>,
    lines: Receiver<Vec<u8>>,
    flood: Cancel,
    /// The last line on its standard error, which usually says why it crashed.
    last_words: Arc<Mutex<Vec<u8>>>,
}

/// Hands its bytes to a thread, so that a bot that reads nothing blocks only that thread.
struct Outbox(Sender<Vec<u8>>);

impl Write for Outbox {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A bot that has gone is noticed when it is next asked for an answer.
        _ = self.0.send(bytes.into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Bot {
    pub fn start(command: &BotCommand, move_time: Duration, cancel: &Cancel) -> Self {
        let (outbox, to_be_written) = mpsc::channel();
        Self {
            out: Output::for_bot(Outbox(outbox)),
            process: Process::start(command, to_be_written),
            move_time,
            has_answered: false,
            cancel: cancel.clone(),
        }
    }

    /// Reads until a line is accepted, answering each refused one.
    pub fn answer<T, E: Display>(
        &mut self,
        accept: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, Silence> {
        let is_first = !std::mem::replace(&mut self.has_answered, true);
        let time = self.move_time
            + if is_first {
                TIME_TO_START
            } else {
                Duration::ZERO
            };
        let deadline = Instant::now() + time;
        let process = self
            .process
            .as_mut()
            .map_err(|error| Silence::Forfeit(format!("could not be started: {error}")))?;

        let mut refusals = 0;
        while Instant::now() < deadline {
            let received = process.lines.recv_timeout(GLANCE);
            if self.cancel.is_requested() {
                return Err(Silence::Cancelled);
            }
            if process.flood.is_requested() {
                return Err(Silence::Forfeit("flooded the referee with output".into()));
            }
            let line = match received {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Silence::Forfeit(process.cause_of_end()));
                }
            };
            let text = encoding_rs::UTF_8.decode_with_bom_removal(&line).0;
            if text.trim().is_empty() {
                continue;
            }
            match accept(text.trim()) {
                Ok(answer) => return Ok(answer),
                Err(cause) if refusals + 1 == MOST_REFUSED_ANSWERS => {
                    let cause = printable(&cause.to_string());
                    return Err(Silence::Forfeit(format!(
                        "{MOST_REFUSED_ANSWERS} answers in a row were refused, the last because {cause}"
                    )));
                }
                Err(cause) => _ = self.out.refuse(cause),
            }
            refusals += 1;
        }
        Err(Silence::Forfeit(format!(
            "no answer in {} ms",
            time.as_millis()
        )))
    }

    /// Closes the bot's input, and gives it a moment to end by itself.
    pub fn dismiss(self) {
        drop(self.out);
        if let Ok(mut process) = self.process {
            process.wait_briefly();
        }
    }
}

impl Process {
    fn start(command: &BotCommand, to_be_written: Receiver<Vec<u8>>) -> io::Result<Self> {
        let mut wrapped = CommandWrap::with_new(&command.program, |process| {
            process.args(&command.arguments);
            process
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        // These let us end whatever the bot has started too.
        #[cfg(unix)]
        wrapped.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrapped.wrap(process_wrap::std::JobObject);

        let (sender, lines) = mpsc::sync_channel(MOST_UNREAD_LINES);
        let mut process = Self {
            child: wrapped.spawn()?,
            lines,
            flood: Cancel::default(),
            last_words: Arc::default(),
        };
        let child = &mut process.child;
        let pipes = (
            child.stdin().take(),
            child.stdout().take(),
            child.stderr().take(),
        );
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let (flood, last_words) = (process.flood.clone(), process.last_words.clone());
        thread::Builder::new().spawn(move || {
            to_be_written
                .iter()
                .try_for_each(|bytes| stdin.write_all(&bytes))
        })?;
        thread::Builder::new().spawn(move || pass_lines_on(stdout, &sender, &flood))?;
        thread::Builder::new().spawn(move || keep_last_line(stderr, &last_words))?;
        Ok(process)
    }

    fn wait_briefly(&mut self) -> Option<std::process::ExitStatus> {
        let deadline = Instant::now() + TIME_TO_END;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }

    fn cause_of_end(&mut self) -> String {
        let end = match self.wait_briefly() {
            Some(status) => format!("ended before the game did ({status})"),
            None => "closed its output".into(),
        };
        // The thread that reads its standard error may be a moment behind.
        thread::sleep(GLANCE);
        let last_words = self
            .last_words
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let last_words: String = String::from_utf8_lossy(&last_words)
            .trim()
            .chars()
            .take(200)
            .collect();
        if last_words.is_empty() {
            end
        } else {
            format!("{end}: {}", printable(&last_words))
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.start_kill();
        _ = self.child.wait();
    }
}

/// Cuts a stream into lines. One that is too long comes in pieces.
fn lines_of(stream: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut stream = BufReader::new(stream);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = (&mut stream)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .ok()?;
        (length > 0).then_some(line)
    })
}

fn pass_lines_on(stream: impl Read, sender: &SyncSender<Vec<u8>>, flood: &Cancel) {
    for line in lines_of(stream) {
        if line.len() as u64 == LONGEST_LINE || sender.try_send(line).is_err() {
            return flood.request();
        }
    }
}

fn keep_last_line(stream: impl Read, last: &Mutex<Vec<u8>>) {
    for line in lines_of(stream).filter(|line| !line.trim_ascii().is_empty()) {
        *last.lock().unwrap_or_else(PoisonError::into_inner) = line;
    }
}

//! A bot's process, and a thread for each of its pipes, so that it can never hold the match up.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::log::{Entry, Log};
use crate::setup::printable;

/// A longer line is read in pieces of this many bytes.
pub const LONGEST_LINE: usize = 64 << 10;
/// How many of a bot's writes are read ahead. After that, it waits for the referee.
pub const MOST_UNREAD_WRITES: usize = 200;
/// How long a bot may take to end by itself, once its game is over.
const TIME_TO_END: Duration = Duration::from_millis(200);
/// How much of its standard error is logged in one game, in bytes.
const MOST_LOGGED_ERRORS: usize = 4 << 20;
/// How many lines from the end of its standard error are searched for why it crashed.
const LINES_SEARCHED: usize = 100;

/// A line of a bot's standard output.
pub struct Received {
    pub text: String,
    pub when: Instant,
}

/// Dropping it ends the bot, and whatever the bot has started.
pub struct Process {
    child: Child,
    /// Lines that were written together come together.
    pub output: Receiver<Vec<Received>>,
    last_errors: Arc<Mutex<VecDeque<String>>>,
    error_reader: JoinHandle<()>,
}

/// It is waited for through `inner_mut`, and killed through the wrapper. On Windows each of the
/// wrapper's own `try_wait`s eats a notification, and its `wait` then blocks for ever.
struct Child(Box<dyn ChildWrapper>);

impl Child {
    fn spawn(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(program, |command| {
            command
                .args(arguments)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        // These let us end whatever the bot has started too.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        _ = self.0.start_kill();
        _ = self.0.inner_mut().wait();
    }
}

/// Starts a program and ends it at once, which is the only sure way to know that it can start.
/// It is given no arguments, so that an interpreter does not begin on a bot's script.
pub fn check_that_it_starts(program: &str) -> io::Result<()> {
    Child::spawn(program, &[]).map(drop)
}

impl Process {
    /// The bot's standard input is fed from `input`, and is closed when that is.
    pub fn start(
        program: &str,
        arguments: &[String],
        input: Receiver<Vec<u8>>,
        log: Log,
    ) -> io::Result<Self> {
        let mut child = Child::spawn(program, arguments)?;
        let no_pipe = || io::Error::other("it has no pipe");
        let mut stdin = child.0.stdin().take().ok_or_else(no_pipe)?;
        let stdout = child.0.stdout().take().ok_or_else(no_pipe)?;
        let stderr = child.0.stderr().take().ok_or_else(no_pipe)?;

        thread::Builder::new()
            .spawn(move || input.iter().try_for_each(|bytes| stdin.write_all(&bytes)))?;
        let (sender, output) = mpsc::sync_channel(MOST_UNREAD_WRITES);
        thread::Builder::new().spawn(move || read_output(stdout, &sender))?;
        let last_errors = Arc::<Mutex<VecDeque<String>>>::default();
        let kept = last_errors.clone();
        let error_reader =
            thread::Builder::new().spawn(move || read_errors(stderr, &kept, &log))?;
        Ok(Self {
            child,
            output,
            last_errors,
            error_reader,
        })
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.0.inner_mut().try_wait().ok().flatten()
    }

    /// Gives it a moment to end by itself, and for the last of its standard error to be read.
    pub fn wait_briefly(&mut self) {
        let deadline = Instant::now() + TIME_TO_END;
        while Instant::now() < deadline {
            if self.status().is_some() && self.error_reader.is_finished() {
                return;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// What its standard error says of why it crashed.
    pub fn last_words(&self) -> Option<String> {
        let mut lines = self
            .last_errors
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let words = error_among(lines.make_contiguous());
        (!words.is_empty()).then(|| printable(&words))
    }
}

/// The last line that names an error, or else the last few lines.
///
/// Only Python ends on the error itself. Node, Java, Rust and Go go on with a backtrace, which is
/// indented, and with advice.
fn error_among(lines: &[String]) -> String {
    let names_an_error = |line: &String| {
        let words = ["Error", "Exception", "error:", "panic"];
        !line.starts_with(char::is_whitespace) && words.iter().any(|word| line.contains(word))
    };
    let quoted = match lines.iter().rposition(names_an_error) {
        // Rust gives the place on one line, and the message on the next.
        Some(nth) if lines[nth].ends_with(':') => &lines[nth..lines.len().min(nth + 2)],
        Some(nth) => &lines[nth..=nth],
        None => &lines[lines.len().saturating_sub(3)..],
    };
    let shortened = |line: &String| line.trim().chars().take(160).collect::<String>();
    quoted.iter().map(shortened).collect::<Vec<_>>().join(" / ")
}

fn read_line(stream: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let mut limited = stream.take(LONGEST_LINE as u64);
    let length = limited.read_until(b'\n', &mut line).ok()?;
    (length > 0).then(|| encoding_rs::UTF_8.decode_with_bom_removal(&line).0.into())
}

fn read_output(stream: impl Read, sender: &SyncSender<Vec<Received>>) {
    let mut stream = BufReader::new(stream);
    let mut lines = Vec::new();
    while let Some(text) = read_line(&mut stream) {
        let when = Instant::now();
        lines.push(Received { text, when });
        let has_more = stream.buffer().contains(&b'\n');
        if !has_more && sender.send(std::mem::take(&mut lines)).is_err() {
            return;
        }
    }
}

fn read_errors(stream: impl Read, last_lines: &Mutex<VecDeque<String>>, log: &Log) {
    let mut stream = BufReader::new(stream);
    let mut logged = 0;
    while let Some(line) = read_line(&mut stream) {
        if line.trim().is_empty() {
            continue;
        }
        if logged < MOST_LOGGED_ERRORS {
            log.write(Instant::now(), Entry::Stderr, &line);
            logged += line.len();
            if logged >= MOST_LOGGED_ERRORS {
                let note = "the rest of its standard error is left out";
                log.write(Instant::now(), Entry::Referee, note);
            }
        }
        let mut last_lines = last_lines.lock().unwrap_or_else(PoisonError::into_inner);
        if last_lines.len() == LINES_SEARCHED {
            last_lines.pop_front();
        }
        last_lines.push_back(line.trim_end().into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_is_found_in_what_common_languages_print() {
        for (printed, error) in [
            (
                "Traceback (most recent call last):\n  File \"bot.py\", line 3\nKeyError: 'legal'",
                "KeyError: 'legal'",
            ),
            (
                "throw new TypeError('no');\n^\nTypeError: no\n    at Error.make (bot.js:1)\nNode.js v20.20.2",
                "TypeError: no",
            ),
            (
                "Exception in thread \"main\" java.lang.NullPointerException\n\tat Bot.main(Bot.java:3)",
                "Exception in thread \"main\" java.lang.NullPointerException",
            ),
            (
                "thread 'main' panicked at bot.rs:2:5:\nno move\nnote: run with `RUST_BACKTRACE=1`",
                "thread 'main' panicked at bot.rs:2:5: / no move",
            ),
            (
                "panic: no move\ngoroutine 1 [running]:\nmain.main()\n\tbot.go:4\nexit status 2",
                "panic: no move",
            ),
            (
                "one\ntwo\nterminate called\n  what():  at",
                "two / terminate called / what():  at",
            ),
            ("", ""),
        ] {
            let lines: Vec<_> = printed.lines().map(String::from).collect();
            assert_eq!(error_among(&lines), error);
        }
    }
}

//! The referee's questions to one bot in one game, and the judging of its answers.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::clock::{Clock, GLANCE};
use super::entrants::BotCommand;
use super::forfeit::{Forfeit, RefusedAnswer, quoted};
use super::log::{Entry, Log};
use super::process::{LONGEST_LINE, MOST_UNREAD_WRITES, Process, Received};
use crate::lab::Cancel;
use crate::terminal::output::Output;

const TIME_TO_START: Duration = Duration::from_secs(5);
/// A bot floods if it is more lines than this ahead of its questions.
const MOST_UNREAD_LINES: usize = 200;
/// For one question.
const MOST_REFUSED_ANSWERS: usize = 10;

/// Why no answer came.
pub enum NoAnswer {
    Forfeit(Forfeit),
    Cancelled,
}

impl From<Forfeit> for NoAnswer {
    fn from(forfeit: Forfeit) -> Self {
        Self::Forfeit(forfeit)
    }
}

pub struct Bot {
    /// What is printed here goes to the bot.
    pub out: Output,
    last_sent: Arc<Mutex<Instant>>,
    /// Or why it could not be started.
    process: io::Result<Process>,
    /// Its lines that have not been judged yet.
    unread: VecDeque<Received>,
    move_time: Duration,
    has_written: bool,
    has_answered: bool,
    log: Log,
    cancel: Cancel,
}

/// Hands each line to a thread, so that a bot that reads nothing blocks only that thread.
struct Outbox {
    line: Vec<u8>,
    sender: Sender<Vec<u8>>,
    last_sent: Arc<Mutex<Instant>>,
    log: Log,
}

impl Write for Outbox {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.line.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.line.is_empty() {
            return Ok(());
        }
        let now = Instant::now();
        *self
            .last_sent
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = now;
        self.log
            .write(now, Entry::Sent, &String::from_utf8_lossy(&self.line));
        // A bot that has gone is noticed when it is next asked for an answer.
        _ = self.sender.send(std::mem::take(&mut self.line));
        Ok(())
    }
}

impl Bot {
    pub fn start(command: &BotCommand, move_time: Duration, log: Log, cancel: &Cancel) -> Self {
        let (sender, input) = mpsc::channel();
        let last_sent = Arc::new(Mutex::new(Instant::now()));
        let outbox = Outbox {
            line: Vec::new(),
            sender,
            last_sent: last_sent.clone(),
            log: log.clone(),
        };
        Self {
            out: Output::for_bot(outbox),
            last_sent,
            process: Process::start(&command.program, &command.arguments, input, log.clone()),
            unread: VecDeque::new(),
            move_time,
            has_written: false,
            has_answered: false,
            log,
            cancel: cancel.clone(),
        }
    }

    /// The answer to the line that was printed last. Each refused answer is told why.
    pub fn answer<T, E: Display>(
        &mut self,
        accept: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, NoAnswer> {
        let asked = *self
            .last_sent
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let mut clock = Clock::started_at(asked);
        let mut refusals = 0;
        let mut last_refused = None;
        loop {
            let line = match (self.next_line(&mut clock), last_refused) {
                (Err(NoAnswer::Forfeit(forfeit)), Some(refused)) => {
                    return Err(Forfeit::AfterRefusal(refused, Box::new(forfeit)).into());
                }
                (line, _) => line?,
            };
            match accept(&line.text) {
                Ok(answer) => {
                    self.check_that_it_was_asked_for(&line, asked, |text| accept(text).is_ok())?;
                    self.has_answered = true;
                    let took = clock.time_until(line.when).as_millis();
                    self.note(format_args!(
                        "accepted {} after {took} ms",
                        quoted(&line.text)
                    ));
                    return Ok(answer);
                }
                Err(why) => {
                    _ = self.out.refuse(&why);
                    let (line, why) = (line.text, why.to_string());
                    let answer = RefusedAnswer { line, why };
                    refusals += 1;
                    if refusals == MOST_REFUSED_ANSWERS {
                        return Err(Forfeit::OftenRefused(refusals, answer).into());
                    }
                    last_refused = Some(answer);
                }
            }
        }
    }

    /// Adds a line of the referee's own to the log.
    pub fn note(&self, words: impl Display) {
        self.log
            .write(Instant::now(), Entry::Referee, &words.to_string());
    }

    /// Closes the bot's input, and gives it a moment to end by itself. Fails if its log did.
    pub fn dismiss(self) -> io::Result<()> {
        drop(self.out);
        if let Ok(mut process) = self.process {
            process.wait_briefly();
            for line in process.output.try_iter().flatten().take(MOST_UNREAD_LINES) {
                self.log.write(line.when, Entry::Stdout, &line.text);
            }
        }
        self.log.check()
    }

    /// A move that came before its question, or with another move behind it, may be a line that
    /// was only meant for the bot's author. Playing it would leave every later answer one behind.
    fn check_that_it_was_asked_for(
        &self,
        line: &Received,
        asked: Instant,
        is_a_move: impl Fn(&str) -> bool,
    ) -> Result<(), Forfeit> {
        // A bot that always opens in the same way need not wait for its first question.
        let is_early = self.has_answered && line.when < asked;
        let is_one_of_several = self.unread.iter().any(|other| is_a_move(&other.text));
        if is_early || is_one_of_several {
            return Err(Forfeit::Unasked(line.text.clone()));
        }
        Ok(())
    }

    /// The bot's next line that is not blank, if it comes in time.
    fn next_line(&mut self, clock: &mut Clock) -> Result<Received, NoAnswer> {
        let process = match &mut self.process {
            Ok(process) => process,
            Err(error) => return Err(Forfeit::NotStarted(error.to_string()).into()),
        };
        let time = match self.has_answered {
            true => self.move_time,
            false => self.move_time + TIME_TO_START,
        };
        while self.unread.is_empty() {
            let received = process.output.recv_timeout(GLANCE);
            if self.cancel.is_requested() {
                return Err(NoAnswer::Cancelled);
            }
            let first = match received {
                Ok(lines) => lines,
                Err(RecvTimeoutError::Timeout) => Vec::new(),
                Err(RecvTimeoutError::Disconnected) => return Err(ending_of(process).into()),
            };
            let more = process.output.try_iter().take(MOST_UNREAD_WRITES).flatten();
            for line in first.into_iter().chain(more) {
                self.log.write(line.when, Entry::Stdout, &line.text);
                if line.text.len() >= LONGEST_LINE || self.unread.len() > MOST_UNREAD_LINES {
                    return Err(Forfeit::Flood.into());
                }
                let text = line.text.trim().to_owned();
                if !text.is_empty() {
                    self.has_written = true;
                    self.unread.push_back(Received { text, ..line });
                }
            }
            if clock.look(Instant::now()) > time {
                break;
            }
        }
        match self.unread.pop_front() {
            Some(line) if clock.time_until(line.when) <= time => Ok(line),
            // Something that it started may be keeping its output open.
            None if process.status().is_some() => Err(ending_of(process).into()),
            None if !self.has_written => Err(Forfeit::Silent(time).into()),
            _ => Err(Forfeit::TooSlow(time).into()),
        }
    }
}

fn ending_of(process: &mut Process) -> Forfeit {
    process.wait_briefly();
    Forfeit::Ended {
        status: process.status(),
        last_words: process.last_words(),
    }
}

//! Lines from a person or a bot.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, StdinLock, Write};

use super::output::Output;

/// The longest line that is read, in bytes.
const LONGEST_LINE: u64 = 1 << 20;

pub struct Input {
    stdin: StdinLock<'static>,
    pub is_typed: bool,
    pub has_ended: bool,
}

/// What a person typed. A program's lines are only ever moves.
pub enum Typed<T> {
    Move(T),
    Help,
    Hint,
    Undo,
}

impl Input {
    pub fn new() -> Self {
        Self {
            stdin: io::stdin().lock(),
            is_typed: io::stdin().is_terminal(),
            has_ended: false,
        }
    }

    /// Reads until a line is accepted, answering each refused one. `None` at the end of input.
    pub fn ask<T, E: Display>(
        &mut self,
        prompt: &str,
        out: &mut Output,
        accept: impl Fn(&str) -> Result<T, E>,
    ) -> io::Result<Option<Typed<T>>> {
        loop {
            out.flush()?;
            if self.is_typed {
                _ = write!(io::stderr(), "{prompt}> ");
            }
            let mut line = Vec::new();
            let mut limited = self.stdin.by_ref().take(LONGEST_LINE + 1);
            if limited.read_until(b'\n', &mut line)? == 0 {
                self.has_ended = true;
                return Ok(None);
            }
            if line.len() as u64 > LONGEST_LINE && !line.ends_with(b"\n") {
                out.refuse("the line is longer than 1 MiB")?;
                self.stdin.skip_until(b'\n')?;
                continue;
            }
            let text = encoding_rs::UTF_8.decode_with_bom_removal(&line).0;
            match text.trim().to_lowercase().as_str() {
                "" => {}
                "help" | "?" if self.is_typed => return Ok(Some(Typed::Help)),
                "hint" if self.is_typed => return Ok(Some(Typed::Hint)),
                "undo" if self.is_typed => return Ok(Some(Typed::Undo)),
                _ => match accept(text.trim_end()) {
                    Ok(answer) => return Ok(Some(Typed::Move(answer))),
                    Err(cause) => out.refuse(cause)?,
                },
            }
        }
    }
}

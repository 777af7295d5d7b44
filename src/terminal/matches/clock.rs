//! Times a bot's answer, and leaves out the time for which the referee itself stood still.
//!
//! Ctrl+Z stops the referee, which then reads no answer until it goes on. It cannot tell when that
//! answer was written, so the pause must not be held against the bot.

use std::time::{Duration, Instant};

/// How often a waiting referee looks at the clock, and for Ctrl+C.
pub const GLANCE: Duration = Duration::from_millis(20);
/// If it has not looked for longer than this, it was not running.
const LONGEST_GLANCE: Duration = Duration::from_millis(100);

pub struct Clock {
    /// When the question was asked, moved on by each pause since.
    start: Instant,
    last_look: Instant,
}

impl Clock {
    pub fn started_at(asked: Instant) -> Self {
        Self {
            start: asked,
            last_look: asked,
        }
    }

    /// The time that the bot has had by `now`. It must be called at every glance.
    pub fn look(&mut self, now: Instant) -> Duration {
        let since_last_look = now.duration_since(self.last_look);
        if since_last_look > LONGEST_GLANCE {
            self.start += since_last_look;
        }
        self.last_look = now;
        self.time_until(now)
    }

    /// The time that the bot had had at a moment before the last look.
    pub fn time_until(&self, moment: Instant) -> Duration {
        moment.duration_since(self.start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glances_are_counted_and_a_pause_is_not() {
        let asked = Instant::now();
        let mut clock = Clock::started_at(asked);
        let mut look_at = |ms| clock.look(asked + Duration::from_millis(ms)).as_millis();
        assert_eq!([20, 40, 9000, 9020].map(&mut look_at), [20, 40, 40, 60]);
    }
}

//! Shares numbered games out among workers, and passes their results on in order.
//!
//! So a batch, a match and the window give the same rows however many workers they have. A worker is
//! a loop that asks for a number, plays that game and hands its result in. In the terminal each
//! has a thread, and in the window each is a task.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{io, panic, thread};

use super::Cancel;

pub fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// The results of the games with the numbers from 0, in order.
pub fn play_on_all_cores<T: Send>(
    games: u64,
    play: impl Fn(u64) -> T + Sync,
) -> io::Result<Vec<T>> {
    let mut results = Vec::new();
    let pool = Pool::new(games, |result| {
        results.push(result);
        Ok(())
    });
    pool.run_on_threads(all_cores(), &Cancel::default(), |pool| {
        while let Some(number) = pool.next_game() {
            pool.hand_in(number, play(number))?;
        }
        Ok(())
    })?;
    Ok(results)
}

pub struct Pool<'a, T> {
    games: u64,
    started: AtomicU64,
    results: Mutex<Results<'a, T>>,
}

struct Results<'a, T> {
    passed_on: u64,
    /// Results that came before an earlier one, by the numbers of their games.
    early: BTreeMap<u64, T>,
    take: Box<dyn FnMut(T) -> io::Result<()> + Send + 'a>,
}

impl<'a, T: Send> Pool<'a, T> {
    /// `take` is given each result in turn. While it is busy the workers wait, so a slow reader
    /// does not make results pile up.
    pub fn new(games: u64, take: impl FnMut(T) -> io::Result<()> + Send + 'a) -> Self {
        Self {
            games,
            started: AtomicU64::new(0),
            results: Mutex::new(Results {
                passed_on: 0,
                early: BTreeMap::new(),
                take: Box::new(take),
            }),
        }
    }

    /// The number, from 0, of a game that no worker has had yet.
    pub fn next_game(&self) -> Option<u64> {
        let number = self.started.fetch_add(1, Ordering::Relaxed);
        (number < self.games).then_some(number)
    }

    /// Passes this result on once all the earlier ones have been. None follows one that fails.
    pub fn hand_in(&self, number: u64, result: T) -> io::Result<()> {
        let mut guard = self.results.lock().unwrap_or_else(PoisonError::into_inner);
        let results = &mut *guard;
        results.early.insert(number, result);
        while let Some(result) = results.early.remove(&results.passed_on) {
            (results.take)(result)?;
            results.passed_on += 1;
        }
        Ok(())
    }

    /// Runs a worker on each of `jobs` threads, until they all end. One that fails cancels the
    /// rest.
    pub fn run_on_threads(
        self,
        jobs: NonZeroUsize,
        cancel: &Cancel,
        worker: impl Fn(&Self) -> io::Result<()> + Sync,
    ) -> io::Result<()> {
        let work = || worker(&self).inspect_err(|_| cancel.request());
        thread::scope(|scope| {
            let threads: Vec<_> = (0..self.games.min(jobs.get() as u64))
                .map(|_| thread::Builder::new().spawn_scoped(scope, work))
                .collect::<io::Result<_>>()
                .inspect_err(|_| cancel.request())?;
            threads.into_iter().try_for_each(|thread| {
                thread
                    .join()
                    .unwrap_or_else(|fault| panic::resume_unwind(fault))
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_passed_on_in_order_and_none_after_a_gap_or_a_failure() {
        let passed_on = |order: &[u64], failing| {
            let mut taken = Vec::new();
            let pool = Pool::new(9, |number| {
                taken.push(number);
                if number == failing {
                    return Err(io::ErrorKind::BrokenPipe.into());
                }
                Ok(())
            });
            for &number in order {
                _ = pool.hand_in(number, number);
            }
            drop(pool);
            taken
        };
        assert_eq!(passed_on(&[2, 4, 0, 1], 9), [0, 1, 2]);
        assert_eq!(passed_on(&[2, 0, 1, 3], 1), [0, 1]);
    }
}

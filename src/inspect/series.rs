//! One number over the course of a game, such as the worth of a robber's bag.

use super::{Inspectable, Target};
use crate::record::{History, Moment};

/// The values are measured on a copy of the game, which plays the recorded moves from the start.
pub struct Series<G> {
    /// What is measured.
    pub name: &'static str,
    target: Target,
    /// Which line of play the copy is on.
    branch: u32,
    copy: G,
    /// How far the copy has come.
    moment: Moment,
    /// The first value, and then each new one with the moment from which it holds.
    points: Vec<(Moment, i64)>,
}

impl<G: Inspectable> Series<G> {
    /// The most moves that one call plays, so that a long game does not hold up a frame.
    const MOVES_AT_ONCE: usize = 4000;

    /// `None` if the target has nothing to plot.
    pub fn new(history: &History<G>, target: Target) -> Option<Self> {
        history.game().measure(target)?;
        let copy = history.copy_at(0);
        let (name, at_first) = copy.measure(target)?;
        Some(Self {
            name,
            points: vec![(0, at_first)],
            target,
            branch: history.branch(),
            copy,
            moment: 0,
        })
    }

    /// Whether it is about this target, and none of its moves has been replaced.
    pub fn is_about(&self, history: &History<G>, target: Target) -> bool {
        self.target == target && self.branch == history.branch()
    }

    /// Measures some more moves, and tells whether that has brought it to the present moment.
    pub fn catch_up(&mut self, history: &History<G>) -> bool {
        let goal = history.now().min(self.moment + Self::MOVES_AT_ONCE);
        while self.moment < goal
            && let Some(step) = history.move_at(self.moment)
        {
            // The history has accepted every one of its moves before.
            _ = self.copy.play(step.clone());
            self.moment += 1;
            if let Some((_, value)) = self.copy.measure(self.target)
                && self.points.last().is_none_or(|last| last.1 != value)
            {
                self.points.push((self.moment, value));
            }
        }
        self.moment >= history.now()
    }

    pub fn points_until(&self, moment: Moment) -> &[(Moment, i64)] {
        &self.points[..self.points.partition_point(|point| point.0 <= moment)]
    }
}

//! The last few boards that were drawn in one game's editor.

use serde::{Deserialize, Serialize};

use crate::setup::Blueprint;

const MOST_EARLIER: usize = 9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawings {
    #[serde(flatten)]
    pub latest: Blueprint,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Blueprint>,
}

impl Drawings {
    pub fn of(latest: Blueprint) -> Self {
        Self {
            latest,
            earlier: Vec::new(),
        }
    }

    /// Notes that the editor went from one blueprint to another. A change to the latest drawing
    /// replaces it. Starting another, or going back to an earlier one, keeps it.
    pub fn follow(&mut self, before: &Blueprint, after: &Blueprint) {
        if *before != self.latest {
            self.turn_to(before);
        }
        if self.earlier.contains(after) {
            self.turn_to(after);
        } else {
            self.latest = after.clone();
        }
        let too_many = self.earlier.len().saturating_sub(MOST_EARLIER);
        self.earlier.drain(..too_many);
    }

    fn turn_to(&mut self, blueprint: &Blueprint) {
        let displaced = std::mem::replace(&mut self.latest, blueprint.clone());
        self.earlier.retain(|earlier| earlier != blueprint);
        self.earlier.push(displaced);
    }

    /// Oldest first.
    pub fn all(&self) -> impl Iterator<Item = &Blueprint> {
        self.earlier.iter().chain([&self.latest])
    }
}

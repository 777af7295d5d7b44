//! Short messages that fade by themselves.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::action::Action;
use super::wake::Wake;

const MOST_SHOWN: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, expire)
        .add_observer(clear_on_escape);
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

pub struct Notice {
    pub text: String,
    pub is_problem: bool,
    until: Instant,
}

impl Notices {
    pub fn tell(&mut self, text: impl ToString) {
        self.add(text.to_string(), false, 3);
    }

    /// Stays long enough to be read twice.
    pub fn warn(&mut self, text: impl ToString) {
        self.add(text.to_string(), true, 12);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter()
    }

    fn add(&mut self, mut text: String, is_problem: bool, seconds: u64) {
        debug!("{text}");
        // Errors are written to follow "error:"; here they stand alone. File names keep their case.
        if text
            .split(' ')
            .next()
            .is_some_and(|word| word.chars().all(char::is_alphabetic))
            && let Some(initial) = text.get_mut(..1)
        {
            initial.make_ascii_uppercase();
        }
        self.0.retain(|notice| notice.text != text);
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN - 1));
        self.0.push(Notice {
            text,
            is_problem,
            until: Instant::now() + Duration::from_secs(seconds),
        });
    }
}

fn expire(mut notices: ResMut<Notices>, mut wake: ResMut<Wake>) {
    if !notices.0.is_empty() {
        notices.0.retain(|notice| notice.until > Instant::now());
        wake.poll();
    }
}

fn clear_on_escape(action: On<Action>, mut notices: ResMut<Notices>) {
    if *action == Action::Escape {
        notices.0.clear();
    }
}

//! Short messages that go away by themselves. `ui/toasts.rs` shows them.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::events::Dismiss;
use super::redraw::Redraw;
use crate::window::app::platform;

const MOST_SHOWN: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_systems(Update, expire_notices);
    app.add_observer(on_dismiss);
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

pub struct Notice {
    pub text: String,
    pub is_problem: bool,
    /// A `Timer` would not do, because game time hardly passes while the window sleeps.
    until: Instant,
}

impl Notices {
    pub fn tell(&mut self, text: impl ToString) {
        self.add(text.to_string(), false);
    }

    /// Tells of a problem. It stays long enough to be read twice.
    pub fn warn(&mut self, text: impl ToString) {
        self.add(text.to_string(), true);
    }

    /// Takes a notice away before its time, because it is no longer true.
    pub fn withdraw(&mut self, text: &str) {
        self.0.retain(|notice| notice.text != text);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Notice> {
        self.0.iter()
    }

    fn add(&mut self, mut text: String, is_problem: bool) {
        debug!("{text}");
        // Errors start with a small letter, to follow "error:". A file's name must keep its case.
        let first_word = text.split(' ').next().unwrap_or_default();
        if first_word.chars().all(char::is_alphabetic)
            && let Some(initial) = text.get_mut(..1)
        {
            initial.make_ascii_uppercase();
        }
        platform::announce(&text);
        self.withdraw(&text);
        if self.0.len() == MOST_SHOWN {
            self.0.remove(0);
        }
        let until = Instant::now() + Duration::from_secs(if is_problem { 12 } else { 3 });
        self.0.push(Notice {
            text,
            is_problem,
            until,
        });
    }
}

/// Removes old notices, and wakes the window when the next one is due to go.
fn expire_notices(mut notices: ResMut<Notices>, mut redraw: ResMut<Redraw>) {
    let now = Instant::now();
    if notices.is_changed() {
        redraw.request();
    }
    let notices = notices.bypass_change_detection();
    notices.0.retain(|notice| notice.until > now);
    for notice in notices.iter() {
        redraw.request_in(notice.until - now);
    }
}

/// Removes all the notices.
fn on_dismiss(_: On<Dismiss>, mut notices: ResMut<Notices>) {
    notices.clear();
}

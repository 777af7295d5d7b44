//! Counts the tries and the hints of puzzles and missions, and puts them into words.

use std::marker::PhantomData;

use bevy::prelude::*;

use crate::chase::Chase;
use crate::record::{Endeavour, Feat, Records, SaveId, Session};
use crate::rover::Mission;
use crate::window::app::UpdateSet;
use crate::window::session::Playable;
use crate::words::counted;

pub fn plugin(app: &mut App) {
    app.add_plugins((game_plugin::<Chase>, game_plugin::<Mission>));
}

fn game_plugin<G: Playable>(app: &mut App) {
    app.insert_resource(Counter::<G> {
        session: None,
        endeavour: None,
        tries: 0,
        game: PhantomData,
    });
    app.add_systems(
        Update,
        count_tries::<G>
            .in_set(CountSet)
            .in_set(UpdateSet::Prepare)
            .run_if(resource_changed::<Session<G>>),
    );
}

/// A win is recorded after this, so that its last try has been counted.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct CountSet;

/// What one scene's game counts towards, and how many of its tries are in the records already.
#[derive(Resource)]
pub struct Counter<G: Playable> {
    session: Option<SaveId>,
    endeavour: Option<Endeavour>,
    tries: u32,
    game: PhantomData<G>,
}

impl<G: Playable> Counter<G> {
    pub fn spent(&self, records: &Records) -> Feat {
        self.endeavour
            .map(|endeavour| records.spent_on(endeavour))
            .unwrap_or_default()
    }

    /// Such as "second try". Between two tries, it names the one that is to come.
    pub fn present_try(&self, session: &Session<G>, records: &Records) -> String {
        nth_try(self.spent(records).tries + u32::from(session.is_between_tries()))
    }

    /// Notes a hint that has been given in the present position.
    pub fn note_hint(&self, session: &mut Session<G>, records: &mut Records) {
        session.mark_hinted();
        if let Some(effort) = self
            .endeavour
            .and_then(|endeavour| records.effort_on(endeavour))
        {
            effort.note_hint(session.game().check());
        }
    }
}

/// Adds the tries that have been begun since the last frame to the records.
fn count_tries<G: Playable>(
    session: Res<Session<G>>,
    mut counter: ResMut<Counter<G>>,
    mut records: ResMut<Records>,
) {
    if counter.session != Some(session.id) {
        counter.session = Some(session.id);
        counter.endeavour = Endeavour::of(&G::any_setup(session.setup.clone()));
        counter.tries = 0;
    }
    let new_tries = session.tries_begun().saturating_sub(counter.tries);
    counter.tries = session.tries_begun();
    let is_players =
        session.has_new_moves() && !session.is_left_to_autopilot() || session.is_played();
    let endeavour = counter.endeavour.filter(|_| is_players);
    if let Some(effort) = endeavour.and_then(|endeavour| records.effort_on(endeavour)) {
        // A game from a file has only its notes to tell what it has taken. They also tell of moves
        // that were left to an AI, which count as a hint.
        let has_moved = session.first_decision().is_some() || session.is_finished();
        let least_tries = u32::from(has_moved) + u32::from(session.notes.rewound);
        effort.tries = effort.tries.saturating_add(new_tries).max(least_tries);
        effort.hints = effort.hints.max(session.notes.hinted.into());
    }
}

/// Such as "second try, no hint".
pub fn feat_in_words(feat: Feat) -> String {
    match feat.hints {
        0 => format!("{}, no hint", nth_try(feat.tries)),
        hints => format!("{}, {}", nth_try(feat.tries), counted(hints, "hint")),
    }
}

fn nth_try(nth: u32) -> String {
    const ORDINALS: [&str; 9] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
    ];
    match ORDINALS.get(nth.saturating_sub(1) as usize) {
        Some(ordinal) => format!("{ordinal} try"),
        None => format!("try {nth}"),
    }
}

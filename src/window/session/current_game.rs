//! Read-only access to one game's resources, as one system parameter.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::playable::Playable;
use super::playback::{Playback, PlaybackMode};
use super::selection::{Inspected, Selection};
use crate::grid::Position;
use crate::record::{Session, Speed};
use crate::window::app::PlayerPreferences;

#[derive(SystemParam)]
pub struct CurrentGame<'w, G: Playable> {
    pub session: Res<'w, Session<G>>,
    pub controls: Res<'w, <G as Playable>::Controls>,
    pub playback: Res<'w, Playback<G>>,
    pub selection: Res<'w, Selection<G>>,
    pub inspected: Res<'w, Inspected>,
    preferences: Res<'w, PlayerPreferences>,
}

impl<G: Playable> CurrentGame<'_, G> {
    pub fn game(&self) -> &G {
        self.session.game()
    }

    pub fn speed(&self) -> Speed {
        self.preferences.speed::<G>()
    }

    /// Whether there is a next move that needs no input: a recorded one, or an automatic one.
    pub fn can_step(&self) -> bool {
        self.session.history.is_in_past()
            || !self.game().is_over() && G::has_automatic_move(&self.session, &self.controls)
    }

    pub fn is_running(&self) -> bool {
        self.playback.mode != PlaybackMode::Paused && self.can_step()
    }

    /// Whether moves that need no input are waiting for a pause to end.
    pub fn is_held_up(&self) -> bool {
        self.playback.mode == PlaybackMode::Paused
            && !self.game().is_over()
            && G::has_automatic_move(&self.session, &self.controls)
    }

    /// Where the player's attention is: on what is selected, or else on what they steer.
    pub fn point_of_interest(&self) -> Option<Position> {
        self.selection
            .point_of_interest(&self.session, &self.controls)
    }
}

//! Read-only access to one game's resources, as one system parameter.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::playable::Playable;
use super::playback::{Playback, PlaybackMode};
use super::selection::Selection;
use crate::grid::Position;
use crate::record::{Session, Speed};
use crate::window::app::PlayerPreferences;
use crate::window::ui::WindowLayout;

#[derive(SystemParam)]
pub struct CurrentGame<'w, G: Playable> {
    pub session: Res<'w, Session<G>>,
    pub controls: Res<'w, <G as Playable>::Controls>,
    pub playback: Res<'w, Playback<G>>,
    pub selection: Res<'w, Selection<G>>,
    preferences: Res<'w, PlayerPreferences>,
}

impl<G: Playable> CurrentGame<'_, G> {
    pub fn game(&self) -> &G {
        self.session.game()
    }

    pub fn speed(&self) -> Speed {
        self.preferences.speed::<G>()
    }

    pub fn can_step(&self) -> bool {
        self.session.has_next_move(&self.controls)
    }

    /// Whether a click on the board only inspects, and never moves anything.
    pub fn do_clicks_inspect(&self, layout: &WindowLayout) -> bool {
        let is_still = self.playback.mode == PlaybackMode::Paused || self.game().is_over();
        is_still && !layout.is_playing()
    }

    /// Whether a card is being read, so that the game's own buttons should leave it the room.
    pub fn is_card_in_front(&self) -> bool {
        self.playback.is_stepping() && self.selection.target.is_some()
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

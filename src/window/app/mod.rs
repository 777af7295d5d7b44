//! What every other part stands on: the states, the order of a frame, sleeping, and the platform.

mod art_images;
pub mod diagnostics;
mod events;
mod job;
mod notices;
mod os_window;
pub mod platform;
mod preferences;
pub mod redraw;
mod states;
mod system_sets;

use bevy::prelude::*;

pub use self::art_images::{ArtImages, Usage, rgba_image};
pub use self::events::{
    AskForNewGame, CameraInput, CloseBanner, Dismiss, GiveUp, InputEvent, JumpInTime, LoadGame,
    LoadOnNewSeed, Navigate, NextGame, PlaybackInput, Select, StartSuggestedGame, TakeOver, Target,
    WindowRequest,
};
pub use self::job::{Job, JobContext};
pub use self::notices::Notices;
pub use self::os_window::primary_window;
pub use self::preferences::PlayerPreferences;
pub use self::redraw::{Redraw, set_update_mode};
pub use self::states::{Dialog, GamePhase, Scene, Screen, coming_scene};
pub use self::system_sets::{GuiSet, InputSet, LoadSet, MirrorSet, UpdateSet};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        platform::plugin,
        states::plugin,
        system_sets::plugin,
        redraw::plugin,
        preferences::plugin,
        art_images::plugin,
        notices::plugin,
        os_window::plugin,
    ));
}

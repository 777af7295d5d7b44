//! A leaf: the editor, which is a scene of its own.
//!
//! It owns its drawing, and spawns its own entities to show it. Both games stand still meanwhile, and
//! nothing here can change them. Trying a drawing starts a new game, just as opening a file would.

mod board;
mod changes;
mod drawings;
mod keys;
mod panel;
mod sprites;
mod state;
mod switching;
mod thumbnail;

use bevy::prelude::*;

use crate::window::app::Scene;

#[cfg(test)]
pub use self::changes::EditorInput;
#[cfg(test)]
pub use self::changes::Tool;
pub use self::drawings::DRAWINGS;
#[cfg(test)]
pub use self::state::Editor;
#[cfg(test)]
pub use self::switching::LatestTries;
#[cfg(test)]
pub use self::switching::LeaveEditor;
pub use self::switching::OpenEditor;
#[cfg(test)]
pub use self::switching::TryDrawing;
pub use self::thumbnail::Thumbnail;

pub const EDITOR: Scene = Scene::Other("editor");

pub fn plugin(app: &mut App) {
    app.add_plugins((
        state::plugin,
        changes::plugin,
        switching::plugin,
        keys::plugin,
    ));
    app.add_plugins((
        sprites::plugin,
        board::plugin,
        panel::plugin,
        drawings::plugin,
    ));
}

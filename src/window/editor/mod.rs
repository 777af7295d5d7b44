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

pub use self::changes::{EditorInput, Tool};
pub use self::drawings::DRAWINGS;
pub use self::state::Editor;
pub use self::switching::{LatestTries, LeaveEditor, OpenEditor, TryDrawing};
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

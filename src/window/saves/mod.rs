//! A leaf: all that outlasts the window, or leaves it. That is the store, unfinished games,
//! drawings, backups, files and shared codes.

mod backup;
mod disk;
mod drawings;
mod entries;
mod files;
mod progress;
mod reading;
mod replay_games;
mod sharing;
mod unfinished;
mod unfinished_offer;
mod welcome;
mod writing;

use bevy::prelude::*;

use crate::record::Records;

#[cfg(test)]
pub use self::disk::Disk;
#[cfg(test)]
pub use self::disk::lock;
pub use self::disk::open_store;
pub use self::drawings::{Drawings, KeptDrawing};
pub use self::entries::{SAVE_AND_SHARE, save_and_share_actions};
#[cfg(test)]
pub use self::files::OpenFile;
pub use self::files::{FileDialog, SaveAsFile, prepare_document};
pub use self::progress::is_open_puzzle;
pub use self::sharing::{Copier, OpenShared, Share};
pub use self::unfinished::{ContinueGame, Discard, TakeBack, UnfinishedGames};
pub use self::welcome::{GoBackToLastPlace, Whereabouts};
#[cfg(test)]
pub use self::writing::Writing;

pub fn plugin(app: &mut App) {
    app.init_resource::<Records>();
    app.add_plugins((reading::plugin, writing::plugin, welcome::plugin));
    app.add_plugins((
        unfinished::plugin,
        unfinished_offer::plugin,
        drawings::plugin,
    ));
    app.add_plugins((
        backup::plugin,
        files::plugin,
        replay_games::plugin,
        sharing::plugin,
    ));
    app.add_plugins(entries::plugin);
}

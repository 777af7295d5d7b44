//! This leaf's keys, and its entries in the menu.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::backup::BACKUP;
use super::files::{BrowseForFile, SaveAsFile};
use super::sharing::{Paste, Share};
use super::unfinished::ContinueGame;
use crate::window::app::{GamePhase, Navigate, UpdateSet};
use crate::window::ui::Offers;
use crate::window::ui::keys::{AddKeys, Ctrl, KeyGroup, Named, Scope, always, bind};
use crate::window::ui::theme::icon;
use crate::window::ui::widgets::Action;

pub fn plugin(app: &mut App) {
    app.add_keys(&SAVE_AND_SHARE, state_exists::<GamePhase>);
    app.add_keys(&OPEN, always);
    app.add_systems(Update, fill_menu.in_set(UpdateSet::Amend));
}

#[rustfmt::skip]
pub static SAVE_AND_SHARE: KeyGroup = KeyGroup { scope: Scope::General, bindings: &[
    bind(&[Ctrl('s')], &SaveAsFile, "Save"),
    bind(&[Ctrl('l'), Ctrl('k')], &Share, "Share"),
]};

#[rustfmt::skip]
static OPEN: KeyGroup = KeyGroup { scope: Scope::General, bindings: &[
    bind(&[Ctrl('o')], &BrowseForFile, "Open a file"),
    bind(&[Ctrl('v')], &Paste, "Start a game from a copied code or link"),
    bind(&[Named(Key::F3), Ctrl('u')], &ContinueGame::Latest, "Continue an unfinished game"),
]};

/// For a scene that answers both events.
pub fn save_and_share_actions() -> [Action; 2] {
    let share = Action::new(
        "Share",
        "Copy what starts this same game for a friend",
        Share,
    );
    let save = Action::new("Save", "Save this as a file", SaveAsFile);
    [
        share.with_icon(icon::SHARE_FAT),
        save.with_icon(icon::FLOPPY_DISK),
    ]
}

/// Offers Share and Save if a game is shown, and Open and Backup always.
fn fill_menu(phase: Option<Res<State<GamePhase>>>, mut offers: ResMut<Offers>) {
    if phase.is_some() {
        offers.menu.extend(save_and_share_actions());
    }
    let open = Action::new("Open", "Open a replay, a map or a scenario", BrowseForFile);
    offers.menu.push(open.with_icon(icon::FOLDER_OPEN));
    let tip = "Export or import your records, drawings and unfinished games";
    let backup = Action::new("Backup", tip, Navigate::ToDialog(BACKUP));
    offers.menu.push(backup.with_icon(icon::EXPORT));
}

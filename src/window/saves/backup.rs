//! Exports all that the player has as one file, and merges such a file in.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::drawings::Drawings;
use super::files::{BrowseForFile, FileDialog};
use super::progress::GamesInProgress;
use super::unfinished::UnfinishedGame;
use crate::record::{AnyReplay, Backup, Recorded, Records, Replay, SaveId};
use crate::window::app::{Dialog, Notices};
use crate::window::ui::widgets::{Action, Gui, Widgets, focus_first};
use crate::window::ui::{modal, theme, while_open};
use crate::words::counted;

pub const BACKUP: Dialog = Dialog::named("backup");

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(BACKUP, show_backup));
    app.add_observer(on_export);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct ExportBackup;

/// Shows the two buttons.
fn show_backup(mut gui: Gui) -> Result {
    modal(&mut gui, "Backup", 380.0, |gui, ui| {
        let about = "One file holds your records, drawings and unfinished games. Importing one \
                     removes nothing, and makes no result worse.";
        ui.paragraph(about, theme::TEXT);
        let export = Action::new("Export", "Save them all as one file", ExportBackup);
        let import = Action::new("Import", "Add those in such a file to these", BrowseForFile);
        focus_first(&Action::show_row(&[export, import], gui, ui)[0]);
    })
}

/// Asks where to save the backup.
fn on_export(
    _: On<ExportBackup>,
    records: Res<Records>,
    drawings: Res<Drawings>,
    mut games: GamesInProgress,
    mut dialog: ResMut<FileDialog>,
) {
    let backup = Backup {
        drawings: drawings.kept().map(|kept| kept.blueprint.clone()).collect(),
        records: records.clone(),
        games: games.all().into_iter().map(|game| game.replay).collect(),
    };
    dialog.save_as("gridloot-backup.json", || {
        Ok(backup.into_text()?.into_bytes())
    });
}

/// Adds whatever is not here yet. Nothing is removed, and no record gets worse.
pub fn import(
    In(backup): In<Backup>,
    mut records: ResMut<Records>,
    mut drawings: ResMut<Drawings>,
    mut games: GamesInProgress,
    mut notices: ResMut<Notices>,
) {
    records.merge(&backup.records);
    let mut new_drawings = 0;
    for drawing in backup.drawings.into_iter().rev() {
        if drawings.id_of(&drawing).is_none() {
            drawings.keep(SaveId::unused(), drawing);
            new_drawings += 1;
        }
    }
    let known = games.all();
    let mut new_games = 0;
    for replay in backup.games {
        let game = UnfinishedGame::new(SaveId::unused(), replay);
        if !known.iter().any(|known| holds_all_of(known, &game)) {
            games.unfinished.games.push(game);
            new_games += 1;
        }
    }
    let drawings = counted(new_drawings, "new drawing");
    let games = counted(new_games, "new game");
    notices.tell(format!("Imported the records, {drawings} and {games}."));
}

/// Whether a game is the imported one, or has been played on from it.
fn holds_all_of(known: &UnfinishedGame, imported: &UnfinishedGame) -> bool {
    fn goes_on_from<G: Recorded<Move: PartialEq>>(later: &Replay<G>, earlier: &Replay<G>) -> bool {
        let later_moves = later.rounds.iter().flat_map(|round| &round.moves);
        let earlier_moves = earlier.rounds.iter().flat_map(|round| &round.moves);
        let count = earlier_moves.clone().count();
        // With no move since, it may still have flags or a draft that this one lacks.
        let has_more = later_moves.clone().count() > count || later.notes == earlier.notes;
        has_more && later_moves.take(count).eq(earlier_moves)
    }
    known.starts_as(&imported.setup)
        && match (&known.replay, &imported.replay) {
            (AnyReplay::Chase(known), AnyReplay::Chase(imported)) => goes_on_from(known, imported),
            (AnyReplay::Rover(known), AnyReplay::Rover(imported)) => goes_on_from(known, imported),
            _ => false,
        }
}

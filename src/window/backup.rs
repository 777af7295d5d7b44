//! Exports all that the player has as one file, and merges such a file in.

use std::collections::HashSet;

use bevy::prelude::*;

use super::blueprints::Blueprints;
use super::events::ExportBackup;
use super::files::FileDialog;
use super::notices::Notices;
use super::unfinished::{UnfinishedGame, UnfinishedGames, shown_game};
use crate::chase::Chase;
use crate::record::{AnyReplay, Backup, Records, SaveId};
use crate::rover::Mission;
use crate::words::counted;

pub fn plugin(app: &mut App) {
    app.add_observer(on_export);
}

/// Asks where to save the backup.
fn on_export(_: On<ExportBackup>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        let drawings = world.resource::<Blueprints>().kept();
        let backup = Backup {
            drawings: drawings.map(|kept| kept.blueprint.clone()).collect(),
            records: world.resource::<Records>().clone(),
            games: games_in_progress(world),
        };
        let contents = || Ok(backup.into_text()?.into_bytes());
        world
            .resource_mut::<FileDialog>()
            .save_as("gridloot-backup.json", contents);
    });
}

/// Adds whatever is not here yet. Nothing is removed, and no record gets worse.
pub fn import(world: &mut World, backup: Backup) {
    world.resource_mut::<Records>().merge(&backup.records);

    let mut new_drawings = 0;
    let mut blueprints = world.resource_mut::<Blueprints>();
    for drawing in backup.drawings.into_iter().rev() {
        if blueprints.id_of(&drawing).is_none() {
            blueprints.keep(SaveId::unused(), drawing);
            new_drawings += 1;
        }
    }

    let mut new_games = 0;
    let mut known: HashSet<_> = games_in_progress(world)
        .iter()
        .map(AnyReplay::to_text)
        .collect();
    let mut unfinished = world.resource_mut::<UnfinishedGames>();
    for game in backup.games {
        if known.insert(game.to_text()) {
            unfinished
                .games
                .push(UnfinishedGame::new(SaveId::unused(), game));
            new_games += 1;
        }
    }

    let drawings = counted(new_drawings, "new drawing");
    let games = counted(new_games, "new game");
    let news = format!("Imported the records, {drawings} and {games}.");
    world.resource_mut::<Notices>().tell(news);
}

/// Those in the two scenes, and those that are set aside.
fn games_in_progress(world: &mut World) -> Vec<AnyReplay> {
    let shown = [shown_game::<Chase>(world), shown_game::<Mission>(world)];
    let set_aside = world.resource::<UnfinishedGames>().games.iter();
    let set_aside = set_aside.map(|game| game.replay.clone());
    shown.into_iter().flatten().chain(set_aside).collect()
}

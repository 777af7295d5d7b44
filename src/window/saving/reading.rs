//! Takes in what earlier runs and other windows have saved.

use std::ops::ControlFlow;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::{Disk, Version, lock};
use crate::record::{AnyReplay, FoundGame, Records, SaveId};
use crate::window::blueprints::Blueprints;
use crate::window::job::{Job, JobContext};
use crate::window::notices::Notices;
use crate::window::system_sets::UpdateSet;
use crate::window::unfinished::{UnfinishedGame, UnfinishedGames};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, watch_folder.run_if(resource_exists::<Disk>));
    app.add_systems(
        Update,
        (take_in_news, read_found_games)
            .chain()
            .in_set(UpdateSet::Prepare)
            .run_if(resource_exists::<Disk>),
    );
}

/// The saved games that have been found and are not read yet.
#[derive(Resource, Default)]
pub struct Reading {
    /// The newest comes last, and is read first.
    waiting: Vec<FoundGame>,
    job: Job<(SaveId, Result<AnyReplay, String>), SaveId>,
    /// Whether those that were there at the start have all been read.
    has_caught_up: bool,
}

impl Reading {
    pub fn is_busy(&self) -> bool {
        self.job.is_running() || !self.waiting.is_empty()
    }

    /// Stands in for a saved game that takes very long to read.
    #[cfg(test)]
    pub fn read_for_ever(&mut self) {
        self.job.start_io(std::future::pending());
    }
}

/// Has the saver look at the folder whenever that changes. It needs no frame for that, so what is
/// open in a hidden tab stays saved too. The window is woken only if there is news.
fn watch_folder(disk: Res<Disk>, event_loop: Option<Res<EventLoopProxyWrapper>>) {
    let event_loop = event_loop.map(|proxy| (**proxy).clone());
    let folder = lock(&disk.saver).store.folder().clone();
    let saver = Arc::downgrade(&disk.saver);
    folder.watch(move || {
        let Some(saver) = saver.upgrade() else {
            return ControlFlow::Break(());
        };
        let mut saver = lock(&saver);
        saver.look();
        let has_news = saver.store.has_news();
        // The frame that is asked for must find the saver free.
        drop(saver);
        if has_news && let Some(event_loop) = &event_loop {
            _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
        ControlFlow::Continue(())
    });
}

/// Merges the store's news into the window's records and lists.
pub fn take_in_news(
    mut disk: ResMut<Disk>,
    mut reading: ResMut<Reading>,
    mut records: ResMut<Records>,
    mut blueprints: ResMut<Blueprints>,
    mut unfinished: ResMut<UnfinishedGames>,
    mut notices: ResMut<Notices>,
) {
    // A saver that is busy with the disk must not hold up the frame.
    let Ok(news) = disk
        .saver
        .try_lock()
        .map(|mut saver| saver.store.take_news())
    else {
        return;
    };
    for notice in news.notices {
        notices.warn(notice);
    }
    if let Some(saved) = news.records {
        records.merge(&saved);
        disk.records.merge(&saved);
    }
    for id in news.gone {
        reading.waiting.retain(|game| game.id != id);
        if reading.job.is_for(&id) {
            reading.job.cancel();
        }
        // Whatever has been changed here in the meantime stays, and so is saved again.
        if let Some(Version { revision, .. }) = disk.versions.remove(&id) {
            unfinished.games.retain(|game| game.revision != revision);
            blueprints.all.retain(|kept| kept.revision != revision);
        }
    }
    for (id, blueprint) in news.blueprints {
        let revision = blueprints.keep(id, blueprint);
        disk.versions.insert(id, revision.into());
    }
    reading.waiting.extend(news.games);
}

/// Reads the found games one after the other, and adds them to the unfinished ones.
fn read_found_games(
    mut disk: ResMut<Disk>,
    mut reading: ResMut<Reading>,
    mut unfinished: ResMut<UnfinishedGames>,
    mut context: JobContext,
) {
    if !reading.job.is_running() {
        match reading.waiting.pop() {
            Some(game) => {
                let id = game.id;
                let read = async move { (id, game.read().await) };
                reading.job.start_for(id, || read);
            }
            None => reading.has_caught_up = true,
        }
    }
    match reading.job.take_answer(&mut context) {
        Some((id, Ok(replay))) => {
            let game = UnfinishedGame::new(id, replay);
            disk.versions.insert(id, game.revision.into());
            unfinished.games.push(game);
            // A game that turns up later is being played in another window.
            unfinished.is_offered |= !reading.has_caught_up;
        }
        Some((_, Err(notice))) => context.notices.warn(notice),
        None => {}
    }
}

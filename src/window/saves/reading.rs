//! Takes in what earlier runs and other windows have saved.

use std::ops::ControlFlow;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::disk::{Disk, Version, lock};
use super::drawings::Drawings;
use super::unfinished::{UnfinishedGame, UnfinishedGames};
use crate::record::Records;
use crate::window::app::{Notices, UpdateSet};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, watch_folder.run_if(resource_exists::<Disk>));
    app.add_systems(
        Update,
        take_in_news
            .in_set(UpdateSet::Prepare)
            .run_if(resource_exists::<Disk>),
    );
}

/// Has the store look at the folder whenever that changes. It needs no frame for that, so what is
/// open in a hidden tab stays saved too. The window is woken only if there is news.
fn watch_folder(disk: Res<Disk>, event_loop: Option<Res<EventLoopProxyWrapper>>) {
    let event_loop = event_loop.map(|proxy| (**proxy).clone());
    let folder = lock(&disk.store).folder.clone();
    let store = Arc::downgrade(&disk.store);
    folder.watch(move || {
        let Some(store) = store.upgrade() else {
            return ControlFlow::Break(());
        };
        let mut store = lock(&store);
        store.look();
        let has_news = store.has_news();
        // The frame that is asked for must find the store free.
        drop(store);
        if has_news && let Some(event_loop) = &event_loop {
            _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
        ControlFlow::Continue(())
    });
}

/// Merges the store's news into the window's records and lists.
pub fn take_in_news(
    mut disk: ResMut<Disk>,

    mut records: ResMut<Records>,
    mut drawings: ResMut<Drawings>,
    mut unfinished: ResMut<UnfinishedGames>,
    mut notices: ResMut<Notices>,
) {
    // A store that is busy with the disk must not hold up the frame.
    let Ok(news) = disk.store.try_lock().map(|mut store| store.take_news()) else {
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
        // Whatever has been changed here in the meantime stays, and so is saved again.
        if let Some(Version { revision, .. }) = disk.versions.remove(&id) {
            unfinished.games.retain(|game| game.revision != revision);
            drawings.all.retain(|kept| kept.revision != revision);
        }
    }
    for (id, blueprint) in news.blueprints {
        let revision = drawings.keep(id, blueprint);
        disk.versions.insert(id, revision.into());
    }
    for (id, replay) in news.games {
        let game = UnfinishedGame::new(id, replay);
        disk.versions.insert(id, game.revision.into());
        unfinished.games.insert(0, game);
    }
}

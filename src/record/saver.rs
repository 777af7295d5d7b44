//! A thread that does the saving, so that no frame waits for the disk.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::{Preferences, Progress, Slot, Store};

pub enum Chore {
    /// Makes the text of a game in progress; `None` for one that is over.
    Game(Slot, Option<Box<dyn FnOnce() -> String + Send>>),
    Progress(Progress),
    Preferences(Preferences),
}

/// Dropping it waits for the last chores.
pub struct Saver {
    chores: Option<Sender<Chore>>,
    thread: Option<JoinHandle<()>>,
}

impl Saver {
    pub fn start(mut store: Store, notify: impl Fn(String) + Send + 'static) -> Self {
        let (chores, inbox) = mpsc::channel::<Chore>();
        let thread = thread::spawn(move || {
            let mut has_complained = false;
            while let Ok(first) = inbox.recv() {
                // On a slow disk, only the latest of each kind is worth writing.
                let latest: BTreeMap<_, _> = [first]
                    .into_iter()
                    .chain(inbox.try_iter())
                    .map(|chore| (chore.slot(), chore))
                    .collect();
                for chore in latest.into_values() {
                    if let Err(error) = chore.run(&mut store)
                        && !std::mem::replace(&mut has_complained, true)
                    {
                        notify(format!(
                            "Nothing can be saved just now ({error}). You can play on."
                        ));
                    }
                }
                store.notices.drain(..).for_each(&notify);
            }
        });
        Self {
            chores: Some(chores),
            thread: Some(thread),
        }
    }

    pub fn send(&self, chore: Chore) {
        if let Some(chores) = &self.chores {
            _ = chores.send(chore);
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.chores = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Chore {
    fn slot(&self) -> Slot {
        match self {
            Self::Game(slot, _) => *slot,
            Self::Progress(_) => Slot::Progress,
            Self::Preferences(_) => Slot::Preferences,
        }
    }

    fn run(self, store: &mut Store) -> std::io::Result<()> {
        match self {
            Self::Game(slot, text) => store.save_game(slot, text.map(|text| text()).as_deref()),
            Self::Progress(progress) => store.save_progress(&progress),
            Self::Preferences(preferences) => store.save_preferences(preferences),
        }
    }
}

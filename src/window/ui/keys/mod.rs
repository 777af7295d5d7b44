//! Keys are rows in tables. The keyboard, the tips on buttons and the help page all read them.
//!
//! A plugin hands its table to `app.add_keys`, with the run condition under which it applies. The
//! tables of the core are `ui/general_keys.rs`, and the `keys.rs` of `session`, `board`, `chase`
//! and `rover`. To add a key, add a `bind` line to one of them: its shortcuts, the event that it
//! triggers, and its words on the help page.
//!
//! `Symbol('y')`, in lower case, is the key that types y on any layout. `Place` is a physical key,
//! whatever it types. `Named` is a key such as Enter.
//!
//! Browsers keep some keys for themselves, and laptops hide the F-keys, so those have a second
//! shortcut. So do the moves, which suit more than one place for the hand.

mod binding;
mod keyboard;
mod shortcut;

use std::collections::BTreeMap;
use std::hash::Hash;

use bevy::prelude::Res;
use bevy::prelude::*;

use crate::window::app::{Dialog, InputEvent};

pub use self::binding::{KeyGroup, Scope, bind, describe};
#[cfg(test)]
pub use self::shortcut::Shortcut;
pub use self::shortcut::Shortcut::{Ctrl, Named, Place, Shift, Symbol};

pub fn plugin(app: &mut App) {
    app.init_resource::<ActiveKeys>();
    app.add_systems(PreUpdate, forget_active_keys.before(NoteKeysSet));
    app.add_plugins(keyboard::plugin);
}

/// The systems that find out which tables apply in this frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct NoteKeysSet;

pub trait AddKeys {
    /// Makes a table of keys work whenever the condition holds.
    fn add_keys<M>(&mut self, group: &'static KeyGroup, condition: impl SystemCondition<M>);
}

impl AddKeys for App {
    fn add_keys<M>(&mut self, group: &'static KeyGroup, condition: impl SystemCondition<M>) {
        let mut all = self.world_mut().get_resource_or_init::<AllKeys>();
        let nth = all.0.len();
        all.0.push(group);
        self.add_systems(
            PreUpdate,
            note_keys(nth).in_set(NoteKeysSet).run_if(condition),
        );
    }
}

/// Every table, whether it applies or not, in the order in which they were added.
#[derive(Resource, Default)]
pub struct AllKeys(pub Vec<&'static KeyGroup>);

/// Makes the system that notes one table as active.
fn note_keys(nth: usize) -> impl FnMut(Res<AllKeys>, ResMut<ActiveKeys>) {
    move |all, mut active| {
        let group = all.0[nth];
        active.groups.insert((group.scope, nth), group);
    }
}

/// A run condition for keys that always apply.
pub fn always() -> bool {
    true
}

/// Empties the list, before the tables' conditions are asked again.
fn forget_active_keys(dialog: Res<State<Dialog>>, mut active: ResMut<ActiveKeys>) {
    active.groups.clear();
    active.has_dialog = *dialog != Dialog::NONE;
}

#[derive(Resource, Clone, Default)]
pub struct ActiveKeys {
    /// The tables whose conditions hold, in the order in which they are tried.
    groups: BTreeMap<(Scope, usize), &'static KeyGroup>,
    has_dialog: bool,
}

impl ActiveKeys {
    pub fn groups(&self) -> impl Iterator<Item = &'static KeyGroup> {
        self.groups.values().copied()
    }

    /// Those that no dialog is in the way of.
    fn working(&self) -> impl Iterator<Item = &'static KeyGroup> {
        self.groups().filter(|group| {
            !self.has_dialog || matches!(group.scope, Scope::Dialog | Scope::Everywhere)
        })
    }

    /// The keys that trigger an event just now, such as "M or Up", if any do.
    pub fn keys_for(&self, event: &dyn InputEvent) -> Option<String> {
        let mut taken = Vec::new();
        let mut names = Vec::new();
        for binding in self.working().flat_map(|group| group.bindings) {
            for name in binding.usable_shortcuts().map(ToString::to_string) {
                let is_for_event = binding.event.is_some_and(|bound| bound.equals(event));
                if is_for_event && !taken.contains(&name) {
                    names.push(name.clone());
                }
                taken.push(name);
            }
        }
        (!names.is_empty()).then(|| names.join(" or "))
    }
}

//! The rows that a table of keys is made of.

use super::shortcut::{Shortcut, command_key};
use crate::window::app::{InputEvent, platform};

pub struct KeyGroup {
    pub scope: Scope,
    pub bindings: &'static [Binding],
}

/// How widely a table applies. If two tables have the same key, the narrower one gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Dialog,
    /// For some of a scene's games, or some moments of them.
    Special,
    Scene,
    /// For more than one scene.
    General,
    /// Even in a dialog, and while a text field has the keyboard.
    Everywhere,
}

pub struct Binding {
    /// Any one of these triggers the event.
    pub shortcuts: &'static [Shortcut],
    /// `None` for a key that egui handles, which is listed only for the help page.
    pub event: Option<&'static dyn InputEvent>,
    /// Neighbouring bindings with the same words share one line of the help page.
    pub help: &'static str,
    /// Whether holding the key triggers the event again and again.
    pub repeats: bool,
}

pub const fn bind(
    shortcuts: &'static [Shortcut],
    event: &'static dyn InputEvent,
    help: &'static str,
) -> Binding {
    Binding {
        event: Some(event),
        ..describe(shortcuts, help)
    }
}

pub const fn describe(shortcuts: &'static [Shortcut], help: &'static str) -> Binding {
    Binding {
        shortcuts,
        event: None,
        help,
        repeats: false,
    }
}

impl Binding {
    /// Its shortcuts, less those that never reach the game on this platform.
    pub fn usable_shortcuts(&self) -> impl Iterator<Item = &'static Shortcut> + use<> {
        self.shortcuts
            .iter()
            .filter(|shortcut| !(platform::IS_BROWSER && shortcut.is_kept_by_browsers()))
    }

    /// Most keys do not repeat, or holding one would flicker a switch or drive on into a trap.
    pub const fn repeating(self) -> Self {
        Self {
            repeats: true,
            ..self
        }
    }
}

impl KeyGroup {
    /// The lines of the help page: the names of some keys, and what they do.
    pub fn help_lines(&self) -> impl Iterator<Item = (String, &'static str)> {
        let lines = self.bindings.chunk_by(|a, b| a.help == b.help);
        lines
            .map(|bindings| (list_keys(bindings), bindings[0].help))
            .filter(|(keys, _)| !keys.is_empty())
    }
}

/// Lists every binding's first shortcut, then every second one, as in "Q E Z C or Num 7 9 1 3".
fn list_keys(bindings: &[Binding]) -> String {
    let nth_shortcuts = |nth: usize| {
        let shortcuts = bindings
            .iter()
            .filter_map(|binding| binding.usable_shortcuts().nth(nth));
        let names: Vec<String> = shortcuts.map(ToString::to_string).collect();
        if names.is_empty() {
            return None;
        }
        // A prefix such as "Shift+" is written only once.
        let prefixes = [command_key(), "Shift+", "Num "];
        let is_shared = |prefix: &&str| names.iter().all(|name| name.starts_with(prefix));
        let prefix = prefixes.into_iter().find(is_shared).unwrap_or_default();
        let rests: Vec<&str> = names.iter().map(|name| &name[prefix.len()..]).collect();
        let separator = if prefix != command_key() && rests.iter().all(|rest| rest.len() == 1) {
            " "
        } else {
            ", "
        };
        Some(format!("{prefix}{}", rests.join(separator)))
    };
    (0..)
        .map_while(nth_shortcuts)
        .collect::<Vec<_>>()
        .join(" or ")
}

//! The ways to name a key, and whether a press is that key.

use std::fmt;

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode;

use crate::window::app::platform;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// The key that types this symbol, wherever the layout has it. Letters are in lower case.
    Symbol(char),
    /// A key with a name, such as Enter.
    Named(Key),
    /// The key at this place on the keyboard, whatever it types.
    Place(KeyCode),
    Shift(Key),
    /// Cmd counts as Ctrl. With Shift it is another shortcut, and browsers have many of those.
    Ctrl(char),
}

#[derive(Clone, Debug)]
pub struct KeyPress {
    pub place: KeyCode,
    pub key: Key,
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Shortcut {
    /// `isForTheBrowser` in `web/scripts/browser_keys.js` must leave these to the browser.
    pub fn is_kept_by_browsers(&self) -> bool {
        matches!(
            self,
            Self::Ctrl('l' | 'n' | 'q' | 'r') | Self::Named(Key::F11)
        )
    }

    pub fn matches(&self, press: &KeyPress) -> bool {
        if press.alt {
            // Alt is the browser's or the desktop's, unless it types a symbol, as Option does for
            // [.
            let is_typed = |symbol: char| press.key == Key::Character(symbol.to_string().into());
            return matches!(*self, Self::Symbol(it) if it.is_ascii_punctuation() && is_typed(it));
        }
        let types = |symbol: &char| press.symbol() == Some(*symbol);
        match self {
            // Shift is ignored here, because some symbols need it.
            Self::Symbol(symbol) => !press.ctrl && types(symbol),
            Self::Named(key) => !press.ctrl && !press.is_shifted_navigation() && press.key == *key,
            Self::Place(place) => !press.ctrl && press.place == *place,
            Self::Shift(key) => !press.ctrl && press.shift && press.key == *key,
            Self::Ctrl(symbol) => press.ctrl && !press.shift && types(symbol),
        }
    }
}

impl KeyPress {
    pub fn is_arrow(&self) -> bool {
        matches!(
            self.key,
            Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight
        )
    }

    /// With Shift, the arrows and the page keys are other shortcuts.
    fn is_shifted_navigation(&self) -> bool {
        self.shift && (self.is_arrow() || matches!(self.key, Key::PageUp | Key::PageDown))
    }

    /// What the key types. A layout with no Latin letters, such as Russian, counts as a US one.
    fn symbol(&self) -> Option<char> {
        let Key::Character(text) = &self.key else {
            return None;
        };
        let typed = text.chars().next()?;
        // The Latin alphabets, with all their accents, end before this character.
        let is_latin = typed < '\u{250}';
        if is_latin {
            Some(typed.to_ascii_lowercase())
        } else {
            us_symbol(self.place)
        }
    }
}

/// How the key that `Ctrl` stands for is written on this platform.
pub fn command_key() -> &'static str {
    if platform::is_apple() {
        "Cmd+"
    } else {
        "Ctrl+"
    }
}

fn us_symbol(place: KeyCode) -> Option<char> {
    match place {
        KeyCode::Comma => Some(','),
        KeyCode::Period => Some('.'),
        _ => format!("{place:?}")
            .strip_prefix("Key")?
            .to_lowercase()
            .chars()
            .next(),
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name_of = |key: &dyn fmt::Debug| {
            let shortenings = [
                ("Arrow", ""),
                ("Key", ""),
                ("Digit", ""),
                ("Numpad", "Num "),
                ("Page", "Page "),
                ("Escape", "Esc"),
            ];
            let shorten = |name: String, (long, short): (&str, &str)| name.replace(long, short);
            shortenings.into_iter().fold(format!("{key:?}"), shorten)
        };
        let command = command_key();
        match self {
            Self::Symbol(',') => write!(f, "Comma"),
            Self::Symbol('.') => write!(f, "Full stop"),
            Self::Symbol(symbol) => write!(f, "{}", symbol.to_uppercase()),
            Self::Named(key) => write!(f, "{}", name_of(key)),
            Self::Place(place) => write!(f, "{}", name_of(place)),
            Self::Shift(key) => write!(f, "Shift+{}", name_of(key)),
            Self::Ctrl(symbol) => write!(f, "{command}{}", symbol.to_uppercase()),
        }
    }
}

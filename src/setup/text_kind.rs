//! What a file is, so that one which is given in the wrong place can be told so.

use super::ParseError;
use super::code::holds_code;

/// It stands in a text for bytes that were not UTF-8.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// What a text is meant as, however damaged it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    Empty,
    Replay,
    Backup,
    SavedDrawing,
    SavedRecords,
    SavedPreferences,
    OtherJson,
    Code,
    /// It may be a map or a scenario.
    Other,
}

impl TextKind {
    pub fn of(text: &str) -> Self {
        let text = text.trim_start();
        let is_json = text.starts_with('{') && text.contains("\":");
        let has_key = |key: &str| is_json && text.contains(&format!("\"{key}\""));
        let is_saved_with = |key| has_key("version") && has_key(key);
        if text.is_empty() {
            Self::Empty
        } else if text.starts_with("gridloot replay") {
            Self::Replay
        } else if has_key("gridloot backup") || has_key("records") && has_key("drawings") {
            Self::Backup
        } else if is_saved_with("order") {
            Self::SavedDrawing
        } else if is_saved_with("stars") {
            Self::SavedRecords
        } else if is_saved_with("reduced_motion") {
            Self::SavedPreferences
        } else if is_json {
            Self::OtherJson
        } else if holds_code(text) {
            Self::Code
        } else {
            Self::Other
        }
    }

    /// Why a file of this kind will not do where `wanted`, such as "a backup", is asked for.
    pub fn is_not(self, wanted: &str) -> String {
        let (name, advice) = match self {
            Self::Empty => return format!("this file is empty, so it is not {wanted}"),
            Self::Other => return format!("this is not {wanted}"),
            Self::Replay => ("a replay", ""),
            Self::Backup => ("a backup", ""),
            Self::SavedDrawing => (
                "a drawing as the editor keeps it",
                ": open the editor, and save the drawing as a file from there",
            ),
            Self::SavedRecords => ("the game's own file of records", ""),
            Self::SavedPreferences => ("the game's own file of preferences", ""),
            Self::OtherJson => ("some other JSON", ""),
            Self::Code => ("a game's code", ": paste it, or give it to --code"),
        };
        format!("this is {name}, not {wanted}{advice}")
    }
}

impl ParseError {
    /// Advice on rows and symbols is no help with a file of another kind, or in another encoding.
    pub(super) fn for_wrong_file(self, text: &str, wanted: &str) -> Self {
        let kind = TextKind::of(text);
        if kind != TextKind::Other {
            return Self::at_start(kind.is_not(wanted));
        }
        let faulty_line = text.lines().nth(self.line - 1).unwrap_or_default();
        let is_to_blame = faulty_line.contains(UNDECODED) || self.is_lack_of_rows();
        match text.find(UNDECODED).filter(|_| is_to_blame) {
            Some(offset) => Self::at_byte(text, offset, "this is not UTF-8 text: save it as UTF-8"),
            None => self,
        }
    }
}

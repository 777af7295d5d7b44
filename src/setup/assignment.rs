//! A setting as a file gives it, whether in TOML or on a line beside a board.

use std::collections::{BTreeMap, BTreeSet};

use toml::{Spanned, Value};

use super::options::switch;
use super::text_file::Word;
use super::{Configurable, Kind, Line, ParseError};

/// What may stand before the settings on a line.
pub const HEADING: &str = "rules";

#[derive(Clone, Debug)]
pub struct Assignment {
    /// As the table of settings spells it.
    pub name: String,
    pub value: String,
    pub line: usize,
    name_column: usize,
    pub value_column: usize,
}

/// A name as the table of settings spells it.
pub fn setting_name(key: &str) -> String {
    key.trim().to_ascii_lowercase().replace('_', "-")
}

impl Assignment {
    /// The keys of a TOML text, in the order in which they stand.
    pub fn all_in_toml(text: &str) -> Result<Vec<Self>, ParseError> {
        let table: BTreeMap<Spanned<String>, Spanned<Value>> =
            toml::from_str(text).map_err(|error| explain_toml_error(text, &error))?;
        let mut entries: Vec<_> = table.into_iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        // No game has this many settings, and finding the line of each would take long.
        entries.truncate(100);
        let assignment = |(key, value): (Spanned<String>, Spanned<Value>)| {
            let [at_key, at_value] =
                [key.span(), value.span()].map(|span| ParseError::at_byte(text, span.start, ""));
            Self {
                name: setting_name(key.get_ref()),
                value: match value.into_inner() {
                    Value::String(text) => text,
                    other => other.to_string(),
                },
                line: at_key.line,
                name_column: at_key.column,
                value_column: at_value.column,
            }
        };
        Ok(entries.into_iter().map(assignment).collect())
    }

    /// The settings on a line such as `rules: mode=drive detector=true` or `turns: 12`. It is
    /// `None` only if the line could not have been meant as one.
    pub fn all_on_line<S: Configurable>(line: Line<'_>) -> Result<Option<Vec<Self>>, ParseError> {
        let all_words: Vec<_> = Word::all(line.text)
            .take_while(|word| !word.text.starts_with('#'))
            .collect();
        let words = match &all_words[..] {
            [heading, colon, rest @ ..]
                if setting_name(heading.text) == HEADING && colon.text == ":" =>
            {
                rest
            }
            words => words,
        };
        let has_heading = words.len() < all_words.len();
        if !is_meant_as_settings::<S>(words, has_heading) {
            return Ok(None);
        }
        // TOML knows best where a quoted value ends.
        if let Ok(assignments) = Self::all_in_toml(line.text) {
            let on_this_line = |assignment| Self {
                line: line.number,
                ..assignment
            };
            return Ok(Some(assignments.into_iter().map(on_this_line).collect()));
        }
        let read = |words: &[Word]| {
            let name = words[0];
            let value = match words {
                [_, sign, value] if matches!(sign.text, "=" | ":") => Some(value),
                [_, value] => Some(value),
                _ => None,
            };
            let Some(value) = value.filter(|value| value.text != "=") else {
                let typed = name.text;
                let cause = format!("write each setting as name=value, which {typed:?} is not");
                return Err(line.error(name.column, cause));
            };
            Ok(Self {
                name: setting_name(name.text),
                value: value.text.to_lowercase(),
                line: line.number,
                name_column: name.column,
                value_column: value.column,
            })
        };
        let assignments: Result<_, _> = words.chunks(3).map(read).collect();
        assignments.map(Some)
    }

    pub fn check_each_is_set_once(assignments: &[Self]) -> Result<(), ParseError> {
        let mut names = BTreeSet::new();
        match assignments.iter().find(|it| !names.insert(&it.name)) {
            Some(again) => Err(again.bad_name(format!("{} is set twice", again.name))),
            None => Ok(()),
        }
    }

    pub fn apply<S: Configurable>(&self, setup: &mut S) -> Result<(), ParseError> {
        S::setting(&self.name).map_err(|error| self.bad_name(error))?;
        setup
            .set(&self.name, &self.value)
            .map_err(|error| self.bad_value(error))
    }

    pub fn bad_name(&self, cause: impl ToString) -> ParseError {
        ParseError::new(self.line, self.name_column, cause)
    }

    pub fn bad_value(&self, cause: impl ToString) -> ParseError {
        ParseError::new(self.line, self.value_column, cause)
    }
}

/// Only the rules are looked for. A count such as `Gold: 3` cannot change a board that is drawn.
fn is_meant_as_settings<S: Configurable>(words: &[Word], has_heading: bool) -> bool {
    let words: Vec<_> = words.iter().map(|word| word.text).collect();
    let is_rule = |word: &str| {
        let name = setting_name(word);
        name == "preset" || S::rule_settings().any(|rule| rule.name == name)
    };
    let is_rule_with_value = |name: &str, value: &str| {
        let value = value.to_lowercase();
        let mut named = S::rule_settings().filter(|rule| rule.name == setting_name(name));
        named.any(|rule| match rule.kind {
            Kind::Choice(names) => names.contains(&value.as_str()),
            _ => switch(&value).is_ok() || value.parse::<u64>().is_ok(),
        })
    };
    // `Score = 0` is prose, but `Turn = 12` or `brib = 4` may be a slip.
    let could_be_name = |word: &str| {
        word.len() > 2
            && (word.starts_with(char::is_lowercase)
                || S::rule_settings().any(|rule| rule.name.starts_with(&setting_name(word))))
    };
    match words[..] {
        [_] if has_heading => true,
        _ if has_heading => words.iter().any(|&word| word == "=" || is_rule(word)),
        // Excel's way to name a file's separator.
        ["sep", "=", ..] => false,
        [name, "=", ..] if could_be_name(name) => true,
        [name, ":", ..] if is_rule(name) => true,
        [name, value] => is_rule_with_value(name, value),
        _ => words
            .windows(2)
            .any(|pair| is_rule(pair[0]) && pair[1] == "="),
    }
}

/// Names any character that a word processor or a web page put in place of the one that TOML needs.
fn explain_toml_error(text: &str, error: &toml::de::Error) -> ParseError {
    let start = error.span().map_or(0, |span| span.start);
    let error = ParseError::at_byte(text, start, error.message());
    let Some(line) = Line::all(text, 1).nth(error.line - 1) else {
        return error;
    };
    let lookalike = (1..).zip(line.text.chars()).find_map(|(column, letter)| {
        let (name, plain) = match letter {
            '\u{a0}' | '\u{2007}' | '\u{202f}' => ("a no-break space", "space"),
            '\u{200b}' | '\u{feff}' => ("a space of no width", "space"),
            '“' | '”' | '„' | '‘' | '’' => ("a curly quotation mark", "\""),
            _ if letter.is_whitespace() && !letter.is_ascii() => ("an unusual space", "space"),
            _ => return None,
        };
        let code = u32::from(letter);
        let cause = format!("this is {name} (U+{code:04X}): type a plain {plain}");
        Some(line.error(column, cause))
    });
    lookalike.unwrap_or(error)
}

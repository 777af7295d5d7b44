//! Chase scenarios in TOML: settings, and optionally a drawn city.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use toml::{Spanned, Value};

use super::picture::Alphabet;
use super::{ChaseSetup, Configurable, Line, ParseError};
use crate::chase::Layout;

const CITY: Alphabet = Alphabet {
    symbols: ".jprg",
    legend: "a city has . empty, J jewel, p officer, r ordinary robber and g greedy robber",
};

#[derive(Clone, Debug, Default)]
pub struct Scenario {
    pub title: String,
    pub about: String,
    pub setup: ChaseSetup,
}

pub fn read_scenario(text: &str) -> Result<Scenario, ParseError> {
    let table: BTreeMap<Spanned<String>, Spanned<Value>> =
        toml::from_str(text).map_err(|error| {
            ParseError::at_byte(
                text,
                error.span().map_or(0, |span| span.start),
                error.message(),
            )
        })?;
    let name_of = |key: &Spanned<String>| key.get_ref().to_ascii_lowercase().replace('_', "-");
    let mut entries: Vec<_> = table.iter().collect();
    if entries.is_empty() {
        return Err(ParseError::at_byte(text, 0, "the scenario sets nothing"));
    }
    // The preset and the city come first, since the other keys change them or must agree with them.
    entries.sort_by_key(|(key, _)| {
        (
            name_of(key) != "preset",
            name_of(key) != "city",
            key.span().start,
        )
    });

    let mut scenario = Scenario::default();
    let mut names = BTreeSet::new();
    for (key, value) in entries {
        let bad_value = |cause: String| ParseError::at_byte(text, value.span().start, cause);
        let name = name_of(key);
        if !names.insert(name.clone()) {
            return Err(ParseError::at_byte(
                text,
                key.span().start,
                format!("{name} is set twice"),
            ));
        }
        let word = match value.get_ref() {
            Value::String(word) => word.clone(),
            other => other.to_string(),
        };
        match name.as_str() {
            "title" => scenario.title = word,
            "about" => scenario.about = word,
            "preset" => {
                scenario.setup = ChaseSetup::preset(&word)
                    .ok_or_else(|| bad_value(format!("there is no preset {word:?}")))?
            }
            "city" => {
                let layout = read_city(text, value)?;
                scenario.setup.settings = layout.describe(scenario.setup.settings);
                scenario.setup.drawn = Some(Arc::new(layout));
            }
            _ => {
                ChaseSetup::setting(&name).map_err(|error| {
                    ParseError::at_byte(
                        text,
                        key.span().start,
                        format!("{error}, and title, about, preset and city"),
                    )
                })?;
                scenario
                    .setup
                    .set(&name, &word)
                    .map_err(|error| bad_value(error.to_string()))?;
            }
        }
    }
    scenario.setup.check().map_err(|error| {
        // Points at the last key that the message names, or else at the last key of all.
        let cause = error.to_string();
        let key = table
            .keys()
            .max_by_key(|key| (cause.contains(key.get_ref().as_str()), key.span().start));
        ParseError::at_byte(text, key.map_or(0, |key| key.span().start), cause)
    })?;
    Ok(scenario)
}

fn read_city(text: &str, value: &Spanned<Value>) -> Result<Layout, ParseError> {
    let start = ParseError::at_byte(
        text,
        value.span().start,
        "city must be a string of rows, between \"\"\" and \"\"\"",
    );
    let Value::String(drawing) = value.get_ref() else {
        return Err(start);
    };
    // TOML drops a line end that comes straight after the opening quotes.
    let opens_on_next_line = text
        .get(value.span())
        .is_some_and(|raw| raw.trim_start_matches(['"', '\'']).starts_with('\n'));
    let rows: Vec<_> = Line::all(drawing, start.line + usize::from(opens_on_next_line))
        .filter(|line| !line.text.trim().is_empty())
        .collect();
    if rows.is_empty() {
        return Err(start);
    }
    let marks = CITY.read_rows(&rows)?;
    let all = |symbol| {
        marks
            .iter()
            .filter(|(_, mark)| mark.symbol == symbol)
            .map(|(at, _)| at)
            .collect()
    };
    Ok(Layout {
        size: marks.size(),
        jewels: all('j'),
        ordinary: all('r'),
        greedy: all('g'),
        police: all('p'),
    })
}

//! Chase scenarios in TOML: settings, and optionally a drawn city.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use toml::{Spanned, Value};

use super::city_file::{has_city_row, put_in_order, read_city};
use super::text_grid::name_skipped;
use super::{ChaseSetup, Configurable, Line, ParseError};
use crate::chase::Layout;

type Table = BTreeMap<Spanned<String>, Spanned<Value>>;

#[derive(Clone, Debug, Default)]
pub struct Scenario {
    pub title: String,
    pub about: String,
    pub setup: ChaseSetup,
    /// What may not have been read as it was meant.
    pub remarks: Vec<String>,
}

impl Scenario {
    fn draw(&mut self, layout: Layout) {
        self.setup.settings = layout.describe(self.setup.settings);
        self.setup.drawn = Some(Arc::new(layout));
    }
}

/// Whether a text is an attempt at a scenario.
pub fn is_scenario(text: &str) -> bool {
    text.lines().any(is_assignment) || has_city_row(text)
}

/// A key as the table of settings spells it.
fn setting_name(key: &str) -> String {
    key.trim().to_ascii_lowercase().replace('_', "-")
}

fn is_assignment(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, _)| {
        let name = setting_name(key);
        ChaseSetup::setting(&name).is_ok()
            || ["title", "about", "preset", "city", "order"].contains(&&*name)
    })
}

/// Reads TOML, TOML in a code fence, or a city by itself.
pub fn read_scenario(text: &str) -> Result<Scenario, ParseError> {
    match parse_toml(text) {
        // To TOML, a city whose rows all start with a building is only comments.
        Ok(table) if table.is_empty() && has_city_row(text) => read_bare_city(text),
        Ok(table) => read_table(text, &table),
        Err(_) if has_city_row(text) && !text.lines().any(is_assignment) => read_bare_city(text),
        Err(_) if text.lines().any(is_fence) => read_fenced(text),
        Err(error) => Err(error),
    }
}

fn parse_toml(text: &str) -> Result<Table, ParseError> {
    toml::from_str(text).map_err(|error: toml::de::Error| {
        let start = error.span().map_or(0, |span| span.start);
        let error = ParseError::at_byte(text, start, error.message());
        let line = Line::all(text, 1).nth(error.line - 1);
        line.and_then(find_lookalike).unwrap_or(error)
    })
}

/// Names a character that word processors and web pages put in place of the one that TOML needs.
fn find_lookalike(line: Line<'_>) -> Option<ParseError> {
    (1..).zip(line.text.chars()).find_map(|(column, letter)| {
        let (name, plain) = match letter {
            '\u{a0}' | '\u{2007}' | '\u{202f}' => ("a no-break space", "space"),
            '\u{200b}' | '\u{feff}' => ("a space of no width", "space"),
            '“' | '”' | '„' | '‘' | '’' => ("a curly quotation mark", "\""),
            _ if letter.is_whitespace() && !letter.is_ascii() => ("an unusual space", "space"),
            _ => return None,
        };
        let code = u32::from(letter);
        Some(line.error(
            column,
            format!("this is {name} (U+{code:04X}): type a plain {plain}"),
        ))
    })
}

fn read_bare_city(text: &str) -> Result<Scenario, ParseError> {
    let mut scenario = Scenario::default();
    let layout = read_city(Line::all(text, 1), &mut scenario.remarks)?;
    scenario.draw(layout);
    scenario
        .setup
        .check()
        .map_err(|error| ParseError::at_byte(text, 0, error))?;
    Ok(scenario)
}

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~")
}

fn read_fenced(text: &str) -> Result<Scenario, ParseError> {
    // The lines outside are left blank, so that the others keep their numbers.
    let mut inside = String::new();
    let mut outside = Vec::new();
    let mut fences_passed = 0;
    for line in Line::all(text, 1) {
        if is_fence(line.text) {
            fences_passed += 1;
        } else if fences_passed == 1 {
            inside.push_str(line.text);
        } else if is_assignment(line.text) {
            return Err(line.error(
                1,
                "this looks like a setting, but stands outside the code fence",
            ));
        } else {
            outside.push(line);
        }
        inside.push('\n');
    }
    let mut scenario = read_table(&inside, &parse_toml(&inside)?)?;
    scenario.remarks.extend(name_skipped(outside.into_iter()));
    Ok(scenario)
}

fn read_table(text: &str, table: &Table) -> Result<Scenario, ParseError> {
    let name_of = |key: &Spanned<String>| setting_name(key.get_ref());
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
                let layout = read_city_value(text, value, &mut scenario.remarks)?;
                scenario.draw(layout);
            }
            "order" => {
                let layout = scenario.setup.drawn.as_mut().map(Arc::make_mut);
                let layout = layout.ok_or_else(|| bad_value("order needs a city".into()))?;
                put_in_order(layout, &word).map_err(bad_value)?;
            }
            _ => {
                ChaseSetup::setting(&name).map_err(|error| {
                    ParseError::at_byte(
                        text,
                        key.span().start,
                        format!("{error}, and title, about, preset, city and order"),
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

fn read_city_value(
    text: &str,
    value: &Spanned<Value>,
    remarks: &mut Vec<String>,
) -> Result<Layout, ParseError> {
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
    if drawing.trim().is_empty() {
        return Err(start);
    }
    read_city(
        Line::all(drawing, start.line + usize::from(opens_on_next_line)),
        remarks,
    )
}

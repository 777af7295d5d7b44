//! Chase scenarios: settings in TOML, a drawn city, or both.

use std::sync::Arc;

use super::assignment::{Assignment, setting_name};
use super::board_text::{Alphabet, BoardKind, BoardText};
use super::city_file::{
    RobberCounts, TRANSCRIPT_REMARK, could_be_from_a_transcript, put_in_order, read_city,
    remark_on_robbers,
};
use super::{ChaseSetup, Configurable, Line, ParseError};

/// The keys that a scenario has beside the settings.
const OWN_KEYS: [&str; 6] = ["title", "about", "preset", "city", "legend", "order"];

#[derive(Clone, Debug, Default)]
pub struct Scenario {
    pub title: String,
    pub about: String,
    pub setup: ChaseSetup,
    /// What may not have been read as it was meant.
    pub remarks: Vec<String>,
}

/// Whether a text that cannot be read was meant as a scenario, rather than as a map.
pub fn is_meant_as_scenario(text: &str) -> bool {
    let alphabet = Alphabet::usual(BoardKind::City);
    let has_figures = |line: &str| {
        let letters = || line.chars().filter(|letter| letter.is_alphabetic());
        letters().next().is_some() && letters().all(|letter| alphabet.knows(letter))
    };
    text.lines()
        .any(|line| key_on(line).is_some() || has_figures(line))
}

pub fn read_scenario(text: &str) -> Result<Scenario, ParseError> {
    Scenario::read(text, None, RobberCounts::default())
}

impl Scenario {
    /// The legend and the counts are those of the command line, which override the file's own.
    pub fn read(
        text: &str,
        legend: Option<&str>,
        counts: RobberCounts,
    ) -> Result<Self, ParseError> {
        let read = Self::from_text(text, legend, counts);
        read.map_err(|error| error.for_wrong_file(text, "a scenario"))
    }

    /// What is not TOML goes to the reader of boards, and so does the `city` string.
    fn from_text(
        text: &str,
        legend_option: Option<&str>,
        counts: RobberCounts,
    ) -> Result<Self, ParseError> {
        let (mut assignments, mut lines) = split_off_toml(text)?;
        Assignment::check_each_is_set_once(&assignments)?;
        let mut take = |name| assignments.extract_if(.., |it| it.name == name).next();
        let (city, legend) = (take("city"), take("legend"));
        // The lines borrow these two texts, which must therefore outlive their blocks.
        let (legend_line, drawing);
        if let Some(legend) = legend {
            legend_line = format!("legend: {}", legend.value.replace('\n', " "));
            lines.extend(Line::all(&legend_line, legend.line));
        }
        if let Some(city) = &city {
            drawing = city_drawing(text, city)?;
            let above = lines.iter().take_while(|line| line.number < city.line);
            let place = above.count();
            lines.splice(place..place, Line::all(&drawing, city.line));
        }

        let mut read =
            BoardText::read::<ChaseSetup>(lines.into_iter(), BoardKind::City, legend_option)?;
        assignments.append(&mut read.assignments);
        if read.board.is_none() && (city.is_some() || assignments.is_empty()) {
            let cause = read.no_rows().cause;
            return Err(match city {
                Some(city) => city.bad_value(cause),
                None => ParseError::at_start(format!("the scenario sets nothing, and {cause}")),
            });
        }
        check_prose(text, &read)?;
        let mut scenario = Self::of(&assignments, &read, counts)?;
        // A `city` in the manual's own symbols, as the game writes one, means what it says.
        if let Some(board) = &read.board
            && (city.is_none() || !board.has_usual_symbols())
        {
            let is_counted = counts.is_given() || RobberCounts::in_file(&assignments).is_given();
            let layout = scenario.setup.drawn.as_deref().filter(|_| !is_counted);
            scenario.remarks.extend(layout.and_then(remark_on_robbers));
            scenario.remarks.extend(read.remark_on_border());
        }
        Ok(scenario)
    }

    fn of(
        assignments: &[Assignment],
        read: &BoardText,
        counts: RobberCounts,
    ) -> Result<Self, ParseError> {
        Assignment::check_each_is_set_once(assignments)?;
        let mut scenario = Self {
            remarks: read.remark_on_prose().into_iter().collect(),
            ..Self::default()
        };
        let setup = &mut scenario.setup;
        // The preset and the city come first, since the other keys change them or must agree with
        // them.
        if let Some(preset) = assignments.iter().find(|it| it.name == "preset") {
            let unknown = || preset.bad_value(format!("there is no preset {:?}", preset.value));
            *setup = ChaseSetup::preset(&preset.value).ok_or_else(unknown)?;
        }
        if let Some(board) = &read.board {
            let mut layout = read_city(board)?;
            let all_counts = [counts, RobberCounts::in_file(assignments)];
            if let Some(counts) = all_counts.into_iter().find(|it| it.is_given()) {
                counts
                    .share_out(&mut layout)
                    .map_err(ParseError::at_start)?;
            }
            setup.settings = layout.describe(setup.settings);
            setup.drawn = Some(Arc::new(layout));
            if could_be_from_a_transcript(board, &read.alphabet) {
                scenario.remarks.push(TRANSCRIPT_REMARK.into());
            }
        }
        for assignment in assignments {
            match assignment.name.as_str() {
                "preset" => {}
                // The command line's counts have overridden these.
                "ordinary" | "greedy" if setup.is_drawn() && counts.is_given() => {}
                "title" => scenario.title.clone_from(&assignment.value),
                "about" => scenario.about.clone_from(&assignment.value),
                "order" => {
                    let layout = setup.drawn.as_mut().map(Arc::make_mut);
                    let layout =
                        layout.ok_or_else(|| assignment.bad_value("order needs a city"))?;
                    put_in_order(layout, &assignment.value)
                        .map_err(|cause| assignment.bad_value(cause))?;
                }
                name => {
                    let unknown = |error| format!("{error}, {}", OWN_KEYS.join(", "));
                    ChaseSetup::setting(name)
                        .map_err(|error| assignment.bad_name(unknown(error)))?;
                    assignment.apply(setup)?;
                }
            }
        }
        setup.check().map_err(|error| {
            // Points at the last key that the message names, if it names any.
            let cause = error.to_string();
            let named = assignments.iter().rfind(|it| cause.contains(&it.name));
            named.map_or(ParseError::at_start(&cause), |it| it.bad_name(&cause))
        })?;
        Ok(scenario)
    }
}

/// The name before `=`, if it is one of a scenario's.
fn key_on(line: &str) -> Option<String> {
    let name = setting_name(line.split_once('=')?.0);
    (ChaseSetup::setting(&name).is_ok() || OWN_KEYS.contains(&name.as_str())).then_some(name)
}

fn is_fence(line: &Line) -> bool {
    let text = line.text.trim_start();
    text.starts_with("```") || text.starts_with("~~~")
}

/// The keys of the part that is TOML, and the other lines. That part is the whole text, or what is
/// in its first code fence, or nothing.
fn split_off_toml(text: &str) -> Result<(Vec<Assignment>, Vec<Line<'_>>), ParseError> {
    let lines: Vec<_> = Line::all(text, 1).collect();
    let is_all_toml = Assignment::all_in_toml(text).is_ok();
    let part = match lines.iter().position(is_fence) {
        Some(fence) if !is_all_toml => {
            let inside = lines[fence + 1..].iter().take_while(|line| !is_fence(line));
            fence + 1..fence + 1 + inside.count()
        }
        _ => 0..lines.len(),
    };
    // Blank lines stand in for those above it, so that its own keep their numbers.
    let mut toml = "\n".repeat(part.start);
    for line in &lines[part.clone()] {
        toml.extend([line.text, "\n"]);
    }
    let has_bare_city = match Assignment::all_in_toml(&toml) {
        Ok(_) => lines[part.clone()].iter().any(is_walled_row),
        Err(error) => lines
            .get(error.line - 1)
            .is_some_and(|line| key_on(line.text).is_none()),
    };
    if has_bare_city && !has_city_key(&toml) {
        return Ok((Vec::new(), lines));
    }
    let outside = [&lines[..part.start], &lines[part.end..]].concat();
    Ok((Assignment::all_in_toml(&toml)?, outside))
}

/// To TOML, a row that starts with a building is a comment.
fn is_walled_row(line: &Line) -> bool {
    let mut words = line.text.split_whitespace();
    let Some(first) = words.next().filter(|first| first.starts_with('#')) else {
        return false;
    };
    let cells: Vec<char> = match first.trim_matches('#') {
        "" => words.map(|word| word.parse().unwrap_or('?')).collect(),
        touching => touching.replace([',', ';', '|'], "").chars().collect(),
    };
    let alphabet = Alphabet::usual(BoardKind::City);
    let is_known = |&&cell: &&char| alphabet.knows(cell) || "-_".contains(cell);
    let known: Vec<_> = cells.iter().filter(is_known).collect();
    2 * known.len() > cells.len() && known.iter().any(|cell| cell.is_alphabetic())
}

/// The `city` string, set out so that each of its characters keeps its line and column.
fn city_drawing(text: &str, city: &Assignment) -> Result<String, ParseError> {
    let line = text.lines().nth(city.line - 1).unwrap_or_default();
    let typed: String = line.chars().skip(city.value_column - 1).collect();
    let quotes = typed.len() - typed.trim_start_matches(['"', '\'']).len();
    if quotes == 0 {
        return Err(city.bad_value("city must be a string of rows, between \"\"\" and \"\"\""));
    }
    // TOML drops a line end that comes straight after the opening quotes.
    let lead = if typed.len() == quotes {
        "\n".to_owned()
    } else {
        // A space of no width counts as a column, and is never a cell.
        "\u{200b}".repeat(city.value_column - 1 + quotes)
    };
    Ok(lead + &city.value)
}

/// Among settings with no fence round them, a line of prose may be one more that has a slip in it.
fn check_prose(text: &str, read: &BoardText) -> Result<(), ParseError> {
    if Line::all(text, 1).any(|line| is_fence(&line)) {
        return Ok(());
    }
    if read.board.is_none() {
        return Assignment::all_in_toml(text).map(drop);
    }
    let is_stray = |line: &&Line| !line.text.trim_start().starts_with('#');
    match read.prose.iter().find(is_stray) {
        Some(line) if text.lines().any(|line| key_on(line).is_some()) && !has_city_key(text) => {
            let cause = "this is neither a setting nor a row: start a comment with #";
            Err(line.error(1, cause))
        }
        _ => Ok(()),
    }
}

fn has_city_key(text: &str) -> bool {
    text.lines()
        .any(|line| key_on(line).as_deref() == Some("city"))
}

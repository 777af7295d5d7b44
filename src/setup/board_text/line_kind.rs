//! Tells the rows from the rulings, fences and prose round them. A line that is none of those
//! is taken for a row, and so is refused where it goes wrong.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::Alphabet;
use super::glyphs::{BAR, Glyph, SPACE, ScannedLine, Style, trim};
use super::numbering::is_column_numbers;
use crate::setup::ParseError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Row,
    Ruling,
    ColumnNumbers,
    Fence,
    Prose,
    /// It has only spaces, tabs or commas.
    Blank,
}

/// Each line with its kind, in the order of the file.
pub struct SortedLines<'a>(pub Vec<(LineKind, &'a ScannedLine<'a>)>);

impl<'a> SortedLines<'a> {
    pub fn of_kind(&self, wanted: LineKind) -> impl Iterator<Item = &'a ScannedLine<'a>> {
        let lines = self.0.iter().filter(move |(kind, _)| *kind == wanted);
        lines.map(|&(_, line)| line)
    }
}

/// If the rows have dashes where there would be dots, the alphabet learns that too.
pub fn sort_lines<'a>(
    lines: &'a [ScannedLine<'a>],
    alphabet: &mut Alphabet,
) -> Result<SortedLines<'a>, ParseError> {
    let fences = Fences::among(lines, alphabet);
    let is_clear_row = |line: &&ScannedLine| {
        let is_something_else = fences.contains(line)
            || has_word(line, alphabet)
            || is_strokes(line)
            || is_column_numbers(line, alphabet);
        let is_possible = !fences.exclude(line) || alphabet.knows_all(&line.symbols);
        !line.symbols.is_empty() && !is_something_else && is_possible
    };
    let clear_rows: Vec<_> = lines.iter().filter(is_clear_row).collect();

    let is_used = |symbol| clear_rows.iter().any(|row| row.has(symbol));
    let has_blanks = clear_rows.iter().any(|row| row.blank_cells() > 0);
    let dash = DASHES.into_iter().find(|&dash| is_used(dash));
    if let Some(dash) = dash.filter(|_| !is_used('.') && !has_blanks) {
        alphabet.write_empty_as(dash);
    }
    let alphabet = &*alphabet;
    let mut symbols = clear_rows.iter().flat_map(|row| &row.symbols);
    let has_empty_cells = has_blanks || symbols.any(|&symbol| alphabet.is_empty_cell(symbol));

    let comparison = typical_row(&clear_rows, &fences, alphabet).map(|typical| Comparison {
        typical,
        width: cell_count(typical, alphabet),
        style: typical.style(),
        has_touching_cells: typical.has_touching_cells(),
        has_empty_cells,
        dashed_lines: lines.iter().filter(|line| is_strokes(line)).count(),
        alphabet,
    });
    let mut sorted = Vec::new();
    for (nth, line) in lines.iter().enumerate() {
        let kind = match &comparison {
            _ if fences.contains(line) => LineKind::Fence,
            None if line.symbols.is_empty() => LineKind::Blank,
            // With no clear row to go by, whatever might be one is refused for what is wrong with
            // it.
            None if fences.exclude(line) => LineKind::Prose,
            None if is_column_numbers(line, alphabet) => LineKind::Row,
            None if loose_symbols(line, alphabet).len() > 2 => LineKind::Row,
            None => LineKind::Prose,
            Some(comparison) => {
                let is_outside = fences.exclude(line) && !fences.exclude(comparison.typical);
                let with_words = |other: Option<&'a ScannedLine>| {
                    other
                        .filter(|other| other.line.number.abs_diff(line.line.number) == 1)
                        .filter(|other| has_word(other, alphabet) && !fences.contains(other))
                };
                let titles = Titles {
                    above: with_words(lines[..nth].last()),
                    below: with_words(lines.get(nth + 1)),
                };
                comparison.kind_of(line, is_outside, &titles)?
            }
        };
        sorted.push((kind, line));
    }
    Ok(SortedLines(sorted))
}

/// The numbers of the lines that open and close code fences.
struct Fences(Vec<usize>);

impl Fences {
    fn among(lines: &[ScannedLine], alphabet: &Alphabet) -> Self {
        let starting_with = |fence: &str| -> Vec<usize> {
            let is_fence = |line: &&ScannedLine| {
                let text = line.line.text.trim().trim_end_matches([',', ';']);
                text.strip_prefix(fence).is_some_and(|rest| {
                    let name = rest.trim_start_matches(['`', ' ']);
                    let is_name = name.chars().all(char::is_alphanumeric);
                    name.is_empty() || is_name && !name.chars().all(|letter| alphabet.knows(letter))
                })
            };
            let fences = lines.iter().filter(is_fence);
            fences.map(|fence| fence.line.number).collect()
        };
        // `~~~` is also three cells of sand, so it is a fence only where that could not be a row.
        let is_other_row = |line: &ScannedLine| {
            alphabet.knows_all(&line.symbols) && ![0, 3].contains(&line.symbols.len())
        };
        let tildes = starting_with("~~~");
        let are_tildes_fences =
            !alphabet.knows('~') || tildes.len() % 2 == 0 && lines.iter().any(is_other_row);
        let mut numbers = starting_with("```");
        if are_tildes_fences {
            numbers.extend(tildes);
            numbers.sort_unstable();
        }
        Self(numbers)
    }

    fn contains(&self, line: &ScannedLine) -> bool {
        self.0.binary_search(&line.line.number).is_ok()
    }

    /// Whether there are fences, and the line is in none of them.
    fn exclude(&self, line: &ScannedLine) -> bool {
        let passed = self.0.partition_point(|&fence| fence < line.line.number);
        !self.0.is_empty() && passed % 2 == 0
    }
}

/// The first row of the commonest width. One in a fence is preferred, and one that is no pattern.
fn typical_row<'a>(
    rows: &[&'a ScannedLine<'a>],
    fences: &Fences,
    alphabet: &Alphabet,
) -> Option<&'a ScannedLine<'a>> {
    let mut tally = BTreeMap::new();
    for row in rows {
        *tally.entry(cell_count(row, alphabet)).or_insert(0) += 1;
    }
    rows.iter().copied().min_by_key(|row| {
        let rows_as_wide = tally[&cell_count(row, alphabet)];
        let could_be_banner =
            !row.has(BAR) && (is_pattern(&row.symbols) || is_uniform(&row.symbols));
        (fences.exclude(row), could_be_banner, Reverse(rows_as_wide))
    })
}

/// The cells that a line would have as a row, without its number.
fn cell_count(line: &ScannedLine, alphabet: &Alphabet) -> usize {
    let is_cell = |&&symbol: &&char| !symbol.is_ascii_digit() || alphabet.knows(symbol);
    line.symbols.iter().filter(is_cell).count() + line.blank_cells()
}

/// The lines with words that touch a line.
struct Titles<'a> {
    above: Option<&'a ScannedLine<'a>>,
    below: Option<&'a ScannedLine<'a>>,
}

/// What the board's rows are like, to hold the doubtful lines against.
struct Comparison<'a> {
    typical: &'a ScannedLine<'a>,
    width: usize,
    style: Style,
    has_touching_cells: bool,
    has_empty_cells: bool,
    dashed_lines: usize,
    alphabet: &'a Alphabet,
}

impl Comparison<'_> {
    fn kind_of(
        &self,
        line: &ScannedLine,
        is_outside_fence: bool,
        titles: &Titles,
    ) -> Result<LineKind, ParseError> {
        Ok(if self.is_side_of_banner(line, titles) {
            LineKind::Ruling
        } else if line.symbols.is_empty() && !line.has(BAR) {
            let is_like_rows = match self.typical.spreadsheet_separator() {
                Some(separator) => line.has(separator),
                None => line.glyphs.len() == self.typical.glyphs.len(),
            };
            if is_like_rows && self.alphabet.knows(SPACE) {
                LineKind::Row
            } else {
                LineKind::Blank
            }
        } else if !is_outside_fence && is_column_numbers(line, self.alphabet) {
            LineKind::ColumnNumbers
        } else if is_strokes(line) && self.is_ruling(line, titles)? || self.is_banner(line, titles)
        {
            LineKind::Ruling
        } else if is_outside_fence || has_word(line, self.alphabet) {
            self.prose_or_row(line)?
        } else {
            LineKind::Row
        })
    }

    /// A line of strokes is a ruling, unless the strokes are set out as a row's cells are.
    fn is_ruling(&self, line: &ScannedLine, titles: &Titles) -> Result<bool, ParseError> {
        let length = line.symbols.len();
        if line.style() != self.style || length > self.width + 1 {
            return Ok(true);
        }
        if self.alphabet.knows_all(&line.symbols) {
            let title_length = titles
                .above
                .map(|title| title.line.text.trim().chars().count());
            if self.style == Style::Touching && title_length == Some(length) {
                return Err(line.error(
                    "this could be a row or the title's underline: put a blank line above a row",
                ));
            }
            return Ok(false);
        }
        // A lone line with a dash for each cell may be a row that was written in another way.
        let is_cell_like = |symbol: &char| DASHES.contains(symbol) || self.alphabet.knows(*symbol);
        let is_like_row = length == self.width && line.symbols.iter().all(is_cell_like);
        let is_part_of_frame = self.style == Style::Barred || self.dashed_lines > 1;
        let is_explained = self.has_empty_cells && is_part_of_frame && is_uniform(&line.symbols);
        Ok(!is_like_row || is_explained || titles.above.is_some())
    }

    /// A pattern such as `*****` is a banner if it is clearly not as wide as a row.
    fn is_banner(&self, line: &ScannedLine, titles: &Titles) -> bool {
        let is_no_ornament =
            |&symbol: &char| symbol.is_alphanumeric() || self.alphabet.is_empty_cell(symbol);
        if !is_pattern(&line.symbols) || line.symbols.iter().any(is_no_ornament) || is_strokes(line)
        {
            return false;
        }
        let could_be_cells = self.style != Style::Barred && self.alphabet.knows_all(&line.symbols);
        if line.style() != self.style && !could_be_cells {
            return true;
        }
        // The top of a wall round the board is no banner, since its sides would be read as cells.
        let ends = [self.typical.symbols.first(), self.typical.symbols.last()];
        let mut by_titles = [titles.above, titles.below].into_iter().flatten();
        let is_box = by_titles.any(|title| title.symbols.first() == line.symbols.first());
        let is_wall = ends == [line.symbols.first(); 2] && !is_box;
        let length = line.symbols.len();
        let is_by_title = titles.above.or(titles.below).is_some();
        !is_wall && length.abs_diff(self.width) > 2 && (length > self.width || is_by_title)
    }

    /// The space that a box leaves above or below its title, such as `*          *`.
    fn is_side_of_banner(&self, line: &ScannedLine, titles: &Titles) -> bool {
        let [first, inside @ .., last] = trim(&line.glyphs, Glyph::is_blank) else {
            return false;
        };
        let is_in_same_box = |title: &ScannedLine| {
            let title = trim(&title.glyphs, Glyph::is_blank);
            title.len() == inside.len() + 2 && title[0].letter == first.letter
        };
        first.letter == last.letter
            && inside.iter().all(Glyph::is_blank)
            && titles.above.or(titles.below).is_some_and(is_in_same_box)
    }

    /// A line with words is prose, unless it holds a row or could be a mistyped one.
    fn prose_or_row(&self, line: &ScannedLine) -> Result<LineKind, ParseError> {
        if !self.holds_row(line) && !self.could_be_mistyped_row(line) {
            return Ok(LineKind::Prose);
        }
        let is_stray = |glyph: &&Glyph| !glyph.is_gap() && !self.alphabet.knows(glyph.letter);
        let Some(stray) = line.glyphs.iter().find(is_stray) else {
            return Ok(LineKind::Row);
        };
        let cause = format!(
            "this looks like a row, but has words or unknown characters in it, such as {:?}: put a \
             label or a comment on a line of its own ({})",
            stray.letter,
            self.alphabet.with_advice()
        );
        Err(line.line.error(stray.column, cause))
    }

    /// Whether the symbols between its words are about enough for a row.
    fn holds_row(&self, line: &ScannedLine) -> bool {
        if self.style == Style::Barred && !line.has(BAR) && has_word(line, self.alphabet) {
            return false;
        }
        let loose = loose_symbols(line, self.alphabet);
        if !is_uniform(&loose) {
            return loose.len() + 1 >= self.width;
        }
        // Such as `*** Mars ***`.
        let words: Vec<_> = line.line.text.split_whitespace().collect();
        let is_run =
            |word: &str| word.len() > 1 && word.as_bytes().windows(2).all(|it| it[0] == it[1]);
        let is_ornament =
            matches!(words[..], [first, _, .., last] if first == last && is_run(first));
        let is_one_short = loose.len() > 2 && loose.len() + 1 == self.width;
        (loose.len() == self.width || is_one_short) && !is_ornament
    }

    /// Whether it is about as long as a row, and starts like one or is largely made of symbols.
    fn could_be_mistyped_row(&self, line: &ScannedLine) -> bool {
        let is_as_long = |length: usize| length.abs_diff(self.width) <= 1;
        let is_known = |glyph: &&Glyph| self.alphabet.knows(glyph.letter);
        // Where the cells touch, a row with a letter in the wrong place looks like one word.
        let is_row_as_word = |word: &[Glyph]| {
            let is_alone = word.len() == line.symbols.len();
            let known = word.iter().filter(is_known).count();
            let has_all_cells = known >= 3 && known + 1 >= self.width;
            3 * known > word.len() && (has_all_cells || is_alone && is_as_long(word.len()))
        };
        is_as_long(line.symbols.len()) && line.symbols.first() == Some(&'.')
            || self.has_touching_cells && line.glyphs.split(Glyph::is_gap).any(is_row_as_word)
    }
}

/// The symbols and the blank cells of a line that are no part of a word.
fn loose_symbols(line: &ScannedLine, alphabet: &Alphabet) -> Vec<char> {
    let mut loose = vec![SPACE; line.blank_cells()];
    let ends_token = |glyph: &Glyph| glyph.is_gap() || glyph.letter == ':';
    for token in line.glyphs.split(ends_token) {
        let letters: Vec<_> = token.iter().map(|glyph| glyph.letter).collect();
        let runs = letters.chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic());
        let known_runs = runs.filter(|run| alphabet.knows_all(run));
        let symbols: Vec<_> = known_runs.flatten().collect();
        // A single symbol on a word is only its punctuation.
        if symbols.len() > 1 || symbols.len() == letters.len() {
            loose.extend(symbols);
        }
    }
    loose
}

/// What people write for an empty cell in place of a dot.
const DASHES: [char; 2] = ['-', '_'];

/// Such as `+-+-+`, `|---|:-:|` or `=====`.
fn is_strokes(line: &ScannedLine) -> bool {
    let is_box_drawing = |symbol| ('\u{2500}'..='\u{257f}').contains(&symbol);
    let is_stroke = |&symbol: &char| "-_=–—¯‾".contains(symbol) || is_box_drawing(symbol);
    let is_stroke_or_joint = |symbol: &char| is_stroke(symbol) || matches!(symbol, '+' | ':');
    line.symbols.iter().any(is_stroke) && line.symbols.iter().all(is_stroke_or_joint)
}

/// Whether it repeats one symbol, or two in turn.
pub fn is_pattern(symbols: &[char]) -> bool {
    symbols.len() > 2 && symbols.windows(3).all(|three| three[0] == three[2])
}

fn is_uniform(symbols: &[char]) -> bool {
    symbols.windows(2).all(|pair| pair[0] == pair[1])
}

/// A word is three different letters together, none of them tripled, and not all of them symbols.
fn has_word(line: &ScannedLine, alphabet: &Alphabet) -> bool {
    let is_word = |run: &[Glyph]| {
        let lower_case = |glyph: &Glyph| glyph.letter.to_ascii_lowercase();
        let letters: Vec<_> = run.iter().map(lower_case).collect();
        letters.iter().collect::<BTreeSet<_>>().len() >= 3
            && !letters.windows(3).any(is_uniform)
            && !alphabet.knows_all(&letters)
    };
    line.glyphs
        .split(|glyph| !glyph.letter.is_alphabetic())
        .any(is_word)
}

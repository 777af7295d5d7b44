//! The numbers or letters that count a board's rows and columns. They are dropped only if they
//! count rightly, since otherwise a row or a column is missing, or they are mistyped cells.

use super::Alphabet;
use super::glyphs::{BAR, Glyph, ScannedLine};
use super::rows::Row;
use crate::setup::ParseError;
use crate::setup::text_file::Word;

/// Whether a line has only digits, is `A B C` and so on, or gives a size.
pub fn is_column_numbers(line: &ScannedLine, alphabet: &Alphabet) -> bool {
    let symbols = &line.symbols;
    let is_lettering = symbols.len() > 1 && lower_case(symbols) == letters(symbols.len());
    // A numbered row whose cells are all blank has only digits too, but only at its ends.
    let start = End::Left
        .label(&line.glyphs)
        .map_or(0, |label| label.length);
    let rest = &line.glyphs[start..];
    let inside = &rest[..rest.len() - End::Right.label(rest).map_or(0, |label| label.length)];
    let is_blank_row = start > 0 && line.blank_cells() > 0 && inside.iter().all(Glyph::is_gap);
    let is_numbering = symbols.iter().all(char::is_ascii_digit) && !is_blank_row;
    (is_numbering || is_lettering || size_on(line).is_some()) && !alphabet.knows_all(symbols)
}

/// The two numbers of a line such as `4 7` or `4 x 7`.
fn size_on(line: &ScannedLine) -> Option<[usize; 2]> {
    let words = Word::all(line.line.text).flat_map(|word| word.text.split(['x', 'X', '×', '*']));
    let mut numbers = words.filter(|&word| !["", "by"].contains(&word));
    let size = [numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?];
    // In a row that is numbered at both ends, such as `2 x * 2`, the signs are cells.
    let signs = line.symbols.iter().filter(|it| "xX×*".contains(**it));
    (numbers.next().is_none() && signs.count() < 2).then_some(size)
}

/// The columns may be counted from 0 or 1, in full or with the tens above the units. A line may
/// also give the size of the board.
pub fn check_column_numbers(
    line: &ScannedLine,
    height: usize,
    width: usize,
) -> Result<(), ParseError> {
    if [Some([height, width]), Some([width, height])].contains(&size_on(line)) {
        return Ok(());
    }
    let written = lower_case(&line.symbols);
    let counts_from = |first: usize| {
        let numbers = || first..first + width;
        let in_full: String = numbers().map(|number| number.to_string()).collect();
        let padded: String = numbers().map(|number| format!("{number:02}")).collect();
        let is_one_digit_of_each = |place: usize| {
            let digits = numbers().map(|number| (number / place % 10).to_string());
            let digits: String = digits.collect();
            let without_noughts = digits.trim_start_matches('0');
            !without_noughts.is_empty()
                && (written == digits || place > 1 && written == without_noughts)
        };
        written == in_full
            || written == padded
            || [1, 10, 100].into_iter().any(is_one_digit_of_each)
    };
    if counts_from(0) || counts_from(1) || written == letters(width) {
        return Ok(());
    }
    let cause = format!(
        "this is no row, and it does not count the columns or give the size of the {height} × \
         {width} board either"
    );
    Err(line.error(cause))
}

fn lower_case(symbols: &[char]) -> String {
    symbols.iter().map(char::to_ascii_lowercase).collect()
}

fn letters(count: usize) -> String {
    ('a'..='z').take(count).collect()
}

/// Takes the numbers off both ends of the rows.
pub fn remove_row_numbers(rows: &mut [Row], alphabet: &Alphabet) -> Result<(), ParseError> {
    for end in [End::Left, End::Right] {
        let labels: Option<Vec<_>> = rows.iter().map(|row| end.label(row.glyphs)).collect();
        let Some(labels) = labels else { continue };
        let mut numbers: Vec<_> = labels.iter().map(|label| label.number).collect();
        if numbers.first() > numbers.last() {
            numbers.reverse();
        }
        let counts_from = |first: usize| numbers.iter().copied().eq(first..first + rows.len());
        let is_counting = counts_from(0) || counts_from(1);
        let could_be_cells = labels.iter().all(|label| alphabet.knows_all(&label.text));
        let is_lone = rows.len() == 1 && (could_be_cells || !rows[0].source.has(BAR));
        let has_digits = labels.iter().all(|label| label.text[0].is_ascii_digit());
        let top = rows[0].source;
        let has_cells = top.symbols.iter().any(|&symbol| alphabet.knows(symbol));
        match (is_counting, could_be_cells) {
            _ if is_lone => continue,
            (true, false) => {}
            (true, true) => return Err(top.error("these digits could count the rows, or be cells")),
            (false, false) if has_digits && has_cells => {
                let is_jump = |pair: &[Label]| pair[0].number.abs_diff(pair[1].number) != 1;
                let odd_one = labels.windows(2).position(is_jump).map_or(0, |nth| nth + 1);
                let cause = "the numbers beside the rows do not count them from 0 or 1, one by one";
                return Err(rows[odd_one].source.error(cause));
            }
            (false, _) => continue,
        }
        for (row, label) in rows.iter_mut().zip(labels) {
            row.glyphs = match end {
                End::Left => &row.glyphs[label.length..],
                End::Right => &row.glyphs[..row.glyphs.len() - label.length],
            };
            row.is_numbered = true;
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum End {
    Left,
    Right,
}

/// What may be a row's number, such as ` 7`, `|7`, `7:` or `G`.
struct Label {
    text: Vec<char>,
    number: usize,
    /// In glyphs, from the end of the row.
    length: usize,
}

impl End {
    fn label(self, glyphs: &[Glyph]) -> Option<Label> {
        let inward = |depth: usize| match self {
            Self::Left => glyphs.get(depth),
            Self::Right => glyphs.iter().nth_back(depth),
        };
        let run_from = |start: usize, is_part: fn(&Glyph) -> bool| {
            let from_start = (start..).map_while(inward);
            start + from_start.take_while(|glyph| is_part(glyph)).count()
        };
        let margin = run_from(0, |glyph| glyph.is_gap() && glyph.letter != BAR);
        let start = match inward(margin)?.letter {
            BAR => run_from(margin + 1, Glyph::is_blank),
            _ => margin,
        };
        let end = run_from(start, |glyph| glyph.letter.is_ascii_alphanumeric());
        let label = (start..end).filter_map(inward);
        let mut text: Vec<_> = label.map(|glyph| glyph.letter).collect();
        if let Self::Right = self {
            text.reverse();
        }
        let number = match text[..] {
            [letter] if letter.is_alphabetic() => ('a'..=letter.to_ascii_lowercase()).count(),
            _ => String::from_iter(&text).parse().ok()?,
        };
        let length = match inward(end)? {
            next if next.is_gap() => end,
            next if matches!(next.letter, ':' | ')') => end + 1,
            _ => return None,
        };
        Some(Label {
            text,
            number,
            length,
        })
    }
}

//! One line as plain characters, whichever bars, brackets, quotes and spaces it was typed with.

use crate::setup::{Line, ParseError};

pub const SPACE: char = ' ';
pub const TAB: char = '\t';
/// It stands for a semicolon too.
pub const COMMA: char = ',';
/// It stands for every upright line, and for a square bracket.
pub const BAR: char = '|';

/// One character, and its column in the line as that was typed.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub letter: char,
    pub column: usize,
}

impl Glyph {
    /// Whether it stands between cells, rather than in one.
    pub fn is_gap(&self) -> bool {
        matches!(self.letter, SPACE | TAB | COMMA | BAR)
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.letter, SPACE | TAB)
    }
}

/// How the symbols of a line are set apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// `|J| |r|`
    Barred,
    /// `J . r` or `J,.,r`
    Parted,
    /// `J.r`
    Touching,
}

pub struct ScannedLine<'a> {
    pub line: Line<'a>,
    pub glyphs: Vec<Glyph>,
    /// The characters that are not gaps.
    pub symbols: Vec<char>,
}

impl<'a> ScannedLine<'a> {
    pub fn of(line: Line<'a>) -> Self {
        let mut glyphs = plain_glyphs(line.text);
        drop_word_before_number(&mut glyphs);
        let symbols = glyphs.iter().filter(|glyph| !glyph.is_gap());
        Self {
            line,
            symbols: symbols.map(|glyph| glyph.letter).collect(),
            glyphs,
        }
    }

    pub fn has(&self, letter: char) -> bool {
        self.glyphs.iter().any(|glyph| glyph.letter == letter)
    }

    /// The comma or the tab, if it has one.
    pub fn spreadsheet_separator(&self) -> Option<char> {
        [COMMA, TAB].into_iter().find(|&gap| self.has(gap))
    }

    pub fn style(&self) -> Style {
        if self.has(BAR) {
            Style::Barred
        } else if self.has_touching_cells() {
            Style::Touching
        } else {
            Style::Parted
        }
    }

    /// The digits of a row's number do not count, since they touch in any style.
    pub fn has_touching_cells(&self) -> bool {
        let is_cell = |glyph: &Glyph| !glyph.is_gap() && !glyph.letter.is_ascii_digit();
        self.glyphs.windows(2).any(|pair| pair.iter().all(is_cell))
    }

    /// The number of blanks between two bars.
    pub fn blank_cells(&self) -> usize {
        let mut fields = self.glyphs.split(|glyph| glyph.letter == BAR);
        fields.next();
        fields.next_back();
        let is_blank = |field: &&[Glyph]| field.iter().all(Glyph::is_blank);
        fields.filter(is_blank).count()
    }

    /// An error at the line's first character.
    pub fn error(&self, cause: impl ToString) -> ParseError {
        let first = self.glyphs.iter().find(|glyph| !glyph.is_blank());
        let column = first.map_or(1, |glyph| glyph.column);
        self.line.error(column, cause)
    }
}

fn plain_glyphs(text: &str) -> Vec<Glyph> {
    let mut glyphs: Vec<Glyph> = Vec::new();
    let mut last_solid = SPACE;
    for (column, typed) in (1..).zip(text.chars()) {
        let (letter, count) = match typed {
            '"' | '\'' | '“' | '”' | '‘' | '’' | '\u{200b}' | '\u{feff}' | '\u{fe0f}' => {
                continue;
            }
            // Word processors turn three dots into an ellipsis.
            '…' => ('.', 3),
            // Brackets that meet, as in `[J] [r]` or `[[J, r]]`, make one bar.
            '[' | ']' if last_solid == typed || last_solid == ']' => {
                while glyphs.pop_if(|glyph| glyph.is_blank()).is_some() {}
                (BAR, 0)
            }
            '[' | ']' | '│' | '┃' | '║' => (BAR, 1),
            ';' => (COMMA, 1),
            TAB => (TAB, 1),
            _ if typed.is_whitespace() => (SPACE, 1),
            _ => (typed, 1),
        };
        glyphs.extend(std::iter::repeat_n(Glyph { letter, column }, count));
        if !typed.is_whitespace() {
            last_solid = typed;
        }
    }
    glyphs
}

/// Of a label such as `Row 3:`, only the number matters.
fn drop_word_before_number(glyphs: &mut Vec<Glyph>) {
    let end_of = |start: usize, is_part: fn(&Glyph) -> bool| {
        start + glyphs[start..].iter().take_while(|it| is_part(it)).count()
    };
    let start = end_of(0, Glyph::is_gap);
    let word_end = end_of(start, |glyph| glyph.letter.is_alphabetic());
    let number_start = end_of(word_end, |glyph| glyph.letter == SPACE);
    let number_end = end_of(number_start, |glyph| glyph.letter.is_ascii_digit());
    let word: String = glyphs[start..word_end].iter().map(|it| it.letter).collect();
    let is_label = ["row", "line"].contains(&&*word.to_lowercase()) && number_end > number_start;
    // With nothing after it, it is a title.
    if is_label && glyphs.len() > number_end + 1 {
        glyphs.drain(start..number_start);
    }
}

/// The glyphs without those at either end that `is_outside` picks.
pub fn trim(glyphs: &[Glyph], is_outside: impl Fn(&Glyph) -> bool) -> &[Glyph] {
    let start = glyphs.iter().take_while(|glyph| is_outside(glyph)).count();
    let last = glyphs.iter().rposition(|glyph| !is_outside(glyph));
    last.map_or(&[], |last| &glyphs[start..=last])
}

//! Boards for a person at a terminal: spaced out, numbered and coloured.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::grid::Heading;
use crate::rover::Tile;

/// A wider board would wrap if it were spaced out.
const WIDEST_SPACED: usize = 40;

pub const CITY_LEGEND: &str =
    "J jewel   r robber   p officer   R, P several   # building   Cells are (row, column).";

pub fn mars_legend() -> String {
    let tiles = Tile::ALL.into_iter().filter(|&tile| tile != Tile::Ground);
    let tiles: Vec<_> = tiles
        .map(|tile| format!("{} {}", tile.symbol(), tile.name()))
        .collect();
    format!(
        "^ > v < rover   {}   ? unseen   - no gold",
        tiles.join("   ")
    )
}

/// The rows, each with its line end, under the numbers of the columns and beside their own.
pub fn spaced_out(rows: &[String], is_coloured: bool) -> String {
    let cols = rows.first().map_or(0, String::len);
    let label_width = (rows.len().max(1) - 1).to_string().len();
    let cell_width = match cols {
        ..=10 => 2,
        11..=WIDEST_SPACED => 3,
        _ => 1,
    };
    let style = |style| if is_coloured { style } else { Style::new() };
    let dim = style(Style::new().dimmed());

    // Writing to a string cannot fail.
    let mut text = format!("{dim}{:label_width$} ", "");
    for col in 0..cols {
        let number = if cell_width == 1 { col % 10 } else { col };
        _ = write!(text, "{number:>cell_width$}");
    }
    _ = writeln!(text, "{dim:#}");
    for (number, row) in rows.iter().enumerate() {
        _ = write!(text, "{dim}{number:>label_width$}{dim:#} ");
        for symbol in row.chars() {
            let style = style(style_of(symbol));
            _ = write!(text, "{style}{symbol:>cell_width$}{style:#}");
        }
        text.push('\n');
    }
    text
}

fn style_of(symbol: char) -> Style {
    let tile = Tile::ALL.into_iter().find(|tile| tile.symbol() == symbol);
    let is_rover = Heading::ALL.map(Heading::arrow).contains(&symbol);
    match (tile, symbol) {
        (Some(Tile::Gold), _) | (_, 'J') => AnsiColor::Yellow.on_default(),
        (Some(Tile::Trap), _) | (_, 'r' | 'R' | '@') => AnsiColor::Red.on_default().bold(),
        (Some(tile), _) if tile.is_challenge() => AnsiColor::Magenta.on_default(),
        (_, 'p' | 'P') => AnsiColor::BrightBlue.on_default().bold(),
        (_, '?') => Style::new().dimmed(),
        _ if is_rover => AnsiColor::Cyan.on_default().bold(),
        _ => Style::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cell_stands_under_its_number() {
        let rows = ["r.J".to_owned(), "#p.".to_owned()];
        assert_eq!(spaced_out(&rows, false), "   0 1 2\n0  r . J\n1  # p .\n");
    }
}

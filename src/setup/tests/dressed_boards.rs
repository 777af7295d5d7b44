//! A known board, dressed as people dress one and with the slips that they make, gives that board
//! or a refusal, and never another.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::game::seeded;
use crate::setup::board_text::{BoardKind, BoardText};

/// What stands before a row's cells, between them and after them.
const SEPARATORS: &[[&str; 3]] = &[
    ["", "", ""],
    ["", " ", ""],
    [" ", "  ", " "],
    ["", ",", ""],
    ["", "; ", ";"],
    ["", "\t", ""],
    ["\"", "\",\"", "\""],
    ["['", "', '", "'],"],
    ["|", "", "|"],
    ["| ", " ", " |"],
    ["|", "|", "|"],
    ["| ", " | ", " |"],
    ["│", "│", "│"],
    ["[", "][", "]"],
    ["[", "] [", "] "],
];
const HEADINGS: &[&str] = &[
    "",
    "My first board\n",
    "# Level one\n\n",
    "Round 1:\n\n",
    "Level 2\n====================\n",
    " --__--__--__--__--__--__\n = Welcome to Mars! =\n __--__--__--__--__--__--\n",
    "********************\n*  The big heist   *\n********************\n\n",
];
const FOOTERS: &[&str] = &["", "\nGood luck!\n", "Total Commands = 0 [C]\nScore: 0\n"];

#[derive(Clone, Debug)]
struct Dress {
    separators: [&'static str; 3],
    /// What stands for an empty cell. A blank is used only between bars.
    empty: char,
    has_own_symbols: bool,
    is_ruled: bool,
    /// The number of the first row and column, and whether the rows count downwards.
    numbers: Option<(usize, bool)>,
    heading: &'static str,
    footer: &'static str,
    is_fenced: bool,
}

#[derive(Clone, Copy, Debug)]
enum Slip {
    CellLost,
    CellDoubled,
    CellMistyped(&'static str),
    DotLeftOut,
    LabelBefore,
    CommentAfter,
    RowOnFence,
    RowsJoined(&'static str),
    LineBetweenRows(&'static str),
    PrintedTwice(&'static str),
    LegendLost,
}

const SLIPS: &[Slip] = &[
    Slip::CellLost,
    Slip::CellDoubled,
    Slip::CellMistyped("o"),
    Slip::CellMistyped("0"),
    Slip::CellMistyped("?"),
    Slip::CellMistyped("here"),
    Slip::DotLeftOut,
    Slip::LabelBefore,
    Slip::CommentAfter,
    Slip::RowOnFence,
    Slip::RowsJoined(" "),
    Slip::RowsJoined(","),
    Slip::LineBetweenRows("\n"),
    Slip::LineBetweenRows("\nand then"),
    Slip::PrintedTwice("\n"),
    Slip::PrintedTwice("Round 2:\n"),
    Slip::PrintedTwice("--------------------\n"),
    Slip::LegendLost,
];

fn dresses() -> impl Strategy<Value = Dress> {
    let texts = (select(SEPARATORS), select(HEADINGS), select(FOOTERS));
    let numbers = prop::option::of((0..2_usize, any::<bool>()));
    (
        texts,
        select(&['.', '-', '_', ' '][..]),
        numbers,
        any::<[bool; 3]>(),
    )
        .prop_map(
            |(
                (separators, heading, footer),
                empty,
                numbers,
                [has_own_symbols, is_ruled, is_fenced],
            )| {
                let has_bars = separators[1].contains(['|', '│', '[']);
                Dress {
                    separators,
                    empty: if empty == ' ' && !has_bars {
                        '.'
                    } else {
                        empty
                    },
                    has_own_symbols,
                    is_ruled: is_ruled && has_bars,
                    numbers,
                    heading,
                    footer,
                    is_fenced,
                }
            },
        )
}

/// Rows in the usual symbols. The first has an empty cell, and the last a player and a prize.
fn boards() -> impl Strategy<Value = (BoardKind, Vec<String>)> {
    (any::<bool>(), 2..6_usize, 4..13_usize).prop_flat_map(|(is_city, rows, cols)| {
        let (kind, symbols, player_and_prize) = if is_city {
            (BoardKind::City, "....##JJprg", "rJ.")
        } else {
            (BoardKind::Map, ".....##x*~+!", "v*.")
        };
        let row = prop::collection::vec(select(symbols.chars().collect::<Vec<_>>()), cols);
        prop::collection::vec(row, rows).prop_map(move |cells| {
            let mut rows: Vec<String> = cells.into_iter().map(String::from_iter).collect();
            rows[0].replace_range(1..2, ".");
            rows.last_mut()
                .unwrap()
                .replace_range(1..4, player_and_prize);
            (kind, rows)
        })
    })
}

fn dressed(
    kind: BoardKind,
    rows: &[String],
    dress: &Dress,
    slip: Option<(Slip, Index, Index)>,
) -> String {
    let (legend, usual, own) = match kind {
        BoardKind::City => ("legend: jewel=$ officer=C building=X\n", "Jp#", "$CX"),
        BoardKind::Map => ("X = hill, # = trap, $ = gold\n", "#x*", "X#$"),
    };
    let written = |symbol: char| match usual.find(symbol) {
        Some(nth) if dress.has_own_symbols => own[nth..=nth].to_owned(),
        _ => symbol.to_string().replace('.', &dress.empty.to_string()),
    };
    let mut cells: Vec<Vec<String>> = rows
        .iter()
        .map(|row| row.chars().map(written).collect())
        .collect();
    let width = rows[0].len();
    let (row, col) = slip.map_or((0, 0), |(_, row, col)| {
        (row.index(rows.len()), col.index(width))
    });
    let slip = slip.map(|(slip, ..)| slip);
    let [before, between, after] = dress.separators;
    match slip {
        Some(Slip::CellLost) => _ = cells[row].remove(col),
        Some(Slip::CellDoubled) => cells[row].insert(col, written('#')),
        Some(Slip::CellMistyped(typed)) => cells[row][col] = typed.into(),
        Some(Slip::DotLeftOut) => cells[0][1] = " ".into(),
        _ => {}
    }

    let mut lines: Vec<String> = cells
        .iter()
        .map(|row| format!("{before}{}{after}", row.join(between)))
        .collect();
    if let Some((first, is_downwards)) = dress.numbers {
        for (nth, line) in lines.iter_mut().enumerate() {
            let number = first
                + if is_downwards {
                    rows.len() - 1 - nth
                } else {
                    nth
                };
            *line = format!("{number:2} {line}");
        }
    }
    match slip {
        Some(Slip::LabelBefore) => lines[row].insert_str(0, "Map: "),
        Some(Slip::CommentAfter) => lines[row].push_str("  # the bank"),
        Some(Slip::RowOnFence) => lines[0].insert_str(0, "```"),
        Some(Slip::RowsJoined(joint)) => {
            let second = lines.remove(1);
            lines[0] += &format!("{joint}{second}");
        }
        Some(Slip::LineBetweenRows(line)) => lines[row].push_str(line),
        _ => {}
    }

    let ruling = if dress.is_ruled {
        format!("   {}+\n", "+-".repeat(width))
    } else {
        String::new()
    };
    let mut board = format!("{ruling}{}\n{ruling}", lines.join(&format!("\n{ruling}")));
    if let Some((first, _)) = dress.numbers {
        board.extend((first..first + width).map(|number| format!(" {number}")));
        board.push('\n');
    }
    if let Some(Slip::PrintedTwice(divider)) = slip {
        board = format!("{board}{divider}{board}");
    }
    if dress.is_fenced {
        board = format!("```text\n{board}```\n");
    }
    let has_legend = dress.has_own_symbols && !matches!(slip, Some(Slip::LegendLost));
    let legend = if has_legend { legend } else { "" };
    format!("{legend}{}{board}{}", dress.heading, dress.footer)
}

fn read(kind: BoardKind, text: &str) -> Result<Vec<String>, ParseError> {
    let lines = Line::all(text, 1);
    let read = match kind {
        BoardKind::City => BoardText::read::<ChaseSetup>(lines, kind, None),
        BoardKind::Map => BoardText::read::<RoverSetup>(lines, kind, None),
    }?;
    let board = read.board.as_ref().ok_or_else(|| read.no_rows())?;
    Ok(board.pieces.draw(|piece| piece.symbol()))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_dressed_board_is_read((kind, rows) in boards(), dress in dresses()) {
        let text = dressed(kind, &rows, &dress, None);
        prop_assert_eq!(read(kind, &text), Ok(rows), "\n{}", text);
    }

    #[test]
    fn a_board_with_a_slip_is_read_or_refused_and_is_never_another(
        (kind, rows) in boards(),
        dress in dresses(),
        slip in (select(SLIPS), any::<Index>(), any::<Index>()),
    ) {
        // Two rows on one line are a board of one row if there is no third, and a ruling if they
        // are all dashes. Nothing shows that anything else was meant.
        let is_joining_seen = rows.len() > 2 && rows[0].contains(|symbol| !".+".contains(symbol));
        prop_assume!(is_joining_seen || !matches!(slip.0, Slip::RowsJoined(_)));
        let text = dressed(kind, &rows, &dress, Some(slip));
        if let Ok(found) = read(kind, &text) {
            prop_assert_eq!(found, rows, "\n{}", text);
        }
    }
}

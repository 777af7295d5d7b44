//! Maps of Mars, as people save and type them.

use super::*;

fn parted(separator: &str) -> String {
    MAP.lines()
        .map(|row| {
            row.chars()
                .map(String::from)
                .collect::<Vec<_>>()
                .join(separator)
                + "\n"
        })
        .collect()
}

/// The map with bars round every cell, and this line after every row.
fn table(bar: &str, ruling: &str) -> String {
    let rows = parted(bar);
    rows.lines()
        .map(|row| format!("{bar}{row}{bar}\n{ruling}\n"))
        .collect()
}

/// Puts a label before each row, with the row's number in place of `#`.
fn numbered(text: &str, label: &str) -> String {
    let mut numbers = 0..;
    let number = |line: &str| match line.contains('.') {
        true => label.replace('#', &numbers.next().unwrap().to_string()) + line + "\n",
        false => format!("{line}\n"),
    };
    text.lines().map(number).collect()
}

#[test]
fn a_map_reads_the_same_however_it_is_saved_or_typed() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{MAP}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<_>>()
    };
    let texts = [
        MAP.replace('\n', "\r\n"),
        MAP.replace('\n', "\r"),
        MAP.trim_end().into(),
        MAP.to_uppercase(),
        MAP.replace('\n', "  \n\n    "),
        MAP.replace("...", "…"),
        format!("\u{feff}{MAP}"),
        format!("My first map\n{MAP}"),
        format!("# Valley\n{MAP}"),
        format!("Map 1\n\n{MAP}"),
        format!("Map 1\n{MAP}"),
        format!("Mode 2\n{MAP}"),
        format!("sep=;\n{}", parted(";")),
        format!("3 7\n{MAP}Total Score = [G] x 50 - [S] x 5 = 0"),
        format!("***********\n*         *\n*  Title  *\n***********\n{MAP}"),
        format!("Level 1\n=======\n{MAP}"),
        format!("Долина\n{MAP}"),
        format!("My map.\n{MAP}"),
        format!("map.txt\n{MAP}"),
        format!("Try this:\n```text\n{MAP}```\nGood luck!\n"),
        format!("~~~\n{MAP}~~~\n"),
        format!("Canyon;;;;;;\n;;;;;;\n{}", parted(";")),
        parted(" "),
        parted(", "),
        parted("\t"),
        parted("  "),
        parted(" | "),
        table("|", "+-+-+-+-+-+-+-+"),
        table("│", "├─┼─┼─┼─┼─┼─┼─┤"),
        format!("|  |  |\n|:-|--|\n{}", table(" | ", "")),
        format!(
            "   0 1 2 3 4 5 6\n{}",
            numbered(&table("|", "  +-+-+-+-+-+-+-+"), "# ")
        ),
        format!("{}  A B C D E F G\n", numbered(&parted(" "), "# ")),
        format!(
            "| |0|1|2|3|4|5|6|\n|-|-|\n{}",
            numbered(&table("|", ""), "|#")
        ),
        parted("\",\"")
            .lines()
            .map(|row| format!("\"{row}\"\n"))
            .collect(),
    ];
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        let text = read_text(&saved(&bytes).1, Limit::BOARD).unwrap();
        assert_eq!(
            read_map(&text).map(|mars| mars.to_string()),
            Ok(MAP.into()),
            "{text:?}"
        );
    }
}

#[test]
fn a_bad_map_gets_its_line_its_column_and_its_cause() {
    let too_wide = format!("^*{}", ".".repeat(511));
    for (text, expected) in [
        (
            "..*\n.^\n...",
            "2:3: a ragged row: it has 2 cells, and the one on line 1 has 3",
        ),
        ("Title\n  ..*\n  .^O", "3:5: unknown character 'O'"),
        ("..*\n...", "1:1: no rover"),
        (
            "^.*\n..<",
            "2:3: a second rover at (1, 2): the first is at (0, 0)",
        ),
        ("^.\n..", "1:1: no gold"),
        ("*#^.\n#.x*", "1:1: the gold at (0, 0) cannot be reached"),
        ("^,,*\n.,,.", "1:3: an empty cell"),
        (",.,^,*\n.,.,.,", "2:1: an empty cell"),
        (
            "^.*\n```\n...\n```",
            "3:1: two boards, or a stray row: line 2",
        ),
        ("hello,^,*\n.,.,.", "1:1: this looks like a row"),
        ("hello\n", "1:1: no rows found"),
        ("x  ^  *\n#  #  #", "1:2: an empty cell"),
        ("#####\n#^ *#\n#####", "2:3: an empty cell"),
        ("^   *", "1:2: an empty cell"),
        ("^*#\n#  ", "2:2: an empty cell"),
        ("^*#\n   \n#x#", "2:1: an empty cell"),
        ("^.  *", "1:3: an empty cell"),
        (" ^*\n.# ", "1:1: an empty cell"),
        ("..*\n  ^", "2:2: an empty cell"),
        (". . *\n^ .", "2:4: a ragged row"),
        ("|^|*|.|\n| | | |\n|.|.|.|", "2:2: an empty cell"),
        ("|^|.| |*|.|\n|.|.| |.|.|", "1:6: an empty cell"),
        ("^ .  * .\n. .  . .", "1:4: an empty cell"),
        ("|^|*x|\n|.|.|", "1:4: several characters stand in one cell"),
        (" |^| |*\n | | |#", "1:2: the blanks outside the outer bars"),
        (
            "0 ^ *\n0 . .",
            "2:1: the numbers beside the rows do not count",
        ),
        (
            "  0 1 2\n0 ^ *\n1 . .",
            "1:3: this is no row, and it does not count",
        ),
        (
            "Mars\n----\n^--*",
            "2:1: this could be a row or the title's underline",
        ),
        ("#########\n# ^ . * #\n#########", "2:10: a ragged row"),
        (
            "x is lava\n^.x*",
            "1:1: this line seems to say that 'x' is not trap",
        ),
        (
            "# trap\n^.#*",
            "1:1: this line seems to say that '#' is not hill",
        ),
        ("legend: hill=XX\n^.x*", "1:1: write a legend as"),
        (
            "legend: hill=X\n^.x*",
            "2:3: the legend has 'X', and the board only 'x'",
        ),
        (
            "x = hill\nx = gold\n^.x*",
            "2:1: the legend gives 'x' two meanings",
        ),
        ("legend: hill=o\n^.#*", "2:3: unknown character '#'"),
        ("rule: mode=drive\n^.*", "1:1: unknown setting \"rule\""),
        ("^*\u{1b}", "1:3: unknown character '\\u{1b}'"),
        (&".\n".repeat(20_000), "10001:1: too much text"),
        (&".".repeat(1 << 20), "1:1: too much text"),
        (
            &too_wide,
            "1:1: a board has at most 512 rows and 512 columns",
        ),
    ] {
        let message = read_map(text).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{text:?}: {message}");
    }
}

#[test]
fn a_legend_is_read_however_it_is_worded() {
    let rows = "oXoo$oo\noo#^ooX\n$oooXoo\n";
    for legend in [
        "legend: ground=o hill=X trap=# gold=$",
        "o = empty, X = hill, # = trap, $ = gold, ? = unseen",
        "Key: o ground   X hills   # traps   $ gold   ^ > v < rover",
        "Legend:\n- o is open ground\n- X is a rock\n- # is a trap\n- $ is the gold",
        "Empty space: 'o'\nHill: 'X'\nTrap: '#'\nGold: '$'",
        "o-ground, X-hill, #-trap, $-gold",
        "o stands for ground\nHills are drawn as X\n# marks a trap\n$ → gold",
        "o - ground\nX - hill\n# - trap\n$ - gold",
    ] {
        for text in [format!("{legend}\n{rows}"), format!("{rows}\n{legend}")] {
            assert_eq!(
                read_map(&text).map(|mars| mars.to_string()),
                Ok(MAP.into()),
                "{text}"
            );
        }
    }
}

#[test]
fn the_legend_option_overrides_the_file_and_has_no_spare_words() {
    let read = |text, legend| {
        let read = RoverSetup::from_map(text, Mode::Uplink, Some(legend));
        read.map(|(setup, _)| setup.map_text(Some(Mode::Uplink)))
    };
    for (text, legend, expected) in [
        (
            "x is lava\n^.x*\n..*.",
            "gold=* trap=x hill=o",
            "^.x*\n..*.\n",
        ),
        ("legend: gold=$\nG^.$", "gold=G hill=$", "*^.#\n"),
        (
            "R 0 2\n0 1 0",
            "east=R ground=0 hill=1 gold=2",
            ">.*\n.#.\n",
        ),
        ("^   *\n  #  \n     ", "ground=space", "^.*\n.#.\n...\n"),
        ("|^ *#|\n|    |", "ground=space", "^.*#\n....\n"),
    ] {
        assert_eq!(read(text, legend), Ok(expected.into()), "{text}");
    }
    for legend in [
        "",
        "hill",
        "hil=X",
        "hill=X jewel=J",
        "hill=XO",
        "hill=space",
    ] {
        let error = read("^.*", legend).unwrap_err();
        assert!(error.cause.starts_with("--legend"), "{legend}: {error}");
    }
}

#[test]
fn each_piece_has_a_symbol_of_its_own_and_each_tile_a_piece() {
    for kind in [board_text::BoardKind::City, board_text::BoardKind::Map] {
        let alphabet = board_text::Alphabet::usual(kind);
        for piece in kind.pieces() {
            let symbol = piece.symbol();
            assert_eq!(alphabet.meaning(symbol), Some(piece));
            assert!(!",;|[]\"'-_=:".contains(symbol) && !symbol.is_ascii_digit());
        }
    }
    let is_on_palette = |&tile: &rover::Tile| Piece::OF_MARS.contains(&Piece::Tile(tile));
    let left_out: Vec<_> = rover::Tile::ALL
        .into_iter()
        .filter(|tile| !is_on_palette(tile))
        .collect();
    assert_eq!(left_out, [rover::Tile::Ground]);
}

#[test]
fn a_mistyped_first_row_is_never_taken_for_a_title() {
    for row in [
        ".#..o..",
        "o#ooGoo",
        "0000000",
        "ooooooo",
        ".h..g.",
        "..o.",
        ". # . . g . t",
        ".H.TG..",
        ".#..*.. top row",
        ".#h.g.t\n",
        ".o.O0l.\n",
        "oooogoh",
        "..hog..",
        "-------",
        ".hotgap",
    ] {
        assert_eq!(
            read_map(&format!("{row}\n..x^..#\n*...#..\n"))
                .unwrap_err()
                .line,
            1,
            "{row}"
        );
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let error = read_text(&saved(&vec![b'.'; (4 << 20) + 1]).1, Limit::BOARD).unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("larger than the limit of 4 MiB")
    );
}

#[test]
fn a_printed_map_reads_back_as_the_same_game() {
    let recipes = CAMPAIGN.iter().map(|mission| mission.setup(Seed(3)));
    let on_batteries = (0..30).map(|seed| {
        let mut setup = RoverSetup::new(Seed(seed), Mode::Uplink);
        setup.settings.battery = true;
        // So small a map may have no pad to show that there is a battery.
        (
            setup.settings.rows,
            setup.settings.cols,
            setup.settings.gold,
        ) = (3, 2 + seed as u32, 1);
        setup
    });
    for setup in recipes.chain(on_batteries) {
        let mars = run_to_end(setup.mars()).unwrap();
        let text = run_to_end(setup.printed_map(&mars)).unwrap();
        let (again, _) = RoverSetup::from_map(&text, Mode::Uplink, None).unwrap();
        assert_eq!(
            (run_to_end(again.mars()).unwrap(), again.mode),
            (mars, setup.mode)
        );
    }
}

#[test]
fn every_skipped_line_is_named_with_the_legend_that_was_used() {
    let remark = |text: &str| {
        RoverSetup::from_map(text, Mode::Uplink, None)
            .unwrap()
            .1
            .pop()
    };
    assert_eq!(remark(&table("|", "+-+-+")), None);
    let text = format!("MRS\nby Ana Lee\n```\n{MAP}```\nGood luck");
    assert!(remark(&text).unwrap().starts_with(
        "skipped line 1 (“MRS”), line 2 (“by Ana Lee”), line 8 (“Good luck”). \
         The legend used: . ground, # hill, x trap"
    ));
    assert!(remark(&format!("MRS\n{MAP}")).is_some());
}

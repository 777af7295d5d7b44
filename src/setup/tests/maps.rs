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
        ("^.*\n```\n...\n```", "1:1: this looks like a row"),
        ("hello,^,*", "1:1: unknown character 'h'"),
        ("\n\n", "1:1: no rows found"),
        (
            "x  ^  *\n#  #  #",
            "1:2: this space could be meant as a cell",
        ),
        ("#####\n#^ *#\n#####", "2:3: this space"),
        ("^   *", "1:2: this space"),
        ("^*#\n#  ", "2:2: this space"),
        ("^*#\n   \n#x#", "2:1: this space"),
        ("^.  *", "1:3: this space"),
        (" ^*\n.# ", "1:1: this space"),
        ("..*\n  ^", "2:2: this space"),
        (". . *\n^ .", "2:4: a ragged row"),
        ("|^|*| |\n| |.|.|", "1:7: an empty cell"),
        ("|^|*|\n| | |\n|.|.|", "2:3: an empty cell"),
        ("0 ^ *\n0 . .", "1:1: unknown character '0'"),
        ("```\n```\n^*", "3:1: this looks like a row"),
        ("^*\u{1b}", "1:3: unknown character '\\u{1b}'"),
        (
            &format!("^*{}", ".".repeat(511)),
            "1:1: a board has at most 512 rows and 512 columns",
        ),
    ] {
        let message = read_map(text).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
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
fn a_printed_map_reads_back_with_the_same_battery() {
    for seed in 0..30 {
        let mut setup = RoverSetup::new(Seed(seed), Mode::Uplink);
        ["battery", "sand", "masts"]
            .into_iter()
            .for_each(|name| setup.set(name, "true").unwrap());
        let mars = run_to_end(setup.mars()).unwrap();
        let again = RoverSetup::on_map(
            read_map(&mars.to_string()).unwrap(),
            Mode::Drive,
            MarsSource::Drawn,
        );
        assert_eq!(run_to_end(again.mars()).unwrap(), mars);
    }
}

#[test]
fn every_skipped_line_is_named_with_the_legend_that_was_used() {
    let remark = |text: &str| map_file::read_map_file(text).unwrap().1;
    assert_eq!(remark(&table("|", "+-+-+")), None);
    let text = format!("MRS\nx is a rock\n```\n{MAP}```\nGood luck");
    assert!(remark(&text).unwrap().starts_with(
        "skipped line 1 (“MRS”), line 2 (“x is a rock”), line 8 (“Good luck”). \
         The legend used: a map has . ground, # hill, x trap"
    ));
    assert!(remark(&format!("MRS\n{MAP}")).is_some());
}

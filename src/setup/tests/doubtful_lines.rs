//! Lines beside a board that could change it: rulings, margins, labels and legends.

use super::*;

const SPACED_MAP: &str = ". # . . * . .\n. . x ^ . . #\n* . . . # . .\n";

fn map(text: &str) -> Result<String, String> {
    let read = read_map(text).map(|mars| mars.to_string());
    read.map_err(|error| error.to_string())
}

fn city(text: &str) -> Result<String, String> {
    let scenario = read_scenario(text).map_err(|error| error.to_string())?;
    let text = scenario.setup.scenario_text();
    Ok(text.split("\"\"\"").nth(1).unwrap().trim().into())
}

#[track_caller]
fn assert_refused(read: Result<String, String>, cause: &str) {
    assert!(
        read.as_ref().is_err_and(|error| error.contains(cause)),
        "{read:?}"
    );
}

#[test]
fn a_ruling_that_is_not_spaced_as_the_rows_is_never_a_row() {
    for ruling in [
        "*******",
        "#######",
        "~~***~~",
        ".......",
        "xxxxxxx",
        "*,*,*,*,*,*,*",
    ] {
        assert_refused(
            map(&format!("{ruling}\n{SPACED_MAP}")),
            "1:1: this line is not",
        );
        assert_refused(
            map(&format!("{SPACED_MAP}{ruling}")),
            "4:1: this line is not",
        );
    }
    assert_refused(map(&format!("* * * * * * *\n{MAP}")), "not spaced");
    // No ruling looks like this row.
    let mixed = SPACED_MAP.replacen(". # . . * . .", ".#..*..", 1);
    assert_eq!(map(&mixed), Ok(MAP.into()));
}

#[test]
fn a_blank_outside_the_bars_is_a_margin_only_where_that_is_plain() {
    for text in [
        " |p| |J|\n | |r| |",
        "|p| |J| \n| |r| | ",
        "  | p |   | J |\n  |   | r |   |",
    ] {
        assert_refused(city(text), "could be a column");
    }
    for text in [
        "\t|p| |J|\n\t| |r| |",
        "  | p |   | J |\n  |-|-|-|\n  |   | r |   |",
        "    |p| |J|\n    | |r| |",
        " +-+-+-+\n |p| |J|\n | |r| |\n +-+-+-+",
        " [p][ ][J]\n [ ][r][ ]",
        "  0 1 2\n |p| |J|\n | |r| |",
    ] {
        assert_eq!(city(text), Ok("p.J\n.r.".into()), "{text}");
    }
}

#[test]
fn a_spreadsheets_empty_row_is_a_row_where_blanks_are_cells() {
    for separator in [",", ";", "\t"] {
        let read = |rows: &str| {
            city(&format!(
                "legend: empty=space\n{}",
                rows.replace(',', separator)
            ))
        };
        assert_eq!(read("p,,\n,,\n,J,r"), Ok("p..\n...\n.Jr".into()));
        assert_refused(read("p,,\n,J,r\n,,"), "or only a gap");
        assert_refused(read("Title,,\n,,\np,,\n,J,r"), "or only a gap");
    }
}

#[test]
fn a_size_and_labels_are_read_if_they_are_right() {
    for size in ["3 x 7", "3x7", "7 × 3", "3 X 7", "3*7", "3 by 7", "(3, 7)"] {
        assert_eq!(map(&format!("{size}\n{MAP}")), Ok(MAP.into()), "{size}");
    }
    assert_refused(map(&format!("4 x 7\n{MAP}")), "size of the 3 × 7 board");
    for label in ["Row #: ", "row # ", "ROW#:", "Line #) ", "Row #\t"] {
        let labelled = |first: usize| -> String {
            let row = |(nth, row)| format!("{}{row}\n", label.replace('#', &format!("{nth}")));
            (first..).zip(SPACED_MAP.lines()).map(row).collect()
        };
        assert_eq!(map(&labelled(1)), Ok(MAP.into()), "{label}");
        assert_refused(map(&labelled(2)), "do not count");
    }
}

#[test]
fn a_line_that_gives_a_symbol_another_meaning_is_never_skipped() {
    for line in [
        "| x | hill |",
        "| Hill | X | blocks the way |",
        "x,hill,blocks the way",
        "**x** hill (blocks the way)",
        "x ... hill",
        "x->hill",
        "My hills are x.",
        "Hills look like x, and traps like #",
        "#   trap   wrecks the rover",
        "# trap (deadly)",
        "#,Trap,deadly",
        "| . | gold |",
    ] {
        assert_refused(map(&format!("{MAP}\n{line}")), "write a legend as");
    }
    for line in [
        "| x | trap | wrecks the rover |",
        "# Gold rush",
        "# Gold, lots of it",
        "* Mind the traps *",
        "A 3 x 7 map with gold",
        "Hills look like #, and traps like x",
        "x = deadly trap, # = big hill",
    ] {
        assert_eq!(map(&format!("{line}\n{MAP}")), Ok(MAP.into()), "{line}");
    }
}

#[test]
fn a_true_legend_may_have_words_to_spare() {
    for line in [
        "r = regular robber, p = policeman",
        "legend: r = regular robber, J = shiny jewel",
        "r = robber, R = several robbers",
        "police car = p, little red robber = r",
    ] {
        assert_eq!(city(&format!("p.Jr\n{line}")), Ok("p.Jr".into()), "{line}");
    }
    let both = "r = robber (ordinary), g = robber (greedy)";
    assert_eq!(city(&format!("pgJr\n{both}")), Ok("pgJr".into()));
    assert_refused(city("p.Jr....\nr = regular cop"), "'r' is not robber");
}

#[test]
fn a_file_of_another_kind_is_told_what_it_is() {
    let stored = |name| std::fs::read_to_string(format!("tests/fixtures/v4/{name}")).unwrap();
    let code = Setup::Chase(ChaseSetup::default()).code().unwrap();
    for (text, expected) in [
        (" \n".into(), "this file is empty"),
        (stored("home/rover-drawing.json"), "this is a drawing"),
        (stored("home/progress.json"), "file of records"),
        (
            "{\"version\": 1, \"reduced_motion\": false}".into(),
            "file of preferences",
        ),
        (stored("backup.json"), "this is a backup"),
        ("gridloot replay 4\ngame chase\n".into(), "this is a replay"),
        ("{\"version\": \"1.0\"}".into(), "some other JSON"),
        (code, "a game's code"),
        ("^.\u{fffd}\n*..".into(), "1:3: this is not UTF-8"),
    ] {
        let any = Setup::from_file_text(&text, "file".as_ref(), None).unwrap_err();
        assert_refused(Err(any.to_string()), expected);
        assert_refused(map(&text), expected);
    }
    let letter = Setup::from_file_text("Dear Sam\nSee you soon", "file".as_ref(), None);
    assert!(letter.unwrap_err().cause.starts_with("this is not a map,"));
    // Bytes that cannot be decoded do no harm in a title.
    assert_eq!(map(&format!("Crat\u{fffd}re\n{MAP}")), Ok(MAP.into()));
}

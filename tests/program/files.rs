//! People's own maps, cities and codes: each gives the board that was meant, or its real cause.

use super::*;

const RULED_MAP: &str = "..#....*...\n.x...#.....\n*....^..x..\n...#.....#.\n.#...*.....\n";
const SMALL_MAP: &str = ".#..*..\n..x^..#\n*...#..\n.x...*.\n";

/// The game's starting board, as `--export` writes it, or the refusal.
fn exported(options: &str, input: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let export = scratch(&folder, "board");
    let outcome = run(&format!("{options} --export {export}"), input);
    match outcome.status {
        Some(0) => Ok(std::fs::read_to_string(folder.path().join("board")).unwrap()),
        Some(2) => Err(outcome.err),
        other => panic!("{options}: {other:?}"),
    }
}

fn read(name: &str, more: &str) -> Result<String, String> {
    let is_city = name.ends_with(".toml") || name.contains("cit");
    let option = if is_city {
        "chase --scenario"
    } else {
        "rover --map"
    };
    exported(&format!("{option} tests/fixtures/boards/{name} {more}"), "")
}

#[test]
fn a_file_gives_the_board_that_was_meant() {
    let city = |rules: &str, rows: &str| format!("seed = 85\n{rules}city = \"\"\"\n{rows}\"\"\"\n");
    let twelve_turns = |rows| city("turns = 12\n", rows);
    for (name, expected) in [
        (
            "walled-city-under-a-setting.toml",
            twelve_turns("#####\n#pJr#\n#####\n"),
        ),
        ("city-after-the-fence.toml", twelve_turns("pJr\n")),
        ("setting-with-a-colon.toml", twelve_turns("pJr\n")),
        (
            "city-with-dashes.txt",
            city("", "J..J.J\np.J...\n.J.r.J\nr..J..\n"),
        ),
        ("legend-swaps-symbols.txt", "x^#\n.*.\n".into()),
        ("size-line.txt", SMALL_MAP.into()),
        ("row-labels.txt", SMALL_MAP.into()),
        (
            "city-with-a-true-legend.txt",
            city("", "p..J..J.\n.J..g.J.\n..r.J..J\nJ...J..r\n"),
        ),
        ("ruled-with-blank-cells.txt", RULED_MAP.into()),
        ("ruled-with-two-line-numbers.txt", RULED_MAP.into()),
    ] {
        assert_eq!(read(name, ""), Ok(expected), "{name}");
    }
    let legend = "--legend 'hill=X trap=# gold=$'";
    assert_eq!(
        read("ruled-with-other-symbols.txt", legend),
        Ok(RULED_MAP.into())
    );
}

#[test]
fn an_empty_row_of_a_spreadsheet_is_kept() {
    let city = read("city-with-an-empty-row.csv", "--legend empty=space").unwrap();
    let rows: Vec<_> = city.lines().filter(|line| line.contains('.')).collect();
    assert_eq!((rows.len(), rows[4]), (10, ".........."));
}

#[test]
fn the_counts_make_the_last_robbers_of_a_printed_city_greedy() {
    let name = "city-as-the-assignment-prints-it.txt";
    let robbers = |options| {
        let city = read(name, options)?;
        let (_, rows) = city.split_once("city").unwrap();
        Ok::<String, String>(rows.matches(['r', 'g']).collect())
    };
    assert_eq!(robbers(""), Ok("rrrr".into()));
    assert_eq!(robbers("--ordinary 2 --greedy 2"), Ok("rrgg".into()));
    assert_eq!(robbers("--greedy 1"), Ok("rrrg".into()));
    assert_eq!(robbers("--ordinary 0"), Ok("gggg".into()));
    for wrong in ["--ordinary 2 --greedy 3", "--greedy 5", "--ordinary 5"] {
        assert!(robbers(wrong).unwrap_err().contains("must add up"));
    }

    let notices = |options| {
        let game = format!("chase --scenario tests/fixtures/boards/{name} {options}");
        run(&game, "").err
    };
    assert!(notices("").contains("last 2 greedy with --ordinary 2 --greedy 2"));
    assert_eq!(notices("--ordinary 2 --greedy 2"), "");
}

#[test]
fn a_border_of_gold_is_read_and_remarked_on() {
    let game = "rover --map tests/fixtures/boards/frame-of-stars.txt --autopilot";
    let Run { status, err, .. } = run(game, "");
    assert!(status == Some(0) && err.lines().count() == 1, "{err}");
    assert!(err.contains("the whole border was taken for gold"), "{err}");
}

#[test]
fn a_doubtful_file_is_refused_for_its_real_cause() {
    for (name, cause) in [
        (
            "slip-in-the-rules-line.txt",
            ":1:19: write each setting as name=value",
        ),
        (
            "row-on-the-fence.txt",
            ":1:1: a row shares this line with a code fence",
        ),
        (
            "row-after-a-label.txt",
            ":1:1: this looks like a row, but has words",
        ),
        (
            "row-with-a-comment.toml",
            ":2:9: this looks like a row, but has words",
        ),
        ("row-of-empty-cells.csv", ":2:1: an empty cell"),
        ("column-of-spaces.txt", ":1:3: an empty cell"),
        (
            "rows-parted-by-commas.toml",
            ":1:9: several characters stand in one cell",
        ),
        (
            "stars-above-spaced-rows.txt",
            ":1:1: this line is not spaced",
        ),
        (
            "city-between-hash-lines.txt",
            ":1:1: this line is not spaced",
        ),
        ("city-with-empty-first-column.txt", "could be a column"),
        ("city-with-an-empty-row.csv", "add --legend empty=space"),
        ("legend-as-a-table.txt", "write a legend as hill=X"),
        ("two-cities.txt", ":6:1: two boards"),
        (
            "ruled-with-other-symbols.txt",
            ":5:18: unknown character '$'",
        ),
        (
            "ruled-with-other-symbols.txt",
            "--legend 'hill=X trap=# gold=$'",
        ),
    ] {
        let message = read(name, "").unwrap_err();
        assert!(message.contains(cause), "{name}: {message}");
    }
}

#[test]
fn a_wrapped_or_escaped_code_is_read_from_an_argument_or_from_standard_input() {
    let expected = exported("chase --preset heist --seed 4", "");
    assert!(expected.is_ok());
    for name in ["code-wrapped.txt", "code-escaped.txt"] {
        let code = std::fs::read_to_string(format!("tests/fixtures/boards/{name}")).unwrap();
        assert_eq!(exported(&format!("chase --code '{code}'"), ""), expected);
        assert_eq!(exported("chase --code -", &code), expected);
    }
    let game = "rover --map examples/valley.txt";
    let code = printed(&format!("{game} --share"));
    assert_eq!(
        fed("rover --code - --format json", format!("{code}MRM\n")),
        fed(&format!("{game} --format json"), "MRM\n")
    );
}

#[test]
fn map_prints_a_line_of_rules_only_for_a_map_that_needs_one() {
    let rows = printed("map --seed 1");
    assert_eq!(
        printed("map --seed 1 --mode drive --detector"),
        format!("rules: mode=drive detector=true\n{rows}")
    );
    assert!(!rows.contains("rules"));
}

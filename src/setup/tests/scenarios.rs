//! Scenarios and cities.

use super::*;

const CITY: &str = "p..J.\n.J.r.\n..J.g\n";

#[test]
fn a_city_reads_the_same_bare_fenced_or_ruled() {
    let toml = format!("city = '''\n{CITY}'''\n");
    let expected = read_scenario(&toml).unwrap().setup;
    assert_eq!(expected.layout().unwrap().greedy, [Position::new(2, 4)]);
    for text in [
        CITY.into(),
        format!("```\n{CITY}```\n"),
        format!("```toml\n{toml}```\n"),
        "0 |p|.|.|J|.|\n  +-+-+-+-+-+\n1 |.|J|.|r|.|\n  +-+-+-+-+-+\n2 |.|.|J|.|g|\n".into(),
    ] {
        let scenario = read_scenario(&text).unwrap();
        assert!(scenario::is_meant_as_scenario(&text), "{text}");
        assert_eq!(scenario.setup, expected, "{text}");
        assert_eq!(scenario.remarks, [""; 0]);
    }
}

#[test]
fn words_outside_a_fence_are_named_and_a_fence_inside_a_string_is_only_text() {
    let scenario = read_scenario("Try this:\n```toml\nturns = 12\n```").unwrap();
    assert_eq!(scenario.setup.settings.turns, 12);
    assert_eq!(scenario.remarks, ["skipped line 1 (“Try this:”)"]);

    let scenario = read_scenario("about = '''\n```\n'''\nturns = 3").unwrap();
    assert_eq!(scenario.about, "```\n");
}

#[test]
fn capitals_among_small_letters_are_remarked_on_as_a_possible_transcript() {
    for (city, is_remarked) in [
        ("pJR.", true),
        ("PJr.", true),
        ("PJR.", false),
        ("pJr.", false),
    ] {
        let remarks = read_scenario(city).unwrap().remarks;
        assert_eq!(
            remarks.concat().contains("stand for several"),
            is_remarked,
            "{city}"
        );
    }
}

#[test]
fn a_scenario_starts_from_its_preset_and_counts_its_city() {
    let text = "turns = 5\nPreset = 'duel'\nseed = '18446744073709551615'\ncity = \"\"\"\nR j .\np . g\n\"\"\"\n";
    let setup = read_scenario(text).unwrap().setup;
    assert_eq!(
        (setup.settings.turns, setup.settings.bribe, setup.seed),
        (5, Dollars(350), Seed(u64::MAX))
    );
    assert_eq!(
        (
            setup.settings.cols,
            setup.settings.jewels,
            setup.settings.greedy
        ),
        (3, 1, 1)
    );
    assert_eq!(setup.layout().unwrap().police, [Position::new(1, 0)]);
}

#[test]
fn a_bad_scenario_gets_its_line_its_column_and_its_cause() {
    for (text, expected) in [
        ("bag = 3\nbrib = 4", "2:1: unknown setting \"brib\""),
        ("bag = -3", "1:7: bag must be a whole number"),
        (
            "police-ai = 'lazy'",
            "1:13: police-ai must be one of random, hunter, tactician",
        ),
        ("rows = 600\nbag = 2", "1:1: rows must be from 1 to 512"),
        (
            "bag = 1\ncity = '''\nr.\n.z\n'''",
            "4:2: unknown character 'z'",
        ),
        (
            "rows = 3\ncity = 'r.'",
            "1:8: rows cannot be changed, because the board is drawn",
        ),
        ("bag = ", "1:7:"),
        ("bag\u{a0}= 3", "1:4: this is a no-break space (U+00A0)"),
        ("title = “Mine”", "1:9: this is a curly quotation mark"),
        ("```toml\nbag = -3\n```", "2:7: bag must be"),
        ("bag = 3\n```\nbag = 2\n```", "1:1: bag is set twice"),
        ("p  J\nr  J", "1:2: an empty cell"),
        ("prJz\n..J.", "1:4: this looks like a row"),
        ("city = 'p..z'", "1:12: unknown character 'z'"),
        (
            "turns = 3\nbrib 45\npJr",
            "2:1: this is neither a setting nor a row",
        ),
        ("turns: 12", "1:8: key with no value"),
        ("Turn = 12\npJr", "1:1: unknown setting \"turn\""),
        (
            "police-ai = 'hunter'\npolice_ai = 'random'",
            "2:1: police-ai is set twice",
        ),
        ("# nothing", "1:1: the scenario sets nothing"),
    ] {
        let message = read_scenario(text).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{text:?}: {message}");
    }
}

#[test]
fn a_city_has_buildings_however_it_is_saved() {
    for text in [
        "city = '''\n#r.J\n#.#p\n'''",
        "#r.J\n#.#p\n",
        "# Map\n\n#r.J\n#.#p\n",
        "# r . J\n# . # p\n",
    ] {
        let setup = read_scenario(text).unwrap().setup;
        let cells = [(0, 0), (1, 0), (1, 2)].map(|(row, col)| crate::grid::Position::new(row, col));
        assert_eq!(setup.drawn.unwrap().buildings, cells, "{text}");
        assert_eq!(setup.settings.buildings, 3);
    }
}

#[test]
fn a_setting_beside_a_city_counts_and_a_comment_does_not() {
    for text in [
        "turns = 12\n#####\n#pJr#\n#####",
        "```toml\nturns = 12\n```\n#####\n#pJr#\n#####",
        "title = 'A b' # mine\nturns = 12\n#,#,#,#,#\n#,p,J,r,#\n#,#,#,#,#",
        "Turn 0\nTurns: 12\n#####\n#pJr#\n#####\nJewels: 1",
        "turns = 12\nlegend = 'building=X'\ncity = '''\nXXXXX\nXpJrX\nXXXXX\n'''",
    ] {
        let settings = read_scenario(text).unwrap().setup.settings;
        assert_eq!((settings.turns, settings.buildings), (12, 12), "{text}");
    }
    let comments = "######\n# Jr #\n######\nturns = 12\n# city = '''\n# p..J\n# .r..\n# '''";
    assert_eq!(read_scenario(comments).unwrap().setup.drawn, None);
}

#[test]
fn a_sealed_street_is_refused_at_its_cell() {
    let error = read_scenario("city = '''\nr.#.\np.#J\n'''").unwrap_err();
    assert_eq!([error.line, error.column], [2, 4]);
    assert!(error.cause.contains("seal the street at (0, 3)"), "{error}");
}

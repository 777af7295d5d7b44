//! Codes and links, and boards that are written and read again.

use proptest::prelude::*;

use super::*;
use crate::game::seeded;
use crate::setup::code::{pack, read_code_lines};

fn read(text: &str) -> Setup {
    run_to_end(Shared::read(text).unwrap().setup())
}

fn wrapped(code: &str, line_end: &str) -> String {
    let lines = code
        .as_bytes()
        .chunks(19)
        .map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join(line_end)
}

/// Every event of the game, as its AIs or the autopilot play it.
pub fn transcript(setup: &Setup) -> String {
    let mut events = Vec::new();
    match setup.clone() {
        Setup::Chase(mut setup) => {
            let mut chase: Chase = Chase::start(&setup.opening().unwrap());
            while let Some(direction) = chase.choose(&mut setup.police_ai, &mut setup.robber_ai) {
                chase.step(direction).unwrap();
                events.push(format!("{:?}", chase.events()));
            }
            events.push(format!("{:?} {:?}", setup.play, setup.settings));
        }
        Setup::Rover(setup) => {
            let mars = run_to_end(setup.mars()).unwrap();
            let mut mission = Mission::start(&MissionState::landing(mars, setup.mode));
            let note = |mission: &Mission| {
                events.push(format!("{:?} {:?}", mission.events(), mission.status()));
            };
            run_to_end(Autopilot::default().drive(&mut mission, note));
        }
    }
    events.join("\n")
}

/// The game that its file gives, read as the command line reads it.
pub fn through_file(setup: &Setup) -> Setup {
    let text = setup.file_text(Some(Mode::Uplink));
    let path = std::path::Path::new("board");
    let read = match setup {
        Setup::Chase(_) => ChaseSetup::from_scenario_text(&text, path, None).map(Setup::Chase),
        Setup::Rover(_) => {
            RoverSetup::from_map_text(&text, path, Mode::Uplink, None).map(Setup::Rover)
        }
    };
    let read = read.unwrap_or_else(|error| panic!("{error} in\n{text}"));
    assert_eq!(read.remarks().iter().next(), None, "{text}");
    read
}

pub fn through_code(setup: &Setup) -> Setup {
    read(&setup.code().unwrap())
}

#[test]
fn a_code_gives_the_same_setup_bare_in_a_link_or_in_a_message() {
    let mut odd_chase = ChaseSetup::preset("heist")
        .unwrap()
        .played_as(Side::Police, Level::Hard);
    odd_chase.seed = Seed(u64::MAX);
    odd_chase.set("seek", "false").unwrap();
    let daily = run_to_end(PuzzleId::daily(jiff::civil::date(2027, 1, 1)).setup());
    let chases = [
        ChaseSetup::default(),
        odd_chase,
        CASES[4].setup.clone(),
        daily,
    ];
    let missions = [
        RoverSetup::new(Seed(7), Mode::Drive),
        CAMPAIGN[11].setup(Seed(2)),
        RoverSetup::on_map(read_map(MAP).unwrap(), Mode::Drive, MarsSource::Drawn),
    ];
    for setup in chases
        .map(Setup::Chase)
        .into_iter()
        .chain(missions.map(Setup::Rover))
    {
        let code = setup.code().unwrap();
        assert!(
            code.chars()
                .all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter))
        );
        for text in [
            code.clone(),
            format!("https://example.org/gl2-games/#{code}\n"),
            format!("Try this chase: `{code}`."),
            format!("Try this chase -- {code}\n-- \nAna"),
            format!("{} and tell me", wrapped(&code, "\r\n> ")),
            wrapped(&code, " "),
            code.replace('_', "\\_").replace('-', "\\-"),
            format!("https://example.org/?to=%23{}", code.replace('_', "%5f")),
        ] {
            assert_eq!(read(&text), setup, "{text}");
        }
    }
}

#[test]
fn the_codes_of_version_1_still_give_their_games() {
    #[derive(clap::Parser)]
    enum CommandLine {
        Chase(ChaseOptions),
        Puzzle(PuzzleOptions),
        Rover(RoverOptions),
    }
    for line in include_str!("../../../tests/fixtures/v3/codes.txt").lines() {
        let (code, command_line) = line.split_once(' ').unwrap();
        // The step in the changelog.
        let command_line = command_line.replace("--daily 2027-01-01", "--seed 20270101");
        let expected = match clap::Parser::parse_from(command_line.split(' ')) {
            CommandLine::Chase(options) => Setup::Chase(options.resolve().unwrap()),
            CommandLine::Puzzle(options) => Setup::Chase(run_to_end(options.setup(0))),
            CommandLine::Rover(options) => Setup::Rover(options.resolve().unwrap()),
        };
        assert_eq!(transcript(&read(code)), transcript(&expected), "{line}");
    }
}

#[test]
fn a_code_on_standard_input_leaves_the_moves_after_it() {
    let setup = Setup::Chase(CASES[0].setup.clone());
    let code = setup.code().unwrap();
    for text in [wrapped(&code, "\n"), code] {
        let input = format!("{text}\nse\n");
        let mut rest = input.as_bytes();
        assert_eq!(read(&read_code_lines(&mut rest).unwrap()), setup);
        assert_eq!(rest, b"se\n");
    }
}

#[test]
fn no_shortened_or_altered_code_is_taken_for_a_game() {
    let code = Setup::Chase(CASES[0].setup.clone()).code().unwrap();
    for end in "gl1-".len()..code.len() {
        let error = Shared::read(&code[..end]).unwrap_err();
        assert!(matches!(error, CodeError::CutShort | CodeError::Damaged));
    }
    assert_eq!(
        Shared::read(&code[..code.len() - 1]),
        Err(CodeError::CutShort)
    );
    // The last character before the check may hold bits that are only padding.
    for place in "gl1-".len()..code.len() - 11 {
        let mut altered = code.clone();
        altered.replace_range(
            place..=place,
            if &code[place..=place] == "A" {
                "B"
            } else {
                "A"
            },
        );
        assert_eq!(Shared::read(&altered), Err(CodeError::Damaged), "{altered}");
    }
}

#[test]
fn a_code_that_is_newer_too_large_or_no_game_says_which() {
    for (code, cause) in [
        ("hello".into(), "not a game's code"),
        (
            "gl2-AAAA-00000000".into(),
            "version 2, from a newer gridloot",
        ),
        (
            format!("gl1-{}-00000000", "A".repeat(LONGEST_CODE)),
            "too large",
        ),
        (pack(&" ".repeat(5 << 20)), "too large"),
        (
            pack("chase drawn\nrows = 900"),
            "rows must be from 1 to 512",
        ),
        (
            pack("rover generated\nrules: gold=0"),
            "gold must be at least 1",
        ),
        (pack("rover drawn\n>#*"), "cannot be reached"),
        (pack("puzzle \u{1b}[2J\n"), "\\u{1b}"),
    ] {
        let message = Shared::read(&code).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_maps_rules_and_a_citys_order_are_checked() {
    let error = |text| {
        RoverSetup::from_map(text, Mode::Uplink, None)
            .unwrap_err()
            .to_string()
    };
    assert!(error("rules: mode=fly\n>.*").starts_with("1:13: mode must be one of"));
    assert!(error("rules: rows=2\n>.*").contains("rows cannot be changed"));
    assert!(error("rules: mode=drive mode=uplink\n>.*").contains("mode is set twice"));
    for title in ["rules: keep left", "Rules: find it all"] {
        let (_, remark) =
            RoverSetup::from_map(&format!("{title}\n>.*"), Mode::Uplink, None).unwrap();
        assert!(remark[0].contains("skipped line 1"));
    }
    for rules in [
        "Rules: Mode = drive, detector = true",
        "\"rules: mode=drive detector=true\";;",
    ] {
        let (setup, remark) =
            RoverSetup::from_map(&format!("{rules}\n>.*"), Mode::Uplink, None).unwrap();
        assert!(setup.mode == Mode::Drive && setup.settings.detector && remark.is_empty());
    }

    let error = read_scenario("city = 'r.r'\norder = '0,2 0,2'").unwrap_err();
    assert!(error.cause.contains("each robber and officer, once"));
}

#[test]
fn a_batch_line_has_only_quotes_that_every_shell_knows() {
    let duel = Setup::Chase(ChaseSetup::preset("duel").unwrap());
    assert_eq!(
        duel.batch_line(&["--sweep".into(), "bribe=1,5..9:2".into()])
            .unwrap(),
        "gridloot batch chase --seed 85 --preset duel --sweep \"bribe=1,5..9:2\""
    );
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_generated_game_is_the_same_once_its_board_is_written_down(
        seed: u64,
        preset in 0..3_usize,
        mission in 0..18_usize,
    ) {
        let chase = Setup::Chase(PRESETS[preset].setup.clone()).on_seed(Seed(seed));
        for setup in [chase, Setup::Rover(CAMPAIGN[mission].setup(Seed(seed)))] {
            let drawn = run_to_end(setup.with_board_drawn()).unwrap();
            prop_assert_eq!(transcript(&through_file(&drawn)), transcript(&setup));
            prop_assert_eq!(transcript(&through_code(&drawn)), transcript(&setup));
        }
    }
}

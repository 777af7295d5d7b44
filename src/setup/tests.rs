//! People's files and lines, and the games that come with the program.

use std::path::PathBuf;

use super::*;
use crate::chase::{Chase, Dollars, Outcome, PoliceAi, RobberAi, Side};
use crate::game::{Game, Seed, run_to_end};
use crate::grid::Position;
use crate::rover::{self, Autopilot, Mission, MissionState, Mode};

const MAP: &str = ".#..*..\n..x^..#\n*...#..\n";

fn saved(bytes: &[u8]) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file.txt");
    std::fs::write(&path, bytes).unwrap();
    (folder, path)
}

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
        format!("Try this:\n```text\n{MAP}```\nGood luck!\n"),
        format!("~~~\n{MAP}~~~\n"),
        format!("Canyon;;;;;;\n;;;;;;\n{}", parted(";")),
        parted(" "),
        parted(", "),
        parted("\t"),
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
            MarsSource::Replay,
        );
        assert_eq!(run_to_end(again.mars()).unwrap(), mars);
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
        (
            "police-ai = 'hunter'\npolice_ai = 'random'",
            "2:1: police-ai is set twice",
        ),
        ("# nothing", "1:1: the scenario sets nothing"),
    ] {
        let message = read_scenario(text).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_shared_line_gives_the_same_game_and_no_map() {
    let mut odd_chase = Level::Hard.duel(Side::Police, Seed(u64::MAX));
    odd_chase.set("seek", "false").unwrap();
    let (_folder, path) = saved(MAP.as_bytes());
    let awkward = path.with_file_name("it's $(a) map.txt");
    std::fs::rename(&path, &awkward).unwrap();
    let chases = [ChaseSetup::default(), odd_chase, CASES[4].setup.clone()].map(Setup::Chase);
    let missions = [
        RoverSetup::new(Seed(7), Mode::Drive),
        CAMPAIGN[11].setup(Seed(2)),
        RoverSetup::from_file(&awkward, Mode::Drive).unwrap(),
    ]
    .map(Setup::Rover);
    for setup in chases.into_iter().chain(missions) {
        let line = setup.share_line().unwrap();
        assert!(!line.contains('#'));
        assert_eq!(
            Setup::from_share_line(&format!("$ {line}\n")).unwrap(),
            setup,
            "{line}"
        );
    }
    assert_eq!(
        Setup::Chase(ChaseSetup::default()).share_line().unwrap(),
        "gridloot chase --seed 85 --window"
    );
    assert!(
        Setup::from_share_line("gridloot chase --rows 0")
            .unwrap_err()
            .to_string()
            .contains("rows must be")
    );
}

#[test]
fn the_presets_are_sound_and_the_first_is_the_classic_chase() {
    assert_eq!(PRESETS[0].setup, ChaseSetup::default());
    assert!(
        PRESETS
            .iter()
            .all(|preset| preset.setup.opening().is_ok() && !preset.about.is_empty())
    );
}

/// Plays a case with the player's moves given, or else with the middle AI, which is the obvious line.
fn play_case(setup: &ChaseSetup, solution: Option<&str>) -> bool {
    let mut chase = Chase::start(&setup.opening().unwrap());
    let mut moves = solution.into_iter().flat_map(|moves| moves.split(' '));
    let mut police = PoliceAi::Hunter;
    let mut robbers = RobberAi::Wary;
    while let Some(suggested) = chase.choose(&mut police, &mut robbers) {
        let is_given =
            solution.is_some() && chase.to_move().map(|figure| figure.side()) == setup.play;
        chase
            .step(if is_given {
                moves.next().unwrap().parse().unwrap()
            } else {
                suggested
            })
            .unwrap();
    }
    assert_eq!(moves.next(), None);
    chase
        .outcome()
        .is_some_and(|outcome| setup.is_success(outcome))
}

#[test]
fn each_case_has_a_solution_and_the_obvious_line_fails_in_the_later_ones() {
    let solutions = [
        "se s e",
        "se n ne w se nw sw w",
        "sw s se nw nw ne s",
        "se se s",
        "se ne se sw se s",
        "n se se se ne sw nw sw",
    ];
    for (index, (case, solution)) in CASES.iter().zip(solutions).enumerate() {
        let opponent_is_middle = if index < 3 {
            case.setup.robber_ai == RobberAi::Wary
        } else {
            case.setup.police_ai == PoliceAi::Hunter
        };
        assert!(
            opponent_is_middle
                && case.setup.play
                    == Some(if index < 3 {
                        Side::Police
                    } else {
                        Side::Robbers
                    })
        );
        assert!(play_case(&case.setup, Some(solution)), "{}", case.title);
        assert_eq!(
            play_case(&case.setup, None),
            index % 3 == 0,
            "{}",
            case.title
        );
        assert!(!case.setup.is_success(Outcome::Escaped));
    }
}

#[test]
fn the_autopilot_wins_all_twelve_missions_and_each_costs_it_more_than_the_last() {
    let mean_cost = |lesson: &Lesson| {
        let cost = |seed| {
            let setup = lesson.setup(Seed(seed));
            let mut mission = Mission::start(&MissionState::landing(
                run_to_end(setup.mars()).unwrap(),
                setup.mode,
            ));
            Autopilot::default().finish(&mut mission);
            assert_eq!(mission.outcome(), Some(rover::Outcome::Won));
            mission.status().tally.cost(setup.mode)
        };
        (0..60).map(cost).sum::<u64>() / 60
    };
    let costs: Vec<_> = CAMPAIGN.iter().map(mean_cost).collect();
    assert!(
        costs.len() == 12 && costs.is_sorted_by(|a, b| a < b),
        "{costs:?}"
    );
}

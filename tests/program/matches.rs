//! `gridloot match`. The bots are small shell scripts.

use std::process::{Child, Stdio};
use std::time::Duration;

use super::*;

/// `--bot` for a script.
fn bot(folder: &tempfile::TempDir, name: &str, script: &str) -> String {
    let path = folder.path().join(format!("{name}.sh"));
    std::fs::write(&path, format!("cd {:?}\n{script}\n", folder.path())).unwrap();
    format!("--bot \"{name}=sh {}\"", path.display())
}

/// A process that has ended and was not waited for still has a number, but is not running.
fn is_running(process: &str) -> bool {
    let state = std::fs::read_to_string(format!("/proc/{process}/stat"));
    state.is_ok_and(|state| !state.contains(") Z "))
}

fn wait_until(is_done: impl Fn() -> bool) {
    for _ in 0..3000 {
        if is_done() {
            return;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    panic!("it never happened");
}

/// Starts the program through another that then becomes it, such as `nohup`.
fn start_through(starter: &str, arguments: &str) -> Child {
    let words = shlex::split(&format!("{starter} {PROGRAM:?} {arguments}")).unwrap();
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::null());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn send(signal: &str, to: &Child) {
    let kill = format!("kill -{signal} {}", to.id());
    let status = Command::new("sh").args(["-c", &kill]).status();
    assert!(status.unwrap().success());
}

#[test]
fn every_pairing_plays_every_seed_from_both_sides_and_each_game_can_be_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let file = scratch(&folder, "match.replay");
    let contest =
        "match chase --seed 1 --games 2 --turns 5 --ai easy --ai normal --ai hard --format json";
    let mut games = json(&printed(&format!("{contest} --record {file} --jobs 3")));
    assert_eq!(games, json(&printed(&format!("{contest} --jobs 1"))));
    let ranking = games.pop().unwrap();
    assert_eq!(games.len(), 12);
    let seeds = [&games[0], &games[6]].map(|game| game["seed"].as_u64().unwrap());
    assert!(
        games[..6].iter().all(|game| game["seed"] == seeds[0])
            && seeds[0].abs_diff(seeds[1]) > 1000
    );
    for row in ranking["ranking"].as_array().unwrap() {
        let won = |game: &&Value| game[game["winner"].as_str().unwrap()] == row["name"];
        assert!(row["games"] == 8 && row["wins"] == games.iter().filter(won).count());
    }

    assert_eq!(
        (&games[8]["police"], &games[8]["robbers"]),
        (&"normal".into(), &"easy".into())
    );
    assert_eq!(
        printed(&format!("replay {file} --game 9")),
        printed(&format!(
            "chase --seed {} --turns 5 --police-ai hunter",
            seeds[1]
        ))
    );
    assert!(
        run(&format!("replay {file} --game 13"), "")
            .err
            .contains("holds 12 games")
    );
}

#[test]
fn a_bot_that_misbehaves_forfeits_with_a_reason_and_leaves_nothing_running() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        (
            "crash",
            "printf 'oh \\033[2Jno\\n' >&2; exit 3",
            "(exit status: 3): oh \\u{1b}[2Jno",
        ),
        (
            "hang",
            "echo L; sleep 600 & echo $! $$ >pids; wait",
            "no answer in 300 ms",
        ),
        ("flood", "yes L", "flooded"),
        ("wide", "tr '\\0' L </dev/zero", "flooded"),
        (
            "nonsense",
            "while read line; do echo what; done",
            "10 answers in a row were refused",
        ),
        (
            "stubborn",
            "read state; echo L; read state; echo MX; sleep 600",
            "its answer \"MX\" was refused: ",
        ),
        ("unflushed", "printf L; sleep 600", "flush"),
        (
            "chatty",
            "while read state; do printf 'L\\nR\\n'; done",
            "lines that nothing asked for, such as \"L\"",
        ),
        (
            "circles",
            "while read line; do echo LLLLLLLLLLLLLLLLLLLL; done",
            "not finished after",
        ),
    ];
    let bots: Vec<_> = cases
        .iter()
        .map(|(name, script, _)| bot(&folder, name, script))
        .collect();
    let lines = json(&printed(&format!(
        "match rover {} --ai autopilot --games 1 --move-time 300 --jobs 1 --format json",
        bots.join(" ")
    )));
    for ((name, _, reason), game) in cases.iter().zip(&lines) {
        let forfeit = game["forfeit"].as_str().unwrap();
        assert!(
            game["outcome"] == "quit" && forfeit.starts_with(name) && forfeit.contains(reason),
            "{game}"
        );
    }
    assert_eq!(lines[cases.len() + 1]["ranking"][0]["name"], "autopilot");
    let processes = std::fs::read_to_string(folder.path().join("pids")).unwrap();
    wait_until(|| !processes.split_whitespace().any(is_running));
}

fn ranking(arguments: &str) -> Vec<Value> {
    let mut lines = json(&printed(&format!("match {arguments} --format json")));
    lines.pop().unwrap()["ranking"].as_array().unwrap().clone()
}

#[test]
fn missions_won_rank_before_the_score() {
    let rows = ranking(
        "rover --rows 30 --cols 30 --gold 1 --seed 1 --games 3 --bot 'idle=echo Q' --ai autopilot",
    );
    assert!(rows[0]["name"] == "autopilot" && rows[1]["rank"] == 2);
    assert!(rows[0]["mean_score"].as_f64() < rows[1]["mean_score"].as_f64());
}

#[test]
fn games_that_repeat_each_other_get_no_interval() {
    let folder = tempfile::tempdir().unwrap();
    let fickle = bot(
        &folder,
        "fickle",
        "read s; [ -e once ] && echo L && read s; touch once; echo Q",
    );
    let rows = ranking(&format!(
        "rover --map examples/valley.txt --games 3 --jobs 1 --ai autopilot {fickle}"
    ));
    assert!(rows[0]["name"] == "autopilot" && rows[0]["low"].is_null());
    assert!(rows[1]["low"].is_number());

    let city = "chase --scenario examples/alley.toml --seed 1 --games 3";
    let rows = ranking(&format!("{city} --bot 'one=echo Q' --bot 'two=echo Q'"));
    assert!(rows.iter().all(|row| row["high"].is_null()));
    let rows = ranking(&format!("{city} --ai easy --ai normal"));
    assert!(rows.iter().all(|row| row["high"].is_number()));
}

#[test]
fn a_program_that_cannot_start_is_refused_by_name_before_any_game() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("plain"), "not executable").unwrap();
    let witness = bot(&folder, "witness", "touch started; echo Q");
    for program in ["no-such-program".into(), scratch(&folder, "plain")] {
        let Run { status, out, err } =
            run(&format!("match rover {witness} --bot broken={program}"), "");
        assert!(status == Some(2) && out.is_empty());
        assert!(err.contains("\"broken\" cannot be started"), "{err}");
    }
    assert!(!folder.path().join("started").exists());
}

#[test]
fn no_output_overwrites_a_bots_script() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("0001-driver-a.log");
    std::fs::write(&script, "echo Q").unwrap();
    let (script, logs) = (script.display(), folder.path().display());
    for bot in [format!("sh {script}"), format!("sh -c 'sh {script}'")] {
        for output in [format!("--record {script}"), format!("--log {logs}")] {
            let refused = run(&format!("match rover --bot \"a={bot}\" {output}"), "");
            assert!(refused.status == Some(2) && refused.err.contains("overwrite"));
        }
    }
    assert_eq!(
        std::fs::read_to_string(script.to_string()).unwrap(),
        "echo Q"
    );
}

#[test]
fn the_log_and_the_replay_tell_why_a_bot_forfeited() {
    let folder = tempfile::tempdir().unwrap();
    let script =
        "read state; echo hello; echo L; read error; read state; echo 'KeyError: 7' >&2; exit 1";
    let mine = bot(&folder, "mine", script).replacen("mine", "../mine", 1);
    let [logs, file] = ["logs", "match.replay"].map(|name| scratch(&folder, name));
    printed(&format!(
        "match rover {mine} --ai autopilot --games 2 --log {logs} --record {file}"
    ));

    assert_eq!(folder.path().join("logs").read_dir().unwrap().count(), 2);
    let log = std::fs::read_to_string(folder.path().join("logs/0003-driver-___mine.log")).unwrap();
    let cause = "ended before the game did (exit status: 1): KeyError: 7";
    for line in [
        "sent    {\"at\":",
        "stdout  hello",
        "sent    {\"error\":",
        "referee accepted \"L\" after ",
        "stderr  KeyError: 7",
        &format!("referee forfeit: {cause}"),
    ] {
        assert!(log.contains(line), "{line} is not in\n{log}");
    }
    let replayed = run(&format!("replay {file} --game 3"), "");
    assert!(
        replayed
            .err
            .contains(&format!("Forfeited by ../mine: {cause}"))
    );
}

#[test]
fn a_bot_is_told_the_rules_and_never_a_seed_and_may_be_slow_to_start() {
    let folder = tempfile::tempdir().unwrap();
    let script = "sleep 1; echo Q; cat >>told";
    for (game, ai) in [("chase --preset heist", "easy"), ("rover", "autopilot")] {
        let spy = bot(&folder, "spy", script);
        let lines = json(&printed(&format!(
            "match {game} {spy} --ai {ai} --games 1 --move-time 100 --jobs 1 --format json"
        )));
        assert!(lines[0]["outcome"] == "quit" && lines[0]["forfeit"].is_null());
    }
    let told = std::fs::read_to_string(folder.path().join("told")).unwrap();
    assert!(
        told.contains("\"must_bribe\":true")
            && told.contains("\"mode\":\"uplink\"")
            && told.contains("\"outcome\"")
    );
    assert!(!told.contains("seed"));
}

#[test]
fn names_stay_text_in_a_spreadsheet_and_on_a_terminal() {
    let contest = "match rover --bot '@SUM(1,\"2\")=false' --bot 'a\u{1b}[2J=false' --games 2";
    let csv = printed(&format!("{contest} --format csv"));
    assert!(csv.contains("\n1,\"'@SUM(1,\"\"2\"\")\",2,0,"), "{csv}");
    assert!(!csv.contains('\u{1b}') && !printed(contest).contains('\u{1b}'));
}

#[test]
fn ctrl_c_keeps_the_finished_games_ranks_whole_rounds_and_ends_the_bots() {
    for signal in ["INT", "TERM", "HUP", "QUIT"] {
        stop_a_match_with(signal);
    }
}

fn stop_a_match_with(signal: &str) {
    let folder = tempfile::tempdir().unwrap();
    let file = scratch(&folder, "match.replay");
    let stalls = bot(
        &folder,
        "slow",
        "if [ -e once ]; then echo $$ >pid; sleep 600; fi; touch once; echo Q",
    );
    let arguments = format!(
        "match rover --bot 'quick=echo Q' {stalls} --games 5 --jobs 1 --move-time 600000 --record {file}"
    );
    // These tests may themselves be run under nohup.
    let referee = start_through("env --default-signal=HUP", &arguments);
    let pid = || std::fs::read_to_string(folder.path().join("pid")).unwrap_or_default();
    wait_until(|| pid().ends_with('\n'));
    send(signal, &referee);

    let output = referee.wait_with_output().unwrap();
    // The quick bot has finished its game of the second round, which is kept and not ranked.
    assert!(output.status.code() == Some(1) && output.stdout.starts_with(b"Games: 2\n"));
    assert!(!is_running(pid().trim()));
    assert_eq!(
        printed(&format!("replay {file}"))
            .matches("Summary")
            .count(),
        3
    );
}

/// Does something to the referee while a bot thinks about its second answer, and gives that game.
fn disturb_a_match(starter: &str, disturb: impl Fn(&Child)) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let script = "read state; echo L; read state; touch thinking
        until [ -e go ]; do sleep 0.02; done; echo Q";
    let thinker = bot(&folder, "thinker", script);
    let options = "--ai autopilot --games 1 --jobs 1 --move-time 2000 --format json";
    let referee = start_through(starter, &format!("match rover {thinker} {options}"));
    wait_until(|| folder.path().join("thinking").exists());
    disturb(&referee);
    std::fs::write(folder.path().join("go"), "").unwrap();

    let output = referee.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    json(&String::from_utf8(output.stdout).unwrap()).remove(0)
}

#[test]
fn the_time_for_which_the_referee_is_stopped_is_not_held_against_a_bot() {
    let game = disturb_a_match("env", |referee| {
        send("STOP", referee);
        std::thread::sleep(Duration::from_millis(2500));
        send("CONT", referee);
    });
    assert!(
        game["outcome"] == "quit" && game["forfeit"].is_null(),
        "{game}"
    );
}

#[test]
fn under_nohup_a_hang_up_does_not_end_a_match() {
    let game = disturb_a_match("nohup", |referee| send("HUP", referee));
    assert!(
        game["outcome"] == "quit" && game["forfeit"].is_null(),
        "{game}"
    );
}

#[test]
#[ignore = "needs Python"]
fn the_example_bots_play_a_match_and_on_the_heist_beat_the_easy_ai() {
    for (game, script, ai, wins) in [
        ("chase --preset heist", "chase_bot", "easy", 6),
        ("rover", "rover_bot", "autopilot", 4),
    ] {
        let lines = json(&printed(&format!(
            "match {game} --bot 'ours=python3 examples/{script}.py' --ai {ai} --seed 1 --games 4 --move-time 5000 --format json"
        )));
        let ranking = lines.last().unwrap()["ranking"].as_array().unwrap();
        let ours = ranking.iter().find(|row| row["name"] == "ours").unwrap();
        assert!(
            ours["forfeits"] == 0 && ours["wins"].as_u64().unwrap() >= wins,
            "{ours}"
        );
    }
}

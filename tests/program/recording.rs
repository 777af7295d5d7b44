//! `--record` keeps what was finished, whatever cuts it short.

use std::io::Read;
use std::process::{Child, Stdio};

use super::*;

fn started(folder: &tempfile::TempDir) -> Child {
    let file = scratch(folder, "games.replay");
    let mut child = command(&format!("chase --games 100000 --record {file}"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut [0; 20_000])
        .unwrap();
    child
}

/// The number in the notice must be the number of finished games that the file replays.
fn assert_kept(folder: &tempfile::TempDir, notices: &str) {
    let replayed = printed(&format!("replay {}", scratch(folder, "games.replay")));
    let games = replayed.matches("Summary of the chase").count();
    assert!(games > 0);
    assert!(
        notices.contains(&format!("Kept {games} of 100000 games")),
        "{notices}"
    );
}

#[test]
#[cfg(unix)]
fn a_signal_keeps_the_finished_games_even_while_the_pipe_is_full() {
    use std::os::unix::process::ExitStatusExt;

    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let folder = tempfile::tempdir().unwrap();
        let mut child = started(&folder);
        let kill = format!("kill -{name} {}", child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_kept(
            &folder,
            &std::io::read_to_string(child.stderr.unwrap()).unwrap(),
        );
    }
}

#[test]
fn a_closed_pipe_keeps_the_finished_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = started(&folder);
    child.stdout = None;
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_kept(&folder, &String::from_utf8(output.stderr).unwrap());
}

#[test]
fn the_games_that_fit_in_the_limit_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let map = format!("^*{}\n", ".".repeat(510)) + &(".".repeat(512) + "\n").repeat(511);
    std::fs::write(folder.path().join("map.txt"), map).unwrap();
    let [map, file] = ["map.txt", "games.replay"].map(|name| scratch(&folder, name));
    let arguments = format!("rover --map {map} --commands Q --games 200 --record {file}");
    let Run { status, err, .. } = run(&format!("{arguments} --end-only"), "");
    assert_eq!(status, Some(1));
    assert!(
        err.contains("Kept 127 of 200 games") && err.contains("at most 32 MiB"),
        "{err}"
    );
    let kept = std::fs::read_to_string(folder.path().join("games.replay")).unwrap();
    assert_eq!(kept.matches("game rover").count(), 127);
    assert!(kept.ends_with("\nend\n"));
}

#[test]
fn a_read_only_file_and_a_missing_folder_are_refused_before_any_game() {
    let folder = tempfile::tempdir().unwrap();
    let precious = folder.path().join("precious");
    std::fs::write(&precious, "mine").unwrap();
    let mut permissions = precious.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&precious, permissions).unwrap();

    for writer in ["chase --record", "map --png"] {
        for (name, cause) in [
            ("precious", "is read-only"),
            ("no/file", "no does not exist"),
        ] {
            let Run { status, out, err } = run(&format!("{writer} {}", scratch(&folder, name)), "");
            assert_eq!((status, out.as_str()), (Some(2), ""));
            assert!(err.contains(cause), "{err}");
        }
    }
    assert_eq!(std::fs::read_to_string(precious).unwrap(), "mine");
}

#[test]
fn a_picture_shows_the_last_position_even_if_the_pipe_closes() {
    let folder = tempfile::tempdir().unwrap();
    let game = "chase --rows 60 --cols 60 --turns 100 --picture";
    printed(&format!("{game} {}", scratch(&folder, "read.svg")));
    let mut child = command(&format!("{game} {}", scratch(&folder, "unread.svg")))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout = None;
    assert!(child.wait().unwrap().success());
    let picture = |name| std::fs::read(folder.path().join(name)).unwrap();
    assert!(picture("read.svg") == picture("unread.svg"));
}

#[test]
#[cfg(unix)]
fn two_outputs_are_never_one_file_under_two_names() {
    use std::os::unix::fs::symlink;

    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("inner")).unwrap();
    symlink(".", folder.path().join("here")).unwrap();
    symlink("city", folder.path().join("link")).unwrap();
    let export = scratch(&folder, "city");
    for name in ["inner/../city", "here/city", "link"] {
        let record = scratch(&folder, name);
        let Run { status, err, .. } =
            run(&format!("chase --export {export} --record {record}"), "");
        assert!(
            status == Some(2) && err.contains("would overwrite"),
            "{name}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_is_overwritten_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    for mode in [0o600, 0o664] {
        std::fs::write(&path, "").unwrap();
        std::fs::set_permissions(&path, PermissionsExt::from_mode(mode)).unwrap();
        printed(&format!("chase --record {}", scratch(&folder, "old")));
        let written = path.metadata().unwrap();
        assert!(written.len() > 0 && written.permissions().mode() & 0o777 == mode);
    }
}

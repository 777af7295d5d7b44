//! Tests of the built program and of the public API. They are one crate, since each links Bevy.

mod batch;
mod bots;
mod classroom;
mod files;
mod heists;
mod layers;
mod library;
#[cfg(target_os = "linux")]
mod matches;
mod notices;
mod recording;
mod replays;
mod second_reading;
mod text;
mod verdicts;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;

use std::io::{Seek, Write};
use std::process::Command;

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridloot");

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

/// The program with no display, in the project's folder.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command
        .args(shlex::split(arguments).unwrap())
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let output = command(arguments).stdin(file).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run {
        status: output.status.code(),
        out,
        err,
    }
}

fn fed(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let Run { status, out, err } = run(arguments, input);
    assert_eq!(status, Some(0), "{arguments}: {err}");
    out
}

fn printed(arguments: &str) -> String {
    fed(arguments, "")
}

fn json(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// A path in a temporary folder, quoted for [`command`].
fn scratch(folder: &tempfile::TempDir, name: &str) -> String {
    shlex::try_quote(folder.path().join(name).to_str().unwrap())
        .unwrap()
        .into()
}

//! Notices for options that are accepted, and have no effect.

use std::collections::BTreeSet;
use std::ffi::OsString;

use super::notice;
use crate::setup::printable;

/// An option, another word of the same command line that makes it idle, and why.
const IDLE_WITH: &[(&str, &str, &str)] = &[
    ("--format", "--window", "the window prints nothing"),
    ("--end-only", "--window", "the window prints nothing"),
    ("--mode", "map", "a map is the same in both modes"),
    ("--detector", "map", "it changes no cell"),
    ("--seed", "--map", "the map is drawn"),
    ("--explain", "--window", "the window prints nothing"),
    ("--play", "match", "everyone plays both sides"),
    ("--police-ai", "match", "--ai adds a built-in player"),
    ("--robber-ai", "match", "--ai adds a built-in player"),
];

/// `arguments` have been accepted by the parser, and start with the program's name.
pub fn note_ignored_options(arguments: &[OsString]) {
    let words: Vec<_> = arguments
        .iter()
        .skip(1)
        .map(|word| word.to_string_lossy())
        .collect();
    let parts: Vec<_> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let options: Vec<&str> = parts
        .iter()
        .copied()
        .filter(|part| part.starts_with("--"))
        .collect();
    let has = |word: &str| options.contains(&word) || parts.first() == Some(&word);

    for (option, other, reason) in IDLE_WITH {
        if has(option) && has(other) {
            notice(format_args!("{option} is ignored with {other}: {reason}."));
        }
    }
    for pair in parts.windows(2).filter(|pair| pair[0] == "--sweep") {
        let option = format!("--{}", pair[1].split('=').next().unwrap_or_default());
        if has(&option) {
            notice(format_args!(
                "{} is ignored: --sweep sets it.",
                printable(&option)
            ));
        }
    }
    let mut seen = BTreeSet::new();
    let is_repeat = |option: &&str| {
        !["--sweep", "--bot", "--ai"].contains(option) && !seen.insert(option.to_string())
    };
    let repeated: BTreeSet<_> = options.iter().copied().filter(is_repeat).collect();
    for option in repeated {
        let option = printable(option);
        notice(format_args!(
            "{option} is given more than once: only the last counts."
        ));
    }
}

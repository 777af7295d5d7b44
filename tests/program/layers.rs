//! The window's core imports nothing from its leaves.

use std::path::{Path, PathBuf};

/// Each of these may import from those before it. Every other module of the window is a leaf.
const CORE: [&str; 7] = [
    "app",
    "ui",
    "session",
    "board",
    "inspector",
    "chase",
    "rover",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.into()],
    }
}

/// The first word of each path that follows the prefix, in braces or not.
fn named_after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(prefix).skip(1).flat_map(|rest| {
        let list = rest
            .strip_prefix('{')
            .and_then(|rest| rest.split(';').next());
        let paths: Vec<_> = list.map_or(vec![rest], |list| list.split(',').collect());
        paths.into_iter().filter_map(|path| {
            path.trim()
                .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .next()
        })
    })
}

#[test]
fn the_core_imports_only_from_the_core_and_in_one_direction() {
    let window = Path::new("src/window");
    let mut imports = 0;
    for (nth, module) in CORE.iter().enumerate() {
        let root = window.join(module).join("mod.rs");
        for file in sources(&window.join(module)) {
            let text = std::fs::read_to_string(&file).unwrap();
            let to_window = if file == root {
                "super::"
            } else {
                "super::super::"
            };
            let names = named_after(&text, "crate::window::").chain(named_after(&text, to_window));
            for name in names.filter(|name| window.join(name).is_dir() && !name.is_empty()) {
                assert!(
                    CORE[..=nth].contains(&name),
                    "{} imports {name}",
                    file.display()
                );
                imports += 1;
            }
        }
    }
    assert!(imports > 100, "only {imports} imports were found");
}

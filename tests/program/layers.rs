//! Imports point one way: to the groups of `mod` lines above a module's own.

use std::path::{Path, PathBuf};

/// Each module that a file declares, with the number of its group.
fn layers(root: &str) -> Vec<(String, usize)> {
    let text = std::fs::read_to_string(root).unwrap().replace("\r\n", "\n");
    let name = |line: &str| {
        Some(
            line.trim_start_matches("pub ")
                .strip_prefix("mod ")?
                .strip_suffix(';')?
                .to_owned(),
        )
    };
    text.split("\n\n")
        .enumerate()
        .flat_map(|(layer, group)| {
            group
                .lines()
                .filter_map(name)
                .map(move |name| (name, layer))
        })
        .collect()
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.with_extension("rs")],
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
fn each_module_imports_only_from_the_groups_above_it() {
    for (root, prefix) in [
        ("src/lib.rs", "crate::"),
        ("src/window/mod.rs", "crate::window::"),
    ] {
        let layers = layers(root);
        let mut imports = 0;
        for (module, layer) in layers.iter().filter(|(module, _)| module != "tests") {
            let folder = Path::new(root).with_file_name(module);
            for file in sources(&folder) {
                let text = std::fs::read_to_string(&file).unwrap();
                let is_top = file == folder.with_extension("rs") || file == folder.join("mod.rs");
                let siblings = named_after(&text, "super::").filter(|_| is_top);
                for name in named_after(&text, prefix)
                    .chain(siblings)
                    .filter(|name| name != module)
                {
                    let Some((_, theirs)) = layers.iter().find(|(other, _)| other == name) else {
                        continue;
                    };
                    assert!(theirs < layer, "{} imports {name}", file.display());
                    imports += 1;
                }
            }
        }
        assert!(
            imports > 50,
            "only {imports} imports were found under {root}"
        );
    }
}

#[test]
fn the_window_never_names_the_true_map_or_a_way_to_make_one() {
    let files = sources(Path::new("src/window"));
    assert!(files.len() > 50);
    for file in files
        .iter()
        .filter(|file| !file.starts_with("src/window/tests"))
    {
        let text = std::fs::read_to_string(file).unwrap();
        for way in ["Mars::", ".mars(", "generate_board", "MissionState"] {
            assert!(!text.contains(way), "{} has {way}", file.display());
        }
    }
}

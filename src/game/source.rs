//! The game's own source code, embedded so that the window can show it.
//!
//! What the inspector says of a system or a component is that item's doc comment, cut from its
//! file. So there is only one account of each, and it stands beside the code that it describes.

use std::path::Path;

/// A function, with the text of the file that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub name: &'static str,
    /// The file's name, such as `spill.rs`.
    pub file: &'static str,
    /// The path of some file in the same folder.
    pub beside: &'static str,
    pub text: &'static str,
}

/// The [`Source`] of `module::function` in the caller's folder, or of `function` in its `mod.rs`.
macro_rules! source {
    ($module:ident :: $function:ident) => {
        $crate::game::source!(concat!(stringify!($module), ".rs"), $function)
    };
    ($function:ident) => {
        $crate::game::source!("mod.rs", $function)
    };
    ($file:expr, $function:ident) => {
        $crate::game::Source {
            name: stringify!($function),
            file: $file,
            beside: file!(),
            text: include_str!($file),
        }
    };
}
pub(crate) use source;

impl Source {
    /// Where the file is in the repository.
    pub fn path(&self) -> String {
        let path = Path::new(self.beside).with_file_name(self.file);
        path.display().to_string().replace('\\', "/")
    }

    /// The whole function, with its doc comment.
    pub fn code(&self) -> String {
        lines_of_item(self.text, self.name).join("\n")
    }

    /// The first paragraph of its doc comment.
    pub fn summary(&self) -> String {
        summary_of(self.text, self.name)
    }
}

/// The first paragraph of the doc comment on the item with this name, as plain text.
pub(super) fn summary_of(file: &str, name: &str) -> String {
    let lines = lines_of_item(file, name);
    let paragraph = lines.iter().map_while(|line| line.strip_prefix("/// "));
    let paragraph: Vec<_> = paragraph.collect();
    paragraph.join(" ").replace(['`', '[', ']'], "")
}

/// The lines of a function or a type, from its doc comment to its end.
///
/// This needs no parser, because rustfmt puts a blank line before each item at the top level of a
/// file, and indents all that is inside it.
fn lines_of_item<'a>(file: &'a str, name: &str) -> Vec<&'a str> {
    let lines: Vec<_> = file.lines().collect();
    let Some(heading) = lines.iter().position(|line| declares(line, name)) else {
        return Vec::new();
    };
    let blank_above = lines[..heading].iter().rposition(|line| line.is_empty());
    let first = blank_above.map_or(0, |blank| blank + 1);
    let is_last = |line: &&str| !line.starts_with(' ') && line.ends_with(['}', ';']);
    let length = lines[heading..].iter().position(is_last).unwrap_or(0);
    lines[first..=heading + length].to_vec()
}

/// Whether this line begins the function, struct or enum with this name.
fn declares(line: &str, name: &str) -> bool {
    let words = line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let mut from_keyword = words.skip_while(|word| !matches!(*word, "fn" | "struct" | "enum"));
    !line.starts_with([' ', '/']) && from_keyword.nth(1) == Some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "\
/// Not this: fn walk
fn walk_on() {}

/// Takes a `Step`,
/// and no more.
///
/// A detail.
pub fn walk<L>(
    step: L,
) -> Result {
    if true {
    }

    Ok(())
}

/// A marker.
#[derive(Component)]
pub(crate) struct Greedy;
";

    #[test]
    fn an_item_is_cut_from_its_doc_comment_to_its_end_whatever_the_line_ends() {
        for file in [FILE.to_owned(), FILE.replace('\n', "\r\n")] {
            let walk: Vec<_> = FILE.lines().skip(3).take(12).collect();
            assert_eq!(lines_of_item(&file, "walk"), walk);
            assert_eq!(summary_of(&file, "walk"), "Takes a Step, and no more.");
            assert_eq!(summary_of(&file, "Greedy"), "A marker.");
        }
    }
}

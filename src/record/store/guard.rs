//! Reads and writes the saved files so that an unreadable one is never overwritten.

use std::io;

use super::Store;
use crate::record::json_file::{JsonFile, Unreadable, from_json, to_json};
use crate::setup::{FileError, printable};

impl Store {
    /// `None` if there is no such file, or it is not fit to be used.
    pub(super) fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        match self.folder.read(name) {
            Ok(text) => Ok(Some(text)),
            Err(FileError::Io(_, error)) if is_missing(&error) => Ok(None),
            Err(FileError::Io(_, error)) => Err(error),
            Err(_) => {
                let cause = "it is too large, or not text";
                self.refuse(name, Unreadable::Damaged(cause.into()));
                Ok(None)
            }
        }
    }

    pub(super) fn read_json<T: JsonFile>(&mut self, name: &str) -> io::Result<Option<T>> {
        let text = self.read(name)?;
        Ok(text.and_then(|text| self.parse_json(name, &text)))
    }

    pub(super) fn parse_json<T: JsonFile>(&mut self, name: &str, text: &str) -> Option<T> {
        from_json(text).map_err(|why| self.refuse(name, why)).ok()
    }

    /// Replaces a file by what `update` makes of its contents, while no other window can write.
    pub(super) fn update_json<T: JsonFile + Default>(
        &mut self,
        name: &str,
        update: impl FnOnce(&mut T),
    ) -> io::Result<()> {
        let _lock = self.folder.lock()?;
        let mut content = self.read_json(name)?.unwrap_or_default();
        if self.left_alone.contains(name) {
            return Ok(());
        }
        update(&mut content);
        self.folder.write(name, &to_json(content)?)
    }

    /// A file that cannot be read just now may be readable later, so nothing is done to it.
    pub(super) fn report_failure(&mut self, name: &str, error: &io::Error) {
        if self.failed.insert(name.into()) {
            self.news
                .notices
                .push(format!("{name} cannot be read ({error})."));
        }
    }

    /// Gets a file that cannot be used out of harm's way, and tells the player.
    pub(super) fn refuse(&mut self, name: &str, why: Unreadable) {
        match why {
            Unreadable::Newer => self.leave_alone(name, "is from a newer gridloot"),
            Unreadable::Damaged(cause) => self.set_aside(name, &printable(&cause)),
        }
    }

    fn leave_alone(&mut self, name: &str, why: &str) {
        if self.left_alone.insert(name.into()) {
            self.news.notices.push(format!(
                "{name} {why}. It is left alone, and nothing is saved to it."
            ));
        }
    }

    fn set_aside(&mut self, name: &str, cause: &str) {
        let moved_to = (1..1000)
            .map(|number| format!("{name}.damaged-{number}"))
            .find(|aside| !self.folder.has(aside))
            .filter(|aside| self.folder.rename(name, aside).is_ok());
        match moved_to {
            Some(aside) => self.news.notices.push(format!(
                "{name} is damaged ({cause}). It has been set aside as {}.",
                self.folder.place_of(&aside)
            )),
            None => self.leave_alone(name, &format!("is damaged ({cause})")),
        }
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

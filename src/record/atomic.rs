//! Writing a file so that it is always whole: the old one, or the new one.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use tempfile::NamedTempFile;

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (path, draft) = draft_for(path)?;
    // Errors from the plain file do not carry the draft's random name, which would only puzzle.
    draft.as_file().write_all(bytes)?;
    draft.as_file().sync_all()?;
    let mut waiting = Some(draft);
    patiently(|| match waiting.take().map(|draft| draft.persist(&path)) {
        Some(Err(refused)) => {
            waiting = Some(refused.file);
            Err(refused.error)
        }
        Some(Ok(_)) | None => Ok(()),
    })
}

/// On Windows a rename is refused for a moment while a virus scanner or an indexer holds the file.
fn patiently(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let may_pass = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    for wait in [10, 30, 100, 300].map(Duration::from_millis) {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(wait),
            result => return result,
        }
    }
    attempt()
}

/// The file that a path really names, and a temporary one beside it to be renamed over it. That
/// one is open to the same people as the file that it replaces.
pub fn draft_for(path: &Path) -> io::Result<(PathBuf, NamedTempFile)> {
    let path = real_path(path)?;
    let folder = path.parent().unwrap_or(&path);
    let old = path.metadata().ok();
    if let Some(old) = &old {
        if !old.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        // Renaming over a file asks only the folder's leave, so the file's own is checked here.
        if old.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
    }
    let mut builder = tempfile::Builder::new();
    // A temporary file is private by default, and a new file should end up like any other.
    #[cfg(unix)]
    if old.is_none() {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let draft = builder.prefix(".gridloot-").tempfile_in(folder);
    let draft = draft.map_err(|error| folder_error(folder, &error))?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // This is refused only for someone else's file, which then becomes the writer's.
            _ = fchown(draft.as_file(), Some(old.uid()), Some(old.gid()));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok((path, draft))
}

/// The one name of a file, with no link and no `..` in it, whether or not the file exists yet.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let is_missing = |error: &io::Error| error.kind() == io::ErrorKind::NotFound;
    match (fs::canonicalize(&path), path.parent(), path.file_name()) {
        (Err(error), Some(folder), Some(name)) if is_missing(&error) => {
            let folder = fs::canonicalize(folder).map_err(|error| folder_error(folder, &error))?;
            match fs::read_link(&path) {
                Ok(target) => real_path(&folder.join(target)),
                Err(_) => Ok(folder.join(name)),
            }
        }
        (real, ..) => real,
    }
}

fn folder_error(folder: &Path, error: &io::Error) -> io::Error {
    let folder = folder.display();
    let cause = match error.kind() {
        io::ErrorKind::NotFound => format!("the folder {folder} does not exist"),
        kind => format!("no file can be made in {folder}: {kind}"),
    };
    io::Error::new(error.kind(), cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_that_is_refused_for_a_moment_is_tried_again_and_another_error_is_not() {
        let mut refusals = vec![io::ErrorKind::PermissionDenied; 2];
        assert!(patiently(|| refusals.pop().map_or(Ok(()), |kind| Err(kind.into()))).is_ok());

        let mut refusals = vec![io::ErrorKind::NotFound; 2];
        assert!(patiently(|| refusals.pop().map_or(Ok(()), |kind| Err(kind.into()))).is_err());
        assert_eq!(refusals.len(), 1);
    }
}

//! Writing a file so that it is always whole: the old one, or the new one.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (path, draft) = draft_for(path)?;
    // Errors from the plain file do not carry the draft's random name, which would only puzzle.
    draft.as_file().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// The file that a path really names, and a temporary one beside it to be renamed over it.
pub fn draft_for(path: &Path) -> io::Result<(PathBuf, NamedTempFile)> {
    let path = std::fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    if let Ok(old) = path.metadata() {
        if !old.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        // Renaming over a file asks only the folder's leave, so the file's own is checked here.
        if old.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
    }
    let mut builder = tempfile::Builder::new();
    // A temporary file is private by default; this one should end up like any other.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let draft = builder.prefix(".gridloot-").tempfile_in(folder);
    let draft = draft.map_err(|error| {
        let folder = folder.display();
        let cause = match error.kind() {
            io::ErrorKind::NotFound => format!("the folder {folder} does not exist"),
            kind => format!("no file can be made in {folder}: {kind}"),
        };
        io::Error::new(error.kind(), cause)
    })?;
    Ok((path, draft))
}

//! Writing a file so that it is always whole: the old one, or the new one.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (path, mut draft) = draft_for(path)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// The file that a path really names, and a temporary one beside it to be renamed over it.
pub fn draft_for(path: &Path) -> io::Result<(PathBuf, NamedTempFile)> {
    let path = std::fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut builder = tempfile::Builder::new();
    // A temporary file is private by default; this one should end up like any other.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    // The error is stripped of the draft's random name, which would only puzzle.
    let draft = builder
        .prefix(".gridloot-")
        .tempfile_in(path.parent().unwrap_or(&path))
        .map_err(|error| io::Error::from(error.kind()))?;
    Ok((path, draft))
}

//! What can be asked for beside a game's text: an explanation, its board as a file, a picture.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;

use super::Failure;
use super::picture::PictureFile;
use crate::game::run_to_end;
use crate::record::{AnyReplay, draft_for, write_atomically};
use crate::rover::Mode;
use crate::setup::{FileError, Setup, SetupError};

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Extras {
    /// Tell what happens, move by move
    #[arg(long)]
    pub explain: bool,
    /// Write the starting board, as a scenario or a map that gives the same game
    #[arg(long, value_name = "FILE")]
    pub export: Option<PathBuf>,
    /// Draw the last position as .png or .svg, or the whole game as .gif
    #[arg(long, value_name = "FILE", value_parser = clap::builder::PathBufValueParser::new().try_map(PictureFile::at))]
    pub picture: Option<PictureFile>,
}

impl Extras {
    /// The files that will be written, each with its option.
    pub(super) fn outputs(&self) -> Vec<(&'static str, &Path)> {
        let export = self.export.iter().map(|path| ("--export", &**path));
        let picture = self.picture.iter().map(|file| ("--picture", &*file.path));
        export.chain(picture).collect()
    }

    pub(super) fn export(&self, setup: &Setup) -> Result<(), Failure> {
        let Some(path) = &self.export else {
            return Ok(());
        };
        // The command line takes a map to be in uplink mode unless it says otherwise.
        let text = run_to_end(setup.with_board_drawn())?.file_text(Some(Mode::Uplink));
        write_atomically(path, text.as_bytes()).map_err(|error| Failure::writing(path, &error))
    }

    pub(super) fn draw(&self, replay: &AnyReplay) -> Result<(), Failure> {
        self.picture.iter().try_for_each(|file| file.draw(replay))
    }
}

/// Finds a path that cannot be written, or that would destroy another file of this same command,
/// before anyone has played.
pub(super) fn check_outputs(
    outputs: &[(&str, &Path)],
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<(), SetupError> {
    let mut taken: Vec<_> = inputs
        .into_iter()
        .filter_map(|path| path.as_ref().canonicalize().ok())
        .map(|path| (path, "which this command reads".to_owned()))
        .collect();
    for &(option, path) in outputs {
        let (real_path, _) = draft_for(path).map_err(|error| FileError::Io(path.into(), error))?;
        if let Some((_, why)) = taken.iter().find(|(other, _)| *other == real_path) {
            let message = format!("{option} would overwrite {}, {why}", path.display());
            return Err(SetupError::Option(message));
        }
        taken.push((real_path, format!("which {option} writes")));
    }
    Ok(())
}

pub fn print_code(setup: &Setup) -> Result<(), Failure> {
    let code = setup.code().map_err(SetupError::from)?;
    Ok(writeln!(std::io::stdout(), "{code}")?)
}

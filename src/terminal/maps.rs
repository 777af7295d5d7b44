//! Prints generated maps, draws them on a contact sheet, or draws one being made.

use std::io::Write;
use std::path::Path;

use super::extras::check_outputs;
use super::output::Output;
use super::picture::PictureFile;
use super::rover::note_missed_level;
use super::{Failure, notice};
use crate::art::ContactSheet;
use crate::game::run_to_end;
use crate::record::{Format, write_atomically};
use crate::rover::{Grade, Making, Mars};
use crate::setup::{FileError, RoverSetup, SetupError, file_name};

/// Draws the generator at work on one seed.
pub fn draw_making(setup: &RoverSetup, file: &PictureFile) -> Result<(), Failure> {
    check_outputs(&[("--picture", &file.path)], None::<&Path>)?;
    let making = run_to_end(Making::of(&setup.settings, setup.seed));
    file.draw_making(&making.map_err(SetupError::from)?)
}

pub fn print_maps(setup: &RoverSetup, count: u64, png: Option<&Path>) -> Result<(), Failure> {
    let maps = (0..count).map(|nth| {
        let setup = setup.with(setup.seed.after(nth), setup.mode);
        let mars = Mars::generate(&setup.settings, setup.seed)?;
        note_missed_level(&setup, mars.buried.then(|| Grade::of(&mars)));
        Ok::<_, SetupError>(mars)
    });
    if let Some(path) = png {
        let ending = path.extension().unwrap_or_default();
        if !ending.eq_ignore_ascii_case("png") {
            let name = file_name(path);
            notice(format_args!(
                "{name} is written as a PNG picture, whatever its ending."
            ));
        }
        let size = setup.settings.check().map_err(SetupError::from)?;
        let mut sheet = ContactSheet::new(size, count)
            .map_err(|error| SetupError::Option(error.to_string()))?;
        for mars in maps {
            sheet.add(&mars?);
        }
        return Ok(write_atomically(path, &sheet.png()?)
            .map_err(|error| FileError::Io(path.into(), error))?);
    }
    let mut out = Output::new(Format::Text);
    for (nth, mars) in maps.enumerate() {
        if nth > 0 {
            writeln!(out)?;
        }
        // These stay plain on a terminal too, so that one can be copied into a file.
        write!(out, "{}", run_to_end(setup.printed_map(&mars?))?)?;
    }
    Ok(out.flush()?)
}

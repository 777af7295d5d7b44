//! Prints generated maps, or draws them on a contact sheet.

use std::io::Write;
use std::path::Path;

use super::Failure;
use super::output::Output;
use crate::art::ContactSheet;
use crate::record::{Format, write_atomically};
use crate::rover::Mars;
use crate::setup::{FileError, RoverSetup, SetupError};

pub fn print_maps(setup: &RoverSetup, count: u64, png: Option<&Path>) -> Result<(), Failure> {
    let maps = (0..count).map(|nth| {
        Mars::generate(&setup.settings, setup.seed.after(nth)).map_err(SetupError::from)
    });
    if let Some(path) = png {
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
        out.board(&mars?.rows())?;
    }
    Ok(out.flush()?)
}

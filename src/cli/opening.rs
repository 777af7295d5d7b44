//! The commands that open the window, and what they do in a build that has none.

use std::path::Path;

use crate::game::run_to_end;
use crate::record::Document;
use crate::setup::{Blueprint, ChaseSetup, FileError, Limit, Setup, SetupError, read_text};
use crate::terminal::{self, Driver, Failure, Series, notice};

/// With no command, the game may have been started from an icon, with no terminal for its errors.
pub fn open_from_icon(file: Option<&Path>, legend: Option<&str>) -> Result<(), Failure> {
    let result = file.map_or_else(greet, |path| open_file(path, legend));
    #[cfg(feature = "window")]
    if let Err(failure) = &result {
        crate::window::show_error(&failure.to_string());
    }
    result
}

fn read_document(path: &Path, legend: Option<&str>) -> Result<Document, FileError> {
    let text = read_text(path, Limit::REPLAY)?;
    run_to_end(Document::read_with_legend(&text, path, legend))
}

fn open_file(path: &Path, legend: Option<&str>) -> Result<(), Failure> {
    let document = read_document(path, legend)?;
    open_window(Opening::Game(document, Driver::default()))
}

/// Opens the window if there can be one, and otherwise prints a chase.
fn greet() -> Result<(), Failure> {
    #[cfg(feature = "window")]
    if crate::window::has_display() {
        return open_window(Opening::AsLastTime);
    }
    notice(if cfg!(feature = "window") {
        "No display was found, so here is the classic chase as text."
    } else {
        "This gridloot was built without its window, so here is the classic chase as text."
    });
    terminal::play_chases(&ChaseSetup::default(), &Series::default())
}

/// What the window opens on.
pub enum Opening {
    AsLastTime,
    Game(Document, Driver),
    Editor(Option<Blueprint>),
}

pub fn read_blueprint(path: &Path, legend: Option<&str>) -> Result<Blueprint, SetupError> {
    match read_document(path, legend)? {
        Document::Fresh(setup) => {
            setup.remarks().iter().for_each(notice);
            Blueprint::of_file(&setup)
        }
        Document::Recorded(..) | Document::Backup(_) => Err(SetupError::Option(
            "edit takes a map or a scenario. For a replay, open it and press Edit at the moment \
             that you want"
                .into(),
        )),
    }
}

pub fn open_game(setup: Setup, driver: Driver) -> Result<(), Failure> {
    open_window(Opening::Game(Document::Fresh(setup), driver))
}

#[cfg(feature = "window")]
pub fn open_window(opening: Opening) -> Result<(), Failure> {
    use crate::window::Launch;

    let launch = match opening {
        Opening::AsLastTime => Launch::default(),
        Opening::Game(document, driver) => Launch {
            document: Some(document),
            instructions: driver.commands.unwrap_or_default(),
            autopilot: driver.autopilot,
            ..Launch::default()
        },
        Opening::Editor(blueprint) => Launch {
            opens_editor: true,
            blueprint,
            ..Launch::default()
        },
    };
    crate::window::open(launch).map_err(|error| Failure::Other(error.to_string()))
}

#[cfg(not(feature = "window"))]
pub fn open_window(_: Opening) -> Result<(), Failure> {
    let message = "this gridloot was built without its window: build it again without \
                   --no-default-features, or with --features window";
    Err(Failure::Other(message.into()))
}

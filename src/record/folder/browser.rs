//! The browser's local storage, used as a folder. `web/scripts/storage.js` does the work.

use std::io;
use std::ops::ControlFlow;

use wasm_bindgen::prelude::*;

use crate::setup::FileError;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn names() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(name: &str) -> Result<(), JsValue>;
    fn watch(on_change: JsValue);
}

#[derive(Clone)]
pub struct Folder;

impl Folder {
    /// What the player is told if there is no usual folder.
    pub const WHY_NONE: &str =
        "This browser's storage is switched off, so nothing is saved. You can play all the same.";

    pub fn usual() -> Option<Self> {
        names().is_ok().then_some(Self)
    }

    /// The names of its files, with the one that was written last at the end.
    pub fn names(&self) -> Vec<String> {
        names().unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        self.read(name).is_ok()
    }

    pub fn read(&self, name: &str) -> Result<String, FileError> {
        let text = read(name).map_err(refused);
        text.and_then(|text| text.ok_or(io::ErrorKind::NotFound.into()))
            .map_err(|error| FileError::Io(name.into(), error))
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write(name, text).map_err(refused)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        remove(name).map_err(refused)
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from).map_err(io::Error::other)?)?;
        self.remove(from)
    }

    /// Where a person can find a file.
    pub fn place_of(&self, name: &str) -> String {
        format!("{name}, in the browser's storage")
    }

    /// Calls `on_change` whenever another tab may have written or removed a file, even while this
    /// one is hidden and draws no frames. That ends only with the page.
    pub fn watch(&self, mut on_change: impl FnMut() -> ControlFlow<()> + Send + 'static) {
        let listener = Closure::<dyn FnMut()>::new(move || _ = on_change());
        watch(listener.into_js_value());
    }

    /// Local storage has no lock. Two tabs could only clash by saving in the same instant.
    pub fn lock(&self) -> io::Result<impl Sized + use<>> {
        Ok(())
    }
}

fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is full or switched off")
}

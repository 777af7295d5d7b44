//! The desktop: Linux, Windows and macOS.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::EguiClipboard;
use rfd::{AsyncFileDialog, FileHandle};

use super::{FileAnswer, Incoming};
use crate::art::Art;
use crate::game::end_slice;
use crate::record::{Document, write_atomically};
use crate::setup::{FileError, file_name};

pub const IS_BROWSER: bool = false;
/// The least time between two saves.
pub const SAVING_INTERVAL: Duration = Duration::from_millis(400);

/// A dialog that could not be shown looks like one that was cancelled, only sooner than this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

pub type ChosenFile = PathBuf;

pub fn plugin(app: &mut App) {
    app.add_message::<Incoming>();
    app.add_systems(First, receive_dropped_files);
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// Passes on the files that are dropped on the window. Under Wayland, winit reports none.
fn receive_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut incoming: MessageWriter<Incoming>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            incoming.write(Incoming::File(path_buf.clone()));
        }
    }
}

/// Gives the window its icon. The marker keeps this on the main thread, where winit's windows are.
fn set_icon(_: NonSendMarker) {
    const SIDE: u32 = 64;
    let pixels = Art::Icon
        .rasterise(SIDE)
        .map(|picture| picture.take_demultiplied());
    let icon = pixels.and_then(|pixels| winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok());
    WINIT_WINDOWS.with_borrow(|winit| {
        for window in winit.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

/// It must be asked on the main thread.
pub fn is_maximised() -> bool {
    WINIT_WINDOWS.with_borrow(|winit| winit.windows.values().any(|window| window.is_maximized()))
}

pub fn show_title(window: &mut Window, title: String) {
    window.title = title;
}

pub fn can_fill_screen() -> bool {
    true
}

pub fn toggle_full_screen(window: &mut Window) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

pub fn has_only_touch() -> bool {
    false
}

pub fn is_apple() -> bool {
    cfg!(target_os = "macos")
}

#[allow(dead_code, reason = "on Linux, sound is a feature")]
pub fn may_open_sound_device() -> bool {
    true
}

/// Only a page's device can be interrupted for good.
#[allow(dead_code, reason = "on Linux, sound is a feature")]
pub fn must_renew_sound_device() -> bool {
    false
}

/// Winit does not tell of the system's setting, so on the desktop the player sets this.
pub fn prefers_reduced_motion() -> bool {
    false
}

/// The desktop has no Back button.
pub fn treat_back_as_escape(_is_dialog_open: bool) {}

/// Only the page tells a screen reader what is shown.
pub fn describe_screen(_text: &str) {}

/// Only the page has a screen reader say a notice.
pub fn announce(_text: &str) {}

/// A tab keeps this text across its own reloads. A window is never reloaded.
pub fn remember_in_tab(_text: &str) {}

pub fn recall_from_tab() -> Option<String> {
    None
}

/// Lets the other tasks on this thread have a turn.
pub async fn let_others_run() {
    end_slice().await;
}

pub fn copy(text: &str, clipboard: &mut EguiClipboard) {
    clipboard.set_text(text);
}

pub fn paste(clipboard: &mut EguiClipboard) -> Option<String> {
    clipboard.get_text()
}

/// The desktop has no address of its own, so it shares the bare code.
pub fn link_to(_code: &str) -> Option<String> {
    None
}

pub fn forget_link() {}

pub async fn open(file: ChosenFile) -> Result<Document, FileError> {
    Document::open(&file).await
}

pub fn pick_file() -> impl Future<Output = FileAnswer> {
    let dialog = file_dialog().set_title("Open a replay, a map or a scenario");
    answer(dialog.pick_file(), FileAnswer::Open)
}

/// Asks where to save, and only then makes the contents.
pub fn save_file<F: FnOnce() -> io::Result<Vec<u8>>>(
    name: &str,
    contents: F,
) -> impl Future<Output = FileAnswer> + use<F> {
    answer(file_dialog().set_file_name(name).save_file(), |path| {
        let name = file_name(&path);
        match contents().and_then(|bytes| write_atomically(&path, &bytes)) {
            Ok(()) => FileAnswer::Saved(name),
            Err(error) => FileAnswer::Failed(format!("{name} was not saved: {error}")),
        }
    })
}

/// Without the window as its parent, a dialog can open behind it.
fn file_dialog() -> AsyncFileDialog {
    WINIT_WINDOWS.with_borrow(|winit| match winit.windows.values().next() {
        Some(window) => AsyncFileDialog::new().set_parent(&**window),
        None => AsyncFileDialog::new(),
    })
}

async fn answer(
    dialog: impl Future<Output = Option<FileHandle>>,
    use_path: impl FnOnce(PathBuf) -> FileAnswer,
) -> FileAnswer {
    let opened = Instant::now();
    match dialog.await {
        Some(file) => use_path(file.path().into()),
        None if opened.elapsed() < QUICKEST_CANCEL => FileAnswer::Failed(
            "No file dialog could be opened. On Linux, install xdg-desktop-portal or zenity."
                .into(),
        ),
        None => FileAnswer::Nothing,
    }
}

//! The browser. `web/scripts/page.js` does whatever needs the page.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::{EguiClipboard, EguiContexts, EguiOutput, EguiPrimaryContextPass, egui};
use wasm_bindgen::JsCast;

use super::{FileAnswer, Incoming};
use crate::record::Document;
use crate::setup::{FileError, Limit, decode_text};

pub const IS_BROWSER: bool = true;
/// The least time between two saves. It is short, since a reload gives no warning.
pub const SAVING_INTERVAL: Duration = Duration::from_millis(100);

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./page.js")]
    extern "C" {
        /// A file with its name, or else a text.
        pub type Incoming;
        #[wasm_bindgen(method, getter)]
        pub fn text(this: &Incoming) -> String;
        #[wasm_bindgen(method, getter)]
        pub fn bytes(this: &Incoming) -> Option<Vec<u8>>;

        #[wasm_bindgen(js_name = nextIncoming)]
        pub async fn next_incoming() -> JsValue;
        #[wasm_bindgen(js_name = nextTurn)]
        pub async fn next_turn();
        #[wasm_bindgen(js_name = showTitle)]
        pub fn show_title(title: &str);
        #[wasm_bindgen(js_name = isApple)]
        pub fn is_apple() -> bool;
        #[wasm_bindgen(js_name = hasOnlyTouch)]
        pub fn has_only_touch() -> bool;
        #[wasm_bindgen(js_name = mayOpenSoundDevice)]
        pub fn may_open_sound_device() -> bool;
        #[wasm_bindgen(js_name = mustRenewSoundDevice)]
        pub fn must_renew_sound_device() -> bool;
        #[wasm_bindgen(js_name = prefersReducedMotion)]
        pub fn prefers_reduced_motion() -> bool;
        #[wasm_bindgen(js_name = treatBackAsEscape)]
        pub fn treat_back_as_escape(is_dialog_open: bool);
        #[wasm_bindgen(js_name = describeScreen)]
        pub fn describe_screen(text: &str);
        pub fn announce(text: &str);
        #[wasm_bindgen(js_name = rememberInTab)]
        pub fn remember_in_tab(text: &str);
        #[wasm_bindgen(js_name = recallFromTab)]
        pub fn recall_from_tab() -> Option<String>;
        #[wasm_bindgen(js_name = canFillScreen)]
        pub fn can_fill_screen() -> bool;
        #[wasm_bindgen(js_name = toggleFullScreen)]
        pub fn toggle_full_screen();
        #[wasm_bindgen(js_name = linkTo)]
        pub fn link_to(code: &str) -> String;
        #[wasm_bindgen(js_name = forgetLink)]
        pub fn forget_link();
        #[wasm_bindgen(js_name = pickFile)]
        pub fn pick_file();
        #[wasm_bindgen(js_name = savesBySharing)]
        pub fn saves_by_sharing() -> bool;
        #[wasm_bindgen(js_name = shareFile)]
        pub fn share_file(name: &str, bytes: &[u8]);
        pub fn download(name: &str, bytes: &[u8]);
        pub fn copy(text: &str);
        pub fn paste();
    }

    #[wasm_bindgen(raw_module = "./keyboard.js")]
    extern "C" {
        #[wasm_bindgen(js_name = wantKeyboard)]
        pub fn want_keyboard(is_wanted: bool);
    }
}

pub use page::{
    announce, can_fill_screen, describe_screen, forget_link, has_only_touch, is_apple,
    may_open_sound_device, must_renew_sound_device, prefers_reduced_motion, recall_from_tab,
    remember_in_tab, treat_back_as_escape,
};

/// A page is given a file's contents, and never its path.
#[derive(Clone, Debug, PartialEq)]
pub struct ChosenFile {
    name: PathBuf,
    bytes: Vec<u8>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Incoming>();
    app.add_systems(Startup, listen_to_page);
    app.add_systems(First, receive_from_page);
    app.add_systems(EguiPrimaryContextPass, receive_pasted);
    app.add_systems(Last, ask_for_keyboard);
}

struct FromPage(Receiver<Incoming>);

/// Starts a task that waits for files and links, and wakes the window for each.
fn listen_to_page(world: &mut World) {
    let (sender, receiver) = mpsc::channel();
    let event_loop = (**world.resource::<EventLoopProxyWrapper>()).clone();
    world.insert_non_send(FromPage(receiver));
    wasm_bindgen_futures::spawn_local(async move {
        loop {
            let item: page::Incoming = page::next_incoming().await.unchecked_into();
            _ = sender.send(match item.bytes() {
                Some(bytes) => Incoming::File(ChosenFile {
                    name: item.text().into(),
                    bytes,
                }),
                None => Incoming::Text(item.text()),
            });
            _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    });
}

/// Passes on what that task has received.
fn receive_from_page(from_page: NonSend<FromPage>, mut incoming: MessageWriter<Incoming>) {
    incoming.write_batch(from_page.0.try_iter());
}

/// Takes in text that is pasted while no field has the keyboard.
fn receive_pasted(mut contexts: EguiContexts, mut incoming: MessageWriter<Incoming>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let pasted = ctx.input(|input| {
        input.events.iter().find_map(|event| match event {
            egui::Event::Paste(text) => Some(text.clone()),
            _ => None,
        })
    });
    if let Some(text) = pasted.filter(|_| !ctx.text_edit_focused()) {
        incoming.write(Incoming::Text(text));
        ctx.request_repaint();
    }
    Ok(())
}

/// Tells the page whether a phone's keyboard is needed: for the field that a finger is on, or else
/// for the one that has the focus.
fn ask_for_keyboard(output: Single<&EguiOutput>, touches: Res<Touches>) {
    // A tapped field has the focus only from the next frame on. A keyboard that closed for this one
    // would not open again on an iPhone.
    if touches.any_just_released() {
        return;
    }
    let output = &output.platform_output;
    let is_touched = touches.iter().next().is_some();
    page::want_keyboard(if is_touched {
        output.mutable_text_under_cursor
    } else {
        output.ime.is_some()
    });
}

/// The page keeps track of this itself, since Esc leaves full screen without the game knowing.
pub fn toggle_full_screen(_: &mut Window) {
    page::toggle_full_screen();
}

/// The canvas always fills the page, so it has no size of its own to be remembered.
pub fn is_maximised() -> bool {
    true
}

pub fn show_title(window: &mut Window, title: String) {
    page::show_title(&title);
    window.title = title;
}

/// Tasks share the one thread with the page, which can draw only if they step aside.
pub async fn let_others_run() {
    page::next_turn().await;
}

/// Egui's clipboard would panic on a page that is served without HTTPS.
pub fn copy(text: &str, _: &mut EguiClipboard) {
    page::copy(text);
}

/// A page must wait for the clipboard, so its text comes later, as an [`Incoming`].
pub fn paste(_: &mut EguiClipboard) -> Option<String> {
    page::paste();
    None
}

pub fn link_to(code: &str) -> Option<String> {
    Some(page::link_to(code))
}

pub async fn open(file: ChosenFile) -> Result<Document, FileError> {
    let text = decode_text(&file.bytes, &file.name, Limit::REPLAY)?;
    Document::read(&text, &file.name).await
}

/// A file that is picked comes as an [`Incoming`], just as one that is dropped.
pub async fn pick_file() -> FileAnswer {
    page::pick_file();
    FileAnswer::Nothing
}

pub fn save_file<F: FnOnce() -> io::Result<Vec<u8>>>(
    name: &str,
    contents: F,
) -> impl Future<Output = FileAnswer> + use<F> {
    std::future::ready(match contents() {
        // The player may yet cancel the sheet for sharing, so the game cannot say "Saved".
        Ok(bytes) if page::saves_by_sharing() => {
            page::share_file(name, &bytes);
            FileAnswer::Nothing
        }
        Ok(bytes) => {
            page::download(name, &bytes);
            FileAnswer::Saved(name.into())
        }
        Err(error) => FileAnswer::Failed(format!("{name} was not saved: {error}")),
    })
}

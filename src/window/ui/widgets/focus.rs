//! What the panels add to egui so that they work with no mouse.

use std::hash::Hash;

use bevy_egui::egui::{self, Context, Event, Id, Key, Modifiers, Rect, Response, Ui};

/// The kind of input that the player last gave.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum LastInput {
    #[default]
    Pointer,
    TabOrArrow,
    OtherKey,
}

impl LastInput {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// To be called at the start of each pass.
    pub fn update(ctx: &Context) {
        let latest = ctx.input(|input| {
            use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Tab};
            input.events.iter().rev().find_map(|event| match event {
                Event::Key {
                    key: Tab | ArrowUp | ArrowDown | ArrowLeft | ArrowRight,
                    pressed: true,
                    ..
                } => Some(Self::TabOrArrow),
                Event::Key { pressed: true, .. } => Some(Self::OtherKey),
                Event::PointerButton { .. } | Event::MouseWheel { .. } => Some(Self::Pointer),
                Event::PointerMoved(_) if input.pointer.delta() != egui::Vec2::ZERO => {
                    Some(Self::Pointer)
                }
                _ => None,
            })
        });
        if let Some(last_input) = latest {
            ctx.data_mut(|data| data.insert_temp(Id::NULL, last_input));
        }
        if ctx.memory(|memory| memory.focused().is_none()) {
            ctx.data_mut(|data| data.remove::<ScrolledTo>(Id::NULL));
        }
    }
}

/// The control that was last scrolled to. Egui's own `gained_focus` misses a move by the arrows.
#[derive(Clone, Copy, PartialEq)]
pub struct ScrolledTo(Id);

/// Scrolls to a control that has just got the focus.
pub fn scroll_to_focus(response: &Response) {
    if response.has_focus() && scrolled_to(&response.ctx) != Some(ScrolledTo(response.id)) {
        response
            .ctx
            .data_mut(|data| data.insert_temp(Id::NULL, ScrolledTo(response.id)));
        response.scroll_to_me(None);
    }
}

pub fn scrolled_to(ctx: &Context) -> Option<ScrolledTo> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

/// Whether Enter was pressed, and no button has it. A text field drops its focus on Enter.
pub fn is_entered(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(Key::Enter))
        && ui.memory(|memory| memory.focused().is_none())
}

/// Makes a control the one that the keyboard starts on, in a dialog.
pub fn focus_first(response: &Response) {
    let ctx = &response.ctx;
    if LastInput::of(ctx) != LastInput::Pointer && ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

/// Scrolls to something whenever a key has changed what it shows.
pub fn keep_in_view(ui: &Ui, name: &str, shows: impl Hash + std::fmt::Debug, rect: Rect) {
    let slot = Id::new(name);
    let now = Id::new(shows);
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(slot, now), now));
    if before != now && LastInput::of(ui.ctx()) != LastInput::Pointer {
        ui.scroll_to_rect(rect, None);
    }
}

/// Lets Page Up and Page Down scroll the area that `ui` is in, since Tab does not reach plain text.
pub fn scroll_by_pages(ui: &Ui, held: Modifiers) {
    let pages = ui.input(|input| presses(input, held, [Key::PageDown, Key::PageUp]));
    if pages != 0 {
        let distance = pages as f32 * ui.clip_rect().height() * 0.8;
        ui.scroll_with_delta(egui::vec2(0.0, distance));
    }
}

/// The presses of the second key, less those of the first.
pub fn presses(input: &egui::InputState, held: Modifiers, [less, more]: [Key; 2]) -> isize {
    let step = |event: &Event| match *event {
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } if modifiers.matches_exact(held) => isize::from(key == more) - isize::from(key == less),
        _ => 0,
    };
    input.events.iter().map(step).sum()
}

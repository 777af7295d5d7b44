//! Gets egui ready for each frame.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContexts, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet,
    EguiPrimaryContextPass, egui,
};

use super::layout::WindowLayout;
use crate::window::app::GuiSet;
use crate::window::ui::theme;
use crate::window::ui::widgets::LastInput;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (apply_theme, drop_unchanged_modifiers, scale_wheel)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        note_last_input.before(GuiSet::Board),
    );
    // Without this order, a new glyph can reach the GPU a frame after the text that uses it.
    app.configure_sets(
        PostUpdate,
        AssetEventSystems.after(EguiPostUpdateSet::PostProcessOutput),
    );
}

/// Sets the fonts and the style before egui's first pass, which already needs them.
fn apply_theme(new_contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in new_contexts {
        theme::apply(context.get_mut());
    }
}

/// Lets the window sleep: bevy_egui reports the modifiers in every frame, and egui answers any
/// event by asking for another frame.
fn drop_unchanged_modifiers(inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
            _ => true,
        });
    }
}

/// Turns the deltas of a touchpad into points. They come in physical pixels, so a dense screen
/// would scroll and zoom twice as fast.
fn scale_wheel(inputs: Query<&mut EguiInput>, layout: Res<WindowLayout>) {
    for mut input in inputs {
        for event in &mut input.events {
            if let egui::Event::MouseWheel {
                unit: egui::MouseWheelUnit::Point,
                delta,
                ..
            } = event
            {
                *delta /= layout.pixels_per_point;
            }
        }
    }
}

/// Notes whether the player is using the mouse or the keys, which decides where tips appear.
fn note_last_input(mut contexts: EguiContexts) -> Result {
    LastInput::update(contexts.ctx_mut()?);
    Ok(())
}

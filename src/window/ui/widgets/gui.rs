//! The system parameter that every panel starts from.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Color32, LayerId, Pos2, Rect, Response, Sense, Ui, UiBuilder};
use bevy_egui::{EguiContexts, EguiTextureHandle};

use super::tips::WithTip;
use crate::art::Art;
use crate::window::app::{ArtImages, InputEvent, Usage};
use crate::window::ui::{FINGER, FingerTimer, ShownControls, WindowLayout};

/// Egui, the layout, the game's art, and a way to send events.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    pub layout: Res<'w, WindowLayout>,
    contexts: EguiContexts<'w, 's>,
    images: ArtImages<'w>,
    controls: ResMut<'w, ShownControls>,
    pub finger: Res<'w, FingerTimer>,
    commands: Commands<'w, 's>,
}

impl Gui<'_, '_> {
    pub fn ctx(&mut self) -> Result<egui::Context> {
        Ok(self.contexts.ctx_mut()?.clone())
    }

    /// A `Ui` that fills a part of the window, and draws nowhere else.
    pub fn region(
        &mut self,
        name: &str,
        rect: Rect,
        fill: Color32,
        margin: egui::Vec2,
    ) -> Result<Ui> {
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(rect.shrink2(margin));
        let mut ui = Ui::new(self.ctx()?, egui::Id::new(name), builder);
        self.fit_to_fingers(&mut ui);
        ui.set_clip_rect(rect);
        ui.painter().rect_filled(rect, 0.0, fill);
        Ok(ui)
    }

    /// Makes the buttons taller on a small screen, which is most likely a phone's.
    pub fn fit_to_fingers(&self, ui: &mut Ui) {
        if self.layout.is_small() {
            ui.spacing_mut().button_padding.y = 11.0;
            ui.spacing_mut().interact_size.y = FINGER;
        }
    }

    /// Whether a control that may come and go has been pressed on purpose. `steady_controls.rs` has
    /// the rule.
    pub fn is_pressed(&mut self, control: &Response, label: &str) -> bool {
        let is_new = self.controls.is_new(control.rect, label);
        control.clicked() && !(is_new && control.clicked_by(egui::PointerButton::Primary))
    }

    /// Triggers an event at the end of the egui pass.
    pub fn trigger(&mut self, event: impl InputEvent) {
        event.trigger(&mut self.commands);
    }

    pub fn trigger_any(&mut self, event: &dyn InputEvent) {
        event.trigger(&mut self.commands);
    }

    /// Adds a button that sends an event. Its tip names the keys that send the same event.
    pub fn button(
        &mut self,
        ui: &mut Ui,
        button: Button,
        tip: &str,
        event: impl InputEvent,
    ) -> Response {
        let response = ui.add(button).with_tip_for(tip, &event);
        if response.clicked() {
            self.trigger(event);
        }
        response
    }

    /// Adds a drawing as a widget.
    pub fn art(&mut self, ui: &mut Ui, art: Art, side: f32) {
        self.tinted_art(ui, art, side, Color32::WHITE);
    }

    pub fn tinted_art(&mut self, ui: &mut Ui, art: Art, side: f32, tint: Color32) {
        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(side), Sense::hover());
        self.paint_art(ui, art, rect.center(), side, tint);
    }

    /// Paints a drawing on whole pixels, which keeps it sharp.
    pub fn paint_art(&mut self, ui: &Ui, art: Art, centre: Pos2, side: f32, tint: Color32) {
        let scale = ui.pixels_per_point();
        let pixels = (side * scale).round();
        let image = self.images.get(art, pixels, Usage::Egui);
        let texture = self.contexts.add_image(EguiTextureHandle::Weak(image.id()));
        let corner = ((centre - egui::Vec2::splat(side / 2.0)) * scale).round() / scale;
        let rect = Rect::from_min_size(corner, egui::Vec2::splat(pixels / scale));
        let whole_image = Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0);
        ui.painter().image(texture, rect, whole_image, tint);
    }
}

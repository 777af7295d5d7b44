//! The few widgets that every panel is made of.

use std::collections::HashMap;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    self, Align, Align2, Button, Color32, Id, Layout, Rect, Response, RichText, Sense, StrokeKind,
    TextFormat, Ui, vec2,
};
pub use egui_phosphor::fill as icon;

use super::action::Action;
use super::theme;
use crate::art::Art;

/// For [`Widgets::control`] and the like, where there is to be no icon.
pub const NO_ICON: &str = "";

pub fn take_requests(ctx: &egui::Context) -> Vec<Action> {
    ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(Id::NULL)))
}

pub fn caption(icon: &str, text: &str, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    let format = |font_id| TextFormat {
        font_id,
        color: colour,
        valign: Align::Center,
        ..TextFormat::default()
    };
    if !icon.is_empty() {
        job.append(icon, 0.0, format(theme::icons(15.0)));
    }
    if !text.is_empty() {
        job.append(text, if icon.is_empty() { 0.0 } else { 5.0 }, format(theme::plain(13.5)));
    }
    job
}

pub fn button(icon: &str, text: &str) -> Button<'static> {
    Button::new(caption(icon, text, theme::TEXT)).min_size(vec2(30.0, 30.0))
}

/// The one button in a place that most people will want.
pub fn primary(icon: &str, text: &str) -> Button<'static> {
    Button::new(caption(icon, text, theme::NIGHT)).fill(theme::ACCENT).min_size(vec2(30.0, 30.0))
}

pub trait Widgets {
    fn ask(&self, action: Action);
    /// A button that asks for an action, with a tip that names its key.
    fn control(&mut self, button: Button<'_>, tip: &str, action: Action) -> Response;
    fn tick_box(&mut self, is_on: &mut bool, label: &str) -> Response;
    fn section(&mut self, title: &str);
    fn note(&mut self, text: impl Into<String>, colour: Color32);
    /// A name on the left, and its value on the right.
    fn fact(&mut self, name: &str, value: impl ToString);
    fn card<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R;
    /// A large figure, with a remark beside it.
    fn headline(&mut self, figure: &str, remark: &str);
    fn meter(&mut self, fraction: f32, colour: Color32);
    /// A full-width row that can be clicked or tabbed to. The caller paints its contents.
    fn row(&mut self, height: f32, fill: Color32, is_selected: bool) -> Response;
    fn art(&mut self, art: Art, side: f32) -> Response;
    fn paint_art(&self, art: Art, centre: egui::Pos2, side: f32, tint: Color32);
    fn write(
        &self,
        at: egui::Pos2,
        anchor: Align2,
        text: impl ToString,
        font: egui::FontId,
        colour: Color32,
    ) -> Rect;
}

impl Widgets for Ui {
    fn ask(&self, action: Action) {
        self.data_mut(|data| data.get_temp_mut_or_default::<Vec<Action>>(Id::NULL).push(action));
    }

    fn control(&mut self, button: Button<'_>, tip: &str, action: Action) -> Response {
        let tip = format!("{tip}  ({})", action.key().unwrap_or("Tab, then Enter"));
        let response = self.add(button).on_hover_text(&tip).on_disabled_hover_text(&tip);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            self.ask(action);
        }
        response
    }

    fn tick_box(&mut self, is_on: &mut bool, label: &str) -> Response {
        let outlined = |ui: &mut Ui| {
            let widgets = &mut ui.visuals_mut().widgets;
            widgets.inactive.bg_stroke.color = theme::MUTED;
            for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
                state.corner_radius = 3.into();
            }
            ui.checkbox(is_on, label)
        };
        self.scope(outlined).inner
    }

    fn section(&mut self, title: &str) {
        self.add_space(8.0);
        self.label(RichText::new(title.to_uppercase()).font(theme::bold(11.0)).color(theme::MUTED));
    }

    fn note(&mut self, text: impl Into<String>, colour: Color32) {
        self.add(egui::Label::new(RichText::new(text).size(13.0).color(colour)).wrap());
    }

    fn fact(&mut self, name: &str, value: impl ToString) {
        let (_, rect) = self.allocate_space(vec2(self.available_width(), 15.0));
        self.write(rect.left_center(), Align2::LEFT_CENTER, name, theme::plain(13.0), theme::MUTED);
        self.write(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            value,
            theme::bold(13.0),
            theme::TEXT,
        );
    }

    fn card<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let frame = egui::Frame::new().fill(theme::CARD).corner_radius(8).inner_margin(10);
        let filling = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            ui.with_layout(Layout::top_down(Align::Min), contents).inner
        };
        frame.show(self, filling).inner
    }

    fn headline(&mut self, figure: &str, remark: &str) {
        let (_, rect) = self.allocate_space(vec2(self.available_width(), 32.0));
        let size = if figure.len() > 7 { 22.0 } else { 30.0 };
        self.write(
            rect.left_center(),
            Align2::LEFT_CENTER,
            figure,
            theme::bold(size),
            theme::ACCENT,
        );
        self.write(
            rect.right_bottom() - vec2(0.0, 3.0),
            Align2::RIGHT_BOTTOM,
            remark,
            theme::plain(13.0),
            theme::MUTED,
        );
    }

    fn meter(&mut self, fraction: f32, colour: Color32) {
        let (_, rect) = self.allocate_space(vec2(self.available_width(), 8.0));
        paint_meter(self, rect, fraction, colour);
    }

    fn row(&mut self, height: f32, fill: Color32, is_selected: bool) -> Response {
        let (rect, response) =
            self.allocate_exact_size(vec2(self.available_width(), height), Sense::click());
        let outline = match (response.has_focus(), is_selected) {
            (true, _) => theme::TEXT,
            (_, true) => theme::ACCENT,
            _ => Color32::TRANSPARENT,
        };
        self.painter().rect(
            rect,
            6.0,
            if response.hovered() { theme::RAISED } else { fill },
            (1.5, outline),
            StrokeKind::Inside,
        );
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response
    }

    fn art(&mut self, art: Art, side: f32) -> Response {
        let (rect, response) = self.allocate_exact_size(vec2(side, side), Sense::hover());
        self.paint_art(art, rect.center(), side, Color32::WHITE);
        response
    }

    fn paint_art(&self, art: Art, centre: egui::Pos2, side: f32, tint: Color32) {
        type Cache = HashMap<(Art, u32), egui::TextureHandle>;
        let pixels = (side * self.pixels_per_point()).round().max(1.0) as u32;
        let cached = self.data_mut(|data| {
            data.get_temp_mut_or_default::<Cache>(Id::NULL).get(&(art, pixels)).cloned()
        });
        let Some(texture) = cached.or_else(|| {
            let image = egui::ColorImage::from_rgba_premultiplied(
                [pixels as usize; 2],
                art.rasterise(pixels)?.data(),
            );
            let texture = self.ctx().load_texture("art", image, egui::TextureOptions::LINEAR);
            self.data_mut(|data| {
                let cache = data.get_temp_mut_or_default::<Cache>(Id::NULL);
                // Each size of interface makes its own set.
                if cache.len() > 200 {
                    cache.clear();
                }
                cache.insert((art, pixels), texture.clone());
            });
            Some(texture)
        }) else {
            return;
        };
        let corner = ((centre - vec2(side, side) / 2.0) * self.pixels_per_point()).round()
            / self.pixels_per_point();
        let rect =
            Rect::from_min_size(corner, egui::Vec2::splat(pixels as f32 / self.pixels_per_point()));
        self.painter().image(texture.id(), rect, Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0), tint);
    }

    fn write(
        &self,
        at: egui::Pos2,
        anchor: Align2,
        text: impl ToString,
        font: egui::FontId,
        colour: Color32,
    ) -> Rect {
        self.painter().text(at, anchor, text, font, colour)
    }
}

pub fn paint_meter(ui: &Ui, rect: Rect, fraction: f32, colour: Color32) {
    ui.painter().rect_filled(rect, 4.0, theme::RAISED);
    if fraction > 0.0 {
        ui.painter().rect_filled(
            rect.with_max_x(rect.left() + (rect.width() * fraction.min(1.0)).max(rect.height())),
            4.0,
            colour,
        );
    }
}

/// "1 jewel", "2 jewels".
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

//! The game's drawings in a panel, each rasterised once for each size.

use std::collections::HashMap;

use bevy_egui::egui::{self, Color32, Id, Pos2, Rect, TextureHandle, Ui};

use crate::art::Art;

type Cache = HashMap<(Art, u32), TextureHandle>;

pub fn paint(ui: &Ui, art: Art, centre: Pos2, side: f32, tint: Color32) {
    let scale = ui.pixels_per_point();
    let pixels = (side * scale).round().max(1.0);
    let Some(texture) = texture(ui, art, pixels as u32) else {
        return;
    };
    let corner = ((centre - egui::Vec2::splat(side / 2.0)) * scale).round() / scale;
    let rect = Rect::from_min_size(corner, egui::Vec2::splat(pixels / scale));
    ui.painter().image(
        texture.id(),
        rect,
        Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0),
        tint,
    );
}

fn texture(ui: &Ui, art: Art, side: u32) -> Option<TextureHandle> {
    let cached = ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Cache>(Id::NULL)
            .get(&(art, side))
            .cloned()
    });
    cached.or_else(|| {
        let image = egui::ColorImage::from_rgba_premultiplied(
            [side as usize; 2],
            art.rasterise(side)?.data(),
        );
        let texture = ui
            .ctx()
            .load_texture("art", image, egui::TextureOptions::LINEAR);
        ui.data_mut(|data| {
            let cache = data.get_temp_mut_or_default::<Cache>(Id::NULL);
            // Each size of interface makes its own set.
            if cache.len() > 200 {
                cache.clear();
            }
            cache.insert((art, side), texture.clone());
        });
        Some(texture)
    })
}

//! The city at night: the streets, their lamps, and the jewels.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, vec2};

use super::animation::Trips;
use super::jewel_looks;
use crate::art::Art;
use crate::chase::{Chase, value_at};
use crate::window::board::{BoardView, Canvas, Layer, Stage, frame, spot};
use crate::window::table::Table;

pub const KERB: Color32 = Color32::from_rgb(0x1f, 0x26, 0x3b);
/// Even cells are the lighter ones, since those are where a greedy robber moves again.
pub const PAVING: [Color32; 2] = [
    Color32::from_rgb(0x36, 0x40, 0x60),
    Color32::from_rgb(0x2b, 0x33, 0x4e),
];
pub const LAMPLIGHT: Color32 = Color32::from_rgb(0xff, 0xc9, 0x78);

pub fn draw(
    (table, view, trips): (Res<Table<Chase>>, Res<BoardView>, Res<Trips>),
    mut stage: ResMut<Stage>,
    mut images: ResMut<Assets<Image>>,
    mut overview: Local<Canvas<u64>>,
) {
    let (chase, stage) = (table.game(), &mut *stage);
    frame(stage, view.rect, KERB);
    if !view.is_detailed() {
        let size = UVec2::new(chase.size().cols().into(), chase.size().rows().into());
        let picture = overview.picture(
            table.revision(),
            &mut images,
            size,
            ImageSampler::nearest(),
            || texels(chase),
        );
        stage.cover(picture, Layer::Ground, view.rect);
        return;
    }
    for at in view.visible_cells() {
        let centre = view.centre_of(at);
        stage
            .put(Art::Street, Layer::Paving, centre, view.cell)
            .tint(PAVING[usize::from((at.row + at.col) % 2)]);
        if at.row % 3 == 1 && at.col % 6 == 2 + 3 * (at.row / 3 % 2) {
            let corner = view.rect_of(at).left_center() + vec2(0.0, 0.1 * view.cell);
            let pool = Rect::from_center_size(corner, egui::Vec2::splat(3.6 * view.cell));
            stage
                .light(Layer::Light, pool, view.rect)
                .tint(LAMPLIGHT)
                .opacity(0.16);
            stage.put(Art::Lamp, Layer::Things, corner, 0.75 * view.cell);
        }
        if chase.loot_at(at).is_some() && !trips.is_in_the_air(at) {
            let (art, size) = jewel_looks(chase, value_at(at));
            stage.put(art, Layer::Things, view.point(spot(at)), size * view.cell);
        }
    }
}

fn texels(chase: &Chase) -> Vec<[u8; 4]> {
    let size = chase.size();
    let mut texels = vec![PAVING[1].to_array(); size.area()];
    for at in chase.loot_cells() {
        texels[size.index_of(at)] = match jewel_looks(chase, value_at(at)).0 {
            Art::JewelLow => [58, 128, 116, 255],
            Art::JewelMid => [136, 80, 128, 255],
            _ => [166, 134, 64, 255],
        };
    }
    texels
}

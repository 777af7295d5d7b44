//! Sprites. Each frame a scene lists what it wants seen, and a pool of entities is made to match.
//!
//! Sprites hold no state of their own, so rewinding, loading or switching scenes needs no care.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2};

use super::textures::{GLOW_SIDE, Picture, Rasters};
use crate::art::Art;
use crate::window::layout::Layout;
use crate::window::{Phase, theme};

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .init_resource::<Rasters>()
        .add_systems(Update, present.in_set(Phase::Present));
}

/// From the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Sky,
    Horizon,
    Buildings,
    Facades,
    Frame,
    Ground,
    Paving,
    Marks,
    Fog,
    Light,
    Things,
    Figures,
    /// Hides the part of a zoomed board that would show round the jail.
    Curtain,
    Jail,
    Inmates,
    Bars,
    Air,
}

/// One sprite for one frame, in egui's points.
#[derive(Clone, Debug)]
pub struct Stamp {
    picture: Picture,
    layer: Layer,
    rect: egui::Rect,
    /// The part of a glow that is shown, from 0 to 1 each way, if not all of it.
    part: Option<egui::Rect>,
    /// A passing change of size, for which the drawing is not rasterised again.
    stretch: egui::Vec2,
    /// Clockwise, in radians.
    angle: f32,
    colour: Color,
}

impl Stamp {
    pub fn tint(&mut self, colour: Color32) -> &mut Self {
        self.colour = theme::to_bevy(colour);
        self
    }

    pub fn opacity(&mut self, alpha: f32) -> &mut Self {
        self.colour.set_alpha(alpha.clamp(0.0, 1.0));
        self
    }

    /// A negative width mirrors it.
    pub fn stretch(&mut self, width: f32, height: f32) -> &mut Self {
        self.stretch = egui::vec2(width, height);
        self
    }

    pub fn turn(&mut self, angle: f32) -> &mut Self {
        self.angle = angle;
        self
    }
}

#[derive(Resource, Default)]
pub struct Stage {
    stamps: Vec<Stamp>,
    /// Shifts everything, for a jolt.
    pub shake: egui::Vec2,
}

impl Stage {
    pub fn cover(&mut self, picture: Picture, layer: Layer, rect: egui::Rect) -> &mut Stamp {
        self.stamps.push_mut(Stamp {
            picture,
            layer,
            rect,
            part: None,
            stretch: egui::Vec2::splat(1.0),
            angle: 0.0,
            colour: Color::WHITE,
        })
    }

    pub fn put(&mut self, art: Art, layer: Layer, centre: Pos2, side: f32) -> &mut Stamp {
        self.cover(
            Picture::Art(art),
            layer,
            egui::Rect::from_center_size(centre, egui::Vec2::splat(side)),
        )
    }

    /// A soft pool of light that fills `pool`, and falls on nothing outside `bounds`.
    pub fn light(&mut self, layer: Layer, pool: egui::Rect, bounds: egui::Rect) -> &mut Stamp {
        let lit = egui::Rect::from_two_pos(bounds.clamp(pool.min), bounds.clamp(pool.max));
        let [min, max] =
            [lit.min, lit.max].map(|corner| ((corner - pool.min) / pool.size()).to_pos2());
        let stamp = self.cover(Picture::Art(Art::Glow), layer, lit);
        stamp.part = Some(egui::Rect { min, max });
        stamp
    }

    pub fn fill(&mut self, layer: Layer, rect: egui::Rect, colour: Color32) -> &mut Stamp {
        self.cover(Picture::Solid, layer, rect).tint(colour)
    }
}

fn present(
    mut stage: ResMut<Stage>,
    (mut rasters, mut images): (ResMut<Rasters>, ResMut<Assets<Image>>),
    layout: Res<Layout>,
    window: Single<&Window>,
    mut sprites: Query<(Entity, &mut Sprite, &mut Transform)>,
    mut commands: Commands,
) {
    let middle = window.physical_size().as_vec2() / 2.0;
    let (to_pixels, shake) = (
        |points: egui::Vec2| (Vec2::new(points.x, points.y) * layout.pixels_per_point).round(),
        stage.shake,
    );
    let mut pool = sprites.iter_mut();
    for stamp in stage
        .stamps
        .drain(..)
        .filter(|stamp| stamp.rect.is_positive())
    {
        let corner = to_pixels(stamp.rect.min.to_vec2() + shake);
        // A drawing keeps its size as it moves. The rest go by their edges, so that they abut.
        let size = match stamp.picture {
            Picture::Art(art) if art != Art::Glow => to_pixels(stamp.rect.size()),
            _ => to_pixels(stamp.rect.max.to_vec2() + shake) - corner,
        };
        let size = size.max(Vec2::ONE);
        let centre = (corner + size / 2.0 - middle) / window.scale_factor();
        // Sprites of one drawing share a depth within their layer, and so one draw call.
        let (image, depth) = match stamp.picture {
            Picture::Solid => (default(), 0.9),
            Picture::Art(art) => (
                rasters.get(art, size.x as u32, &mut images),
                0.1 + f32::from(art as u8) / 100.0,
            ),
            Picture::Image(handle) => (handle, 0.0),
        };
        let stretch = Vec2::new(stamp.stretch.x, stamp.stretch.y);
        let custom_size = Some(size * stretch.abs() / window.scale_factor());
        let rect = stamp
            .part
            .map(|part| part * GLOW_SIDE as f32)
            .map(|part| Rect::new(part.min.x, part.min.y, part.max.x, part.max.y));
        let sprite = Sprite {
            image,
            rect,
            color: stamp.colour,
            custom_size,
            flip_x: stretch.x < 0.0,
            ..default()
        };
        let transform =
            Transform::from_xyz(centre.x, -centre.y, f32::from(stamp.layer as u8) + depth)
                .with_rotation(Quat::from_rotation_z(-stamp.angle));
        match pool.next() {
            Some((_, mut old_sprite, mut old_transform)) => {
                (*old_sprite, *old_transform) = (sprite, transform)
            }
            None => _ = commands.spawn((sprite, transform, NoFrustumCulling)),
        }
    }
    pool.for_each(|(entity, ..)| commands.entity(entity).despawn());
    rasters.end_frame();
}

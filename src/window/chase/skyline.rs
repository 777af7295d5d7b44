//! The city round the streets: a night sky, and towers on either side of the board.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::{Color32, Pos2, pos2};

use crate::art::Art;
use crate::grid::Position;
use crate::window::app::Scene;
use crate::window::board::{BoardView, PinnedTo, Scenery, art_sprite, noise, spawn_scenery};
use crate::window::ui::{WindowLayout, theme};

/// The width of a tower, and the height of four storeys, in points.
const BLOCK: f32 = 56.0;
const ALLEY: f32 = 6.0;
const TOWERS_A_SIDE: u16 = 10;
const LAMPLIGHT: Color32 = Color32::from_rgb(0xff, 0xc9, 0x78);
const WALL: Color = Color::srgb_u8(0x1a, 0x21, 0x38);
const FAR_WALL: Color = Color::srgb_u8(0x13, 0x18, 0x2a);

/// Spawns the sky, the moon and both rows of towers.
pub fn spawn_skyline(commands: &mut Commands, scene: Scene) {
    spawn_scenery(commands, scene, Art::CitySky);
    commands.spawn((
        Name::new("Moon"),
        Scenery,
        PinnedTo(moon_place),
        DespawnOnExit(scene),
        children![
            (
                art_sprite(Art::Glow, 110.0, Color32::from_white_alpha(13)),
                at(0.0, 0.0, 0.1)
            ),
            (
                art_sprite(Art::Moon, 34.0, Color32::WHITE),
                at(0.0, 0.0, 0.15)
            ),
        ],
    ));

    let left =
        PinnedTo(|layout, view| pos2(view.visible_board().left() - 36.0, layout.board.bottom()));
    let right =
        PinnedTo(|layout, view| pos2(view.visible_board().right() + 20.0, layout.board.bottom()));
    for (side, pin, outwards) in [(0, left, -1.0), (1, right, 1.0)] {
        let mut towers = commands.spawn((Name::new("Towers"), Scenery, pin, DespawnOnExit(scene)));
        for nth in 0..TOWERS_A_SIDE {
            let x = outwards * (f32::from(nth) * (BLOCK + ALLEY) + BLOCK / 2.0);
            let is_under_jail = outwards > 0.0 && nth < 2;
            let most_blocks = if is_under_jail { 4.0 } else { 8.0 };
            spawn_tower(&mut towers, Position::new(side, nth), x, most_blocks);
        }
    }
}

/// The moon is to the left of the board, and off the screen if there is no room for it there.
fn moon_place(layout: &WindowLayout, view: &BoardView) -> Pos2 {
    let room = view.visible_board().left() - 36.0;
    let x = if room > 60.0 {
        (room - 70.0).max(room / 2.0)
    } else {
        -100.0
    };
    pos2(x, layout.board.top() + 56.0)
}

/// `plot` only serves to make each tower look different.
fn spawn_tower(towers: &mut EntityCommands, plot: Position, x: f32, most_blocks: f32) {
    let wall = |colour, height| {
        (
            Sprite::from_color(colour, Vec2::new(BLOCK, height)),
            Anchor::BOTTOM_CENTER,
        )
    };
    let far_height = (most_blocks + 1.0) * BLOCK * (0.5 + 0.45 * noise(plot, 1));
    let far_x = x + x.signum() * 0.45 * BLOCK;
    towers.with_child((wall(FAR_WALL, far_height), at(far_x, 0.0, 0.2)));

    let blocks = (most_blocks * (0.4 + 0.6 * noise(plot, 2))).round() as u32;
    let middle_of = |block: u32| (block as f32 + 0.5) * BLOCK;
    let roof = if noise(plot, 3) < 0.5 {
        Art::RoofTank
    } else {
        Art::RoofSpire
    };
    towers.with_child((wall(WALL, blocks as f32 * BLOCK + 2.0), at(x, 0.0, 0.3)));
    towers.with_child((
        art_sprite(roof, BLOCK, Color32::WHITE),
        at(x, middle_of(blocks), 0.4),
    ));
    for block in 0..blocks {
        let storeys = art_sprite(Art::Storeys, BLOCK, Color32::WHITE);
        towers.with_child((storeys, at(x, middle_of(block), 0.5)));
        for window in 0..12 {
            let chance = noise(plot, 10 + 12 * block + window);
            if chance < 0.16 {
                let offset = Vec2::new((window % 3) as f32 - 1.0, (window / 3) as f32 - 1.5) * 14.0;
                let light = theme::to_bevy(LAMPLIGHT).with_alpha(0.06 + 2.4 * chance);
                let pane = Sprite::from_color(light, Vec2::splat(8.0));
                towers.with_child((pane, at(x + offset.x, middle_of(block) + offset.y, 0.6)));
            }
        }
    }
}

fn at(x: f32, y: f32, z: f32) -> Transform {
    Transform::from_xyz(x, y, z)
}

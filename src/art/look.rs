//! How a cell looks. Pictures, contact sheets, thumbnails and the board from afar all ask here.

use super::Art;
use super::palette::{Colour, FOG, JEWELS, LIT_GROUND, PAVING, READ_GROUND, ROOF, SEALED_GROUND};
use crate::chase::value_at;
use crate::grid::{Grid, Position, Size};
use crate::rover::{MakingStep, Tile, Tint};

/// The plain ground of Mars.
const DUST: Colour = [196, 101, 56];

/// A city with more cells than this has so many jewels that large ones would drown its figures.
const MOST_CELLS_FOR_LARGE_JEWELS: usize = 150;

/// Whether a city's jewels are large, with their values written on them.
pub fn has_large_jewels(city: Size) -> bool {
    city.area() <= MOST_CELLS_FOR_LARGE_JEWELS
}

/// In cells.
pub fn jewel_size(city: Size) -> f32 {
    match city.area() {
        // A puzzle's few jewels are what the player looks at.
        ..=64 => 0.84,
        _ if has_large_jewels(city) => 0.68,
        _ => 0.44,
    }
}

#[derive(Clone, Copy)]
pub struct Look {
    pub ground: Colour,
    /// What stands on the ground.
    pub art: Option<Art>,
    /// The size of the art, in cells.
    pub scale: f32,
    /// The one colour that stands for it all, where cells are too small for art.
    pub from_afar: Colour,
}

impl Look {
    /// A cell of Mars that has not been seen.
    pub const UNSEEN: Self = Self::plain(FOG);

    pub const fn plain(ground: Colour) -> Self {
        Self {
            ground,
            art: None,
            scale: 1.0,
            from_afar: ground,
        }
    }

    /// The same ground, with this on it.
    pub fn with(self, art: Art) -> Self {
        Self {
            art: Some(art),
            scale: 1.0,
            ..self
        }
    }

    pub fn of_tile(tile: Tile) -> Self {
        let (art, from_afar) = match tile {
            Tile::Ground => return Self::plain(DUST),
            Tile::Hill => (Art::Hill, [116, 52, 32]),
            Tile::Trap => (Art::Trap, [34, 12, 16]),
            Tile::Gold => (Art::Gold, [255, 232, 120]),
            Tile::Sand => (Art::Sand, [232, 176, 112]),
            Tile::Pad => (Art::Pad, [84, 230, 160]),
            Tile::Mast => (Art::Mast, [140, 220, 255]),
        };
        Self {
            from_afar,
            ..Self::plain(DUST).with(art)
        }
    }

    /// For comparing landscapes, where hills stand on their dark colour and so join into walls.
    pub fn of_landscape(tile: Tile) -> Self {
        let mut look = Self::of_tile(tile);
        if tile == Tile::Hill {
            look.ground = look.from_afar;
        }
        look
    }

    /// A cell of a map with buried traps, where the ground is pale once the radar has read it.
    pub fn of_tile_under_radar(tile: Tile, is_read: bool) -> Self {
        match tile {
            Tile::Ground if is_read => Self::plain(READ_GROUND),
            _ if is_read => Self {
                ground: READ_GROUND,
                ..Self::of_tile(tile)
            },
            _ => Self::of_tile(tile),
        }
    }

    /// A cell of a Mars that is being made.
    pub fn in_the_making(step: &MakingStep, at: Position) -> Self {
        let tile = step.tiles[at];
        match step.tints[at] {
            Tint::Plain => Self::of_tile(tile),
            Tint::Reached => Self::of_tile_under_radar(tile, true),
            Tint::Sealed => Self::plain(SEALED_GROUND),
            Tint::Lit => Self {
                art: Art::of_tile(tile),
                ..Self::plain(LIT_GROUND)
            },
        }
    }

    /// Every cell of a city, without its figures.
    pub fn of_city(
        size: Size,
        buildings: &[Position],
        jewels: impl IntoIterator<Item = Position>,
    ) -> Grid<Self> {
        let mut looks = Grid::from_fn(size, Self::street);
        for &at in buildings {
            looks[at].art = Some(Art::Building);
            looks[at].from_afar = ROOF;
        }
        for at in jewels {
            looks[at] = Self::jewel(size, at);
        }
        looks
    }

    /// The paving is a checkerboard of even and odd values. From afar that would only shimmer.
    fn street(at: Position) -> Self {
        Self {
            from_afar: PAVING[1],
            ..Self::plain(PAVING[value_at(at).0 as usize % 2])
        }
    }

    fn jewel(city: Size, at: Position) -> Self {
        Self {
            scale: jewel_size(city),
            from_afar: JEWELS[value_at(at).0 as usize % 2],
            ..Self::street(at).with(Art::of_jewel(value_at(at)))
        }
    }
}

//! The art in `assets/art`, embedded in the binary and rasterised at whatever size is needed.

mod look;
pub(crate) mod palette;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod picture;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

pub(crate) use look::Look;
#[cfg(not(target_family = "wasm"))]
pub(crate) use picture::ContactSheet;

use crate::chase::{Chase, Dollars, Figure};
use crate::grid::Size;
use crate::rover::Tile;

macro_rules! art_files {
    ($($name:ident = $file:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(test, derive(strum::VariantArray))]
        pub enum Art {
            $($name,)+
        }

        impl Art {
            fn svg(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../assets/art/", $file, ".svg")),)+
                }
            }
        }
    };
}

art_files! {
    Bag = "bag",
    Bars = "bars",
    Building = "building",
    CitySky = "city-sky",
    Cuffs = "cuffs",
    Disc = "disc",
    Facade = "facade",
    FacadeDoor = "facade-door",
    Glow = "glow",
    Gold = "gold",
    GreedyRobber = "greedy-robber",
    GridLines = "grid-lines",
    Hill = "hill",
    HillLow = "hill-low",
    Icon = "icon",
    JewelHigh = "jewel-high",
    JewelLow = "jewel-low",
    JewelMid = "jewel-mid",
    MarsSky = "mars-sky",
    Mast = "mast",
    Mesas = "mesas",
    Moon = "moon",
    Officer = "officer",
    Pad = "pad",
    Pebbles = "pebbles",
    Robber = "robber",
    RoofSpire = "roof-spire",
    RoofTank = "roof-tank",
    Rover = "rover",
    Sand = "sand",
    Shadow = "shadow",
    Skylight = "skylight",
    Spark = "spark",
    Square = "square",
    Storeys = "storeys",
    Street = "street",
    Track = "track",
    Trap = "trap",
    Vents = "vents",
    Wreck = "wreck",
}

impl Art {
    /// A square picture with premultiplied alpha. `None` only for a side of zero.
    pub fn rasterise(self, side: u32) -> Option<Pixmap> {
        let tree = parse_svg(self.svg())?;
        let mut pixmap = Pixmap::new(side, side)?;
        let scale = side as f32 / tree.size().width();
        let transform = Transform::from_scale(scale, scale);
        resvg::render(&tree, transform, &mut pixmap.as_mut());
        Some(pixmap)
    }

    pub fn of_figure(chase: &Chase, figure: Figure) -> Self {
        match figure {
            Figure::Officer(_) => Self::Officer,
            Figure::Robber(_) if chase.is_greedy(figure) => Self::GreedyRobber,
            Figure::Robber(_) => Self::Robber,
        }
    }

    /// A jewel's art and its size in cells. Both tell how rich it is for this city.
    pub fn of_jewel(city: Size, value: Dollars) -> (Self, f32) {
        let highest_value = city.rows() + city.cols() - 2;
        match value.0 as f32 / f32::from(highest_value) {
            ..0.35 => (Self::JewelLow, 0.54),
            ..0.67 => (Self::JewelMid, 0.64),
            _ => (Self::JewelHigh, 0.76),
        }
    }

    /// What stands on a cell of Mars, if anything does.
    pub fn of_tile(tile: Tile) -> Option<Self> {
        Look::of_tile(tile).art
    }
}

fn parse_svg(text: &str) -> Option<usvg::Tree> {
    usvg::Tree::from_str(text, &usvg::Options::default(), &usvg::Resolvers::default()).ok()
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::Art;

    #[test]
    fn all_the_art_parses_and_shows_something() {
        for art in Art::VARIANTS {
            let picture = art
                .rasterise(32)
                .unwrap_or_else(|| panic!("{art:?} does not parse"));
            assert!(
                picture.pixels().iter().any(|pixel| pixel.alpha() > 0),
                "{art:?} is blank"
            );
        }
    }
}

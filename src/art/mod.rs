//! The art in `assets/art`, embedded in the binary and rasterised at whatever size is needed.

mod look;
pub(crate) mod palette;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod picture;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::chase::{Chase, Dollars, Figure};
use crate::rover::Tile;

pub(crate) use look::{Look, has_large_jewels, jewel_size};
#[cfg(not(target_family = "wasm"))]
pub(crate) use picture::ContactSheet;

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
    Door = "door",
    Dust = "dust",
    Flag = "flag",
    Glow = "glow",
    Gold = "gold",
    GreedyRobber = "greedy-robber",
    GridLines = "grid-lines",
    Hill = "hill",
    HillLow = "hill-low",
    Icon = "icon",
    JewelEven = "jewel-even",
    JewelOdd = "jewel-odd",
    MarsSky = "mars-sky",
    Mast = "mast",
    Mesas = "mesas",
    Moon = "moon",
    Officer = "officer",
    Pad = "pad",
    Pebbles = "pebbles",
    Phobos = "phobos",
    Robber = "robber",
    RoofEnd = "roof-end",
    RoofMiddle = "roof-middle",
    RoofSpire = "roof-spire",
    RoofTank = "roof-tank",
    Rover = "rover",
    Sand = "sand",
    Shadow = "shadow",
    Spark = "spark",
    Square = "square",
    Storeys = "storeys",
    Street = "street",
    Track = "track",
    Trap = "trap",
    Windows = "windows",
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

    /// An even jewel earns a greedy robber another move, so its shape and its colour both differ.
    pub fn of_jewel(value: Dollars) -> Self {
        if value.0.is_multiple_of(2) {
            Self::JewelEven
        } else {
            Self::JewelOdd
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

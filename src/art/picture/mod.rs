//! A moment of a game as a picture, made of the game's own drawings with no display.
//!
//! Every picture is first an SVG. A PNG, and each frame of a GIF, is that SVG rasterised.

mod animation;
mod canvas;
mod city;
mod lettering;
mod mars;

pub use self::animation::Animation;
pub use self::canvas::Canvas;

pub trait Pictured {
    /// The board's longer side is at most about this many pixels.
    fn picture(&self, side: u32) -> Canvas;
}

//! A moment of a game as a picture, made of the game's own art with no display.
//!
//! A [`Canvas`] lists the shapes of a picture. They are written out as an SVG, or painted into
//! pixels for a PNG or for a frame of a GIF.

mod animation;
mod canvas;
mod city;
mod contact_sheet;
mod lettering;
mod making;
mod mars;
mod painter;
mod svg;
#[cfg(test)]
mod tests;

pub use self::animation::Animation;
pub use self::canvas::Canvas;
pub use self::contact_sheet::ContactSheet;

pub trait Pictured {
    /// The board's longer side is at most about this many pixels.
    fn picture(&self, side: u32) -> Canvas;
}

//! Pictures one after another, as a GIF that loops.

use std::io;

use gif::{Encoder, Frame, Repeat};

use super::Canvas;

/// From 1 to 30. A higher number chooses the palette from fewer pixels.
const PALETTE_SPEED: i32 = 20;

/// The encoder is made with the first frame, whose size it needs.
#[derive(Default)]
pub struct Animation(Option<Encoder<Vec<u8>>>);

impl Animation {
    /// How long a move is shown, and the last position, in hundredths of a second.
    pub const STEP: u16 = 25;
    pub const REST: u16 = 300;

    pub fn add(&mut self, canvas: &Canvas, delay: u16) -> io::Result<()> {
        let pixmap = canvas.rasterise()?;
        let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
        let encoder = match &mut self.0 {
            Some(encoder) => encoder,
            None => {
                let mut encoder =
                    Encoder::new(Vec::new(), width, height, &[]).map_err(io::Error::other)?;
                encoder
                    .set_repeat(Repeat::Infinite)
                    .map_err(io::Error::other)?;
                self.0.insert(encoder)
            }
        };
        let mut frame = Frame::from_rgba_speed(width, height, &mut pixmap.take(), PALETTE_SPEED);
        frame.delay = delay;
        encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn gif(self) -> io::Result<Vec<u8>> {
        let encoder = self
            .0
            .ok_or_else(|| io::Error::other("there is no frame"))?;
        encoder.into_inner().map_err(io::Error::other)
    }
}

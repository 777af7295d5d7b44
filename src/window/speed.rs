//! The pace of playback.

use strum::{Display, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Speed {
    #[strum(to_string = "¼×")]
    Quarter,
    #[strum(to_string = "½×")]
    Half,
    #[strum(to_string = "1×")]
    Normal,
    #[strum(to_string = "2×")]
    Double,
    #[strum(to_string = "4×")]
    Fourfold,
    #[strum(to_string = "16×")]
    Sixteenfold,
    Instant,
}

impl Speed {
    /// How long something takes at this speed, given its seconds at the normal one.
    pub fn scale(self, seconds: f32) -> f32 {
        seconds * [4.0, 2.0, 1.0, 0.5, 0.25, 0.0625, 0.0][self as usize]
    }

    pub fn shifted(self, notches: isize) -> Self {
        *Self::VARIANTS
            .get((self as usize).saturating_add_signed(notches))
            .unwrap_or(&self)
    }
}

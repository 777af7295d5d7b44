//! The pace of playback.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    #[strum(to_string = "¼×")]
    Quarter,
    #[strum(to_string = "½×")]
    Half,
    #[default]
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
        match self {
            Self::Quarter => seconds * 4.0,
            Self::Half => seconds * 2.0,
            Self::Normal => seconds,
            Self::Double => seconds / 2.0,
            Self::Fourfold => seconds / 4.0,
            Self::Sixteenfold => seconds / 16.0,
            Self::Instant => 0.0,
        }
    }

    pub fn faster(self) -> Self {
        *Self::VARIANTS.get(self as usize + 1).unwrap_or(&self)
    }

    pub fn slower(self) -> Self {
        Self::VARIANTS[(self as usize).saturating_sub(1)]
    }
}

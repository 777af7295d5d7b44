//! Smooth random fields.

use fastnoise_lite::FastNoiseLite;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::grid::Position;

/// Values from -1 to 1.
pub struct Noise(FastNoiseLite);

impl Noise {
    /// A field whose bumps are about `feature_size` cells across.
    pub fn new(rng: &mut ChaCha8Rng, feature_size: f32) -> Self {
        let mut noise = FastNoiseLite::with_seed(rng.random());
        noise.set_frequency(Some(0.6 / feature_size));
        Self(noise)
    }

    pub fn sample(&self, x: f32, y: f32) -> f32 {
        // The field is always zero at its origin, which would show in a corner of every map.
        self.0.get_noise_2d(x + 37.3, y + 11.7)
    }

    pub fn at(&self, at: Position) -> f32 {
        self.sample(at.col.into(), at.row.into())
    }
}

//! The sounds, each synthesised from a few notes.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, SampleRate};

const RATE: u32 = 22_050;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Jewel,
    Spill,
    Siren,
    Thud,
    Motor,
    Ping,
    Crash,
    Fanfare,
    Defeat,
}

struct Score {
    /// In hertz, one after another.
    notes: &'static [f32],
    /// Seconds from one note to the next, and for which each rings.
    step: f32,
    ring: f32,
    /// The share that is noise.
    grit: f32,
    loudness: f32,
}

impl Cue {
    fn score(self) -> Score {
        let score = |notes, step, ring, grit, loudness| Score {
            notes,
            step,
            ring,
            grit,
            loudness,
        };
        match self {
            Self::Jewel => score(&[1175.0, 1568.0], 0.06, 0.25, 0.0, 0.22),
            Self::Spill => score(
                &[1568.0, 1319.0, 1397.0, 1047.0, 880.0],
                0.05,
                0.15,
                0.0,
                0.2,
            ),
            Self::Siren => score(&[740.0, 587.0, 740.0, 587.0], 0.15, 0.3, 0.0, 0.28),
            Self::Thud => score(&[120.0], 0.0, 0.14, 0.25, 0.45),
            Self::Motor => score(&[82.0, 92.0], 0.06, 0.12, 0.4, 0.14),
            Self::Ping => score(&[880.0], 0.0, 0.45, 0.0, 0.2),
            Self::Crash => score(&[98.0, 65.0, 49.0], 0.1, 0.7, 0.75, 0.45),
            Self::Fanfare => score(
                &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0],
                0.11,
                0.55,
                0.0,
                0.22,
            ),
            Self::Defeat => score(&[392.0, 330.0, 262.0], 0.2, 0.5, 0.0, 0.25),
        }
    }

    fn samples(self) -> Vec<f32> {
        let Score {
            notes,
            step,
            ring,
            grit,
            loudness,
        } = self.score();
        let mut noise = ChaCha8Rng::seed_from_u64(0);
        let mut rumble = 0.0;
        let seconds = step * (notes.len() - 1) as f32 + ring;
        let sample = |nth: u32| {
            // Smoothed noise rumbles, where white noise would hiss.
            rumble += 0.25 * (noise.random_range(-2.0..2.0) - rumble);
            let voice = |(order, pitch): (usize, &f32)| {
                let age = (nth as f32 / RATE as f32 - step * order as f32).clamp(0.0, ring);
                let envelope = (age / 0.005).min(1.0) * (1.0 - age / ring).powi(3);
                let tone = 0.8 * (TAU * pitch * age).sin() + 0.2 * (2.0 * TAU * pitch * age).sin();
                envelope * (tone * (1.0 - grit) + rumble * grit)
            };
            notes.iter().enumerate().map(voice).sum::<f32>() * loudness
        };
        (0..(seconds * RATE as f32) as u32).map(sample).collect()
    }

    pub fn sound(self) -> SamplesBuffer {
        let mono = ChannelCount::MIN;
        SamplesBuffer::new(
            mono,
            const { SampleRate::new(RATE).unwrap() },
            self.samples(),
        )
    }
}

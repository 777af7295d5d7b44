//! Rates, means and quantiles, with their 95 % intervals.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::game::Seed;

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// Wilson's interval, which stays honest for the rare outcomes that matter here.
    pub fn rate(hits: u64, games: u64) -> Self {
        if games == 0 {
            return Self {
                value: 0.0,
                low: 0.0,
                high: 1.0,
            };
        }
        let n = games as f64;
        let rate = hits as f64 / games as f64;
        let centre = (rate + Z * Z / (2.0 * n)) / (1.0 + Z * Z / n);
        let half = Z * (rate * (1.0 - rate) / n + Z * Z / (4.0 * n * n)).sqrt() / (1.0 + Z * Z / n);
        Self {
            value: rate,
            low: (centre - half).max(0.0),
            high: (centre + half).min(1.0),
        }
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self {
            value: self.value * factor,
            low: self.low * factor,
            high: self.high * factor,
        }
    }
}

/// How often each value came up, and the first seed that gave it. It is exact, and its size
/// depends on the range of the values, not on the number of games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Distribution {
    counts: BTreeMap<i64, (u64, Seed)>,
    total: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bin {
    pub values: RangeInclusive<i64>,
    pub count: u64,
    pub example: Option<Seed>,
}

impl Distribution {
    pub fn add(&mut self, value: i64, seed: Seed) {
        self.counts.entry(value).or_insert((0, seed)).0 += 1;
        self.total += 1;
    }

    /// The interval is the normal approximation.
    pub fn mean(&self) -> Estimate {
        let value = self.average();
        let half = Z * self.deviation() / (self.total.max(1) as f64).sqrt();
        Estimate {
            value,
            low: value - half,
            high: value + half,
        }
    }

    /// The standard deviation of the sample.
    pub fn deviation(&self) -> f64 {
        let mean = self.average();
        (self.sum(|value| (value - mean).powi(2)) / (self.total.max(2) - 1) as f64).sqrt()
    }

    /// The smallest value that at least this percentage of the games do not exceed.
    pub fn quantile(&self, percent: u8) -> i64 {
        let rank = (u128::from(self.total) * u128::from(percent)).div_ceil(100);
        let mut seen = 0;
        let reaches_rank = |(_, (count, _)): &(&i64, &(u64, Seed))| {
            seen += u128::from(*count);
            seen >= rank
        };
        self.counts
            .iter()
            .find(reaches_rank)
            .map_or(0, |(&value, _)| value)
    }

    /// The least and the greatest value, each with a seed that gave it.
    pub fn extremes(&self) -> Option<[(i64, Seed); 2]> {
        Some(
            [
                self.counts.first_key_value()?,
                self.counts.last_key_value()?,
            ]
            .map(|(&value, &(_, seed))| (value, seed)),
        )
    }

    /// Bins of one round width, about `most` of them or fewer.
    pub fn histogram(&self, most: i64) -> Vec<Bin> {
        let Some([(low, _), (high, _)]) = self.extremes() else {
            return Vec::new();
        };
        let round_widths =
            (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        let width = round_widths
            .into_iter()
            .find(|width| (high - low) / width < most)
            .unwrap_or(i64::MAX);
        let bin = |nth: i64| {
            let values = nth * width..=nth * width + width - 1;
            let mut inside = self.counts.range(values.clone()).map(|(_, entry)| entry);
            Bin {
                count: inside.clone().map(|entry| entry.0).sum(),
                example: inside.next().map(|entry| entry.1),
                values,
            }
        };
        (low.div_euclid(width)..=high.div_euclid(width))
            .map(bin)
            .collect()
    }

    fn average(&self) -> f64 {
        self.sum(|value| value) / self.total.max(1) as f64
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.counts
            .iter()
            .map(|(&value, &(count, _))| term(value as f64) * count as f64)
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn distribution(values: impl IntoIterator<Item = i64>) -> Distribution {
        let mut distribution = Distribution::default();
        (0..)
            .zip(values)
            .for_each(|(seed, value)| distribution.add(value, Seed(seed)));
        distribution
    }

    fn assert_near(found: f64, expected: f64) {
        assert!((found - expected).abs() < 1e-4, "{found} is not {expected}");
    }

    #[test]
    fn wilson_intervals_have_their_known_values() {
        for (hits, games, low, high) in [
            (50, 100, 0.40383, 0.59617),
            (0, 10, 0.0, 0.27753),
            (81, 263, 0.25529, 0.36621),
            (10, 10, 0.72247, 1.0),
        ] {
            let rate = Estimate::rate(hits, games);
            assert_near(rate.low, low);
            assert_near(rate.high, high);
        }
    }

    #[test]
    fn mean_and_deviation_have_their_known_values() {
        let sample = distribution([2, 4, 4, 4, 5, 5, 7, 9]);
        assert_near(sample.mean().value, 5.0);
        assert_near(sample.deviation(), (32.0_f64 / 7.0).sqrt());
        assert_near(sample.mean().high, 6.48159);
    }

    #[test]
    fn quantiles_are_by_nearest_rank() {
        let sample = distribution([15, 20, 35, 40, 50]);
        assert_eq!(
            [0, 5, 30, 40, 50, 100].map(|percent| sample.quantile(percent)),
            [15, 15, 20, 20, 35, 50]
        );
    }

    #[test]
    fn a_histogram_counts_every_value_once_on_both_sides_of_zero() {
        let bins = distribution(-7..=12).histogram(5);
        let shape: Vec<_> = bins
            .iter()
            .map(|bin| (*bin.values.start(), bin.count))
            .collect();
        assert_eq!(shape, [(-10, 2), (-5, 5), (0, 5), (5, 5), (10, 3)]);
        assert_eq!(bins[2].example, Some(Seed(7)));
    }
}

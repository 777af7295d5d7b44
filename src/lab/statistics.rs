//! Rates, means and quantiles, with their 95 % intervals.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::game::{Check, Seed};
use crate::grid::round_step;

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub value: f64,
    /// `None` if the games are too few to give one, or are no sample.
    pub interval: Option<Interval>,
}

/// A 95 % confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// A share in per cent, with Wilson's interval, which stays honest for rare outcomes.
    pub fn percentage(hits: u64, games: u64) -> Self {
        if games == 0 {
            return Self::default();
        }
        let n = games as f64;
        let rate = hits as f64 / n;
        let centre = (rate + Z * Z / (2.0 * n)) / (1.0 + Z * Z / n);
        let half = Z * (rate * (1.0 - rate) / n + Z * Z / (4.0 * n * n)).sqrt() / (1.0 + Z * Z / n);
        Self {
            value: 100.0 * rate,
            interval: Some(Interval {
                low: 100.0 * (centre - half).max(0.0),
                high: 100.0 * (centre + half).min(1.0),
            }),
        }
    }

    /// How far the interval reaches above the value. For a mean, it reaches as far below.
    pub fn margin(self) -> Option<f64> {
        Some(self.interval?.high - self.value)
    }

    /// One game that is played over and over is no sample, and has no interval.
    pub fn for_games_of(self, variety: Variety) -> Self {
        Self {
            interval: self.interval.filter(|_| variety == Variety::Varied),
            ..self
        }
    }
}

/// Whether some games differ. On a drawn board, players with no dice repeat one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variety {
    #[default]
    NoGames,
    AllAlike(Check),
    Varied,
}

impl Variety {
    /// Counts a game. It needs a fingerprint only if its board is drawn: others differ by their
    /// boards.
    pub fn add(&mut self, fingerprint: Option<Check>) {
        let alone = fingerprint.map_or(Self::Varied, Self::AllAlike);
        if *self == Self::NoGames {
            *self = alone;
        } else if *self != alone {
            *self = Self::Varied;
        }
    }
}

/// The 97.5th percentile of Student's t distribution, for at least one degree of freedom.
fn students_t(degrees_of_freedom: u64) -> f64 {
    const FOR_THE_FEWEST: [f64; 10] = [
        12.706_205, 4.302_653, 3.182_446, 2.776_445, 2.570_582, 2.446_912, 2.364_624, 2.306_004,
        2.262_157, 2.228_139,
    ];
    if degrees_of_freedom <= FOR_THE_FEWEST.len() as u64 {
        return FOR_THE_FEWEST[degrees_of_freedom as usize - 1];
    }
    // Beyond the table, Fisher's series in 1 / n is right to four decimals.
    let n = degrees_of_freedom as f64;
    let [z3, z5, z7, z9] = [3, 5, 7, 9].map(|power| Z.powi(power));
    let first = (z3 + Z) / 4.0;
    let second = (5.0 * z5 + 16.0 * z3 + 3.0 * Z) / 96.0;
    let third = (3.0 * z7 + 19.0 * z5 + 17.0 * z3 - 15.0 * Z) / 384.0;
    let fourth = (79.0 * z9 + 776.0 * z7 + 1482.0 * z5 - 1920.0 * z3 - 945.0 * Z) / 92160.0;
    Z + first / n + second / n.powi(2) + third / n.powi(3) + fourth / n.powi(4)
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

    /// How many of the games had a smaller value.
    pub fn count_below(&self, value: i64) -> u64 {
        self.counts
            .range(..value)
            .map(|(_, (count, _))| count)
            .sum()
    }

    /// The interval is Student's, which allows for the deviation being only an estimate too.
    pub fn mean(&self) -> Estimate {
        let value = self.average();
        let interval = (self.total > 1).then(|| {
            let half = students_t(self.total - 1) * self.deviation() / (self.total as f64).sqrt();
            Interval {
                low: value - half,
                high: value + half,
            }
        });
        Estimate { value, interval }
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
        for (&value, &(count, _)) in &self.counts {
            seen += u128::from(count);
            if seen >= rank {
                return value;
            }
        }
        0
    }

    /// The least and the greatest value, each with a seed that gave it.
    fn extremes(&self) -> Option<[(i64, Seed); 2]> {
        let least = self.counts.first_key_value()?;
        let greatest = self.counts.last_key_value()?;
        Some([least, greatest].map(|(&value, &(_, seed))| (value, seed)))
    }

    /// Bins of one round width, about `most` of them or fewer.
    pub fn histogram(&self, most: i64) -> Vec<Bin> {
        let Some([(low, _), (high, _)]) = self.extremes() else {
            return Vec::new();
        };
        let width = round_step(((high - low) / most + 1) as f64) as i64;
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
            let interval = Estimate::percentage(hits, games).interval.unwrap();
            assert_near(interval.low / 100.0, low);
            assert_near(interval.high / 100.0, high);
        }
    }

    #[test]
    fn mean_and_deviation_have_their_known_values() {
        let sample = distribution([2, 4, 4, 4, 5, 5, 7, 9]);
        assert_near(sample.mean().value, 5.0);
        assert_near(sample.deviation(), (32.0_f64 / 7.0).sqrt());
        assert_near(sample.mean().margin().unwrap(), 1.78749);
        assert_eq!(distribution([7]).mean().interval, None);
    }

    #[test]
    fn students_t_has_its_known_values_beyond_the_table() {
        for (degrees, t) in [(11, 2.20099), (19, 2.09302), (60, 2.00030), (1000, 1.96234)] {
            assert_near(students_t(degrees), t);
        }
    }

    #[test]
    fn the_interval_of_a_few_games_holds_the_true_mean_95_times_in_100() {
        use rand::{RngExt, SeedableRng};

        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(85);
        // A sum of twelve is nearly normal, and its true mean is 0.
        let mut score = || (0..12).map(|_| rng.random_range(-100..=100_i64)).sum();
        for games in [2, 3, 5, 12] {
            let holds = |_: &u32| {
                let sample = distribution((0..games).map(|_| score()));
                let Interval { low, high } = sample.mean().interval.unwrap();
                (low..=high).contains(&0.0)
            };
            let held = (0..2000).filter(holds).count();
            assert!((1860..=1940).contains(&held), "{held} with {games} games");
        }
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

//! Many chases against the figures of a separate implementation, from four million games.

use super::*;

const GAMES: u64 = 20_000;

/// `expected` is the mean and the deviation of: all caught, turns, caught, haul, confiscated, left.
fn assert_agreement(seek: bool, expected: [(f64, f64); 6]) {
    let settings = ChaseSettings {
        seek,
        ..Default::default()
    };
    let mut chase: Chase = Chase::new(&settings, Seed(0)).unwrap();
    let mut sums = [0.0; 6];
    for seed in 0..GAMES {
        chase.restart(&settings, Seed(seed)).unwrap();
        let outcome = chase
            .play_out(&mut PoliceAi::Random, &mut RobberAi::Random)
            .unwrap();
        let Totals {
            turns,
            caught,
            haul,
            confiscated,
            on_street,
        } = chase.totals();
        for (sum, value) in sums.iter_mut().zip([
            u32::from(outcome == Outcome::Caught),
            turns,
            caught,
            haul.0,
            confiscated.0,
            on_street,
        ]) {
            *sum += f64::from(value);
        }
    }
    for (sum, (mean, deviation)) in sums.into_iter().zip(expected) {
        let found = sum / GAMES as f64;
        assert!(
            (found - mean).abs() < 5.0 * deviation / (GAMES as f64).sqrt(),
            "{found} is not {mean}"
        );
    }
}

#[test]
fn classic_chases_agree_with_the_known_figures() {
    assert_agreement(
        true,
        [
            (0.0133, 0.114),
            (29.904, 1.06),
            (1.304, 0.956),
            (195.66, 83.7),
            (98.46, 60.0),
            (14.319, 5.97),
        ],
    );
}

#[test]
fn chases_without_seeking_agree_with_the_known_figures() {
    assert_agreement(
        false,
        [
            (0.0138, 0.117),
            (29.904, 1.05),
            (1.336, 0.957),
            (145.18, 64.9),
            (95.47, 49.4),
            (20.262, 4.89),
        ],
    );
}

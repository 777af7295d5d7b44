//! What a run has found, in a sentence or two.

use std::ops::Range;

use bevy_egui::egui::{RichText, Ui};

use crate::chase::Side;
use crate::lab::{Estimate, Subject, Summary, Variant};
use crate::setup::Setup;
use crate::window::lab::question::Metric;
use crate::window::theme;
use crate::words::{counted, grouped};

/// A share of wins, in per cent, that counts as even.
const EVEN: Range<f64> = 35.0..65.0;
/// An outcome is rare if fewer than one game in this many ends so.
const RARE: u64 = 20;

pub fn show(ui: &mut Ui, sentence: String) {
    let sentence = RichText::new(sentence).font(theme::bold(15.0));
    ui.label(sentence.color(theme::ACCENT));
}

/// For a run with nothing varied.
pub fn of_variant(variant: &Variant, summary: &Summary, own_value: Option<i64>) -> String {
    if summary.games == 0 {
        return "No game is finished yet.".into();
    }
    let subject = Subject::of(&variant.setup);
    let values = summary.values(subject.headline);
    let games = counted(summary.games, "game");
    let mut sentences = vec![match variant.setup {
        Setup::Chase(_) => {
            let outcomes = subject.outcomes.iter();
            let wins = outcomes.filter(|outcome| variant.winner(outcome) == Some(Side::Robbers));
            let share: f64 = wins.map(|outcome| summary.share(outcome).value).sum();
            let verdict = match share {
                _ if EVEN.contains(&share) => "is fair",
                50.0.. => "favours them",
                _ => "favours the police",
            };
            format!("The robbers win {share:.1} % of {games}, so this chase {verdict}.")
        }
        Setup::Rover(_) => format!(
            "The autopilot scores {:.0} on average, over {games}.",
            values.mean().value
        ),
    }];
    for outcome in subject.outcomes {
        let one_in = summary.games.checked_div(summary.count(outcome));
        if let Some(one_in) = one_in.filter(|&one_in| one_in > RARE) {
            sentences.push(format!("One in {} ends {outcome}.", grouped(one_in)));
        }
    }
    if let Some(own) = own_value {
        let share = 100 * values.count_below(own) / summary.games;
        sentences.push(format!(
            "Your {} of {own} beats {share} % of them.",
            subject.headline
        ));
    }
    sentences.join(" ")
}

/// For a run that varies a setting. It also gives the variant that most deserves a closer look.
pub fn of_sweep(
    metric: Metric,
    swept: &str,
    labels: &[String],
    estimates: &[Estimate],
) -> (usize, String) {
    let least = |key: fn(f64) -> f64| {
        (0..estimates.len())
            .min_by(|&a, &b| key(estimates[a].value).total_cmp(&key(estimates[b].value)))
            .unwrap_or(0)
    };
    let lowest = least(|value| value);
    let highest = least(|value| -value);
    let most_even = least(|share| (share - 50.0).abs());
    let cite = |nth: usize| format!("{} ({:.1})", labels[nth], estimates[nth].value);
    let extremes = format!(
        "The {} is highest with {} {}, and lowest with {}.",
        metric.name(),
        swept.to_lowercase(),
        cite(highest),
        cite(lowest)
    );
    match metric {
        Metric::Share(_) if EVEN.contains(&estimates[most_even].value) => (
            most_even,
            format!("{extremes} The fairest is {}.", cite(most_even)),
        ),
        _ => (lowest, extremes),
    }
}

//! Why a cell is safe, or hides a buried trap, in a sentence.

use std::cmp::Ordering;

use crate::rover::{Advice, Deduction, RadarReading, Wreck};

const NEEDS_A_GUESS: &str =
    "Even with the number of traps, no step can be proved safe: this map needs a guess.";

/// For a board on which the readings and the cell are lit. A proof is told one step at a time, and
/// `nth` is the step that is shown.
pub fn advice_in_words(advice: &Advice, nth: usize) -> String {
    let (opening, deduction) = match advice {
        Advice::Fetch(_) => return "That gold can be reached over ground that is read.".into(),
        Advice::Guess => return NEEDS_A_GUESS.into(),
        Advice::Prove(deduction) => ("", deduction),
        Advice::Unflag(deduction) => ("One flag is wrong. ", deduction),
    };
    let count = match deduction.steps().count() {
        1 => String::new(),
        steps => format!("Step {} of {steps}. ", nth + 1),
    };
    let step = deduction.steps().nth(nth).unwrap_or(deduction);
    let cell = if step.is_trap {
        "the red cell"
    } else {
        "the ringed cell"
    };
    let name = |reading| name_among(reading, &step.readings);
    format!("{opening}{count}{}", because(step, name, cell))
}

/// For a board on which the wreck, its readings and a safe cell are lit.
pub fn wreck_in_words(wreck: &Wreck) -> String {
    let readings = wreck
        .proof
        .as_ref()
        .map_or(&[][..], |proof| &proof.readings);
    let name = |reading: &RadarReading| name_among(*reading, readings);
    let verdict = match readings {
        [only] => format!("The lit {} had no other room for its traps.", name(only)),
        [needy, other] => format!(
            "The {} left the {} too few traps in their shared cells.",
            name(other),
            name(needy)
        ),
        _ => "That step was a guess.".into(),
    };
    let instead = match wreck.instead {
        Some(Advice::Fetch(_)) => " The ringed gold could be reached with no risk.",
        Some(Advice::Prove(_)) => " The ringed cell was safe.",
        Some(Advice::Guess) => " No step could be proved safe.",
        Some(Advice::Unflag(_)) | None => "",
    };
    verdict + instead
}

/// For a terminal, where nothing can be lit.
pub fn advice_with_cells(advice: &Advice) -> String {
    match advice {
        Advice::Fetch(at) => format!("The gold at {at} can be reached over ground that is read."),
        Advice::Guess => NEEDS_A_GUESS.into(),
        Advice::Prove(deduction) | Advice::Unflag(deduction) => {
            let steps: Vec<_> = deduction.steps().map(step_with_cells).collect();
            steps.join(" Then: ")
        }
    }
}

fn step_with_cells(deduction: &Deduction) -> String {
    let name = |reading: RadarReading| format!("{} at {}", reading.traps, reading.at);
    let mut words = String::new();
    for (cells, what) in [
        (&deduction.known_traps, "Proved traps"),
        (&deduction.known_safe, "Proved safe"),
    ] {
        let cells: Vec<_> = cells.iter().map(ToString::to_string).collect();
        if !cells.is_empty() {
            words += &format!("{what}: {}. ", cells.join(", "));
        }
    }
    words + &because(deduction, name, &deduction.cell.to_string())
}

fn because(deduction: &Deduction, name: impl Fn(RadarReading) -> String, cell: &str) -> String {
    let names: Vec<_> = deduction.readings.iter().copied().map(name).collect();
    match (&names[..], deduction.is_trap) {
        ([], _) => format!(
            "Count the traps: no way to lay them all fits every reading and puts one on {cell}, so \
             it is safe."
        ),
        ([needy, other], true) => format!(
            "The {other} allows too few traps in the cells that it shares with the {needy}, so \
             {cell} is a trap."
        ),
        ([needy, other], false) => format!(
            "The {needy} needs so many traps in the shared cells that the {other} has none to \
             spare, so {cell} is safe."
        ),
        (only, true) => {
            let only = only.concat();
            format!("The {only} has no other room for its traps, so {cell} is one.")
        }
        (only, false) => {
            let only = only.concat();
            format!("The {only} has all its traps already, so {cell} is safe.")
        }
    }
}

/// Such as "2", or "left 2" if the other reading is a 2 as well.
fn name_among(reading: RadarReading, readings: &[RadarReading]) -> String {
    let is_twin = |other: &&RadarReading| other.traps == reading.traps && other.at != reading.at;
    let Some(twin) = readings.iter().find(is_twin) else {
        return reading.traps.to_string();
    };
    let side = match reading.at.col.cmp(&twin.at.col) {
        Ordering::Less => "left",
        Ordering::Greater => "right",
        Ordering::Equal if reading.at.row < twin.at.row => "upper",
        Ordering::Equal => "lower",
    };
    format!("{side} {}", reading.traps)
}

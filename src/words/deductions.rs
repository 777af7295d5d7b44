//! Why a cell is safe, or hides a buried trap, in a sentence.

use std::cmp::Ordering;

use crate::rover::{Advice, Deduction, RadarReading};

/// For a board on which the readings and the cell are lit.
pub fn advice_in_words(advice: &Advice) -> String {
    match advice {
        Advice::Fetch(_) => "That gold can be reached over ground that is read.".into(),
        Advice::Guess => {
            "Even with the number of traps, no step can be proved safe: this map needs a guess."
                .into()
        }
        // With more than one proof, only their cells can tell the readings apart.
        Advice::Prove(deduction) if !deduction.hard_steps.is_empty() => advice_with_cells(advice),
        Advice::Prove(deduction) => {
            let name = |reading| name_among(reading, &deduction.readings);
            because(deduction, name, "the ringed cell")
        }
    }
}

/// For a terminal, where nothing can be lit.
pub fn advice_with_cells(advice: &Advice) -> String {
    match advice {
        Advice::Fetch(at) => format!("The gold at {at} can be reached over ground that is read."),
        Advice::Guess => advice_in_words(advice),
        Advice::Prove(deduction) => {
            let steps = deduction.hard_steps.iter().chain([deduction]);
            let steps: Vec<_> = steps.map(step_with_cells).collect();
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

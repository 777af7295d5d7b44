//! The stages of the generator: what each is called, what it does, and where its source is.

use crate::game::{Source, source};

/// One function of the generator. A map goes through some of these, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Scatter,
    Walk,
    RaiseRidges,
    DigCraters,
    SowTraps,
    CutRivers,
    LayMines,
    BuryTraps,
    Join,
    Flood,
    HideGold,
    Mend,
    HideGoldLast,
    RaiseMasts,
    DriftSand,
    LayPads,
}

pub(crate) struct StageDescription {
    pub name: &'static str,
    /// What it does, and why.
    pub sentence: &'static str,
    pub source: Source,
}

impl StageDescription {
    /// The comment with which its file opens, which says how the scheme works and why.
    pub fn explanation(&self) -> String {
        let lines = self.source.text.lines();
        let comment = lines.map_while(|line| line.strip_prefix("//!"));
        let lines: Vec<_> = comment.map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty());
        let paragraphs: Vec<_> = paragraphs.map(|lines| lines.join(" ")).collect();
        paragraphs.join("\n\n").replace(['`', '*'], "")
    }
}

impl Stage {
    pub fn description(self) -> StageDescription {
        match self {
            Self::Scatter => StageDescription {
                name: "Scatter",
                sentence: "Each cell is filled by chance: 62 % ground, 28 % hills and 10 % traps.",
                source: source!("terrain/walk.rs", scatter),
            },
            Self::Walk => StageDescription {
                name: "Walk",
                sentence: "A walker sets out from the landing cell, clears its way, and drops gold on one \
                 bare cell in ten. Its own trail is the way to that gold.",
                source: source!("terrain/walk.rs", walk),
            },
            Self::RaiseRidges => StageDescription {
                name: "Raise ridges",
                sentence: "Walls of hills are drawn side by side, with a pass now and then, and traps at \
                 their feet.",
                source: source!("terrain/ridges.rs", raise_ridges),
            },
            Self::DigCraters => StageDescription {
                name: "Dig craters",
                sentence: "Wherever there is room, a ring of hills is raised round a pit, and breached.",
                source: source!("terrain/craters.rs", dig_craters),
            },
            Self::SowTraps => StageDescription {
                name: "Sow traps",
                sentence: "Away from the craters, one cell in fourteen gets a trap.",
                source: source!("terrain/craters.rs", sow_traps),
            },
            Self::CutRivers => StageDescription {
                name: "Cut rivers",
                sentence: "Rivers meander through solid rock, and gullies branch off their banks.",
                source: source!("terrain/canyons.rs", cut_rivers),
            },
            Self::LayMines => StageDescription {
                name: "Sow traps",
                sentence: "Traps are sown on one colour of a chessboard, thickly in some belts and thinly in \
                 others.",
                source: source!("terrain/minefield.rs", lay_mines),
            },
            Self::BuryTraps => StageDescription {
                name: "Bury traps",
                sentence: "Traps and a few hills are scattered, but none beside the landing cell.",
                source: source!("buried/generator.rs", scatter),
            },
            Self::Join => StageDescription {
                name: "Join the ground",
                sentence: "The landing site is cleared, and any ground that is sealed off is joined to it \
                 through the thinnest wall.",
                source: source!("terrain/finish.rs", open_up),
            },
            Self::Flood => StageDescription {
                name: "Flood",
                sentence: "A flood spreads from the landing cell over open ground. Gold goes only where the \
                 rover can get to.",
                source: source!("terrain/finish.rs", clear_sites),
            },
            Self::HideGold => StageDescription {
                name: "Hide gold",
                sentence: "The gold is spread over the ground that the flood reached, and some of it is \
                 hidden the long way round.",
                source: source!("terrain/finish.rs", hide_gold),
            },
            Self::Mend => StageDescription {
                name: "Mend",
                sentence: "A solver enters every cell that it can prove safe. Where it sticks, a trap \
                 becomes a hill, so no guess is ever needed.",
                source: source!("buried/generator.rs", mend),
            },
            Self::HideGoldLast => StageDescription {
                name: "Hide gold",
                sentence: "The gold goes where a fresh solver gets to late, after as much thought as the \
                 level allows.",
                source: source!("buried/generator.rs", hide_gold),
            },
            Self::RaiseMasts => StageDescription {
                name: "Raise masts",
                sentence: "Relay masts go on ground that the rover can reach, well apart.",
                source: source!("challenges.rs", raise_masts),
            },
            Self::DriftSand => StageDescription {
                name: "Drift sand",
                sentence: "Sand covers the quarter of the open ground where a smooth noise is highest.",
                source: source!("challenges.rs", drift_sand),
            },
            Self::LayPads => StageDescription {
                name: "Lay pads",
                sentence: "The autopilot drives the map once, and charging pads are laid along its route.",
                source: source!("challenges.rs", choose_pad_sites),
            },
        }
    }
}

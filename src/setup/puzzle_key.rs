//! What makes a chase a puzzle, and what tells one puzzle from another.
//!
//! A puzzle is a chase that is either solved or not: a case of the ladder, the puzzle of a seed or
//! of a day, or one that somebody has drawn. All of them count tries and hints under their key.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ChaseSetup, ChaseSource, Ordinal, PuzzleId};
use crate::chase::{ChaseSettings, Goal, Layout, PoliceAi, Side};

/// Which puzzle this is. It is stored as `case 7`, `puzzle hard 7` or `drawn 09af3c1e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum PuzzleKey {
    Case(Ordinal),
    Generated(PuzzleId),
    Drawn(BoardCheck),
}

/// The CRC-32 of a drawn puzzle's board and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BoardCheck(u32);

impl ChaseSetup {
    /// Whether it is one robber, who must bribe, against bloodhounds.
    pub fn has_puzzle_rules(&self) -> bool {
        self.settings.robbers() == 1
            && self.settings.goal() == Goal::Bribe
            && self.police_ai == PoliceAi::Bloodhound
    }

    /// Whether it is a case, or a given board on which the player is the robber of a puzzle.
    pub fn is_puzzle(&self) -> bool {
        let is_played_by_its_rules = self.has_puzzle_rules() && self.play == Some(Side::Robbers);
        self.case().is_some() || self.drawn.is_some() && is_played_by_its_rules
    }

    /// Every puzzle has one, and no other chase has.
    pub fn puzzle_key(&self) -> Option<PuzzleKey> {
        let layout = self.drawn.as_ref().filter(|_| self.is_puzzle())?;
        Some(match (self.case(), &self.source) {
            (Some((number, _)), _) => PuzzleKey::Case(number),
            (None, &ChaseSource::Puzzle(id)) => PuzzleKey::Generated(id),
            (None, _) => PuzzleKey::Drawn(BoardCheck::of(layout, self.settings)),
        })
    }
}

impl BoardCheck {
    /// What cannot change the play is left out: the dice, the order of the officers, and the size
    /// of a bag that never fills.
    fn of(layout: &Layout, rules: ChaseSettings) -> Self {
        let classic = ChaseSettings::default();
        let mut layout = layout.clone();
        layout.police.sort_unstable();
        let can_fill = rules.bag < rules.jewels;
        let roomy_bag = classic.bag.max(rules.jewels);
        let plain = ChaseSetup {
            settings: ChaseSettings {
                bag: if can_fill { rules.bag } else { roomy_bag },
                seek: classic.seek,
                ..rules
            },
            police_ai: PoliceAi::Bloodhound,
            play: Some(Side::Robbers),
            drawn: Some(Arc::new(layout)),
            ..ChaseSetup::default()
        };
        Self(crc32fast::hash(plain.scenario_text().as_bytes()))
    }
}

impl PuzzleKey {
    /// Its level, and its seed or day, unless somebody composed it.
    pub fn generated(self) -> Option<PuzzleId> {
        match self {
            Self::Generated(id) => Some(id),
            Self::Case(_) | Self::Drawn(_) => None,
        }
    }
}

impl fmt::Display for PuzzleKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Case(number) => write!(f, "case {number}"),
            Self::Generated(id) => write!(f, "puzzle {id}"),
            Self::Drawn(BoardCheck(check)) => write!(f, "drawn {check:08x}"),
        }
    }
}

impl FromStr for PuzzleKey {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || match text.split_once(' ')? {
            // A later gridloot may have more cases, and its records must still be read.
            ("case", number) => Ordinal::parse(number, usize::MAX).ok().map(Self::Case),
            ("puzzle", id) => id.parse().ok().map(Self::Generated),
            ("drawn", check) => {
                let check = u32::from_str_radix(check, 16).ok()?;
                Some(Self::Drawn(BoardCheck(check)))
            }
            _ => None,
        };
        read().ok_or_else(|| format!("{text:?} does not name a puzzle"))
    }
}

impl From<PuzzleKey> for String {
    fn from(key: PuzzleKey) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for PuzzleKey {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

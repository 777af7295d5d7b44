//! Which Mars is explored, and in which mode.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use strum::VariantNames;

use super::options::{BOARD, RULE, choice, number, setting, switch};
use super::{CAMPAIGN, CampaignMission, Configurable, Kind, Ordinal, Remarks, Setting, SetupError};
use crate::game::{Level, Seed};
use crate::rover::{Grade, Mars, MarsSettings, Mode, Pattern, Terrain, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoverSetup {
    pub seed: Seed,
    pub settings: MarsSettings,
    pub mode: Mode,
    /// A map that is given rather than generated.
    pub(super) drawn: Option<Arc<Mars>>,
    pub source: MarsSource,
    /// How the map's file was read.
    pub remarks: Remarks,
}

/// What the settings started from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MarsSource {
    Defaults,
    Mission(Ordinal),
    Map(PathBuf),
    /// A map from a replay, a code or the editor.
    Drawn,
}

impl MarsSource {
    /// As a replay or a code writes it. A file's path is no one else's business, and is left out.
    pub fn name(&self) -> String {
        match self {
            Self::Defaults => "generated".into(),
            Self::Mission(number) => format!("mission {number}"),
            Self::Map(_) | Self::Drawn => "drawn".into(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        match name.strip_prefix("mission ") {
            Some(number) => Ordinal::parse(number, CAMPAIGN.len())
                .ok()
                .map(Self::Mission),
            None => [Self::Defaults, Self::Drawn]
                .into_iter()
                .find(|source| source.name() == name),
        }
    }
}

impl RoverSetup {
    pub fn new(seed: Seed, mode: Mode) -> Self {
        Self {
            seed,
            settings: MarsSettings::default(),
            mode,
            drawn: None,
            source: MarsSource::Defaults,
            remarks: Remarks::default(),
        }
    }

    /// A map with buried traps outside the campaign, small enough for a phone.
    pub fn endless(level: Level, seed: Seed) -> Self {
        let (side, gold) = match level {
            Level::Easy => (7, 3),
            Level::Normal => (8, 3),
            Level::Hard => (9, 4),
        };
        let settings = MarsSettings {
            rows: side,
            cols: side,
            gold,
            buried: true,
            level,
            ..MarsSettings::default()
        };
        Self {
            settings,
            ..Self::new(seed, Mode::Drive)
        }
    }

    pub fn on_map(mars: Mars, mode: Mode, source: MarsSource) -> Self {
        let size = mars.tiles.size();
        let settings = MarsSettings {
            rows: size.rows().into(),
            cols: size.cols().into(),
            gold: mars.count(Tile::Gold) as u32,
            battery: mars.battery.is_some() || mars.count(Tile::Pad) > 0,
            sand: mars.count(Tile::Sand) > 0,
            masts: mars.count(Tile::Mast) > 0,
            detector: mars.detector,
            buried: mars.buried,
            ..MarsSettings::default()
        };
        Self {
            seed: Seed(0),
            settings,
            mode,
            drawn: Some(Arc::new(mars)),
            source,
            remarks: Remarks::default(),
        }
    }

    /// The same mode on this map, with the battery and the detector that the map has.
    pub fn on_mars(&self, mars: &Mars) -> Self {
        let mut setup = Self::on_map(mars.clone(), self.mode, MarsSource::Drawn);
        setup.settings.battery = mars.battery.is_some();
        setup
    }

    /// Gives a drawn map a battery of this size, rather than one that is sized for it.
    pub(super) fn set_capacity(&mut self, capacity: NonZeroU32) {
        if let Some(mars) = &mut self.drawn {
            Arc::make_mut(mars).battery = Some(capacity.get());
            self.settings.battery = true;
        }
    }

    /// The same map or recipe, with another seed and mode.
    pub fn with(&self, seed: Seed, mode: Mode) -> Self {
        Self {
            seed,
            mode,
            ..self.clone()
        }
    }

    /// The seed, unless the map is drawn and owes nothing to one.
    pub fn used_seed(&self) -> Option<Seed> {
        self.drawn.is_none().then_some(self.seed)
    }

    /// The true map. With a battery to size, this is slow on a large one.
    pub async fn mars(&self) -> Result<Arc<Mars>, SetupError> {
        let Some(drawn) = &self.drawn else {
            let mars = Mars::generate_in_slices(&self.settings, self.seed).await?;
            return Ok(Arc::new(mars));
        };
        let mut mars = drawn.clone();
        if drawn.detector != self.settings.detector {
            Arc::make_mut(&mut mars).detector = self.settings.detector;
        }
        if drawn.buried != self.settings.buried {
            Arc::make_mut(&mut mars).buried = self.settings.buried;
        }
        match (self.settings.battery, drawn.battery) {
            (true, None) => Arc::make_mut(&mut mars).fit_battery(self.mode).await,
            (false, Some(_)) => Arc::make_mut(&mut mars).battery = None,
            _ => {}
        }
        Ok(mars)
    }

    /// The campaign mission that this is, unless more than its seed has been changed.
    pub fn campaign_mission(&self) -> Option<(Ordinal, &'static CampaignMission)> {
        let MarsSource::Mission(number) = self.source else {
            return None;
        };
        let mission = CAMPAIGN.get(number.index())?;
        (mission.setup(self.seed) == *self).then_some((number, mission))
    }

    /// Whether it has buried traps that cannot be got past without a guess.
    pub fn needs_a_guess(&self) -> bool {
        let buried_map = self.drawn.as_ref().filter(|_| self.settings.buried);
        buried_map.is_some_and(|mars| Grade::of(mars) == Grade::NeedsGuess)
    }

    /// The landscape, by name, of a generated map.
    pub fn landscape(&self) -> Option<Terrain> {
        let seed = self.used_seed().filter(|_| !self.settings.buried)?;
        Some(self.settings.terrain.resolve(seed))
    }
}

const ANY_PATTERN: &str = "any";
const PATTERNS: [&str; Pattern::VARIANTS.len() + 1] = {
    let mut names = [ANY_PATTERN; _];
    names.split_at_mut(1).1.copy_from_slice(Pattern::VARIANTS);
    names
};

impl Configurable for RoverSetup {
    const SETTINGS: &'static [Setting<Self>] = &[
        setting! {
            "seed", "Seed", Kind::Number, number, RULE, seed.0,
            "The number that decides the map [default: random]"
        },
        setting! {
            "rows", "Rows", Kind::Number, number, BOARD, settings.rows,
            "The height of Mars, up to 512 [default: 9]"
        },
        setting! {
            "cols", "Columns", Kind::Number, number, BOARD, settings.cols,
            "The width of Mars, up to 512 [default: 15]"
        },
        setting! {
            "gold", "Gold", Kind::Number, number, BOARD, settings.gold,
            "Gold to be found [default: 8]"
        },
        setting! {
            "terrain", "Landscape", Kind::Choice(Terrain::VARIANTS), choice, BOARD, settings.terrain,
            "The landscape; with any, the seed picks"
        },
        setting! {
            "mode", "Mode", Kind::Choice(Mode::VARIANTS), choice, RULE, mode,
            "In uplink each sequence costs 5; in drive nothing"
        },
        setting! {
            "battery", "Battery", Kind::Switch { off: "no-battery" }, switch, RULE, settings.battery,
            "Run on a battery, with charging pads"
        },
        setting! {
            "sand", "Soft sand", Kind::Switch { off: "no-sand" }, switch, BOARD, settings.sand,
            "Add soft sand, which costs 2 extra"
        },
        setting! {
            "masts", "Relay masts", Kind::Switch { off: "no-masts" }, switch, BOARD, settings.masts,
            "Add relay masts, which map their surroundings"
        },
        setting! {
            "detector", "Gold detector", Kind::Switch { off: "no-detector" }, switch, RULE,
            settings.detector,
            "Read the distance to the nearest gold that has not been sighted"
        },
        setting! {
            "buried", "Buried traps", Kind::Switch { off: "no-buried" }, switch, RULE, settings.buried,
            "Hills and gold are known, and a radar counts the hidden traps round each cell"
        },
        setting! {
            "level", "Level", Kind::Choice(Level::VARIANTS), choice, BOARD, settings.level,
            "How much reasoning buried traps take [default: normal]"
        },
        Setting {
            name: "pattern",
            label: "Pattern",
            help: "The kind of proof that a map with buried traps is built round; it brings its own level [default: any]",
            kind: Kind::Choice(&PATTERNS),
            shapes_board: BOARD,
            get: |setup| {
                setup
                    .settings
                    .pattern
                    .map_or(ANY_PATTERN.into(), |it| it.to_string())
            },
            set: |setup, text| {
                let is_any = text.eq_ignore_ascii_case(ANY_PATTERN);
                setup.settings.pattern = (!is_any).then(|| choice(text)).transpose()?;
                if let Some(pattern) = setup.settings.pattern {
                    setup.settings.level = pattern.level();
                }
                Ok(())
            },
        },
    ];

    fn is_drawn(&self) -> bool {
        self.drawn.is_some()
    }

    fn check(&self) -> Result<(), SetupError> {
        self.settings.check()?;
        Ok(())
    }
}

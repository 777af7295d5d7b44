//! One table of settings for each game. The command line, the new-game form, scenarios, replays,
//! sweeps and the share line all go through it, so they agree on names and on errors.

use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use clap::{Arg, ArgAction, ArgMatches, Command};
use strum::VariantNames;

use super::SetupError;
use crate::game::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Choice(&'static [&'static str]),
    /// `true` or `false`: `--name` and `--no-name` on the command line.
    Switch {
        off: &'static str,
    },
}

#[derive(Debug)]
pub struct Setting<S> {
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    /// Whether it shapes the board, and so means nothing beside a drawn one.
    pub shapes_board: bool,
    pub get: fn(&S) -> String,
    pub set: fn(&mut S, &str) -> Result<(), String>,
}

pub trait Configurable: Clone + Send + Sync + 'static {
    const SETTINGS: &'static [Setting<Self>];

    /// Whether the board comes from a drawing rather than from the settings.
    fn is_drawn(&self) -> bool;
    /// The one check of whether the settings can be met.
    fn check(&self) -> Result<(), SetupError>;

    fn setting(name: &str) -> Result<&'static Setting<Self>, SetupError> {
        let found = Self::SETTINGS.iter().find(|setting| setting.name == name);
        found.ok_or_else(|| {
            let names: Vec<_> = Self::SETTINGS.iter().map(|setting| setting.name).collect();
            let names = names.join(", ");
            SetupError::Option(format!(
                "unknown setting {name:?}; the settings are {names}"
            ))
        })
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), SetupError> {
        let setting = Self::setting(name)?;
        let mut changed = self.clone();
        (setting.set)(&mut changed, value.trim())
            .map_err(|cause| SetupError::Option(format!("{name} {cause}")))?;
        if setting.shapes_board && self.is_drawn() && (setting.get)(&changed) != (setting.get)(self)
        {
            return Err(SetupError::Drawn(setting.name));
        }
        *self = changed;
        Ok(())
    }

    /// The settings that still mean something once the board is drawn.
    fn rule_settings() -> impl Iterator<Item = &'static Setting<Self>> {
        Self::SETTINGS
            .iter()
            .filter(|setting| !setting.shapes_board)
    }

    /// The settings whose values differ from those of `base`, with their values here.
    fn changes_from(&self, base: &Self) -> Vec<(&'static Setting<Self>, String)> {
        let change = |setting: &'static Setting<Self>| {
            let value = (setting.get)(self);
            (value != (setting.get)(base)).then_some((setting, value))
        };
        Self::SETTINGS.iter().filter_map(change).collect()
    }

    /// The options that turn `base` into this.
    fn options_over(&self, base: &Self) -> Vec<String> {
        let mut words = Vec::new();
        for (Setting { name, kind, .. }, value) in self.changes_from(base) {
            match kind {
                Kind::Switch { .. } if value == "true" => words.push(format!("--{name}")),
                Kind::Switch { off } => words.push(format!("--{off}")),
                _ => words.extend([format!("--{name}"), value]),
            }
        }
        words
    }
}

/// Builds a [`Setting`] for one field, which is read by `$parse` and shown by `Display`.
macro_rules! setting {
    (
        $name:literal, $label:literal, $kind:expr, $parse:path, $board:expr, $($field:tt).+,
        $help:literal
    ) => {
        Setting {
            name: $name,
            label: $label,
            help: $help,
            kind: $kind,
            shapes_board: $board,
            get: |setup| setup.$($field).+.to_string(),
            set: |setup, text| $parse(text).map(|value| setup.$($field).+ = value),
        }
    };
}
pub(super) use setting;

/// How a setting's value is shown in the window. An AI goes by its level, as in "Hard (tactician)".
pub fn value_label(value: &str) -> String {
    match (Level::of_ai(value), value) {
        (_, "random") => "Dice (random)".into(),
        (Some(level), _) => format!("{} ({value})", level.label()),
        (None, "true") => "On".into(),
        (None, "false") => "Off".into(),
        (None, _) => {
            let (initial, rest) = value.split_at_checked(1).unwrap_or_default();
            initial.to_uppercase() + rest
        }
    }
}

pub const BOARD: bool = true;
pub const RULE: bool = false;

pub fn number<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => {
                format!("is too large: it must fit in {} bits", 8 * size_of::<T>())
            }
            IntErrorKind::Empty => "must be a whole number, and is empty".into(),
            _ => format!("must be a whole number, in digits only, not {text:?}"),
        })
}

pub fn choice<T: FromStr + VariantNames>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|_| format!("must be one of {}, not {text:?}", T::VARIANTS.join(", ")))
}

pub fn switch(text: &str) -> Result<bool, String> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "on" | "yes" => Ok(true),
        "false" | "off" | "no" => Ok(false),
        _ => Err(format!("must be true or false, not {text:?}")),
    }
}

/// The settings that were named on a command line.
#[derive(Clone, Debug)]
pub struct Overrides<S: 'static>(Vec<(&'static Setting<S>, String)>);

impl<S: Configurable> Overrides<S> {
    pub fn apply(&self, setup: &mut S) -> Result<(), SetupError> {
        self.0
            .iter()
            .try_for_each(|(setting, value)| setup.set(setting.name, value))
    }

    pub fn names(&self, name: &str) -> bool {
        self.value_of(name).is_some()
    }

    pub fn value_of(&self, name: &str) -> Option<&str> {
        let given = self.0.iter().find(|(setting, _)| setting.name == name);
        given.map(|(_, value)| value.as_str())
    }
}

impl<S: Configurable> clap::Args for Overrides<S> {
    fn augment_args(command: Command) -> Command {
        S::SETTINGS.iter().fold(command, |command, setting| {
            let arg = Arg::new(setting.name).long(setting.name).help(setting.help);
            match setting.kind {
                Kind::Number => command.arg(arg.value_name("N").allow_negative_numbers(true)),
                Kind::Choice(names) => command.arg(
                    arg.value_name("NAME")
                        .value_parser(names.to_vec())
                        .ignore_case(true),
                ),
                Kind::Switch { off } => command.arg(arg.action(ArgAction::SetTrue)).arg(
                    Arg::new(off)
                        .long(off)
                        .action(ArgAction::SetTrue)
                        .overrides_with(setting.name)
                        .help(format!("Switch off --{}", setting.name)),
                ),
            }
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<S: Configurable> clap::FromArgMatches for Overrides<S> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |setting: &'static Setting<S>| match setting.kind {
            Kind::Switch { off } => (matches.get_flag(setting.name) || matches.get_flag(off))
                .then(|| (setting, matches.get_flag(setting.name).to_string())),
            _ => matches
                .get_one::<String>(setting.name)
                .map(|value| (setting, value.clone())),
        };
        Ok(Self(S::SETTINGS.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}

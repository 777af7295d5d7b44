//! The chain of systems that makes one move, and the `Schedule` that is built from it.
//!
//! In most Bevy games a chain is written straight into a schedule, as `(a, b).chain().run_if(c)`.
//! Ours is a list first, because it is needed twice: a game runs it as it is, and the inspector
//! runs it on a copy, with a look at the world after each system. Both get their schedule from
//! [`Chain::into_schedule`], so the inspector cannot drift from the rules.

use bevy::ecs::schedule::{
    BoxedCondition, LogLevel, ScheduleBuildSettings, ScheduleConfigs, SingleThreadedExecutor,
};
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use super::Source;

/// Systems that run one after another, in groups.
#[derive(Default)]
pub(crate) struct Chain {
    pub groups: Vec<Group>,
}

/// Systems that run together, or are skipped together by one run condition.
pub(crate) struct Group {
    pub condition: Option<Condition>,
    pub rules: Vec<Rule>,
}

/// A system, with its source. [`rule!`] makes one.
pub(crate) struct Rule {
    pub source: Source,
    pub system: ScheduleSystem,
}

/// A run condition, with its source. [`condition!`] makes one.
pub(crate) struct Condition {
    pub source: Source,
    pub system: BoxedCondition,
}

/// The [`Rule`] for `module::system` in the caller's folder, or for `system` in its `mod.rs`.
macro_rules! rule {
    ($($path:ident)::+ $(<$generic:ty>)?) => {
        $crate::game::Rule {
            source: $crate::game::source!($($path)::+),
            system: Box::new(IntoSystem::into_system($($path)::+ $(::<$generic>)?)),
        }
    };
}

/// The [`Condition`] for a function that is named in the same way.
macro_rules! condition {
    ($($path:ident)::+) => {
        $crate::game::Condition {
            source: $crate::game::source!($($path)::+),
            system: Box::new(IntoSystem::into_system($($path)::+)),
        }
    };
}
pub(crate) use {condition, rule};

impl Chain {
    /// Adds a system that runs in every move.
    pub fn then(mut self, rule: Rule) -> Self {
        self.groups.push(Group {
            condition: None,
            rules: vec![rule],
        });
        self
    }

    /// Adds systems that run only if the condition holds when the first of them is reached.
    pub fn then_if(mut self, condition: Condition, rules: impl Into<Vec<Rule>>) -> Self {
        self.groups.push(Group {
            condition: Some(condition),
            rules: rules.into(),
        });
        self
    }

    pub fn system_count(&self) -> usize {
        self.groups.iter().map(|group| group.rules.len()).sum()
    }

    /// A schedule that runs the chain on the caller's thread.
    pub fn into_schedule(self) -> Schedule {
        let mut schedule = Schedule::default();
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            // No rule reads what an earlier one spawned in the same move, so commands wait for
            // its end.
            auto_insert_apply_deferred: false,
            ..default()
        });
        if let Some(systems) = chained(self.groups.into_iter().filter_map(Group::into_systems)) {
            schedule.add_systems(systems);
        }
        schedule
    }
}

type Systems = ScheduleConfigs<ScheduleSystem>;

impl Group {
    fn into_systems(self) -> Option<Systems> {
        let rules = self.rules.into_iter();
        let mut systems = chained(rules.map(|rule| rule.system.into_configs()))?;
        if let Some(condition) = self.condition {
            systems.run_if_dyn(condition.system);
        }
        Some(systems)
    }
}

/// Does for a list what `.chain()` does for a tuple.
fn chained(systems: impl Iterator<Item = Systems>) -> Option<Systems> {
    systems.reduce(|earlier, later| (earlier, later).chain())
}

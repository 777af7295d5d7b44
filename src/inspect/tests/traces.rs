//! A trace is true to the move that it watches.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::chase::Move;
use crate::chase::tests::any_settings;
use crate::game::View;
use crate::record::History;
use crate::rover::{Command, Mars, MarsSettings, Mission, MissionState, Mode, Order};

type Contents = BTreeMap<(Option<Target>, &'static str), Vec<Field>>;

/// Reads a world directly, with no snapshot and no ticks.
pub fn contents<G: Observed>(view: View) -> Contents {
    let mut contents = Contents::new();
    for entity in view.entities() {
        for kind in G::COMPONENTS.iter().chain(G::RESOURCES) {
            if let Some((component, _)) = kind.read(entity) {
                contents.insert((Target::of(entity), kind.name()), fields_of(component));
            }
        }
    }
    contents
}

fn apply<'a>(mut contents: Contents, changes: impl Iterator<Item = &'a Change>) -> Contents {
    for change in changes {
        let key = (change.owner, change.kind.name());
        let before = match &change.after {
            Some(after) => contents.insert(key, after.to_vec()),
            None => contents.remove(&key),
        };
        assert_eq!(before.as_deref(), change.before.as_deref());
    }
    contents
}

/// Makes a real move, and holds its trace to it.
fn play_and_check<G: Observed>(history: &mut History<G>, step: G::Move)
where
    G::State: PartialEq + std::fmt::Debug,
{
    let before = contents::<G>(history.game().seen());
    history.play(step.clone()).unwrap();
    let after = contents::<G>(history.game().seen());

    let mut copy = history.copy_at(history.now() - 1);
    let trace = Trace::of(&mut copy, step);
    let in_order = trace.systems.iter().flat_map(|system| &system.changes);
    assert_eq!(apply(before.clone(), in_order), after);
    assert_eq!(apply(before, trace.changes.iter()), after);
    // Commands were applied early in the copy, and that has changed nothing.
    assert_eq!(copy.snapshot(), history.game().snapshot());
    let events = trace.systems.iter().flat_map(|system| &system.events);
    assert!(events.eq(history.game().events()));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_changes_of_a_moves_systems_give_the_next_moment(settings in any_settings(), seed: u64) {
        let setup = ChaseSetup { seed: Seed(seed), settings, ..Default::default() };
        let (mut police, mut robbers) = (setup.police_ai, setup.robber_ai);
        let mut history = watch(setup).history;
        while history.now() < 25
            && let Some(direction) = history.game_mut().choose(&mut police, &mut robbers)
        {
            play_and_check(&mut history, direction.into());
        }
    }

    #[test]
    fn the_changes_of_a_commands_systems_give_the_next_moment(
        seed: u64,
        buried: bool,
        [battery, sand, masts, detector] in any::<[bool; 4]>(),
        picks in prop::collection::vec((0..5_usize, any::<bool>()), 20),
    ) {
        let plain = MarsSettings { rows: 6, cols: 7, gold: 3, ..Default::default() };
        let settings = match buried {
            true => MarsSettings { buried, ..plain },
            false => MarsSettings { battery, sand, masts, detector, ..plain },
        };
        let mars = Mars::generate(&settings, Seed(seed)).unwrap();
        let mut history = History::<Mission>::new(MissionState::landing(mars.into(), Mode::Uplink));
        for (pick, opens_sequence) in picks {
            let command = Command::ALL[pick.saturating_sub(2)];
            if !history.game().is_over() {
                play_and_check(&mut history, Order::Run { command, opens_sequence });
            }
        }
    }
}

#[test]
fn a_spill_shows_who_ran_who_was_skipped_and_what_was_spawned() {
    let mut session = classic(85);
    assert!(run_to(&mut session, Happening::Spill));
    let chase = session.game();
    let trace = Trace::of_last_move(&session.history);
    let strip: Vec<_> = (trace.systems.iter())
        .map(|it| (it.source.name, it.run, it.did_something()))
        .collect();
    assert_eq!(
        strip,
        [
            ("walk", Run::Ran, true),
            ("arrest", Run::Ran, false),
            ("greet_and_spill", Run::Ran, true),
            ("pick_up", Run::SkippedByCondition, false),
            ("confiscate", Run::SkippedByCondition, false),
            ("end_move", Run::Ran, true),
        ]
    );
    assert_eq!(Happening::Spill.cause_in(&trace, chase), Some(2));
    let spill = &trace.systems[2];
    assert_eq!(
        spill.sentence(chase),
        "Greedy 3 bumped into Greedy 4 and, being greedy, spilled 1 jewel. \
         Greedy 3 dropped $8 on (5, 3)."
    );
    let jewel = Some(Target::Jewel(Position::new(5, 3)));
    let changes: Vec<_> = (spill.changes.iter())
        .map(|it| (it.owner, it.effect, it.kind.name()))
        .collect();
    assert_eq!(
        changes,
        [
            (Some(GREEDY_3), Effect::Altered, "Bag<Jewel>"),
            (Some(GREEDY_3), Effect::Altered, "Career"),
            (jewel, Effect::Spawned, "Position"),
            (jewel, Effect::Spawned, "Loose<Jewel>"),
            (None, Effect::Altered, "Gang"),
            (None, Effect::Altered, "City"),
        ]
    );
    let haul = &spill.changes[4].differences()[0];
    assert_eq!(
        [&haul.name, &haul.before, &haul.after],
        ["haul", "$61", "$53"]
    );
    let lit = [Position::new(5, 3), Position::new(5, 4)];
    assert!(spill.cells().into_iter().eq(lit));
    assert!(
        trace.systems[3]
            .sentence(chase)
            .contains("found_loot said no")
    );
}

#[test]
fn a_system_with_no_entity_to_work_on_is_told_from_one_that_ran() {
    let mars = Mars::generate(&MarsSettings::default(), Seed(1)).unwrap();
    let mut mission = Mission::new(mars, Mode::Drive);
    let turn = Order::sequence(&[Command::Left]).next().unwrap();
    let trace = Trace::of(&mut mission, turn);
    let run_of = |name| trace.systems.iter().find(|it| it.source.name == name);
    assert_eq!(
        run_of("drain_and_charge").unwrap().run,
        Run::SkippedByParameter
    );
    assert_eq!(run_of("detect").unwrap().run, Run::Ran);
    let sensed = &run_of("sense").unwrap().changes;
    assert!(sensed.iter().any(|change| change.kind.name() == "Mapper"));
    assert!(sensed.iter().all(|change| change.effect != Effect::Spawned));
}

#[test]
fn giving_up_runs_no_system_and_its_change_is_still_seen() {
    let mut session = classic(85);
    session.play(Move::GiveUp).unwrap();
    let trace = Trace::of_last_move(&session.history);
    assert!(trace.systems.iter().all(|it| it.run == Run::NotAsked));
    assert_eq!(trace.changes[0].differences()[0].after, "quit");
}

fn assert_all_is_described<G: Observed>(game: &G) {
    for group in G::chain().groups {
        let condition = group.condition.map(|condition| condition.source);
        for source in group.rules.iter().map(|rule| rule.source).chain(condition) {
            let code = source.code();
            assert!(code.contains(&format!("fn {}", source.name)), "{code}");
            assert!(code.starts_with("/// ") && code.ends_with("\n}"), "{code}");
            let file = std::fs::read_to_string(source.path()).unwrap();
            assert_eq!(file, source.text);
        }
    }
    for kind in G::COMPONENTS.iter().chain(G::RESOURCES) {
        assert!(kind.purpose().ends_with('.'), "{kind:?} has no doc comment");
    }
    for entity in game.view().entities() {
        let Some(target) = Target::of(entity) else {
            continue;
        };
        let kinds = G::COMPONENTS.iter();
        assert_eq!(
            kinds.filter(|kind| kind.read(entity).is_some()).count(),
            entity.archetype().component_count(),
            "{target:?} has a component that is not in the list of kinds in components.rs"
        );
    }
}

#[test]
fn every_system_has_its_source_and_every_component_says_what_it_is_for() {
    let mut setup = ChaseSetup::default();
    setup.settings.buildings = 5;
    assert_all_is_described(watch(setup).game());
    let plain = MarsSettings::default();
    let equipped = MarsSettings {
        battery: true,
        sand: true,
        masts: true,
        detector: true,
        ..plain
    };
    let buried = MarsSettings {
        buried: true,
        ..plain
    };
    for settings in [equipped, buried] {
        let mut mission = Mission::new(Mars::generate(&settings, Seed(3)).unwrap(), Mode::Drive);
        mission.play(Order::GiveUp).unwrap();
        assert_all_is_described(&mission);
    }
    assert!(kind::<Chase>("Greedy").purpose().contains("spills"));
}

/// Brings luck.
#[derive(bevy::prelude::Component, bevy::prelude::Reflect)]
struct Charm {
    four_leaf_clovers: u32,
    found_at: Option<Position>,
}

#[test]
fn a_component_that_the_inspector_has_never_heard_of_is_read_and_described() {
    let kind = Kind::of::<Charm>(include_str!("traces.rs"));
    let mut world = bevy::prelude::World::new();
    let charm = world.spawn(Charm {
        four_leaf_clovers: 4,
        found_at: Some(Position::new(1, 2)),
    });
    let fields = fields_of(kind.read(charm.as_readonly()).unwrap().0);
    assert_eq!(Field::join(&fields), "four leaf clovers 4, found at (1, 2)");
    assert_eq!(
        (kind.name(), kind.purpose()),
        ("Charm", "Brings luck.".into())
    );
}

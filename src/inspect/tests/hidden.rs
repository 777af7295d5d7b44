//! Two maps that differ only in what is unseen look the same in every way.

use proptest::prelude::*;

use super::traces::contents;
use super::*;
use crate::record::History;
use crate::rover::{Command, Mars, MarsSettings, Mission, MissionState, Mode, Order, Tile};

fn drive(mars: &Mars, commands: &[Command]) -> History<Mission> {
    let mut history = History::new(MissionState::landing(mars.clone().into(), Mode::Drive));
    for order in Order::sequence(commands) {
        _ = history.play(order);
    }
    history
}

/// All that the inspector can say at the present moment.
fn all_that_is_shown(history: &History<Mission>) -> Vec<String> {
    let mission = history.game();
    let mut shown = vec![format!("{:?}", contents::<Mission>(mission.view()))];
    shown.extend(mission.things().map(|thing| thing.is_some().to_string()));
    let trace = Trace::of_last_move(history);
    shown.push(format!("{} {:?}", trace.sentence(mission), trace.changes));
    for system in &trace.systems {
        let (sentence, cells) = (system.sentence(mission), system.cells());
        shown.push(format!("{sentence} {cells:?} {:?}", system.changes));
    }
    for &kind in Mission::COMPONENTS {
        for term in [Term::With(kind), Term::Without(kind)] {
            let mut filter = Filter::default();
            filter.set(term);
            shown.push(format!("{term} {:?}", filter.matches(mission)));
        }
    }
    for target in mission.mapper().size().cells().map(Target::Cell) {
        let is_entity = mission.entity(target).is_some();
        let (name, remark) = (mission.name(target), mission.remark(target));
        shown.push(format!("{name} {remark:?} {is_entity}"));
        let lines = story(history, Some(target));
        shown.extend(lines.iter().map(|line| line.words(mission)));
    }
    shown
}

/// The same map, with its secrets in other places.
fn twin(mars: &Mars, mission: &Mission) -> Mars {
    let mapper = mission.mapper();
    let size = mapper.size();
    let is_secret = |&at: &Position| match mapper.radar() {
        Some(radar) => {
            let is_unread = |near| radar.count_at(near).is_none();
            radar.is_in_doubt(at) && size.around(at, 1).all(is_unread)
        }
        None => mapper.tile(at).is_none(),
    };
    let secrets: Vec<_> = size.cells().filter(is_secret).collect();
    let mut twin = mars.clone();
    for (&at, &other) in secrets.iter().zip(secrets.iter().rev()) {
        // The number of unseen hills is a secret too, unlike that of traps and of gold.
        twin.tiles[at] = match mars.tiles[other] {
            Tile::Hill => Tile::Ground,
            tile => tile,
        };
    }
    twin
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn nothing_unseen_on_mars_shows(
        seed: u64,
        buried: bool,
        picks in prop::collection::vec(0..5_usize, 1..10),
    ) {
        let plain = MarsSettings { rows: 8, cols: 9, gold: 4, ..Default::default() };
        let settings = MarsSettings { buried, sand: !buried, masts: !buried, ..plain };
        let mars = Mars::generate(&settings, Seed(seed)).unwrap();
        let commands = picks.iter().map(|pick| Command::ALL[pick.saturating_sub(2)]);
        let commands: Vec<_> = commands.collect();
        let mut one = drive(&mars, &commands);
        prop_assume!(!one.game().is_over());
        let twin = twin(&mars, one.game());
        prop_assume!(twin != mars);

        let mut other = drive(&twin, &commands);
        for moment in (0..=commands.len()).rev() {
            one.seek(moment);
            other.seek(moment);
            prop_assert_eq!(all_that_is_shown(&one), all_that_is_shown(&other));
        }
        // The comparison can fail: once the maps are revealed, they differ.
        for history in [&mut one, &mut other] {
            history.play(Order::GiveUp).unwrap();
        }
        prop_assert_ne!(all_that_is_shown(&one), all_that_is_shown(&other));
    }
}

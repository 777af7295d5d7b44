//! The preview, the unwinnable check and the battery's planner agree with the real mission.

use proptest::prelude::*;

use super::*;
use crate::game::seeded;

prop_compose! {
    /// A small map of every kind of tile, in any mix, on a small battery.
    fn any_mars()(
        tiles in prop::collection::vec(prop::sample::select(&Tile::ALL[..]), 12),
        is_bare in prop::collection::vec(any::<bool>(), 12),
        capacity in 2..14_u32,
    ) -> Mars {
        let size = Size::new(3, 4).unwrap();
        let landing = Pose { at: at(1, 1), heading: Heading::East };
        let tile_at = |cell| match size.index_of(cell) {
            _ if cell == landing.at => Tile::Ground,
            0 => Tile::Gold,
            index if is_bare[index] => Tile::Ground,
            index => tiles[index],
        };
        Mars { tiles: Grid::from_fn(size, tile_at), landing, battery: Some(capacity), detector: false, buried: false }
    }
}

fn any_commands() -> impl Strategy<Value = Vec<Command>> {
    prop::collection::vec(prop::sample::select(&Command::ALL[..]), 1..12)
}

/// Tries every command from every state that the mission can reach.
fn can_be_won(mission: &mut Mission) -> bool {
    let mut waiting = vec![mission.snapshot()];
    let mut tried = std::collections::HashSet::new();
    while let Some(state) = waiting.pop() {
        for command in Command::ALL {
            mission.restore(&state);
            mission.send(&[command]);
            let status = mission.status();
            let key = (status.pose, status.battery.unwrap().charge, seen(mission));
            match mission.outcome() {
                Some(Outcome::Won) => return true,
                None if tried.insert(key) => waiting.push(mission.snapshot()),
                _ => {}
            }
        }
    }
    false
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_preview_is_true_until_its_first_blind_move(
        mars in any_mars(),
        scouting in any_commands(),
        sequence in any_commands(),
    ) {
        let mut mission = Mission::new(mars, Mode::Uplink);
        mission.send(&scouting[..scouting.len() / 2]);
        let mapper = mission.mapper().clone();
        let start = mission.status();
        let mut lowest_charge = start.battery.unwrap().charge;
        for (nth, order) in Order::sequence(&sequence).enumerate() {
            let preview = Preview::of(&mapper, &start, &sequence[..=nth]);
            if preview.count(Footing::Blind) > 0 || mission.play(order).is_err() {
                break;
            }
            let status = mission.status();
            lowest_charge = lowest_charge.min(status.battery.unwrap().charge);
            let is_blocked = matches!(mission.events()[0], RoverEvent::Blocked { .. });
            let is_trapped = mission.outcome() == Some(Outcome::Trapped);
            prop_assert_eq!(preview.end, status.pose);
            prop_assert_eq!(u64::from(preview.cost), status.cost() - start.cost());
            prop_assert_eq!(preview.lowest_charge, Some(lowest_charge));
            prop_assert_eq!(preview.steps[nth].1 == Footing::Blocked, is_blocked);
            prop_assert_eq!(preview.steps[nth].1 == Footing::Fatal, is_trapped);
        }
    }

    #[test]
    fn a_mission_that_is_called_unwinnable_cannot_be_won(
        mars in any_mars(),
        commands in any_commands(),
    ) {
        let mut mission = Mission::new(mars, Mode::Drive);
        for command in commands {
            mission.send(&[command]);
            if !mission.is_over() && Unwinnable::check(mission.mapper(), &mission.status()).is_some() {
                prop_assert!(!can_be_won(&mut mission));
                break;
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_battery_is_sized_by_what_the_real_mission_drains(seed: u64, sand: bool, masts: bool) {
        let settings = MarsSettings { battery: true, sand, masts, ..MarsSettings::default() };
        let mars = Mars::generate(&settings, Seed(seed)).unwrap();
        let capacity = mars.battery.unwrap();
        let mut mission = Mission::new(mars, Mode::Uplink);
        let mut deepest_drain = 0;
        while !mission.is_over() {
            let plan = Autopilot::default().plan(mission.mapper(), &mission.status()).unwrap();
            for order in Order::sequence(&plan.commands) {
                _ = mission.play(order);
                deepest_drain = deepest_drain.max(capacity - mission.status().battery.unwrap().charge);
            }
        }
        prop_assert_eq!(mission.outcome(), Some(Outcome::Won));
        // The planner also counts the move onto a pad, and up to two turns made on one.
        let capacity_for = |need: u32| need + need / 2 + 10;
        prop_assert!((capacity_for(deepest_drain)..=capacity_for(deepest_drain + 3)).contains(&capacity));
    }
}

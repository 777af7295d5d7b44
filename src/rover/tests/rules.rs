//! Each rule, on a small map.

use super::*;

fn on_battery(rows: &[&str], capacity: u32) -> Mission {
    Mission::new(
        Mars {
            battery: Some(capacity),
            ..mars(rows)
        },
        Mode::Uplink,
    )
}

#[test]
fn the_sensor_reads_three_cells_on_landing_and_after_every_command() {
    let mut mission = land(&[".#..*..", "..x^..#", "*...#.."]);
    assert_eq!(seen(&mission), ["??..*??", "???.???", "???????"]);
    assert_eq!(
        mission.status().sensor,
        [Tile::Ground, Tile::Ground, Tile::Gold].map(Some)
    );
    mission.send(&commands("LL"));
    assert_eq!(seen(&mission), ["??..*??", "??x.???", "??..#??"]);
    assert_eq!(
        (mission.status().pose.heading, mission.status().sensor[0]),
        (Heading::South, Some(Tile::Hill))
    );
}

#[test]
fn the_true_map_is_hidden_until_the_end_and_then_is_as_at_landing() {
    let mut mission = land(&[">*.*"]);
    mission.send(&commands("M"));
    assert_eq!(
        (mission.revealed(), seen(&mission)),
        (None, vec!["...?".to_owned()])
    );
    mission.send(&commands("MM"));
    assert_eq!(mission.revealed().unwrap().rows(), [">*.*"]);
}

#[test]
fn a_hill_or_the_edge_is_charged_and_the_sequence_goes_on() {
    let mut mission = land(&["^#", ".*"]);
    mission.send(&commands("MRMRM"));
    assert_eq!(
        (
            mission.status().pose.at,
            mission.status().tally.commands,
            mission.status().score()
        ),
        (at(1, 0), 5, -10)
    );
}

#[test]
fn the_last_gold_wins_and_the_rest_of_the_sequence_is_free() {
    let mut mission = land(&[">**x"]);
    mission.send(&commands("MMMLL"));
    assert_eq!(
        (mission.outcome(), mission.status().score()),
        (Some(Outcome::Won), 100 - 5 - 2)
    );
}

#[test]
fn gold_is_collected_only_once() {
    let mut mission = land(&["*>*."]);
    mission.send(&commands("MMLLM"));
    assert_eq!((mission.status().tally.gold, mission.outcome()), (1, None));
}

#[test]
fn a_sequence_does_not_drive_through_a_trap() {
    let mut mission = land(&[">x*", "..."]);
    mission.send(&commands("MM"));
    mission.send(&commands("M"));
    assert_eq!(
        (
            mission.outcome(),
            mission.status().pose.at,
            mission.status().score()
        ),
        (Some(Outcome::Trapped), at(0, 1), -6)
    );
}

#[test]
fn giving_up_is_free_and_so_are_sequences_in_drive_mode() {
    let mut mission = Mission::new(mars(&[">..*"]), Mode::Drive);
    mission.send(&commands("M"));
    mission.send(&commands("M"));
    mission.play(Order::GiveUp).unwrap();
    assert_eq!(
        (mission.outcome(), mission.status().score()),
        (Some(Outcome::Quit), -2)
    );
}

#[test]
fn typed_sequences_forgive_case_and_spaces_and_nothing_else() {
    assert_eq!(
        " m M\tr ".parse(),
        Ok(Instruction::Sequence(commands("MMR")))
    );
    assert_eq!(" q ".parse(), Ok(Instruction::GiveUp));
    assert!(
        "MMX"
            .parse::<Instruction>()
            .unwrap_err()
            .to_string()
            .contains("'X' at column 3")
    );
    assert!(
        "MQ".parse::<Instruction>()
            .unwrap_err()
            .to_string()
            .contains("only on its own")
    );
}

#[test]
fn sand_costs_two_extra_to_enter_and_nothing_to_turn_on() {
    let mut mission = on_battery(&[">~.*"], 20);
    mission.send(&commands("MLR"));
    assert_eq!(
        (
            mission.status().score(),
            mission.status().battery.unwrap().charge
        ),
        (-10, 15)
    );
}

#[test]
fn a_mast_maps_three_cells_each_way() {
    let mut mission = land(&[">!.#*.", "......"]);
    mission.send(&commands("M"));
    assert_eq!(seen(&mission), [".!.#*?", ".....?"]);
}

#[test]
fn a_flat_battery_strands_the_rover_unless_it_has_just_reached_a_pad_or_the_last_gold() {
    for (row, outcome) in [(">...*", Outcome::Stranded), (">.+.*", Outcome::Won)] {
        let mut mission = on_battery(&[row], 2);
        mission.send(&commands("MMMM"));
        assert_eq!(mission.outcome(), Some(outcome));
    }
}

#[test]
fn a_lost_cause_is_told_only_once_no_pad_can_be_within_reach() {
    // (0, 5) is unseen, and so might be a pad. It is four commands away.
    for (capacity, is_doomed) in [(9, false), (8, true)] {
        let mut mission = on_battery(&[">.....*"], capacity);
        mission.send(&commands("MMMLL"));
        assert_eq!(
            Unwinnable::check(mission.mapper(), &mission.status()).is_some(),
            is_doomed
        );
    }
}

#[test]
fn a_preview_tells_the_cost_the_blind_moves_and_a_known_trap() {
    let mission = land(&[".x..", ".>~.", ".#.*"]);
    let preview = Preview::of(mission.mapper(), &mission.status(), &commands("MMM"));
    let footings: Vec<_> = preview.steps.iter().map(|step| step.1).collect();
    assert_eq!(
        (footings, preview.cost),
        (vec![Footing::Safe, Footing::Blind, Footing::Blocked], 10)
    );
    let mission = land(&[">x*", "..."]);
    let preview = Preview::of(mission.mapper(), &mission.status(), &commands("MM"));
    assert_eq!(
        (preview.count(Footing::Fatal), preview.end.at),
        (1, at(0, 1))
    );
}

#[test]
fn the_safe_route_is_the_cheapest_and_never_leaves_known_ground() {
    let mut mission = land(&[">!~~~..*", "........"]);
    assert_eq!(
        safe_route(mission.mapper(), mission.status().pose, at(0, 2)),
        None
    );
    mission.send(&commands("M"));
    assert_eq!(
        safe_route(mission.mapper(), mission.status().pose, at(1, 4)),
        Some(commands("RMLMMM"))
    );
}

#[test]
fn stars_are_earned_against_par() {
    let par = run_to_end(Par::of(MissionState::landing(
        mars(&[">..*"]).into(),
        Mode::Uplink,
    )))
    .unwrap();
    assert_eq!(par.score(), 32);
    assert_eq!(
        [40, 32, 31, 23, 22].map(|score| par.stars(score) as u8),
        [3, 3, 2, 2, 1]
    );
}

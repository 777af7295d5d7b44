//! Each rule, on a small board.

use std::collections::HashSet;

use super::*;

#[test]
fn the_classic_city_has_47_jewels_and_5_figures_on_52_cells() {
    for seed in 0..200 {
        let chase: Chase = Chase::new(&ChaseSettings::default(), Seed(seed)).unwrap();
        let figures = chase
            .robbers()
            .filter_map(|robber| robber.at)
            .chain(chase.officers().map(|officer| officer.at));
        assert_eq!(
            chase
                .street()
                .map(|(at, _)| at)
                .chain(figures)
                .collect::<HashSet<_>>()
                .len(),
            52
        );
        assert_eq!(chase.on_street(), 47);
        assert_eq!(
            chase
                .robbers()
                .map(|robber| robber.greedy)
                .collect::<Vec<_>>(),
            [false, false, true, true]
        );
    }
}

#[test]
fn a_move_out_of_the_city_changes_nothing() {
    let mut chase = city(&["r.", ".J"]);
    let before = chase.snapshot();
    assert_eq!(
        chase.step(Direction::N).unwrap_err().0,
        Refusal::LeavesCity(RobberId(1).into(), Direction::N)
    );
    assert_eq!(chase.snapshot(), before);
}

#[test]
fn robbers_move_in_id_order_and_then_the_officers() {
    let mut chase = city(&["p.g.r.p", "......."]);
    let order = ["s", "s", "s", "s", "n"].map(|direction| {
        let mover = chase.to_move().unwrap();
        play(&mut chase, direction);
        (
            mover.to_string(),
            chase.position_of(mover).unwrap().col,
            chase.turn(),
        )
    });
    let expected = [
        ("Robber 1", 4, 1),
        ("Robber 2", 2, 1),
        ("Officer 1", 0, 1),
        ("Officer 2", 6, 1),
        ("Robber 1", 4, 2),
    ];
    assert_eq!(
        order,
        expected.map(|(name, col, turn)| (name.to_owned(), col, turn))
    );
}

#[test]
fn a_jewel_is_valued_where_it_is_found_and_keeps_its_origin() {
    let mut state = state(&["...", ".r.", "..."], |_| {});
    state.street.push((at(2, 1), Jewel::scattered_at(at(0, 0))));
    let mut chase = Chase::start(&state);
    play(&mut chase, "s");
    let jewel = robber(&chase, 1).bag[0];
    assert_eq!(
        (
            jewel.value(),
            jewel.origin(),
            chase.haul(),
            chase.on_street()
        ),
        (Dollars(3), at(0, 0), Dollars(3), 0)
    );
}

#[test]
fn a_full_bag_leaves_the_jewel_but_an_even_one_still_earns_a_move() {
    let mut chase = Chase::start(&state(&["g...p", ".J...", "..J.."], |settings| {
        settings.bag = 1
    }));
    play(&mut chase, "se se");
    assert_eq!(
        (robber(&chase, 1).bag.len(), chase.on_street(), chase.haul()),
        (1, 1, Dollars(2))
    );
    assert_eq!(chase.to_move(), Some(RobberId(1).into()));
}

#[test]
fn a_greedy_robber_moves_at_most_three_times() {
    let mut chase = city(&["g...p", ".J...", "..J..", "...J.", "....J"]);
    play(&mut chase, "se se se");
    assert_eq!(
        (robber(&chase, 1).picked_up, chase.to_move()),
        (3, Some(OfficerId(1).into()))
    );
}

#[test]
fn odd_values_and_ordinary_robbers_earn_no_extra_move() {
    for (rows, direction) in [(["gJp", "..."], "e"), (["r.p", ".J."], "se")] {
        let mut chase = city(&rows);
        play(&mut chase, direction);
        assert_eq!(
            (robber(&chase, 1).picked_up, chase.to_move()),
            (1, Some(OfficerId(1).into()))
        );
    }
}

#[test]
fn a_greedy_mover_spills_the_newest_half_rounded_down_to_their_origins() {
    let origins = [at(2, 0), at(2, 1), at(2, 2), at(2, 3), at(1, 3)];
    let mut chase = city_with_bag(&["gg..", "....", "...."], 1, &origins);
    play(&mut chase, "e");
    let kept: Vec<_> = robber(&chase, 1).bag.iter().map(Loot::origin).collect();
    assert_eq!(kept, origins[..3]);
    assert_eq!(
        chase.street().map(|(at, _)| at).collect::<Vec<_>>(),
        [at(1, 3), at(2, 3)]
    );
    let career = chase
        .entity_of(RobberId(1).into())
        .unwrap()
        .get::<Career>()
        .unwrap();
    assert_eq!((chase.haul(), career.spilled), (Dollars(9), 2));
}

#[test]
fn neither_an_ordinary_mover_nor_the_one_bumped_into_spills() {
    for carrier in [1, 2] {
        let mut chase = city_with_bag(&["rg", ".."], carrier, &[at(1, 0), at(1, 1)]);
        play(&mut chase, "e");
        assert_eq!((chase.on_street(), chase.haul()), (0, Dollars(3)));
    }
}

#[test]
fn bumping_into_two_robbers_spills_once() {
    let mut chase = city_with_bag(
        &["r.rg", "....", "...."],
        3,
        &[at(1, 0), at(1, 1), at(1, 2), at(1, 3)],
    );
    play(&mut chase, "e w s");
    play(&mut chase, "e e nw");
    assert_eq!(
        (
            chase.figures_at(at(0, 2)).len(),
            robber(&chase, 3).bag.len()
        ),
        (3, 2)
    );
}

#[test]
fn a_jewel_whose_origin_is_taken_falls_on_a_random_empty_cell() {
    for blocker in ["J", "p", "g"] {
        let mut state = state(&["gg.", &format!("{blocker}..")], |_| {});
        [at(0, 0), at(1, 0)]
            .into_iter()
            .for_each(|origin| state.robbers[0].bag.put(Jewel::scattered_at(origin)));
        let mut chase = Chase::start(&state);
        let fall = |seed| {
            state.seed = Seed(seed);
            chase.restore(&state);
            play(&mut chase, "e");
            chase
                .street()
                .map(|(at, _)| at)
                .find(|&cell| cell != at(1, 0))
                .unwrap()
        };
        assert_eq!(
            (0..60).map(fall).collect::<HashSet<_>>(),
            [at(0, 0), at(0, 2), at(1, 1), at(1, 2)].into()
        );
    }
}

#[test]
fn a_spill_comes_before_the_pick_up_and_so_makes_room() {
    let mut state = state(&["g.J", "...", "..."], |settings| {
        settings.bag = 2;
        settings.greedy = 2;
    });
    state.robbers.push(state::RobberState {
        at: Some(at(0, 2)),
        ..state.robbers[0].clone()
    });
    state.robbers[0].at = Some(at(0, 1));
    [at(2, 0), at(2, 1)]
        .into_iter()
        .for_each(|origin| state.robbers[0].bag.put(Jewel::scattered_at(origin)));
    let mut chase = Chase::start(&state);
    play(&mut chase, "e");
    assert_eq!(
        robber(&chase, 1)
            .bag
            .iter()
            .map(Loot::origin)
            .collect::<Vec<_>>(),
        [at(2, 0), at(0, 2)]
    );
}

#[test]
fn leaving_a_shared_cell_does_not_erase_the_other_figure() {
    let mut chase = city(&["rr.p"]);
    play(&mut chase, "e w");
    assert_eq!(chase.figures_at(at(0, 1)), [RobberId(1).into()]);
}

#[test]
fn walking_into_an_officer_is_an_arrest_and_nothing_more() {
    let mut state = state(&["gp.g", "...."], |_| {});
    state.street.push((at(0, 1), Jewel::scattered_at(at(0, 1))));
    state.robbers[0].bag.put(Jewel::scattered_at(at(1, 3)));
    let mut chase = Chase::start(&state);
    play(&mut chase, "e");
    let caught = robber(&chase, 1);
    let officer = officer(&chase, 1);
    assert_eq!(
        (caught.active, caught.at, caught.bag.len()),
        (false, None, 0)
    );
    assert_eq!(
        (
            officer.caught,
            officer.confiscated,
            chase.haul(),
            chase.on_street()
        ),
        (1, Dollars(4), Dollars(0), 1)
    );
}

#[test]
fn the_lowest_officer_on_a_cell_makes_the_arrest() {
    let mut chase = city(&["p.p", "...", "r.."]);
    play(&mut chase, "ne e w n");
    assert_eq!(
        (officer(&chase, 1).caught, officer(&chase, 2).caught),
        (1, 0)
    );
}

#[test]
fn an_officer_arrests_everyone_on_its_new_cell_once_and_they_move_no_more() {
    let mut chase = city(&["r.r...", "......", ".p...r"]);
    play(&mut chase, "se sw n n");
    assert_eq!(
        (officer(&chase, 1).caught, chase.to_move()),
        (2, Some(RobberId(3).into()))
    );

    // The officer leaves the cell of the arrests and comes back to it.
    let mut movers = Vec::new();
    for direction in ["n", "s", "s", "n"] {
        movers.extend(chase.to_move());
        play(&mut chase, direction);
    }
    let turn: [Figure; 2] = [RobberId(3).into(), OfficerId(1).into()];
    assert_eq!(movers, turn.repeat(2));
    assert_eq!(officer(&chase, 1).at, at(1, 1));
    assert_eq!(officer(&chase, 1).caught, 2);
    assert_eq!([robber(&chase, 1).at, robber(&chase, 2).at], [None, None]);
}

#[test]
fn an_officer_confiscates_a_loose_jewel_at_the_value_of_its_cell() {
    let mut chase = city(&["r...", "..pJ"]);
    play(&mut chase, "s e");
    assert_eq!(
        (
            officer(&chase, 1).confiscated,
            chase.on_street(),
            chase.haul()
        ),
        (Dollars(4), 0, Dollars(0))
    );
}

#[test]
fn the_robbers_escape_when_the_last_turn_is_over() {
    let mut chase = Chase::start(&state(&["r...p"], |settings| settings.turns = 2));
    play(&mut chase, "e w w");
    assert_eq!(chase.outcome(), None);
    play(&mut chase, "e");
    assert_eq!((chase.outcome(), chase.turn()), (Some(Outcome::Escaped), 2));
    assert_eq!(chase.step(Direction::E).unwrap_err().0, Refusal::Over);
}

#[test]
fn a_capture_on_the_very_last_move_is_not_an_escape() {
    let mut chase = Chase::start(&state(&["r.p"], |settings| settings.turns = 1));
    play(&mut chase, "e w");
    assert_eq!(chase.outcome(), Some(Outcome::Caught));
}

#[test]
fn a_bribe_ends_the_chase_at_once_and_releases_the_arrested() {
    let mut state = state(&["rp.rJ"], |settings| {
        settings.turns = 1;
        settings.bribe = Dollars(4);
    });
    state.robbers[0].bag.put(Jewel::scattered_at(at(0, 2)));
    let mut chase = Chase::start(&state);
    play(&mut chase, "e e");
    assert_eq!(
        (chase.outcome(), chase.released()),
        (Some(Outcome::Bribed), vec![RobberId(1)])
    );
    assert_eq!(
        (chase.totals().caught, chase.totals().confiscated),
        (1, Dollars(2))
    );
}

#[test]
fn settings_that_cannot_be_met_name_their_cause() {
    let refusal = |change: fn(&mut ChaseSettings)| {
        let mut settings = ChaseSettings::default();
        change(&mut settings);
        settings.check().unwrap_err().to_string()
    };
    assert_eq!(
        refusal(|settings| settings.jewels = 96),
        "101 jewels and figures do not fit in the 100 cells of a 10 × 10 city"
    );
    assert!(
        refusal(|settings| (settings.jewels, settings.police) = (u32::MAX, u32::MAX))
            .contains("do not fit")
    );
    assert!(
        refusal(|settings| (settings.ordinary, settings.greedy) = (0, 0))
            .contains("at least one robber")
    );
    assert!(
        refusal(|settings| (settings.rows, settings.cols) = (1, 1))
            .contains("too small to move in")
    );
    assert_eq!(
        refusal(|settings| settings.cols = 513),
        "cols must be from 1 to 512, not 513"
    );
    assert_eq!(
        refusal(|settings| settings.bag = 0),
        "bag must be at least 1"
    );
}

#[test]
fn the_reach_of_a_greedy_robber_includes_its_chains() {
    let reach = city(&["g....", ".J...", "..J..", "...J.", "....."]).reach_of(Side::Robbers);
    assert!(reach.contains(&at(3, 3)) && !reach.contains(&at(4, 4)) && !reach.contains(&at(0, 3)));
}

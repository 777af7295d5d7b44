//! Heists.

use super::*;
use crate::chase::{Building, Outcome, PoliceAi, RobberAi};
use crate::grid::Direction;
use crate::record::Session;
use crate::setup::read_scenario;
use crate::window::chase::ChaseInput;

pub(super) fn go(player: &mut Player, direction: Direction) {
    player.trigger(ChaseInput::Go(direction));
    player.wait_for_my_move();
}

#[test]
fn play_starts_a_heist_and_the_panel_names_the_level_that_the_menu_did() {
    let mut player = Player::open(None, None);
    player.press("F2");
    player.click("More");
    player.click("Police, hard");
    let setup = &player.session::<Chase>().setup;
    assert_eq!(
        setup.settings,
        ChaseSetup::preset("heist").unwrap().settings
    );
    let buildings = setup.settings.buildings as usize;
    assert!(player.sees("You against hard robbers"));
    let world = player.app.world_mut();
    assert_eq!(
        world.query::<(&Building, &Position)>().iter(world).count(),
        buildings
    );
}

#[test]
fn a_heist_whose_bribe_is_out_of_reach_says_so_and_can_be_ended_with_a_grade() {
    let text =
        "play = 'police'\nmust-bribe = true\nbribe = 8\ncity = '''\nr......J.\n.......p.\n'''";
    let mut player = Player::of(Setup::Chase(read_scenario(text).unwrap().setup));
    player.wait_for_my_move();
    assert!(player.sees("The bribe is out of reach"));
    player.click("End here");
    player.wait_for_end_card();
    assert_eq!(player.game::<Chase>().outcome(), Some(Outcome::Escaped));
    assert!(player.sees("Case closed · Grade B"));
}

#[test]
fn the_polices_hints_give_reasons_that_differ_from_move_to_move() {
    let heist = ChaseSetup::preset("heist").unwrap();
    let mut player = Player::of(Setup::Chase(heist.played_as(Side::Police, Level::Normal)));
    let kinds = [
        "closes to",
        "safe cell",
        "seizes",
        "off the street",
        "stands guard",
        "arrests",
    ];
    let mut seen = std::collections::BTreeSet::<&str>::new();
    player.wait_for_my_move();
    for _ in 0..12 {
        player.press("h");
        player.wait_frames(2);
        seen.extend(kinds.into_iter().filter(|kind| player.sees(kind)));
        let directions = Direction::ALL.into_iter();
        let mut hinted = directions.filter(|way| player.sees(&format!("Go {}:", way.in_words())));
        let direction = hinted.next().unwrap();
        go(&mut player, direction);
    }
    assert!(seen.len() >= 3, "{seen:?}");
}

#[test]
fn the_heist_keeps_its_best_grade_and_offers_the_police_no_easy_game() {
    let mut player = Player::of(Setup::Chase(ChaseSetup::heist(
        Side::Robbers,
        Level::Easy,
        Seed(1),
    )));
    let mut ais = (PoliceAi::Random, RobberAi::Wary);
    let mut session = player.app.world_mut().resource_mut::<Session<Chase>>();
    while let Some(direction) = session.game_mut().choose(&mut ais.0, &mut ais.1) {
        session.play(direction.into()).unwrap();
    }
    player.wait_for_end_card();
    let (grade, _) = player.game::<Chase>().grade(Side::Robbers).unwrap();
    player.press("F2");
    player.click("More");
    player.wait_frames(3);
    let grade = player.find(&grade.to_string());
    assert!((grade.y - player.find("Robbers, easy").y).abs() < 3.0);
    assert!(player.sees("Police, normal") && !player.sees("Police, easy"));
}

#[test]
fn a_hint_that_is_refused_costs_no_grade() {
    let text =
        "play = 'robbers'\nmust-bribe = true\nbribe = 99\ncity = '''\nrr.....J.\n.......p.\n'''";
    let mut player = Player::of(Setup::Chase(read_scenario(text).unwrap().setup));
    player.press("h");
    assert!(player.sees("No move wins from here") && is_unaided(&player));
}

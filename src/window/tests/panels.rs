//! The inspector, the dialogs and the lab.

use bevy_egui::egui::vec2;

use super::*;
use crate::chase::{Figure, PoliceAi, RobberAi, RobberId};
use crate::rover::Outcome;
use crate::window::board::BoardEntities;
use crate::window::events::Target;
use crate::window::profile::PlayerPreferences;
use crate::window::session::Selection;

#[test]
fn a_click_on_a_robber_shows_its_components_under_their_own_names() {
    let mut player = Player::open(None, None);
    player.press("Space");
    assert!(!player.sees("Position"));
    let greedy = Figure::Robber(RobberId(3));
    let at = player.game::<Chase>().position_of(greedy).unwrap();
    player.click_cell(at, MouseButton::Left);
    assert!(player.get::<Selection<Chase>>().is(Target::Figure(greedy)));
    for text in [
        "Position",
        &at.to_string(),
        "Active",
        "Career",
        "Bag",
        "0 of 17, worth $0",
        "moves again",
    ] {
        assert!(player.sees(text), "{text}");
    }

    player.click("Officer 1");
    assert!(player.sees("Takings") && !player.sees("Active"));
    player.press("F1 Esc");
    assert!(
        player.sees("Takings"),
        "closing a dialog leaves the selection"
    );
}

#[test]
fn a_component_that_the_inspector_has_never_heard_of_shows_with_its_fields() {
    #[derive(Component, Reflect)]
    struct Luck {
        clovers: u32,
    }
    let mut player = Player::open(None, None);
    player.app.register_type::<Luck>();
    player.press("Space i");
    assert!(player.sees("Career") && !player.sees("Luck"));
    let robber = Target::Figure(RobberId(1).into());
    let entity = player.get::<BoardEntities>().get(robber).unwrap();
    player
        .app
        .world_mut()
        .entity_mut(entity)
        .insert(Luck { clovers: 4 });
    player.wait_frames(1);
    assert!(player.sees("Luck") && player.sees("clovers: 4"));
}

#[test]
fn the_inspector_on_mars_shows_the_rover_and_tells_nothing_of_an_unseen_cell() {
    let mut player = Player::of(mars("..#*\n^...", Mode::Drive));
    player.press("i");
    assert!(player.sees("Heading") && player.sees("Tally") && player.sees("edge · ground"));
    player.press("shift+Right shift+Right shift+Up");
    assert!(
        player
            .get::<Selection<Mission>>()
            .is(Target::Cell(Position::new(0, 2)))
    );
    assert!(player.sees("Not seen yet") && !player.sees("hill"));
    player.press("Esc");
    assert_eq!(player.get::<Selection<Mission>>().target, None);
}

#[test]
fn dialogs_open_and_close_by_keys_and_by_clicks() {
    let mut player = Player::open(None, None);
    for (keys, dialog) in [
        ("F1", Dialog::Help),
        ("F2", Dialog::Start),
        ("F2", Dialog::None),
        ("ctrl+n", Dialog::NewGame),
        ("Esc F10", Dialog::Settings),
        ("Esc 3", Dialog::None),
        ("ctrl+n", Dialog::None),
    ] {
        player.press(keys);
        assert_eq!(player.state::<Dialog>(), dialog, "after {keys}");
    }
    player.press("1");
    player.click("Rover");
    player.click("Menu");
    player.click("Help");
    assert_eq!(player.state::<Dialog>(), Dialog::Help);
    player.click("Close");
    assert_eq!(
        (player.state(), player.state()),
        (Scene::Rover, Dialog::None)
    );

    player.press("F10");
    player.click("Reduced motion");
    assert!(player.get::<PlayerPreferences>().reduced_motion);
}

#[test]
fn a_side_is_taken_in_the_dialog_and_giving_up_asks_first() {
    let mut player = Player::open(None, None);
    player.press("F2");
    player.tab_to("All levels");
    player.press("Enter");
    player.tab_to("Hard");
    player.press("Enter");
    player.settle();
    let setup = &player.session::<Chase>().setup;
    assert_eq!(
        (setup.play, setup.police_ai),
        (Some(Side::Robbers), PoliceAi::Tactician)
    );

    let mut player = Player::of(mars(">.*", Mode::Drive));
    player.press("ctrl+g Esc");
    assert!(!player.game::<Mission>().is_over());
    player.press("ctrl+g Enter");
    assert_eq!(player.game::<Mission>().outcome(), Some(Outcome::Quit));
}

#[test]
fn the_form_keeps_the_keyboard_through_a_refused_value_and_through_a_menu() {
    let mut player = Player::open(None, None);
    player.press("ctrl+n");
    player.tab_to("Rows");
    player.press("9 9 9 Enter");
    assert!(player.sees("rows must be from 1 to 512, not 999"));
    player.press("ctrl+a 1 2");
    player.tab_to("Police AI");
    player.press("Enter Down Down Up Enter");
    player.tab_to("Robber AI");
    player.press("Enter Down Enter");
    player.click("Start");
    let setup = &player.session::<Chase>().setup;
    assert_eq!(
        (setup.settings.rows, setup.police_ai, setup.robber_ai),
        (12, PoliceAi::Hunter, RobberAi::Wary)
    );
}

#[test]
fn a_quick_ctrl_a_in_a_field_selects_and_types_no_letter() {
    let mut player = Player::open(None, None);
    player.press("ctrl+n");
    player.click_field("Seed");
    player.press_at_once("5 5 ctrl+a 7 Enter");
    assert_eq!(player.session::<Chase>().setup.seed, Seed(7));
}

#[test]
fn a_number_is_changed_by_mouse_alone() {
    let mut player = Player::open(None, None);
    player.click("Play");
    player.click("Watch, customise or draw");
    player.click("Custom chase");
    player.drag(player.find("438"), vec2(40.0, 0.0));
    player.click("+");
    player.click("Start");
    // The drag adds about 175, which egui rounds to 610. The button adds one more.
    assert_eq!(player.session::<Chase>().setup.settings.bribe.0, 611);
}

#[test]
fn the_lab_answers_a_question_and_its_plots_lead_to_a_game_by_keys() {
    let mut player = Player::open(None, None);
    player.press("3");
    player.click("Rover");
    player.click("1000");
    player.press("ctrl+a 1 2 Enter");
    player.wait_until(|player| player.sees("12 of 12"));
    assert!(player.sees("100.0 %"));

    player.tab_until(|player| player.sees("games. Watch one"));
    player.press("Right Left");
    player.press("Enter");
    assert_eq!(player.state::<Scene>(), Scene::Rover);
    assert!((1..=12).contains(&player.session::<Mission>().setup.seed.0));
}

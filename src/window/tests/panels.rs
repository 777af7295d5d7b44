//! The inspector and the dialogs.

use super::*;
use crate::chase::{Figure, PoliceAi, RobberId};
use crate::game::Game;
use crate::rover::Outcome;
use crate::window::app::{PlayerPreferences, Target};
use crate::window::play::{NEW_GAME, START};
use crate::window::session::Selection;
use crate::window::ui::theme::icon;
use crate::window::ui::{HELP, SETTINGS};

#[test]
fn a_click_on_a_robber_shows_its_components_under_their_own_names() {
    let mut player = Player::open(None, None);
    player.press("Space");
    player.wait_frames(10);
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
        "items 0, worth $0",
        "Moves again",
    ] {
        assert!(player.sees(text), "{text}");
    }

    player.click("All");
    player.click("Officer 1");
    assert!(player.sees("Takings") && !player.sees("Active"));
    player.press("F1 Esc");
    assert!(
        player.sees("Takings"),
        "closing a dialog leaves the selection"
    );
}

#[test]
fn the_inspector_on_mars_shows_the_rover_and_tells_nothing_of_an_unseen_cell() {
    let mut player = Player::of(mars("..#*\n^...", Mode::Drive));
    player.press("i");
    assert!(player.sees("Heading") && player.sees("Tally") && player.sees("edge | ground"));
    player.press("shift+Right shift+Right shift+Up");
    assert!(
        player
            .get::<Selection<Mission>>()
            .is(Target::Cell(Position::new(0, 2)))
    );
    assert!(player.sees("Unseen cell") && !player.sees("hill"));
    player.press("Esc");
    assert_eq!(player.get::<Selection<Mission>>().target, None);
}

#[test]
fn dialogs_open_and_close_by_keys_and_by_clicks() {
    let mut player = Player::open(None, None);
    for (keys, dialog) in [
        ("F1", HELP),
        ("F2", START),
        ("F2", Dialog::NONE),
        ("ctrl+n", NEW_GAME),
        ("Esc F10", SETTINGS),
        ("Esc", Dialog::NONE),
    ] {
        player.press(keys);
        assert_eq!(player.state::<Dialog>(), dialog, "after {keys}");
    }
    player.press("1");
    player.click("Rover");
    player.click(icon::QUESTION);
    assert_eq!(player.state::<Dialog>(), HELP);
    player.click("Close");
    assert_eq!(
        (player.state(), player.state()),
        (Scene::Rover, Dialog::NONE)
    );

    player.press("F10");
    player.click("Reduced motion");
    assert!(player.get::<PlayerPreferences>().reduced_motion);
}

#[test]
fn a_side_is_taken_in_the_dialog_and_giving_up_asks_first() {
    let mut player = Player::open(None, None);
    player.press("F2");
    player.tab_to("More");
    player.press("Enter");
    player.tab_to("Robbers, hard");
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

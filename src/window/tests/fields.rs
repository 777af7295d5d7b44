//! Fields and forms.

use bevy_egui::egui::vec2;

use super::*;
use crate::chase::{PoliceAi, RobberAi};
use crate::window::editor::{EDITOR, Editor};

#[test]
fn the_form_keeps_the_keyboard_through_a_refused_value_and_through_a_menu() {
    let mut player = Player::open(None, None);
    player.press("ctrl+n");
    player.tab_to("Rows");
    player.press("9 9 9 Enter");
    assert!(player.sees("rows must be from 1 to 512, not 999"));
    player.press("1 2");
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
    player.click("More");
    player.click("Custom chase");
    player.drag(player.find("438"), vec2(40.0, 0.0));
    player.click("+");
    player.click("Start");
    // The drag adds 175. The button adds one more.
    assert_eq!(player.session::<Chase>().setup.settings.bribe.0, 614);
}

fn editing_a_duel() -> Player {
    let mut player = Player::of(duel(Side::Robbers));
    player.press("b");
    player
}

fn turns_in_editor(player: &Player) -> u32 {
    let Setup::Chase(rules) = &player.get::<Editor>().blueprint.rules else {
        panic!("it is no city");
    };
    rules.settings.turns
}

#[test]
fn a_number_takes_effect_when_it_is_finished_and_not_at_all_after_esc() {
    let mut player = editing_a_duel();
    let before = turns_in_editor(&player);
    player.click_field("Turns");
    player.press("1 2");
    assert_eq!(turns_in_editor(&player), before);
    player.press("Esc");
    player.wait_frames(5);
    assert_eq!(turns_in_editor(&player), before);
    player.click_field("Turns");
    player.press("1 2 Enter");
    assert_eq!((turns_in_editor(&player), player.state()), (12, EDITOR));
    player.click_field("Turns");
    player.press("2 1");
    player.click("Try it");
    assert_eq!(player.game::<Chase>().settings().turns, 21);
}

#[test]
fn typing_replaces_a_seed_and_a_number_that_was_refused() {
    let mut player = Player::open(None, None);
    player.press("ctrl+n");
    player.click_field("Seed");
    player.press("4 2");
    player.click_field("Rows");
    player.press("9 9 9 Enter 8 Enter");
    let setup = &player.session::<Chase>().setup;
    assert_eq!((setup.seed, setup.settings.rows), (Seed(42), 8));
}

#[test]
fn on_a_phone_a_swipe_scrolls_and_a_refusal_is_in_sight_beside_start() {
    let mut player = Player::open(None, None);
    player.resize(390.0, 664.0);
    player.press("ctrl+n");
    player.click_field("Rows");
    player.press("9 9 9 Enter");
    assert!(player.sees("must be from 1 to 512") && player.sees("Start"));
    player.press("9 Tab Esc");
    let seed_at_first = player.find("Seed");
    player.double_tap(seed_at_first);
    let jewels_at_first = player.find("47");
    player.swipe(jewels_at_first, vec2(30.0, -40.0));
    assert!(player.sees_exactly("47"));
    assert!(player.find("47").y < jewels_at_first.y - 20.0);
    player.click("Close");
    player.press("ctrl+n");
    player.wait_frames(3);
    assert_eq!(
        player.find("Seed"),
        seed_at_first,
        "it opens at its top again"
    );
}

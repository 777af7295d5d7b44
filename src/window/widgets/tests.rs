//! The widgets by keyboard alone and by mouse alone, with no screen.

use bevy_egui::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, Shape, Ui};

use super::*;
use crate::chase::PoliceAi;
use crate::setup::ChaseSetup;

struct Screen<T> {
    ctx: egui::Context,
    state: T,
    show: fn(&mut Ui, &mut T),
    /// Each text in the last frame, and where it is.
    texts: Vec<(String, Pos2)>,
}

impl<T> Screen<T> {
    fn of(state: T, show: fn(&mut Ui, &mut T)) -> Self {
        let mut screen = Self {
            ctx: egui::Context::default(),
            state,
            show,
            texts: Vec::new(),
        };
        theme::apply(&screen.ctx);
        screen.send(Vec::new());
        screen
    }

    /// The events in one frame, and then a few frames of rest.
    fn send(&mut self, events: Vec<Event>) {
        for events in [events, Vec::new(), Vec::new()] {
            let mut output = self.ctx.run_ui(
                egui::RawInput {
                    events,
                    ..Default::default()
                },
                |ui| {
                    Hand::follow(ui.ctx());
                    ui.set_max_width(600.0);
                    (self.show)(ui, &mut self.state);
                },
            );
            output.textures_delta.clear();
            let text = |shape: egui::epaint::ClippedShape| match shape.shape {
                Shape::Text(text) => Some((
                    text.galley.text().into(),
                    text.visual_bounding_rect().center(),
                )),
                _ => None,
            };
            self.texts = output.shapes.into_iter().filter_map(text).collect();
        }
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            let event = |pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            };
            self.send(vec![event(true), event(false)]);
        }
    }

    fn type_in(&mut self, text: &str) {
        self.send(vec![Event::Text(text.into())]);
    }

    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            let &(_, pos) = self
                .texts
                .iter()
                .rfind(|(text, _)| text == label)
                .expect(label);
            let event = |pressed| Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            };
            self.send(vec![Event::PointerMoved(pos)]);
            self.send(vec![event(true), event(false)]);
        }
    }
}

#[test]
fn a_form_keeps_the_keyboard_through_a_refused_value_and_through_a_menu() {
    let mut screen = Screen::of(Form::of(ChaseSetup::default()), |ui, form| {
        form.show(ui, 1, &[])
    });
    screen.press(&[Key::Tab; 2]);
    screen.type_in("999");
    screen.press(&[Key::Enter, Key::Backspace]);
    screen.press(&[Key::Tab; 10]);
    screen.press(&[
        Key::Enter,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowUp,
        Key::Enter,
    ]);
    screen.press(&[Key::Tab, Key::Enter, Key::ArrowDown, Key::Enter]);
    let setup = screen.state.read().unwrap();
    assert_eq!(
        (setup.settings.rows, setup.police_ai),
        (99, PoliceAi::Hunter)
    );
    assert_eq!(setup.robber_ai.to_string(), "wary");
}

#[test]
fn the_keypad_replaces_a_number_and_adds_to_a_list() {
    let cases = [
        (Entry::Number, ["4", "7", icon::BACKSPACE, "2"], "42"),
        (Entry::Numbers, [",", "1", "..", "3"], "85,1..3"),
    ];
    for (entry, keys, expected) in cases {
        let mut screen = Screen::of(("85".to_owned(), entry), |ui, (text, entry)| {
            _ = entry_field(ui, text, *entry, 200.0)
        });
        screen.click(&[icon::CALCULATOR]);
        screen.click(&keys);
        assert_eq!(screen.state.0, expected);
    }
}

#[test]
fn a_plot_with_the_focus_keeps_the_arrows_and_its_cursor_stays_inside() {
    let mut screen = Screen::of(None, |ui, at| {
        ui.horizontal(|ui| {
            let plot = ui.allocate_response(vec2(100.0, 100.0), Sense::click());
            *at = cursor(ui, &plot, [3, 2], [1, 0]);
            _ = ui.button("Beside it");
        });
    });
    screen.press(&[Key::Tab, Key::ArrowRight, Key::ArrowRight, Key::ArrowDown]);
    assert_eq!(screen.state, Some([2, 1]));
}

#[test]
fn a_control_that_is_tabbed_to_shows_its_tip_and_its_key() {
    let mut screen = Screen::of((), |ui, ()| {
        _ = ui.control(button(NO_ICON, "Hint"), "A good move", Action::Hint)
    });
    screen.press(&[Key::Tab]);
    assert!(
        screen
            .texts
            .iter()
            .any(|(text, _)| text == "A good move  (H)")
    );
}

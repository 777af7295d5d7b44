//! Eight buttons that move a figure, for a screen whose cells are too small for a finger.

use bevy_egui::egui::{self, Atom, Button, Grid, RichText, Ui};

use crate::art::Art;
use crate::chase::{Chase, Figure};
use crate::grid::Direction;
use crate::window::chase::ChaseInput;
use crate::window::ui::widgets::Gui;
use crate::window::ui::{FINGER, theme};

const KEY: egui::Vec2 = egui::Vec2::splat(FINGER);
/// By the directions' numbers.
const ARROWS: [char; 8] = ['↖', '↑', '↗', '←', '→', '↙', '↓', '↘'];

/// The mover is in the middle. With none, every button is dark.
pub fn pad(gui: &mut Gui, ui: &mut Ui, chase: &Chase, mover: Option<Figure>) {
    Grid::new("pad").show(ui, |ui| {
        ui.spacing_mut().button_padding = egui::Vec2::ZERO;
        for direction in Direction::ALL {
            if direction == Direction::E {
                let (_, middle) = ui.allocate_space(KEY);
                if let Some(mover) = mover {
                    let art = Art::of_figure(chase, mover);
                    gui.paint_art(ui, art, middle.center(), 38.0, theme::TEXT);
                }
            }
            key(gui, ui, chase, direction, mover.is_some());
            if matches!(direction, Direction::NE | Direction::E) {
                ui.end_row();
            }
        }
    });
}

/// A button shows the jewel that its move would take, and is red if the move is a risk.
fn key(gui: &mut Gui, ui: &mut Ui, chase: &Chase, direction: Direction, is_players_move: bool) {
    let mut moves = chase.legal_moves().filter(|_| is_players_move);
    let Some((_, to)) = moves.find(|&(legal, _)| legal == direction) else {
        ui.add_enabled(false, Button::new("").fill(theme::CARD).min_size(KEY));
        return;
    };
    let forecast = chase.forecast(to);
    let colour = if forecast.is_risky() {
        theme::DANGER
    } else {
        theme::GOOD
    };
    let label = match forecast.takes {
        Some(value) => RichText::new(value.to_string()).font(theme::bold(15.0)),
        None => RichText::new(ARROWS[direction as usize]).font(theme::bold(21.0)),
    };
    let centred = (Atom::grow(), label.color(colour), Atom::grow());
    let tip = format!("Go {}", direction.in_words());
    let key = Button::new(centred).gap(0.0).min_size(KEY);
    gui.button(ui, key, &tip, ChaseInput::Go(direction));
}

//! Eight buttons that move a figure, for a screen whose cells are too small for a finger.

use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, vec2};

use crate::art::Art;
use crate::chase::{Chase, Figure};
use crate::grid::Direction;

use crate::window::events::ChaseInput;
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, WithTip};

const KEY: egui::Vec2 = vec2(52.0, 44.0);
pub const PAD_WIDTH: f32 = 3.0 * KEY.x;
/// By the directions' numbers.
const ARROWS: [char; 8] = ['↖', '↑', '↗', '←', '→', '↙', '↓', '↘'];

/// A button shows the jewel that its move would take, and is red if the move is a risk.
pub fn pad(gui: &mut Gui, ui: &mut Ui, chase: &Chase, mover: Option<Figure>) {
    let (_, whole) = ui.allocate_space(3.0 * KEY);
    if let Some(mover) = mover {
        gui.paint_art(
            ui,
            Art::of_figure(chase, mover),
            whole.center(),
            38.0,
            theme::TEXT,
        );
    }
    for direction in Direction::ALL {
        let (down, right) = direction.offset();
        let way = vec2(right.into(), down.into());
        let key = Rect::from_center_size(whole.center() + way * KEY, KEY);
        let mut moves = chase.legal_moves().filter(|_| mover.is_some());
        let Some((_, to)) = moves.find(|&(legal, _)| legal == direction) else {
            ui.painter().rect_filled(key.shrink(2.0), 6.0, theme::CARD);
            continue;
        };

        let forecast = chase.forecast(to);
        let colour = if forecast.is_risky() {
            theme::DANGER
        } else {
            theme::GOOD
        };
        ui.painter()
            .rect_filled(key.shrink(2.0), 6.0, theme::RAISED);
        let (label, font) = match forecast.takes {
            Some(value) => (value.to_string(), theme::bold(15.0)),
            None => (ARROWS[direction as usize].into(), theme::bold(21.0)),
        };
        ui.paint_text(key.center(), Align2::CENTER_CENTER, label, font, colour);
        let response = ui.interact(key, ui.id().with(direction as u8), Sense::CLICK);
        if response
            .with_tip(&format!("Go {}", direction.in_words()))
            .clicked()
        {
            gui.trigger(ChaseInput::Go(direction));
        }
    }
}

//! A picture with a caption, which starts a game when it is pressed.

use bevy_egui::egui::{
    self, Align, Align2, Layout, Rect, Response, RichText, Ui, UiBuilder, pos2, vec2,
};

use super::pictures::{Picture, paint_picture};
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets, WithTip, icon};

/// Two lines, so that no name is cut off.
const CAPTION_HEIGHT: f32 = 38.0;
/// It leaves room for the outline of the keyboard's focus.
const BORDER: f32 = 3.0;

pub struct GameCard<'a> {
    pub picture: Option<&'a Picture>,
    pub picture_height: f32,
    pub title: &'a str,
    pub tip: &'a str,
}

impl GameCard<'_> {
    pub fn show(self, gui: &mut Gui, ui: &mut Ui) -> Response {
        let height = BORDER + self.picture_height + CAPTION_HEIGHT;
        let card = ui.row(height, theme::CARD, false).with_tip(self.tip);
        let inside = card.rect.shrink(BORDER);
        let (picture, caption) = inside.split_top_bottom_at_y(inside.top() + self.picture_height);
        paint_picture(gui, ui, picture, self.picture);
        let caption = UiBuilder::new().max_rect(caption.shrink2(vec2(4.0, 0.0)));
        let mut caption = ui.new_child(caption.layout(Layout::left_to_right(Align::Center)));
        let title = RichText::new(self.title).font(theme::bold(12.5));
        caption.add(egui::Label::new(title.color(theme::TEXT)).wrap());
        card
    }
}

/// Shows one card for each item, in rows of six, or of three on a narrow screen.
pub fn card_rows<T: Copy>(
    gui: &mut Gui,
    ui: &mut Ui,
    items: &[T],
    mut show: impl FnMut(&mut Gui, &mut Ui, T),
) {
    let across = if gui.layout.is_narrow() { 3 } else { 6 };
    for row in items.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, &item) in columns.iter_mut().zip(row) {
                show(gui, ui, item);
            }
        });
    }
}

/// Paints a dark patch in a card's top right corner, and gives it for a badge to be painted on.
pub fn badge_on(ui: &Ui, card: &Response, width: f32) -> Rect {
    let corner = card.rect.right_top() + vec2(-BORDER - 3.0, BORDER + 3.0);
    let patch = Rect::from_min_max(pos2(corner.x - width, corner.y), corner + vec2(0.0, 22.0));
    ui.painter().rect_filled(patch, 11.0, theme::NIGHT);
    patch
}

pub fn paint_tick(ui: &Ui, card: &Response) {
    let middle = badge_on(ui, card, 22.0).center();
    let tick = icon::CHECK_CIRCLE;
    let font = theme::icons(20.0);
    ui.paint_text(middle, Align2::CENTER_CENTER, tick, font, theme::GOOD);
}

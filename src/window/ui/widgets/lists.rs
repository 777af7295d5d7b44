//! Drop-down menus, and long lists that scroll.

use bevy_egui::egui::{self, FocusDirection, Id, Key, Modifiers, Popup, Response, Sense, Ui};

use super::focus::{presses, scrolled_to};

/// Sets the index of the chosen name. It keeps the focus while it is open, and takes Up and Down.
pub fn menu(
    ui: &mut Ui,
    id: &str,
    width: f32,
    names: &[impl AsRef<str>],
    chosen: &mut usize,
) -> Response {
    // A menu sizes its row by this, and otherwise hangs below its label.
    ui.spacing_mut().interact_size.y = 29.0;
    let shown = names.get(*chosen).map_or("", AsRef::as_ref);
    let items = |ui: &mut Ui| {
        let steps =
            ui.input(|input| presses(input, Modifiers::NONE, [Key::ArrowUp, Key::ArrowDown]));
        *chosen = chosen
            .saturating_add_signed(steps)
            .min(names.len().saturating_sub(1));
        ui.spacing_mut().item_spacing.y = 0.0;
        for (nth, name) in names.iter().enumerate() {
            let item =
                ui.add(egui::Button::selectable(nth == *chosen, name.as_ref()).sense(Sense::CLICK));
            if item.clicked() {
                *chosen = nth;
            } else if nth == *chosen && steps != 0 {
                item.scroll_to_me(None);
            }
        }
    };
    let menu = egui::ComboBox::from_id_salt(id)
        .width(width)
        .height(440.0)
        .selected_text(shown);
    let egui::InnerResponse {
        response,
        inner: was_open,
    } = menu.show_ui(ui, items);
    let is_key = |event: &egui::Event| matches!(event, egui::Event::Key { .. });
    if was_open.is_some() {
        if ui.input(|input| input.key_pressed(Key::Tab)) {
            Popup::close_all(ui.ctx());
        } else if ui.input(|input| input.events.iter().any(is_key)) {
            response.request_focus();
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }
    response
}

/// Rows of one height, of which only those in view are made.
pub struct List {
    pub name: &'static str,
    pub height: f32,
    pub row_height: f32,
    pub rows: usize,
    /// A row that is brought into view whenever it becomes another.
    pub current: Option<usize>,
}

impl List {
    pub fn show(self, ui: &mut Ui, mut row: impl FnMut(&mut Ui, usize)) {
        let slot = Id::new(self.name);
        let focused = scrolled_to(ui.ctx());
        let mut area = egui::ScrollArea::vertical()
            .id_salt(self.name)
            .auto_shrink([false, true]);
        let (was_current, offset) = ui
            .data(|data| data.get_temp::<(Option<usize>, f32)>(slot))
            .unwrap_or_default();
        if let Some(current) = self.current.filter(|_| self.current != was_current) {
            let top = current as f32 * (self.row_height + ui.spacing().item_spacing.y);
            area = area
                .vertical_scroll_offset(offset.max(top + self.row_height - self.height).min(top));
        }
        let area = area
            .max_height(self.height)
            .min_scrolled_height(self.height);
        let shown = area.show_rows(ui, self.row_height, self.rows, |ui, rows| {
            rows.for_each(|nth| row(ui, nth))
        });
        ui.data_mut(|data| data.insert_temp(slot, (self.current, shown.state.offset.y)));
        // The list takes its rows' wish to be seen, so the panel round it must be asked again.
        if scrolled_to(ui.ctx()) != focused {
            ui.scroll_to_rect(shown.inner_rect, None);
        }
    }
}

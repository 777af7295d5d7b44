//! The dialogs. One is open at a time, and the game behind it waits.

mod choose;
mod form;
mod give_up;
mod help;
mod new_game;
mod settings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Ui};

pub(crate) use form::{Form, menu};

use super::action::Action;
use super::layout::Gui;
use super::widgets::{NO_ICON, Widgets, button};
use super::{Pane, Scene, theme};

pub fn plugin(app: &mut App) {
    app.add_observer(answer).add_plugins(new_game::plugin);
    let is_open = |dialog| resource_equals(OpenDialog(Some(dialog)));
    let dialogs = (
        help::show.run_if(is_open(Dialog::Help)),
        choose::show.run_if(is_open(Dialog::Choose)),
        new_game::show.run_if(is_open(Dialog::NewGame)),
        give_up::show.run_if(is_open(Dialog::GiveUp)),
        settings::show.run_if(is_open(Dialog::Settings)),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(Pane::Above));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    /// Sides, presets and cases; or the campaign.
    Choose,
    NewGame,
    Settings,
    GiveUp,
}

#[derive(Resource, Default, PartialEq, Eq, Deref)]
pub struct OpenDialog(Option<Dialog>);

fn answer(action: On<Action>, scene: Res<Scene>, mut open: ResMut<OpenDialog>) {
    open.0 = match *action {
        Action::Open(Dialog::Choose | Dialog::NewGame | Dialog::GiveUp) if *scene == Scene::Lab => {
            return;
        }
        Action::Open(dialog) => Some(dialog).filter(|&dialog| open.0 != Some(dialog)),
        Action::Escape | Action::GiveUp | Action::Show(_) | Action::Start(_) | Action::Load(_) => {
            None
        }
        _ => return,
    };
}

fn modal(gui: &mut Gui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> Result {
    let ctx = gui.ctx()?;
    let room = ctx.content_rect().size() - egui::vec2(60.0, 110.0);
    let frame = egui::Frame::new()
        .fill(theme::PANEL)
        .stroke((1.0, theme::RAISED))
        .corner_radius(12)
        .inner_margin(18);
    egui::Modal::new(egui::Id::new(title))
        .frame(frame)
        .backdrop_color(egui::Color32::from_black_alpha(170))
        .show(&ctx, |ui| {
            ui.set_width(width.min(room.x).max(300.0));
            ui.horizontal(|ui| {
                ui.heading(title);
                ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
                    ui.control(button(NO_ICON, "Close"), "Close", Action::Escape)
                });
            });
            let height = room.y.max(100.0);
            egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(
                ui,
                |ui| {
                    // A page with nothing to tab to must still be readable without a mouse.
                    let pages = ui.input(|input| {
                        f32::from(input.key_pressed(egui::Key::PageUp))
                            - f32::from(input.key_pressed(egui::Key::PageDown))
                    });
                    if pages != 0.0 {
                        ui.scroll_with_delta(egui::vec2(0.0, pages * height * 0.8));
                    }
                    contents(ui);
                },
            );
        });
    Ok(())
}

//! The bar at the top of every screen: the tabs, the title, what plugins offer, help and the menu.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Button, RichText, Ui, vec2};

use super::briefing::Briefing;
use super::help::HELP;
use super::menu::MENU;
use super::offers::Offers;
use crate::window::app::{GuiSet, Navigate, Scene};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Action, Emphasis, Gui, Widgets};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_top_bar.in_set(GuiSet::TopBar));
}

/// In a narrower bar than this, in points, only the yellow button has room for its label.
const WIDTH_FOR_LABELS: f32 = 520.0;
/// In a narrower one still, none has.
const WIDTH_FOR_ONE_LABEL: f32 = 370.0;

/// Shows the bar.
fn show_top_bar(
    mut gui: Gui,
    scene: Res<State<Scene>>,
    briefing: Res<Briefing>,
    offers: Res<Offers>,
) -> Result {
    let margin = vec2(if gui.layout.is_small() { 6.0 } else { 16.0 }, 0.0);
    let mut ui = gui.region("top-bar", gui.layout.top, theme::PANEL, margin)?;
    ui.horizontal_centered(|ui| {
        if gui.layout.is_small() {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 7.0;
        } else {
            let name = RichText::new("gridloot").font(theme::bold(19.0));
            ui.label(name.color(theme::ACCENT));
            ui.add_space(12.0);
        }
        for (tab_scene, name) in Scene::TABS {
            tab(&mut gui, ui, tab_scene, name, *scene == tab_scene);
        }
        let room = ui.at_right(|ui| buttons(&mut gui, ui, &offers));
        // The window's own title has it too, so it is shown here only if it fits.
        let title = briefing.title.clone();
        let title = ui
            .painter()
            .layout_no_wrap(title, theme::plain(13.5), theme::MUTED);
        let corner = room.right_center() - vec2(title.size().x + 12.0, title.size().y / 2.0);
        if corner.x > room.left() {
            ui.painter().galley(corner, title, theme::MUTED);
        }
    });
    Ok(())
}

fn tab(gui: &mut Gui, ui: &mut Ui, scene: Scene, name: &str, is_shown: bool) {
    let tip = match scene {
        Scene::Chase => "Robbers gather jewels while the police hunt them",
        _ => "Find all the gold on a hidden Mars",
    };
    let colour = if is_shown { theme::TEXT } else { theme::MUTED };
    let text = RichText::new(name).font(theme::bold(14.5));
    let tab = Button::new(text.color(colour))
        .fill(theme::PANEL)
        .min_size(vec2(0.0, 34.0));
    let rect = gui.button(ui, tab, tip, Navigate::ToScene(scene)).rect;
    if is_shown {
        let y = ui.clip_rect().bottom() - 1.5;
        ui.painter().hline(rect.x_range(), y, (3.0, theme::ACCENT));
    }
}

fn buttons(gui: &mut Gui, ui: &mut Ui, offers: &Offers) {
    let help = Action::new("", "Rules, legend and keys", Navigate::ToDialog(HELP));
    let menu = Action::new("", "Menu", Navigate::ToDialog(MENU));
    let always = [
        help.with_icon(icon::QUESTION),
        menu.with_icon(theme::MENU_ICON),
    ];
    let width = gui.layout.top.width();
    let least_size = vec2(if gui.layout.is_small() { 40.0 } else { 30.0 }, 30.0);
    for action in offers.top_bar.iter().chain(&always) {
        let is_primary = action.emphasis == Emphasis::Primary;
        if width >= WIDTH_FOR_LABELS || is_primary && width >= WIDTH_FOR_ONE_LABEL {
            action.show(gui, ui, least_size);
        } else {
            action.show_icon(gui, ui, least_size);
        }
    }
}

//! The panel beside the map that is being made, and the bar under it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Sides, Ui, vec2};

use super::opening::ShowMaking;
use super::playback::Projector;
use super::stages::stages;
use super::{MAKING, Show, TITLE};
use crate::art::Art;
use crate::rover::{MarsSettings, Terrain, Tile};
use crate::window::app::{GuiSet, JumpInTime, Navigate, PlaybackInput, Scene, UpdateSet};
use crate::window::inspector::{speed_menu, track};
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{Action, Emphasis, Gui, Widgets, button};
use crate::window::ui::{Briefing, HelpPage, Offers, side_panel};
use crate::words::{capitalised, grouped};

const LANDSCAPES: [Terrain; 5] = [
    Terrain::Ridges,
    Terrain::Craters,
    Terrain::Canyons,
    Terrain::Minefield,
    Terrain::Walk,
];

const HELP: HelpPage = HelpPage {
    title: TITLE,
    rules: "This is the generator that makes every mission's map, stage by stage. Blue cells are \
            what the last step was about, violet ones are sealed off, and pale ones are those that the walker, the flood or \
            the solver has reached. The ring is where the rover will land.",
    legend: Vec::new,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        write_briefing
            .in_set(UpdateSet::Brief)
            .run_if(in_state(MAKING)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_side_panel.in_set(GuiSet::SidePanel),
            show_bottom_bar.in_set(GuiSet::BottomBar),
        )
            .run_if(in_state(MAKING)),
    );
}

/// Writes the title and the help, and asks for room for the strip.
fn write_briefing(show: Res<Show>, mut briefing: ResMut<Briefing>, mut offers: ResMut<Offers>) {
    let name = name_of(show.setup.landscape());
    briefing.title = format!("{name} · seed {}", show.setup.seed);
    briefing.help = HELP;
    briefing.say(show.step().stage.description().sentence, theme::TEXT);
    offers.wants_strip = true;
}

/// Buried traps have a landscape of their own, which no `Terrain` names.
fn name_of(landscape: Option<Terrain>) -> String {
    landscape.map_or("Buried traps".into(), |it| capitalised(&it.to_string()))
}

/// Shows what is on the map so far, and the ways to another map and back.
fn show_side_panel(mut gui: Gui, show: Res<Show>) -> Result {
    side_panel(&mut gui, "making-side", |gui, ui| {
        let another = ShowMaking::OfNew(show.setup.settings);
        let back = Navigate::ToScene(Scene::Rover);
        let buttons = [
            Action::new("Another Mars", "The same scheme on a new seed", another),
            Action::new("Back to the mission", "It is as you left it", back).primary(),
        ];
        // On a phone, all that is needed comes first, and stays still while the words change.
        if gui.layout.is_small() {
            Action::show_row(&buttons, gui, ui);
            ui.scope(|ui| {
                ui.set_min_height(124.0);
                stages(gui, ui, &show);
            });
            return landscapes(gui, ui, &show);
        }
        ui.add_space(6.0);
        ui.line(TITLE, theme::bold(21.0), theme::ACCENT);
        let whose = match show.is_own_map {
            true => "This is the map of the mission that has just ended.",
            false => "This is a new map, so it gives no mission away.",
        };
        ui.paragraph(whose, theme::MUTED);
        counts(gui, ui, &show);
        landscapes(gui, ui, &show);
        ui.add_space(8.0);
        Action::show_row(&buttons, gui, ui);
    })
}

/// A row for each kind of thing that the finished map has, with how many there are so far.
fn counts(gui: &mut Gui, ui: &mut Ui, show: &Show) {
    for tile in Tile::ALL {
        let count = show.step().count(tile);
        let is_classic = !tile.is_challenge();
        let Some(art) = Art::of_tile(tile).filter(|_| is_classic || count > 0) else {
            continue;
        };
        let name = match tile {
            Tile::Gold | Tile::Sand => capitalised(tile.name()),
            _ => capitalised(tile.name()) + "s",
        };
        let frame = egui::Frame::new().fill(theme::CARD).corner_radius(6);
        frame.inner_margin(vec2(8.0, 3.0)).show(ui, |ui| {
            Sides::new().height(26.0).show(
                ui,
                |ui| {
                    gui.art(ui, art, 26.0);
                    ui.line(name, theme::bold(13.0), theme::TEXT);
                },
                |ui| ui.line(grouped(count), theme::bold(13.5), theme::TEXT),
            );
        });
    }
}

fn landscapes(gui: &mut Gui, ui: &mut Ui, show: &Show) {
    ui.section("Landscape");
    ui.horizontal_wrapped(|ui| {
        for landscape in LANDSCAPES.map(Some).into_iter().chain([None]) {
            let settings = MarsSettings {
                terrain: landscape.unwrap_or_default(),
                buried: landscape.is_none(),
                ..default()
            };
            let make = ShowMaking::OfNew(settings);
            let action = Action::new(name_of(landscape), "Make a new map of this kind", make);
            let is_shown = landscape == show.setup.landscape();
            let action = action.emphasised_if(is_shown, Emphasis::SwitchedOn);
            action.show(gui, ui, vec2(30.0, 30.0));
        }
    });
}

/// Shows the playback buttons and the timeline.
fn show_bottom_bar(mut gui: Gui, show: Res<Show>, projector: Res<Projector>) -> Result {
    let area = gui.layout.bottom;
    let mut ui = gui.region("bottom-bar", area, theme::PANEL, vec2(12.0, 0.0))?;
    let is_wide = !gui.layout.is_small();
    ui.horizontal_centered(|ui| {
        let (symbol, label) = match projector.is_running {
            true => (icon::PAUSE, "Pause"),
            false if show.is_finished() => (icon::ARROW_COUNTER_CLOCKWISE, "Again"),
            false => (icon::PLAY, "Run"),
        };
        let run = button(symbol, label).min_size(vec2(82.0, 30.0));
        gui.button(ui, run, "Run or pause", PlaybackInput::TogglePause);
        ui.add_enabled_ui(!show.is_finished(), |ui| {
            for (symbol, label, tip, input) in [
                (
                    icon::SKIP_FORWARD,
                    "Step",
                    "One step",
                    PlaybackInput::StepMove,
                ),
                (
                    icon::FAST_FORWARD,
                    "Stage",
                    "To the end of the stage",
                    PlaybackInput::StepRound,
                ),
            ] {
                let step = button(symbol, if is_wide { label } else { "" });
                gui.button(ui, step, tip, input);
            }
        });
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            speed_menu(&mut gui, ui, projector.speed);
            if is_wide {
                let stages = show.making.stages().len();
                let position = format!("Stage {} of {stages}", show.stage_number() + 1);
                let position = egui::RichText::new(position).size(13.0).color(theme::MUTED);
                ui.add_sized([92.0, 20.0], egui::Label::new(position).extend());
            }
            let last = show.making.steps.len() - 1;
            if let (_, _, Some(share)) = track(ui, 1.0, show.now as f32 / last as f32) {
                gui.trigger(JumpInTime::To((share * last as f32).round() as usize));
            }
        });
    });
    Ok(())
}

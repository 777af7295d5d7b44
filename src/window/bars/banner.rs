//! The strip above the board: an offer to continue, a first tip, or word of slow work.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, vec2};

use crate::chase::Chase;
use crate::game::Game;
use crate::record::Tip;
use crate::rover::{Mission, Mode};
use crate::window::action::Action;
use crate::window::board::BoardView;
use crate::window::dealing::{Dealer, Offers};
use crate::window::layout::{Gui, Strips};
use crate::window::profile::Records;
use crate::window::table::Table;
use crate::window::widgets::{NO_ICON, Widgets, button, primary};
use crate::window::{Pane, Phase, Scene, theme};

pub fn plugin(app: &mut App) {
    app.init_resource::<Banner>()
        .add_observer(close)
        .add_systems(Update, choose.in_set(Phase::Publish));
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pane::Card));
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
enum Banner {
    #[default]
    None,
    Preparing,
    Offer,
    Tip(Tip),
}

fn choose(
    (scene, view): (Res<Scene>, Res<BoardView>),
    (chase, rover): (Res<Table<Chase>>, Res<Table<Mission>>),
    (dealer, offers): (Res<Dealer>, Res<Offers>),
    mut records: ResMut<Records>,
    mut banner: ResMut<Banner>,
    mut strips: ResMut<Strips>,
) {
    let (tip, is_over) = match *scene {
        Scene::Chase => (
            if chase.setup.play.is_some() {
                Tip::Play
            } else {
                Tip::Watch
            },
            chase.game().is_over(),
        ),
        Scene::Rover => (
            if rover.setup.mode == Mode::Drive {
                Tip::Drive
            } else {
                Tip::Uplink
            },
            rover.game().is_over(),
        ),
        Scene::Lab => return *banner = Banner::None,
    };
    let tip = [view.is_vast().then_some(Tip::Zoom), Some(tip)]
        .into_iter()
        .flatten()
        .find(|tip| !records.tips.contains(tip));
    // A tip that has stood through a whole game has been seen.
    if let (true, Banner::Tip(shown), false) = (is_over, *banner, scene.is_changed()) {
        records.tips.insert(shown);
    }
    *banner = match tip {
        _ if dealer.is_slow() => Banner::Preparing,
        _ if offers.scenes().next().is_some() => Banner::Offer,
        Some(tip) if !is_over => Banner::Tip(tip),
        _ => Banner::None,
    };
    strips.banner = *banner != Banner::None;
}

fn close(
    action: On<Action>,
    banner: Res<Banner>,
    mut offers: ResMut<Offers>,
    mut records: ResMut<Records>,
) {
    match *banner {
        _ if *action != Action::CloseBanner => {}
        Banner::Tip(tip) => _ = records.tips.insert(tip),
        Banner::Offer => *offers = default(),
        Banner::None | Banner::Preparing => {}
    }
}

fn wording(tip: Tip) -> &'static str {
    match tip {
        Tip::Watch => {
            "Robbers grab jewels; the officer hunts them. Click anyone to inspect them. \
             “Play or watch” (F2) lets you take a side."
        }
        Tip::Play => {
            "Click a marked cell to move, or use the arrows, with Q, E, Z and C for diagonals. Hover to see what a move would do."
        }
        Tip::Drive => {
            "Find all the gold, and keep out of the traps. Left and Right turn, Up drives, and a click drives to a known cell."
        }
        Tip::Uplink => {
            "Queue commands with L, R and M, or click a known cell, then press Enter. Each sending costs 5."
        }
        Tip::Zoom => {
            "Zoom with the wheel and drag to pan. Select something and press F to follow it."
        }
    }
}

fn show(mut gui: Gui, banner: Res<Banner>, offers: Res<Offers>) -> Result {
    let rect = gui.layout.banner;
    if rect.height() < 1.0 {
        return Ok(());
    }
    let mut ui = gui.region("banner", rect, theme::CARD, vec2(16.0, 0.0))?;
    ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
        let text = match *banner {
            Banner::None => return,
            Banner::Preparing => {
                ui.control(
                    button(NO_ICON, "Cancel"),
                    "Stay with this game",
                    Action::Escape,
                );
                "Preparing the game…"
            }
            Banner::Offer => {
                ui.control(
                    button(NO_ICON, "No thanks"),
                    "Stay with the new games",
                    Action::CloseBanner,
                );
                for scene in offers.scenes() {
                    let label = if scene == Scene::Chase {
                        "Continue chase"
                    } else {
                        "Continue mission"
                    };
                    ui.control(
                        primary(NO_ICON, label),
                        "Go on from where you stopped",
                        Action::Continue(scene),
                    );
                }
                "You left a game unfinished."
            }
            Banner::Tip(tip) => {
                ui.control(
                    button(NO_ICON, "Got it"),
                    "Do not show this again",
                    Action::CloseBanner,
                );
                wording(tip)
            }
        };
        ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
            ui.note(text, theme::TEXT)
        });
    });
    Ok(())
}

//! The rules in brief, a legend and the keys, for the scene that is shown.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText, Ui};

use super::modal::{modal, while_open};
use crate::art::Art;
use crate::chase::Chase;
use crate::rover::{Mission, Tile};
use crate::window::keys::{KEYS, Scope};
use crate::window::session::Session;
use crate::window::states::{Dialog, GamePhase, Scene};
use crate::window::theme;
use crate::window::widgets::{Gui, Widgets};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, while_open(Dialog::Help, show_help));
}

struct Page {
    title: &'static str,
    rules: &'static str,
    legend: fn() -> Vec<(Art, String)>,
}

const CHASE: Page = Page {
    title: "The chase",
    rules: "Each turn every robber, and then every officer, steps to one of the eight cells round \
            it. The police win by arresting every robber. The robbers win if their bags together \
            reach the bribe, or if any is still free after the last turn. In a heist or a \
            puzzle only the bribe wins for them.",
    legend: || {
        CITY_LEGEND
            .map(|(art, words)| (art, words.to_owned()))
            .into()
    },
};

const CITY_LEGEND: [(Art, &str); 6] = [
    (
        Art::JewelOdd,
        "A jewel is worth its row plus its column. An odd one is green, and pointed.",
    ),
    (Art::JewelEven, "An even one is gold, and has eight sides."),
    (
        Art::Building,
        "Nobody enters a building, but anyone can pass its corner.",
    ),
    (
        Art::Robber,
        "A robber bags each jewel that it steps on, until its bag is full.",
    ),
    (
        Art::GreedyRobber,
        "A greedy robber moves again on an even value, up to three moves. Walking into a \
             friend spills half its bag.",
    ),
    (
        Art::Officer,
        "An officer arrests any robber on its cell, takes the bag off the haul, and confiscates \
         loose jewels. In a puzzle it always steps towards you by the shortest way.",
    ),
];

const PUZZLE: Page = Page {
    title: "Puzzles and cases",
    rules: "Reach the goal before the turns run out. You step to one of the eight cells round \
            you, and then the other side does. A puzzle has exactly one solution. You are told \
            that a try is lost only when it ends, or if you ask for a hint. Each going back \
            begins another try.",
    ..CHASE
};

const BURIED: Page = Page {
    title: "Buried traps",
    rules: "Collect all the gold. The traps look like any other ground, but the radar reads each \
            cell that you enter: its number counts the traps on the eight cells round it. The \
            rover drives along rows and columns. A generated map never needs a guess.",
    legend: || {
        vec![
            (Art::Gold, "Gold and hills never hide a trap.".into()),
            (
                Art::Flag,
                "Your mark for a trap. The rover will not drive onto it.".into(),
            ),
        ]
    },
};

const ROVER: Page = Page {
    title: "The rover",
    rules: "Collect all the gold on a map that you cannot see. The sensor shows the three cells \
            in front. Each gold earns 50 and each command costs 1. In uplink mode each sequence \
            that you send costs 5 more. Par is the autopilot's usual score on the same map. A \
            detector reads the steps to the nearest gold that you have not sighted, ignoring \
            hills.",
    legend: || {
        let entry = |tile: Tile| Some((Art::of_tile(tile)?, format!("{}.", tile.effect())));
        Tile::ALL.into_iter().filter_map(entry).collect()
    },
};

const EDITOR: Page = Page {
    title: "The editor",
    rules: "Pick a piece, and click or drag on the board. Move drags a piece, and inspects it. \
            What keeps the board from being played is marked as you draw. Try it plays the \
            board, and Edit comes back. Save writes a scenario or a map, and Share copies its \
            code.",
    legend: Vec::new,
};

const LAB: Page = Page {
    title: "The lab",
    rules: "Pick a question, or set up your own, and the lab plays the same seeds under each \
            setting. Bands and ± give 95 % intervals. Click the curve to choose a setting, and a \
            bar to watch one game like it.",
    legend: Vec::new,
};

/// Shows the rules, and under them the keys: those of this game, and those that are shared.
fn show_help(
    mut gui: Gui,
    scene: Res<State<Scene>>,
    phase: Option<Res<State<GamePhase>>>,
    chase: Res<Session<Chase>>,
    rover: Res<Session<Mission>>,
) -> Result {
    let is_editing = phase.is_some_and(|phase| *phase == GamePhase::Editing);
    let (page, own_scopes, shared_scopes): (_, &[Scope], &[Scope]) = match scene.get() {
        &scene if is_editing => (
            EDITOR,
            &[Scope::Editing(scene), Scope::InEditor],
            &[Scope::OnBoard],
        ),
        Scene::Chase => (
            if chase.setup.is_problem() {
                PUZZLE
            } else {
                CHASE
            },
            &[Scope::PlayingTheChase, Scope::InScene(Scene::Chase)],
            &[Scope::Playing, Scope::InGame, Scope::OnBoard],
        ),
        Scene::Rover if rover.setup.settings.buried => (
            BURIED,
            &[Scope::OverBuriedTraps],
            &[Scope::Playing, Scope::InGame, Scope::OnBoard],
        ),
        Scene::Rover => (
            ROVER,
            &[Scope::InScene(Scene::Rover)],
            &[Scope::Playing, Scope::InGame, Scope::OnBoard],
        ),
        Scene::Lab => (LAB, &[Scope::InScene(Scene::Lab)], &[]),
    };
    modal(&mut gui, page.title, 860.0, |gui, ui| {
        rules(gui, ui, &page);
        if gui.layout.has_only_touch {
            return;
        }
        ui.side_by_side(!gui.layout.is_narrow(), 2, |ui, column| {
            ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                if column == 0 {
                    keys(ui, "Keys", own_scopes);
                } else {
                    let general = [shared_scopes, &[Scope::OutsideDialogs, Scope::Everywhere]];
                    keys(ui, "More keys", &general.concat());
                }
            });
        });
    })
}

fn rules(gui: &mut Gui, ui: &mut Ui, page: &Page) {
    ui.section("Rules");
    ui.paragraph(page.rules, theme::TEXT);
    ui.add_space(4.0);
    for row in (page.legend)().chunks(2) {
        ui.side_by_side(!gui.layout.is_narrow(), 2, |ui, nth| {
            if let Some((art, meaning)) = row.get(nth) {
                ui.horizontal(|ui| {
                    gui.art(ui, *art, 36.0);
                    ui.paragraph(meaning, theme::TEXT);
                });
            }
        });
    }
}

/// Lists the part of the table of keys that is in these scopes.
fn keys(ui: &mut Ui, title: &str, scopes: &[Scope]) {
    ui.section(title);
    let groups = KEYS.iter().filter(|group| scopes.contains(&group.scope));
    let grid = egui::Grid::new(title)
        .min_row_height(18.0)
        .spacing([12.0, 2.0]);
    grid.max_col_width(ui.available_width() / 2.0 - 6.0)
        .show(ui, |ui| {
            for (keys, effect) in groups.flat_map(|group| group.help_lines()) {
                let keys = RichText::new(keys).font(theme::bold(12.5));
                ui.label(keys.color(theme::ACCENT));
                ui.label(RichText::new(effect).size(13.0));
                ui.end_row();
            }
        });
}

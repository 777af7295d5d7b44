//! The strip above the board: an offer to continue, a first tip, or word of slow work.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Ui, vec2};

use crate::chase::Chase;
use crate::record::{Bookmark, Tip};
use crate::rover::Mission;
use crate::window::board::BoardView;
use crate::window::events::{CloseBanner, Discard, Dismiss, LoadGame, Navigate, OtherGameOfReplay};
use crate::window::layout::WantsBanner;
use crate::window::loading::Loading;
use crate::window::profile::Records;
use crate::window::replay_games::OpenReplay;
use crate::window::session::{Playable, Session};
use crate::window::states::{Dialog, GamePhase, Scene, Screen};
use crate::window::system_sets::{GuiSet, UpdateSet};
use crate::window::theme;
use crate::window::unfinished::UnfinishedGames;
use crate::window::widgets::{Gui, NO_ICON, Widgets, WithTip, button, primary};

pub fn plugin(app: &mut App) {
    app.init_resource::<Banner>();
    app.add_systems(Update, choose_banner.in_set(UpdateSet::Prepare));
    app.add_systems(OnEnter(GamePhase::Finale), retire_tip);
    app.add_systems(EguiPrimaryContextPass, show_banner.in_set(GuiSet::Banner));
    app.add_observer(on_close_banner);
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
enum Banner {
    #[default]
    None,
    Loading,
    Replay {
        can_take_over: bool,
    },
    UnfinishedGames,
    Tip(Tip),
}

/// Chooses the most pressing thing to say.
fn choose_banner(
    scene: Res<State<Scene>>,
    screen: Res<State<Screen>>,
    phase: Option<Res<State<GamePhase>>>,
    view: Res<BoardView>,
    chase: Res<Session<Chase>>,
    rover: Res<Session<Mission>>,
    loading: Res<Loading>,
    unfinished: Res<UnfinishedGames>,
    records: Res<Records>,
    open_replay: Option<Res<OpenReplay>>,
    mut banner: ResMut<Banner>,
    mut wants_banner: ResMut<WantsBanner>,
) {
    let is_only_watched = *scene == Scene::Chase && chase.setup.play.is_none();
    let phase = phase.map(|phase| *phase.get());
    let is_playing = phase == Some(GamePhase::Playing);
    let tips = [
        (view.is_vast() || !view.shows_whole_board()).then_some(Tip::Zoom),
        is_only_watched.then_some(Tip::Watch),
    ];
    let unread_tip = tips
        .into_iter()
        .flatten()
        .find(|tip| is_playing && !records.tips.contains(tip));

    let has_other_games = open_replay.is_some_and(|replay| *scene == replay.scene);
    let replay = match scene.get() {
        Scene::Chase => replay_banner(&chase, has_other_games),
        Scene::Rover | Scene::Lab => replay_banner(&rover, has_other_games),
    };

    *banner = if *scene == Scene::Lab || *screen == Screen::Playing {
        Banner::None
    } else if loading.is_slow() {
        Banner::Loading
    } else if phase == Some(GamePhase::Editing) {
        Banner::None
    } else if let Some(replay) = replay {
        replay
    } else if unfinished.is_offered && unfinished.listed().next().is_some() {
        Banner::UnfinishedGames
    } else {
        unread_tip.map_or(Banner::None, Banner::Tip)
    };
    wants_banner.0 = *banner != Banner::None;
}

fn replay_banner<G: Playable>(session: &Session<G>, has_other_games: bool) -> Option<Banner> {
    // A save that has been opened stands at its last move, and is there to be played on.
    let has_more = session.has_more_of_replay();
    let is_replay =
        has_more || session.is_replay() && (has_other_games || session.game().is_over());
    is_replay.then_some(Banner::Replay {
        can_take_over: has_more && G::has_player(&session.setup),
    })
}

/// Counts a tip as read once it has stood through a whole game.
fn retire_tip(banner: Res<Banner>, mut records: ResMut<Records>) {
    if let Banner::Tip(tip) = *banner {
        records.tips.insert(tip);
    }
}

/// Puts the tip away for good, or the offer for now.
fn on_close_banner(
    _: On<CloseBanner>,
    banner: Res<Banner>,
    mut unfinished: ResMut<UnfinishedGames>,
    mut records: ResMut<Records>,
) {
    match *banner {
        Banner::Tip(tip) => {
            records.tips.insert(tip);
        }
        Banner::UnfinishedGames => unfinished.is_offered = false,
        Banner::None | Banner::Loading | Banner::Replay { .. } => {}
    }
}

/// Shows the banner, with its buttons at the right and its words in the room that they leave.
fn show_banner(
    mut gui: Gui,
    banner: Res<Banner>,
    scene: Res<State<Scene>>,
    unfinished: Res<UnfinishedGames>,
    replay: Option<Res<OpenReplay>>,
) -> Result {
    if gui.layout.banner.height() < 1.0 {
        return Ok(());
    }
    let mut ui = gui.region("banner", gui.layout.banner, theme::CARD, vec2(16.0, 0.0))?;
    ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
        let text = match *banner {
            Banner::None => return,
            Banner::Loading => {
                let cancel = button(NO_ICON, "Cancel");
                gui.button(ui, cancel, "Stay with this game", Dismiss);
                "Preparing the game…".into()
            }
            Banner::Replay { can_take_over } => {
                if can_take_over {
                    let ask = Navigate::ToDialog(Dialog::TakeOver);
                    gui.button(ui, button(NO_ICON, "Take over"), "Play on from here", ask);
                }
                match replay.filter(|replay| *scene == replay.scene) {
                    Some(replay) => other_games(&mut gui, ui, &replay.bookmark),
                    None => "This is a replay.".into(),
                }
            }
            Banner::UnfinishedGames if gui.layout.is_small() => short_offer(&mut gui, ui),
            Banner::UnfinishedGames => offer(&mut gui, ui, &unfinished),
            Banner::Tip(tip) => {
                let close = button(NO_ICON, "Got it");
                gui.button(ui, close, "Do not show this again", CloseBanner);
                tip_in_words(tip, gui.layout.has_only_touch).into()
            }
        };
        let left_to_right = egui::Layout::left_to_right(Align::Center);
        ui.with_layout(left_to_right, |ui| ui.paragraph(text, theme::TEXT));
    });
    Ok(())
}

/// Adds the buttons that step through a replay, and gives the words that go with them.
fn other_games(gui: &mut Gui, ui: &mut Ui, bookmark: &Bookmark) -> String {
    let number = bookmark.index + 1;
    for (label, exists, event) in [
        ("Next", number < bookmark.games, OtherGameOfReplay::Next),
        ("Previous", number > 1, OtherGameOfReplay::Previous),
    ] {
        ui.add_enabled_ui(exists, |ui| {
            let tip = "Another game of this replay";
            gui.button(ui, button(NO_ICON, label), tip, event)
        });
    }
    format!("A replay: game {number} of {}", bookmark.games)
}

fn short_offer(gui: &mut Gui, ui: &mut Ui) -> String {
    let not_now = button(NO_ICON, "Not now");
    gui.button(ui, not_now, "Keep it for later", CloseBanner);
    let go_on = primary(NO_ICON, "Continue");
    gui.button(ui, go_on, "Go on with it", LoadGame::LatestUnfinished);
    "You left a game unfinished.".into()
}

/// Adds the buttons for the unfinished games, and gives the words that go with them.
fn offer(gui: &mut Gui, ui: &mut Ui, unfinished: &UnfinishedGames) -> String {
    let tip = "Keep it for later, under “Play”";
    gui.button(ui, button(NO_ICON, "Not now"), tip, CloseBanner);
    let games: Vec<_> = unfinished.listed().collect();
    if let [game] = games[..] {
        let discard = button(NO_ICON, "Discard");
        let tip = "It can be taken back under “Play”";
        gui.button(ui, discard, tip, Discard(game.id));
    }
    for (scene, label) in [
        (Scene::Chase, "Continue chase"),
        (Scene::Rover, "Continue mission"),
    ] {
        if let Some(game) = games.iter().find(|game| game.scene() == scene) {
            let response = ui.add(primary(NO_ICON, label));
            if response
                .with_tip_for(&game.title(), &LoadGame::LatestUnfinished)
                .clicked()
            {
                gui.trigger(LoadGame::Unfinished(game.id));
            }
        }
    }
    match &games[..] {
        [game] => format!("You left another game unfinished: {}.", game.title()),
        games => format!("You left {} games unfinished.", games.len()),
    }
}

fn tip_in_words(tip: Tip, has_only_touch: bool) -> &'static str {
    match (tip, has_only_touch) {
        (Tip::Watch, false) => {
            "Dice move everyone here: robbers grab jewels, and the officer arrests any that it \
             meets. Click anyone to inspect them, or press “Play”."
        }
        (Tip::Watch, true) => "Dice move everyone here. Tap “Play” for a game of your own.",
        (Tip::Zoom, false) => {
            "Zoom with the wheel, drag to pan, and press 0 to see everything. F follows what you \
             select."
        }
        (Tip::Zoom, true) => "Pinch to zoom, and drag to pan.",
        (Tip::Retired, _) => "",
    }
}

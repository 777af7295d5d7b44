//! First tips, each shown in the banner until it has been read.

use bevy::prelude::*;

use crate::chase::{Chase, PoliceAi, RobberAi};
use crate::record::{Records, Session, Tip};
use crate::window::app::{GamePhase, Scene, UpdateSet};
use crate::window::board::BoardView;
use crate::window::ui::widgets::Action;
use crate::window::ui::{Banner, Offers, Urgency, WindowLayout};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownTip>();
    app.add_systems(Update, offer_tip.in_set(UpdateSet::Amend));
    app.add_systems(OnEnter(GamePhase::Finale), retire_shown_tip);
    app.add_observer(on_got_it);
}

#[derive(Resource, Default)]
struct ShownTip(Option<Tip>);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct GotIt(Tip);

/// Offers the first tip that applies and is unread.
fn offer_tip(
    scene: Res<State<Scene>>,
    phase: Option<Res<State<GamePhase>>>,
    view: Res<BoardView>,
    chase: Res<Session<Chase>>,
    records: Res<Records>,
    layout: Res<WindowLayout>,
    mut shown: ResMut<ShownTip>,
    mut offers: ResMut<Offers>,
) {
    let is_under_way =
        phase.is_some_and(|phase| *phase == GamePhase::Playing) && !layout.is_playing();
    let is_moved_by_dice = chase.setup.play.is_none()
        && (chase.setup.police_ai, chase.setup.robber_ai) == (PoliceAi::Random, RobberAi::Random);
    let tips = [
        (view.is_vast() || !view.shows_whole_board()).then_some(Tip::Zoom),
        (*scene == Scene::Chase && is_moved_by_dice).then_some(Tip::Watch),
    ];
    shown.0 = tips
        .into_iter()
        .flatten()
        .find(|tip| is_under_way && !records.tips.contains(tip));
    if let Some(tip) = shown.0 {
        let mut banner = Banner::new(
            Urgency::Tip,
            tip_in_words(tip, layout.has_only_touch || layout.is_small()),
        );
        banner.close = Some(Action::new("Got it", "Do not show this again", GotIt(tip)));
        offers.banners.push(banner);
    }
}

/// Counts a tip as read once it has stood through a whole game.
fn retire_shown_tip(shown: Res<ShownTip>, mut records: ResMut<Records>) {
    records.tips.extend(shown.0);
}

/// Puts a tip away for good.
fn on_got_it(got_it: On<GotIt>, mut records: ResMut<Records>) {
    records.tips.insert(got_it.0);
}

fn tip_in_words(tip: Tip, is_phone: bool) -> &'static str {
    match (tip, is_phone) {
        (Tip::Watch, false) => {
            "Dice move everyone here: robbers grab jewels, and the officer arrests them. Pause, and \
             click anyone to inspect them."
        }
        (Tip::Watch, true) => "Dice move everyone here. Pause, and tap anyone to inspect them.",
        (Tip::Zoom, false) => {
            "Zoom with the wheel, drag to pan, and press 0 to see everything. F follows what you \
             select."
        }
        (Tip::Zoom, true) => "Pinch to zoom, and drag to pan.",
        (Tip::Retired, _) => "",
    }
}

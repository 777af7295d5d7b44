//! The banner that offers unfinished games back.

use bevy::prelude::*;

use super::unfinished::{ContinueGame, UnfinishedGames};
use crate::record::Records;
use crate::window::app::{GamePhase, Scene, UpdateSet};
use crate::window::ui::widgets::Action;
use crate::window::ui::{Banner, Offers, Urgency, WindowLayout};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        offer_games
            .in_set(UpdateSet::Amend)
            .run_if(state_exists::<GamePhase>),
    );
    app.add_observer(on_not_now);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct NotNow;

/// Offers the latest game of each scene.
fn offer_games(
    unfinished: Res<UnfinishedGames>,
    records: Res<Records>,
    layout: Res<WindowLayout>,
    mut offers: ResMut<Offers>,
) {
    let games: Vec<_> = unfinished.listed(&records).collect();
    let words = match games[..] {
        _ if !unfinished.is_offered => return,
        [] => return,
        [_] if layout.is_small() => "You left a game unfinished.".into(),
        [game] => format!("You left another game unfinished: {}.", game.title()),
        _ => format!("You left {} games unfinished.", games.len()),
    };
    let mut banner = Banner::new(Urgency::Suggestion, words);
    banner.close = Some(Action::new(
        "Not now",
        "Keep it for later, under “Play”",
        NotNow,
    ));
    if layout.is_small() {
        banner
            .buttons
            .push(Action::new("Continue", "Go on with it", ContinueGame::Latest).primary());
    } else {
        for (scene, label) in [
            (Scene::Chase, "Continue chase"),
            (Scene::Rover, "Continue mission"),
        ] {
            if let Some(game) = games.iter().find(|game| game.scene() == scene) {
                let go_on = Action::new(label, game.title(), ContinueGame::This(game.id));
                banner.buttons.push(go_on.primary());
            }
        }
    }
    offers.banners.push(banner);
}

/// Puts the offer away, until another game is left.
fn on_not_now(_: On<NotNow>, mut unfinished: ResMut<UnfinishedGames>) {
    unfinished.is_offered = false;
}

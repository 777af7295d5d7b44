//! Into the scene: which map is made, so that no mission is ever given away.

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;

use super::playback::Projector;
use super::{MAKING, Show, TITLE};
use crate::game::{Game, Seed};
use crate::record::Session;
use crate::rover::{Making, MarsSettings, Mission, Mode};
use crate::setup::RoverSetup;
use crate::window::app::{Redraw, Scene, UpdateSet};
use crate::window::rover::RoverControls;
use crate::window::session::{GameReplaced, Loading};
use crate::window::ui::theme::icon;
use crate::window::ui::widgets::Action;
use crate::window::ui::{Briefing, close_dialog_on};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        offer_making
            .in_set(UpdateSet::Amend)
            .run_if(in_state(Scene::Rover)),
    );
    app.add_observer(on_show_making);
    app.add_observer(close_dialog_on::<ShowMaking>);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ShowMaking {
    /// Of the mission's own map if the mission is over, and otherwise of a new one.
    OfMission,
    /// Of a new map with these settings.
    OfNew(MarsSettings),
}

/// Offers the scene beside a rover that is being watched, and otherwise in the menu.
fn offer_making(controls: Res<RoverControls>, mut briefing: ResMut<Briefing>) {
    let offer = || Action::new(TITLE, "See the generator at work", ShowMaking::OfMission);
    if controls.is_on_autopilot && briefing.verdict.is_none() {
        briefing.buttons.push(offer());
    }
    briefing.extras.push(offer().with_icon(icon::PLANET));
}

/// Has the generator watched in the background, and then shows the scene.
fn on_show_making(
    wanted: On<ShowMaking>,
    session: Res<Session<Mission>>,
    mut loading: ResMut<Loading>,
) {
    let has_own_map = session.game().is_over() && session.setup.used_seed().is_some();
    let is_own_map = *wanted == ShowMaking::OfMission && has_own_map;
    let mut setup = match is_own_map {
        true => session.setup.clone(),
        false => RoverSetup::new(Seed::random(), Mode::Uplink),
    };
    if let ShowMaking::OfNew(settings) = *wanted {
        setup.settings = settings;
    }
    loading.start(async move {
        let show = Show {
            making: Making::of(&setup.settings, setup.seed).await?,
            setup,
            is_own_map,
            now: 0,
        };
        let mut commands = CommandQueue::default();
        commands.push(|world: &mut World| begin(show, world));
        Ok(commands)
    });
}

/// Entering the scene anew despawns the last map's entities, as it does for a game.
fn begin(show: Show, world: &mut World) {
    world.insert_resource(show);
    world.resource_mut::<Projector>().start();
    world.trigger(GameReplaced(MAKING));
    world.resource_mut::<NextState<Scene>>().set(MAKING);
    world.resource_mut::<Redraw>().request();
}

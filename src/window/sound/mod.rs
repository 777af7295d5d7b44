//! Plays a short sound for each event that has one. The rules never hear of it.

mod cue;

use std::collections::HashMap;

use bevy::audio::Volume;
use bevy::prelude::*;

use self::cue::Cue;
use super::Phase;
use super::profile::Prefs;
use super::table::{News, Staged};
use crate::chase::{self, Chase, ChaseEvent};
use crate::rover::{self, Mission, RoverEvent, Tile};

/// The least time between two playings of one cue, so that a crowd is not a roar.
const GAP: f32 = 0.09;
/// Longer than any cue.
const LIFETIME: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_systems(
        Update,
        (
            play::<Chase>(chase_cue),
            play::<Mission>(rover_cue),
            sweep_up,
        )
            .in_set(Phase::React),
    );
}

/// Each cue that has been made, and when it was last played.
#[derive(Resource, Default)]
struct Library(HashMap<Cue, (Handle<AudioSource>, f32)>);

#[derive(Component)]
struct PlayedAt(f32);

fn chase_cue(event: ChaseEvent) -> Option<Cue> {
    Some(match event {
        ChaseEvent::PickedUp { .. } => Cue::Jewel,
        ChaseEvent::Confiscated { .. } | ChaseEvent::BagFull { .. } => Cue::Thud,
        ChaseEvent::Spilled { .. } => Cue::Spill,
        ChaseEvent::Arrested { .. } => Cue::Siren,
        ChaseEvent::Ended(chase::Outcome::Quit) => Cue::Defeat,
        ChaseEvent::Ended(_) => Cue::Fanfare,
        _ => return None,
    })
}

fn rover_cue(event: RoverEvent) -> Option<Cue> {
    Some(match event {
        RoverEvent::Moved { .. } => Cue::Motor,
        RoverEvent::Blocked { .. } | RoverEvent::Bogged { .. } => Cue::Thud,
        RoverEvent::Collected { .. } => Cue::Jewel,
        RoverEvent::Sighted {
            tile: Tile::Gold, ..
        }
        | RoverEvent::Recharged { .. }
        | RoverEvent::Relayed { .. } => Cue::Ping,
        RoverEvent::Ended(rover::Outcome::Won) => Cue::Fanfare,
        RoverEvent::Ended(rover::Outcome::Trapped) => Cue::Crash,
        RoverEvent::Ended(_) => Cue::Defeat,
        _ => return None,
    })
}

fn play<G: Staged>(cue_of: fn(G::Event) -> Option<Cue>) -> impl System<In = (), Out = ()> {
    IntoSystem::into_system(
        move |mut news: MessageReader<News<G>>,
              (preferences, time): (Res<Prefs>, Res<Time<Real>>),
              mut library: ResMut<Library>,
              mut sources: ResMut<Assets<AudioSource>>,
              mut commands: Commands| {
            let now = time.elapsed_secs();
            for news in news.read().filter(|_| !preferences.muted) {
                let News::Event(event) = *news else { continue };
                let Some(cue) = cue_of(event) else { continue };
                let (source, last) = library.0.entry(cue).or_insert_with(|| {
                    (
                        sources.add(AudioSource {
                            bytes: cue.wav().into(),
                        }),
                        f32::MIN,
                    )
                });
                if now - *last >= GAP {
                    *last = now;
                    commands.spawn((
                        AudioPlayer::new(source.clone()),
                        PlaybackSettings::ONCE.with_volume(Volume::Linear(preferences.volume)),
                        PlayedAt(now),
                    ));
                }
            }
        },
    )
}

/// With no sound device nothing ever finishes playing, so players go by age instead.
fn sweep_up(players: Query<(Entity, &PlayedAt)>, time: Res<Time<Real>>, mut commands: Commands) {
    for (entity, _) in players
        .iter()
        .filter(|(_, played)| time.elapsed_secs() - played.0 > LIFETIME)
    {
        commands.entity(entity).despawn();
    }
}

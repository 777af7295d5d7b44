//! Plays a short sound for each event that has one. The rules never hear of it.

mod cue;

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use bevy::audio::Volume;
use bevy::prelude::*;

use self::cue::Cue;
use super::profile::PlayerPreferences;
use super::session::{GameEvent, Playable};
use crate::chase::{self, Chase, ChaseEvent};
use crate::rover::{self, Mission, RoverEvent, Tile};

/// The least time between two playings of one cue, so that a crowd is not a roar.
const GAP: f32 = 0.09;
/// This is longer than any cue.
const LIFETIME: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sounds>();
    app.add_systems(
        Update,
        (
            play_sounds::<Chase>,
            play_sounds::<Mission>,
            despawn_old_sounds,
        ),
    );
}

/// The cues that have been made so far.
#[derive(Resource, Default)]
struct Sounds(HashMap<Cue, Handle<AudioSource>>);

/// A cue that is being played.
#[derive(Component)]
struct Playing {
    cue: Cue,
    timer: Timer,
}

trait Audible: Playable {
    fn cue(event: Self::Event) -> Option<Cue>;
}

impl Audible for Chase {
    fn cue(event: ChaseEvent) -> Option<Cue> {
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
}

impl Audible for Mission {
    fn cue(event: RoverEvent) -> Option<Cue> {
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
}

/// Plays the cues of the events in this frame.
fn play_sounds<G: Audible>(
    mut events: MessageReader<GameEvent<G>>,
    settings: Res<PlayerPreferences>,
    playing: Query<&Playing>,
    mut sounds: ResMut<Sounds>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut commands: Commands,
) -> Result {
    let cues: HashSet<Cue> = events.read().filter_map(|event| G::cue(event.0)).collect();
    for cue in cues {
        let has_just_started =
            |sound: &Playing| sound.cue == cue && sound.timer.elapsed_secs() < GAP;
        if settings.muted || playing.iter().any(has_just_started) {
            continue;
        }
        let source = match sounds.0.entry(cue) {
            Entry::Occupied(made) => made.into_mut(),
            Entry::Vacant(entry) => entry.insert(sources.add(AudioSource {
                bytes: cue.wav()?.into(),
            })),
        };
        commands.spawn((
            Name::new("Sound"),
            AudioPlayer::new(source.clone()),
            PlaybackSettings::ONCE.with_volume(Volume::Linear(settings.volume)),
            Playing {
                cue,
                timer: Timer::from_seconds(LIFETIME, TimerMode::Once),
            },
        ));
    }
    Ok(())
}

/// Despawns sounds by their age, because with no sound device none ever finishes playing.
fn despawn_old_sounds(
    time: Res<Time>,
    playing: Query<(Entity, &mut Playing)>,
    mut commands: Commands,
) {
    for (entity, mut sound) in playing {
        if sound.timer.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

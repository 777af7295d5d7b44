//! Plays a short sound for each event that has one. The rules never hear of it.

mod cue;

use std::collections::HashMap;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

use self::cue::Cue;
use crate::chase::{self, Chase, ChaseEvent};
use crate::record::Session;
use crate::rover::{self, Mission, RoverEvent, Tile};
use crate::setup::{ChaseSetup, RoverSetup};
use crate::window::app::{PlayerPreferences, Redraw, platform};
use crate::window::session::{GameEvent, Playable};

/// The least time between two playings of one cue, so that a crowd is not a roar.
const GAP: Duration = Duration::from_millis(90);
/// The device is closed after this much silence, which is longer than any cue.
const LONGEST_SILENCE: Duration = Duration::from_secs(4);

pub fn plugin(app: &mut App) {
    app.init_non_send::<Speaker>();
    app.add_systems(
        Update,
        (
            play_sounds::<Chase>,
            play_sounds::<Mission>,
            // Safari opens a device only just after a press, so a page keeps the one that it has.
            close_idle_device.run_if(|| !platform::IS_BROWSER),
        ),
    );
}

/// Bevy's own audio holds the device open for good, which can keep a laptop awake. So the sounds
/// go straight to rodio, the library under it.
#[derive(Default)]
struct Speaker {
    device: Option<MixerDeviceSink>,
    /// When each cue was last played. It is empty once the device has been closed.
    played: HashMap<Cue, Instant>,
}

impl Speaker {
    fn play(&mut self, cue: Cue, volume: f32) {
        if self.played.get(&cue).is_some_and(|at| at.elapsed() < GAP) {
            return;
        }
        if platform::must_renew_sound_device() {
            *self = default();
        }
        // A machine with no device is asked again only after the next silence.
        if self.played.is_empty() {
            if !platform::may_open_sound_device() {
                return;
            }
            self.device = DeviceSinkBuilder::open_default_sink().ok();
        }
        self.played.insert(cue, Instant::now());
        if let Some(device) = &mut self.device {
            device.log_on_drop(false);
            device.mixer().add(cue.sound().amplify(volume));
        }
    }
}

trait Audible: Playable {
    fn cue(event: Self::Event, setup: &Self::Setup) -> Option<Cue>;
}

impl Audible for Chase {
    fn cue(event: ChaseEvent, setup: &ChaseSetup) -> Option<Cue> {
        Some(match event {
            ChaseEvent::PickedUp { .. } => Cue::Jewel,
            ChaseEvent::Confiscated { .. } | ChaseEvent::BagFull { .. } => Cue::Thud,
            ChaseEvent::Spilled { .. } => Cue::Spill,
            ChaseEvent::Arrested { .. } => Cue::Siren,
            ChaseEvent::Ended(chase::Outcome::Quit) => Cue::Defeat,
            ChaseEvent::Ended(outcome) if setup.play.is_some() && !setup.is_success(outcome) => {
                Cue::Defeat
            }
            ChaseEvent::Ended(_) => Cue::Fanfare,
            _ => return None,
        })
    }
}

impl Audible for Mission {
    fn cue(event: RoverEvent, _: &RoverSetup) -> Option<Cue> {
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
    session: Res<Session<G>>,
    preferences: Res<PlayerPreferences>,
    mut speaker: NonSendMut<Speaker>,
) {
    for cue in events
        .read()
        .filter_map(|event| G::cue(event.0, &session.setup))
    {
        if !preferences.muted {
            speaker.play(cue, preferences.volume);
        }
    }
}

/// Closes the device once it has been silent for a while, and wakes the window to do so.
fn close_idle_device(mut speaker: NonSendMut<Speaker>, mut redraw: ResMut<Redraw>) {
    let Some(last) = speaker.played.values().max() else {
        return;
    };
    match LONGEST_SILENCE.checked_sub(last.elapsed()) {
        Some(left) => redraw.request_in(left),
        None => *speaker = default(),
    }
}

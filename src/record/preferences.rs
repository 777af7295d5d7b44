//! How the player likes the window, and where they left off.

use serde::{Deserialize, Serialize};

use super::Speed;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub window_size: [u16; 2],
    pub interface_size: f32,
    pub reduced_motion: bool,
    pub volume: f32,
    pub muted: bool,
    pub chase_speed: Speed,
    pub rover_speed: Speed,
    /// Where the player left off. There is none before the first launch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Stored preferences may name the lab, which was a tab once.
    #[serde(alias = "lab")]
    Chase,
    UnfinishedChase,
    Rover,
    UnfinishedMission,
    CityEditor,
    MarsEditor,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            window_size: [1280, 800],
            interface_size: 1.0,
            reduced_motion: false,
            volume: 0.6,
            muted: false,
            chase_speed: Speed::Normal,
            rover_speed: Speed::Normal,
            place: None,
        }
    }
}

impl Preferences {
    /// Brought into range, since the file can be edited.
    pub fn sanitised(self) -> Self {
        // At instant speed the first game would be over before it was seen.
        let watchable = |speed| match speed {
            Speed::Instant => Speed::Normal,
            _ => speed,
        };
        Self {
            chase_speed: watchable(self.chase_speed),
            rover_speed: watchable(self.rover_speed),
            window_size: self.window_size.map(|side| side.clamp(400, 4096)),
            interface_size: self.interface_size.clamp(0.75, 2.0),
            volume: self.volume.clamp(0.0, 1.0),
            ..self
        }
    }
}

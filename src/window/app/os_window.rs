//! The operating system's window: its size, full screen, and quitting.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{
    Monitor, PrimaryMonitor, WindowCreated, WindowMode, WindowResizeConstraints, WindowResized,
};

use super::events::WindowRequest;
use super::preferences::PlayerPreferences;
use crate::record::Preferences;
use crate::window::app::platform;

/// Room for a title bar and a task bar, whose real sizes cannot be asked for, in logical pixels.
const DESKTOP_MARGIN: Vec2 = Vec2::new(16.0, 100.0);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            fit_to_monitor.run_if(on_message::<WindowCreated>),
            remember_size.run_if(on_message::<WindowResized>),
        ),
    );
    app.add_observer(on_window_request);
}

pub fn primary_window(preferences: &Preferences) -> Window {
    Window {
        title: "gridloot".into(),
        name: Some("gridloot".into()),
        resolution: preferences.window_size.map(u32::from).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 200.0,
            min_height: 140.0,
            ..default()
        },
        // These two are for the browser.
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    }
}

/// Shrinks a new window that is too large for its monitor.
fn fit_to_monitor(
    mut window: Single<&mut Window>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
) {
    // Wayland names no primary monitor, so any other is taken instead.
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    let screen = monitor.physical_size().as_vec2() / window.scale_factor();
    if let Some(size) = size_that_fits(window.size(), screen) {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

/// A smaller size for a window, if it needs one to be seen whole.
fn size_that_fits(window: Vec2, screen: Vec2) -> Option<Vec2> {
    let room = (screen - DESKTOP_MARGIN).max(Vec2::splat(200.0));
    window.cmpgt(room).any().then(|| window.min(room).floor())
}

/// Keeps the window's size for the next start, unless it fills the screen.
fn remember_size(
    _: NonSendMarker,
    window: Single<&Window>,
    mut preferences: ResMut<PlayerPreferences>,
) {
    let size = window.size().round().as_u16vec2().to_array();
    let is_normal =
        window.mode == WindowMode::Windowed && !platform::is_maximised() && window.width() > 1.0;
    if is_normal && preferences.window_size != size {
        preferences.window_size = size;
    }
}

/// Switches full screen on or off, or quits.
fn on_window_request(
    request: On<WindowRequest>,
    mut window: Single<&mut Window>,
    mut exit: MessageWriter<AppExit>,
) {
    match *request {
        WindowRequest::ToggleFullscreen => platform::toggle_full_screen(&mut window),
        WindowRequest::Quit => {
            exit.write(AppExit::Success);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_fits_a_laptop_at_150_per_cent_and_is_left_alone_on_a_large_screen() {
        let window = Vec2::new(1280.0, 800.0);
        let laptop = Vec2::new(1920.0, 1080.0) / 1.5;
        assert_eq!(
            size_that_fits(window, laptop),
            Some(Vec2::new(1264.0, 620.0))
        );
        assert_eq!(size_that_fits(window, Vec2::new(1920.0, 1080.0)), None);
    }
}

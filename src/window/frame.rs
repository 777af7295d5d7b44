//! The operating system's window, the camera, and egui's part in each frame.

use bevy::asset::AssetEventSystems;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowMode, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::{
    EguiContexts, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass, egui,
};

use super::action::{Action, Requests};
use super::profile::Prefs;
use super::table::Table;
use super::wake::Wake;
use super::{Pane, Phase, Scene, theme, widgets};
use crate::art::Art;
use crate::chase::Chase;
use crate::record::Preferences;
use crate::rover::Mission;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(theme::to_bevy(theme::NIGHT)))
        .add_observer(toggle_fullscreen);
    app.add_systems(Startup, |mut commands: Commands| {
        _ = commands.spawn((
            Camera2d,
            Msaa::Off,
            bevy::core_pipeline::tonemapping::Tonemapping::None,
        ))
    });
    app.add_systems(
        PreUpdate,
        (dress, drop_unchanged_modifiers, drop_repeated_presses)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(
        Update,
        (set_icon, set_title, remember_size).after(Phase::Input),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            follow_hand.before(Pane::Board),
            collect_requests.after(Pane::Above),
        ),
    );
    // Otherwise a new glyph can reach the GPU a frame after the text that uses it.
    app.configure_sets(
        PostUpdate,
        AssetEventSystems.after(EguiPostUpdateSet::PostProcessOutput),
    );
    // These systems are many and small, and take turns anyway: handing them to threads costs more.
    let schedules = [
        FixedFirst.intern(),
        FixedUpdate.intern(),
        FixedPostUpdate.intern(),
        Update.intern(),
        EguiPrimaryContextPass.intern(),
    ];
    for label in schedules {
        app.edit_schedule(label, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
}

pub fn window(preferences: &Preferences) -> Window {
    Window {
        title: "gridloot".into(),
        name: Some("gridloot".into()),
        resolution: preferences.window_size.map(u32::from).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 200.0,
            min_height: 140.0,
            ..default()
        },
        ..default()
    }
}

/// Fonts must be there before the first pass, which would otherwise ask for unknown families.
fn dress(mut contexts: EguiContexts, mut is_dressed: Local<bool>) {
    if !*is_dressed && let Ok(ctx) = contexts.ctx_mut() {
        theme::apply(ctx);
        *is_dressed = true;
    }
}

/// bevy_egui reports the modifiers every frame, and egui answers any event with another frame.
fn drop_unchanged_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
            _ => true,
        });
    }
}

/// A held Enter would open a dialog and then answer it. bevy_egui does not mark repeats.
fn drop_repeated_presses(mut inputs: Query<&mut EguiInput>, mut held: Local<Option<egui::Key>>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match *event {
            egui::Event::Key {
                key: key @ (egui::Key::Enter | egui::Key::Space),
                pressed,
                ..
            } => std::mem::replace(&mut *held, pressed.then_some(key)) != Some(key) || !pressed,
            egui::Event::WindowFocused(_) => {
                *held = None;
                true
            }
            _ => true,
        });
    }
}

fn follow_hand(mut contexts: EguiContexts) -> Result {
    widgets::Hand::follow(contexts.ctx_mut()?);
    Ok(())
}

fn collect_requests(
    mut contexts: EguiContexts,
    mut requests: ResMut<Requests>,
    mut wake: ResMut<Wake>,
) -> Result {
    requests.extend(widgets::take_requests(contexts.ctx_mut()?));
    if !requests.is_empty() {
        wake.stir();
    }
    Ok(())
}

/// The marker keeps this on the main thread, where winit's windows live.
fn set_icon(_: NonSendMarker, mut is_set: Local<bool>) {
    const SIDE: u32 = 64;
    if *is_set {
        return;
    }
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            let pixels = Art::Icon
                .rasterise(SIDE)
                .map(|picture| picture.take_demultiplied());
            window.set_window_icon(
                pixels.and_then(|pixels| winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok()),
            );
            *is_set = true;
        }
    });
}

fn set_title(
    scene: Res<Scene>,
    (chase, rover): (Res<Table<Chase>>, Res<Table<Mission>>),
    window: Single<&mut Window>,
) {
    let shown = match *scene {
        Scene::Chase => chase.title(),
        Scene::Rover => rover.title(),
        Scene::Lab => scene.to_string(),
    };
    window
        .into_inner()
        .map_unchanged(|window| &mut window.title)
        .set_if_neq(format!("gridloot: {shown}"));
}

fn remember_size(window: Single<&Window, Changed<Window>>, mut preferences: ResMut<Prefs>) {
    if window.mode == WindowMode::Windowed && window.width() > 1.0 {
        let window_size = [
            window.width().round() as u16,
            window.height().round() as u16,
        ];
        preferences.set_if_neq(Prefs(Preferences {
            window_size,
            ..preferences.0
        }));
    }
}

fn toggle_fullscreen(action: On<Action>, mut window: Single<&mut Window>) {
    if *action == Action::Fullscreen {
        let is_windowed = window.mode == WindowMode::Windowed;
        window.mode = if is_windowed {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}

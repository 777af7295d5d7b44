//! Switching scenes, and opening and closing dialogs.

use bevy::prelude::*;

use crate::window::app::{Dialog, Navigate, Scene, platform};

pub fn plugin(app: &mut App) {
    app.add_observer(on_navigate);
    app.add_systems(Last, offer_back_button);
}

/// Sets the next `Scene` or `Dialog` state.
fn on_navigate(
    navigate: On<Navigate>,
    dialog: Res<State<Dialog>>,
    mut next_scene: ResMut<NextState<Scene>>,
    mut next_dialog: ResMut<NextState<Dialog>>,
) {
    let coming_dialog = match *navigate {
        Navigate::ToScene(wanted) => {
            // Entering the same scene again would despawn and respawn its entities.
            NextState::set_if_neq(&mut next_scene, wanted);
            Dialog::NONE
        }
        Navigate::ToDialog(wanted) if *dialog != wanted => wanted,
        Navigate::ToDialog(_) | Navigate::CloseDialog => Dialog::NONE,
    };
    if *dialog != coming_dialog {
        next_dialog.set(coming_dialog);
    }
}

/// Lets a phone's Back button close the dialog, while there is one.
fn offer_back_button(dialog: Res<State<Dialog>>) {
    platform::treat_back_as_escape(*dialog != Dialog::NONE);
}

/// An observer that closes the dialog once the player has made the choice that it offered.
pub fn close_dialog_on<E: Event>(_: On<E>, mut commands: Commands) {
    commands.trigger(Navigate::CloseDialog);
}

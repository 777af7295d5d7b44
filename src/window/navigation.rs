//! Switching scenes, and opening and closing dialogs.

use bevy::prelude::*;

use super::events::{GiveUp, LoadGame, Navigate, OpenEditor, TakeOver};
use super::states::{Dialog, Scene};

pub fn plugin(app: &mut App) {
    app.add_observer(on_navigate);
    app.add_observer(close_dialog_on::<LoadGame>);
    app.add_observer(close_dialog_on::<GiveUp>);
    app.add_observer(close_dialog_on::<TakeOver>);
    app.add_observer(close_dialog_on::<OpenEditor>);
}

/// Sets the next `Scene` or `Dialog` state.
fn on_navigate(
    navigate: On<Navigate>,
    scene: Res<State<Scene>>,
    dialog: Res<State<Dialog>>,
    mut next_scene: ResMut<NextState<Scene>>,
    mut next_dialog: ResMut<NextState<Dialog>>,
) {
    match *navigate {
        Navigate::ToScene(wanted) => {
            // Entering the same scene again would despawn and respawn its entities.
            NextState::set_if_neq(&mut next_scene, wanted);
            next_dialog.set(Dialog::None);
        }
        Navigate::ToDialog(wanted) => {
            let is_about_a_game = matches!(wanted, Dialog::NewGame | Dialog::GiveUp);
            if *dialog == wanted {
                next_dialog.set(Dialog::None);
            } else if !is_about_a_game || *scene != Scene::Lab {
                next_dialog.set(wanted);
            }
        }
        Navigate::ToForm(scene) => {
            NextState::set_if_neq(&mut next_scene, scene);
            next_dialog.set(Dialog::NewGame);
        }
        Navigate::CloseDialog => next_dialog.set(Dialog::None),
    }
}

/// Closes the dialog once the player has made the choice that it offered.
fn close_dialog_on<E: Event>(_: On<E>, mut next_dialog: ResMut<NextState<Dialog>>) {
    next_dialog.set(Dialog::None);
}

//! What is in front: one scene, and perhaps a dialog over it.

use bevy::prelude::*;

use super::Scene;
use super::action::{Action, Dialog};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>()
        .init_resource::<OpenDialog>()
        .add_observer(answer);
}

#[derive(Resource, Default, PartialEq, Eq, Deref)]
pub struct OpenDialog(pub Option<Dialog>);

fn answer(action: On<Action>, mut scene: ResMut<Scene>, mut open: ResMut<OpenDialog>) {
    open.0 = match *action {
        Action::Show(shown) => {
            scene.set_if_neq(shown);
            None
        }
        Action::Open(Dialog::Choose | Dialog::NewGame | Dialog::GiveUp) if *scene == Scene::Lab => {
            return;
        }
        Action::Open(dialog) => Some(dialog).filter(|&dialog| open.0 != Some(dialog)),
        Action::CloseDialog | Action::GiveUp | Action::Start(_) | Action::Load(_) => None,
        _ => return,
    };
}

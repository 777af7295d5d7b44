//! What the window opens on.

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;

use crate::record::Document;
use crate::rover::Instruction;
use crate::setup::{Blueprint, SetupError};
use crate::window::editor::OpenEditor;
use crate::window::rover::FirstOrders;
use crate::window::saves::{GoBackToLastPlace, prepare_document};
use crate::window::session::Loading;

/// What the command line asks the window to show.
#[derive(Default)]
pub struct Launch {
    pub document: Option<Document>,
    /// For the rover to run at once.
    pub instructions: Vec<Instruction>,
    pub autopilot: bool,
    /// Whether to open the editor: on `blueprint`, or else on what was drawn last.
    pub opens_editor: bool,
    pub blueprint: Option<Blueprint>,
}

impl Launch {
    /// Starts on what was asked for, or else goes back to where the player left off.
    pub(in crate::window) fn start(self, world: &mut World) {
        if let Some(document) = self.document {
            let work = prepare_and_drive(document, self.instructions, self.autopilot);
            world.resource_mut::<Loading>().start(work);
        } else if let Some(blueprint) = self.blueprint {
            world.trigger(OpenEditor::On(Box::new(blueprint)));
        } else if self.opens_editor {
            world.trigger(OpenEditor::Latest(None));
        } else {
            world.trigger(GoBackToLastPlace);
        }
        world.flush();
    }
}

async fn prepare_and_drive(
    document: Document,
    instructions: Vec<Instruction>,
    autopilot: bool,
) -> Result<CommandQueue, SetupError> {
    let mut commands = prepare_document(document).await?;
    if autopilot || !instructions.is_empty() {
        let orders = FirstOrders {
            instructions,
            autopilot,
        };
        commands.push(|world: &mut World| world.insert_resource(orders));
    }
    Ok(commands)
}

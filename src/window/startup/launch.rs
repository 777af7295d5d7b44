//! What the window opens on.

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;

use crate::record::Document;
use crate::rover::Instruction;
use crate::setup::{Blueprint, SetupError, Shared};
use crate::window::editor::OpenEditor;
use crate::window::rover::FirstOrders;
use crate::window::saves::{GoBackToLastPlace, OpenShared, prepare_document};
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
        let has_orders = self.autopilot || !self.instructions.is_empty();
        let orders = has_orders.then_some(FirstOrders {
            instructions: self.instructions,
            autopilot: self.autopilot,
        });
        match (self.document, self.blueprint) {
            // As with a link, a game that is under way on the same board goes on.
            (Some(Document::Fresh(setup)), _) if !has_orders => {
                world.trigger(OpenShared(Shared::Game(Box::new(setup))));
            }
            (Some(document), _) => {
                let work = prepare_and_drive(document, orders);
                world.resource_mut::<Loading>().start(work);
            }
            (None, Some(blueprint)) => world.trigger(OpenEditor::On(Box::new(blueprint))),
            (None, None) if self.opens_editor => world.trigger(OpenEditor::Latest(None)),
            (None, None) => world.trigger(GoBackToLastPlace),
        }
        world.flush();
    }
}

async fn prepare_and_drive(
    document: Document,
    orders: Option<FirstOrders>,
) -> Result<CommandQueue, SetupError> {
    let mut commands = prepare_document(document).await?;
    if let Some(orders) = orders {
        commands.push(|world: &mut World| world.insert_resource(orders));
    }
    Ok(commands)
}

//! What the window holds when it opens.

use bevy::prelude::*;

use super::dealing::Arrival;
use super::notices::Notices;
use super::table::Table;
use crate::chase::Chase;
use crate::game::{Cancel, Seed};
use crate::record::Document;
use crate::rover::{Instruction, Mission, Mode};
use crate::setup::{ChaseSetup, RoverSetup, SetupError};

#[derive(Default)]
pub struct Launch {
    pub document: Option<Document>,
    /// For the rover to run at once.
    pub instructions: Vec<Instruction>,
    pub autopilot: bool,
}

impl Launch {
    pub fn of(document: Document) -> Self {
        Self {
            document: Some(document),
            ..default()
        }
    }

    pub(super) fn install(self, world: &mut World) -> Result<(), SetupError> {
        let never = Cancel::default();
        world.init_resource::<Notices>();
        world.insert_resource(Table::<Chase>::deal(ChaseSetup::default(), &never)?);
        world.insert_resource(Table::<Mission>::deal(
            RoverSetup::new(Seed::random(), Mode::Drive),
            &never,
        )?);
        if let Some(document) = self.document {
            Arrival::prepare(document, &never)?.install(world);
        }
        let mut rover = world.resource_mut::<Table<Mission>>();
        self.instructions
            .into_iter()
            .for_each(|instruction| rover.transmit(instruction));
        if self.autopilot {
            rover.engage_autopilot();
        }
        Ok(())
    }
}

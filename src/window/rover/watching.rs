//! Missions that drive themselves from the start, as the first one does.

use bevy::prelude::*;

use super::controls::RoverControls;
use super::steering::Steering;
use crate::record::Session;
use crate::rover::{Instruction, Mission};
use crate::setup::{RoverSetup, Setup};
use crate::window::app::UpdateSet;
use crate::window::session::{Loading, prepare_game};

pub fn plugin(app: &mut App) {
    // The scene opens as the chase does, on a game that is there to be watched.
    let world = app.world_mut();
    world
        .resource_mut::<Session<Mission>>()
        .leave_to_autopilot();
    world.resource_mut::<RoverControls>().is_on_autopilot = true;

    app.add_systems(
        Update,
        obey_first_orders
            .in_set(UpdateSet::Prepare)
            .run_if(resource_exists::<FirstOrders>),
    );
    app.add_observer(on_watch_mission);
}

/// Starts a mission that the autopilot drives.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct WatchMission(pub RoverSetup);

/// What a mission that has just arrived is to do by itself, as `--commands` and `--autopilot` ask.
#[derive(Resource)]
pub struct FirstOrders {
    pub instructions: Vec<Instruction>,
    pub autopilot: bool,
}

/// Sends the first orders, or hands the mission to the autopilot.
fn obey_first_orders(orders: Res<FirstOrders>, mut steering: Steering, mut commands: Commands) {
    for instruction in &orders.instructions {
        steering.send(instruction.orders());
    }
    if orders.autopilot {
        steering.engage_autopilot();
        if orders.instructions.is_empty() {
            steering.session.leave_to_autopilot();
        }
    }
    commands.remove_resource::<FirstOrders>();
}

/// Starts preparing a mission, with the order that the autopilot is to drive it.
fn on_watch_mission(watch: On<WatchMission>, mut loading: ResMut<Loading>) {
    let setup = Setup::Rover(watch.0.clone());
    loading.start(async move {
        let mut commands = prepare_game(setup).await?;
        let orders = FirstOrders {
            instructions: Vec::new(),
            autopilot: true,
        };
        commands.push(|world: &mut World| world.insert_resource(orders));
        Ok(commands)
    });
}

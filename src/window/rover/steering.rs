//! Driving: a key acts at once in `drive` mode, and adds to a sequence in `uplink` mode.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::controls::{FLAGGED, MISSION_OVER, NO_WAY, RoverControls, RoverInput, is_flagged};
use super::numbers::Number;
use crate::game::Game;
use crate::grid::Position;
use crate::record::Session;
use crate::rover::{Command, Footing, Mission, Mode, Order, Tile, route_through};
use crate::window::app::{Notices, Scene, Target, UpdateSet};
use crate::window::session::{MoveQueue, Playback, PlaybackMode, Selection, ask_to_take_over};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, clear_controls_at_the_end.in_set(UpdateSet::Prepare));
    app.add_observer(on_rover_input.run_if(in_state(Scene::Rover)));
}

/// All that driving changes.
#[derive(SystemParam)]
pub struct Steering<'w> {
    pub session: ResMut<'w, Session<Mission>>,
    pub controls: ResMut<'w, RoverControls>,
    playback: ResMut<'w, Playback<Mission>>,
    queue: ResMut<'w, MoveQueue<Mission>>,
    selection: ResMut<'w, Selection<Mission>>,
}

impl Steering<'_> {
    /// Adds orders to the outbox.
    pub fn send(&mut self, orders: impl IntoIterator<Item = Order>) {
        if !self.session.history.is_in_past() {
            self.controls.release_held_back();
        }
        self.controls.outbox.extend(orders);
        // In the past, the recorded moves would be played first. A new move there replaces them.
        if self.session.history.is_in_past() && self.queue.is_empty() {
            self.queue.extend(self.controls.outbox.pop_front());
        }
    }

    fn drive(&mut self, commands: &[Command]) -> Result<(), String> {
        if self.session.game().is_over() {
            return Err(MISSION_OVER.into());
        }
        match self.session.setup.mode {
            Mode::Uplink => self.controls.draft.extend(commands),
            Mode::Drive => {
                // The first command is made at once, and the rest of a route follows at its pace.
                self.controls.held_back.clear();
                self.controls.outbox = Order::sequence(commands).collect();
                self.queue.extend(self.controls.outbox.pop_front());
            }
        }
        self.session.take_over();
        Ok(())
    }

    /// Refuses, the first time, a draft that is known to wreck the rover.
    fn send_draft(&mut self) -> Result<(), String> {
        let preview = self.controls.preview(self.session.game(), &[]);
        if preview
            .steps
            .iter()
            .any(|(pose, _)| is_flagged(&self.session, pose.at))
        {
            return Err(FLAGGED.into());
        }
        if preview.count(Footing::Fatal) > 0 {
            self.controls.ask_twice_about_trap(&self.session)?;
        }
        let draft = std::mem::take(&mut self.controls.draft);
        self.send(Order::sequence(&draft));
        self.playback.mode = PlaybackMode::Running;
        Ok(())
    }

    /// Selects a cell, and drives there if that is safe.
    fn go_to(&mut self, at: Position) -> Result<(), String> {
        let mission = self.session.game();
        let is_rover = at == mission.status().pose.at;
        self.selection.target = if is_rover {
            Some(Target::Rover)
        } else {
            mission.known_tile(at).map(|_| Target::Cell(at))
        };
        let is_only_looking =
            mission.is_over() || self.session.has_more_of_replay() || self.controls.is_on_autopilot;
        if is_only_looking {
            return Ok(());
        }
        let has_gold = mission.mapper().tile(at) == Some(Tile::Gold);
        if let Some(number) =
            Number::at(&self.session, at).filter(|it| !it.open.is_empty() && !has_gold)
        {
            return self.press_number(&number);
        }
        if is_rover && self.controls.draft.is_empty() {
            return Ok(());
        }
        let route = self.controls.route_to(&self.session, at)?;
        self.drive(&route)
    }

    /// Flags the open cells of a number, or drives through them, if it settles them.
    fn press_number(&mut self, number: &Number) -> Result<(), String> {
        if number.needs_all_its_cells() {
            number.open.iter().for_each(|&at| self.toggle_flag(at));
        } else if number.has_all_its_flags() {
            let mission = self.session.game();
            let route = route_through(
                mission.mapper(),
                self.controls.route_start(mission),
                &number.open,
            );
            if route.is_empty() {
                return Err(NO_WAY.into());
            }
            self.drive(&route)?;
        }
        Ok(())
    }

    fn toggle_flag(&mut self, at: Position) {
        let mission = self.session.game();
        if mission.is_over() || !mission.mapper().is_in_doubt(at) {
            return;
        }
        if !self.session.notes.flags.remove(&at) {
            self.session.notes.flags.insert(at);
        }
        self.session.take_over();
    }

    pub fn engage_autopilot(&mut self) {
        self.controls.is_on_autopilot = true;
        self.controls.starts_from_past = true;
        self.controls.draft.clear();
        self.selection.shows_details = true;
        // In the past, running would play the recorded moves while the autopilot is still planning.
        self.playback.mode = if self.session.history.is_in_past() {
            PlaybackMode::Paused
        } else {
            PlaybackMode::Running
        };
    }

    /// Stops the autopilot where the rover stands, and makes the mission the player's.
    pub fn take_the_wheel(&mut self) {
        if self.controls.is_on_autopilot {
            self.controls.is_on_autopilot = false;
            self.controls.has_taken_wheel = true;
            self.controls.outbox.clear();
            self.controls.held_back.clear();
            self.controls
                .plans
                .replace_from(self.session.history.now(), Vec::new());
            self.session.take_over();
            self.session.mark_hinted();
            self.selection.shows_details = false;
            self.selection.target = None;
        }
    }
}

/// Answers the keys, buttons and clicks that drive the rover.
fn on_rover_input(
    input: On<RoverInput>,

    mut steering: Steering,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if steering.session.has_more_of_replay() && !matches!(*input, RoverInput::Click(_)) {
        return ask_to_take_over(&mut commands);
    }
    let mut result = Ok(());
    match *input {
        RoverInput::Command(command) => {
            steering.take_the_wheel();
            result = steering.drive(&[command]);
        }
        RoverInput::Click(at)
            if steering.controls.is_flagging
                && steering.session.game().mapper().is_in_doubt(at) =>
        {
            steering.toggle_flag(at)
        }
        RoverInput::Click(at) if steering.controls.cell_to_flag == Some(at) => {
            steering.toggle_flag(at)
        }
        RoverInput::Flag(at) => steering.toggle_flag(at),
        RoverInput::FlagSelected => {
            if let Some(Target::Cell(at)) = steering.selection.target {
                steering.toggle_flag(at);
            }
        }
        RoverInput::ToggleFlagging => {
            steering.controls.is_flagging = !steering.controls.is_flagging
        }
        RoverInput::Click(at) => result = steering.go_to(at),
        RoverInput::Send if !steering.controls.draft.is_empty() => result = steering.send_draft(),
        RoverInput::Send => {
            if let Some(Target::Cell(at)) = steering.selection.target
                && steering.controls.outbox.is_empty()
            {
                result = steering.go_to(at);
            }
        }
        RoverInput::Route(ref route) => {
            steering.controls.draft.clear();
            result = steering.drive(route);
        }
        RoverInput::EraseCommand => {
            steering.controls.draft.pop();
        }
        RoverInput::ClearDraft => steering.controls.draft.clear(),

        RoverInput::ToggleAutopilot if steering.session.game().is_over() => {
            result = Err(MISSION_OVER.into())
        }
        RoverInput::ToggleAutopilot if steering.controls.is_on_autopilot => {
            steering.take_the_wheel()
        }
        RoverInput::ToggleAutopilot => steering.engage_autopilot(),
    }
    if let Err(refusal) = result {
        notices.tell(refusal);
    }
}

/// Drops what was still to be run once the mission is over.
fn clear_controls_at_the_end(session: Res<Session<Mission>>, mut controls: ResMut<RoverControls>) {
    if session.game().is_over() {
        *controls = RoverControls {
            is_on_autopilot: controls.is_on_autopilot,
            plans: std::mem::take(&mut controls.plans),
            ..default()
        };
    }
}

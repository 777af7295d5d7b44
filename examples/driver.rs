//! A driver of your own, against the autopilot: `cargo run --example driver`.
//!
//! It goes to the nearest pose that would reveal or collect something, extends the sequence while
//! the next such pose is within four commands, and heads straight for the gold once all of it is
//! sighted. The benchmarks use it as the autopilot's baseline.

use std::collections::{HashSet, VecDeque};

use gridloot::Seed;
use gridloot::grid::Position;
use gridloot::rover::{
    Autopilot, Command, Mapper, Mars, MarsSettings, Mission, Mode, Outcome, Pose, Terrain, Tile,
};

const EXTEND_WITHIN: usize = 4;

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut settings = MarsSettings::default();
    settings.terrain = Terrain::Canyons;
    let mars = Mars::generate(&settings, Seed(1))?;
    let [mut ours, mut theirs] = [mars.clone(), mars].map(|mars| Mission::new(mars, Mode::Uplink));
    finish(&mut ours);
    Autopilot::default().finish(&mut theirs);

    for (name, mission) in [("Our driver", ours), ("The autopilot", theirs)] {
        let mapper = mission.mapper();
        let status = mission.status();
        assert_eq!(mission.outcome(), Some(Outcome::Won));
        println!(
            "{name} spent {}, scored {}, and saw:",
            status.cost(),
            status.score()
        );
        for row in 0..mapper.size().rows() {
            let symbol = |col| {
                mapper
                    .tile(Position::new(row, col))
                    .map_or('?', Tile::symbol)
            };
            println!(
                "{}",
                (0..mapper.size().cols()).map(symbol).collect::<String>()
            );
        }
    }
    Ok(())
}

pub fn finish(mission: &mut Mission) {
    while mission.outcome().is_none() {
        let mapper = mission.mapper();
        let status = mission.status();
        let all_sighted = mapper.sighted_gold().len() == status.gold_left as usize;
        let mut commands = if all_sighted {
            plan(mapper, status.pose, true)
        } else {
            Vec::new()
        };
        if commands.is_empty() {
            commands = plan(mapper, status.pose, false);
        }
        assert!(!commands.is_empty(), "every generated map can be won");
        mission.send(&commands);
    }
}

fn plan(mapper: &Mapper, mut pose: Pose, only_gold: bool) -> Vec<Command> {
    let mut commands = Vec::new();
    // What the sequence so far will have revealed or collected.
    let mut done = HashSet::new();
    let prizes = |pose: Pose| -> Vec<Position> {
        let unseen = pose
            .sensed(mapper.size())
            .into_iter()
            .flatten()
            .filter(|&at| !only_gold && mapper.tile(at).is_none());
        unseen
            .chain(Some(pose.at).filter(|&at| mapper.tile(at) == Some(Tile::Gold)))
            .collect()
    };
    while let Some((leg, end)) = nearest(mapper, pose, |pose| {
        prizes(pose).iter().any(|at| !done.contains(at))
    }) {
        if !only_gold && !commands.is_empty() && leg.len() > EXTEND_WITHIN {
            break;
        }
        commands.extend(leg);
        done.extend(prizes(end));
        pose = end;
    }
    commands
}

fn nearest(
    mapper: &Mapper,
    start: Pose,
    wanted: impl Fn(Pose) -> bool,
) -> Option<(Vec<Command>, Pose)> {
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(Vec::new(), start)]);
    while let Some((commands, pose)) = queue.pop_front() {
        if wanted(pose) {
            return Some((commands, pose));
        }
        let ahead = pose
            .ahead(mapper.size())
            .filter(|&at| mapper.tile(at).is_some_and(Tile::is_safe));
        let exits = [
            (Command::Move, ahead.map(|at| Pose { at, ..pose })),
            (Command::Left, Some(pose.left())),
            (Command::Right, Some(pose.right())),
        ];
        for (command, next) in exits {
            if let Some(next) = next.filter(|&next| seen.insert(next)) {
                queue.push_back(([&commands[..], &[command]].concat(), next));
            }
        }
    }
    None
}

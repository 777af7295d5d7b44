//! The lab: a question, a run in the background, and plots that fill as it goes.

mod panel;
mod plots;
mod question;
mod run;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use self::question::{Metric, Question};
use self::run::Run;
use super::action::Action;
use super::files::{Picker, copy_line};
use super::notices::Notices;
use super::wake::Wake;
use super::{Pane, Phase, Scene};

pub fn plugin(app: &mut App) {
    let is_shown = || resource_equals(Scene::Lab);
    app.init_resource::<Lab>().add_observer(answer).add_systems(
        Update,
        watch_progress.in_set(Phase::React).run_if(is_shown()),
    );
    let panes = (
        plots::show.in_set(Pane::Board),
        panel::side.in_set(Pane::Side),
        panel::bottom.in_set(Pane::Bottom),
    );
    app.add_systems(EguiPrimaryContextPass, panes.run_if(is_shown()));
}

#[derive(Resource, Default)]
struct Lab {
    question: Question,
    run: Option<Run>,
    /// How many have been started, so that each begins scrolled to its top.
    runs: u32,
    focus: Focus,
}

/// Which part of the results the plots show.
#[derive(Clone, Copy, Default)]
struct Focus {
    /// `None` follows the variant that answers the question.
    variant: Option<usize>,
    metric: Metric,
    measure: usize,
    places: usize,
}

fn answer(
    action: On<Action>,
    scene: Res<Scene>,
    mut lab: ResMut<Lab>,
    mut notices: ResMut<Notices>,
    mut picker: ResMut<Picker>,
    mut contexts: EguiContexts,
) {
    match (&*action, &lab.run) {
        _ if *scene != Scene::Lab => {}
        (Action::RunLab, _) => match Run::start(&lab.question) {
            Ok(run) => {
                lab.focus = Focus {
                    metric: lab.question.metric,
                    measure: run.experiment().subject.headline,
                    ..default()
                };
                lab.run = Some(run);
                lab.runs += 1;
            }
            Err(error) => notices.warn(error),
        },
        (Action::StopLab | Action::Escape, Some(run)) => run.stop(),
        (Action::Share, Some(run)) => copy_line(run.command_line(), &mut contexts, &mut notices),
        (Action::Save, Some(run)) => {
            let csv = run.csv();
            picker.save_as("lab.csv", move |path| {
                crate::record::write_atomically(path, &csv)
            });
        }
        _ => {}
    }
}

fn watch_progress(lab: Res<Lab>, mut wake: ResMut<Wake>) {
    if lab.run.as_ref().is_some_and(Run::is_running) {
        wake.poll();
    }
}

//! The lab: a question, a run in the background, and plots that fill as it goes.

mod panel;
mod plots;
mod question;
mod run;

use bevy::prelude::*;

use self::question::{Metric, Question};
use self::run::Run;
use super::events::{LabInput, Save, Share};
use super::files::FileDialog;
use super::job::JobContext;
use super::notices::Notices;
use super::sharing::Copier;
use super::states::Scene;
use super::system_sets::UpdateSet;
use crate::setup::printable;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lab>();
    app.add_plugins((panel::plugin, plots::plugin));
    app.add_systems(
        Update,
        watch_run
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(Scene::Lab)),
    );
    app.add_observer(on_lab_input);
    app.add_observer(on_save.run_if(in_state(Scene::Lab)));
    app.add_observer(on_share.run_if(in_state(Scene::Lab)));
}

#[derive(Resource, Default)]
struct Lab {
    question: Question,
    run: Option<Run>,
    /// How many runs have been started, so that each begins scrolled to its top.
    runs: u32,
    shown: ShownResults,
}

/// Which part of the results the plots show.
#[derive(Clone, Copy, Default)]
struct ShownResults {
    /// `None` follows the variant that answers the question.
    variant: Option<usize>,
    metric: Metric,
    /// The histogram's, as an index into `Subject::measures`.
    measure: usize,
    /// The heat map's, as an index into `Subject::places`.
    places: usize,
}

/// Starts a run, or stops it.
fn on_lab_input(input: On<LabInput>, mut lab: ResMut<Lab>, mut notices: ResMut<Notices>) {
    match *input {
        LabInput::Run => match Run::start(&lab.question) {
            Ok(run) => {
                let subject = run.experiment().subject;
                lab.shown = ShownResults {
                    metric: lab.question.metric.suited_to(run.experiment()),
                    measure: subject.index_of(subject.headline),
                    ..default()
                };
                lab.run = Some(run);
                lab.runs += 1;
            }
            Err(error) => notices.warn(error),
        },
        LabInput::Stop => {
            notices.clear();
            if let Some(run) = &mut lab.run {
                run.stop();
            }
        }
    }
}

/// Saves the results as CSV.
fn on_save(_: On<Save>, lab: Res<Lab>, mut dialog: ResMut<FileDialog>) {
    if let Some(csv) = lab.run.as_ref().map(Run::csv) {
        dialog.save_as("lab.csv", || Ok(csv));
    }
}

/// Copies the command line that repeats the run.
fn on_share(_: On<Share>, lab: Res<Lab>, mut copier: Copier) {
    match lab.run.as_ref().map(Run::command_line) {
        Some(Ok(line)) => copier.copy(&line, format!("Copied: {}", printable(&line))),
        Some(Err(error)) => copier.notices.warn(error),
        None => {}
    }
}

/// Draws the plots again now and then while the run goes on, and reports a worker that failed.
fn watch_run(mut lab: ResMut<Lab>, mut context: JobContext) {
    if let Some(run) = &mut lab.run {
        run.collect_workers(&mut context);
    }
}

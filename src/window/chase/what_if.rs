//! What-ifs: the buttons that edit a watched chase, and how it ends with and without the edits.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Id, Layout, Ui, vec2};

use crate::chase::{Chase, Edit, Figure};
use crate::game::Game;
use crate::grid::Position;
use crate::inspect::{Comparison, Target};
use crate::record::{Moment, Session};
use crate::window::app::{Dismiss, InputEvent, Job, JobContext, Notices, Scene, Select, UpdateSet};
use crate::window::inspector::text_link;
use crate::window::session::{CurrentGame, Playback, Selection, TimeJumped, init_game_resource};
use crate::window::ui::widgets::{Action, Gui, Widgets, WithTip};
use crate::window::ui::{FINGER, theme};
use crate::words::name_of;

pub fn plugin(app: &mut App) {
    init_game_resource::<WhatIf>(app, Scene::Chase);
    app.add_systems(
        Update,
        compare_endings
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(Scene::Chase)),
    );
    app.add_observer(on_what_if_input.run_if(in_state(Scene::Chase)));
    app.add_observer(on_dismiss);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum WhatIfInput {
    /// Switches the selected robber's `Greedy`.
    SwitchGreedy,
    /// Makes the next click on the board say where this figure is to stand.
    Lift(Figure),
    PutOn(Position),
    PutBack,
    /// Forgets every what-if, and all that came after the first.
    TakeBack,
}

#[derive(Resource, Default)]
pub struct WhatIf {
    /// The figure that is waiting for a cell.
    pub lifted: Option<Figure>,
    /// The edits of this line of play, each with the moment just before it.
    edits: Vec<(Moment, Edit)>,
    job: Job<Comparison>,
    comparison: Option<Comparison>,
}

/// Edits the chase, or says why that cannot be done.
fn on_what_if_input(
    input: On<WhatIfInput>,
    mut what_if: ResMut<WhatIf>,
    mut session: ResMut<Session<Chase>>,
    mut playback: ResMut<Playback<Chase>>,
    mut jumps: MessageWriter<TimeJumped>,
    mut notices: ResMut<Notices>,
    selection: Res<Selection<Chase>>,
    mut commands: Commands,
) {
    let edit = match (*input, selection.target, what_if.lifted) {
        (WhatIfInput::SwitchGreedy, Some(Target::Figure(Figure::Robber(robber))), _) => {
            let greedy = !session.game().is_greedy(robber.into());
            Edit::SetGreedy { robber, greedy }
        }
        (WhatIfInput::SwitchGreedy, ..) => return notices.tell("Select a robber first."),
        (WhatIfInput::PutOn(to), _, Some(figure)) => Edit::Place { figure, to },
        (WhatIfInput::PutOn(_) | WhatIfInput::PutBack, ..) => return what_if.lifted = None,
        (WhatIfInput::Lift(figure), ..) => {
            what_if.lifted = Some(figure);
            return playback.pause();
        }
        (WhatIfInput::TakeBack, ..) => {
            if let Some(&(first, _)) = what_if.edits.first() {
                session.cut_back_to(first);
                jumps.write(TimeJumped);
            }
            return playback.pause();
        }
    };
    match session.what_if(edit) {
        Ok(()) => {
            playback.pause();
            jumps.write(TimeJumped);
            if let Some(figure) = what_if.lifted.take() {
                Select::This(Target::Figure(figure)).trigger(&mut commands);
            }
        }
        Err(reason) => notices.tell(format!("{reason}.")),
    }
}

/// Puts down the figure that was waiting for a cell.
fn on_dismiss(_: On<Dismiss>, mut what_if: ResMut<WhatIf>) {
    what_if.lifted = None;
}

/// Has both lines of play run to their ends in the background, whenever the edits are others.
fn compare_endings(
    current: CurrentGame<Chase>,
    mut what_if: ResMut<WhatIf>,
    mut context: JobContext,
) {
    if !current.playback.is_stepping() {
        what_if.lifted = None;
    }
    let session = &current.session;
    if session.is_changed() && !session.what_ifs().eq(what_if.edits.iter().copied()) {
        what_if.edits = session.what_ifs().collect();
        what_if.comparison = None;
        match session.compare_what_ifs() {
            Some(work) => what_if.job.start(work),
            None => what_if.job.cancel(),
        }
    }
    if let Some(comparison) = what_if.job.take_answer(&mut context) {
        what_if.comparison = Some(comparison);
    }
}

impl WhatIf {
    /// Shows the edits that can be made to a figure just now, if there are any.
    pub fn show_buttons(
        &self,
        gui: &mut Gui,
        ui: &mut Ui,
        current: &CurrentGame<Chase>,
        figure: Figure,
    ) {
        let chase = current.game();
        let can_be_edited = current.playback.is_stepping()
            && current.session.why_no_what_if().is_none()
            && chase.position_of(figure).is_some()
            && !chase.is_over();
        if !can_be_edited {
            return;
        }
        let size = vec2(0.0, 28.0);
        let row = Layout::left_to_right(Align::Center);
        let height = if gui.layout.is_small() { FINGER } else { 30.0 };
        ui.allocate_ui_with_layout(vec2(ui.available_width(), height), row, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            ui.line("What if", theme::bold(13.0), theme::ACCENT);
            if let Figure::Robber(_) = figure {
                let label = if chase.is_greedy(figure) {
                    "Ordinary?"
                } else {
                    "Greedy?"
                };
                let tip = "Switch its Greedy component, from this moment on";
                Action::new(label, tip, WhatIfInput::SwitchGreedy).show(gui, ui, size);
            }
            let tip = "Put it on an empty street of your choice";
            Action::new("Elsewhere?", tip, WhatIfInput::Lift(figure)).show(gui, ui, size);
        });
    }

    /// Shows what is being asked, and the answer.
    pub fn show(&self, gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>) {
        let top = ui.cursor().top();
        if let Some(figure) = self.lifted {
            ui.card(|ui| ask_for_cell(gui, ui, current, figure));
        } else if let Some(&(_, last)) = self.edits.last() {
            ui.card(|ui| self.show_answer(gui, ui, last));
        }
        // The button that was pressed may be a long way from here, so what is new is scrolled to.
        let shown = (self.lifted, self.edits.len(), self.comparison.is_some());
        let slot = Id::new("what-if");
        let before =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(slot, shown), shown));
        if before != shown && ui.cursor().top() > top {
            ui.scroll_to_rect(ui.min_rect().with_min_y(top), None);
        }
    }

    fn show_answer(&self, gui: &mut Gui, ui: &mut Ui, last: Edit) {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 0.0;
        let question = match self.edits.len() {
            1 => format!("What if {last}?"),
            count => format!("What if {last}, and {} more?", count - 1),
        };
        ui.paragraph(question, theme::ACCENT);
        match &self.comparison {
            Some(comparison) => {
                ui.paragraph(comparison.verdict(), theme::TEXT);
                for (name, end) in [("With", comparison.with), ("Without", comparison.without)] {
                    ui.paragraph(format!("{name}: {}", end.in_words()), theme::MUTED);
                }
            }
            None => ui.paragraph("Playing both games to their ends…", theme::MUTED),
        }
        let link = text_link(ui, "Go back to the game without it", 13.0);
        let link = link.with_tip("Forget the what-ifs, and the moves since the first of them");
        if gui.is_pressed(&link, "take back") {
            gui.trigger(WhatIfInput::TakeBack);
        }
    }
}

/// The keys choose a cell by selecting it, so they get a button for putting the figure there.
fn ask_for_cell(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<Chase>, figure: Figure) {
    let name = name_of(current.game(), figure);
    ui.paragraph(format!("Choose an empty street for {name}."), theme::ACCENT);
    let mut buttons = vec![Action::new(
        "Cancel",
        "Leave it where it is",
        WhatIfInput::PutBack,
    )];
    if let Some(Target::Cell(at)) = current.selection.target {
        let tip = "Shift and the arrows choose another cell";
        buttons.push(Action::new(
            format!("Put it on {at}"),
            tip,
            WhatIfInput::PutOn(at),
        ));
    }
    Action::show_row(&buttons, gui, ui);
}

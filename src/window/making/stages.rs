//! The strip of stages, what the present one does, and its source.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, vec2};

use super::{MAKING, Show};
use crate::window::app::{Dialog, GuiSet, JumpInTime, Navigate, PlaybackInput};
use crate::window::inspector::{Chip, ChipLook, chips, show_code, text_link};
use crate::window::ui::widgets::{Gui, Widgets, WithTip};
use crate::window::ui::{modal, theme, while_open};

pub const STAGE_SOURCE: Dialog = Dialog::named("stage's source");

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_strip.after(GuiSet::Banner).before(GuiSet::BottomBar),
            while_open(STAGE_SOURCE, show_source),
        )
            .run_if(in_state(MAKING)),
    );
}

/// Shows the stages under the board. A phone has no strip, and shows them in its panel.
fn show_strip(mut gui: Gui, show: Res<Show>) -> Result {
    let strip = gui.layout.strip;
    if strip.height() > 0.0 {
        let mut ui = gui.region("strip", strip, theme::PANEL, vec2(12.0, 10.0))?;
        let foot = strip.bottom() - 0.5;
        ui.painter()
            .hline(strip.x_range(), foot, (1.0, theme::RAISED));
        stages(&mut gui, &mut ui, &show);
    }
    Ok(())
}

/// A chip for each stage, which runs from there, and the words for the present one.
pub fn stages(gui: &mut Gui, ui: &mut Ui, show: &Show) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 0.0;
    let stages = show.making.stages();
    let mut all = Vec::new();
    for (number, (stage, steps)) in (1..).zip(&stages) {
        let stage = stage.description();
        let has_begun = steps.start <= show.now;
        all.push(Chip {
            label: format!("{number} {}", stage.name),
            tip: format!("{}\nGo to its start", stage.sentence),
            look: if has_begun {
                ChipLook::Done
            } else {
                ChipLook::Idle
            },
            caption: None,
        });
    }
    if let Some(nth) = chips(gui, ui, &all, Some(show.stage_number())) {
        gui.trigger(JumpInTime::To(stages[nth].1.start));
        gui.trigger(PlaybackInput::TogglePause);
    }
    ui.horizontal_wrapped(|ui| {
        // The link comes first, so that it stays in one place from stage to stage.
        let open_source = Navigate::ToDialog(STAGE_SOURCE);
        let link = text_link(ui, "Source", 13.0);
        if link.with_tip_for("Read this stage", &open_source).clicked() {
            gui.trigger(open_source);
        }
        ui.paragraph(show.step().stage.description().sentence, theme::TEXT);
    });
    ui.paragraph(&show.step().news, theme::SENSOR);
}

/// Shows how the stage's file opens, and then the very function that is at work.
fn show_source(mut gui: Gui, show: Res<Show>) -> Result {
    let stage = show.step().stage.description();
    modal(&mut gui, stage.name, 740.0, |_, ui| {
        ui.paragraph(stage.explanation(), theme::TEXT);
        show_code(ui, &stage.source.path(), &stage.source.code());
    })
}

//! The editor's side panel and bottom bar.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Label, RichText, Ui, vec2};

use super::EDITOR;
use super::changes::{EditorInput, Tool};
use super::drawings::DRAWINGS;
use super::state::{Editor, palette_of};
use super::switching::{LeaveEditor, TryDrawing};
use crate::art::Art;
use crate::chase::{Census, Dollars, Solutions};
use crate::grid::Size;
use crate::rover::Tile;
use crate::setup::{Analysis, Configurable, Piece, Setup, SetupError, value_label};
use crate::window::app::{GuiSet, Navigate, Notices, UpdateSet};
use crate::window::saves::save_and_share_actions;
use crate::window::ui::theme::{self, icon};
use crate::window::ui::widgets::{
    Form, Gui, NO_ICON, Widgets, WithTip, button, by_typing, count_field, primary,
};
use crate::window::ui::{Briefing, HelpPage, Offers, side_panel};

const TOOLS_IN_A_ROW: usize = 5;
const TOOL_ART_SIDE: f32 = 32.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        write_briefing
            .in_set(UpdateSet::Brief)
            .run_if(in_state(EDITOR)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_side_panel.in_set(GuiSet::SidePanel),
            show_bottom_bar.in_set(GuiSet::BottomBar),
        )
            .run_if(in_state(EDITOR)),
    );
}

const EDITOR_HELP: HelpPage = HelpPage {
    title: "The editor",
    rules: "Pick a piece, and click or drag on the board. Move drags a piece, and selects it. \
            What keeps the board from being played is crossed out as you draw. Try it plays the \
            board, and Edit comes back. Save writes a scenario or a map, and Share copies its \
            code.",
    legend: Vec::new,
};

/// Names the scene, and offers to save and to share the drawing.
fn write_briefing(mut briefing: ResMut<Briefing>, mut offers: ResMut<Offers>) {
    briefing.title = "Editor".into();
    briefing.help = EDITOR_HELP;
    offers.menu.extend(save_and_share_actions());
}

/// A piece's art and its name.
pub fn look_of(piece: Piece) -> (Option<Art>, &'static str) {
    match piece {
        Piece::Nothing | Piece::Tile(Tile::Ground) => (None, "Erase"),
        Piece::Building => (Some(Art::Building), "Building"),
        Piece::Jewel => (Some(Art::JewelOdd), "Jewel"),
        Piece::Robber => (Some(Art::Robber), "Robber"),
        Piece::GreedyRobber => (Some(Art::GreedyRobber), "Greedy"),
        Piece::Officer => (Some(Art::Officer), "Officer"),
        Piece::Rover(_) => (Some(Art::Rover), "Rover"),
        Piece::Tile(tile) => (Art::of_tile(tile), tile.name()),
    }
}

/// Shows the palette, the checks and the rules.
fn show_side_panel(mut gui: Gui, editor: Res<Editor>, mut notices: ResMut<Notices>) -> Result {
    side_panel(&mut gui, "editor-side", |gui, ui| {
        if !gui.layout.is_narrow() {
            ui.section("Draw");
        }
        palette(gui, ui, &editor);
        ui.card(|ui| checks(gui, ui, &editor));
        if let Some(note) = &editor.note {
            ui.paragraph(note, theme::MUTED);
        }

        ui.section("Size and rules");
        match size_fields(ui, editor.blueprint.size()) {
            Ok(size) if size == editor.blueprint.size() => {}
            Ok(size) => gui.trigger(EditorInput::Resize(size)),
            Err(refusal) => notices.tell(refusal),
        }
        let rules = match &editor.blueprint.rules {
            Setup::Chase(rules) => rules_form(ui, rules).map(Setup::Chase),
            Setup::Rover(rules) => rules_form(ui, rules).map(Setup::Rover),
        };
        match rules {
            Ok(rules) if rules == editor.blueprint.rules => {}
            Ok(rules) => gui.trigger(EditorInput::SetRules(Box::new(rules))),
            Err(refusal) => notices.tell(refusal),
        }

        // It comes last, so that nothing moves when the selection changes.
        alter_button(gui, ui, &editor);
    })
}

fn palette(gui: &mut Gui, ui: &mut Ui, editor: &Editor) {
    let mut tools = vec![Tool::Move, Tool::Put(Piece::Nothing)];
    tools.extend(palette_of(&editor.blueprint).iter().copied().map(Tool::Put));
    for row in tools.chunks(TOOLS_IN_A_ROW) {
        ui.columns(TOOLS_IN_A_ROW, |columns| {
            for (ui, &tool) in columns.iter_mut().zip(row) {
                tool_button(gui, ui, tool, tool == editor.tool);
            }
        });
    }
}

fn tool_button(gui: &mut Gui, ui: &mut Ui, tool: Tool, is_chosen: bool) {
    let ((art, name), symbol, tip) = match tool {
        Tool::Move => (
            (None, "Move"),
            icon::HAND_GRABBING,
            "Drag a piece, or click it to select it",
        ),
        Tool::Put(piece) => (look_of(piece), icon::ERASER, "Click or drag on the board"),
    };
    let choose = EditorInput::Choose(tool);
    let tile = ui
        .row(54.0, theme::CARD, is_chosen)
        .with_tip_for(tip, &choose);
    let inside = egui::UiBuilder::new()
        .max_rect(tile.rect.shrink2(vec2(0.0, 4.0)))
        .layout(egui::Layout::top_down(Align::Center));
    let mut inside = ui.new_child(inside);
    inside.spacing_mut().item_spacing.y = 0.0;
    match art {
        Some(art) => gui.art(&mut inside, art, TOOL_ART_SIDE),
        None => {
            let symbol = RichText::new(symbol).font(theme::icons(24.0));
            inside.add_sized([TOOL_ART_SIDE; 2], Label::new(symbol).selectable(false));
        }
    }
    let name = RichText::new(value_label(name)).font(theme::plain(11.5));
    inside.add(Label::new(name).selectable(false).extend());
    if tile.clicked() {
        gui.trigger(choose);
    }
}

fn checks(gui: &mut Gui, ui: &mut Ui, editor: &Editor) {
    // The card keeps its height, so that the fields under it stay where they are.
    ui.set_min_height(72.0);
    for fault in &editor.faults {
        ui.paragraph(fault.words, theme::DANGER);
    }
    match editor.analysis {
        None if editor.analysing.is_running() => {
            ui.paragraph("It can be played. Working out more…", theme::MUTED)
        }
        None => {}
        Some(Analysis::Par(par)) => {
            ui.paragraph(format!("It can be played. Par is {par}."), theme::GOOD)
        }
        Some(Analysis::NoPar) => {
            let words = "It can be played, but has no par: the battery strands the autopilot.";
            ui.paragraph(words, theme::ACCENT);
        }
        Some(Analysis::Buried(Some(level))) => ui.paragraph(
            format!("It needs no guess, and its level is {level}."),
            theme::GOOD,
        ),
        Some(Analysis::Buried(None)) => {
            ui.paragraph("It can be played, but it needs a guess.", theme::ACCENT)
        }
        Some(Analysis::Puzzle(census)) => solutions(gui, ui, census, &editor.blueprint.rules),
        Some(Analysis::TooLargeToTell) => {
            let words = "It can be played, but is too large for the solver to tell more.";
            ui.paragraph(words, theme::ACCENT);
        }
        Some(Analysis::NoPuzzle) => {
            ui.paragraph("It can be played.", theme::GOOD);
            let words =
                "The solver checks puzzles: one robber, who must bribe, against bloodhounds.";
            ui.paragraph(words, theme::MUTED);
        }
    }
}

fn solutions(gui: &mut Gui, ui: &mut Ui, census: Census, rules: &Setup) {
    let (words, colour) = match census.solutions {
        Solutions::None => ("No line reaches the bribe.", theme::DANGER),
        Solutions::One => ("Exactly one line wins: a true puzzle.", theme::GOOD),
        Solutions::Several => ("Several lines reach the bribe.", theme::ACCENT),
    };
    let best = census.best_haul;
    let bound = if census.is_best_proved {
        ""
    } else {
        "at least "
    };
    ui.paragraph(
        format!("{words}\nThe best haul is {bound}{best:#}."),
        colour,
    );
    if let Setup::Chase(rules) = rules
        && census.is_best_proved
        && best > Dollars(0)
        && best != rules.settings.bribe
    {
        let mut rules = rules.clone();
        rules.settings.bribe = best;
        let set_bribe = EditorInput::SetRules(Box::new(Setup::Chase(rules)));
        let label = button(NO_ICON, &format!("Make the bribe {best:#}"));
        gui.button(ui, label, "Then only the best lines win", set_bribe);
    }
}

/// Shows the size, and gives it as the player has left it.
fn size_fields(ui: &mut Ui, size: Size) -> Result<Size, String> {
    let [mut rows, mut cols] = [size.rows(), size.cols()].map(|side| side.to_string());
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 24.0) / 2.0;
        count_field(ui, &mut rows, width).with_tip_and("Rows", by_typing);
        ui.colored_label(theme::MUTED, "×");
        count_field(ui, &mut cols, width).with_tip_and("Columns", by_typing);
    });
    let number = |text: String| {
        text.trim()
            .parse()
            .map_err(|_| format!("{text:?} is not a number of cells"))
    };
    Size::new(number(rows)?, number(cols)?).map_err(|refusal| refusal.to_string())
}

/// Shows the rules, and gives them as the player has left them.
fn rules_form<S: Configurable>(ui: &mut Ui, rules: &S) -> Result<S, SetupError> {
    let of_board = S::SETTINGS.iter().filter(|setting| setting.shapes_board);
    let hidden: Vec<_> = of_board
        .map(|setting| setting.name)
        .chain(["seed"])
        .collect();
    let mut form = Form::of(rules.clone());
    form.show(ui, 1, &hidden);
    form.read()
}

fn alter_button(gui: &mut Gui, ui: &mut Ui, editor: &Editor) {
    let (symbol, label) = match editor.selected.map(|at| editor.blueprint.piece_at(at)) {
        Some(Piece::Robber) => (icon::SKETCH_LOGO, "Make this robber greedy"),
        Some(Piece::GreedyRobber) => (icon::USER, "Make this robber ordinary"),
        Some(Piece::Rover(_)) => (icon::ARROW_CLOCKWISE, "Turn the rover"),
        _ => return,
    };
    gui.button(ui, button(symbol, label), label, EditorInput::AlterSelected);
}

/// Shows undo and redo, and the ways out of the editor.
fn show_bottom_bar(mut gui: Gui, editor: Res<Editor>) -> Result {
    let area = gui.layout.bottom;
    let mut ui = gui.region("editor-bottom", area, theme::PANEL, vec2(12.0, 0.0))?;
    let is_wide = gui.layout.bottom.width() > 600.0;
    ui.horizontal_centered(|ui| {
        let list = button(icon::SQUARES_FOUR, if is_wide { "Drawings" } else { "" });
        let to_list = Navigate::ToDialog(DRAWINGS);
        gui.button(ui, list, "All your drawings", to_list);
        for (symbol, label, tip, is_possible, input) in [
            (
                icon::ARROW_COUNTER_CLOCKWISE,
                "Undo",
                "Undo",
                !editor.earlier.is_empty(),
                EditorInput::Undo,
            ),
            (
                icon::ARROW_CLOCKWISE,
                "Redo",
                "Redo",
                !editor.undone.is_empty(),
                EditorInput::Redo,
            ),
            (
                icon::TRASH,
                "Clear",
                "Clear the board. A copy stays among your drawings",
                true,
                EditorInput::Clear,
            ),
        ] {
            let labelled = button(symbol, if is_wide { label } else { "" });
            ui.add_enabled_ui(is_possible, |ui| gui.button(ui, labelled, tip, input));
        }
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            let style = if editor.faults.is_empty() {
                primary
            } else {
                button
            };
            let tip = "Play this board. The same key comes back to it";
            gui.button(ui, style(icon::PLAY, "Try it"), tip, TryDrawing);
            let label = if is_wide { "Back to the game" } else { "Game" };
            let back = button(icon::ARROW_U_UP_LEFT, label);
            gui.button(ui, back, "It is just as you left it", LeaveEditor);
        });
    });
    Ok(())
}

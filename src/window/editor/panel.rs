//! The editor's side panel and bottom bar.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Align2, Ui, vec2};

use super::desk::Desk;
use super::{Editable, is_editing};
use crate::art::Art;
use crate::chase::{Census, Dollars, Solutions};
use crate::grid::Size;
use crate::rover::Tile;
use crate::setup::{Analysis, Configurable, Piece, Setup, value_label};
use crate::window::events::{EditorInput, LeaveEditor, ToggleEditor, Tool};
use crate::window::panels::side_panel;
use crate::window::session::CurrentGame;
use crate::window::system_sets::GuiSet;
use crate::window::theme;
use crate::window::widgets::{
    Form, Gui, NO_ICON, Widgets, WithTip, button, by_typing, count_field, icon, keys_or_tab,
    primary,
};

const TOOLS_IN_A_ROW: usize = 5;

pub fn game_plugin<G: Editable>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_side_panel::<G>.in_set(GuiSet::SidePanel),
            show_bottom_bar::<G>.in_set(GuiSet::BottomBar),
        )
            .run_if(is_editing::<G>()),
    );
}

/// A piece's art and its name.
pub fn look_of(piece: Piece) -> (Option<Art>, &'static str) {
    match piece {
        Piece::Nothing | Piece::Tile(Tile::Ground) => (None, "Erase"),
        Piece::Building => (Some(Art::Building), "Building"),
        Piece::Jewel => (Some(Art::JewelMid), "Jewel"),
        Piece::Robber => (Some(Art::Robber), "Robber"),
        Piece::GreedyRobber => (Some(Art::GreedyRobber), "Greedy"),
        Piece::Officer => (Some(Art::Officer), "Officer"),
        Piece::Rover(_) => (Some(Art::Rover), "Rover"),
        Piece::Tile(tile) => (Art::of_tile(tile), tile.name()),
    }
}

/// Shows the palette, the checks, the inspector and the rules.
fn show_side_panel<G: Editable>(
    mut gui: Gui,
    current: CurrentGame<G>,
    desk: Res<Desk<G>>,
) -> Result {
    side_panel(&mut gui, "editor-side", |gui, ui| {
        if !gui.layout.is_narrow {
            ui.section("Draw");
        }
        palette(gui, ui, &desk);
        ui.card(|ui| checks(gui, ui, &desk));
        if let Some(note) = &desk.note {
            ui.paragraph(note, theme::MUTED);
        }

        ui.section("Size and rules");
        size_fields(gui, ui, desk.blueprint.size());
        let changed_rules = match &desk.blueprint.rules {
            Setup::Chase(rules) => rules_form(ui, rules).map(Setup::Chase),
            Setup::Rover(rules) => rules_form(ui, rules).map(Setup::Rover),
        };
        if let Some(rules) = changed_rules {
            gui.trigger(EditorInput::SetRules(Box::new(rules)));
        }

        // It comes last, so that nothing moves when the selection changes.
        alter_button(gui, ui, &current, &desk);
        G::inspect(gui, ui, &current);
    })
}

fn palette<G: Editable>(gui: &mut Gui, ui: &mut Ui, desk: &Desk<G>) {
    let mut tools = vec![Tool::Move, Tool::Put(Piece::Nothing)];
    tools.extend(G::PALETTE.iter().copied().map(Tool::Put));
    for row in tools.chunks(TOOLS_IN_A_ROW) {
        ui.columns(TOOLS_IN_A_ROW, |columns| {
            for (ui, &tool) in columns.iter_mut().zip(row) {
                tool_button(gui, ui, tool, tool == desk.tool);
            }
        });
    }
}

fn tool_button(gui: &mut Gui, ui: &mut Ui, tool: Tool, is_chosen: bool) {
    let ((art, name), symbol, tip) = match tool {
        Tool::Move => (
            (None, "Move"),
            icon::HAND_GRABBING,
            "Drag a piece, or click it to inspect it",
        ),
        Tool::Put(piece) => (look_of(piece), icon::ERASER, "Click or drag on the board"),
    };
    let choose = EditorInput::Choose(tool);
    let tile = ui
        .row(54.0, theme::CARD, is_chosen)
        .with_tip_and(tip, || keys_or_tab(&choose));
    let middle = tile.rect.center_top() + vec2(0.0, 20.0);
    match art {
        Some(art) => gui.paint_art(ui, art, middle, 32.0, theme::TEXT),
        None => {
            _ = ui.paint_text(
                middle,
                Align2::CENTER_CENTER,
                symbol,
                theme::icons(24.0),
                theme::TEXT,
            )
        }
    }
    let foot = tile.rect.center_bottom() - vec2(0.0, 3.0);
    ui.paint_text(
        foot,
        Align2::CENTER_BOTTOM,
        value_label(name),
        theme::plain(11.5),
        theme::TEXT,
    );
    if tile.clicked() {
        gui.trigger(choose);
    }
}

fn checks<G: Editable>(gui: &mut Gui, ui: &mut Ui, desk: &Desk<G>) {
    // The card keeps its height, so that the fields under it stay where they are.
    ui.set_min_height(72.0);
    for fault in &desk.faults {
        ui.paragraph(fault.words, theme::DANGER);
    }
    match desk.analysis {
        None if desk.analysing.is_some() => {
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
        Some(Analysis::Puzzle(census)) => solutions(gui, ui, census, &desk.blueprint.rules),
        Some(Analysis::TooLargeToTell) => {
            let words = "It can be played, but is too large for the solver to tell. Fewer turns would help.";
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
    ui.paragraph(format!("{words}\nThe best haul is {best:#}."), colour);
    if let Setup::Chase(rules) = rules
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

fn size_fields(gui: &mut Gui, ui: &mut Ui, size: Size) {
    let [mut rows, mut cols] = [size.rows(), size.cols()].map(u32::from);
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 24.0) / 2.0;
        count_field(ui, &mut rows, width).with_tip_and("Rows", by_typing);
        ui.colored_label(theme::MUTED, "×");
        count_field(ui, &mut cols, width).with_tip_and("Columns", by_typing);
    });
    if let Some(wanted) = Size::new(rows, cols).ok().filter(|&wanted| wanted != size) {
        gui.trigger(EditorInput::Resize(wanted));
    }
}

/// Gives the rules if the player has just changed them, to something that can be played by.
fn rules_form<S: Configurable + PartialEq>(ui: &mut Ui, rules: &S) -> Option<S> {
    let of_board = S::SETTINGS.iter().filter(|setting| setting.shapes_board);
    let hidden: Vec<_> = of_board
        .map(|setting| setting.name)
        .chain(["seed"])
        .collect();
    let mut form = Form::of(rules.clone());
    form.show(ui, 1, &hidden);
    form.read().ok().filter(|read| read != rules)
}

fn alter_button<G: Editable>(gui: &mut Gui, ui: &mut Ui, current: &CurrentGame<G>, desk: &Desk<G>) {
    let selected = current.selection.cell(current.game());
    let (symbol, label) = match selected.map(|at| desk.blueprint.piece_at(at)) {
        Some(Piece::Robber) => (icon::SKETCH_LOGO, "Make this robber greedy"),
        Some(Piece::GreedyRobber) => (icon::USER, "Make this robber ordinary"),
        Some(Piece::Rover(_)) => (icon::ARROW_CLOCKWISE, "Turn the rover"),
        _ => return,
    };
    gui.button(ui, button(symbol, label), label, EditorInput::AlterSelected);
}

/// Shows undo and redo, and the two ways out of the editor.
fn show_bottom_bar<G: Editable>(mut gui: Gui, desk: Res<Desk<G>>) -> Result {
    let mut ui = gui.region(
        "editor-bottom",
        gui.layout.bottom,
        theme::PANEL,
        vec2(12.0, 0.0),
    )?;
    let is_wide = gui.layout.bottom.width() > 600.0;
    ui.horizontal_centered(|ui| {
        for (symbol, label, is_possible, input) in [
            (
                icon::ARROW_COUNTER_CLOCKWISE,
                "Undo",
                !desk.earlier.is_empty(),
                EditorInput::Undo,
            ),
            (
                icon::ARROW_CLOCKWISE,
                "Redo",
                !desk.undone.is_empty(),
                EditorInput::Redo,
            ),
            (icon::TRASH, "Clear", true, EditorInput::Clear),
        ] {
            let labelled = button(symbol, if is_wide { label } else { "" });
            ui.add_enabled_ui(is_possible, |ui| gui.button(ui, labelled, label, input));
        }
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            let style = if desk.faults.is_empty() {
                primary
            } else {
                button
            };
            let tip = "Play this board. The same key comes back to it";
            gui.button(ui, style(icon::PLAY, "Try it"), tip, ToggleEditor);
            if let Some((session, _)) = &desk.left_behind {
                let back = button(
                    icon::ARROW_U_UP_LEFT,
                    if is_wide { "Back to the game" } else { "Game" },
                );
                gui.button(ui, back, &session.title(), LeaveEditor);
            }
        });
    });
    Ok(())
}

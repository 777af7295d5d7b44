//! The list of the rover and of the things that are known on Mars.
//!
//! Like the chase's, it is built from queries over the mirrored entities. Those exist only for what
//! has been seen, so the list cannot give anything away.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Sides, Ui};

use crate::art::Art;
use crate::grid::{Heading, Position};
use crate::rover::{Appearance, Rover, Tile, Trap};
use crate::window::app::{Scene, Select, Target, UpdateSet};
use crate::window::board::BoardEntities;
use crate::window::ui::theme;
use crate::window::ui::widgets::{Gui, List, Widgets, WithTip};
use crate::words::{capitalised, counted, grouped};

const ROW_HEIGHT: f32 = 32.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<KnownThings>();
    app.add_systems(
        Update,
        sort_known_things
            .in_set(UpdateSet::Prepare)
            .run_if(in_state(Scene::Rover).and_then(resource_changed::<BoardEntities>)),
    );
}

/// The things in the order of the list. A huge Mars has too many to sort in every frame.
#[derive(Resource, Default)]
pub struct KnownThings(Vec<(Tile, Position)>);

/// A buried trap has no appearance, and has an entity here only once the mission is over.
type IsThing = Or<(With<Appearance>, With<Trap>)>;

/// Puts the gold first, and the hills last.
fn sort_known_things(
    things: Query<(Option<&Appearance>, &Position), IsThing>,
    mut known: ResMut<KnownThings>,
) {
    let tile = |look: Option<&Appearance>| look.map_or(Tile::Trap, |look| look.0);
    known.0 = things.iter().map(|(look, &at)| (tile(look), at)).collect();
    let order = |tile| (tile != Tile::Gold, tile == Tile::Hill, tile as u8);
    known
        .0
        .sort_unstable_by_key(|&(tile, at)| (order(tile), at));
}

#[derive(SystemParam)]
pub struct Roster<'w, 's> {
    rover: Single<'w, 's, (&'static Position, &'static Heading), With<Rover>>,
    known: Res<'w, KnownThings>,
}

impl Roster<'_, '_> {
    pub fn show(&self, gui: &mut Gui, ui: &mut Ui, rows_in_view: f32) {
        let things = &self.known.0;
        let count = |tile| things.iter().filter(|thing| thing.0 == tile).count();
        ui.section(&format!(
            "{} gold, {} and {} known",
            grouped(count(Tile::Gold)),
            counted(count(Tile::Trap), "trap"),
            counted(count(Tile::Hill), "hill"),
        ));
        let list = List {
            name: "mars-roster",
            height: rows_in_view * (ROW_HEIGHT + 3.0),
            row_height: ROW_HEIGHT,
            rows: 1 + things.len(),
            current: None,
        };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            // The list keeps its height as it grows, so that what is under it stays in place.
            ui.set_min_height(list.height);
            list.show(ui, |ui, nth| match nth.checked_sub(1) {
                None => {
                    let (at, heading) = *self.rover;
                    let place = format!("{at}, facing {heading}");
                    row(gui, ui, Target::Rover, Art::Rover, "rover", place);
                }
                Some(nth) => {
                    let (tile, at) = things[nth];
                    let art = Art::of_tile(tile).unwrap_or(Art::Pebbles);
                    row(gui, ui, Target::Cell(at), art, tile.name(), at.to_string());
                }
            });
        });
    }
}

fn row(gui: &mut Gui, ui: &mut Ui, target: Target, art: Art, name: &str, place: String) {
    let label = format!("{target:?}");
    let picture_and_name = |ui: &mut Ui| {
        gui.art(ui, art, 26.0);
        ui.line(capitalised(name), theme::bold(13.0), theme::TEXT);
    };
    let place = |ui: &mut Ui| ui.line(place, theme::plain(12.5), theme::MUTED);
    let row = ui.row_of(ROW_HEIGHT, theme::CARD, false, |ui| {
        let sides = Sides::new().height(ROW_HEIGHT).shrink_left();
        sides.show(ui, picture_and_name, place);
    });
    if gui.is_pressed(&row.with_tip("Inspect"), &label) {
        gui.trigger(Select::This(target));
    }
}

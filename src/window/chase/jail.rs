//! The jail beside the board, and the way of an arrested robber into it and out again.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::{self, Color32, Pos2, pos2, vec2};

use crate::art::Art;
use crate::chase::{Active, Chase, Figure, Outcome, RobberId};
use crate::grid::Position;
use crate::record::Session;
use crate::window::app::{GamePhase, PlayerPreferences, Redraw, Scene, Target, UpdateSet};
use crate::window::board::{
    BoardEntities, BoardView, Delay, Destination, Layer, MoveTween, PinnedTo, art_sprite,
};
use crate::window::ui::{WindowLayout, theme};

/// The jail keeps its size on the screen, so its measures are in points.
pub const ROOM_FOR_JAIL: f32 = 84.0;
const CELL: f32 = 56.0;
const WALL: f32 = 5.0;
const SIGN_HEIGHT: f32 = 23.0;
const MOST_CELLS: usize = 8;

pub const CUFFING_SECONDS: f32 = 0.55;
pub const LEAP_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Jail>();
    app.add_systems(OnEnter(Scene::Chase), spawn_jail);
    app.add_systems(
        OnEnter(GamePhase::Finale),
        release_inmates.run_if(in_state(Scene::Chase)),
    );
    app.add_systems(
        Update,
        (assign_cells, send_to_jail, place_inmates, fit_jail_house)
            .chain()
            .in_set(UpdateSet::Place)
            .run_if(in_state(Scene::Chase)),
    );
}

#[derive(Resource, Default)]
pub struct Jail {
    cells: usize,
    /// The arrested robbers who can be seen, each with the number of its cell.
    pub inmates: Vec<(RobberId, usize)>,
    pub arrested: usize,
    /// Whether a bribe has opened the doors.
    is_open: bool,
}

/// An arrested robber who is still seen on the board, until the timer runs out.
#[derive(Component)]
pub struct Handcuffed(Timer);

impl Handcuffed {
    pub fn after(seconds: f32) -> Self {
        let until_leap = seconds + CUFFING_SECONDS;
        Self(Timer::from_seconds(until_leap, TimerMode::Once))
    }
}

#[derive(Component)]
struct JailHouse;

/// The bars of the cell with this number.
#[derive(Component)]
struct Bars(usize);

/// The top of the jail's sign, in the middle.
///
/// A small screen has no room for the jail, so there it stands out of sight.
pub fn sign_top(layout: &WindowLayout, view: &BoardView) -> Pos2 {
    let board = view.visible_board();
    let left = if layout.is_small() {
        layout.window.right()
    } else {
        board.right()
    };
    pos2(left + 18.0 + WALL + CELL / 2.0, board.top() - WALL)
}

/// The middle of a cell, from the top of the sign. Numbers past the last cell are in the yard
/// below.
fn cell_offset(number: usize) -> egui::Vec2 {
    vec2(0.0, SIGN_HEIGHT + CELL * (number as f32 + 0.5))
}

/// Spawns the building, with the bars of its cells as children.
fn spawn_jail(mut commands: Commands) {
    let mut jail = commands.spawn((
        Name::new("Jail"),
        JailHouse,
        PinnedTo(sign_top),
        Transform::from_xyz(0.0, 0.0, Layer::Jail.z()),
        Sprite::from_color(theme::to_bevy(theme::KERB), Vec2::ONE),
        Anchor::TOP_CENTER,
        DespawnOnExit(Scene::Chase),
    ));
    for number in 0..MOST_CELLS {
        let z = Layer::Bars.z() - Layer::Jail.z();
        jail.with_child((
            Name::new("Bars"),
            Bars(number),
            art_sprite(Art::Bars, CELL, Color32::WHITE),
            Transform::from_xyz(0.0, -cell_offset(number).y, z),
        ));
    }
}

/// Works out how many cells there is room for, and who is in them.
fn assign_cells(
    session: Res<Session<Chase>>,
    layout: Res<WindowLayout>,
    view: Res<BoardView>,
    arrested: Query<&RobberId, Without<Active>>,
    mut jail: ResMut<Jail>,
) {
    let chase = session.game();
    let robbers = chase.settings().robbers() as usize;
    let headroom = view.viewport.bottom() - sign_top(&layout, &view).y - SIGN_HEIGHT;
    jail.cells = robbers
        .min(MOST_CELLS)
        .min((headroom / CELL) as usize)
        .max(1);
    jail.is_open = chase.outcome() == Some(Outcome::Bribed);
    let mut arrested: Vec<_> = arrested.iter().copied().collect();
    arrested.sort_unstable();
    jail.arrested = arrested.len();

    let seen = arrested.into_iter().take(jail.cells).enumerate();
    // Where everyone has a cell of their own, nobody shifts when another comes in.
    let has_cell_each = robbers <= jail.cells;
    let cell_of = |nth, id: RobberId| {
        if has_cell_each {
            id.0 as usize - 1
        } else {
            nth
        }
    };
    jail.inmates = seen.map(|(nth, id)| (id, cell_of(nth, id))).collect();
}

/// Makes a robber leap to its cell once it has been cuffed.
fn send_to_jail(
    time: Res<Time>,
    preferences: Res<PlayerPreferences>,
    robbers: Query<(Entity, &mut Handcuffed)>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for (entity, mut cuffs) in robbers {
        redraw.request();
        if cuffs.0.tick(time.delta()).is_finished() || preferences.reduced_motion {
            let leap = MoveTween::hop(LEAP_SECONDS, 0.8);
            commands.entity(entity).remove::<Handcuffed>().insert(leap);
        }
    }
}

/// A robber who is neither on the board nor being cuffed.
type IsInJail = (Without<Position>, Without<Handcuffed>);

/// Gives each arrested robber its cell, or its place in the yard, and hides those with neither.
fn place_inmates(
    jail: Res<Jail>,
    layout: Res<WindowLayout>,
    view: Res<BoardView>,
    robbers: Query<(&RobberId, &mut Destination, &mut Visibility), IsInJail>,
) {
    for (id, mut destination, mut visibility) in robbers {
        let Some(nth) = jail.inmates.iter().position(|(inmate, _)| inmate == id) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        let top = sign_top(&layout, &view);
        let in_cell = top + cell_offset(jail.inmates[nth].1);
        let in_yard = pos2(in_cell.x, top.y + cell_offset(jail.cells + nth).y + 6.0);
        let is_in_yard = jail.is_open && in_yard.y + CELL / 2.0 < view.viewport.bottom();
        let point = if is_in_yard { in_yard } else { in_cell };
        let size = 0.86 * CELL / view.cell;
        let place = Transform::from_translation(view.to_world(point).extend(Layer::Inmates.z()));
        destination.set_if_neq(Destination(place.with_scale(Vec3::new(size, size, 1.0))));
        visibility.set_if_neq(Visibility::Inherited);
    }
}

/// Makes the building as high as its cells, and shows the bars of those that are locked.
fn fit_jail_house(
    jail: Res<Jail>,
    mut building: Single<&mut Sprite, With<JailHouse>>,
    bars: Query<(&Bars, &mut Sprite), Without<JailHouse>>,
) {
    let height = SIGN_HEIGHT + CELL * jail.cells as f32 + WALL;
    building.custom_size = Some(Vec2::new(CELL + 2.0 * WALL, height));
    for (&Bars(number), mut sprite) in bars {
        let is_locked = !jail.is_open && jail.inmates.iter().any(|&(_, cell)| cell == number);
        sprite.color.set_alpha(match is_locked {
            true => 1.0,
            false if number < jail.cells => 0.07,
            false => 0.0,
        });
    }
}

/// After a bribe, lets the inmates walk out of their cells one by one.
fn release_inmates(
    jail: Res<Jail>,
    layout: Res<WindowLayout>,
    view: Res<BoardView>,
    entities: Res<BoardEntities>,
    mut commands: Commands,
) {
    if !jail.is_open {
        return;
    }
    for (nth, &(id, cell)) in jail.inmates.iter().enumerate() {
        if let Some(entity) = entities.get(Target::Figure(Figure::Robber(id))) {
            let in_cell = view.to_world(sign_top(&layout, &view) + cell_offset(cell));
            let mut robber = commands.entity(entity);
            robber.insert((
                Delay::seconds(1.0 + 0.25 * nth as f32),
                MoveTween::hop(0.9, 0.15),
            ));
            robber
                .entry::<Transform>()
                .and_modify(move |mut transform| {
                    transform.translation = in_cell.extend(transform.translation.z);
                });
        }
    }
}

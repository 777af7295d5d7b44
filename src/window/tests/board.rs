//! The board's entities agree with the game, and the camera shows them where egui expects them.

use std::collections::BTreeSet;

use bevy::prelude::Res;
use bevy_egui::egui;
use proptest::prelude::*;

use super::*;
use crate::chase::{
    Active, Bag, Building, Career, Dollars, Greedy, Jewel, Loose, OfficerId, RobberId, Takings,
};
use crate::game::Observed;
use crate::game::{Game, seeded};
use crate::grid::Heading;
use crate::record::{Session, Speed};
use crate::rover::{
    Battery, ChargingPad, Detector, Gold, Hill, RelayMast, Rover, Sand, Sensor, Tally, Tile, Trap,
};
use crate::setup::Configurable;
use crate::window::app::{JumpInTime, LoadGame, Navigate, PlaybackInput, Target};
use crate::window::board::{BoardView, InView, ShownCells, cell_centre};
use crate::window::ui::WindowLayout;

/// Every entity that stands for one of the game's.
/// A classic seed that ends in a bribe, with robbers in jail to be let out.
const BRIBE_SEED: Seed = Seed(218_606);

fn mirrored(player: &Player) -> Vec<EntityRef<'_>> {
    let world = player.app.world();
    let mut query = world
        .try_query_filtered::<EntityRef, With<Target>>()
        .unwrap();
    query.iter(world).collect()
}

fn placed_entities(player: &Player) -> Vec<EntityRef<'_>> {
    let mut entities = mirrored(player);
    entities.retain(|entity| entity.contains::<Position>() && entity.contains::<InView>());
    entities
}

fn assert_same<C: Component + PartialEq>(original: EntityRef, copy: EntityRef) {
    let name = std::any::type_name::<C>();
    assert!(
        original.get::<C>() == copy.get::<C>(),
        "{name} of {:?}",
        copy.get::<Name>()
    );
}

/// Whatever the rules give an entity, its copy has too.
fn assert_nothing_is_left_out<G: Observed>(original: EntityRef, copy: EntityRef) {
    let names = |entity: EntityRef| {
        let kinds = G::COMPONENTS
            .iter()
            .filter(|kind| kind.read(entity).is_some());
        kinds.map(|kind| kind.name()).collect::<Vec<_>>()
    };
    assert_eq!(names(copy), names(original));
}

fn assert_city_agrees(player: &Player) {
    let chase = player.game::<Chase>();
    let entities = mirrored(player);
    let expected = chase.figures().count() + chase.street().count() + chase.buildings().len();
    assert_eq!(entities.len(), expected);
    for copy in entities {
        match *copy.get::<Target>().unwrap() {
            Target::Figure(figure) => {
                let original = chase.entity_of(figure).unwrap();
                assert_same::<RobberId>(original, copy);
                assert_same::<OfficerId>(original, copy);
                assert_same::<Position>(original, copy);
                assert_same::<Bag<Jewel>>(original, copy);
                assert_same::<Career>(original, copy);
                assert_same::<Takings>(original, copy);
                assert_same::<Active>(original, copy);
                assert_same::<Greedy>(original, copy);
                assert_nothing_is_left_out::<Chase>(original, copy);
                assert!(copy.contains::<Sprite>());
            }
            Target::Cell(at) => {
                assert_eq!(copy.get(), Some(&at));
                assert_eq!(
                    copy.get::<Loose<Jewel>>().map(|jewel| &jewel.0),
                    chase.loot_at(at)
                );
                assert_eq!(copy.contains::<Building>(), chase.is_building(at));
                let is_drawn = copy.contains::<Sprite>() || copy.contains::<Children>();
                assert_eq!(is_drawn, player.get::<ShownCells>().contains(at));
            }
            other => panic!("{other:?} is in the city"),
        }
    }
}

fn assert_mars_agrees(player: &Player) {
    let mission = player.game::<Mission>();
    let mapper = mission.mapper();
    // Until the end, the mapper alone says what may have an entity.
    let known = |at| match mission.revealed() {
        Some(_) => mission.known_tile(at),
        None => mapper.tile(at),
    };
    let things = mapper.size().cells().filter_map(known);
    let entities = mirrored(player);
    assert_eq!(
        entities.len(),
        things.filter(|&tile| tile != Tile::Ground).count() + 1
    );
    for copy in entities {
        let Target::Cell(at) = *copy.get::<Target>().unwrap() else {
            let original = mission.rover_entity();
            assert_same::<Rover>(original, copy);
            assert_same::<Position>(original, copy);
            assert_same::<Heading>(original, copy);
            assert_same::<Tally>(original, copy);
            assert_same::<Sensor>(original, copy);
            assert_same::<Battery>(original, copy);
            assert_same::<Detector>(original, copy);
            assert_nothing_is_left_out::<Mission>(original, copy);
            continue;
        };
        let tile = known(at).unwrap();
        assert_eq!(copy.get(), Some(&at));
        assert_nothing_is_left_out::<Mission>(mission.thing_at(at).unwrap(), copy);
        for (kind, has_marker) in [
            (Tile::Hill, copy.contains::<Hill>()),
            (Tile::Trap, copy.contains::<Trap>()),
            (Tile::Gold, copy.contains::<Gold>()),
            (Tile::Sand, copy.contains::<Sand>()),
            (Tile::Pad, copy.contains::<ChargingPad>()),
            (Tile::Mast, copy.contains::<RelayMast>()),
        ] {
            assert_eq!(has_marker, kind == tile);
        }
        if mapper.tile(at).is_some() {
            assert_eq!(
                copy.contains::<Sprite>(),
                player.get::<ShownCells>().contains(at)
            );
        }
    }
}

/// A newcomer's system, in `Update` and in no set, which checks its own query in every frame.
fn check_a_plain_query(
    session: Res<Session<Chase>>,
    greedy: Query<(&Bag<Jewel>, &Position), With<Greedy>>,
) {
    let robbers = session.game().robbers().filter(|robber| robber.greedy);
    let mut expected: Vec<_> = robbers
        .filter_map(|robber| Some((robber.worth, robber.at?)))
        .collect();
    let mut found: Vec<_> = greedy.iter().map(|(bag, &at)| (bag.worth(), at)).collect();
    expected.sort();
    found.sort();
    assert_eq!(found, expected);
}

fn assert_board_agrees(player: &Player) {
    match player.state() {
        Scene::Chase => assert_city_agrees(player),
        Scene::Rover => assert_mars_agrees(player),
        Scene::Other(_) => assert!(mirrored(player).is_empty()),
    }
}

fn assert_sprites_are_on_their_cells(player: &Player) {
    for entity in placed_entities(player) {
        let cell = cell_centre(*entity.get::<Position>().unwrap());
        let place = entity.get::<Transform>().unwrap().translation.xy();
        assert!(
            (place - cell).abs().max_element() < 0.4,
            "{:?}",
            entity.get::<Name>()
        );
        assert_ne!(entity.get::<Visibility>(), Some(&Visibility::Hidden));
    }
}

/// Small and crowded, so that spills, arrests and endings are common; or too large to show whole.
fn some_game(pick: u64) -> Setup {
    fn changed<S: Configurable>(mut setup: S, settings: &str) -> S {
        for (name, value) in settings.split(' ').filter_map(|pair| pair.split_once('=')) {
            setup.set(name, value).unwrap();
        }
        setup
    }
    let chase = |settings| Setup::Chase(changed(ChaseSetup::default(), settings));
    let rover = |settings| Setup::Rover(changed(RoverSetup::new(Seed(0), Mode::Drive), settings));
    let setup = match pick % 7 {
        0 => chase("rows=4 cols=5 jewels=13 greedy=4 ordinary=1 turns=12 bribe=45"),
        1 => chase("rows=5 cols=6 buildings=4 jewels=13 greedy=4 ordinary=1 turns=12"),
        2 => chase("rows=5 cols=5 jewels=15 greedy=3 play=robbers police-ai=hunter"),
        3 => chase("rows=70 cols=70 buildings=300 jewels=500 greedy=20 police=6"),
        4 => rover("rows=5 cols=6 gold=2 sand=true masts=true"),
        5 => rover("rows=5 cols=6 gold=3 battery=true detector=true mode=uplink"),
        _ => rover("rows=60 cols=60 gold=3 masts=true"),
    };
    setup.on_seed(Seed(pick))
}

#[derive(Clone, Debug)]
enum Action {
    Press(&'static str),
    NewGame(u64),
    Jump(usize),
    SetSpeed(Speed),
    Wait(u32),
    GiveUp,
}

fn any_step() -> impl Strategy<Value = Action> {
    let keys = vec![
        "Up",
        "Up Up",
        "Left",
        "Down",
        "Right",
        "Up Right Up Enter",
        "p",
        ".",
        ",",
        "t",
        "Space",
        "ctrl+z",
        "ctrl+y",
        "Home",
        "End",
        "ctrl+r",
        "1",
        "2",
        "3",
        "i f",
        "PageUp PageUp",
        "0",
    ];
    let speeds = vec![
        Speed::Normal,
        Speed::Sixteenfold,
        Speed::Sixteenfold,
        Speed::Instant,
    ];
    prop_oneof![
        20 => prop::sample::select(keys).prop_map(Action::Press),
        3 => (0..1000_u64).prop_map(Action::NewGame),
        3 => (0..60_usize).prop_map(Action::Jump),
        4 => prop::sample::select(speeds).prop_map(Action::SetSpeed),
        6 => (1..12_u32).prop_map(Action::Wait),
        1 => Just(Action::GiveUp),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 20, ..seeded(14) })]

    #[test]
    fn after_any_mix_of_moves_undo_jumps_and_new_games_the_entities_agree_with_the_game(
        first_game in 0..1000_u64,
        steps in prop::collection::vec(any_step(), 35..45),
    ) {
        let mut player = Player::of(some_game(first_game));
        player.app.add_systems(Update, check_a_plain_query.run_if(in_state(Scene::Chase)));
        for step in steps {
            match step {
                Action::Press(keys) => player.press_at_once(keys),
                Action::NewGame(pick) => player.trigger(LoadGame::of(some_game(pick))),
                Action::Jump(moment) => player.trigger(JumpInTime::To(moment)),
                Action::SetSpeed(speed) => player.trigger(PlaybackInput::SetSpeed(speed)),
                Action::Wait(frames) => player.wait_frames(frames),
                Action::GiveUp => player.press_at_once("ctrl+g Enter"),
            }
            assert_board_agrees(&player);
        }
        // Behind a dialog the game stands still, and the animations run to their ends.
        player.press("F10");
        player.wait_frames(45);
        assert_sprites_are_on_their_cells(&player);
    }
}

#[test]
fn a_robber_is_one_entity_that_glides_to_its_cell_and_outlasts_an_undo() {
    let mut player = Player::of(duel(Side::Robbers));
    let robber = |player: &mut Player| {
        let is_first = |entity: &EntityRef| entity.get() == Some(&RobberId(1));
        let entity = placed_entities(player).into_iter().find(is_first).unwrap();
        assert_eq!(entity.get::<Name>().unwrap().as_str(), "Robber 1");

        (
            entity.id(),
            entity.get::<Transform>().unwrap().translation.x,
        )
    };
    let (entity, start) = robber(&mut player);
    player.press_at_once("d");
    let (_, half_way) = robber(&mut player);
    assert!(start < half_way && half_way < start + 1.0, "{half_way}");
    player.wait_frames(10);
    assert_eq!(robber(&mut player), (entity, start + 1.0));
    player.press("ctrl+z");
    assert_eq!(robber(&mut player), (entity, start));
}

#[test]
fn spills_arrests_and_a_bribe_leave_nothing_behind_and_the_released_in_view() {
    let setup = ChaseSetup {
        seed: BRIBE_SEED,
        ..default()
    };
    let mut player = Player::of(Setup::Chase(setup));
    player.trigger(PlaybackInput::SetSpeed(Speed::Sixteenfold));
    while !player.game::<Chase>().is_over() {
        player.wait_frames(1);
        assert_city_agrees(&player);
    }
    player.wait_frames(70);
    assert!(player.game::<Chase>().haul() >= Dollars(438) && player.sees("The bribe is paid"));

    let board_width = 10.0;
    let world = player.app.world_mut();
    let mut released =
        world.query_filtered::<(&Transform, &Visibility), (With<RobberId>, Without<Position>)>();
    let released: Vec<_> = released.iter(world).collect();
    assert!(!released.is_empty());
    for (transform, visibility) in released {
        assert!(transform.translation.x > board_width && visibility != Visibility::Hidden);
    }
    let mut names = world.query::<&Name>();
    let names: BTreeSet<_> = names.iter(world).map(Name::as_str).collect();
    assert!(!names.contains("Particle") && !names.contains("Caption"));
}

#[test]
fn the_camera_puts_each_cell_where_egui_expects_it_at_any_zoom_and_pan() {
    let mut player = Player::of(some_game(3));
    let camera_agrees = |player: &mut Player| {
        let expected = player.get::<BoardView>().centre_of(Position::new(30, 40))
            * player.get::<WindowLayout>().zoom;
        let world = player.app.world_mut();
        let (camera, transform) = world
            .query::<(&Camera, &GlobalTransform)>()
            .single(world)
            .unwrap();
        let cell = cell_centre(Position::new(30, 40)).extend(0.0);
        let found = camera.world_to_viewport(transform, cell).unwrap();
        assert!(
            found.distance(Vec2::new(expected.x, expected.y)) < 0.01,
            "{found} {expected}"
        );
        found
    };
    player.press("Space 0");
    camera_agrees(&mut player);
    assert!(player.get::<ShownCells>().is_empty());

    player.press("PageUp PageUp PageUp PageUp");
    let before = camera_agrees(&mut player);
    assert!(!player.get::<ShownCells>().is_empty());
    player.drag(egui::pos2(400.0, 400.0), egui::vec2(-90.0, 60.0));
    assert_eq!(
        (camera_agrees(&mut player) - before).round(),
        Vec2::new(-90.0, 60.0)
    );
    assert_city_agrees(&player);
}

#[test]
fn switching_scenes_and_starting_games_leaves_no_entities_behind() {
    let mut player = Player::of(duel(Side::Robbers));
    let count = |player: &mut Player| {
        let world = player.app.world_mut();
        world.query::<&Transform>().iter(world).count()
    };
    let at_first = count(&mut player);
    player.press("d 2 Up");
    player.trigger(Navigate::ToScene(Scene::Other("empty")));
    assert_eq!(count(&mut player), 1, "only the camera is left");
    player.press("1 ctrl+r");
    assert_eq!(count(&mut player), at_first);
}

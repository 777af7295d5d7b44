//! The board's entities agree with the game, and the camera shows them where egui expects them.

use std::collections::{BTreeMap, BTreeSet};

use bevy_egui::egui;
use proptest::prelude::*;

use super::*;
use crate::chase::{Active, Dollars, Figure, Greedy, Jewel, Loose, OfficerId, RobberId};
use crate::game::seeded;
use crate::grid::Heading;
use crate::record::Speed;
use crate::rover::{Appearance, Gold, Hill, Rover, Tile, Trap};
use crate::setup::Configurable;
use crate::window::board::{BoardView, ShownCells, cell_centre};
use crate::window::events::{GiveUp, JumpInTime, LoadGame, PlaybackInput};
use crate::window::layout::Layout;

/// Every entity that has a `Position`, which must also have a name and be drawable.
fn placed_entities(player: &mut Player) -> Vec<EntityRef<'_>> {
    let world = player.app.world_mut();
    let mut query = world.query_filtered::<EntityRef, With<Position>>();
    let entities: Vec<_> = query.iter(world).collect();
    for entity in &entities {
        assert!(
            entity.contains::<Name>()
                && entity.contains::<Sprite>()
                && entity.contains::<Transform>()
        );
    }
    entities
}

fn figure_of(entity: &EntityRef) -> Option<Figure> {
    let robber = entity.get::<RobberId>().map(|&id| id.into());
    robber.or(entity.get::<OfficerId>().map(|&id| id.into()))
}

fn assert_city_agrees(player: &mut Player) {
    let chase = player.game::<Chase>();
    let shown = player.get::<ShownCells>();
    let on_board = |figure| {
        let is_robber = matches!(figure, Figure::Robber(_));
        Some((
            figure,
            (
                chase.position_of(figure)?,
                is_robber,
                chase.is_greedy(figure),
            ),
        ))
    };
    let figures: BTreeMap<_, _> = chase.figures().filter_map(on_board).collect();
    let street = chase.street().filter(|&(at, _)| shown.contains(at));
    let jewels: BTreeMap<_, _> = street.map(|(at, &jewel)| (at, jewel)).collect();

    let entities = placed_entities(player);
    assert_eq!(entities.len(), figures.len() + jewels.len());
    for entity in entities {
        let at = *entity.get::<Position>().unwrap();
        match figure_of(&entity) {
            Some(figure) => assert_eq!(
                figures[&figure],
                (at, entity.contains::<Active>(), entity.contains::<Greedy>())
            ),
            None => assert_eq!(jewels[&at], entity.get::<Loose<Jewel>>().unwrap().0),
        }
    }
}

fn assert_mars_agrees(player: &mut Player) {
    let mission = player.game::<Mission>();
    let pose = mission.status().pose;
    let known = |at| {
        Some((
            at,
            mission
                .known_tile(at)
                .filter(|&tile| tile != Tile::Ground)?,
        ))
    };
    let things: BTreeMap<_, _> = player
        .get::<ShownCells>()
        .iter()
        .filter_map(known)
        .collect();

    let entities = placed_entities(player);
    assert_eq!(entities.len(), things.len() + 1);
    for entity in entities {
        let at = *entity.get::<Position>().unwrap();
        if entity.contains::<Rover>() {
            assert_eq!(
                (at, entity.get::<Heading>()),
                (pose.at, Some(&pose.heading))
            );
            continue;
        }
        let tile = entity.get::<Appearance>().unwrap().0;
        let markers = [
            entity.contains::<Hill>(),
            entity.contains::<Trap>(),
            entity.contains::<Gold>(),
        ];
        assert_eq!(things[&at], tile);
        assert_eq!(
            markers,
            [Tile::Hill, Tile::Trap, Tile::Gold].map(|kind| kind == tile)
        );
    }
}

fn assert_board_agrees(player: &mut Player) {
    // The true map of a mission that has just ended is spawned in the next frame.
    if player.state::<Scene>() == Scene::Rover && player.game::<Mission>().is_over() {
        player.wait_frames(1);
    }
    match player.state() {
        Scene::Chase => assert_city_agrees(player),
        Scene::Rover => assert_mars_agrees(player),
        Scene::Lab => assert!(placed_entities(player).is_empty()),
    }
}

fn assert_sprites_are_on_their_cells(player: &mut Player) {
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
        0 | 1 => chase("rows=4 cols=5 jewels=13 greedy=4 ordinary=1 turns=12 bribe=45"),
        2 => chase("rows=5 cols=5 jewels=15 greedy=3 play=robbers police-ai=hunter"),
        3 => chase("rows=70 cols=70 jewels=500 greedy=20 police=6"),
        4 => rover("rows=5 cols=6 gold=2 sand=true masts=true"),
        5 => rover("rows=5 cols=6 gold=3 battery=true mode=uplink"),
        _ => rover("rows=60 cols=60 gold=3 masts=true"),
    };
    setup.on_seed(Seed(pick))
}

#[derive(Clone, Debug)]
enum Step {
    Press(&'static str),
    NewGame(u64),
    Jump(usize),
    SetSpeed(Speed),
    Wait(u32),
    GiveUp,
}

fn any_step() -> impl Strategy<Value = Step> {
    let keys = vec![
        "w",
        "w w",
        "a",
        "s",
        "d",
        "w d w Enter",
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
        "ctrl+1",
        "ctrl+2",
        "ctrl+3",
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
        20 => prop::sample::select(keys).prop_map(Step::Press),
        3 => (0..1000_u64).prop_map(Step::NewGame),
        3 => (0..60_usize).prop_map(Step::Jump),
        4 => prop::sample::select(speeds).prop_map(Step::SetSpeed),
        6 => (1..12_u32).prop_map(Step::Wait),
        1 => Just(Step::GiveUp),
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
        for step in steps {
            match step {
                Step::Press(keys) => player.press(keys),
                Step::NewGame(pick) => player.trigger(LoadGame::new(some_game(pick))),
                Step::Jump(moment) => player.trigger(JumpInTime::To(moment)),
                Step::SetSpeed(speed) => player.trigger(PlaybackInput::SetSpeed(speed)),
                Step::Wait(frames) => player.wait_frames(frames),
                Step::GiveUp => player.trigger(GiveUp),
            }
            assert_board_agrees(&mut player);
        }
        // Behind a dialog the game stands still, and the animations run to their ends.
        player.press("F10");
        player.wait_frames(45);
        assert_sprites_are_on_their_cells(&mut player);
    }
}

#[test]
fn a_robber_is_one_entity_that_glides_to_its_cell_and_outlasts_an_undo() {
    let mut player = Player::of(duel(Side::Robbers));
    let robber = |player: &mut Player| {
        let is_first = |entity: &EntityRef| entity.get() == Some(&RobberId(1));
        let entity = placed_entities(player).into_iter().find(is_first).unwrap();
        assert_eq!(entity.get::<Name>().unwrap().as_str(), "Robber 1");
        assert_eq!(entity.get::<Children>().unwrap().len(), 2);
        (
            entity.id(),
            entity.get::<Transform>().unwrap().translation.x,
        )
    };
    let (entity, start) = robber(&mut player);
    player.press("d");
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
        seed: crate::window::chase::BRIBE_SEED,
        ..default()
    };
    let mut player = Player::of(Setup::Chase(setup));
    player.trigger(PlaybackInput::SetSpeed(Speed::Sixteenfold));
    while !player.game::<Chase>().is_over() {
        player.wait_frames(1);
        assert_city_agrees(&mut player);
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
            * player.get::<Layout>().zoom;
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
    assert_city_agrees(&mut player);
}

#[test]
fn switching_scenes_and_starting_games_leaves_no_entities_behind() {
    let mut player = Player::of(duel(Side::Robbers));
    let count = |player: &mut Player| {
        let world = player.app.world_mut();
        world.query::<&Transform>().iter(world).count()
    };
    let at_first = count(&mut player);
    player.press("d ctrl+2 Up ctrl+3");
    assert_eq!(count(&mut player), 1, "only the camera is left in the lab");
    player.press("ctrl+1 ctrl+r");
    assert_eq!(count(&mut player), at_first);
}

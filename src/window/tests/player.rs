//! Stands in for a person at the window, and takes a person's time over each press.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::core_pipeline::CorePipelinePlugin;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::prelude::{KeyCode, Res};
use bevy::render::RenderPlugin;
use bevy::render::camera::camera_system;
use bevy::sprite_render::SpriteRenderPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowResized};
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPlugin, EguiPostUpdateSet, egui};

use crate::chase::Chase;
use crate::grid::Position;
use crate::record::{Document, Records, Session, Tip};
use crate::rover::Mission;
use crate::setup::Setup;
use crate::window::app::{GamePhase, InputEvent, Scene};
use crate::window::board::BoardView;
use crate::window::saves::{Writing, open_store};
use crate::window::session::{CurrentGame, Loading, Playable};
use crate::window::startup::Launch;
use crate::window::ui::ShownControls;

/// How many frames a key, a button or a finger stays down.
const PRESS_FRAMES: u32 = 2;
/// How long a person thinks before they press.
const THOUGHT: Duration = Duration::from_secs(2);
/// The most room that a label takes before its field, in points.
const LABEL_WIDTH: f32 = 140.0;

pub struct Player {
    pub app: App,
    window: Entity,
}

/// Each text that egui drew in the last frame, and its middle.
#[derive(Resource, Default)]
struct Texts(Vec<(String, egui::Pos2)>);

/// Where the control is that has the keyboard.
#[derive(Resource)]
struct Focused(egui::Rect);

/// Asks egui where its focus is.
fn note_focus(mut context: Single<&mut EguiContext>, mut commands: Commands) {
    let ctx = context.get_mut();
    let focused = ctx.memory(|memory| memory.focused());
    let control = focused.and_then(|id| ctx.read_response(id));
    commands.insert_resource(Focused(
        control.map_or(egui::Rect::NOTHING, |control| control.rect),
    ));
}

/// Copies the texts out of egui's output.
fn collect_texts(output: Single<&EguiFullOutput>, mut texts: ResMut<Texts>) {
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    let text_of = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        egui::Shape::Text(text) => {
            let middle = text.visual_bounding_rect().center();
            clipped
                .clip_rect
                .contains(middle)
                .then(|| (text.galley.text().into(), middle))
        }
        _ => None,
    };
    texts.0 = shapes.filter_map(text_of).collect();
}

impl Player {
    /// Opens the window on a game, and saves nothing.
    pub fn of(setup: Setup) -> Self {
        Self::open(Some(Document::Fresh(setup)), None)
    }

    /// Opens the window as `gridloot` alone does, with this folder to save in.
    pub fn at_home(home: &Path) -> Self {
        Self::open(None, Some(home))
    }

    pub fn open(document: Option<Document>, home: Option<&Path>) -> Self {
        let mut app = App::new();
        if let Some(home) = home {
            open_store(app.world_mut(), Some(home.to_owned().into()));
        }
        Self::add_core(&mut app);
        app.add_plugins(crate::window::leaves_plugin);
        // With no tips, the board stands still from the first frame.
        let tips = [Tip::Watch, Tip::Zoom];
        app.world_mut().resource_mut::<Records>().tips.extend(tips);
        Launch {
            document,
            ..default()
        }
        .start(app.world_mut());
        Self::run(app)
    }

    /// Opens the window with every leaf left out.
    pub fn of_core_alone() -> Self {
        let mut app = App::new();
        Self::add_core(&mut app);
        Self::run(app)
    }

    fn add_core(app: &mut App) {
        let window = Window {
            resolution: (1280, 800).into(),
            ..default()
        };
        let bevy_plugins = DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(window),
                ..default()
            })
            // These only draw, and reading their shaders would take most of a test's time.
            .disable::<RenderPlugin>()
            .disable::<CorePipelinePlugin>()
            .disable::<SpriteRenderPlugin>()
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        app.add_plugins(bevy_plugins);
        app.init_asset::<Shader>();
        app.init_resource::<ManualTextureViews>();
        app.add_plugins((EguiPlugin::default(), crate::window::core_plugin));
        app.add_systems(PostUpdate, camera_system);
        app.init_resource::<Texts>();
        app.add_systems(
            PostUpdate,
            (collect_texts, note_focus)
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput),
        );
    }

    fn run(mut app: App) -> Self {
        // The tests already run side by side, and handing systems to threads would only slow them.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        app.finish();
        app.cleanup();

        let mut windows = app.world_mut().query_filtered::<Entity, With<Window>>();
        let window = windows.single(app.world()).unwrap();
        let mut player = Self { app, window };
        player.set_frame_rate(20);
        player.app.update();
        player.settle();
        player
    }

    pub fn set_frame_rate(&mut self, frames_a_second: u32) {
        let frame = Duration::from_secs(1) / frames_a_second;
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn state<S: States + Copy>(&self) -> S {
        *self.get::<State<S>>().get()
    }

    pub fn session<G: Playable>(&self) -> &Session<G> {
        self.get()
    }

    pub fn game<G: Playable>(&self) -> &G {
        self.session().game()
    }

    pub fn wait_frames(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.app.update());
    }

    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "it never happened");
            self.app.update();
        }
    }

    pub fn settle(&mut self) {
        self.wait_for_loading();
        self.wait_frames(2);
    }

    /// Lets a game that is loading arrive, with no game time passing.
    fn wait_for_loading(&mut self) {
        if self.get::<Loading>().is_running() {
            let world = self.app.world_mut();
            let usual = world.remove_resource::<TimeUpdateStrategy>().unwrap();
            world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
            self.wait_until(|player| !player.get::<Loading>().is_running());
            self.app.insert_resource(usual);
        }
    }

    /// Waits until the chase is over, or wants a move from the player.
    pub fn wait_for_my_move(&mut self) {
        self.wait_until(|player| {
            let mover = player.game::<Chase>().to_move();
            mover.is_none_or(|figure| Some(figure.side()) == player.session::<Chase>().setup.play)
        });
        self.wait_frames(2);
    }

    pub fn wait_for_end_card(&mut self) {
        self.wait_until(|player| player.state::<GamePhase>() == GamePhase::Over);
        self.wait_frames(3);
    }

    /// Closes the window, and opens it again on the same folder.
    pub fn reopened(mut self, home: &Path) -> Self {
        self.app.world_mut().write_message(AppExit::Success);
        self.app.update();
        let mut player = Self::at_home(home);
        player.wait_for_the_disk();
        player.wait_frames(2);
        player.settle();
        player
    }

    pub fn wait_for_the_disk(&mut self) {
        self.app.update();
        self.wait_until(|player| !player.get::<Writing>().is_busy());
    }

    /// Triggers an event as a button would.
    pub fn trigger(&mut self, event: impl InputEvent) {
        event.trigger(&mut self.app.world_mut().commands());
        self.app.world_mut().flush();
        self.settle();
    }

    /// Lets the window fall asleep, and wakes it after a thought, with the input that `wake` gives.
    ///
    /// A game that is running keeps the window awake, so there the input comes at once.
    fn after_a_thought(&mut self, wake: impl FnOnce(&mut Self)) {
        let is_asleep = |player: &Self| {
            matches!(
                player.get::<WinitSettings>().focused_mode,
                UpdateMode::Reactive { .. }
            )
        };
        // Long frames bring the animations to their ends sooner.
        for _ in 0..20 {
            if !is_asleep(self) && !self.is_game_running() {
                self.run_frame_after(Duration::from_millis(100));
            }
        }
        wake(self);
        if is_asleep(self) {
            self.run_frame_after(THOUGHT);
        } else {
            self.wait_frames(1);
        }
    }

    fn is_game_running(&mut self) -> bool {
        fn is_running<G: Playable>(current: CurrentGame<G>, scene: Res<State<Scene>>) -> bool {
            *scene == G::SCENE && current.is_running()
        }
        let world = self.app.world_mut();
        world.run_system_once(is_running::<Chase>).unwrap()
            || world.run_system_once(is_running::<Mission>).unwrap()
    }

    fn run_frame_after(&mut self, wait: Duration) {
        let mut strategy = self.app.world_mut().resource_mut::<TimeUpdateStrategy>();
        let usual = std::mem::replace(&mut *strategy, TimeUpdateStrategy::ManualDuration(wait));
        self.app.update();
        self.app.insert_resource(usual);
    }

    /// Thinks, and then presses keys such as `"ctrl+z Up m"`, one after the other.
    pub fn press(&mut self, chords: &str) {
        for (nth, chord) in chords.split(' ').enumerate() {
            let keys: Vec<_> = chord.split('+').map(us_key).collect();
            let press_all = |player: &mut Self| {
                for key in &keys {
                    player.write_key(key, ButtonState::Pressed, false);
                }
            };
            if nth == 0 {
                self.after_a_thought(press_all);
            } else {
                press_all(self);
                self.wait_frames(1);
            }
            self.wait_frames(PRESS_FRAMES - 1);
            for key in keys.iter().rev() {
                self.write_key(key, ButtonState::Released, false);
            }
            self.wait_for_loading();
        }
        self.settle();
    }

    /// Presses and releases them all within one frame, as they come after a frame that was slow.
    pub fn press_at_once(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            self.type_chord(&chord.split('+').map(us_key).collect::<Vec<_>>());
        }
        self.wait_frames(chords.split(' ').count() as u32);
        self.settle();
    }

    /// Presses Tab until the control with these words on it, or next after them, has the keyboard.
    pub fn tab_to(&mut self, words: &str) {
        self.tab_until(|player| {
            let focused = player.get::<Focused>().0;
            let with_label = focused.with_min_x(focused.left() - LABEL_WIDTH);
            let mut texts = player.get::<Texts>().0.iter();
            texts.any(|(shown, middle)| shown.ends_with(words) && with_label.contains(*middle))
        });
    }

    pub fn tab_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        for _ in 0..80 {
            self.press_at_once("Tab");
            if is_there(self) {
                return;
            }
        }
        panic!("Tab never came there");
    }

    /// Clicks the field that stands after a label.
    pub fn click_field(&mut self, label: &str) {
        self.look_first();
        let label = self.find(label);
        let middles = self.get::<Texts>().0.iter().map(|&(_, middle)| middle);
        let field = middles.skip_while(|&middle| middle != label).nth(1);
        self.click_at(field.unwrap(), MouseButton::Left);
    }

    /// Presses these keys in order, and then releases them. No frame is run.
    pub fn type_chord(&mut self, keys: &[(KeyCode, Key)]) {
        for key in keys {
            self.write_key(key, ButtonState::Pressed, false);
        }
        for key in keys.iter().rev() {
            self.write_key(key, ButtonState::Released, false);
        }
    }

    /// Presses a key and keeps it down until it has repeated five times.
    pub fn hold(&mut self, name: &str) {
        for nth in 0..6 {
            self.write_key(&us_key(name), ButtonState::Pressed, nth > 0);
            self.wait_frames(2);
        }
        self.write_key(&us_key(name), ButtonState::Released, false);
        self.settle();
    }

    fn write_key(&mut self, (place, key): &(KeyCode, Key), state: ButtonState, repeat: bool) {
        let input = KeyboardInput {
            key_code: *place,
            logical_key: key.clone(),
            state,
            text: None,
            repeat,
            window: self.window,
        };
        self.app.world_mut().write_message(input);
    }

    pub fn sees(&self, text: &str) -> bool {
        self.get::<Texts>()
            .0
            .iter()
            .any(|(shown, _)| shown.contains(text))
    }

    pub fn sees_exactly(&self, text: &str) -> bool {
        self.get::<Texts>().0.iter().any(|(shown, _)| shown == text)
    }

    /// The middle of the last text with a line that ends so. A button's icon comes before its
    /// label.
    pub fn find(&self, text: &str) -> egui::Pos2 {
        let texts = &self.get::<Texts>().0;
        let found = texts
            .iter()
            .rfind(|(shown, _)| shown.lines().any(|line| line.ends_with(text)));
        found
            .unwrap_or_else(|| panic!("no {text:?} among {texts:?}"))
            .1
    }

    pub fn click(&mut self, text: &str) {
        self.look_first();
        self.click_at(self.find(text), MouseButton::Left);
    }

    /// Nobody presses a thing before they have had the time to see it.
    fn look_first(&mut self) {
        for _ in 0..8 {
            if !self.get::<ShownControls>().have_settled() {
                self.run_frame_after(Duration::from_millis(100));
            }
        }
    }

    /// Taps twice on one spot, with a tenth of a second for each press and between them.
    pub fn double_tap(&mut self, point: egui::Pos2) {
        self.look_first();
        self.tap_at_once(point);
        self.tap_at_once(point);
        self.settle();
    }

    pub fn tap_at_once(&mut self, point: egui::Pos2) {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            self.write_touch(point, phase);
            self.wait_frames(PRESS_FRAMES);
            self.wait_for_loading();
        }
    }

    /// Clicks a control, with keys that arrive in the very next frame.
    pub fn click_and_press(&mut self, text: &str, chord: &str) {
        self.look_first();
        let keys: Vec<_> = chord.split('+').map(us_key).collect();
        self.point_at(self.find(text));
        self.write_button(MouseButton::Left, ButtonState::Pressed);
        self.wait_frames(1);
        self.write_button(MouseButton::Left, ButtonState::Released);
        self.wait_frames(1);
        self.type_chord(&keys);
        self.wait_frames(3);
        self.settle();
    }

    pub fn swipe(&mut self, from: egui::Pos2, by: egui::Vec2) {
        self.look_first();
        self.write_touch(from, TouchPhase::Started);
        for quarter in 1..=4 {
            self.wait_frames(1);
            self.write_touch(from + by * quarter as f32 / 4.0, TouchPhase::Moved);
        }
        self.wait_frames(1);
        self.write_touch(from + by, TouchPhase::Ended);
        self.wait_frames(10);
    }

    /// A short tap, whose two frames each take a second.
    pub fn tap_cell_on_a_slow_phone(&mut self, at: Position) {
        self.look_first();
        let point = self.get::<BoardView>().centre_of(at);
        self.write_touch(point, TouchPhase::Started);
        for _ in 0..2 {
            self.run_frame_after(Duration::from_secs(1));
        }
        self.write_touch(point, TouchPhase::Ended);
        self.wait_frames(3);
    }

    /// Keeps the button down for three seconds.
    pub fn click_slowly(&mut self, text: &str) {
        self.look_first();
        self.point_at(self.find(text));
        self.after_a_thought(|player| player.write_button(MouseButton::Left, ButtonState::Pressed));
        self.run_frame_after(Duration::from_secs(3));
        self.write_button(MouseButton::Left, ButtonState::Released);
        self.wait_frames(3);
    }

    pub fn click_cell(&mut self, at: Position, button: MouseButton) {
        self.look_first();
        self.click_at(self.get::<BoardView>().centre_of(at), button);
    }

    pub fn click_at(&mut self, point: egui::Pos2, button: MouseButton) {
        self.look_first();
        self.point_at(point);
        self.after_a_thought(|player| player.write_button(button, ButtonState::Pressed));
        self.wait_frames(PRESS_FRAMES - 1);
        self.write_button(button, ButtonState::Released);
        self.wait_frames(1);
        self.settle();
    }

    pub fn drag(&mut self, from: egui::Pos2, by: egui::Vec2) {
        self.look_first();
        self.point_at(from);
        self.after_a_thought(|player| player.write_button(MouseButton::Left, ButtonState::Pressed));
        self.point_at(from + by);
        self.write_button(MouseButton::Left, ButtonState::Released);
        self.settle();
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set(width, height);
        self.app.world_mut().write_message(WindowResized {
            window: self.window,
            width,
            height,
        });
        self.wait_frames(5);
    }

    pub fn tap_cell(&mut self, at: Position) {
        self.touch_cell(at, PRESS_FRAMES);
    }

    /// Keeps a finger on a cell for a second.
    pub fn hold_cell(&mut self, at: Position) {
        self.touch_cell(at, 20);
    }

    fn touch_cell(&mut self, at: Position, frames: u32) {
        self.look_first();
        let point = self.get::<BoardView>().centre_of(at);
        self.after_a_thought(|player| player.write_touch(point, TouchPhase::Started));
        self.wait_frames(frames - 1);
        self.write_touch(point, TouchPhase::Ended);
        self.wait_frames(1);
        self.settle();
    }

    fn write_touch(&mut self, point: egui::Pos2, phase: TouchPhase) {
        let touch = TouchInput {
            phase,
            position: Vec2::new(point.x, point.y),
            window: self.window,
            force: None,
            id: 0,
        };
        let world = self.app.world_mut();
        world.write_message(touch);
        world.write_message(WindowEvent::TouchInput(touch));
    }

    fn point_at(&mut self, point: egui::Pos2) {
        let moved = CursorMoved {
            window: self.window,
            position: Vec2::new(point.x, point.y),
            delta: None,
        };
        self.app
            .world_mut()
            .write_message(WindowEvent::CursorMoved(moved));
        self.wait_frames(1);
    }

    fn write_button(&mut self, button: MouseButton, state: ButtonState) {
        let input = MouseButtonInput {
            button,
            state,
            window: self.window,
        };
        self.app
            .world_mut()
            .write_message(WindowEvent::MouseButtonInput(input));
    }
}

/// The place and the meaning of a key on a US keyboard.
fn us_key(name: &str) -> (KeyCode, Key) {
    let typed = |place| (place, Key::Character(name.into()));
    match name {
        "ctrl" => (KeyCode::ControlLeft, Key::Control),
        "shift" => (KeyCode::ShiftLeft, Key::Shift),
        "Up" => (KeyCode::ArrowUp, Key::ArrowUp),
        "Down" => (KeyCode::ArrowDown, Key::ArrowDown),
        "Left" => (KeyCode::ArrowLeft, Key::ArrowLeft),
        "Right" => (KeyCode::ArrowRight, Key::ArrowRight),
        "Space" => (KeyCode::Space, Key::Space),
        "Enter" => (KeyCode::Enter, Key::Enter),
        "Esc" => (KeyCode::Escape, Key::Escape),
        "Tab" => (KeyCode::Tab, Key::Tab),
        "Backspace" => (KeyCode::Backspace, Key::Backspace),
        "Home" => (KeyCode::Home, Key::Home),
        "End" => (KeyCode::End, Key::End),
        "PageUp" => (KeyCode::PageUp, Key::PageUp),
        "PageDown" => (KeyCode::PageDown, Key::PageDown),
        "F1" => (KeyCode::F1, Key::F1),
        "F2" => (KeyCode::F2, Key::F2),
        "F3" => (KeyCode::F3, Key::F3),
        "F4" => (KeyCode::F4, Key::F4),
        "F10" => (KeyCode::F10, Key::F10),
        "1" => typed(KeyCode::Digit1),
        "2" => typed(KeyCode::Digit2),
        "3" => typed(KeyCode::Digit3),
        "w" => typed(KeyCode::KeyW),
        "a" => typed(KeyCode::KeyA),
        "s" => typed(KeyCode::KeyS),
        "d" => typed(KeyCode::KeyD),
        // The other keys are bound by what they type, so their places do not matter.
        _ if name.len() == 1 => typed(KeyCode::Lang1),
        _ => panic!("add the key {name:?} here"),
    }
}

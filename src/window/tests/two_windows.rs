//! Two windows, or two tabs, that share a store lose nothing but on the player's say.

use std::path::Path;

use proptest::prelude::*;

use super::saving::{opened_by_link, playing, reopened, saved_texts};
use super::*;
use crate::game::{Game, run_to_end, seeded};
use crate::grid::Direction;
use crate::record::{Document, Ending, Records, SaveId, Session, Speed, Store};
use crate::rover::{Command, Tile};
use crate::setup::{Blueprint, CAMPAIGN, Ordinal, Piece, PuzzleId};
use crate::window::app::{GiveUp, JumpInTime, LoadGame, PlaybackInput};
use crate::window::chase::ChaseInput;
use crate::window::editor::{
    EDITOR, Editor, EditorInput, LatestTries, LeaveEditor, OpenEditor, Tool, TryDrawing,
};
use crate::window::play::LoadPuzzle;
use crate::window::rover::RoverInput;
use crate::window::saves::{
    ContinueGame, Discard, Disk, Drawings, OpenFile, TakeBack, UnfinishedGames, lock,
};
use crate::window::session::Playable;

#[test]
fn giving_up_in_one_window_leaves_the_save_of_the_other_though_that_draws_no_frame() {
    let home = tempfile::tempdir().unwrap();
    let mut first = playing(home.path(), mars(">..*", Mode::Drive), "m");
    first.wait_for_the_disk();
    let saved = saved_texts(home.path());
    let mut second = reopened(home.path());
    assert_eq!(second.session::<Mission>().history.end(), 1);

    second.trigger(GiveUp);
    second.wait_for_the_disk();
    assert!(second.game::<Mission>().is_over());
    second.wait_until(|second| second.get::<UnfinishedGames>().games.len() == 1);
    assert_eq!(saved_texts(home.path()), saved);
}

#[test]
fn a_window_sees_what_another_has_finished() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Player::at_home(home.path());
    let mission = Setup::Rover(CAMPAIGN[0].setup(Seed(1)));
    let mut second = playing(home.path(), mission, "p");
    second.trigger(PlaybackInput::SetSpeed(Speed::Instant));
    let has_finished = |player: &Player| player.get::<Records>().has_finished(Ordinal::at_index(0));
    second.wait_until(has_finished);
    second.wait_for_the_disk();
    first.wait_until(has_finished);
}

#[derive(Clone, Copy, Debug)]
enum Action {
    StartPuzzle(u64),
    StartMission(u64),
    Move(usize),
    Undo,
    GiveUp,
    Continue(usize),
    Discard(usize),
    DiscardAndTakeBack(usize),
    /// Edits the shown game, tries the drawing, or comes back to it.
    ToggleEditor,
    LeaveEditor,
    DrawBlank(Scene),
    OpenDrawing(usize),
    Paint(u16, u16),
    Clear,
    /// As in a browser, where the game is given no warning.
    Reload,
    /// The window is closed, and opened on the link to a puzzle.
    StartByLink(u64),
    StartByBackup,
    Import,
    /// Clicks a tab or a button, with Ctrl+Z arriving in the frame after the click.
    ClickAndUndo,
}

const BACKUP: &str = "tests/fixtures/v4/backup.json";

fn any_action() -> impl Strategy<Value = Action> {
    let scenes = prop::sample::select(vec![Scene::Chase, Scene::Rover]);
    prop_oneof![
           3 => (0..4_u64).prop_map(Action::StartPuzzle),
           2 => (0..50_u64).prop_map(Action::StartMission),
           8 => (0..24_usize).prop_map(Action::Move),
           4 => Just(Action::Undo),
           2 => Just(Action::GiveUp),
           3 => (0..9_usize).prop_map(Action::Continue),
           1 => (0..9_usize).prop_map(Action::Discard),
           1 => (0..9_usize).prop_map(Action::DiscardAndTakeBack),
           6 => Just(Action::ToggleEditor),
           1 => Just(Action::LeaveEditor),
           1 => scenes.prop_map(Action::DrawBlank),
           3 => (0..9_usize).prop_map(Action::OpenDrawing),
           7 => (0..4_u16, 0..4_u16).prop_map(|(row, col)| Action::Paint(row, col)),
           2 => Just(Action::Clear),
           3 => Just(Action::Reload),
    2 => (0..2_u64).prop_map(Action::StartByLink),
    1 => Just(Action::StartByBackup),
    1 => Just(Action::Import),
    4 => Just(Action::ClickAndUndo),
       ]
}

/// What a player would know a game or a drawing by. A game that has gone on starts with what it
/// was.
type Contents = String;

fn contents_of_game(replay: &str) -> Contents {
    let board_and_moves = replay.lines().skip_while(|&line| line != "board");
    let lines = board_and_moves.filter(|line| !line.starts_with("end"));
    lines.filter_map(|line| line.split(" = ").next()).collect()
}

fn contents_of_drawing(blueprint: &Blueprint) -> Contents {
    serde_json::to_string(blueprint).unwrap()
}

/// What a window that was opened now would find.
fn on_disk(home: &Path) -> Vec<Contents> {
    let mut store = Store::at(home.to_owned().into());
    store.look();
    let news = store.take_news();
    assert_eq!(news.notices, [""; 0]);
    let games = news.games.into_iter();
    let games = games.map(|(_, game)| contents_of_game(&game.to_text()));
    let drawings = news.blueprints.iter();
    let drawings = drawings.map(|(_, blueprint)| contents_of_drawing(blueprint));
    games.chain(drawings).collect()
}

/// The game in a scene, if the player could still go on with it.
fn shown<G: Playable>(player: &mut Player) -> Option<Contents> {
    let session = player.session::<G>();
    let is_puzzle =
        matches!(G::any_setup(session.setup.clone()), Setup::Chase(setup) if setup.is_puzzle());
    let has_begun = session.history.end() > 0 || is_puzzle;
    let is_lost_puzzle = is_puzzle && session.ending() == Some(Ending::Lost);
    let is_open =
        is_lost_puzzle || !session.game().is_over() && session.ending() != Some(Ending::Won);
    let is_owed = session.is_played() || is_puzzle;
    let mut session = player.app.world_mut().resource_mut::<Session<G>>();
    (is_owed && has_begun && is_open).then(|| contents_of_game(&session.recorded().to_text()))
}

/// A puzzle with no move in it is kept only until another game takes its place.
fn is_only_opened(contents: &Contents) -> bool {
    contents.contains("police") && contents.ends_with("moves")
}

fn shown_in_front(player: &mut Player) -> Option<Contents> {
    match player.state() {
        Scene::Chase => shown::<Chase>(player),
        Scene::Rover => shown::<Mission>(player),
        Scene::Other(_) => Some(contents_of_drawing(&player.get::<Editor>().blueprint)),
    }
}

fn shown_in_both_scenes(player: &mut Player) -> Vec<Contents> {
    let both = [shown::<Chase>(player), shown::<Mission>(player)];
    both.into_iter().flatten().collect()
}

/// The unfinished games, and then the drawings.
fn listed(player: &Player) -> Vec<(SaveId, Contents)> {
    let games = player.get::<UnfinishedGames>().games.iter();
    let games = games.map(|game| (game.id, contents_of_game(&game.replay.to_text())));
    let drawings = player.get::<Drawings>().kept();
    let drawings = drawings.map(|kept| (kept.id, contents_of_drawing(&kept.blueprint)));
    games.chain(drawings).collect()
}

fn pick<T>(items: impl IntoIterator<Item = T>, nth: usize) -> Option<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    let index = nth.checked_rem(items.len())?;
    Some(items.swap_remove(index))
}

/// The game that was last started from the drawing in the editor, wherever that game is now.
fn latest_try(player: &mut Player) -> Option<Contents> {
    let id = *player
        .get::<LatestTries>()
        .0
        .get(&player.get::<Editor>().id)?;
    if id == player.session::<Chase>().id {
        shown::<Chase>(player)
    } else if id == player.session::<Mission>().id {
        shown::<Mission>(player)
    } else {
        listed(player)
            .into_iter()
            .find_map(|(listed, contents)| (listed == id).then_some(contents))
    }
}

/// Does it, and gives what the player has thereby chosen to change, to end or to throw away.
fn act(player: &mut Player, action: Action, home: &Path) -> Option<Contents> {
    let in_front = shown_in_front(player);
    let scene = player.get::<Editor>().scene();
    let is_editing = player.state::<Scene>() == EDITOR;
    let open = player.get::<Drawings>().open;
    let discardable = listed(player).into_iter();
    let discardable = discardable.filter(|(id, _)| open != Some(*id));
    match action {
        Action::StartPuzzle(seed) => {
            player.trigger(LoadPuzzle::This(PuzzleId::on_seed(Level::Easy, Seed(seed))));
        }
        Action::StartMission(seed) => {
            let setup = RoverSetup::new(Seed(seed), Mode::Drive);
            player.trigger(LoadGame::of(Setup::Rover(setup)));
        }
        Action::Move(nth) if !is_editing => {
            // A move into a trap takes a second press on Mars.
            player.trigger(RoverInput::Command(Command::ALL[nth % 3]));
            player.trigger(RoverInput::Command(Command::ALL[nth % 3]));
            player.trigger(ChaseInput::Go(Direction::ALL[nth % 8]));
            return in_front;
        }
        Action::GiveUp if !is_editing => {
            player.trigger(GiveUp);
            return in_front;
        }
        Action::Undo if is_editing => {
            player.trigger(EditorInput::Undo);
            return in_front;
        }
        Action::Undo => player.trigger(JumpInTime::Undo),
        Action::Continue(nth) => {
            let game = pick(&player.get::<UnfinishedGames>().games, nth)?;
            player.trigger(ContinueGame::This(game.id));
        }
        Action::Discard(nth) => {
            let (id, contents) = pick(discardable, nth)?;
            player.trigger(Discard(id));
            return Some(contents);
        }
        Action::DiscardAndTakeBack(nth) => {
            let (id, _) = pick(discardable, nth)?;
            player.trigger(Discard(id));
            player.wait_for_the_disk();
            player.trigger(TakeBack(id));
        }
        Action::ToggleEditor if is_editing => {
            // A new try of a drawing takes the place of the one before.
            let earlier_try = latest_try(player);
            player.trigger(TryDrawing);
            return earlier_try;
        }
        Action::ToggleEditor => player.trigger(OpenEditor::OnShownGame),
        Action::StartByLink(seed) => {
            let puzzle = run_to_end(PuzzleId::on_seed(Level::Easy, Seed(seed)).setup());
            *player = opened_by_link(home, &Setup::Chase(puzzle));
        }
        Action::StartByBackup => {
            let backup = run_to_end(Document::open(Path::new(BACKUP))).unwrap();
            *player = Player::open(Some(backup), Some(home));
        }
        Action::Import => player.trigger(OpenFile(BACKUP.into())),
        Action::ClickAndUndo => {
            player.click_and_press(
                if is_editing {
                    "Back to the game"
                } else {
                    "Chase"
                },
                "ctrl+z",
            );
        }
        Action::LeaveEditor => player.trigger(LeaveEditor),
        Action::DrawBlank(scene) => player.trigger(OpenEditor::Blank(scene)),
        Action::OpenDrawing(nth) => {
            let kept = pick(player.get::<Drawings>().kept(), nth)?;
            player.trigger(OpenEditor::On(Box::new(kept.blueprint.clone())));
        }
        Action::Paint(row, col) if is_editing => {
            let piece = match scene {
                Scene::Chase => Piece::Jewel,
                _ => Piece::Tile(Tile::Gold),
            };
            let to = Position::new(row, col);
            player.trigger(EditorInput::Choose(Tool::Put(piece)));
            player.trigger(EditorInput::Paint { from: None, to });
            return in_front;
        }
        Action::Clear => player.trigger(EditorInput::Clear),
        Action::Reload => *player = reopened(home),
        Action::Move(_) | Action::GiveUp | Action::Paint(..) => {}
    }
    None
}

/// Lets the officers answer, and the disk catch up.
fn come_to_rest(player: &mut Player) {
    let is_officers_move = |player: &Player| {
        let session = player.session::<Chase>();
        let is_to_come = player.state::<Scene>() == Scene::Chase
            && session.setup.play.is_some()
            && !session.history.is_in_past();
        is_to_come && session.game().to_move().map(|figure| figure.side()) == Some(Side::Police)
    };
    player.wait_until(|player| !is_officers_move(player));
    player.wait_for_the_disk();
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 20, ..seeded(3) })]

    #[test]
    fn a_drawing_or_a_game_is_lost_only_on_the_players_say(
        steps in prop::collection::vec((0..2_usize, any_action()), 50..60),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path();
        let mut windows = [reopened(home), reopened(home)];
        for (nth, (active, action)) in steps.into_iter().enumerate() {
            let step = format!("step {nth}, {action:?} in window {active}");
            let before = on_disk(home);

            // A window that comes to the front has all that is saved.
            let player = &mut windows[active];
            lock(&player.get::<Disk>().store).look();
            come_to_rest(player);
            let mut held = shown_in_both_scenes(player);
            held.extend(listed(player).into_iter().map(|(_, contents)| contents));
            for saved in &before {
                prop_assert!(held.contains(saved), "{saved} is not offered before {step}");
            }

            let given_away = act(player, action, home);
            come_to_rest(player);
            // The other window is hidden, and draws no frames.
            lock(&windows[1 - active].get::<Disk>().store).look();

            let after = on_disk(home);
            for old in before.iter().filter(|&old| Some(old) != given_away.as_ref() && !is_only_opened(old)) {
                let survives = after.iter().any(|new| new.starts_with(old));
                prop_assert!(survives, "{old} is lost in {step}");
            }
            if matches!(action, Action::StartByLink(_) | Action::StartByBackup | Action::Import) {
                let copies = |all: &[Contents], of: &Contents| all.iter().filter(|&it| it == of).count();
                for new in &after {
                    prop_assert!(copies(&after, new) <= copies(&before, new).max(1), "{new} is doubled in {step}");
                }
            }
            for shown in windows.iter_mut().flat_map(shown_in_both_scenes) {
                prop_assert!(after.contains(&shown), "{shown} is not saved after {step}");
            }
        }
    }
}

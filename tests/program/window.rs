//! The real window, under Xvfb and driven by xdotool. `.ci/run` installs what these need.
//!
//! They take a person's time, since a press and a release in one frame would hide faults.

use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

/// The pause before a press, in which a paused window falls asleep, as xdotool is told it.
const THINK: &str = "sleep 2";
/// How long a key or a button stays down.
const HOLD: &str = "sleep 0.12";

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop {
    game: Option<Process>,
    _server: Process,
    display: String,
    home: tempfile::TempDir,
    window: String,
    scale: &'static str,
    has_vulkan: bool,
}

fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(90);
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < deadline, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

impl Desktop {
    fn new() -> Self {
        let arguments = [
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1600x1000x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ];
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let number = BufReader::new(server.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            game: None,
            _server: Process(server),
            display: format!(":{number}"),
            home: tempfile::tempdir().unwrap(),
            window: String::new(),
            scale: "1",
            has_vulkan: true,
        }
    }

    fn gridloot(&self, arguments: &str) -> Command {
        let mut command = command(arguments);
        // With no session bus and no path, a random click cannot open a file dialog and save.
        command.env("PATH", "/nonexistent");
        command
            .env("DISPLAY", &self.display)
            .env("GRIDLOOT_HOME", self.home.path())
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
            .env("RUST_LOG", "gridloot=debug")
            .env("NO_COLOR", "1")
            .env("WINIT_X11_SCALE_FACTOR", self.scale);
        if !self.has_vulkan {
            command
                .env("VK_ICD_FILENAMES", "/nonexistent")
                .env("VK_DRIVER_FILES", "/nonexistent");
        }
        command
    }

    fn open(&mut self, arguments: &str) {
        self.game = None;
        let log = std::fs::File::create(self.home.path().join("log")).unwrap();
        self.game = Some(Process(
            self.gridloot(arguments).stderr(log).spawn().unwrap(),
        ));
        self.window = eventually("the window opens", || {
            self.xdotool("search --onlyvisible --name gridloot:")
                .lines()
                .next()
                .map(String::from)
        });
        self.xdotool(&format!(
            "windowmove {0} 0 0 windowfocus --sync {0} mousemove 1590 990",
            self.window
        ));
        eventually("the window is drawn", || {
            self.find([0xff, 0xc8, 0x57], 0..150)
        });
    }

    fn xdotool(&self, arguments: &str) -> String {
        String::from_utf8(
            Command::new("xdotool")
                .args(arguments.split(' '))
                .env("DISPLAY", &self.display)
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    }

    /// Thinks, and then presses keys such as `"ctrl+z Up m"`, one after the other.
    fn press(&self, keys: &str) {
        self.xdotool(THINK);
        for key in keys.split(' ') {
            self.xdotool(&format!("keydown {key} {HOLD} keyup {key} {HOLD}"));
        }
    }

    fn click_at(&self, (x, y): (usize, usize)) {
        self.xdotool(&format!(
            "mousemove {x} {y} {THINK} mousedown 1 {HOLD} mouseup 1"
        ));
    }

    fn click(&self, word: &str) {
        self.click_at(self.read(word));
    }

    /// Waits until a word can be read on the screen, and gives the middle of the first one.
    fn read(&self, word: &str) -> (usize, usize) {
        // Tesseract misses some words beside an outline, unless only the brightest text is left.
        let mut ways = ["", "-threshold 35%"].into_iter().cycle();
        eventually(&format!("{word} is on the screen"), || {
            // It reads dark text on a light ground best, and at twice this size.
            let script = format!(
                "import -window root png:- | convert - -colorspace Gray -negate -resize 200% {} \
                 -depth 8 pgm:- | OMP_THREAD_LIMIT=1 tesseract - - --psm 11 tsv",
                ways.next()?
            );
            let mut shell = Command::new("sh");
            let output = shell
                .args(["-c", &script])
                .env("DISPLAY", &self.display)
                .output();
            let table = String::from_utf8(output.unwrap().stdout).unwrap();
            let row = table
                .lines()
                .find(|row| row.ends_with(&format!("\t{word}")))?;
            let numbers: Vec<usize> = row
                .split('\t')
                .map_while(|cell| cell.parse().ok())
                .collect();
            let [left, top, width, height] = numbers[6..10].try_into().unwrap();
            Some(((left + width / 2) / 2, (top + height / 2) / 2))
        })
    }

    /// The processor time that the game has used, in ticks of the clock.
    fn ticks_used(&self) -> u64 {
        let id = self.game.as_ref().unwrap().0.id();
        let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
        let user_and_system = stat.split(' ').skip(13).take(2);
        user_and_system
            .map(|ticks| ticks.parse::<u64>().unwrap())
            .sum()
    }

    fn title(&self) -> String {
        self.xdotool(&format!("getwindowname {}", self.window))
    }

    fn screenshot(&self) -> Vec<u8> {
        Command::new("import")
            .args(["-window", "root", "-depth", "8", "rgb:-"])
            .env("DISPLAY", &self.display)
            .output()
            .unwrap()
            .stdout
    }

    /// The first pixel of a colour in these columns.
    fn find(&self, colour: [u8; 3], columns: Range<usize>) -> Option<(usize, usize)> {
        let matches = |pixel: &[u8]| {
            pixel
                .iter()
                .zip(colour)
                .all(|(found, wanted)| found.abs_diff(wanted) <= 2)
        };
        self.screenshot()
            .chunks(3)
            .enumerate()
            .find(|(nth, pixel)| columns.contains(&(nth % 1600)) && matches(pixel))
            .map(|(nth, _)| (nth % 1600, nth / 1600))
    }

    fn file(&self, name: impl AsRef<Path>) -> String {
        std::fs::read_to_string(self.home.path().join(name)).unwrap_or_default()
    }

    fn expect(&self, name: &str, text: &str) {
        eventually(&format!("{name} has {text}"), || {
            self.file(name).contains(text).then_some(())
        });
    }

    /// Waits until the picture has stopped changing.
    fn settled(&self) -> Vec<u8> {
        eventually("the picture rests", || {
            let before = self.screenshot();
            std::thread::sleep(Duration::from_millis(1500));
            (self.screenshot() == before).then_some(before)
        })
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn pause_click_a_robber_switch_scene_drive_and_continue_after_a_kill() {
    let mut desktop = Desktop::new();
    desktop.open("examples/valley.txt");
    eventually("the map is shown", || {
        desktop.title().contains("valley").then_some(())
    });
    desktop.click("Chase");
    desktop.click("Pause");
    desktop.xdotool("mousemove 1590 990");
    let paused = desktop.settled();

    let (x, y) = desktop
        .find([0x9b, 0x6b, 0xff], 0..900)
        .expect("a greedy robber's hat");
    desktop.click_at((x + 6, y + 12));
    desktop.expect("log", "This(Figure(Robber(");
    // The pointer goes back, so that only the selection can have changed the picture.
    desktop.xdotool("mousemove 1590 990");
    let selected = desktop.settled();
    let changed = |columns: Range<usize>| {
        let pixels = paused.chunks(3).zip(selected.chunks(3)).enumerate();
        pixels
            .filter(|(nth, (a, b))| columns.contains(&(nth % 1600)) && a != b)
            .count()
    };
    assert!(changed(x - 80..x + 80) > 200, "the robber is outlined");
    desktop.read("Career");
    eventually("the paused window uses no processor", || {
        let before = desktop.ticks_used();
        desktop.xdotool(THINK);
        (desktop.ticks_used() == before).then_some(())
    });

    desktop.click("Rover");
    desktop.click("Inspect");
    desktop.click("facing");
    desktop.read("Heading");
    desktop.press("Up r m");
    desktop.expect("rover.replay", "\n3: M = ");
    assert_eq!(desktop.file("chase.replay"), "", "nobody played the chase");

    desktop.open("");
    eventually("the saved mission is continued", || {
        desktop.title().contains("drawn map").then_some(())
    });
    desktop.press("r r m l m m r m m m");
    desktop.expect("progress.json", "\"map ");
    eventually("the finished mission is no longer saved", || {
        desktop.file("rover.replay").is_empty().then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn two_digits_are_typed_into_a_field_of_the_editor() {
    let mut desktop = Desktop::new();
    desktop.open("examples/alley.toml");
    desktop.press("b");
    let (x, y) = desktop.read("Turns");
    desktop.click_at((x + 150, y));
    desktop.press("2 1 Return");
    desktop.expect("log", "turns: 21");
    assert!(!desktop.file("log").contains("ToScene(Rover)"));
    assert_eq!(desktop.file("log").matches("SetRules").count(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_work_on_a_russian_layout_and_with_caps_lock_as_ctrl() {
    let mut desktop = Desktop::new();
    let layout = Command::new("setxkbmap")
        .args(["ru", "-option", "ctrl:nocaps"])
        .env("DISPLAY", &desktop.display)
        .status();
    assert!(layout.unwrap().success());
    desktop.open("examples/valley.txt");
    eventually("the map is shown", || {
        desktop.title().contains("valley").then_some(())
    });

    // These are the places of keys, as X numbers them: 58 is M, 66 is Caps Lock, and 24 is Q.
    desktop.press("58");
    desktop.expect("rover.replay", "\n1: M = ");
    desktop.xdotool("keydown 66");
    desktop.press("24");
    let game = &mut desktop.game.as_mut().unwrap().0;
    assert!(eventually("Ctrl+Q quits", || game.try_wait().unwrap()).success());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_first_window_fits_a_screen_that_is_scaled_up() {
    let mut desktop = Desktop::new();
    desktop.scale = "1.5";
    desktop.open("");
    eventually("the window fits", || {
        let geometry = desktop.xdotool(&format!("getwindowgeometry {}", desktop.window));
        let (width, height) = geometry.split_whitespace().last()?.split_once('x')?;
        (width.parse::<u32>().ok()? <= 1600 && height.parse::<u32>().ok()? < 1000).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_driver_gets_advice_and_no_backtrace() {
    let mut desktop = Desktop::new();
    desktop.has_vulkan = false;
    let output = desktop
        .gridloot("")
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1)
            && message.contains("mesa-vulkan-drivers")
            && !message.contains("panicked"),
        "{message}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_vulkan_opengl_draws_the_window() {
    let mut desktop = Desktop::new();
    desktop.has_vulkan = false;
    desktop.open("chase --window");
    desktop.press("2");
    eventually("the rover is shown", || {
        desktop.title().contains("Mars").then_some(())
    });
}

/// `GRIDLOOT_MONKEY_STEPS` makes it longer.
#[test]
#[ignore = "needs Xvfb"]
fn random_keys_clicks_and_resizes_end_with_no_panic() {
    const KEYS: &str = "space period comma t plus minus Home End Prior Next 0 f i h n v p q w e a d z x c l r m m m Up Left Right shift+Up shift+Left \
        Return BackSpace Delete Escape Escape Escape Tab Tab 5 9 b b b g j k u less greater o F1 F2 F3 F4 F6 F10 ctrl+d shift+Tab Down 1 2 ctrl+z ctrl+y ctrl+n ctrl+r ctrl+l ctrl+g";
    let steps = std::env::var("GRIDLOOT_MONKEY_STEPS").map_or(500, |steps| steps.parse().unwrap());
    let mut desktop = Desktop::new();
    let mut rng = ChaCha8Rng::seed_from_u64(85);
    let keys = KEYS.split_whitespace().collect::<Vec<_>>();
    desktop.open("");
    let mut size = (1280, 800);
    for _ in 0..steps {
        let x = rng.random_range(0..size.0);
        let y = rng.random_range(0..size.1);
        let step = match rng.random_range(0..50) {
            0 => {
                size = *[
                    (1, 1),
                    (90, 700),
                    (800, 560),
                    (1280, 800),
                    (1000, 300),
                    (1600, 1000),
                ]
                .choose(&mut rng)
                .unwrap();
                format!("windowsize {} {} {}", desktop.window, size.0, size.1)
            }
            1 => format!("mousedown 1 sleep 0.05 mousemove {x} {y} sleep 0.05 mouseup 1"),
            2..22 => format!(
                "mousemove {x} {y} mousedown {0} sleep 0.05 mouseup {0}",
                [1, 1, 1, 1, 3, 4, 5].choose(&mut rng).unwrap()
            ),
            _ => format!(
                "keydown {0} sleep 0.05 keyup {0}",
                keys.choose(&mut rng).unwrap()
            ),
        };
        desktop.xdotool(&format!("{step} sleep 0.03"));
        assert!(
            desktop
                .game
                .as_mut()
                .unwrap()
                .0
                .try_wait()
                .unwrap()
                .is_none(),
            "{}",
            desktop.file("log")
        );
    }
    let answers = desktop.file("log").matches("ToScene(Rover)").count();
    desktop.press("Escape Escape Escape 2");
    eventually("it still answers", || {
        (desktop.file("log").matches("ToScene(Rover)").count() > answers).then_some(())
    });
    assert!(
        !desktop.file("log").contains("panicked"),
        "{}",
        desktop.file("log")
    );
}

"""The page in dist/, in a real Chromium. `.ci/run` builds the page, and then runs this.

GRIDLOOT names the native program to compare with. If SCREENSHOTS names a folder, each test leaves
a picture of its last moment there.

They take a person's time, since a press and a release in one frame would hide faults.
"""

import gzip
import itertools
import json
import os
import shutil
import subprocess
import tempfile
import time
import tomllib
import unittest
from pathlib import Path

from harness import (
    IS_IN_CHARGE,
    PROJECT,
    Server,
    assemble_page,
    launch_chromium,
    press_back,
)

DESKTOP = {"viewport": {"width": 820, "height": 580}}
PHONE = {
    "viewport": {"width": 390, "height": 664},
    "has_touch": True,
    "is_mobile": True,
    "user_agent": "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36",
}
MENU_ON_A_PHONE = 364, 26
# The middle of a board that is being played, and its side less its frame.
BOARD_ON_A_PHONE, BOARD_SIDE = (195, 319), 362
# An iPad calls itself a Mac.
TABLET = {"viewport": {"width": 820, "height": 580}, "has_touch": True}
# In milliseconds: the pause before a press, in which a paused game falls asleep, and the press.
THINK, HOLD = 1500, 120
# Tesseract reads dark text on a light ground best, and at three times this size.
READ_WORDS = """convert - {} -depth 8 pgm:- |
    OMP_THREAD_LIMIT=1 tesseract - - --psm 11 tsv"""
# It misses some words beside an outline, unless all but the brightest text is taken away, and some
# beside a yellow button, unless only the blue of the picture is left.
WAYS_TO_READ = [
    "-colorspace Gray -negate -resize 300%",
    "-colorspace Gray -negate -resize 300% -threshold 35%",
    "-channel B -separate +channel -negate -resize 300% -threshold 35%",
]
# With the tips read, no banner moves the board.
TIPS_READ = """localStorage["gridloot/progress.json"] ??=
    '{"version": 1, "tips": ["watch", "zoom"]}'"""
RELEASES_LOADED = """[...new Set(performance.getEntriesByType("resource")
    .flatMap(({ name }) => name.match(/game-\\w+/) ?? []))]"""
COUNT_FRAMES = """window.frames_drawn = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (frames_drawn++, request(draw));"""


def native(*arguments):
    command = [os.environ["GRIDLOOT"], *" ".join(map(str, arguments)).split()]
    return subprocess.run(command, input="", capture_output=True, text=True, check=True).stdout


def code_of(game):
    return native(game, "--share").strip()


def title_of_mission(number):
    campaign = tomllib.loads((PROJECT / "assets/campaign.toml").read_text())
    return campaign["mission"][number - 1]["title"]


def cell_on_a_phone(row, col, size):
    x, y = BOARD_ON_A_PHONE
    cell = BOARD_SIDE // size
    return x + (col + 0.5 - size / 2) * cell, y + (row + 0.5 - size / 2) * cell


def make_another_release(folder):
    game = next(folder.glob("game-*")).rename(folder / "game")
    with open(game / "gridloot.js", "a") as script:
        script.write("// A change.\n")
    assemble_page(folder)


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        server = Server(PROJECT)
        cls.addClassCleanup(server.stop)
        cls.address = f"{server.address}dist/"
        cls.browser = launch_chromium(cls)

    def visit(self, game=None, screen=DESKTOP, scripts=(TIPS_READ,)):
        context = self.browser.new_context(
            **screen, permissions=["clipboard-read", "clipboard-write"]
        )
        context.set_default_timeout(120_000)
        self.addCleanup(context.close)
        self.page = context.new_page()
        self.faults = []
        self.page.on("pageerror", self.note_fault)
        self.page.on("request", self.note_request)
        for script in scripts:
            self.page.add_init_script(script)
        self.page.goto(self.address + (f"#{code_of(game)}" if game else ""))

    def open(self, game, title, **options):
        self.visit(game, **options)
        self.wait_for_title(title)

    def note_fault(self, error):
        self.faults.append(error)

    def note_request(self, request):
        if not request.url.startswith((self.address, "blob:")):
            self.faults.append(request.url)

    def tearDown(self):
        if hasattr(self, "page"):
            self.keep_picture("end")
            self.assertEqual(self.faults, [])

    def keep_picture(self, moment):
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{self._testMethodName}-{moment}.png"))

    def eventually(self, probe):
        deadline = time.monotonic() + 120
        while not (found := probe()):
            self.assertLess(time.monotonic(), deadline, "it never happened")
            self.page.wait_for_timeout(200)
        return found

    def wait_for_title(self, title):
        self.eventually(lambda: title in self.page.title())
        self.wait_for_frames()

    def wait_for_frames(self):
        for _ in range(4):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def press(self, keys):
        self.page.wait_for_timeout(THINK)
        for key in keys.split():
            self.page.keyboard.press(key, delay=HOLD)
            self.wait_for_frames()

    def click(self, x, y):
        self.page.mouse.move(x, y)
        self.page.wait_for_timeout(THINK)
        self.page.mouse.click(x, y, delay=HOLD)
        self.wait_for_frames()
        # A tip would cover what is to be read next.
        self.page.mouse.move(1, 1)

    def swipe(self, points, pause=HOLD):
        screen = self.page.context.new_cdp_session(self.page)
        self.page.wait_for_timeout(THINK)
        for nth, (x, y) in enumerate(points):
            touch = {
                "type": "touchMove" if nth else "touchStart",
                "touchPoints": [{"x": x, "y": y}],
            }
            screen.send("Input.dispatchTouchEvent", touch)
            self.page.wait_for_timeout(pause)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.wait_for_frames()

    def tap(self, x, y):
        self.swipe([(x, y)])

    def read(self, word):
        """Waits until a word can be read on the screen, and gives the middle of the first one."""

        ways = itertools.cycle(WAYS_TO_READ)

        def find():
            script = READ_WORDS.format(next(ways))
            picture = self.page.screenshot()
            run = subprocess.run(script, shell=True, input=picture, capture_output=True, check=True)
            for row in run.stdout.decode().splitlines():
                *_, left, top, width, height, _, text = row.split("\t")
                if text == word:
                    return (int(left) + int(width) / 2) / 3, (int(top) + int(height) / 2) / 3
            return None

        return self.eventually(find)

    def stored(self, name):
        return self.page.evaluate("name => localStorage[`gridloot/${name}`] ?? ''", name)

    def save(self):
        with self.page.expect_download() as download:
            self.press("Control+s")
        return download.value.path()

    def finished_game(self):
        """The game as the native program prints its replay, once that is a whole one."""

        def whole_game():
            text = native("replay", self.save())
            return text if "Summary" in text else None

        return self.eventually(whole_game)

    def test_the_page_is_at_most_8_mb_gzipped(self):
        files = [file for file in (PROJECT / "dist").rglob("*") if file.is_file()]
        self.assertLess(sum(len(gzip.compress(file.read_bytes(), 6)) for file in files), 8_000_000)

    def test_a_link_gives_the_game_that_the_desktop_plays(self):
        self.open(None, "Classic")
        heist = "chase --preset heist --seed 7 --police-ai tactician --robber-ai mastermind"
        for game, title in [("chase --seed 218606", "218606"), (heist, "Heist")]:
            self.page.evaluate("code => location.hash = code", code_of(game))
            self.wait_for_title(title)
            self.press("+ + + + +")
            self.assertEqual(self.finished_game(), native(game))

        mission = "rover --mission 12 --seed 1"
        self.page.evaluate("code => location.hash = code", code_of(mission))
        self.wait_for_title(title_of_mission(12))
        self.press("p + + + + +")
        self.assertEqual(self.finished_game(), native(mission, "--autopilot"))

    def test_a_mission_is_played_by_keys_and_goes_on_after_a_reload(self):
        mission = "rover --seed 5 --mode drive"
        self.open(mission, "seed 5")
        self.press("ArrowLeft r")
        self.eventually(lambda: "\n2: R" in self.stored("rover.replay"))
        self.page.reload()
        self.wait_for_title("seed 5")
        self.press("r Control+g Enter")
        self.assertEqual(self.finished_game(), native(mission, "--commands L,R,R"))

    def test_a_puzzle_is_solved_by_touch_on_a_phone_and_stays_solved(self):
        puzzle = "puzzle --seed 1 --level hard"
        self.open(puzzle, "Hard puzzle 1", screen=PHONE)
        lines = [
            json.loads(line)
            for line in native(puzzle, "--solve --explain --format json").splitlines()
        ]
        events = [event for line in lines for event in line.get("events", [])]
        steps = [event["to"] for event in events if event["kind"] == "move" and "robber" in event]
        size = lines[0]["rules"]["rows"]
        for row, col in steps:
            self.tap(*cell_on_a_phone(row, col, size))

        self.read("getaway")
        self.eventually(lambda: "hard 1" in self.stored("progress.json"))
        self.page.reload()
        self.wait_for_title("gridloot: ")
        self.assertIn("hard 1", self.stored("progress.json"))

    def test_the_heist_and_the_rover_are_moved_by_their_buttons_on_a_phone(self):
        self.open("chase --preset heist --seed 3 --play robbers", "Heist", screen=PHONE)
        self.tap(*self.read("$16"))
        self.eventually(lambda: "\n1: s " in self.stored("chase.replay"))
        self.page.evaluate("code => location.hash = code", code_of("rover --seed 5 --mode drive"))
        self.wait_for_title("seed 5")
        self.tap(*self.read("Left"))
        self.eventually(lambda: "\n1: L" in self.stored("rover.replay"))

    def test_a_held_finger_flags_a_trap_and_a_backup_takes_it_to_another_browser(self):
        self.open("rover --mission 19 --seed 2", title_of_mission(19), screen=PHONE)
        self.swipe([cell_on_a_phone(2, 4, 5)], pause=1500)
        self.eventually(lambda: "\nflags 2,4\n" in self.stored("rover.replay"))
        self.tap(*MENU_ON_A_PHONE)
        self.tap(*self.read("Backup"))
        with self.page.expect_download() as download:
            self.tap(*self.read("Export"))
        backup = download.value.path()

        self.open(None, "Classic")
        self.click(790, 26)
        self.click(*self.read("Backup"))
        with self.page.expect_file_chooser() as chooser:
            self.click(*self.read("Import"))
        chooser.value.set_files(backup)
        self.eventually(lambda: "\nflags 2,4\n" in self.stored("rover.replay"))

    def test_it_works_offline_and_a_new_release_arrives_whole(self):
        site = Path(self.enterContext(tempfile.TemporaryDirectory()))
        folder = shutil.copytree(PROJECT / "dist", site / "any" / "folder")
        server = Server(site)
        self.addCleanup(server.stop)
        self.address = f"{server.address}any/folder/"
        self.open("rover --seed 5 --mode drive", "seed 5")
        self.press("l")
        old = self.wait_until_kept(folder)
        browser = self.page.context.new_cdp_session(self.page)
        self.assertEqual(browser.send("Page.getAppManifest")["errors"], [])

        # Another tab brings the new release in, and the game in this one plays on.
        make_another_release(folder)
        playing, self.page = self.page, self.page.context.new_page()
        self.page.goto(self.address)
        new = self.wait_until_kept(folder)
        self.assertNotEqual(old, new)
        self.assertEqual(self.page.evaluate(RELEASES_LOADED), [old])
        self.page.close()
        self.page = playing
        self.press("r")
        self.eventually(lambda: "\n2: R" in self.stored("rover.replay"))
        self.assertEqual(self.page.evaluate(RELEASES_LOADED), [old])

        server.stop()
        browser.send("Network.clearBrowserCache")
        self.page.reload()
        self.wait_for_title("seed 5")
        self.assertEqual(self.page.evaluate(RELEASES_LOADED), [new])

    def wait_until_kept(self, folder):
        """Waits until the worker of the release in a folder is in charge, and gives its name."""
        release = next(folder.glob("game-*")).name
        self.eventually(lambda: self.page.evaluate(IS_IN_CHARGE, release))
        return release

    def test_both_scenes_are_paused_and_inspected_by_slow_clicks(self):
        self.open(None, "Classic")
        self.pause_and_inspect(self.click)

    def test_both_scenes_are_paused_and_inspected_by_slow_taps_and_swipes(self):
        self.open(None, "Classic", screen=PHONE | {"viewport": {"width": 390, "height": 844}})
        self.pause_and_inspect(self.tap)

    def pause_and_inspect(self, press):
        press(*self.read("Pause"))
        self.read("confiscate")
        if press == self.tap:
            press(*self.read("Entities"))
        press(*self.read("Greedy"))
        self.read("Career")
        self.keep_picture("robber")
        press(*self.read("Rover"))
        self.wait_for_title("Mars")
        press(*self.read("Pause"))
        self.read("Run")
        press(*self.read("facing"))
        self.read("Heading")
        if press == self.tap:
            self.swipe([(200, 740), (200, 700), (200, 660), (200, 660)])
        self.read("Tally")

    def test_a_number_is_typed_on_a_phone(self):
        self.type_by_touch(PHONE)

    def test_a_number_is_typed_on_a_tablet_that_names_no_phone(self):
        self.type_by_touch(TABLET)

    def type_by_touch(self, screen):
        self.open("rover --seed 5", "seed 5", screen=screen)
        self.press("Control+b")
        x, y = self.read("Seed")
        self.tap(x + 200, y)
        self.assertEqual(self.page.evaluate("document.activeElement.tagName"), "INPUT")
        # A phone's keyboard puts text in with no key going down.
        for digit in "47119":
            self.page.wait_for_timeout(THINK)
            self.page.keyboard.insert_text(digit)
        self.read("47119")
        self.press("Backspace Enter")
        self.eventually(lambda: self.page.title().endswith("seed 4711"))
        self.assertEqual(self.page.evaluate("document.activeElement.id"), "game")

    def test_the_paste_button_starts_the_game_on_the_clipboard(self):
        self.open(None, "Classic")
        self.page.evaluate(
            "code => navigator.clipboard.writeText(code)", code_of("chase --seed 12")
        )
        self.press("Control+b")
        self.click(*self.read("Paste"))
        self.wait_for_title("seed 12")

    def test_the_browser_keeps_its_keys_on_a_russian_layout_and_alt_makes_no_move(self):
        self.open("rover --seed 5 --mode drive", "seed 5")
        is_left_to_the_browser = """init => document.getElementById("game").dispatchEvent(
            new KeyboardEvent("keydown", { ...init, ctrlKey: true, cancelable: true }))"""
        self.page.keyboard.down("Control")
        self.assertTrue(self.page.evaluate(is_left_to_the_browser, {"key": "к", "code": "KeyR"}))
        self.assertFalse(self.page.evaluate(is_left_to_the_browser, {"key": "я", "code": "KeyZ"}))
        self.page.keyboard.up("Control")
        self.press("Alt+r l")
        self.assertRegex(self.save().read_text(), r"\n1: L = \w+\nend")

    def test_full_screen_is_entered_again_after_the_browser_has_left_it(self):
        self.open(None, "Classic")
        for _ in range(2):
            self.press("Control+f")
            self.eventually(lambda: self.page.evaluate("document.fullscreenElement !== null"))
            self.page.evaluate("document.exitFullscreen()")

    def test_share_copies_a_link_that_can_be_pasted(self):
        self.open("chase --seed 12", "seed 12")
        self.press("Control+k")
        link = self.eventually(lambda: self.page.evaluate("navigator.clipboard.readText()"))
        self.assertEqual(link, f"{self.address}#{code_of('chase --seed 12')}")
        self.press("2")
        self.wait_for_title("Mars")
        self.press("Control+v")
        self.wait_for_title("seed 12")

    def test_a_file_is_opened_or_dropped_and_a_drawing_survives_a_reload(self):
        self.open(None, "Classic")
        with self.page.expect_file_chooser() as chooser:
            self.press("Control+o")
        chooser.value.set_files(PROJECT / "examples/alley.toml")
        self.wait_for_title("alley.toml")
        self.page.evaluate("""() => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([">.*"], "tiny.txt"));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""")
        self.wait_for_title("tiny.txt")
        self.press("b ArrowUp s Space")
        self.eventually(lambda: ">~*" in self.stored("rover-drawing.json"))
        self.page.reload()
        self.wait_for_title("Editor")
        self.assertEqual(self.save().read_text(), "rules: mode=drive\n>~*\n")

    def test_giving_up_in_one_tab_leaves_the_save_of_a_game_that_is_open_in_another(self):
        self.open("rover --seed 5 --mode drive", "seed 5")
        self.press("l r")
        self.eventually(lambda: "\n2: R" in self.stored("rover.replay"))
        self.page = self.page.context.new_page()
        self.page.goto(self.address)
        self.wait_for_title("seed 5")
        self.page.evaluate("addEventListener('storage', (event) => (window.heard = event.key))")
        self.press("Control+g Enter")
        # The first tab is asleep, and must notice by itself that its save has gone.
        self.eventually(lambda: self.page.evaluate("window.heard") == "gridloot/rover.replay")
        self.assertRegex(self.stored("rover.replay"), r"\n2: R = \w+\nend")

    def test_each_of_two_tabs_comes_back_to_its_own_game_after_a_reload(self):
        self.open("rover --seed 5 --mode drive", "seed 5")
        self.press("l")
        self.eventually(lambda: "\n1: L" in self.stored("rover.replay"))
        first, self.page = self.page, self.page.context.new_page()
        self.page.goto(f"{self.address}#{code_of('rover --seed 6 --mode drive')}")
        self.wait_for_title("seed 6")
        self.press("r")
        self.eventually(
            lambda: "\n1: R" in self.page.evaluate("Object.values(localStorage).join()")
        )
        for tab, title in [(first, "seed 5"), (self.page, "seed 6")]:
            self.page = tab
            self.page.bring_to_front()
            self.page.reload()
            self.wait_for_title(title)

    def test_back_closes_a_dialog(self):
        self.open("rover --seed 5 --mode drive", "seed 5")
        self.press("Control+,")
        self.read("Reduced")
        press_back(self.page)
        self.press("l")
        self.eventually(lambda: "\n1: L" in self.stored("rover.replay"))

    def test_a_screen_reader_is_given_the_briefing_and_the_notices(self):
        self.open("rover --seed 5 --mode drive", "seed 5")
        self.eventually(lambda: self.page.text_content("#description"))
        self.press("Control+k")
        self.eventually(lambda: "Copied a link" in self.page.text_content("#notices"))

    def test_play_goes_on_when_storage_is_full(self):
        self.play_despite("Storage.prototype.setItem = () => { throw new DOMException('full'); }")

    def test_play_goes_on_when_storage_is_off(self):
        self.play_despite("""Object.defineProperty(window, "localStorage",
            { get() { throw new DOMException("off"); } })""")

    def play_despite(self, script):
        self.open("rover --seed 5 --mode drive", "seed 5", scripts=[script])
        self.press("l l")
        self.assertIn("\n2: L", self.save().read_text())

    def test_a_paused_game_draws_nothing_and_a_busy_sample_leaves_the_page_alive(self):
        self.open(None, "Classic", scripts=[TIPS_READ, COUNT_FRAMES])
        self.press("Space")

        def is_at_rest():
            before = self.page.evaluate("frames_drawn")
            self.page.wait_for_timeout(2000)
            return self.page.evaluate("frames_drawn") == before

        self.eventually(is_at_rest)
        # Far more of these games are asked for than can be finished.
        heist = "chase --preset heist --seed 7 --police-ai tactician"
        self.page.evaluate("code => location.hash = code", code_of(heist))
        self.wait_for_title("Heist")
        self.press("+ + + + +")
        self.click(*self.read("usual"))
        self.read("lower")
        self.assertFalse(is_at_rest())
        self.press("Escape 2")
        self.wait_for_title("Mars")

    def test_a_browser_without_webgl_is_told_so(self):
        self.visit(scripts=["HTMLCanvasElement.prototype.getContext = () => null"])
        self.eventually(lambda: "needs WebGL 2" in self.page.inner_text("#message"))


if __name__ == "__main__":
    unittest.main()

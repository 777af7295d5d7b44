"""The page in dist/, in a real Chromium. `.ci/run` builds the page, and then runs this.

GRIDLOOT names the native program to compare with. If SCREENSHOTS names a folder, each test leaves
a picture of its last moment there.
"""

import functools
import gzip
import http.server
import json
import os
import shutil
import subprocess
import threading
import time
import unittest
from pathlib import Path

from playwright.sync_api import sync_playwright

PROJECT = Path(__file__).parents[2]
DESKTOP = {"viewport": {"width": 820, "height": 580}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
CHROMIUM_FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]
# With the tips read, no banner moves the board.
TIPS_READ = """localStorage["gridloot/progress.json"] ??=
    '{"version": 1, "tips": ["watch", "play", "drive", "uplink", "zoom"]}'"""
COUNT_FRAMES = """window.frames_drawn = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (frames_drawn++, request(draw));"""


def native(*arguments):
    command = [os.environ["GRIDLOOT"], *" ".join(map(str, arguments)).split()]
    return subprocess.run(command, input="", capture_output=True, text=True, check=True).stdout


def code_of(game):
    return native(game, "--share").strip()


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        handler = functools.partial(QuietHandler, directory=PROJECT)
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.server_close)
        cls.address = f"http://127.0.0.1:{server.server_port}/dist/"
        playwright = sync_playwright().start()
        cls.addClassCleanup(playwright.stop)
        cls.browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS
        )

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
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.screenshot(path=Path(folder, f"{self._testMethodName}.png"))
            self.assertEqual(self.faults, [])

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
        for key in keys.split():
            self.page.keyboard.press(key)
            self.wait_for_frames()

    def tap(self, x, y):
        self.page.touchscreen.tap(x, y)
        self.wait_for_frames()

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
        files = (PROJECT / "dist").iterdir()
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
        self.wait_for_title("Mission 12")
        self.press("p p + + + + +")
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
        # The board is a square as wide as the screen, less its frame, under the top bar.
        size = lines[0]["rules"]["rows"]
        cell = 374 // size
        for nth, (row, col) in enumerate(steps):
            point = 195 + (col + 0.5 - size / 2) * cell, 247 + (row + 0.5 - size / 2) * cell
            before = self.robbers_moves()
            # The first tap may only show the answer, and the police may still be moving.
            self.eventually(lambda point=point, before=before: self.taps_until_moved(point, before))
            if nth + 1 < len(steps):
                self.page.wait_for_timeout(1500)
        self.eventually(lambda: "hard 1" in self.stored("progress.json"))
        self.page.reload()
        self.wait_for_title("gridloot: ")
        self.assertIn("hard 1", self.stored("progress.json"))

    def robbers_moves(self):
        return self.stored("chase.replay"), "hard 1" in self.stored("progress.json")

    def taps_until_moved(self, point, before):
        self.tap(*point)
        self.page.wait_for_timeout(400)
        return self.robbers_moves() != before

    def test_the_heist_and_the_rover_are_moved_by_their_buttons_on_a_phone(self):
        self.open("chase --preset heist --seed 3 --play robbers", "Heist", screen=PHONE)
        self.tap(296, 562)
        self.eventually(lambda: "\n1: s " in self.stored("chase.replay"))
        self.tap(108, 26)
        self.wait_for_title("Mission 1")
        self.tap(70, 424)
        self.eventually(lambda: "\n1: L" in self.stored("rover.replay"))

    def test_share_copies_a_link_that_can_be_pasted(self):
        self.open("chase --seed 12", "seed 12")
        self.press("Control+k")
        link = self.eventually(lambda: self.page.evaluate("navigator.clipboard.readText()"))
        self.assertEqual(link, f"{self.address}#{code_of('chase --seed 12')}")
        self.press("2")
        self.wait_for_title("Mission 1")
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
        self.press("b ArrowRight s Space")
        self.eventually(lambda: ">~*" in self.stored("rover-drawing.json"))
        self.page.reload()
        self.wait_for_title("Editor")
        self.assertEqual(self.save().read_text(), "rules: mode=drive\n>~*\n")

    def test_play_goes_on_when_storage_is_full(self):
        self.play_despite("Storage.prototype.setItem = () => { throw new DOMException('full'); }")

    def test_play_goes_on_when_storage_is_off(self):
        self.play_despite("""Object.defineProperty(window, "localStorage",
            { get() { throw new DOMException("off"); } })""")

    def play_despite(self, script):
        self.open("rover --seed 5 --mode drive", "seed 5", scripts=[script])
        self.press("l l")
        self.assertIn("\n2: L", self.save().read_text())

    def test_a_paused_game_draws_nothing_and_a_busy_lab_leaves_the_page_alive(self):
        self.open(None, "Classic", scripts=[TIPS_READ, COUNT_FRAMES])
        self.press("Space")

        def is_at_rest():
            before = self.page.evaluate("frames_drawn")
            self.page.wait_for_timeout(2000)
            return self.page.evaluate("frames_drawn") == before

        self.eventually(is_at_rest)
        # The form's first field is the number of games, which becomes more than can be finished.
        self.press("3")
        self.page.mouse.click(700, 167)
        self.press("Control+a 9 9 9 9 9 9 Enter")
        self.eventually(lambda: self.save().read_text().count("\n") > 50)
        self.assertFalse(is_at_rest())
        self.press("1")
        self.wait_for_title("Classic")

    def test_a_browser_without_webgl_is_told_so(self):
        self.visit(scripts=["HTMLCanvasElement.prototype.getContext = () => null"])
        self.eventually(lambda: "needs WebGL 2" in self.page.inner_text("#message"))


if __name__ == "__main__":
    unittest.main()

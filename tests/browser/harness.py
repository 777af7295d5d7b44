"""What the page's tests share: a server, a browser, and a site with a stand-in for the game."""

import functools
import http.server
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from pathlib import Path

from playwright.sync_api import sync_playwright

PROJECT = Path(__file__).parents[2]
CHROMIUM_FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]
# Whether a release is kept whole, and no worker is still on its way in.
IS_IN_CHARGE = """async release => {
    const cacheName = (await caches.keys()).find((name) => name.endsWith(release));
    const isKept = cacheName !== undefined && await caches.match("./", { cacheName }) !== undefined;
    const workers = await navigator.serviceWorker.getRegistration();
    return isKept && !workers.installing && !workers.waiting && workers.active.state === "activated";
}"""


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        if not self.server.intercept(self):
            super().do_GET()

    def end_headers(self):
        # This server dates a file only to the second, and a test can publish two releases in one.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def redirect(self, address):
        self.send_response(301)
        self.send_header("Location", address)
        self.end_headers()

    def log_message(self, *_):
        pass


class Server(http.server.ThreadingHTTPServer):
    """Serves a folder. A test may set `intercept`, which says whether it has answered a request."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.intercept = lambda request: False
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def stop(self):
        self.shutdown()
        self.server_close()


def launch_chromium(test_class):
    playwright = sync_playwright().start()
    test_class.addClassCleanup(playwright.stop)
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)


def assemble_page(folder, address=""):
    script = PROJECT / "packaging/assemble_page.py"
    subprocess.run([sys.executable, script, folder, address], check=True)


def press_back(page):
    """To a desktop's Chromium, an Esc that nothing cancels is what Back is to Android's."""
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("Escape")
    page.focus("#game")


class StandInTest(unittest.TestCase):
    """Each test has a site and a browser profile of its own. The page's `game` is the stand-in."""

    @classmethod
    def setUpClass(cls):
        cls.browser = launch_chromium(cls)

    def setUp(self):
        site = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = site / "any" / "folder"
        self.server = Server(site)
        self.addCleanup(self.server.stop)
        self.address = f"{self.server.address}any/folder/"
        self.faults = []
        self.publish("first")

    def tearDown(self):
        self.assertEqual(self.faults, [])

    def publish(self, release, address=""):
        """Replaces all of the site, as the manual says to."""
        shutil.rmtree(self.folder, ignore_errors=True)
        game = self.folder / "game"
        game.mkdir(parents=True)
        shutil.copy(PROJECT / "tests/browser/stand_in.js", game / "gridloot.js")
        (game / "gridloot_bg.wasm").write_text(release)
        assemble_page(self.folder, address)

    def open_browser(self, script="", **options):
        self.context = self.browser.new_context(**options)
        self.addCleanup(self.context.close)
        self.context.set_default_timeout(60_000)
        self.context.add_init_script(script)
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error))

    def open(self, script="", **options):
        self.open_browser(script, **options)
        self.page.goto(self.address)
        self.started_release()

    def visit(self, ending=""):
        """Loads the page afresh, and gives the name of the release that starts."""
        self.page.goto("about:blank")
        self.page.goto(self.address + ending)
        return self.started_release()

    def started_release(self):
        return self.page.wait_for_function("window.game?.release").json_value()

    def eventually(self, probe):
        deadline = time.monotonic() + 60
        while not probe():
            self.assertLess(time.monotonic(), deadline, "it never happened")
            self.page.wait_for_timeout(100)

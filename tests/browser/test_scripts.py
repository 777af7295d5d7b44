"""The page's own scripts in a real Chromium, round a stand-in for the game.

What only Safari or a phone does is imitated here. So those tests show how the scripts answer it,
and not that it happens.
"""

import re
import unittest

from harness import PROJECT, StandInTest, press_back

# A headless browser never hides a page.
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
LOSE_GRAPHICS = """new Promise((resolve) => {
    const canvas = document.getElementById("game");
    canvas.addEventListener("webglcontextlost", () => resolve());
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
})"""
# As in Safari, the clipboard is open only to timers that were started during a click.
STRICT_CLIPBOARD = """
    let isInGesture = false;
    const startTimer = setTimeout;
    window.setTimeout = (action, delay) => {
        const isByClick = window.event?.type === "pointerup" && delay <= 1000;
        return startTimer(() => { isInGesture = isByClick; action(); isInGesture = false; }, delay);
    };
    const guarded = (action) => async (text) => {
        if (!isInGesture) throw new DOMException("no gesture", "NotAllowedError");
        return action(text);
    };
    navigator.clipboard.writeText = guarded((text) => (window.copied = text));
    navigator.clipboard.readText = guarded(() => window.copied);"""
INSTALLED_ON_AN_IPHONE = """
    navigator.standalone = true;
    navigator.share = async ({ files }) => {
        if (window.refusal) throw new DOMException("no sheet", refusal);
        window.shared = [files[0].name, await files[0].text()];
    };"""
SHARE_A_FILE = "game.shareFile('chase.replay', new TextEncoder().encode('moves'))"


class ScriptsTest(StandInTest):
    def click_and_later(self, script):
        """The game acts on a click only after the click's own events are over."""
        self.page.evaluate(f"""() => {{
            const later = new MessageChannel();
            later.port1.onmessage = () => {script};
            addEventListener("click", () => later.port2.postMessage(null), {{ once: true }});
        }}""")
        self.page.click("#game")

    def note_questions(self):
        questions = []
        self.page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
        return questions

    def accessible_tree(self):
        browser = self.context.new_cdp_session(self.page)
        nodes = browser.send("Accessibility.getFullAXTree")["nodes"]
        return [(it["role"]["value"], it["name"]["value"]) for it in nodes if not it["ignored"]]

    def test_the_scripts_have_every_function_that_the_game_imports(self):
        self.open()
        source = "".join(file.read_text() for file in (PROJECT / "src").rglob("browser.rs"))
        blocks = re.findall(
            r'raw_module = "\./(\S+)"\)\]\s*extern "C" \{(.*?)\}', source, re.DOTALL
        )
        self.assertEqual({file for file, _ in blocks}, {"page.js", "keyboard.js", "storage.js"})
        game = next(self.folder.glob("game-*")).name
        for file, block in blocks:
            exported = self.page.evaluate(f"import('./{game}/{file}').then(Object.keys)")
            for item in block.split(";"):
                name = re.search(r"js_name = (\w+)", item) or re.search(r"fn (\w+)\(", item)
                if name and "(method" not in item:
                    self.assertIn(name[1], exported)

    def test_a_download_that_fails_is_tried_again_by_the_button_on_the_curtain(self):
        game = next(self.folder.glob("game-*/*.wasm"))
        game.unlink()
        self.open_browser()
        self.page.goto(self.address)
        self.page.get_by_text("the server answered 404").wait_for()
        game.write_text("first")
        self.page.get_by_role("button", name="Reload").click()
        self.assertEqual(self.started_release(), "first")
        self.assertTrue(self.page.is_hidden("#curtain"))

    def test_graphics_that_are_lost_in_full_view_wait_for_the_button(self):
        self.open()
        self.page.evaluate(LOSE_GRAPHICS)
        self.page.wait_for_timeout(500)
        self.assertIn("took the graphics away", self.page.inner_text("#message"))
        with self.page.expect_event("load"):
            self.page.keyboard.press("Enter")
        self.started_release()
        self.assertTrue(self.page.is_hidden("#curtain"))

    def test_graphics_that_are_lost_in_the_background_come_back_on_return(self):
        self.open()
        self.page.evaluate(SET_HIDDEN, True)
        self.page.evaluate(LOSE_GRAPHICS)
        self.page.wait_for_timeout(500)
        self.assertTrue(self.page.is_visible("#curtain"))
        with self.page.expect_event("load"):
            self.page.evaluate(SET_HIDDEN, False)
        self.started_release()

        # A page that was frozen hears of the loss only after its return.
        with self.page.expect_event("load"):
            self.page.evaluate(f"""() => {{
                [true, false].forEach({SET_HIDDEN});
                document.getElementById("game").dispatchEvent(new Event("webglcontextlost"));
            }}""")

    def test_a_return_with_the_graphics_whole_reloads_nothing_and_renews_the_sound_once(self):
        self.open("""window.activation = { isActive: true };
            Object.defineProperty(navigator, "userActivation", { value: activation });""")
        self.assertFalse(self.page.evaluate("game.mustRenewSoundDevice()"))
        self.page.evaluate("activation.isActive = false")
        self.page.evaluate(SET_HIDDEN, True)
        self.page.evaluate(SET_HIDDEN, False)
        self.page.wait_for_timeout(500)
        self.assertFalse(self.page.evaluate("game.mustRenewSoundDevice()"))
        self.page.evaluate("activation.isActive = true")
        self.assertTrue(self.page.evaluate("game.mustRenewSoundDevice()"))
        self.assertFalse(self.page.evaluate("game.mustRenewSoundDevice()"))

    def test_back_is_one_escape_for_each_dialog_and_nothing_without_one(self):
        self.open()
        for presses in (1, 2):
            self.page.evaluate("game.treatBackAsEscape(true); game.treatBackAsEscape(true)")
            press_back(self.page)
            self.assertEqual(self.page.evaluate("game.keys"), ["Escape"] * presses)
        self.page.evaluate("game.treatBackAsEscape(true); game.treatBackAsEscape(false)")
        press_back(self.page)
        self.assertEqual(self.page.evaluate("game.keys"), ["Escape"] * 2)

    def test_a_real_escape_in_a_dialog_is_heard_once(self):
        self.open()
        self.page.evaluate("game.treatBackAsEscape(true)")
        self.page.keyboard.press("Escape")
        self.assertEqual(self.page.evaluate("game.keys"), ["Escape"])

    def test_a_file_is_downloaded_in_a_browser(self):
        self.open(has_touch=True)
        self.assertFalse(self.page.evaluate("game.savesBySharing()"))
        with self.page.expect_download() as download:
            self.page.evaluate("game.download('chase.replay', new TextEncoder().encode('moves'))")
        self.assertEqual(download.value.suggested_filename, "chase.replay")
        self.assertEqual(download.value.path().read_text(), "moves")

    def test_a_file_is_shared_on_an_iphones_home_screen_and_only_a_failure_is_told(self):
        self.open(INSTALLED_ON_AN_IPHONE, has_touch=True)
        questions = self.note_questions()
        self.assertTrue(self.page.evaluate("game.savesBySharing()"))
        self.page.evaluate(SHARE_A_FILE)
        self.assertEqual(self.page.evaluate("shared"), ["chase.replay", "moves"])
        self.page.evaluate(f"window.refusal = 'AbortError'; {SHARE_A_FILE}")
        self.page.evaluate(f"window.refusal = 'NotAllowedError'; {SHARE_A_FILE}")
        self.assertEqual(questions, ["chase.replay was not saved: no sheet"])

    def test_a_file_is_picked_where_a_scripts_click_would_be_ignored(self):
        self.open("HTMLInputElement.prototype.click = () => {}")
        with self.page.expect_file_chooser() as chooser:
            self.click_and_later("game.pickFile()")
        chooser.value.set_files({"name": "tiny.txt", "mimeType": "text/plain", "buffer": b">.*"})
        received = self.page.evaluate("game.nextIncoming().then((it) => [it.text, ...it.bytes])")
        self.assertEqual(received, ["tiny.txt", *b">.*"])

    def test_copying_and_pasting_work_after_the_gesture_is_over(self):
        self.open(STRICT_CLIPBOARD)
        questions = self.note_questions()
        self.page.evaluate("game.copy('with no click')")
        self.assertEqual(len(questions), 1)
        self.click_and_later("game.copy('a link')")
        self.page.wait_for_function("window.copied === 'a link'")
        self.page.evaluate("void game.nextIncoming().then((it) => (window.pasted = it.text))")
        self.click_and_later("game.paste()")
        self.page.wait_for_function("window.pasted === 'a link'")
        self.assertEqual(len(questions), 1)

    def test_a_screen_reader_finds_a_named_game_and_its_words_as_plain_text(self):
        self.open()
        self.page.evaluate("game.describeScreen('Take the jewel.'); game.announce('Saved <b>.txt')")
        tree = self.accessible_tree()
        self.assertIn(("application", "gridloot"), tree)
        self.assertIn(("StaticText", "Take the jewel."), tree)
        self.assertIn(("StaticText", "Saved <b>.txt"), tree)
        self.assertFalse({"textbox", "button", "link"} & {role for role, _ in tree})
        live = self.page.locator("[aria-live=polite]").all_text_contents()
        self.assertEqual(live, ["Take the jewel.", "Saved <b>.txt"])

        # A new node would be read out again.
        self.page.evaluate("void (window.before = description.firstChild)")
        self.page.evaluate("game.describeScreen('Take the jewel.')")
        self.assertTrue(self.page.evaluate("before === description.firstChild"))

    def test_the_field_for_a_phones_keyboard_is_there_only_while_it_is_wanted(self):
        self.open(has_touch=True)
        self.page.evaluate("""document.getElementById("game")
            .addEventListener("touchstart", (event) => event.preventDefault())""")
        self.page.tap("#game")
        self.page.evaluate("game.wantKeyboard(true)")
        self.assertIn(("textbox", "Type here"), self.accessible_tree())
        self.page.keyboard.insert_text("47")
        self.page.keyboard.press("Backspace")
        self.assertEqual(self.page.evaluate("game.keys"), ["47", "Backspace"])
        self.page.evaluate("game.wantKeyboard(false)")
        self.assertEqual(self.page.evaluate("document.activeElement.id"), "game")
        self.assertNotIn(("textbox", "Type here"), self.accessible_tree())

    def test_the_systems_wish_for_less_motion_is_passed_on(self):
        self.open(reduced_motion="reduce")
        self.assertTrue(self.page.evaluate("game.prefersReducedMotion()"))
        self.page.emulate_media(reduced_motion="no-preference")
        self.assertFalse(self.page.evaluate("game.prefersReducedMotion()"))

    def test_each_tab_remembers_its_own_text_across_a_reload(self):
        self.open()
        self.page.evaluate("game.rememberInTab('chase')")
        first = self.page
        self.open_tab()
        self.visit()
        self.assertIsNone(self.page.evaluate("game.recallFromTab()"))
        self.page.evaluate("game.rememberInTab('rover')")
        for tab, text in [(first, "chase"), (self.page, "rover")]:
            self.page = tab
            self.page.reload()
            self.started_release()
            self.assertEqual(self.page.evaluate("game.recallFromTab()"), text)

    def test_a_tab_with_its_storage_off_remembers_nothing(self):
        self.open("""Object.defineProperty(window, "sessionStorage",
            { get() { throw new DOMException("off"); } })""")
        self.assertIsNone(self.page.evaluate("game.rememberInTab('chase'); game.recallFromTab()"))

    def test_the_preview_of_a_link_has_whole_addresses_or_none(self):
        self.open(service_workers="block")
        self.assertEqual(self.page.locator("[property='og:url'], [property='og:image']").count(), 0)
        self.publish("second", self.address.rstrip("/"))
        self.visit()
        self.assertEqual(self.page.get_attribute("[property='og:url']", "content"), self.address)
        picture = self.page.request.get(self.page.get_attribute("[property='og:image']", "content"))
        self.assertEqual(picture.headers["content-type"], "image/png")

    def test_the_maskable_icon_is_opaque_and_no_mask_cuts_its_jewel(self):
        self.open()
        manifest = self.context.new_cdp_session(self.page).send("Page.getAppManifest")
        self.assertEqual(manifest["errors"], [])
        least_alpha, jewels_radius = self.page.evaluate("""async () => {
            const { icons } = await (await fetch("manifest.webmanifest")).json();
            const { src } = icons.find(({ purpose }) => purpose === "maskable");
            const context = new OffscreenCanvas(512, 512).getContext("2d");
            context.drawImage(await createImageBitmap(await (await fetch(src)).blob()), 0, 0);
            const { data } = context.getImageData(0, 0, 512, 512);
            let [alpha, radius] = [255, 0];
            for (let nth = 0; nth < 512 * 512; nth++) {
                alpha = Math.min(alpha, data[4 * nth + 3]);
                const isGold = data[4 * nth] > 128;
                if (isGold) radius = Math.max(radius, Math.hypot(nth % 512 - 256, nth / 512 - 256));
            }
            return [alpha, radius / 512];
        }""")
        self.assertEqual(least_alpha, 255)
        self.assertTrue(0.3 < jewels_radius <= 0.4, jewels_radius)


if __name__ == "__main__":
    unittest.main()

"""The service worker in a real Chromium, round a stand-in for the game."""

import threading
import unittest

from harness import IS_IN_CHARGE, Server, StandInTest


class WorkerTest(StandInTest):
    def setUp(self):
        super().setUp()
        self.open()
        self.wait_until_kept()

    def wait_until_kept(self):
        release = next(self.folder.glob("game-*")).name
        self.eventually(lambda: self.page.evaluate(IS_IN_CHARGE, release))

    def cache_names(self):
        return self.page.evaluate("caches.keys()")

    def test_one_visit_is_enough_to_play_offline_by_any_address_of_the_page(self):
        self.server.stop()
        for ending in ["", "index.html", "?from=chat#gl1-code"]:
            self.assertEqual(self.visit(ending), "first")

    def test_a_network_that_never_answers_is_not_waited_for(self):
        test_is_over = threading.Event()
        self.addCleanup(test_is_over.set)
        self.server.intercept = lambda request: test_is_over.wait()
        self.assertEqual(self.visit(), "first")

    def test_a_new_release_is_played_once_it_is_kept_and_then_the_old_one_is_dropped(self):
        self.page.evaluate("caches.open('another app')")
        self.publish("second")
        self.assertEqual(self.visit(), "first")
        self.wait_until_kept()
        self.server.stop()
        self.assertEqual(self.visit(), "second")
        self.eventually(lambda: len(self.cache_names()) == 2)
        self.assertIn("another app", self.cache_names())
        self.assertEqual(self.visit(), "second")

    def test_a_page_that_is_still_loading_when_the_release_changes_gets_its_own_files(self):
        old_game = f"{next(self.folder.glob('game-*')).name}/gridloot_bg.wasm"
        self.publish("second")
        self.visit()
        self.wait_until_kept()
        fetched = self.page.evaluate("async file => (await fetch(file)).text()", old_game)
        self.assertEqual(fetched, "first")

    def test_the_kept_release_is_played_while_the_new_one_arrives_only_in_part(self):
        was_cut_off = threading.Event()

        def cut_the_game_short(request):
            if not request.path.endswith(".wasm"):
                return False
            request.send_response(200)
            request.send_header("Content-Length", "6")
            request.end_headers()
            request.wfile.write(b"sec")
            was_cut_off.set()
            return True

        self.publish("second")
        self.server.intercept = cut_the_game_short
        self.assertEqual(self.visit(), "first")
        self.eventually(was_cut_off.is_set)
        is_installing = "navigator.serviceWorker.ready.then(({ installing }) => !!installing)"
        self.eventually(lambda: not self.page.evaluate(is_installing))
        self.assertEqual(self.visit(), "first")

        self.server.intercept = lambda request: False
        self.visit()
        self.wait_until_kept()
        self.assertEqual(self.visit(), "second")

    def test_a_visit_during_an_update_does_not_spoil_it(self):
        was_asked, may_answer = threading.Event(), threading.Event()
        self.addCleanup(may_answer.set)

        def hold_the_game_back(request):
            if request.path.endswith(".wasm"):
                was_asked.set()
                may_answer.wait()
            return False

        self.publish("second")
        self.server.intercept = hold_the_game_back
        self.visit()
        self.eventually(was_asked.is_set)
        self.assertEqual(self.visit(), "first")
        may_answer.set()
        self.wait_until_kept()
        self.server.stop()
        self.assertEqual(self.visit(), "second")

    def test_a_returning_player_follows_a_site_that_has_moved_and_keeps_the_link(self):
        self.publish("second")
        new_site = Server(self.folder)
        self.addCleanup(new_site.stop)

        def send_on(request):
            request.redirect(new_site.address + request.path.removeprefix("/any/folder/"))
            return True

        self.server.intercept = send_on
        # On a busy machine, the answer can come later than one visit waits for it.
        self.eventually(lambda: self.visit("#gl1-code") == "second")
        self.assertEqual(self.page.url, f"{new_site.address}#gl1-code")

    def test_a_server_that_redirects_the_folder_to_its_index_can_be_played_offline(self):
        def name_the_index(request):
            is_folder = request.path.endswith("/")
            if is_folder:
                request.redirect("index.html")
            return is_folder

        self.publish("second")
        self.server.intercept = name_the_index
        self.visit()
        self.wait_until_kept()
        self.server.stop()
        self.assertEqual(self.visit(), "second")

    def test_a_cache_that_another_app_has_deleted_is_filled_at_the_next_visit(self):
        for name in self.cache_names():
            self.page.evaluate("name => caches.delete(name)", name)
        self.assertEqual(self.visit(), "first")
        self.wait_until_kept()
        self.server.stop()
        self.assertEqual(self.visit(), "first")


if __name__ == "__main__":
    unittest.main()

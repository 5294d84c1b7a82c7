#!/usr/bin/env python3
"""Drives the built page in WebKitGTK, through the steps in which WebKit differs from other browsers.

It needs `WebKitWebDriver`, a display, and `pip install selenium`. Its window is a private one.
"""

import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from shutil import which

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PAGE = Path(__file__).parent.parent / "bindings/web/dist"
PATIENCE_SECONDS = 40


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class Page:
    def __init__(self, browser: WebKitGTK) -> None:
        self.browser = browser
        self.wait = WebDriverWait(browser, PATIENCE_SECONDS, 0.1)

    def run(self, script: str) -> None:
        self.browser.execute_script(script)

    def expect(self, condition: str) -> None:
        self.wait.until(lambda browser: browser.execute_script(f"return {condition}"), condition)

    def expect_text(self, text: str) -> None:
        self.expect(f"document.body.textContent.includes({text!r})")

    def expect_stones(self, count: int) -> None:
        self.expect(f"document.querySelectorAll('[data-stone]').length === {count}")

    def click(self, text: str) -> None:
        path = f"//*[self::button or self::label or self::a][normalize-space() = '{text}']"
        self.wait.until(lambda browser: browser.find_element(By.XPATH, path)).click()


def views_are_switched_while_loading(page: Page) -> None:
    page.run("['gomoku', 'export', 'pieces'].forEach((view, at) => setTimeout(() => location.hash = view, 10 * at))")
    page.expect_text("It attacks a3 b3 e6 e7 e8 i3.")
    page.click("Export")
    page.expect_text("What it holds")
    page.click("Gomoku")
    page.expect_text("Black to move")


def quick_steps_end_at_the_right_address(page: Page) -> None:
    page.run("location.hash = 'gomoku?moves=h8-i9-j10'")
    page.expect_stones(3)
    page.run("""for (const key of ',.'.repeat(150) + ',')
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))""")
    page.expect("location.hash.endsWith('moves=h8-i9')")


def a_private_window_keeps_a_file(page: Page) -> None:
    with tempfile.NamedTemporaryFile(suffix=".sgf") as file:
        file.write(b"(;GM[4]PB[one];B[hh])(;GM[4]PB[two];B[aa])")
        file.flush()
        page.browser.find_element(By.CSS_SELECTOR, "[type=file]").send_keys(file.name)
        page.expect_text("Played from here")
    page.browser.refresh()
    page.expect_text("Save all 2 games")
    page.expect("document.querySelector('[role=alert]').textContent === ''")


def the_engine_keeps_its_side(page: Page) -> None:
    page.click("Play")
    page.click("Let it play White")
    page.expect_stones(2)
    page.click("Pass")
    page.expect_stones(3)


def a_game_is_reviewed(page: Page) -> None:
    page.click("Review")
    page.run("location.hash = 'gomoku?moves=h8-h9-i8-i9-j8-a1-k8-g8-l8'")
    page.expect_stones(9)
    page.click("Review the game")
    page.expect_text("The defence was")


def main() -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(PAGE)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    service = WebKitGTKService(which("WebKitWebDriver") or "WebKitWebDriver")
    with WebKitGTK(WebKitGTKOptions(), service) as browser:
        browser.set_window_size(1280, 900)
        browser.get(f"http://127.0.0.1:{server.server_port}/")
        for step in (
            views_are_switched_while_loading,
            quick_steps_end_at_the_right_address,
            a_private_window_keeps_a_file,
            the_engine_keeps_its_side,
            a_game_is_reviewed,
        ):
            step(Page(browser))
            print("ok:", step.__name__.replace("_", " "))


if __name__ == "__main__":
    main()

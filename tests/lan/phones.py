"""Chromium as a touch phone on a host of the test LAN, and a thumb that plays each game on it."""

from __future__ import annotations

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from harness import PATIENCE_S, ROOT, Lan, Size
from playwright.sync_api import Browser, ConsoleMessage, Error, Locator, sync_playwright

SMALL, USUAL, SIDEWAYS = (360, 640), (390, 844), (640, 360)
AXE = ROOT / "node_modules/axe-core/axe.min.js"
# The page of a table changes under the thumb, so a tap that finds nothing is given up soon.
TAP_MS = 1500
GAME_S = 120


@contextmanager
def chromium(lan: Lan, host: int) -> Iterator[Browser]:
    """Playwright speaks to it through pipes, so it needs no way out of its namespace."""
    program = shutil.which("chromium")
    if not program:
        raise FileNotFoundError("chromium")
    launcher = lan.folder / f"chromium-{host}"
    launcher.write_text(f'#!/bin/sh\nexec ip netns exec {lan.prefix}-{host} {program} "$@"\n')
    launcher.chmod(0o755)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=launcher, args=["--disable-gpu"])
        try:
            yield browser
        finally:
            browser.close()


class Phone:
    """Each has a storage of its own, and so is a person of its own."""

    def __init__(self, browser: Browser, size: Size = USUAL, language: str = "en", scale: int = 1) -> None:
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            locale=language,
            is_mobile=True,
            has_touch=True,
        )
        context.set_default_timeout(PATIENCE_S * 1000)
        self.errors: list[str] = []
        self.page = context.new_page()
        self.page.on("console", self._note)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.devtools = context.new_cdp_session(self.page)

    def _note(self, message: ConsoleMessage) -> None:
        # The browser itself logs each address that does not answer, and no page can keep it from that.
        is_search = "/beacon/" in message.location["url"] or message.text.startswith(
            "WebSocket connection to"
        )
        if message.type in ("error", "warning") and not is_search:
            self.errors.append(message.text)

    def find(self, selector: str) -> Locator:
        return self.page.locator(selector)

    def has(self, selector: str) -> bool:
        return self.find(selector).count() > 0

    def see(self, selector: str) -> None:
        self.find(selector).first.wait_for()

    def button(self, name: str) -> Locator:
        return self.find(f'[data-id="{name}"]:not([aria-disabled])')

    def press(self, *names: str) -> None:
        for name in names:
            # A sheet comes last, and covers the rest.
            self.button(name).last.tap()

    def enter(self, url: str, name: str, way: str = "play") -> None:
        self.page.goto(url)
        self.find(".door input").fill(name)
        self.press(way)
        self.see(".room")

    def slide(self, start: Locator, end: Locator | tuple[int, int]) -> None:
        """A finger goes from the middle of one thing to that of another, or this far right and down."""
        x, y = middle(start)
        to_x, to_y = (x + end[0], y + end[1]) if isinstance(end, tuple) else middle(end)
        self._finger("touchStart", [{"x": x, "y": y}])
        for step in range(1, 7):
            self._finger("touchMove", [{"x": x + (to_x - x) * step / 6, "y": y + (to_y - y) * step / 6}])
        self._finger("touchEnd", [])

    def _finger(self, kind: str, points: list[dict[str, float]]) -> None:
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def serious_findings(self) -> list[str]:
        """What axe holds against the screen on show."""
        # Colours are measured, so whatever is fading in must have arrived.
        self.page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        violations = self.page.evaluate("axe.run({ preload: false }).then(report => report.violations)")
        return [
            f"{violation['id']}: {node['html']} {node['failureSummary']}"
            for violation in violations
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]

    def play_until(self, condition: Callable[[], object], beside: Phone | None = None) -> None:
        deadline = time.monotonic() + GAME_S
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(self.find("body").inner_text())
            for phone in (self, beside) if beside else (self,):
                # The page may also be on its way to another host.
                with suppress(Error):
                    phone._move()
            self.page.wait_for_timeout(30)

    def _move(self) -> None:
        """Taps once, if there is anything to be done."""
        wanted = [self.button(name) for name in ("ready", "sail", "play", "fire", "place")]
        if self.has(".cards .prompt.own"):
            wanted += [self.button("hint"), self.button("pass")]
        elif self.has(".gomoku .prompt.own"):
            wanted += [self.find(".cell:not(.black, .white, .forbidden)")]
        elif self.has(".battleship .prompt.own"):
            wanted += [self.find(".fire .cell:not(.miss, .hit, .sunk, .ruled-out, .aimed)")]
        for target in wanted:
            if target.count():
                target.first.tap(timeout=TAP_MS)
                return


def middle(target: Locator) -> tuple[float, float]:
    box = target.bounding_box()
    if not box:
        raise LookupError(target)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

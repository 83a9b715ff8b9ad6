"""Runs Parlor on a throw-away LAN of network namespaces, with or without windows. Needs root."""

from __future__ import annotations

import ctypes
import json
import os
import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BINARY = os.environ.get("PARLOR_BIN", str(ROOT / "target/debug/parlor"))
PATIENCE_S = 30.0
ENGLISH_AND_SILENT = {"LANGUAGE": "en", "ALSA_CONFIG_PATH": os.devnull}
# Dialogs would otherwise open on the desktop of whoever runs the tests.
NO_SESSION_BUS = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "GSETTINGS_BACKEND": "memory"}

Event = dict[str, Any]
Size = tuple[int, int]
USUAL_SIZE = (1280, 800)
KNOWS_ALL = (
    'known-games = ["gomoku", "tien-len-north", "tien-len-south", "pao-de-kuai", "battleship", "tron"]\n'
)


def until(condition: Callable[[], object], what: str, patience_s: float = PATIENCE_S) -> None:
    deadline = time.monotonic() + patience_s
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        time.sleep(0.005)


class App:
    """A process that prints JSON lines. Each event gets the time that it was read, as "at"."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process
        self.events: list[Event] = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        for line in self.process.stdout or ():
            self.events.append({"at": time.monotonic(), **json.loads(line)})

    def all(self, kind: str, **fields: object) -> list[Event]:
        wanted = {"event": kind, **fields}.items()
        return [event for event in self.events if wanted <= event.items()]

    def expect(self, kind: str, **fields: object) -> Event:
        """The first such event, however long ago it came."""
        until(lambda: self.all(kind, **fields), f"no {kind} {fields}")
        return self.all(kind, **fields)[0]

    def finish(self, patience_s: float = PATIENCE_S) -> int:
        status = self.process.wait(patience_s)
        self._reader.join()
        return status

    def public(self) -> list[Event]:
        """The events that every member prints alike."""
        kinds = ("started", "moved", "rewound", "finished")
        return [{**event, "at": None} for event in self.events if event["event"] in kinds]


class Screen:
    """An X display with a mouse and a keyboard."""

    def __init__(self, display: str, pixels: Path, size: Size) -> None:
        self.env = {"DISPLAY": display, "ICED_BACKEND": "tiny-skia"}
        self.size = size
        self._pixels = pixels

    def xdotool(self, *words: object) -> None:
        command = ["xdotool", *map(str, words)]
        subprocess.run(command, env=os.environ | self.env, check=True, timeout=PATIENCE_S)

    def click(self, x: int, y: int) -> None:
        self.xdotool("mousemove", x, y, "sleep", 0.05, "click", 1)

    def focus(self) -> None:
        self.xdotool("search", "--sync", "--onlyvisible", "--class", "parlor", "windowfocus", "--sync")

    def keys(self, *keys: str | float) -> None:
        """A number among the keys is a pause, in seconds."""
        self.focus()
        steps = (("key", "--delay", 25, key) if isinstance(key, str) else ("sleep", key) for key in keys)
        self.xdotool(*(word for step in steps for word in step), "sleep", 0.05)

    def type(self, text: str) -> None:
        # xdotool would type a line feed as the key of that name, which is not Enter.
        self.xdotool("type", "--delay", 40, text.replace("\n", "\r"))

    def close(self) -> None:
        """Does what a window manager does for a click on the window's X."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.env["DISPLAY"].encode()))
        window = int(self.windows("--class", "parlor")[0])
        protocols, delete = (
            x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
        )
        # An XClientMessageEvent: its type, three fields that Xlib fills in, and then what it says.
        event = (ctypes.c_long * 24)(33, 0, 0, 0, window, protocols, 32, delete)
        x11.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), event)
        x11.XCloseDisplay(display)

    def windows(self, *search: str) -> list[str]:
        """The ids of the windows on show that `xdotool search` finds with these words."""
        command = ["xdotool", "search", "--onlyvisible", *search]
        found = subprocess.run(
            command, env=os.environ | self.env, capture_output=True, text=True, check=False
        )
        return found.stdout.split()

    def area_of(self, *search: str) -> tuple[int, int, int, int]:
        """Left, top, width and height, once such a window is on show."""
        until(lambda: self.windows(*search), f"no window {search}")
        command = ["xwininfo", "-id", self.windows(*search)[0]]
        report = subprocess.check_output(command, env=os.environ | self.env, text=True)
        left, top, width, height = map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", report))
        return left, top, width, height

    def window_property(self, name: str) -> str:
        env = os.environ | self.env
        window = subprocess.check_output(
            ["xdotool", "search", "--sync", "--class", "parlor"], env=env, text=True
        )
        return subprocess.check_output(["xprop", "-id", window.strip(), name], env=env, text=True)

    def pixel(self, x: int, y: int) -> str:
        """As six hexadecimal digits, read from the server's own memory."""
        with self._pixels.open("rb") as file:
            file.seek(-4 * (self.size[0] * (self.size[1] - y) - x), os.SEEK_END)
            return file.read(3)[::-1].hex()

    def picture(self) -> bytes:
        """Rows of blue, green, red and a spare byte."""
        return self._pixels.read_bytes()[-4 * self.size[0] * self.size[1] :]

    def has_a_picture(self) -> bool:
        """Whether a few rows across the screen hold more colours than blank windows would."""
        colours: set[int] = set()
        with self._pixels.open("rb") as file:
            for rows_up in range(50, self.size[1], 100):
                file.seek(-4 * self.size[0] * rows_up, os.SEEK_END)
                colours.update(memoryview(file.read(4 * self.size[0])).cast("I"))
        return len(colours) > 8

    def shows(self, area: tuple[int, int, int, int], colour: str) -> bool:
        left, top, width, height = area
        data, wanted = self.picture(), bytes.fromhex(colour)[::-1]
        starts = (4 * (self.size[0] * y + left) for y in range(top, top + height))
        return any(wanted in data[start : start + 4 * width] for start in starts)

    def see(self, x: int, y: int, colour: str) -> None:
        until(lambda: self.pixel(x, y) == colour, f"no {colour} at {x}, {y}")

    def press(self, x: int, y: int, colour: str) -> None:
        """Clicks once the thing to click is there."""
        self.xdotool("mousemove", 0, self.size[1] - 1)
        self.see(x, y, colour)
        self.click(x, y)


class Lan:
    """Hosts are numbered from 1, and host N is 10.77.0.N."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.prefix = f"parlor{os.getpid()}"
        self.processes: list[subprocess.Popen[str]] = []

    def control(self, verb: str, *words: object) -> None:
        subprocess.run([ROOT / "tests/lan/lan.sh", verb, self.prefix, *map(str, words)], check=True)

    def spawn(
        self, host: int, *words: object, env: dict[str, str] | None = None, stderr: int | None = None
    ) -> subprocess.Popen[str]:
        """Each host has a data folder of its own, as a computer would."""
        own = {
            "XDG_DATA_HOME": str(self.folder / str(host)),
            **ENGLISH_AND_SILENT,
            **NO_SESSION_BUS,
            **(env or {}),
        }
        command = ["ip", "netns", "exec", f"{self.prefix}-{host}", *map(str, words)]
        pipe = subprocess.PIPE
        self.processes.append(
            subprocess.Popen(command, env=os.environ | own, stdin=pipe, stdout=pipe, stderr=stderr, text=True)
        )
        return self.processes[-1]

    def run(self, host: int, *words: object) -> str:
        process = self.spawn(host, *words)
        output = process.communicate(timeout=PATIENCE_S)[0]
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, str(words))
        return output

    def headless(self, host: int, line: str, name: str = "", binary: str = BINARY) -> App:
        return App(
            self.spawn(host, binary, *line.split(), "--headless", "--json", "--name", name or f"P{host}")
        )

    def rooms(self, host: int, flags: str = "--first --wait 20") -> list[Event]:
        return [
            json.loads(line) for line in self.run(host, BINARY, "list", "--json", *flags.split()).splitlines()
        ]

    def screen(self, size: Size = USUAL_SIZE) -> Screen:
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            f"{size[0]}x{size[1]}x24",
            "-noreset",
            "-fbdir",
            str(folder),
        ]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.processes.append(server)
        return Screen(":" + next(server.stdout or iter(())).strip(), folder / "Xvfb_screen0", size)

    def settings(self, host: int) -> Path:
        return self.folder / f"{host}/parlor/profiles/1/settings.toml"

    def window(self, host: int, line: str = "", settings: str = "", screen: Screen | None = None) -> Screen:
        """Its player knows every game, and is offered no guided round, unless `settings` says otherwise."""
        screen = screen or self.screen()
        if settings or not self.settings(host).exists():
            self.settings(host).parent.mkdir(parents=True, exist_ok=True)
            self.settings(host).write_text(("" if "known-games" in settings else KNOWS_ALL) + settings)
        self.spawn(host, BINARY, *line.split(), env=screen.env)
        return screen

    def filter(self, host: int, rule: str) -> None:
        """Adds an nftables rule for the packets that come in to a host."""
        chain = "add chain inet guard input { type filter hook input priority 0; }"
        self.run(host, "nft", f"add table inet guard; {chain}; add rule inet guard input {rule}")


@contextmanager
def network(hosts: int) -> Iterator[Lan]:
    with tempfile.TemporaryDirectory() as folder:
        lan = Lan(Path(folder))
        lan.control("up", hosts)
        try:
            yield lan
        finally:
            for process in reversed(lan.processes):
                process.terminate()
                try:
                    process.wait(0.3)
                except subprocess.TimeoutExpired:
                    process.kill()
                    process.wait()
            lan.control("down")

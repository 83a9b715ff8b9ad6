"""A Windows computer on the test LAN, played by Wine."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness import App, Lan, Screen

WINE = "/usr/lib/wine/wine64"
MINGW = "x86_64-w64-mingw32-"
PATIENCE_S = 120


class Wine:
    def __init__(self, lan: Lan, host: int, screen: Screen) -> None:
        self.lan, self.host, self.screen = lan, host, screen
        prefix = lan.folder / f"wine-{host}"
        prefix.mkdir()
        self.drive_c = prefix / "drive_c"
        self.program = self.drive_c / "Program Files/Parlor/parlor.exe"
        self.env = {
            "DISPLAY": screen.env["DISPLAY"],
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # Wine's Direct3D 12 aborts without Vulkan, and the others would offer downloads or make menus.
            "WINEDLLOVERRIDES": "d3d12,mscoree,mshtml,winemenubuilder.exe=",
        }

    def spawn(self, *words: object, env: dict[str, str] | None = None) -> subprocess.Popen[str]:
        return self.lan.spawn(self.host, WINE, *words, env=self.env | (env or {}))

    def run(self, *words: object, trace: str = "-all") -> str:
        """Returns all that it printed, with Wine's own messages of the channels in `trace`."""
        log = self.lan.folder / "wine.log"
        # Into a file, since a pipe would stay open for as long as Wine's services run.
        with log.open("w") as file:
            env = self.env | {"WINEDEBUG": trace}
            shell = ("sh", "-c", 'exec "$@" >&2', "sh")
            process = self.lan.spawn(self.host, *shell, WINE, *words, env=env, stderr=file.fileno())
            status = process.wait(PATIENCE_S)
        printed = log.read_text(errors="replace")
        if status:
            raise subprocess.CalledProcessError(status, str(words), printed)
        return printed

    def headless(self, line: str) -> App:
        return App(self.spawn(self.program, *line.split(), "--headless", "--json", "--name", "Win"))

    def server(self, flag: str) -> None:
        self.lan.spawn(self.host, "wineserver", flag, env=self.env).wait(PATIENCE_S)


def compile_library(source: Path, library: Path, *flags: str) -> None:
    subprocess.run([f"{MINGW}gcc", "-shared", "-O1", "-s", source, *flags, "-o", library], check=True)


@contextmanager
def windows_10(lan: Lan, host: int, screen: Screen) -> Iterator[Wine]:
    wine = Wine(lan, host, screen)
    # The server makes the sockets, so it too belongs in the host's namespace.
    wine.server("--persistent")
    try:
        wine.run("wineboot", "--init")
        wine.run("winecfg", "-v", "win10")
        shim = wine.drive_c / "windows/system32/bcryptprimitives.dll"
        compile_library(Path(__file__).with_name("shim.c"), shim, "-lws2_32", "-ladvapi32", "-liphlpapi")
        yield wine
    finally:
        wine.server("--kill")

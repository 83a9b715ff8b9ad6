"""Bad disks for real processes: slow ones by a shim, and full or read-only ones by a small tmpfs."""

import errno
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness import BINARY, App, Lan, until


def shim(lan: Lan, **faults: object) -> dict[str, str]:
    """The environment for an app with these faults, which disk_shim.c names."""
    library = lan.folder / "disk_shim.so"
    if not library.exists():
        source = Path(__file__).with_name("disk_shim.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-Wall", "-o", library, source, "-ldl"], check=True)
    return {
        "LD_PRELOAD": str(library),
        **{f"DISK_{key.upper()}": str(value) for key, value in faults.items()},
    }


def headless(lan: Lan, host: int, line: str, env: dict[str, str] | None = None) -> App:
    """As `Lan.headless`, with an environment."""
    return App(lan.spawn(host, BINARY, *line.split(), "--headless", "--json", "--name", f"P{host}", env=env))


class Gate:
    """The calls that the shim sends here wait for as long as it is shut."""

    def __init__(self, lan: Lan) -> None:
        self.path = lan.folder / "gate"

    def shut(self) -> None:
        self.path.touch()

    def until_reached(self) -> None:
        until(self.path.with_suffix(".reached").exists, "nothing waits at the gate")

    def open(self) -> None:
        self.path.unlink()


class Disk:
    """A file system of its own."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def fill(self) -> None:
        with (self.path / "filler").open("ab", buffering=0) as filler:
            try:
                while True:
                    filler.write(bytes(1 << 16))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise

    def make_room(self) -> None:
        (self.path / "filler").unlink()

    def make_read_only(self) -> None:
        subprocess.run(["mount", "-o", "remount,ro", self.path], check=True)


@contextmanager
def small_disk(path: Path) -> Iterator[Disk]:
    path.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", path], check=True)
    try:
        yield Disk(path)
    finally:
        subprocess.run(["umount", "--lazy", path], check=True)

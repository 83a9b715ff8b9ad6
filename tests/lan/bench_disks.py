"""Play on a slow disk."""

from itertools import pairwise

from disks import headless, shim
from harness import Lan, until

MOVES = 2000


def longest_pause(lan: Lan, what: str, game: str, people: int) -> None:
    """Between any two events of play that an app prints, which includes the gaps between rounds."""
    slow, flags = shim(lan, sync_ms=1000), "--level easy --pace 5"
    lines = [f"host {game} --room {game} --players {people}"] + [f"join {game}"] * (people - 1)
    apps = [
        headless(lan, host, f"{line} {flags} --home {lan.folder}/{game}{host}", slow)
        for host, line in enumerate(lines, 1)
    ]
    until(lambda: len(apps[0].events) > MOVES and len(apps[0].all("moved")) >= MOVES, "play has stopped", 300)
    for app in apps:
        app.process.kill()
        app.finish()
    pauses = sorted(
        after["at"] - before["at"]
        for app in apps
        for before, after in pairwise(e for e in app.events if e["event"] in ("started", "moved", "finished"))
    )
    print(
        f"{what}, 1 s an fsync: longest pause {1000 * pauses[-1]:.0f} ms,",
        f"median {1000 * pauses[len(pauses) // 2]:.0f} ms, in {len(apps[0].all('moved'))} moves",
        f"and {len(apps[0].all('finished'))} rounds; {len(apps[1].all('host_changed'))} changes of host",
        flush=True,
    )


def slow_disk(lan: Lan) -> None:
    """Bots that take 5 ms a move, in apps whose every fsync and fdatasync takes 1 s."""
    longest_pause(lan, "a duel", "gomoku", 2)
    longest_pause(lan, "a host and two voters", "pao-de-kuai", 3)


# With the number of hosts that each needs.
BENCHMARKS = [(slow_disk, 3)]

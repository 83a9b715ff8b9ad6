"""How long a table stands still when its host or a player is lost."""

import time
from collections.abc import Iterator

from figures import RUNS, report
from harness import App, Lan


def tables(lan: Lan) -> Iterator[tuple[App, list[App]]]:
    """A new host on computer 1 and its two guests for each run, in mid-round."""
    for run in range(RUNS):
        flags = f"--pace 50 --level easy --home {lan.folder}/{run}-"
        lines = [f"host pao-de-kuai --room R{run} {flags}1", f"join R{run} {flags}2", f"join R{run} {flags}3"]
        host, *guests = [lan.headless(number, line) for number, line in enumerate(lines, 1)]
        host.expect("moved", n=3)
        # Or each fault would come at the same point between two keep-alives.
        time.sleep(0.023 * run)
        yield host, guests
        for app in (host, *guests):
            app.process.kill()


def new_host_at(guests: list[App]) -> float:
    return float(max(guest.expect("host_changed")["at"] for guest in guests))


def takeover(lan: Lan) -> None:
    times = []
    for host, guests in tables(lan):
        killed = time.monotonic()
        host.process.kill()
        times.append(new_host_at(guests) - killed)
        # Linux answers six packets for a closed port and then one a second, and this run has had them.
        for guest in guests:
            guest.process.kill()
        time.sleep(6)
    report("host killed to a new host on both guests", times)


def cut_off(lan: Lan) -> None:
    times = []
    for _, guests in tables(lan):
        cut = time.monotonic()
        lan.control("cut", 1)
        times.append(new_host_at(guests) - cut)
        lan.control("heal", 1)
    report("host cut off to a new host on both guests", times)


def wifi_scan(lan: Lan) -> None:
    """Until every app has shown a move, counted from just before the command that heals the link."""
    times, deposed = [], 0
    for host, guests in tables(lan):
        lan.control("cut", 1)
        time.sleep(3.5)
        healed = time.monotonic()
        lan.control("heal", 1)
        time.sleep(3)
        moves = [[move["at"] for move in app.all("moved") if move["at"] > healed] for app in (host, *guests)]
        times.append(max(min(later) for later in moves) - healed)
        deposed += any(guest.all("host_changed") for guest in guests)
    report(f"host silent for 3.5 s, deposed in {deposed} runs; healed to the next move", times)


def away(lan: Lan) -> None:
    times = []
    for host, guests in tables(lan):
        cut = time.monotonic()
        lan.control("cut", 2)
        times.append(max(app.expect("away")["at"] for app in (host, guests[1])) - cut)
        lan.control("heal", 2)
    report("guest cut off to away on both others", times)


def away_under_loss(lan: Lan) -> None:
    """At a table where nobody moves, so that only keep-alives are heard."""
    apps = [lan.headless(1, "host pao-de-kuai --room Den --pace 600000")]
    apps += [lan.headless(number, "join Den --pace 600000") for number in (2, 3)]
    for app in apps:
        app.expect("started")
    for number in (2, 3):
        lan.control("loss", number, 20)
    time.sleep(120)
    print(f"two guests at 20% loss each way for two minutes: shown as away {len(apps[0].all('away'))} times")


# With the number of hosts that each needs.
BENCHMARKS = [(measure, 3) for measure in (takeover, cut_off, wifi_scan, away, away_under_loss)]

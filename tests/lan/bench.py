"""The figures of docs/performance.md that need a network or a window. tests/bench/run runs this."""

import os
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import bench_discovery
import bench_disks
import bench_phones
import bench_stalls
import bench_tables
import bench_tournaments
from figures import RUNS, logged_at, memory_mib, report
from harness import BINARY, ROOT, App, Lan, network, until
from places import ACCENT, ALL_GAMES_TAB, FIRST_ROOM_PICTURE, GOMOKU_TAB, GOMOKU_TILE, HISTORY, RATING_CURVE

BENCHMARKS: dict[str, tuple[Callable[[Lan], None], int]] = {}


def benchmark(hosts: int) -> Callable[[Callable[[Lan], None]], None]:
    return lambda function: BENCHMARKS.update({function.__name__: (function, hosts)})


def cpu_s(pid: int) -> float:
    return (
        sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )


@benchmark(hosts=2)
def discovery(lan: Lan) -> None:
    window = lan.window(2)
    window.see(*GOMOKU_TILE)
    shown, listed, joined = [], [], []
    for run in range(RUNS):
        started = time.monotonic()
        host = lan.headless(1, f"host gomoku --room Den --pace 60000 --home {lan.folder}/host{run}")
        window.see(*FIRST_ROOM_PICTURE)
        shown.append(time.monotonic() - started)
        time.sleep(2.3)
        started = time.monotonic()
        lan.rooms(2)
        listed.append(time.monotonic() - started)
        started = time.monotonic()
        guest = lan.headless(2, f"join 10.77.0.1 --home {lan.folder}/guest{run}")
        joined.append(guest.expect("joined")["at"] - started)
        guest.process.kill()
        host.process.kill()
        until(lambda: window.pixel(*FIRST_ROOM_PICTURE[:2]) != FIRST_ROOM_PICTURE[2], "the room stays listed")
    report("host launched to room drawn on another app", shown)
    report("list --first, launch to exit", listed)
    report("join by address, launch with a new profile to joined", joined)


@benchmark(hosts=2)
def moves(lan: Lan) -> None:
    """From the mover's thread handing a move to its node, to the other player's node decoding it."""
    command = "--level easy --pace 5 --rounds 60 --headless --json"
    logs = [lan.folder / name for name in ("host.log", "guest.log")]
    lines = (f"host gomoku --room Den {command}", f"join Den {command}")
    traced = {"RUST_LOG": "parlor=debug", "NO_COLOR": "1"}
    apps = [
        lan.spawn(host, "sh", "-c", f"exec {BINARY} {line} >/dev/null 2>{log}", env=traced)
        for host, line, log in zip((1, 2), lines, logs, strict=True)
    ]
    for app in apps:
        app.wait(300)

    delays = []
    for mover, other in (logs, logs[::-1]):
        arrivals = logged_at(other, 'guest received kind="Update"')
        delays += [
            next(at for at in arrivals if at > sent) - sent for sent in logged_at(mover, 'sent kind="Act"')
        ]
    report("move to the other player", delays)


@benchmark(hosts=1)
def window(lan: Lan) -> None:
    """Each app is timed to its first frame that is more than a plain background."""
    apps = {"Parlor": BINARY, "KNavalBattle": "/usr/games/knavalbattle", "PokerTH": "/usr/games/pokerth"}
    bus = f"unix:path={lan.folder}/bus"
    next(lan.spawn(1, "dbus-daemon", "--session", "--print-address", "--address", bus).stdout or iter(()))
    desktop = {"HOME": str(lan.folder), "XDG_RUNTIME_DIR": str(lan.folder), "DBUS_SESSION_BUS_ADDRESS": bus}
    for name, program in apps.items():
        if not Path(program).exists():
            print(f"{name} is not installed")
            continue
        first_frames = []
        # The first launch makes caches and settings, and is not counted.
        for run in range(1 + RUNS):
            screen = lan.screen()
            started = time.monotonic()
            app = lan.spawn(1, program, env=screen.env | desktop)
            until(screen.has_a_picture, f"{name} draws nothing")
            first_frames.append(time.monotonic() - started)
            time.sleep(1)
            if run < RUNS:
                app.kill()
                app.wait()
        report(f"{name}, launch to first frame", first_frames[1:])
        idle(f"{name}, idle", app.pid)
        if name == "Parlor":
            screen.click(*GOMOKU_TILE[:2])
            idle("Parlor, idle in a room", app.pid)
        app.kill()


def idle(what: str, pid: int) -> None:
    time.sleep(3)
    before = cpu_s(pid)
    time.sleep(10)
    print(f"{what}: {memory_mib(pid):.0f} MiB, {(cpu_s(pid) - before) * 10:.2f}% of a core", flush=True)


@benchmark(hosts=1)
def history(lan: Lan) -> None:
    """From a click on History to its list, and on a game to its curve, with the 50,000 rounds that `cargo bench` stores."""
    home = {"PARLOR_HOME": str(lan.folder / "home")}
    subprocess.run(
        ["cargo", "bench", "-q", "--bench", "history"], cwd=ROOT, env=os.environ | home, check=True
    )
    screen, times, curve_times = lan.screen(), [], []
    lan.spawn(1, BINARY, env=screen.env | home)
    for _ in range(RUNS):
        screen.see(*GOMOKU_TILE)
        screen.xdotool("mousemove", *HISTORY, "sleep", 0.3)
        started = time.monotonic()
        screen.xdotool("mousedown", 1, "mouseup", 1)
        until(lambda: screen.shows(ALL_GAMES_TAB, ACCENT), "no list")
        times.append(time.monotonic() - started)
        screen.xdotool("mousemove", *GOMOKU_TAB, "sleep", 0.3)
        started = time.monotonic()
        screen.xdotool("mousedown", 1, "mouseup", 1)
        until(lambda: screen.shows(RATING_CURVE, ACCENT), "no curve")
        curve_times.append(time.monotonic() - started)
        screen.keys("Escape")
    report("history screen", times)
    report("history of a game", curve_times)


def tick_gaps(app: App) -> list[float]:
    ticks = app.all("moved")
    return [
        after["at"] - before["at"] for before, after in pairwise(ticks) if before["round"] == after["round"]
    ]


def measure_ticks(lan: Lan) -> None:
    log, flags = lan.folder / "host.log", "--level easy --rounds 12"
    line = f"exec {BINARY} host tron --room Den --rule speed=60 {flags} --headless >/dev/null 2>{log}"
    host = lan.spawn(1, "sh", "-c", line, env={"RUST_LOG": "parlor_engine::node=trace", "NO_COLOR": "1"})
    guests = [lan.headless(number, f"join Den {flags}") for number in range(2, 9)]
    guests[0].expect("started")
    lan.control("loss", 1, 5)
    host.wait(600)
    report(
        "tick late, 8 riders at 60 a second",
        [int(us) / 1e6 for us in re.findall(r"late_us=(\d+)", log.read_text())],
    )
    report("gap between ticks at a guest, 5% loss", [gap for guest in guests for gap in tick_gaps(guest)])


@benchmark(hosts=8)
def ticks(lan: Lan) -> None:
    measure_ticks(lan)


@benchmark(hosts=8)
def ticks_beside_review(lan: Lan) -> None:
    """The same while a review runs on one core, as a window's does in a room. It never gets to its end."""
    record = lan.folder / "game.txt"
    record.write_text("h8 h9 i9 g7 i7 i8 h7")
    lan.spawn(1, "taskset", "-c", "0", BINARY, "review", record, "--think", 3_600_000)
    measure_ticks(lan)


def four_riders(lan: Lan) -> list[App]:
    """Apps on hosts 1 to 4, since a ride that is left to the host's bots would be hurried."""
    host = lan.headless(1, "host tron --room Den --players 4")
    host.expect("joined")
    return [host, *(lan.headless(number, "join Den") for number in (2, 3, 4))]


@benchmark(hosts=4)
def bandwidth(lan: Lan) -> None:
    def received() -> list[int]:
        counters = re.findall(r"packets (\d+) bytes (\d+)", lan.run(2, "nft", "list", "ruleset"))
        return [int(size) + 14 * int(packets) for packets, size in counters]

    for port in (47474, 5353):
        lan.filter(2, f"udp dport {port} ip saddr 10.77.0.1 counter")
        lan.filter(2, f"udp dport {port} ip6 saddr fe80::1 counter")
    four_riders(lan)[1].expect("moved")
    before = received()
    time.sleep(60)
    rates = [(now - then) / 60 for now, then in zip(received(), before, strict=True)]
    print(f"to a guest, 4 riders, with Ethernet headers: {sum(rates[:2]):.0f} bytes a second on its link,")
    print(f"and {sum(rates[2:]):.0f} of the host's mDNS, which goes to the whole network")


@benchmark(hosts=5)
def frames(lan: Lan) -> None:
    """Frames drawn in each second of a ride of four."""
    screen, log = lan.screen(), lan.folder / "log"
    host = four_riders(lan)[0]
    traced = {"RUST_LOG": "parlor::games=trace", "NO_COLOR": "1", **screen.env}
    lan.spawn(5, "sh", "-c", f"exec {BINARY} join Den --watch 2>{log}", env=traced)
    until(lambda: host.all("finished"), "the ride goes on", 300)
    seconds = Counter((int(tick) - 1) // 15 for tick in re.findall(r"frame tick=([1-9]\d*)", log.read_text()))
    rates = [count for _, count in sorted(seconds.items())][:-1]
    print(
        f"frames a second over {len(rates)} s: first five {rates[:5]}, last five {rates[-5:]}, least {min(rates)}"
    )


@benchmark(hosts=8)
def spectators(lan: Lan) -> None:
    host = four_riders(lan)[0]
    # Or the spectators, which share the host's cores here, would spend them on listing each other.
    for number in range(5, 9):
        lan.filter(number, "udp dport 5353 drop")
    line = "join 10.77.0.1 --watch --home {}/s{}"
    watchers = []
    for number in range(200):
        watchers.append(lan.headless(5 + number % 4, line.format(lan.folder, number)))
        watchers[-1].expect("joined")
    until(lambda: all(watcher.all("moved") for watcher in watchers), "not all are watching", 120)
    time.sleep(20)
    watching = sum(watcher.events[-1]["at"] > time.monotonic() - 5 for watcher in watchers)
    print(f"host with {watching} spectators of Tron: {memory_mib(host.process.pid):.0f} MiB")


@benchmark(hosts=3)
def rounds(lan: Lan) -> None:
    host = lan.headless(1, "host pao-de-kuai --room Den --level easy")
    for number in (2, 3):
        lan.spawn(number, "sh", "-c", f"exec {BINARY} join Den --level easy --headless >/dev/null")
    for count in (100, 1000):
        while not host.events or host.events[-1].get("round", 0) <= count:
            time.sleep(0.05)
        print(f"host after {count} rounds: {memory_mib(host.process.pid):.1f} MiB")


for module in (bench_stalls, bench_disks, bench_discovery, bench_tables, bench_tournaments, bench_phones):
    for measure, size in module.BENCHMARKS:
        benchmark(size)(measure)

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        function, hosts = BENCHMARKS[name]
        with network(hosts) as lan:
            function(lan)

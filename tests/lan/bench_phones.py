"""What phones wait for, and what they cost their host."""

import json
import statistics
import sys
import time
from collections import Counter
from itertools import pairwise
from pathlib import Path

from figures import RUNS, logged_at, memory_mib, report
from harness import BINARY, App, Lan, until
from phones import Phone, chromium

# Notes the time of the first frame that has the name field.
NAME_FIELD_TIMER = """
const look = () => document.querySelector(".door input") ? window.shownAt = performance.now() : requestAnimationFrame(look);
look();
"""
# Notes each frame in which the arena is drawn.
ARENA_TIMER = """
window.drawnAt = [];
const { setTransform } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.setTransform = function (...matrix) {
  drawnAt.push(performance.now());
  setTransform.apply(this, matrix);
};
"""


def bare_phones(lan: Lan, host: int, url: str, count: int) -> App:
    return App(lan.spawn(host, sys.executable, Path(__file__).with_name("bare_phones.py"), url, count))


def phone_opening(lan: Lan) -> None:
    url = lan.headless(1, "host tien-len-south --phones").expect("phones")["url"]
    lan.filter(2, "tcp sport 47474 counter")
    times = []
    with chromium(lan, 2) as browser:
        for _ in range(RUNS):
            phone = Phone(browser, scale=3)
            phone.page.add_init_script(NAME_FIELD_TIMER)
            phone.page.goto(url)
            phone.see(".door input")
            phone.page.wait_for_timeout(300)
            times.append(phone.page.evaluate("shownAt") / 1000)
            phone.page.context.close()
    report("link opened to name field, nothing cached", times)
    received = int(lan.run(2, "nft", "list", "ruleset").split(" bytes ")[1].split()[0])
    print(f"to a phone by then, with IP and TCP headers: {received / RUNS / 1000:.0f} kB")


def phone_moves(lan: Lan) -> None:
    """From the mover's thread handing a move to its node, to a watching phone's socket."""
    flags = "--level easy --pace 30 --rounds 40 --headless --json"
    logs = [lan.folder / name for name in ("host.log", "guest.log")]
    traced = {"RUST_LOG": "parlor_engine::node::handle=debug", "NO_COLOR": "1"}
    printed = lan.folder / "host.out"
    printed.touch()
    line = f"exec {BINARY} host gomoku --phones {flags} >{printed} 2>{logs[0]}"
    host = lan.spawn(1, "sh", "-c", line, env=traced)
    until(lambda: '"phones"' in printed.read_text(), "no phones")
    url = next(event["url"] for event in map(json.loads, printed.read_text().splitlines()) if "url" in event)
    phone = bare_phones(lan, 3, url, 1)
    time.sleep(2)
    lan.spawn(2, "sh", "-c", f"exec {BINARY} join 10.77.0.1 {flags} >/dev/null 2>{logs[1]}", env=traced)
    host.wait(500)
    arrivals = [event["arrived"] % 86400 for event in phone.all("turn")]
    moves = [sent for log in logs for sent in logged_at(log, 'sent kind="Act"') if sent < arrivals[-1]]
    report("move to a phone's socket", [next(at for at in arrivals if at > sent) - sent for sent in moves])


def phone_frames(lan: Lan) -> None:
    """A ride of four, on a screen of 1170 by 2532 pixels with no GPU."""
    host = lan.headless(1, "host tron --room Den --players 4 --phones")
    with chromium(lan, 5) as browser:
        phone = Phone(browser, scale=3)
        phone.page.add_init_script(ARENA_TIMER)
        phone.enter(host.expect("phones")["url"], "Sam", "watch")
        for number in (2, 3, 4):
            lan.headless(number, "join Den")
        host.expect("moved", n=20)
        phone.page.evaluate("drawnAt.length = 0")
        started = time.monotonic()
        until(lambda: host.all("finished") or time.monotonic() > started + 30, "the ride goes on", 60)
        drawn = phone.page.evaluate("drawnAt")
    rates = list(Counter(int((at - drawn[0]) / 1000) for at in drawn).values())[:-1]
    print(f"frames a second over {len(rates)} s: median {statistics.median(rates)}, least {min(rates)}")
    report("between frames", [(after - before) / 1000 for before, after in pairwise(drawn)])


def phone_memory(lan: Lan) -> None:
    """Two hosts of a minute of Tiến lên among bots, of which one is watched by 32 phones."""
    line = "host tien-len-south --players 1 --bots 3 --level easy --pace 200"
    alone, watched = lan.headless(1, line), lan.headless(2, f"{line} --phones")
    crowds = [bare_phones(lan, host, watched.expect("phones")["url"], 8) for host in (3, 4, 5, 6)]
    time.sleep(60)
    recent = time.monotonic() - 10
    count = sum(len({turn["phone"] for turn in crowd.all("turn") if turn["at"] > recent}) for crowd in crowds)
    without, with_phones = (memory_mib(app.process.pid) for app in (alone, watched))
    print(f"host with phones off: {without:.1f} MiB, and with {count} phones: {with_phones:.1f} MiB")


BENCHMARKS = [(phone_opening, 2), (phone_moves, 3), (phone_frames, 5), (phone_memory, 6)]

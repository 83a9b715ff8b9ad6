"""What discovery costs, and how well it holds up under loss and crowds."""

import time
from collections.abc import Callable
from itertools import pairwise

from harness import App, Lan
from places import GOMOKU_TILE, NEARBY_TAB, READY
from watching import MULTICAST, UNICAST, Logged, Rule, lose_multicast, open_room, watch_at_once

# A round starts and ends every ten seconds or so.
PLAYING = "--bots 1 --level easy --pace 300"
# A newcomer asks the network after 0, 1, 4 and 13 s, and then rarely.
SETTLING_S = 15


def classroom(lan: Lan, apps: int) -> list[App]:
    """Five hosts that play round after round, which are returned, and windows on their home screen."""
    hosts = [open_room(lan, number, PLAYING) for number in range(1, 6)]
    screen = lan.screen()
    windows = [Logged(lan, number, f"--name P{number}", screen) for number in range(6, apps + 1)]
    for window in windows:
        window.expect(apps - 1, "people")
    time.sleep(SETTLING_S)
    return hosts


def multicast(lan: Lan) -> None:
    """It is long because an advert's TTL is 120 s. ARP and neighbour discovery are counted too."""
    hosts = classroom(lan, 20)
    counter = Rule(lan, MULTICAST)
    steady = counter.bytes_in(125) / 125
    rounds = sum(len(host.all("finished")) for host in hosts)
    print(f"multicast from 20 apps, 5 hosting: {steady:.0f} bytes a second, with {rounds} rounds played")
    hosts[0].process.kill()
    print(f"in the 13 s after a host is killed: {counter.bytes_in(13)} bytes")
    lan.control("cut", 2)
    # What it sends from now on reaches nobody.
    counter = Rule(lan, f"iifname != p2 {MULTICAST}")
    print(f"in the 13 s after another is cut off: {counter.bytes_in(13)} bytes")
    print(f"the most in any of the next nine such spans: {max(counter.bytes_in(13) for _ in range(9))} bytes")


def report_unicast(lan: Lan, apps: dict[str, int], seconds: int) -> None:
    """An app asks from a port of its own, and is asked at its game port or that of mDNS."""
    served = "{ 47474, 5353 }"
    rules = {
        what: [
            Rule(lan, f"{way} p{host} {UNICAST} udp {end} {test} {served}", hook="forward")
            for test in ("!=", "==")
            for way, end in (("iifname", "sport"), ("oifname", "dport"))
        ]
        for what, host in apps.items()
    }
    before = {what: [rule.bytes() for rule in four] for what, four in rules.items()}
    time.sleep(seconds)
    for what, four in rules.items():
        rates = [(rule.bytes() - then) / seconds for rule, then in zip(four, before[what], strict=True)]
        print(
            f"{what}: asking {rates[0]:.0f} out and {rates[1]:.0f} in,"
            f" answering {rates[2]:.0f} out and {rates[3]:.0f} in, bytes a second"
        )


def unicast(lan: Lan) -> None:
    """Each app lists 20 others. A minute is the period of an app whose list is off screen."""
    classroom(lan, 20)
    window = lan.window(21, "--name P21")
    window.press(*GOMOKU_TILE)
    window.see(*READY)
    report_unicast(lan, {"window at home": 6, "headless host": 1, "window in a room": 21}, 62)
    window.click(*NEARBY_TAB)
    report_unicast(lan, {"window in a room, as its Nearby tab opens": 21}, 8)


def unicast_all_hosting(lan: Lan) -> None:
    for number in range(1, 21):
        open_room(lan, number)
    Logged(lan, 21).expect(20)
    time.sleep(SETTLING_S)
    report_unicast(lan, {"a list of 20 rooms": 21}, 15)


def lossy(lan: Lan) -> None:
    for number in range(1, 6):
        open_room(lan, number)
    lists = [Logged(lan, number) for number in range(6, 9)]
    for listed in lists:
        listed.expect(5)
    loss = lose_multicast(lan, 90)
    time.sleep(40)
    drops = sum(listed.drops() for listed in lists)
    print(f"3 lists of 5 rooms, 40 s at 90% multicast loss: {drops} dropped off")
    loss.remove()
    Rule(lan, "ether type { ip, ip6 } numgen random mod 100 < 20", "drop", hook="forward")
    time.sleep(40)
    print(f"40 s at 20% loss of all packets: {sum(listed.drops() for listed in lists) - drops} dropped off")


def dead_room(lan: Lan) -> None:
    """Four lists ask at four different moments, so one run gives four times."""
    hosts = [open_room(lan, number) for number in (1, 2)]
    lists = [Logged(lan, number) for number in range(3, 7)]

    def report(what: str, rooms: int) -> None:
        started = time.time()
        times = sorted(listed.expect(rooms) - started for listed in lists)
        print(f"{what}: {times[0]:.2f} to {times[-1]:.2f} s")

    for listed in lists:
        listed.expect(2)
    for pause in (2.0, 2.6, 3.2):
        time.sleep(pause)
        lan.control("cut", 1)
        time.sleep(3.5)
        lan.control("heal", 1)
    time.sleep(2)
    print(f"a host is silent for 3.5 s, three times: {sum(listed.drops() for listed in lists)} dropped off")
    hosts[1].process.kill()
    report("host killed to room off the list", 1)
    lan.control("cut", 1)
    report("host cut off to room off the list", 0)
    time.sleep(4)
    lan.control("heal", 1)
    report("host back after 10 s to room on the list", 1)


def hundred_apps(lan: Lan) -> None:
    started = time.time()
    apps = [Logged(lan, number, "host gomoku --headless") for number in range(1, 101)]
    launched = time.time()
    # Reading the logs meanwhile would take the apps' processor time.
    time.sleep(10)
    firsts = [next((at for at, n in app.history("people") if n == 99), None) for app in apps]
    times = [at - launched for at in firsts if at]
    print(
        f"{len(times)} of 100 apps listed the other 99, {max(times, default=0):.2f} s after the last launch"
        f" (the launches took {launched - started:.2f} s)"
    )


def hundred_spectators(lan: Lan) -> None:
    """The two players move every 100 ms, on a board that takes a while to fill."""
    flags = "--level easy --pace 100"
    host = open_room(lan, 1, f"{flags} --rule size=19")
    guest = lan.headless(2, f"join R1 {flags}")
    guest.expect("moved")
    started = time.monotonic()
    spectators = watch_at_once(lan, list(range(3, 103)), "R1")
    time.sleep(15)
    joins = [event["at"] - started for app in spectators for event in app.all("joined")[:1]]
    watching = sum(app.process.poll() is None and bool(app.all("moved")) for app in spectators)
    # The pause between two rounds is no pause in play.
    moves = [*guest.all("started"), *guest.all("moved")]
    ends = sorted(moves, key=lambda event: event["at"])
    pauses = [after["at"] - before["at"] for before, after in pairwise(ends) if after["event"] == "moved"]
    print(
        f"{len(joins)} of 100 spectators got in, the last after {max(joins, default=0):.2f} s, and {watching}"
        f" watch; longest pause in play {max(pauses):.2f} s; last move"
        f" {time.monotonic() - ends[-1]['at']:.2f} s ago; {len(host.all('away'))} away"
    )


# With the number of hosts that each needs.
BENCHMARKS: list[tuple[Callable[[Lan], None], int]] = [
    (multicast, 20),
    (unicast, 21),
    (unicast_all_hosting, 21),
    (lossy, 8),
    (dead_room, 6),
    (hundred_apps, 100),
    (hundred_spectators, 102),
]

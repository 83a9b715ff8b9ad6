"""Tools for the tests and benchmarks of discovery: a list that can be read at any time, and counters."""

import json
import re
import subprocess
import time
from datetime import datetime
from itertools import count, pairwise

from harness import BINARY, App, Lan, Screen, until

# For the bridge's rules. Broadcasts count as multicast, since Wi-Fi sends them the same way.
MULTICAST = "ether daddr & 01:00:00:00:00:00 == 01:00:00:00:00:00"
UNICAST = "ether daddr & 01:00:00:00:00:00 == 00:00:00:00:00:00"
ETHERNET_HEADER = 14

_numbers = count()


class Logged:
    """An app that logs how many rooms and people it lists, whenever that may have changed."""

    def __init__(
        self,
        lan: Lan,
        host: int,
        line: str = "list --wait 600",
        screen: Screen | None = None,
        binary: str = BINARY,
    ) -> None:
        self._log = lan.folder / f"{next(_numbers)}.log"
        self._log.touch()
        traced = {"RUST_LOG": "parlor_engine::node::discovery=debug", "NO_COLOR": "1"}
        command = f"exec {binary} {line} >/dev/null 2>{self._log}"
        self.process = lan.spawn(host, "sh", "-c", command, env=traced | (screen.env if screen else {}))

    def history(self, what: str = "rooms") -> list[tuple[float, int]]:
        """Each count, with its `time.time()`."""
        found = re.findall(rf"^(\S+) .* {what}=(\d+)\b", self._log.read_text(), re.MULTILINE)
        return [(datetime.fromisoformat(stamp).timestamp(), int(number)) for stamp, number in found]

    def expect(self, number: int, what: str = "rooms") -> float:
        """Waits until the list has that many, and returns when it was made."""
        until(lambda: [n for _, n in self.history(what)[-1:]] == [number], f"not {number} {what}")
        return self.history(what)[-1][0]

    def drops(self) -> int:
        """How many times a room has left the list."""
        return sum(max(0, before - after) for (_, before), (_, after) in pairwise(self.history()))


class Rule:
    """An nftables rule that every frame meets once, as it enters the bridge. Host N is on port pN."""

    def __init__(self, lan: Lan, match: str, verdict: str = "", hook: str = "prerouting") -> None:
        self._nft = ["ip", "netns", "exec", f"{lan.prefix}-sw", "nft"]
        self._table = f"bridge rule{next(_numbers)}"
        chain = f"add chain {self._table} only {{ type filter hook {hook} priority 1; }}"
        rule = f"add rule {self._table} only {match} counter {verdict}"
        subprocess.run([*self._nft, f"add table {self._table}; {chain}; {rule}"], check=True)

    def bytes(self) -> int:
        """Of all the frames that have matched, with their headers."""
        listed = json.loads(subprocess.check_output([*self._nft, "--json", f"list table {self._table}"]))
        counter = next(
            part["counter"] for part in listed["nftables"][-1]["rule"]["expr"] if "counter" in part
        )
        return int(counter["bytes"] + ETHERNET_HEADER * counter["packets"])

    def bytes_in(self, seconds: float) -> int:
        before = self.bytes()
        time.sleep(seconds)
        return self.bytes() - before

    def remove(self) -> None:
        subprocess.run([*self._nft, f"delete table {self._table}"], check=True)


def lose_multicast(lan: Lan, percent: int) -> Rule:
    """Each listener loses its own share of mDNS, as on Wi-Fi."""
    match = f"{MULTICAST} udp dport 5353 numgen random mod 100 <= {percent - 1}"
    return Rule(lan, match, "drop", hook="forward")


def open_room(lan: Lan, host: int, flags: str = "", binary: str = BINARY) -> App:
    app = lan.headless(host, f"host gomoku --room R{host} {flags}", binary=binary)
    app.expect("joined")
    return app


def watch_at_once(lan: Lan, hosts: list[int], title: str) -> list[App]:
    """One spectator for each item. They hear mDNS, and find the room by it."""
    return [
        lan.headless(host, f"join {title} --watch --home {lan.folder}/spectator{number}", name=f"S{number}")
        for number, host in enumerate(hosts)
    ]

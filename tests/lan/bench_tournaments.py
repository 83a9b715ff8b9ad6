"""The figures of tournaments: seating, pairing, the organiser's memory, and two rides at once."""

import os
import re
from pathlib import Path

from figures import logged_at, report
from harness import BINARY, App, Lan, until

HOSTS = 9
LONG_S = 900


def organise(lan: Lan, programme: str, entrants: int, player: str, log: str = "") -> tuple[App, list[App]]:
    """The organiser does not play. What it logs at the level `log` goes to organiser.log."""
    line = f"tournament host {programme} --title Cup --players {entrants} --headless --json"
    command = f"exec {BINARY} {line} --home {lan.folder}/organiser 2>{lan.folder}/organiser.log"
    organiser = App(lan.spawn(1, "sh", "-c", command, env={"RUST_LOG": log or "off", "NO_COLOR": "1"}))
    organiser.expect("tournament_joined")
    # Or the entrants, who share the organiser's cores here, would spend them on listing each other.
    for host in range(2, HOSTS + 1):
        lan.filter(host, "udp dport 5353 drop")
    apps = []
    for number in range(entrants):
        line = f"tournament join 10.77.0.1 {player} --home {lan.folder}/entrant{number}"
        apps.append(lan.headless(2 + number % (HOSTS - 1), line, name=f"E{number}"))
        apps[-1].expect("tournament_joined")
    return organiser, apps


def peak_mib(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def seating(lan: Lan) -> None:
    """From the organiser printing a pairing to the last entrant printing that they are at their table."""
    stages = 6
    organiser, entrants = organise(lan, f"gomoku --stages {stages}", 64, "--level easy --pace 300")
    peak = 0.0

    def is_over() -> bool:
        nonlocal peak
        if organiser.all("standings", stage=stages):
            return True
        peak = max(peak, peak_mib(organiser.process.pid))
        return False

    until(is_over, "the tournament goes on", LONG_S)
    last_seated = [
        max(entrant.all("joined")[stage]["at"] for entrant in entrants) - organiser.all("paired")[stage]["at"]
        for stage in range(stages)
    ]
    report("64 entrants at 32 tables, pairing to the last one seated", last_seated)
    print(f"their organiser at its peak: {peak:.1f} MiB")


def pairing(lan: Lan) -> None:
    """A Swiss games night of 128, with tables of two, three and four in turn, by the organiser's log."""
    programme = "gomoku,pao-de-kuai,tien-len-south --stages 9"
    organiser, _ = organise(lan, programme, 128, "--level easy", log="parlor_engine::tournament=debug")
    # A real organiser does not wait for a core behind 128 other apps.
    for thread in Path(f"/proc/{organiser.process.pid}/task").iterdir():
        os.setpriority(os.PRIO_PROCESS, int(thread.name), -20)
    organiser.finish(LONG_S)
    log = lan.folder / "organiser.log"
    spans = zip(logged_at(log, "pairing entrants="), logged_at(log, "paired tables="), strict=True)
    report("pairing 128", [end - start for start, end in spans])


def two_rides(lan: Lan) -> None:
    programme = "tron --stages 3 --table-size 4 --rule speed=60"
    organiser, _ = organise(lan, programme, 8, "--level easy", log="parlor_engine::node=trace")
    organiser.finish(LONG_S)
    late_us = re.findall(r"late_us=(\d+)", (lan.folder / "organiser.log").read_text())
    report("tick late, two tables of 4 riders at 60 a second", [int(us) / 1e6 for us in late_us])


# With the number of hosts that each needs.
BENCHMARKS = [(measure, HOSTS) for measure in (seating, pairing, two_rides)]

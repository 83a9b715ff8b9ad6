"""How the benchmarks read memory and logs, and print a time."""

import os
import statistics
from pathlib import Path

RUNS = 10


def memory_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def logged_at(log: Path, mark: str) -> list[float]:
    """For each line that has the mark, the seconds since midnight."""
    stamps = (line[11:26].split(":") for line in log.read_text().splitlines() if mark in line)
    return [int(hours) * 3600 + int(minutes) * 60 + float(seconds) for hours, minutes, seconds in stamps]


def report(what: str, seconds: list[float]) -> None:
    ms = sorted(1000 * value for value in seconds)
    p99 = f", p99 {ms[len(ms) * 99 // 100]:.2f}" if len(ms) >= 100 else ""
    print(f"{what}: median {statistics.median(ms):.2f}{p99}, worst {ms[-1]:.2f} ms of {len(ms)}", flush=True)

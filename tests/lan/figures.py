"""How the benchmarks print a time."""

import statistics

RUNS = 10


def report(what: str, seconds: list[float]) -> None:
    ms = sorted(1000 * value for value in seconds)
    p99 = f", p99 {ms[len(ms) * 99 // 100]:.2f}" if len(ms) >= 100 else ""
    print(f"{what}: median {statistics.median(ms):.2f}{p99}, worst {ms[-1]:.2f} ms of {len(ms)}", flush=True)

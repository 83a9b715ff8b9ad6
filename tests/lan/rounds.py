"""Checks that the apps in a room played one and the same round."""

from collections import Counter
from collections.abc import Sequence

from harness import App, Lan

Move = tuple[int | None, str]
NEARLY_A_HAND = 13


def moves(app: App, number: int = 1) -> list[Move]:
    """Those that stand at the end. None may be skipped, or repeated without a rewind."""
    standing: list[Move] = []
    for event in app.public():
        if event["event"] == "rewound" and event["round"] == number:
            del standing[event["n"] :]
        elif event["event"] == "moved" and event["round"] == number:
            assert event["n"] == len(standing) + 1
            standing.append((event["seat"], event["move"]))
    return standing


def assert_same_round(apps: Sequence[App], game: str, shown: Sequence[Move] = (), number: int = 1) -> None:
    """All end well after this round. Only Tron may take back moves that were `shown`."""
    assert [app.finish(90) for app in apps] == [0] * len(apps)
    assert all(moves(app, number) == moves(apps[0], number) for app in apps)
    results = [[(end["places"], end["scores"]) for end in app.all("finished", round=number)] for app in apps]
    assert len(results[0]) == 1
    assert results == [results[0]] * len(apps)
    if game != "tron":
        assert moves(apps[0], number)[: len(shown)] == list(shown)
        assert not any(app.all("rewound") or app.all("checked", result="failed") for app in apps)


def assert_same_match(apps: Sequence[App], rounds: int) -> None:
    """All end well after a match of this many rounds, and print standings that are the sum of them."""
    assert [app.finish(120) for app in apps] == [0] * len(apps)
    # Someone without a seat is not told a round that ended before they came, or while they had no host.
    ends = {end["round"]: end for app in apps for end in app.all("finished")}
    assert sorted(ends) == list(range(1, rounds + 1))
    totals: Counter[str] = Counter()
    for end in ends.values():
        totals.update(dict(zip(end["players"], end["scores"], strict=True)))
    standings = apps[0].expect("match_finished")["standings"]
    assert {line["name"]: line["score"] for line in standings} == dict(totals)
    assert [line["score"] for line in standings] == sorted(totals.values(), reverse=True)
    for app in apps:
        assert [end["standings"] for end in app.all("match_finished")] == [standings]
        assert not app.all("checked", result="failed")


def assert_deal_lasts(app: App, game: str) -> None:
    """Over one Pao De Kuai deal in a hundred is won at its fourth move. pytest.ini then runs the test again."""
    if game.startswith(("pao-de-kuai", "tien-len")):
        shed: Counter[int | None] = Counter()
        for seat, move in moves(app)[:4]:
            shed[seat] += len(move.split())
        assert max(shed.values()) < NEARLY_A_HAND, "the round was over too soon"


def table(lan: Lan, game: str, people: int, more: str = "", rounds: int = 1) -> tuple[list[App], list[str]]:
    """The apps, in mid-round, and the command line of each."""
    flags = f"--pace 60 --rounds {rounds}" + (" --level easy" if game == "tron" else "")
    rules = "--rule speed=10 --rule closing-walls=on" if game == "tron" else ""
    lines = [f"host {game} --room Den --players {people} {rules} {more} {flags}"]
    lines += [f"join Den {flags}"] * (people - 1)
    apps = [lan.headless(host, line) for host, line in enumerate(lines, 1)]
    for app in apps:
        app.expect("moved", n=4)
    assert_deal_lasts(apps[0], game)
    return apps, lines

"""Tournaments of sixteen processes, of which three are killed on the way, and one in real windows."""

import json
from collections import Counter
from itertools import combinations

import places
import pytest
from harness import BINARY, network, until

ENTRANTS = 16
# A move takes long enough for a crash to fall into a round, and a bot's search little of the shared cores.
PLAYER = "--level easy --pace 40"
LONG_S = 240


@pytest.fixture
def lan():
    with network(ENTRANTS) as lan:
        yield lan


def start(lan, programme):
    """The organiser is host 1, and plays. Returns each host's app, and a way to run its command again."""

    def launch(host):
        if host == 1:
            return lan.headless(
                1, f"tournament host {programme} --title Cup --players {ENTRANTS} --play {PLAYER}"
            )
        return lan.headless(host, f"tournament join Cup {PLAYER}")

    apps = {1: launch(1)}
    apps[1].expect("tournament_joined")
    apps |= {host: launch(host) for host in range(2, ENTRANTS + 1)}
    return apps, launch


def kill_in_stage(app, stage):
    """In the middle of a round, if its player is still in the tournament."""
    until(lambda: app.all("paired", stage=stage), f"no stage {stage}", LONG_S)
    paired = app.all("paired", stage=stage)[0]
    name = app.process.args[-1]
    if any(name in table and len(table) > 1 for table in paired["tables"]):
        until(lambda: any(move["at"] > paired["at"] for move in app.all("moved")), "no move", LONG_S)
    app.process.kill()
    app.finish()


def agreed_end(apps):
    assert {host: app.finish(LONG_S) for host, app in apps.items()} == dict.fromkeys(apps, 0)
    ends = [{**app.events[-1], "at": None} for app in apps.values()]
    assert ends[0]["event"] == "tournament_finished"
    assert ends == [ends[0]] * len(ends)

    points = Counter()
    for result in ends[0]["results"]:
        for name, place in zip(result["players"], result["places"], strict=True):
            beaten = sum(other > place for other in result["places"])
            tied = result["places"].count(place) - 1
            opponents = len(result["players"]) - 1
            points[name] += (beaten + tied / 2) / opponents if opponents else 1
    assert len(ends[0]["standings"]) == ENTRANTS
    for line in ends[0]["standings"]:
        assert line["points"] == pytest.approx(points[line["name"]])
    return ends[0]


def meetings(end):
    return Counter(pair for result in end["results"] for pair in combinations(sorted(result["players"]), 2))


@pytest.mark.parametrize(
    ("programme", "stages"),
    [
        ("gomoku --format swiss", 4),
        ("tien-len-south --format round-robin", None),
        ("gomoku --format knockout", 4),
        ("pao-de-kuai,battleship,tron --rule target=7 --rule speed=30", 3),
    ],
    ids=["swiss", "round-robin", "knockout", "games-night"],
)
def test_all_print_the_same_standings_after_three_crashes(lan, programme, stages):
    apps, launch = start(lan, programme)
    for host, stage in ((7, 1), (1, 2), (12, 3)):
        kill_in_stage(apps[host], stage)
        apps[host] = launch(host)
    end = agreed_end(apps)

    assert not any("forfeits" in result for result in end["results"])
    assert not apps[2].all("organiser_changed")
    if stages:
        assert end["results"][-1]["stage"] == stages
    if "round-robin" in programme:
        assert len(meetings(end)) == ENTRANTS * (ENTRANTS - 1) // 2
    elif "gomoku" in programme:
        assert set(meetings(end).values()) == {1}
    for host in (1, 7):
        stored = json.loads(lan.run(host, BINARY, "tournament", "results", "Cup", "--json"))
        assert (stored["standings"], stored["results"]) == (end["standings"], end["results"])


def test_entrant_takes_over_when_the_organiser_and_two_others_are_gone_for_good(lan):
    apps, _ = start(lan, "gomoku --stages 3 --grace 3")
    kill_in_stage(apps.pop(7), 1)
    kill_in_stage(apps.pop(12), 1)
    organiser = apps.pop(1)
    kill_in_stage(organiser, 2)
    end = agreed_end(apps)

    assert len({app.expect("organiser_changed")["organiser"] for app in apps.values()}) == 1
    first_stage = [result["players"] for result in end["results"] if result["stage"] == 1]
    assert all(players in organiser.expect("paired", stage=1)["tables"] for players in first_stage)
    assert {name for result in end["results"] if result["stage"] == 3 for name in result["players"]} >= {
        f"P{host}" for host in apps
    }


def test_three_clicks_for_the_organiser_one_for_an_entrant_and_none_for_the_big_screen(lan):
    organiser, entrant = lan.window(1), lan.window(2)
    organiser.see(*places.GOMOKU_TILE)
    organiser.click(*places.HOST_TOURNAMENT)
    organiser.press(*places.CREATE_TOURNAMENT)
    entrant.press(*places.FIRST_ROOM)
    big_screen = lan.window(3, "tournament join 10.77.0.1 --big-screen")
    watcher = lan.headless(4, "tournament join 10.77.0.1 --watch")
    watcher.expect("tournament_joined")
    until(big_screen.has_a_picture, "no big screen")
    organiser.press(*places.START_TOURNAMENT)

    for index, point in enumerate(["h8", "h9", "i8", "i9", "j8", "j9", "k8", "k9", "l8"]):
        screen, other = (organiser, entrant)[:: -1 if index % 2 else 1]
        until(lambda other=other: other.pixel(*places.YOUR_TURN[:2]) != places.ACCENT, "no move")
        screen.see(*places.YOUR_TURN)
        until(lambda: big_screen.shows(places.BIG_BOARD, places.WOOD_LINE), "no board")
        screen.click(*places.crossing(point))
    assert watcher.expect("tournament_finished")["results"][0]["places"] == [1, 2]
    until(lambda: big_screen.shows(places.BIG_PODIUM, places.ACCENT), "no podium")

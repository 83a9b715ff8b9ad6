"""Whole games between separate network stacks."""

import sys

import pytest
from harness import BINARY, ROOT, App


@pytest.mark.parametrize(
    ("game", "seats"), [("tien-len-north", 4), ("tien-len-south", 4), ("pao-de-kuai", 3)]
)
def test_four_processes_agree_on_ten_deals(lan, game, seats):
    apps = [lan.headless(1, f"host {game} --room Den --rounds 10")]
    if seats == 3:
        apps.append(lan.headless(4, "join Den --watch --rounds 10"))
        apps[-1].expect("joined")
    example = [sys.executable, ROOT / "docs/examples/bot.py", BINARY, "join", "Den", "--rounds", 10]
    players = [App(lan.spawn(2, *example))]
    players += [lan.headless(host, "join Den --rounds 10") for host in range(3, seats + 1)]
    apps += players
    assert [app.finish() for app in apps] == [0] * 4
    assert all(app.public() == apps[0].public() for app in apps)
    assert [sum(event["scores"]) for event in apps[0].all("finished")] == [0] * 10
    assert all(len(app.all("checked", result="verified")) == 10 and not app.all("refused") for app in players)


@pytest.mark.parametrize(
    "room",
    [
        "battleship --rule variant=russian",
        "battleship --rule variant=hasbro",
        "battleship --rule variant=salvo",
        "gomoku --rule variant=renju --rule opening=swap2",
        "gomoku --rule variant=caro --rule size=20 --rule clock=3+2",
        "gomoku --rule variant=standard --rule size=19",
    ],
)
def test_duels_are_played_to_the_end(lan, room):
    host = lan.headless(1, f"host {room} --room Den --rounds 2")
    guest = lan.headless(2, "join Den --rounds 2 --level easy")
    assert (host.finish(), guest.finish()) == (0, 0)
    assert host.public() == guest.public()
    assert not host.all("moved", move="resign") + guest.all("refused")
    assert len(guest.all("checked", result="verified")) == (2 if "battleship" in room else 0)


@pytest.mark.parametrize("loss", [5, 20])
def test_eight_riders_agree_on_every_tick_under_loss(lan, loss):
    flags = "--level easy --rounds 1"
    apps = [lan.headless(1, f"host tron --room Den --rule speed=30 {flags}")]
    apps += [lan.headless(host, f"join Den {flags}") for host in range(2, 9)]
    apps[0].expect("started")
    lan.control("loss", 1, loss)
    assert [app.finish() for app in apps] == [0] * 8
    assert len(apps[0].all("moved", seat=None)) > 5
    assert all(app.public() == apps[0].public() for app in apps)

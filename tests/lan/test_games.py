"""Whole games between separate network stacks."""

import sys

import pytest
from harness import BINARY, ROOT, App


@pytest.mark.parametrize(("game", "seats"), [("tien-len-north", 4), ("tien-len-south", 4), ("pao-de-kuai", 3)])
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

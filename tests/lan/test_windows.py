"""Real windows, driven by the mouse and the keyboard."""

import pytest
from places import FIRST_ROOM, GOMOKU_TILE, READY, YOUR_TURN, crossing


@pytest.mark.parametrize("guest_host", [2, 1], ids=["two computers", "one computer"])
def test_from_launch_to_a_won_game_without_flags_or_typing(lan, guest_host):
    host, guest = lan.window(1), lan.window(guest_host)
    host.press(*GOMOKU_TILE)
    guest.press(*FIRST_ROOM)
    watcher = lan.headless(3, f"join {lan.rooms(3)[0]['address']} --watch --rounds 1")
    watcher.expect("joined")
    guest.press(*READY)
    host.press(*READY)
    points = ["h8", "h9", "i8", "i9", "j8", "j9", "k8", "k9", "l8"]
    for index, point in enumerate(points):
        screen = (host, guest)[index % 2]
        screen.see(*YOUR_TURN)
        screen.click(*crossing(point))
        watcher.expect("moved", n=index + 1, move=point)
    assert watcher.expect("finished")["places"] == [1, 2]

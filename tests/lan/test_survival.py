"""Real processes that are killed, cut off or put to sleep in mid-round."""

import signal

import pytest
from harness import until
from rounds import assert_same_round, moves, table

CROWDS = [
    ("tien-len-north", 4),
    ("tien-len-south --rule instant-wins=off", 3),
    ("pao-de-kuai", 3),
    ("tron", 3),
]
DUELS = ["gomoku", "battleship", "tron"]


@pytest.mark.parametrize("fault", ["kill", "cut"])
@pytest.mark.parametrize(("game", "people"), CROWDS)
def test_survivors_elect_one_host_and_finish_the_round(lan, game, people, fault):
    (host, *guests), _ = table(lan, game, people, "--grace 1")
    if fault == "kill":
        host.process.kill()
    else:
        # A cut takes a moment on a busy computer, and a short round could end in it.
        host.process.send_signal(signal.SIGSTOP)
        lan.control("cut", 1)
        host.process.send_signal(signal.SIGCONT)
    assert len({guest.expect("host_changed")["host"] for guest in guests}) == 1
    assert_same_round(guests, game, moves(host))
    assert all(guest.all("away", seat=0) for guest in guests)


@pytest.mark.parametrize("fault", ["kill", "cut"])
@pytest.mark.parametrize("game", DUELS)
def test_host_of_a_duel_resumes_it(lan, game, fault):
    (host, guest), lines = table(lan, game, 2)
    if fault == "kill":
        host.process.kill()
        host.finish()
        shown, host = moves(host), lan.headless(1, lines[0])
    else:
        lan.control("cut", 1)
        host.expect("away")
        shown = moves(host)
        lan.control("heal", 1)
    assert_same_round([host, guest], game, shown)


def test_host_that_quits_hands_the_room_over(lan):
    (host, *guests), _ = table(lan, "pao-de-kuai", 3)
    host.process.terminate()
    assert_same_round(guests, "pao-de-kuai")
    assert all(len(guest.all("host_changed")) == 1 for guest in guests)


@pytest.mark.parametrize("victim", [0, 2], ids=["old host", "guest"])
def test_the_same_command_returns_to_the_same_seat(lan, victim):
    apps, lines = table(lan, "tien-len-north", 4)
    seat = apps[victim].expect("joined")["seat"]
    apps[victim].process.kill()
    apps[victim].finish()
    if victim == 0:
        apps[1].expect("host_changed")
    apps[victim] = lan.headless(victim + 1, lines[victim])
    assert apps[victim].expect("joined")["seat"] == seat
    assert_same_round(apps, "tien-len-north")


@pytest.mark.parametrize("sleeper", [0, 1], ids=["host", "guest"])
def test_sleeper_finds_its_room_again(lan, sleeper):
    apps, _ = table(lan, "pao-de-kuai", 3)
    apps[sleeper].process.send_signal(signal.SIGSTOP)
    apps[2].expect("away")
    apps[sleeper].process.send_signal(signal.SIGCONT)
    apps[2].expect("back")
    assert_same_round(apps, "pao-de-kuai")


def test_host_that_returns_on_a_new_address_is_listed_once_and_found(lan):
    (host, guest), _ = table(lan, "battleship", 2)
    lan.control("cut", 1)
    lan.run(1, "ip", "address", "flush", "dev", "eth0")
    lan.run(1, "ip", "address", "add", "10.77.0.99/24", "dev", "eth0")
    host.expect("away")
    lan.control("heal", 1)
    until(
        lambda: [room["address"] for room in lan.rooms(3, "--wait 0.5")] == ["10.77.0.99:47474"], "not listed"
    )
    assert_same_round([host, guest], "battleship")


@pytest.mark.parametrize("twin", [1, 2], ids=["host", "guest"])
def test_play_goes_on_when_one_of_two_interfaces_is_lost(lan, twin):
    lan.run(8, "ip", "link", "set", "eth0", "down", "name", "eth1", "netns", f"{lan.prefix}-{twin}")
    lan.run(twin, "ip", "address", "add", "10.77.0.8/24", "dev", "eth1")
    lan.run(twin, "ip", "link", "set", "eth1", "up")
    apps, _ = table(lan, "battleship", 2)
    assert len(lan.rooms(3, "--wait 0.5")) == 1
    lan.run(twin, "ip", "link", "set", "eth0", "down")
    assert_same_round(apps, "battleship")

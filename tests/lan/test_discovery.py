"""Discovery stays right with next to no multicast, whatever the network drops."""

import time

from harness import until
from watching import MULTICAST, UNICAST, Logged, Rule, lose_multicast, open_room, watch_at_once

# As ufw and firewalld are by default: multicast DNS comes in, and so do answers to what was sent.
FIREWALL = "iifname eth0 meta l4proto udp meta pkttype host ct state != established drop"


def test_app_that_vanishes_among_thirty_draws_no_burst_of_multicast(lan):
    for host in (1, 2, 3):
        open_room(lan, host)
    # Several to a computer, as the rooms' unicast must allow for.
    lists = [Logged(lan, 2 + number % 7) for number in range(27)]
    for listed in lists:
        listed.expect(3)
    # Until the repeats of the announcements are over.
    time.sleep(2)
    multicast = Rule(lan, MULTICAST)
    asked_by_headless = Rule(lan, f"iifname p1 {UNICAST} udp dport 47474")
    lan.control("cut", 1)
    for listed in lists:
        listed.expect(2)
    assert multicast.bytes() < 15_000
    assert asked_by_headless.bytes() == 0


def test_without_multicast_a_live_room_stays_listed_and_one_that_returns_is_listed_again(lan):
    for host in (1, 2):
        open_room(lan, host)
    listed = Logged(lan, 3)
    listed.expect(2)
    lose_multicast(lan, 100)
    lan.control("cut", 1)
    listed.expect(1)
    lan.control("heal", 1)
    listed.expect(2)
    assert listed.drops() == 1


def test_round_that_starts_is_not_announced_and_a_list_still_shows_it(lan):
    host = open_room(lan, 1, "--bots 1 --level easy --pace 60000")
    host.expect("started")
    assert [room["playing"] for room in lan.rooms(2)] == [True]


def test_room_behind_a_firewall_stays_on_a_list_that_is_behind_one_too(lan):
    for host in (1, 2):
        lan.filter(host, FIREWALL)
    open_room(lan, 1)
    # So that the list has to ask, and cannot go by the announcement.
    time.sleep(1.3)
    assert [room["room"] for room in lan.rooms(2, "--wait 6.5")] == ["R1"]


def test_join_warns_of_a_silent_game_port_and_gets_in_when_it_answers(lan, capfd):
    open_room(lan, 1)
    silence = Rule(lan, "udp dport 47474", "drop")
    guest = lan.headless(2, "join R1")
    until(lambda: "cannot be reached" in capfd.readouterr().err, "no word of a firewall")
    silence.remove()
    guest.expect("joined")


def test_crowd_of_spectators_gets_in_with_one_announcement_each(lan):
    """Each reads the packets of all the others, so a hundred take a release build: see the benchmark."""
    host = open_room(lan, 1, "--level easy --pace 500")
    lan.headless(2, "join R1 --level easy --pace 500").expect("started")
    responses = Rule(lan, f"{MULTICAST} udp dport 5353 @th,80,1 1")
    spectators = watch_at_once(lan, [3 + number % 6 for number in range(30)], "R1")
    until(lambda: all(app.all("joined") for app in spectators), "not all got in")
    assert [app.process.poll() for app in spectators] == [None] * 30
    assert host.process.poll() is None
    # An announcement is two packets of about 400 bytes, and is repeated once.
    time.sleep(3)
    assert responses.bytes() < 30 * 2_500

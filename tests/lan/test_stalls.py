"""Real processes in the situations that could stop a game for good."""

import json
import time

from harness import BINARY, until
from rounds import assert_same_round, moves, table


def history(lan, host):
    return [json.loads(line) for line in lan.run(host, BINARY, "history", "--json").splitlines()]


def test_host_that_is_silent_for_a_wifi_scan_stays_host(lan):
    apps, _ = table(lan, "pao-de-kuai", 3)
    lan.control("cut", 1)
    time.sleep(2.5)
    lan.control("heal", 1)
    assert_same_round(apps, "pao-de-kuai")
    assert not any(app.all("host_changed") for app in apps)


def test_two_who_remain_carry_on_together_and_one_who_returns_is_led_to_them(lan):
    apps, lines = table(lan, "tien-len-north", 4, "--grace 1", rounds=1000)
    for app in apps[2:]:
        app.process.kill()
        app.finish()
    assert apps[0].expect("finished", round=1)["places"] == apps[1].expect("finished", round=1)["places"]
    assert moves(apps[0]) == moves(apps[1])
    assert apps[1].expect("checked", round=1)["result"] == "verified"
    apps[0].expect("started", round=2)
    assert lan.headless(3, lines[2]).expect("joined")["seat"] == apps[2].expect("joined")["seat"]
    until(lambda: history(lan, 3), "the missed round is not in the history")
    assert history(lan, 3)[0]["places"] == apps[0].expect("finished", round=1)["places"]


def test_host_that_leaves_just_after_a_guest_has_died_hands_over_to_the_other(lan):
    host, senior, junior = sorted(table(lan, "pao-de-kuai", 3, "--grace 1")[0], key=seat)
    senior.process.kill()
    host.process.terminate()
    junior.expect("host_changed")
    assert_same_round([junior], "pao-de-kuai")


def test_last_player_gets_the_room_when_two_leave_at_once(lan):
    host, senior, junior = sorted(table(lan, "pao-de-kuai", 3)[0], key=seat)
    host.process.terminate()
    senior.process.terminate()
    assert junior.finish() == 0
    assert junior.all("finished", round=1)


def test_whoever_leaves_a_duel_has_lost_it_in_both_histories(lan):
    (host, guest), _ = table(lan, "battleship", 2)
    guest.process.terminate()
    assert (guest.finish(), host.finish()) == (0, 0)
    assert [[row["places"] for row in history(lan, number)] for number in (1, 2)] == [[[1, 2]]] * 2


def test_sides_that_both_went_on_are_one_room_again_after_the_smaller_ones_round(lan):
    apps, _ = table(lan, "tien-len-north", 4, "--grace 1", rounds=1000)
    watcher = lan.headless(5, "join Den --watch")
    watcher.expect("joined")
    for near in (1, 2):
        lan.filter(near, "ip saddr { 10.77.0.3, 10.77.0.4, 10.77.0.5 } drop")
        lan.filter(near, "ip6 saddr { fe80::3, fe80::4, fe80::5 } drop")
    for far in (3, 4, 5):
        lan.filter(far, "ip saddr { 10.77.0.1, 10.77.0.2 } drop")
        lan.filter(far, "ip6 saddr { fe80::1, fe80::2 } drop")
    successor = watcher.expect("host_changed")["host"]
    for app in apps:
        app.expect("started", round=2)
    for number in range(1, 6):
        lan.run(number, "nft", "flush ruleset")
    assert [app.expect("host_changed")["host"] for app in apps[:2]] == [successor] * 2
    until(lambda: [room["host"] for room in lan.rooms(6, "--wait 0.5")] == [successor], "two rooms remain")


def seat(app):
    return app.expect("joined")["seat"]

"""More people than seats, taking turns through a match."""

import signal

import pytest
from rounds import assert_same_match

NAMES = {f"P{host}" for host in range(1, 7)}


def evening(lan, rotate, deals):
    """Six apps for four seats. The last three come together, so that none misses the first deal."""
    flags = f"--level easy --pace 15 --rounds {deals}"
    line = f"host tien-len-north --room Den --match {deals} --rotate {rotate} --grace 2 {flags}"
    apps = []
    for host in range(1, 7):
        apps.append(lan.headless(host, line if host == 1 else f"join Den {flags}"))
        if host < 4:
            apps[-1].expect("joined")
    return apps


def players(app):
    return {line["name"] for line in app.expect("match_finished")["standings"]}


@pytest.mark.parametrize(("rotate", "moment"), [("last", "in-mid-deal"), ("all", "as-seats-change")])
def test_six_people_share_four_seats_for_ten_deals_and_lose_their_host_halfway(lan, rotate, moment):
    host, *guests = evening(lan, rotate, 10)
    if moment == "in-mid-deal":
        host.expect("moved", round=6, n=1)
    else:
        host.expect("finished", round=5)
    host.process.kill()
    assert_same_match(guests, 10)
    assert not host.all("match_finished")
    assert len({guest.expect("host_changed")["host"] for guest in guests}) == 1
    assert players(guests[0]) == NAMES


def test_match_goes_on_when_its_host_quits(lan):
    host, *guests = evening(lan, "all", 5)
    host.expect("finished", round=2)
    host.process.terminate()
    assert_same_match(guests, 5)
    assert players(guests[0]) == NAMES


def test_spectator_who_is_slow_hears_the_end_of_a_match_as_the_host_leaves(lan):
    flags = "--level easy --pace 60 --rounds 1"
    host = lan.headless(1, f"host pao-de-kuai --room Den --bots 1 --players 2 --match 1 {flags}")
    watcher = lan.headless(3, f"join Den --watch {flags}")
    watcher.expect("joined")
    watcher.process.send_signal(signal.SIGSTOP)
    guest = lan.headless(2, f"join Den {flags}")
    host.expect("match_finished")
    guest.finish()
    watcher.process.send_signal(signal.SIGCONT)
    assert_same_match([host, guest, watcher], 1)

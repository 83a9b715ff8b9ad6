"""One profile on several computers, as after a classroom's disks were imaged."""

import shutil

from harness import BINARY, until
from places import FIRST_ROOM

QUICK = "--level easy --rounds 1"
NOTICE = "this one is now a separate player"


def profile(lan, host):
    return lan.settings(host).parent


def copy_profile(lan, *hosts):
    for host in hosts:
        shutil.copytree(profile(lan, 1), profile(lan, host))


def identity(lan, host):
    return (profile(lan, host) / "identity").read_bytes()


def image(lan, *hosts):
    """Gives host 1 a profile with one round in its history, and the others a copy. Returns its identity."""
    assert lan.headless(1, f"host gomoku --bots 1 {QUICK}").finish() == 0
    copy_profile(lan, *hosts)
    return identity(lan, 1)


def test_two_copies_of_one_profile_play_each_other(lan, capfd):
    original = image(lan, 2, 3)
    for guest_host, target in ((2, "Den"), (3, "10.77.0.1")):
        if guest_host == 3:
            lan.filter(1, "udp dport 5353 drop")
            lan.filter(3, "udp dport 5353 drop")
        host = lan.headless(1, f"host gomoku --room Den {QUICK}")
        host.expect("joined")
        guest = lan.headless(guest_host, f"join {target} {QUICK}")
        assert (host.finish(), guest.finish()) == (0, 0)
        assert host.public() == guest.public()
        assert capfd.readouterr().err.count(NOTICE) == 1
        assert identity(lan, 1) == original != identity(lan, guest_host)
        assert len(lan.run(guest_host, BINARY, "history", "--json").splitlines()) == 2


def test_copies_that_start_together_all_get_a_seat_and_one_keeps_the_identity(lan):
    hosts = range(1, 9)
    original = image(lan, *hosts[1:])
    apps = [lan.headless(host, "join Den --pace 60000") for host in hosts[1:]]
    apps.append(lan.headless(1, "host tron --room Den --players 8"))
    for app in apps:
        app.expect("started")
    until(lambda: len({identity(lan, host) for host in hosts}) == 8, "an identity is still shared")
    assert original in {identity(lan, host) for host in hosts}


def test_copied_journal_takes_neither_the_room_nor_the_seat(lan):
    host = lan.headless(1, "host gomoku --room Den --pace 60000")
    guest = lan.headless(2, "join Den --pace 60000")
    guest.expect("started")
    copy_profile(lan, 3)
    shutil.copytree(profile(lan, 2), profile(lan, 4))
    for copy in (3, 4):
        assert lan.headless(copy, "join Den").expect("joined")["seat"] is None
    assert [room["address"] for room in lan.rooms(5, "--wait 0.5")] == ["10.77.0.1:47474"]
    for app in (host, guest):
        assert (app.process.poll(), app.all("away"), app.all("host_changed")) == (None, [], [])


def test_copies_in_two_games_finish_them_and_are_both_listed(lan):
    original = image(lan, 2)
    apps = [lan.headless(host, f"host gomoku --room R{host} --bots 1 --pace 60000") for host in (1, 2)]
    for app in apps:
        app.expect("started")
    assert sorted(room["room"] for room in lan.rooms(3, "--wait 1")) == ["R1", "R2"]
    assert (identity(lan, 1), identity(lan, 2)) == (original, original)
    doctors = [lan.spawn(host, BINARY, "doctor") for host in (2, 3)]
    own, other = (doctor.communicate()[0] for doctor in doctors)
    assert [doctor.returncode for doctor in doctors] == [1, 1]
    assert "A copy of your profile is running on another computer: 10.77.0.1." in own
    assert "copies of one profile: 10.77.0.1, 10.77.0.2." in other


def test_window_lists_its_twins_room(lan):
    original = image(lan, 2)
    lan.headless(1, "host gomoku --room Den").expect("joined")
    window = lan.window(2)
    until(lambda: identity(lan, 2) != original, "the identity is still shared")
    # The notice above the list moves the room down.
    left, top, colour = FIRST_ROOM
    until(lambda: window.shows((left, top + 40, 1, 100), colour), "no room below a notice")

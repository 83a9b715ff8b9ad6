"""Release 1's binary and today's list each other. `.ci/run mixed` builds both and runs this."""

import json
import shutil
import subprocess
import time

from harness import BINARY
from test_mixed_rooms import OLD
from watching import MULTICAST, Logged, Rule, open_room

# Release 1 unlists a room after 8 s without a new revision.
LONGER_THAN_ITS_PATIENCE_S = 9


def drop_its_searches(lan, host):
    """They are frequent only at first, so without them a new app is as quiet as an old one."""
    question = b"\x07_parlor".hex()
    Rule(lan, f"iifname p{host} udp dport 5353 @th,80,1 0 @th,160,64 0x{question}", "drop")


def test_release_1_that_advertises_nothing_keeps_listing_our_room(lan):
    drop_its_searches(lan, 2)
    old = lan.spawn(2, OLD, "list", "--json", "--wait", 1 + LONGER_THAN_ITS_PATIENCE_S)
    time.sleep(0.5)
    open_room(lan, 1)
    assert [json.loads(line)["room"] for line in old.stdout] == ["R1"]


def test_each_lists_the_other_and_the_pulse_ends_with_release_1(lan):
    drop_its_searches(lan, 2)
    old = Logged(lan, 2, "host gomoku --headless", binary=OLD)
    old_guest = lan.headless(4, "join 10.77.0.2 --watch", binary=OLD)
    old_guest.expect("joined")
    open_room(lan, 1)
    new = Logged(lan, 3)
    new.expect(3, "people")
    new.expect(2)
    old.expect(2, "people")
    time.sleep(LONGER_THAN_ITS_PATIENCE_S)
    counts = [number for _, number in old.history("people")]
    assert (counts, new.drops()) == (sorted(counts), 0)

    old_guest.process.terminate()
    old.process.kill()
    new.expect(1, "people")
    new.expect(1)
    ours = Rule(lan, f"iifname p1 {MULTICAST} udp dport 5353")
    # A roll call is far shorter than a pulse.
    assert any(ours.bytes_in(2.1) < 400 for _ in range(5))


def test_our_copy_of_a_profile_gives_way_to_release_1(lan):
    quick = "--level easy --rounds 1"
    assert lan.headless(1, f"host gomoku --bots 1 {quick}", binary=OLD).finish() == 0
    shutil.copytree(lan.folder / "1", lan.folder / "2")
    ours = lan.headless(2, f"host gomoku --room Den {quick}")
    ours.expect("joined")
    assert (lan.headless(1, f"join Den {quick}", binary=OLD).finish(), ours.finish()) == (0, 0)


def test_release_1_sees_no_room_in_a_tournament_and_plays_on_beside_it(lan):
    quick = "--level easy --pace 100"
    organiser = lan.headless(1, f"tournament host gomoku --title Cup --players 2 --stages 1 --play {quick}")
    old_host = lan.headless(2, f"host gomoku --room Den --rounds 1 {quick}", binary=OLD)
    old_host.expect("joined")
    assert lan.rooms(3, "--tournaments --first --wait 20")[0]["tournament"] == "Cup"
    # It makes no move until it is told to, so the tournament outlasts the attempts below.
    entrant = lan.headless(3, "tournament join Cup --stdio")
    entrant.expect("turn")

    def failure(binary, line):
        words = [*line.split(), "--headless"]
        process = lan.spawn(5, binary, *words, "--home", lan.folder / str(len(line)), stderr=subprocess.PIPE)
        return lambda: (process.communicate(timeout=30)[1], process.returncode)

    # Each keeps trying for a while, so they do so side by side.
    old_at_tournament = failure(OLD, "join 10.77.0.1")
    ours_at_old_room = failure(BINARY, "tournament join 10.77.0.2")
    listed = lan.run(4, OLD, "list", "--json", "--wait", 2).splitlines()
    assert [json.loads(line)["room"] for line in listed] == ["Den"]
    for attempt, words in (
        (old_at_tournament, "not hosting a room"),
        (ours_at_old_room, "not hosting a tournament"),
    ):
        message, status = attempt()
        assert status == 1
        assert words in message

    print('{"move":"resign"}', file=entrant.process.stdin, flush=True)
    old_guest = lan.headless(4, f"join Den --rounds 1 {quick}", binary=OLD)
    assert [app.finish(60) for app in (old_host, old_guest, organiser, entrant)] == [0] * 4

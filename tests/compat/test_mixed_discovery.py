"""Release 1's binary and today's list each other. `.ci/run mixed` builds both and runs this."""

import json
import shutil
import time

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

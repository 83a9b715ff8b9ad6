"""Discovery and links between separate network stacks."""

from harness import until
from places import FIRST_ROOM

AVAHI = """
mount -t tmpfs none /run && mkdir /run/dbus
dbus-daemon --system --fork && avahi-daemon --no-chroot --no-drop-root --no-rlimits --daemonize
for try in 1 2 3 4 5; do avahi-browse --resolve --terminate --parsable _parlor._udp | grep ^= && break; done
"""


def test_avahi_resolves_our_advert(lan):
    lan.headless(1, "host gomoku --room Den").expect("joined")
    found = lan.run(2, "unshare", "--mount", "--pid", "--fork", "--kill-child", "sh", "-c", AVAHI)
    assert ";10.77.0.1;47474;" in found
    assert '"title=Den"' in found


def test_unplugged_guest_is_reported_away(lan):
    host = lan.headless(1, "host gomoku --room Den --pace 60000")
    lan.headless(2, "join Den").expect("started")
    lan.control("cut", 2)
    assert host.expect("away")["seat"] == 1


def test_killed_host_leaves_a_running_list(lan):
    host = lan.headless(1, "host gomoku --room Den")
    host.expect("joined")
    window = lan.window(2)
    window.see(*FIRST_ROOM)
    host.process.kill()
    until(lambda: window.pixel(*FIRST_ROOM[:2]) != FIRST_ROOM[2], "the room stays listed")


def test_host_that_gets_no_port_says_what_to_do(lan, capfd):
    only_one_port = "echo 47474 47474 >/proc/sys/net/ipv4/ip_local_port_range"
    lan.run(1, "sh", "-c", only_one_port)
    lan.headless(1, "host gomoku").expect("joined")
    assert lan.headless(1, "host gomoku").finish() == 1
    message = capfd.readouterr().err
    assert "No UDP port can be opened" in message
    assert "Allow Parlor to use the network" in message

"""Finding the room that someone means, and the address to tell them."""

import json

from harness import BINARY, App

# Nothing answers at that name server's address, so any other name is slow to look up.
RESOLVER = """
echo '10.77.0.1 anns-pc' >$0/hosts && echo 'nameserver 10.77.0.200' >$0/resolv.conf
mount --bind $0/hosts /etc/hosts && mount --bind $0/resolv.conf /etc/resolv.conf && exec "$@"
"""


def join(lan, host, target):
    command = (BINARY, "join", target, "--watch", "--headless", "--json")
    folder = lan.folder / f"etc{host}"
    folder.mkdir()
    return App(lan.spawn(host, "unshare", "--mount", "sh", "-c", RESOLVER, folder, *command))


def test_a_computers_name_joins_its_room_unless_a_room_has_that_title(lan):
    lan.headless(1, "host gomoku --room Den").expect("joined")
    targets = {1: "localhost", 2: "ANNS-PC", 3: "anns-pc:47474", 4: "１０．７７．０．１：４７４７４"}
    waiting = join(lan, 5, "later")
    for app in [join(lan, host, target) for host, target in targets.items()]:
        assert app.expect("joined")["room"] == "Den"
    lan.headless(6, "host gomoku --room later").expect("joined")
    assert waiting.expect("joined")["room"] == "later"
    lan.headless(7, "host gomoku --room anns-pc").expect("joined")
    assert join(lan, 8, "anns-pc").expect("joined")["room"] == "anns-pc"


def test_shared_title_takes_the_only_free_seat_or_else_lists_the_rooms(lan, capfd):
    rooms = [lan.headless(host, "host gomoku --room Den --pace 60000") for host in (1, 2)]
    for room in rooms:
        room.expect("joined")
    assert lan.headless(3, "join Den").finish() == 1
    message = capfd.readouterr().err
    assert "10.77.0.1:47474" in message
    assert "10.77.0.2:47474" in message
    lan.headless(3, "join 10.77.0.1 --pace 60000").expect("started")
    lan.headless(4, "join Den --pace 60000")
    rooms[1].expect("started")


def test_lan_with_a_windows_name_comes_before_a_virtual_machines(lan):
    script = """
    ip link set eth0 down && ip link set eth0 name 'vEthernet(Ext)' && ip link set 'vEthernet(Ext)' up
    ip link add VMwareVMnet8 type veth peer name unheard-of
    ip address add 10.1.0.1/24 dev VMwareVMnet8 && ip address add 10.2.0.1/24 dev unheard-of
    ip link set VMwareVMnet8 up && ip link set unheard-of up && ip route add default via 10.77.0.200
    until [ "$(ip -br link | grep -c ' UP ')" = 3 ]; do sleep 0.05; done
    """
    lan.run(1, "sh", "-ec", script)
    findings = [json.loads(line) for line in lan.run(1, BINARY, "doctor", "--json").splitlines()]
    assert [finding["found"] for finding in findings if finding["check"] == "interface"] == [
        "Connected through vEthernet(Ext), as 10.77.0.1.",
        "Connected through unheard-of, as 10.2.0.1.",
    ]

"""Networks that drop multicast, have firewalls, VPNs and container bridges, or are not there."""

import json
import subprocess

import pytest
from harness import BINARY, until
from places import EASY_GOMOKU, FIRST_ROOM, GOMOKU_TILE, LONELY_BOTS, READY, YOUR_TURN


def doctor(lan, host):
    process = lan.spawn(host, BINARY, "doctor", "--json")
    findings = [json.loads(line) for line in process.stdout]
    return process.wait(), {(finding["check"], finding["status"]): finding for finding in findings}


def play_a_round(lan, guest_host=2):
    host = lan.headless(1, "host gomoku --room Den --level easy --rounds 1")
    host.expect("joined")
    guest = lan.headless(guest_host, "join Den --level easy --rounds 1")
    assert (host.finish(), guest.finish()) == (0, 0)
    assert host.public() == guest.public()
    return guest


def drop_multicast(lan):
    chain = "add chain bridge quiet forward { type filter hook forward priority 0; }"
    rules = f"add table bridge quiet; {chain}; add rule bridge quiet forward udp dport 5353 drop"
    subprocess.run(["ip", "netns", "exec", f"{lan.prefix}-sw", "nft", rules], check=True)


@pytest.mark.parametrize("typed", ["10.77.0.1", " 10.77.0.1 : 47474 ", "fe80::1", "[fe80::1]:47474"])
def test_without_multicast_a_typed_address_joins(lan, typed):
    drop_multicast(lan)
    host = lan.headless(1, "host gomoku --room Den --level easy --rounds 1")
    host.expect("joined")
    assert lan.rooms(2, "--wait 0.5") == []
    assert "finished" in lan.run(2, BINARY, "join", typed, "--headless", "--json", "--rounds", 1)


def test_an_address_that_worked_is_tried_again_unasked(lan):
    drop_multicast(lan)
    first = lan.headless(1, "host gomoku --level easy --rounds 1")
    assert lan.headless(2, "join 10.77.0.1 --level easy --rounds 1").finish() == 0
    first.finish()
    window = lan.window(2)
    host = lan.headless(1, "host gomoku --room Later")
    window.press(*FIRST_ROOM)
    window.press(*READY)
    host.expect("started")


def test_when_nothing_is_found_bots_are_offered(lan):
    window = lan.window(1)
    window.press(*LONELY_BOTS)
    until(lambda: window.pixel(*GOMOKU_TILE[:2]) != GOMOKU_TILE[2], "no dialog")
    window.click(*EASY_GOMOKU)
    window.see(*YOUR_TURN)


def test_shared_bridge_address_and_a_vpn_route(lan):
    for host in (1, 2):
        for name, address in (("docker0", "172.17.0.1/16"), ("tun0", f"10.8.0.{host}/24")):
            lan.run(host, "ip", "link", "add", name, "type", "veth", "peer", "name", f"veth-{name}")
            lan.run(host, "ip", "address", "add", address, "dev", name)
            for link in (name, f"veth-{name}"):
                lan.run(host, "ip", "link", "set", link, "up")
        lan.run(host, "ip", "route", "add", "default", "dev", "tun0")
    host = lan.headless(1, "host gomoku --room Den")
    host.expect("joined")
    assert [room["address"] for room in lan.rooms(2, "")] == ["10.77.0.1:47474"]
    status, findings = doctor(lan, 2)
    assert status == 0
    assert "10.77.0.2" in findings["interface", "ok"]["found"]
    assert "tun0" in findings["interface", "note"]["found"]
    lan.headless(2, "join Den").expect("started")


def test_firewall_on_the_game_port_is_named(lan, capfd):
    lan.filter(1, "udp dport 47474 drop")
    lan.headless(1, "host gomoku --room Den").expect("joined")
    assert lan.headless(2, "join Den").finish() == 1
    assert "found but cannot be reached" in (message := capfd.readouterr().err)
    assert "UDP port 47474" in message
    status, findings = doctor(lan, 2)
    assert status == 1
    assert "47474" in findings["peer", "problem"]["advice"]


def test_doctor_tells_a_sound_network_from_a_firewall_on_multicast(lan):
    lan.headless(1, "host gomoku").expect("joined")
    status, findings = doctor(lan, 2)
    assert (status, set(findings)) == (
        0,
        {(check, "ok") for check in ("interface", "multicast", "port", "peer", "phones")},
    )
    lan.filter(2, "udp dport 5353 drop")
    status, findings = doctor(lan, 2)
    assert status == 1
    assert "5353" in findings["multicast", "problem"]["advice"]


def test_ipv6_link_local_only(lan):
    for host in (1, 2):
        lan.run(host, "ip", "-4", "address", "flush", "dev", "eth0")
    play_a_round(lan)


def test_ipv4_only_and_no_default_route(lan):
    for host in (1, 2):
        lan.run(host, "sh", "-c", "echo 1 >/proc/sys/net/ipv6/conf/all/disable_ipv6")
        assert lan.run(host, "ip", "route", "show", "default") == ""
    play_a_round(lan)


def test_no_network_at_all(lan):
    lan.run(1, "ip", "link", "delete", "eth0")
    play_a_round(lan, guest_host=1)
    assert lan.headless(1, "host tien-len-south --bots 3 --level easy --rounds 1").finish() == 0
    status, findings = doctor(lan, 1)
    assert (status, findings["interface", "problem"]["found"]) == (1, "This computer is not on a network.")

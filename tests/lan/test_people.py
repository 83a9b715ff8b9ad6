"""Three real windows on three computers: messages, an invitation, a challenge and quick match."""

import places
from harness import until
from places import ACCENT, LAST_MESSAGE, PEOPLE

COLOURS = {"Ann": "56b4e9", "Bob": "e69f00", "Cat": "cc79a7"}


def three_windows(lan):
    windows = []
    for host, (name, colour) in enumerate(COLOURS.items(), 1):
        windows.append(lan.window(host, settings=f'name = "{name}"\ncolour = "{colour}"'))
        # One by one, so that Ann's list has Bob first.
        until(lambda c=colour, h=host: h == 1 or windows[0].shows(PEOPLE, c), f"{name} is not listed")
        windows[-1].see(*places.GOMOKU_TILE)
    return windows


def say(window, words):
    window.focus()
    window.click(*places.DRAFT)
    window.xdotool("sleep", 0.2, "type", words)
    window.xdotool("key", "Return")


def test_messages_reach_their_addressees_and_an_invitation_seats_its_guest(lan):
    ann, bob, cat = three_windows(lan)
    ann.click(*places.WRITE_TO_FIRST)
    say(ann, "psst")
    until(lambda: bob.shows(PEOPLE, ACCENT), "Bob has no unread mark")
    assert not any(window.shows(LAST_MESSAGE, COLOURS["Ann"]) for window in (bob, cat))

    say(bob, "hello all")
    until(lambda: cat.shows(LAST_MESSAGE, COLOURS["Bob"]), "Cat has no message")
    assert not cat.shows(PEOPLE, ACCENT)
    ann.click(*places.EVERYONE_TAB)
    until(lambda: ann.shows(LAST_MESSAGE, COLOURS["Bob"]), "Ann has no message")

    ann.press(*places.GOMOKU_TILE)
    ann.see(*places.READY)
    until(lambda: ann.shows(places.FREE_PEOPLE, COLOURS["Cat"]), "the room does not list who is free")
    ann.click(*places.INVITE_FIRST)
    bob.press(*places.ACCEPT_INVITATION)
    until(lambda: lan.rooms(4)[0]["players"] == 2, "Bob is not seated")


def test_challenge_takes_two_clicks_and_its_room_is_unlisted_until_it_is_accepted(lan):
    ann, bob, _ = three_windows(lan)
    ann.click(*places.FIRST_PERSON)
    until(lambda: ann.pixel(*places.GOMOKU_TILE[:2]) != places.WOOD, "no dialog")
    ann.click(*places.PICK_GOMOKU)
    bob.see(*places.ACCEPT_INVITATION)
    assert lan.rooms(4, "--wait 1") == []
    bob.press(*places.ACCEPT_INVITATION)
    until(lambda: [player["name"] for player in lan.rooms(4)[0]["seated"]] == ["Ann", "Bob"], "no duel")


def test_two_who_ask_for_a_quick_match_at_once_share_a_room(lan):
    pair = three_windows(lan)[:2]
    for window in pair:
        window.click(*places.QUICK_MATCH)
    for window in pair:
        until(lambda w=window: w.pixel(*places.GOMOKU_TILE[:2]) != places.WOOD, "no dialog")
    for window in pair:
        window.click(*places.PICK_GOMOKU)
    until(lambda: [room["players"] for room in lan.rooms(4, "--wait 1")] == [2], "they are not in one room")

"""Chromium as a touch phone in a namespace of its own, at the same table as real apps."""

import signal
import subprocess

import pytest
from harness import PATIENCE_S, until
from phones import GAME_S, SMALL, Phone, chromium
from places import (
    BOARD,
    GOMOKU_TILE,
    LET_PHONES_JOIN,
    PHONES_QR_CODE,
    READY,
    RESUME,
    SAVE_AND_LEAVE,
    crossing,
)
from rounds import moves
from screenshots import picture

PHONE = 8
# The host has the first.
SEAT = 1
GAMES = [
    "tien-len-north --players 2",
    "tien-len-south --players 2 --rule instant-wins=off",
    "pao-de-kuai --players 2",
    "gomoku",
    "battleship",
    "battleship --rule variant=salvo",
]


@pytest.fixture
def browser(lan):
    with chromium(lan, PHONE) as browser:
        yield browser


@pytest.fixture
def phone(browser):
    phone = Phone(browser, SMALL)
    yield phone
    assert phone.errors == []


def host_with(lan, phone, line):
    host = lan.headless(1, line)
    url = host.expect("phones")["url"]
    phone.enter(url, "Sam")
    return host, url


def own_moves(app):
    """The phone's, at a table of two."""
    return [event["move"] for event in app.all("moved", seat=SEAT)]


def hand(phone):
    return phone.find(".held").evaluate_all("cards => cards.map(card => card.dataset.name)")


def own_things(phone):
    """What a phone is shown of its own cards, stones or ships."""
    return hand(phone) or phone.find(".near .ship, .cell.black, .cell.white").evaluate_all(
        "cells => cells.map(cell => cell.ariaLabel)"
    )


def play_to_own_turn(phone, app, after):
    """A card player who cannot beat is passed for, so only a turn with a Hint lasts."""
    choosing = ".table:not(.cards) .prompt.own, [data-id=hint]"

    def is_asked():
        if len(own_moves(app)) < after:
            return False
        # The page may not yet show the move that the app has printed.
        phone.page.wait_for_timeout(300)
        return phone.has(choosing)

    phone.play_until(lambda: is_asked() or app.all("finished"))
    assert not app.all("finished"), "the round was over too soon"


@pytest.mark.parametrize("game", GAMES)
def test_game_is_played_to_its_end_through_a_reload_and_a_killed_host(lan, phone, game):
    line = f"host {game} --phones --level easy --pace 100"
    host, _ = host_with(lan, phone, line)
    assert phone.serious_findings() == []
    play_to_own_turn(phone, host, after=2)
    assert phone.serious_findings() == []
    before = own_things(phone)
    assert before

    phone.page.reload()
    phone.see(".prompt.own")
    assert own_things(phone) == before

    host.process.kill()
    host.finish()
    phone.see(".trouble p")
    relaunched = lan.headless(1, line)
    phone.find(".trouble p").wait_for(state="detached")
    assert own_things(phone) == before

    phone.play_until(lambda: relaunched.all("finished"))
    end = relaunched.expect("finished")
    assert end["players"] == ["P1", "Sam"]
    assert moves(relaunched)[: len(moves(host))] == moves(host)
    score = end["scores"][SEAT]
    assert int(phone.find(".result .you .score").inner_text().replace("\N{MINUS SIGN}", "-")) == score
    assert phone.serious_findings() == []


def test_tron_is_steered_by_pad_and_swipe_through_a_reload_and_a_killed_host(lan, phone):
    line = "host tron --players 2 --rule speed=4 --phones --level easy"
    host, _ = host_with(lan, phone, line)
    phone.press("ready")
    phone.see(".key.facing")
    assert phone.serious_findings() == []
    ahead, aside = ("e", "n") if phone.has(".facing.e") else ("w", "n")

    def turn(heading, steer):
        until(lambda: not phone.has(".countdown, .trouble p") and phone.has(".facing"), "the ride stands")
        ticks = len(host.all("moved"))
        steer()
        until(lambda: len(host.all("moved")) > ticks + 3, "no tick")
        # By now the host has either taken the turn, or the page has gone back on it.
        assert phone.has(f".facing.{heading}")

    turn(aside, lambda: phone.find(f".key.{aside}").tap())
    phone.page.reload()
    turn(ahead, lambda: phone.slide(phone.find("canvas"), (60 if ahead == "e" else -60, 0)))
    host.process.kill()
    phone.see(".trouble p")
    host = lan.headless(1, line)
    host.expect("joined")
    turn("s", lambda: phone.slide(phone.find("canvas"), (0, 60)))
    phone.see(".result")
    assert "Sam" in host.expect("finished")["players"]
    assert phone.serious_findings() == []


@pytest.mark.parametrize("fault", ["kill", "cut", "quit"])
def test_phone_follows_a_takeover_to_its_own_seat(lan, phone, fault):
    host = lan.headless(1, "host tien-len-north --room Den --players 4 --grace 1 --phones --level easy")
    url = host.expect("phones")["url"]
    guests = [lan.headless(number, "join Den --level easy") for number in (2, 3)]
    phone.enter(url, "Sam")
    play_to_own_turn(phone, guests[0], after=0)
    before = hand(phone)
    if fault == "cut":
        lan.control("cut", 1)
    else:
        host.process.send_signal(signal.SIGKILL if fault == "kill" else signal.SIGTERM)

    until(lambda: any(guest.all("phones") for guest in guests), "nobody serves the page")
    new_url = next(event["url"] for guest in guests for event in guest.all("phones"))
    assert new_url.split("#")[1] == url.split("#")[1]
    phone.page.wait_for_url(new_url)
    phone.see(".held")
    assert hand(phone) == before
    phone.page.reload()
    phone.play_until(lambda: guests[0].all("finished"))
    assert "Sam" in guests[0].expect("finished")["players"]
    phone.see(".result .you")


def choose_a_play(phone):
    """In Pao De Kuai, at a turn with several answers. The table itself chooses and plays an only answer."""
    open_turn = "body:not(:has(.held[aria-pressed=true])) [data-id=hint]"
    # A deal can pass without such a turn.
    for _ in range(20):
        phone.find(f"{open_turn}, [data-id=ready]").first.wait_for(timeout=GAME_S * 1000)
        if phone.has(open_turn):
            break
        phone.press("ready")
        phone.see(".held")
    phone.press("hint")
    phone.button("play").wait_for()


@pytest.mark.parametrize("fault", ["Wi-Fi", "lock"])
def test_phone_that_was_away_finds_its_chosen_cards(lan, phone, fault):
    host, _ = host_with(lan, phone, "host pao-de-kuai --players 2 --phones")
    choose_a_play(phone)
    chosen = phone.find(".held[aria-pressed=true]").count()
    # A locked phone runs nothing, and its system drops the socket before long.
    if fault == "lock":
        phone.devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    lan.control("cut", PHONE)
    host.expect("away", seat=SEAT)
    until(lambda: not lan.run(1, "ss", "-Htn", "state", "established"), "the socket is kept")
    lan.control("heal", PHONE)
    phone.devtools.send("Page.setWebLifecycleState", {"state": "active"})
    host.expect("back", seat=SEAT)
    phone.find(".trouble p").wait_for(state="detached")
    assert phone.find(".held[aria-pressed=true]").count() == chosen
    played = len(own_moves(host))
    phone.press("play")
    until(lambda: len(own_moves(host)) > played, "the cards were not played")


def test_stone_is_placed_only_once_it_is_confirmed_and_the_keyboard_can_do_it(lan, phone):
    host, _ = host_with(lan, phone, "host gomoku --phones --level easy")
    phone.press("ready")
    phone.see(".prompt.own")
    phone.slide(phone.find("[data-name=a1]"), phone.find("[data-name=b2]"))
    phone.see(".aimed[data-name=b2]")
    assert own_moves(host) == []
    phone.find("[data-name=b2]").focus()
    for key in ("ArrowLeft", "Enter"):
        phone.page.keyboard.press(key)
    phone.page.get_by_role("button", name="Place at a2").press("Enter")
    until(lambda: own_moves(host) == ["a2"], "no stone")
    phone.page.get_by_role("log").get_by_text("a2").wait_for()


def test_tap_right_after_a_quick_slide_counts(lan, phone):
    host, _ = host_with(lan, phone, "host gomoku --phones --level easy")
    phone.press("ready")
    phone.see(".prompt.own")
    phone.slide(phone.find("[data-name=a1]"), phone.find("[data-name=o1]"))
    phone.see(".aimed[data-name=o1]")
    phone.press("place")
    until(lambda: own_moves(host) == ["o1"], "the tap was lost")


def test_fleet_is_placed_by_touch(lan, phone):
    host_with(lan, phone, "host battleship --rule variant=hasbro --phones")
    phone.press("ready")
    phone.see(".place")
    free_corner = phone.find(
        ":is([data-name=a1], [data-name=a10], [data-name=j1], [data-name=j10]):not(.ship)"
    )
    # A ship may not fit there, but among a few shuffles one does.
    for _ in range(20):
        if free_corner.count():
            corner = phone.find(f"[data-name={free_corner.first.get_attribute('data-name')}]")
            phone.slide(phone.find(".ship[aria-label*='of 2']").first, corner)
            phone.page.wait_for_timeout(300)
            if "ship of 2" in corner.get_attribute("aria-label") and phone.button("sail").count():
                break
        phone.press("shuffle")
        phone.page.wait_for_timeout(100)
    name = corner.get_attribute("data-name")
    phone.press("sail")
    phone.see(f".near .ship[data-name={name}][aria-label*='of 2']")


def test_code_is_typed_and_names_and_chat_stay_text_in_each_language(lan, browser, phone):
    markup = "<img src=x onerror=a()>"
    _, url = host_with(lan, phone, "host tien-len-south --room Den --phones")
    address, code = url.split("#")
    friend = Phone(browser, language="vi-VN")
    friend.page.goto(address)
    for typed, screen in (
        ("WRONG-0000", "text=Mã này không đúng"),
        (f" {code.lower().replace('-', ' ')}", ".door"),
    ):
        friend.see("input")
        assert "Den" not in friend.page.content()
        assert friend.serious_findings() == []
        friend.find("input").fill(typed)
        friend.page.keyboard.press("Enter")
        friend.see(screen)
    assert friend.serious_findings() == []
    friend.enter(url, markup)
    friend.press("chat")
    friend.find(".say input").fill(markup)
    friend.page.keyboard.press("Enter")
    friend.press("say-hello")

    phone.press("chat")
    phone.see(".said >> text=Hello!")
    assert phone.find(".said").first.inner_text() == f"{markup} {markup}"
    assert not phone.has("img")
    assert [one.find("html").get_attribute("lang") for one in (phone, friend)] == ["en", "vi"]
    for way in ([], ["close", "standings"], ["close", "menu"], ["rules"]):
        phone.press(*way)
        phone.see("dialog .section")
        assert phone.serious_findings() == []
    assert friend.errors == []


def test_link_from_another_site_cannot_replace_the_secret_of_a_seat(lan, phone):
    _, url = host_with(lan, phone, "host tien-len-south --phones")
    luggage = '{"secret":"' + "0" * 64 + '","entry":{"name":"Eve"}}'
    for code in (url.split("#")[1], "WRONG-0000"):
        phone.page.goto("about:blank")
        phone.page.goto(f"{url.split('#')[0]}#{code}&{luggage}", referer="http://example.invalid/")
        phone.see("main")
    phone.page.goto("about:blank")
    phone.page.goto(url)
    phone.see(".room")
    assert phone.find(".person .name").all_inner_texts() == ["P1", "Sam"]


def test_two_phones_play_a_tournament_through_the_loss_of_its_organiser(lan, browser, phone):
    flags = "--level easy --pace 50"
    organiser, url = host_with(
        lan, phone, f"tournament host gomoku --title Cup --stages 2 --players 4 --grace 10 --phones {flags}"
    )
    assert phone.serious_findings() == []
    friend = Phone(browser)
    friend.enter(url, "Kim")
    apps = [lan.headless(number, f"tournament join Cup {flags}") for number in (2, 3)]
    phone.play_until(lambda: phone.has(".cell.last"), beside=friend)
    organiser.process.kill()
    phone.play_until(lambda: phone.has(".podium") and friend.has(".podium"), beside=friend)
    standings = apps[0].expect("tournament_finished")["standings"]
    shown = phone.find(".people").first.locator(".name").all_inner_texts()
    assert shown == [line["name"] for line in standings]
    assert sorted(shown) == ["Kim", "P2", "P3", "Sam"]
    assert phone.serious_findings() == []
    assert friend.errors == []


def scan(lan, window):
    until(lambda: window.shows(PHONES_QR_CODE, "ffffff"), "no QR code")
    path = lan.folder / "window.png"
    picture(window, window.size).save(path)
    return subprocess.check_output(["zbarimg", "--quiet", "--raw", "--nodbus", path], text=True).split()[0]


def test_qr_code_in_the_window_leads_to_its_room_and_a_saved_game_brings_the_phone_back(lan, phone):
    window = lan.window(1, settings='name = "Minh"')
    app = lan.processes[-1]
    window.press(*GOMOKU_TILE)
    window.see(*READY)
    window.click(*LET_PHONES_JOIN)
    url = scan(lan, window)
    assert url.startswith("http://10.77.0.1:47474/#")
    phone.enter(url, "Sam")
    assert phone.find(".person .name").all_inner_texts() == ["Minh", "Sam"]

    window.keys("Escape")
    phone.press("ready")
    window.press(*READY)
    window.see(*BOARD)
    window.click(*crossing("h8"))
    phone.see(".black[data-name=h8]")
    window.close()
    until(lambda: window.pixel(*BOARD[:2]) != BOARD[2], "no question covers the board")
    window.click(*SAVE_AND_LEAVE)
    app.wait(PATIENCE_S)
    phone.see("text=The host has closed the room")
    assert phone.serious_findings() == []

    lan.window(1, screen=window).press(*RESUME)
    phone.see(".prompt.own")
    assert own_things(phone) == ["h8, black, the last stone"]

"""Chat typed through a real fcitx5, on X11."""

import subprocess
import time

import pytest
from harness import USUAL_SIZE, until
from places import DRAFT, READY, YOUR_TURN

PROFILE = """\
[Groups/0]
Name=Default
Default Layout=us
DefaultIM={method}
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name={method}
[GroupOrder]
0=Default
"""
SIZE = (1700, 1300)


class Desk:
    """A window at the top left of the screen, in a room with a friend who hears its chat."""

    def __init__(self, lan, method, settings="", size=SIZE):
        self.lan, self.screen = lan, lan.screen(size)
        home = lan.folder / "home"
        (home / ".config/fcitx5").mkdir(parents=True)
        (home / ".config/fcitx5/profile").write_text(PROFILE.format(method=method))
        bus = f"unix:path={home}/bus"
        env = self.screen.env
        env |= {
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "XMODIFIERS": "@im=fcitx",
            "DBUS_SESSION_BUS_ADDRESS": bus,
        }
        lan.spawn(1, "dbus-daemon", "--session", "--nofork", f"--address={bus}", env=env)
        until((home / "bus").exists, "no session bus")
        lan.spawn(1, "fcitx5", "--disable=cloudpinyin,wayland,waylandim", env=env, stderr=subprocess.DEVNULL)
        until(lambda: "fcitx" in self.output("xprop", "-root", "XIM_SERVERS"), "fcitx5 did not start")
        lan.window(1, "host gomoku --room Den", settings, self.screen)
        self.friend = lan.headless(2, "join Den")
        self.friend.expect("joined")
        self.screen.xdotool("search", "--sync", "--class", "parlor", "windowmove", 0, 0, "sleep", 0.5)

    def output(self, *command):
        return self.lan.spawn(1, *command, env=self.screen.env).communicate()[0]

    def is_on(self):
        return self.output("fcitx5-remote").strip() == "2"

    def switch_on_in_the_chat(self):
        self.screen.keys("t", 1, "ctrl+space")
        until(self.is_on, "fcitx5 stays off")

    def said(self):
        return [event["text"] for event in self.friend.all("chat")]


def test_one_enter_sends_telex(lan):
    desk = Desk(lan, "unikey")
    desk.switch_on_in_the_chat()
    desk.screen.type("Tieens leen\n")
    desk.friend.expect("chat", text="Tiến lên")


def test_enter_that_commits_pinyin_s_letters_does_not_send(lan):
    desk = Desk(lan, "pinyin")
    desk.switch_on_in_the_chat()
    desk.screen.type("ok\nnihao \n")
    until(desk.said, "nothing was sent")
    assert desk.said() == ["ok你好"]


def test_pinyin_stays_on_in_the_chat_and_leaves_the_game_its_keys(lan):
    desk = Desk(lan, "pinyin")
    desk.screen.press(*READY)
    desk.screen.see(*YOUR_TURN)
    desk.switch_on_in_the_chat()
    # During a round, sending leaves the chat.
    desk.screen.type("nihao \n")
    desk.friend.expect("chat", text="你好")
    until(lambda: not desk.is_on(), "fcitx5 would swallow the game's keys")
    desk.screen.keys("t")
    until(desk.is_on, "fcitx5 is off again")
    desk.screen.type("xiexie \n")
    desk.friend.expect("chat", text="谢谢")


@pytest.mark.parametrize(("zoom", "size"), [(1.2, SIZE), (1, USUAL_SIZE)], ids=["below", "above"])
def test_candidates_are_listed_next_to_the_text_and_do_not_cover_it(lan, zoom, size):
    desk = Desk(lan, "pinyin", f"[app]\nzoom = {round(zoom * 100)}", size)
    desk.switch_on_in_the_chat()
    # A note of the method's name has the same window for a moment.
    time.sleep(1)
    desk.screen.type("nihao")
    _, top, _, height = desk.screen.area_of("--name", "Fcitx5 Input Window")
    middle = USUAL_SIZE[1] - (USUAL_SIZE[1] - DRAFT[1]) * zoom
    gap = top - middle if size == SIZE else middle - (top + height)
    assert 10 * zoom < gap < 40

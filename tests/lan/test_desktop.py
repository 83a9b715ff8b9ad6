"""File dialogs, the clipboard, and how the app ends and fails, on X11."""

import subprocess

from harness import BINARY, until
from places import GOMOKU_TILE, READY, REPLAY_BOARD


def clipboard(lan, screen):
    return lan.spawn(1, "xclip", "-selection", "clipboard", "-out", env=screen.env).communicate()[0]


def copy(lan, screen, text):
    owner = lan.spawn(
        1, "xclip", "-selection", "clipboard", "-quiet", env=screen.env, stderr=subprocess.DEVNULL
    )
    owner.stdin.write(text)
    owner.stdin.close()
    until(lambda: clipboard(lan, screen) == text, "nothing was copied")


def answer_dialog(screen, path):
    screen.xdotool(
        "search", "--sync", "--onlyvisible", "--class", "zenity", "windowfocus", "--sync", "sleep", 1
    )
    screen.xdotool("key", "ctrl+l", "ctrl+a")
    screen.type(str(path))
    screen.xdotool("sleep", 0.5, "key", "Return")
    until(lambda: not screen.windows("--class", "zenity"), "the dialog stays")


def test_record_is_opened_and_saved_through_dialogs_and_its_moves_are_copied(lan):
    (lan.folder / "in.txt").write_text("H8, I9, J10")
    screen = lan.window(1)
    screen.see(*GOMOKU_TILE)
    screen.keys("ctrl+o")
    answer_dialog(screen, lan.folder / "in.txt")
    screen.see(*REPLAY_BOARD)
    screen.keys("ctrl+c")
    until(lambda: clipboard(lan, screen) == "h8 i9 j10", "the moves were not copied")
    screen.keys("ctrl+s")
    saved = lan.folder / "out.sgf"
    answer_dialog(screen, saved)
    until(lambda: saved.exists() and ";B[hh];W[ig];B[jf]" in saved.read_text(), "not saved")


def test_moves_are_pasted_at_home_and_lines_into_the_chat(lan):
    screen = lan.window(1)
    screen.see(*GOMOKU_TILE)
    copy(lan, screen, "h8 i9\nj10")
    screen.keys("ctrl+v")
    screen.see(*REPLAY_BOARD)
    screen.keys("Escape")
    screen.press(*GOMOKU_TILE)
    friend = lan.headless(2, f"join {lan.rooms(2)[0]['address']}")
    friend.expect("joined")
    screen.keys("t", 0.3, "shift+Insert", 0.3, "Return")
    friend.expect("chat", text="h8 i9 j10")


def test_room_is_left_properly_when_a_library_ends_the_process(lan):
    """Cocoa calls `exit` on Cmd+Q. Here a library is loaded that does so when its input ends."""
    source = """
        #include <pthread.h>
        #include <stdio.h>
        #include <stdlib.h>
        static void *quit(void *none) { getchar(); exit(7); }
        __attribute__((constructor)) static void start(void) { pthread_t t; pthread_create(&t, 0, quit, 0); }
    """
    library = lan.folder / "quit.so"
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-x", "c", "-", "-o", library], input=source, text=True, check=True
    )
    screen = lan.screen()
    host = lan.spawn(
        1, "env", f"LD_PRELOAD={library}", BINARY, "host", "gomoku", "--room", "Den", env=screen.env
    )
    guest = lan.headless(2, "join Den")
    guest.expect("joined")
    screen.see(*READY)
    host.stdin.close()
    assert host.wait(30) == 7
    # Of two people, the guest becomes the host only if the room is handed over.
    guest.expect("host_changed", host="P2")


def test_failure_at_start_shows_in_a_dialog_only_when_nobody_reads_the_output(lan):
    screen, not_a_folder = lan.screen(), lan.folder / "file"
    not_a_folder.write_text("")
    from_a_script = lan.spawn(1, BINARY, "--home", not_a_folder, env=screen.env, stderr=subprocess.PIPE)
    assert str(not_a_folder) in from_a_script.communicate(timeout=30)[1]

    from_a_menu = lan.spawn(
        1, "sh", "-c", 'exec "$0" --home "$1" >/dev/null 2>&1', BINARY, not_a_folder, env=screen.env
    )
    screen.xdotool("search", "--sync", "--onlyvisible", "--class", "zenity", "windowfocus", "--sync")
    screen.xdotool("sleep", 0.5, "key", "Return")
    assert from_a_menu.wait(30) == 1


def test_launch_after_a_panic_says_where_the_log_is(lan):
    # winit panics on a keyboard library that it cannot load.
    for name in ("libxkbcommon-x11.so.0", "libxkbcommon-x11.so"):
        (lan.folder / name).write_text("not a library")
    env = lan.screen().env | {"LD_LIBRARY_PATH": str(lan.folder)}
    crashed = lan.spawn(1, BINARY, "host", "gomoku", "--password", "hunter2", env=env, stderr=subprocess.PIPE)
    assert "The window could not go on" in crashed.communicate(timeout=30)[1]

    log = lan.settings(1).with_name("parlor.log")
    later = lan.spawn(1, BINARY, "host", "gomoku", "--headless", stderr=subprocess.PIPE)
    assert str(log) in later.stderr.readline()
    assert "panicked" in log.read_text()
    assert "hunter2" not in log.read_text()

"""Real processes on disks that are slow, full, read-only or damaged, and their ending on a signal."""

import fcntl
import json
import signal
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest
from disks import Disk, Gate, headless, shim, small_disk
from harness import BINARY, App, Event, Lan, until
from rounds import assert_same_round, moves

SOLO = "host gomoku --room Den --bots 1 --level easy"


@pytest.fixture
def disk(lan: Lan) -> Iterator[Disk]:
    with small_disk(lan.folder / "disk") as disk:
        yield disk


def history(lan: Lan, home: Path) -> list[Event]:
    return [json.loads(line) for line in lan.run(1, BINARY, "history", "--json", "--home", home).splitlines()]


def play_alone(lan: Lan, home: Path, rounds: int = 1, env: dict[str, str] | None = None) -> App:
    app = headless(lan, 1, f"{SOLO} --rounds {rounds} --home {home}", env)
    assert app.finish() == 0
    assert len(app.all("finished")) == rounds
    return app


def tell(app: App, **order: str) -> None:
    print(json.dumps(order), file=app.process.stdin, flush=True)


def test_rounds_are_played_and_kept_while_no_sync_ever_ends(lan: Lan) -> None:
    gate = Gate(lan)
    env = shim(lan, sync_gate=gate.path)
    homes = [lan.folder / f"home{host}" for host in (1, 2, 3)]
    # Joining by address also saves the settings.
    lines = ["host pao-de-kuai --players 3", "join 10.77.0.1", "join 10.77.0.1"]
    for home in homes:
        play_alone(lan, home)
    gate.shut()
    apps = []
    for host, (line, home) in enumerate(zip(lines, homes, strict=True), 1):
        apps.append(headless(lan, host, f"{line} --level easy --home {home}", env))
        apps[-1].expect("joined")
    gate.until_reached()
    for app in apps:
        app.expect("finished", round=12)
    assert not any(app.all("away") or app.all("host_changed") for app in apps)
    for app in apps:
        app.process.kill()
    for app, home in zip(apps, homes, strict=True):
        app.finish()
        shown = [end["scores"] for end in app.all("finished")]
        assert [past["scores"] for past in history(lan, home)[1:]][: len(shown)] == shown


def test_nobody_is_shown_a_move_until_it_is_written(lan: Lan) -> None:
    gate = Gate(lan)
    host = headless(lan, 1, "host gomoku --room Den --stdio", shim(lan, write_gate=gate.path))
    guest = lan.headless(2, "join Den --level easy")
    host.expect("turn")
    gate.shut()
    tell(host, move="a1")
    gate.until_reached()
    # A move that did not wait would be out long before this ends.
    time.sleep(0.3)
    assert not host.all("moved", move="a1") + guest.all("moved", move="a1")
    gate.open()
    host.expect("moved", move="a1")
    guest.expect("moved", move="a1")


def test_host_that_quits_hands_over_once_its_last_write_is_done(lan: Lan) -> None:
    gate = Gate(lan)
    line = "host pao-de-kuai --room Den --players 3 --stdio"
    host = headless(lan, 1, line, shim(lan, write_gate=gate.path))
    guests = [lan.headless(number, "join Den --level easy --rounds 1") for number in (2, 3)]
    host.expect("turn")
    gate.shut()
    host.process.terminate()
    gate.until_reached()
    time.sleep(0.3)
    assert not any(guest.all("host_changed") for guest in guests)
    gate.open()
    assert host.finish() == 0
    assert_same_round(guests, "pao-de-kuai")


def test_profile_on_nfs_opens_a_second_time_and_is_still_locked(lan: Lan) -> None:
    home, env = lan.folder / "home", shim(lan, nfs_locks=1)
    play_alone(lan, home, env=env)
    headless(lan, 1, f"host gomoku --home {home}", env).expect("joined")
    assert headless(lan, 2, f"host gomoku --home {home}", env).finish() == 1


@pytest.mark.parametrize("fault", ["fill", "make_read_only"])
def test_disk_that_takes_nothing_still_gives_its_history_and_lets_people_play(
    lan: Lan, disk: Disk, fault: str, capfd: pytest.CaptureFixture[str]
) -> None:
    closed, killed, new = (disk.path / name for name in ("closed", "killed", "new"))
    play_alone(lan, closed, rounds=2)
    app = headless(lan, 1, f"{SOLO} --pace 10 --home {killed}")
    app.expect("finished", round=2)
    app.process.kill()
    app.finish()
    # As in a backup, which leaves out the file that readers would otherwise share.
    (killed / "parlor.db-shm").unlink()
    getattr(disk, fault)()
    assert len(history(lan, closed)) == 2
    assert len(history(lan, killed)) >= 2
    for home in (closed, new):
        capfd.readouterr()
        play_alone(lan, home)
        assert "could not be saved" in capfd.readouterr().err


def test_room_that_went_on_with_a_full_disk_is_not_resumed_from_earlier(
    lan: Lan, disk: Disk, capfd: pytest.CaptureFixture[str]
) -> None:
    line = f"{SOLO} --stdio --home {disk.path}/home"
    app = headless(lan, 1, line)
    app.expect("turn")
    disk.fill()
    # Chat makes the journal outgrow the space that it has.
    for number in range(25):
        tell(app, chat=f"{number:02} " + "长" * 390)
    tell(app, move="a1")
    app.expect("moved", move="a1")
    app.process.kill()
    app.finish()
    disk.make_room()
    capfd.readouterr()
    again = headless(lan, 1, line)
    again.expect("turn")
    assert not again.all("chat")
    assert "It is not resumed, since that would undo moves" in capfd.readouterr().err


def test_killed_host_resumes_with_every_move_on_a_slow_disk(lan: Lan) -> None:
    line, slow = f"{SOLO} --pace 30 --rounds 1 --home {lan.folder}/home", shim(lan, sync_ms=200)
    app = headless(lan, 1, line, slow)
    app.expect("moved", n=5)
    app.process.kill()
    app.finish()
    assert_same_round([headless(lan, 1, line, slow)], "gomoku", moves(app))


def test_history_prints_the_good_rounds_and_the_next_launch_names_the_bad_one(
    lan: Lan, capfd: pytest.CaptureFixture[str]
) -> None:
    home = lan.folder / "home"
    play_alone(lan, home, rounds=3)
    first, _, third = history(lan, home)
    with closing(sqlite3.connect(home / "parlor.db")) as database, database:
        database.execute("UPDATE rounds SET result = x'01' WHERE number = 2")
    assert history(lan, home) == [first, third]
    assert "Damaged rounds left out: 1" in capfd.readouterr().err
    play_alone(lan, home)
    assert f"kept in {home}/rounds.damaged-1" in capfd.readouterr().err
    assert len(history(lan, home)) == 3


def test_headless_whose_output_nobody_reads_still_leaves_on_sigterm(lan: Lan) -> None:
    host = lan.spawn(1, BINARY, "host", "gomoku", "--room", "Den", "--headless", "--level", "easy", "--json")
    assert host.stdout
    fcntl.fcntl(host.stdout, fcntl.F_SETPIPE_SZ, 4096)
    guest = lan.headless(2, "join Den --level easy")
    until(lambda: "pipe_write" in Path(f"/proc/{host.pid}/wchan").read_text(), "the pipe never fills")
    host.terminate()
    assert host.wait(30) == 0
    # A host that merely died would be waited for.
    guest.expect("host_changed")


@pytest.mark.parametrize("sent", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "SIGINT"])
def test_window_hands_its_room_over_on_a_signal(lan: Lan, sent: signal.Signals) -> None:
    lan.window(1, "host gomoku --room Den")
    window: subprocess.Popen[str] = lan.processes[-1]
    guest = lan.headless(2, "join Den")
    guest.expect("joined")
    window.send_signal(sent)
    assert window.wait(30) == 0
    guest.expect("host_changed")

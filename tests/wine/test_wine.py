"""The Windows packages under Wine, against the Linux app. PARLOR_EXE names another build to pack."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from harness import ROOT, network, until
from moments import Scripted
from places import FIRST_ROOM, GOMOKU_TILE, READY, REPLAY_BOARD, YOUR_TURN, crossing
from rounds import assert_same_round
from wine import MINGW, compile_library, windows_10

EXE = os.environ.get("PARLOR_EXE", ROOT / "target/cross/x86_64-pc-windows-gnu/debug/parlor.exe")
SHORTCUT = "**/Start Menu/Programs/Parlor.lnk"
INSTALLED = r"C:\Program Files\Parlor\parlor.exe"


def pack(out):
    command = [sys.executable, ROOT / "ui/package/build.py", EXE, "--system", "windows", "--out", out]
    return subprocess.check_output(command, text=True).splitlines()


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    return pack(tmp_path_factory.mktemp("packages"))


@pytest.fixture(scope="module")
def computer(packages):
    """One serves all the tests, since making it takes longer than any of them."""
    with network(2) as lan, windows_10(lan, 1, lan.screen()) as wine:
        wine.run("reg", "add", r"HKCU\Software\Wine\X11 Driver", "/v", "Decorated", "/d", "N")
        wine.run("msiexec", "/qn", "/i", packages[0])
        yield wine


@pytest.fixture
def wine(computer):
    running = len(computer.lan.processes)
    yield computer
    if computer.screen.windows("--name", "Parlor"):
        computer.run("taskkill", "/f", "/im", "parlor.exe")
    for process in computer.lan.processes[running:]:
        process.kill()
        process.wait()
    # Otherwise the next window would go back to this test's room.
    for profiles in computer.drive_c.glob("users/*/AppData/Local/Parlor"):
        shutil.rmtree(profiles)


def fill_screen(screen):
    """Without its frame, the window has everything where the Linux tests know it to be."""
    until(screen.has_a_picture, "no window")
    screen.xdotool("search", "--sync", "--onlyvisible", "--name", "Parlor$", "windowfocus", "key", "F11")


def test_portable_program_has_its_resources_and_needs_only_the_system_s_libraries(packages, tmp_path):
    with zipfile.ZipFile(packages[1]) as archive:
        archive.extractall(tmp_path)
    (program,) = tmp_path.glob("*/parlor.exe")
    assert "\nwindows-sys " in program.with_name("LICENSE-CRATES.txt").read_text()
    details = subprocess.check_output([f"{MINGW}objdump", "-p", program], text=True)
    libraries = {name.lower() for name in re.findall(r"DLL Name: (\S+)\.dll", details, re.IGNORECASE)}
    assert "kernel32" in libraries
    assert not [name for name in libraries if name.startswith(("lib", "vcruntime", "msvcp"))]
    resources = subprocess.check_output([f"{MINGW}windres", "-O", "rc", program], text=True)
    for part in ("RT_ICON", "VERSIONINFO", '"ProductName", "Parlor"'):
        assert part in resources
    assert b"PerMonitorV2" in program.read_bytes()


@pytest.mark.parametrize("host", ["Windows", "Linux"])
def test_windows_and_linux_play_a_round(wine, host):
    flags = "--rounds 1 --level easy"
    lines = [f"host pao-de-kuai --room {host} --players 2 {flags}", f"join {host} {flags}"]
    for_windows, for_linux = lines if host == "Windows" else reversed(lines)
    apps = [wine.headless(for_windows), wine.lan.headless(2, for_linux)]
    assert_same_round(apps, "pao-de-kuai")
    assert apps[host == "Windows"].all("checked", result="verified")


def test_start_menu_opens_one_window_that_finds_a_linux_room_and_plays(wine):
    # Both sides are scripted, since a bot's round has no sure length or winner.
    screen, rival = wine.screen, Scripted(wine.lan, 2, "host gomoku --rounds 1", "Minh")
    (shortcut,) = wine.drive_c.glob(SHORTCUT)
    wine.spawn("start", "/unix", shortcut)
    fill_screen(screen)
    screen.press(*FIRST_ROOM)
    assert len(screen.windows("--name", ".")) == 1, "a console is open too"
    screen.press(*READY)
    for column in "defg":
        until(rival.open_turn, "the rival is not asked")
        rival.move(f"{column}1")
        screen.see(*YOUR_TURN)
        screen.click(*crossing(f"{column}8"))
        rival.app.expect("moved", seat=1, move=f"{column}8")
        # Or the next turn could not be told from this one.
        until(lambda: screen.pixel(*YOUR_TURN[:2]) != YOUR_TURN[2], "the turn does not pass")
    until(rival.open_turn, "the rival is not asked")
    rival.move("h1")
    assert rival.app.expect("finished")["places"] == [1, 2]


def test_record_opens_by_double_click(wine):
    record = wine.drive_c / "ván cờ 1.parlor"
    shutil.copy(ROOT / "tests/compat/release-1/records/gomoku-draw.parlor", record)
    wine.spawn("start", "/wait", "/unix", record)
    fill_screen(wine.screen)
    wine.screen.see(*REPLAY_BOARD)


def test_window_opens_in_software_after_the_graphics_driver_crashes(wine, tmp_path):
    (tmp_path / "driver.c").write_text("void *vkGetInstanceProcAddr(void) { return *(void *volatile *)0; }")
    compile_library(tmp_path / "driver.c", tmp_path / "vulkan-1.dll")
    shutil.copy(wine.program, tmp_path)
    overrides = {"WINEDLLOVERRIDES": wine.env["WINEDLLOVERRIDES"] + ";vulkan-1=n"}
    assert wine.spawn(tmp_path / "parlor.exe", env=overrides).wait(60) != 0
    fill_screen(wine.screen)
    wine.screen.see(*GOMOKU_TILE)
    # It waited for the profile, and did not take a second one.
    assert [path.name for path in wine.drive_c.glob("users/*/AppData/Local/Parlor/data/profiles/*")] == ["1"]


def test_upgrade_keeps_the_firewall_open_and_uninstalling_leaves_nothing(wine, packages, tmp_path):
    def firewall_commands(*flags):
        """Wine has no firewall, but its netsh says what it was asked."""
        trace = wine.run("msiexec", "/qn", *flags, trace="-all,fixme+netsh")
        words = (re.findall(r'L"(.*?)"(?: |$)', line) for line in trace.splitlines() if "netsh" in line)
        return [" ".join(command[1:]).replace("\\\\", "\\") for command in words]

    forget = f"advfirewall firewall delete rule name=all program={INSTALLED}"
    allow = f"advfirewall firewall add rule name=Parlor dir=in action=allow program={INSTALLED}"
    allow += " remoteip=localsubnet profile=any"
    later_installer, _ = pack(tmp_path)
    assert firewall_commands("/i", later_installer) == [forget, forget, allow]
    assert wine.program.exists()
    assert wine.run("uninstaller", "--list").count("Parlor") == 1

    assert firewall_commands("/x", later_installer) == [forget]
    assert not wine.program.parent.exists()
    assert not list(wine.drive_c.glob(SHORTCUT))
    assert firewall_commands("/i", packages[0]) == [forget, allow]

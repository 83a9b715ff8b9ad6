"""The packages for Linux and macOS, unpacked away from the checkout."""

import os
import plistlib
import re
import signal
import subprocess
import sys
import tarfile
import zipfile

import pytest
from harness import BINARY, ROOT, App
from places import REPLAY_BOARD

GOMOKU_RECORD = ROOT / "tests/compat/release-1/records/gomoku-draw.parlor"


def pack(system, folder):
    command = [sys.executable, ROOT / "ui/package/build.py", BINARY, "--system", system, "--out", folder]
    # Compressing a debug build takes longer than all of these tests.
    env = os.environ | {"DPKG_DEB_COMPRESSOR_LEVEL": "0"}
    return subprocess.check_output(command, env=env, text=True).splitlines()


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    return pack("linux", tmp_path_factory.mktemp("packages"))


@pytest.fixture(scope="module")
def usr(packages, tmp_path_factory):
    root = tmp_path_factory.mktemp("root")
    subprocess.run(["dpkg-deb", "--extract", packages[1], root], check=True)
    return root / "usr"


def test_packaged_app_finds_a_room_and_plays_a_round(lan, packages, usr):
    with tarfile.open(packages[0]) as files:
        in_archive = {member.name.partition("/")[2] for member in files if member.isfile()}
    assert {
        "bin/parlor",
        "share/man/man1/parlor-host.1.gz",
        "share/zsh/vendor-completions/_parlor",
    } <= in_archive
    assert "\nquinn " in (usr / "share/doc/parlor/LICENSE-CRATES").read_text()

    lan.headless(1, "host battleship --room Den --level easy")
    guest = App(lan.spawn(2, usr / "bin/parlor", "join", "Den", "--headless", "--json", "--rounds", 1))
    assert guest.expect("checked")["result"] == "verified"
    assert guest.finish() == 0


def test_debian_s_and_the_desktop_s_checkers_find_no_error(packages, usr):
    subprocess.run(["lintian", "--allow-root", "--fail-on", "error", packages[1]], check=True)
    subprocess.run(["desktop-file-validate", usr / "share/applications/parlor.desktop"], check=True)
    command = ["appstreamcli", "validate-tree", "--no-net", "--no-color", usr.parent]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert "games.parlor.Parlor" in report or "successful" in report
    # The project has no web address to give.
    assert set(re.findall(r"[EW]: \S+ (\S+)", report)) <= {"url-homepage-missing"}, report


def test_record_opens_by_double_click(lan, usr):
    # Debian's triggers do this when the package is installed.
    subprocess.run(["update-mime-database", usr / "share/mime"], check=True, capture_output=True)
    subprocess.run(["update-desktop-database", usr / "share/applications"], check=True)
    record = lan.folder / "last night's final.parlor"
    record.write_bytes(GOMOKU_RECORD.read_bytes())
    screen = lan.screen()
    desktop = {"XDG_DATA_DIRS": str(usr / "share"), "PATH": f"{usr / 'bin'}:{os.environ['PATH']}"}
    # File managers open a file through GIO, which ends and leaves the app running in its process group.
    opener = lan.spawn(1, "setsid", "gio", "open", record, env=screen.env | desktop)
    try:
        screen.see(*REPLAY_BOARD)
    finally:
        os.killpg(opener.pid, signal.SIGKILL)


def test_macos_bundle_has_its_program_icon_licences_and_local_network_keys(tmp_path):
    (archive,) = pack("macos", tmp_path)
    with zipfile.ZipFile(archive) as bundle:
        info = plistlib.loads(bundle.read("Parlor.app/Contents/Info.plist"))
        program = bundle.getinfo(f"Parlor.app/Contents/MacOS/{info['CFBundleExecutable']}")
        assert program.external_attr >> 16 & 0o777 == 0o755
        assert bundle.read(f"Parlor.app/Contents/Resources/{info['CFBundleIconFile']}").startswith(b"icns")
        assert b"\nobjc2 " in bundle.read("Parlor.app/Contents/Resources/LICENSE-CRATES.txt")
    version = subprocess.check_output([BINARY, "--version"], text=True).split()[1]
    assert (info["CFBundlePackageType"], info["CFBundleShortVersionString"]) == ("APPL", version)
    assert "network" in info["NSLocalNetworkUsageDescription"]
    (service,) = info["NSBonjourServices"]
    assert f'"{service}.local."' in (ROOT / "net/src/mdns/service.rs").read_text()

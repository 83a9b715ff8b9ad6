"""The packages, unpacked away from the checkout."""

import subprocess
import sys
import tarfile

from harness import BINARY, ROOT, App


def test_packaged_app_finds_a_room_and_plays_a_round(lan):
    archive, deb = subprocess.check_output(
        [sys.executable, ROOT / "ui/package/build.py", BINARY], text=True
    ).splitlines()
    subprocess.run(["dpkg-deb", "--extract", deb, lan.folder], check=True)
    usr = lan.folder / "usr"
    with tarfile.open(archive) as files:
        in_archive = {member.name.partition("/")[2] for member in files if member.isfile()}
    assert in_archive == {str(path.relative_to(usr)) for path in usr.rglob("*") if path.is_file()}
    assert {"share/man/man1/parlor-host.1.gz", "share/zsh/vendor-completions/_parlor"} <= in_archive
    assert "\nquinn " in (usr / "share/doc/parlor/LICENSE-CRATES").read_text()
    subprocess.run(["desktop-file-validate", usr / "share/applications/parlor.desktop"], check=True)

    lan.headless(1, "host battleship --room Den --level easy")
    guest = App(lan.spawn(2, usr / "bin/parlor", "join", "Den", "--headless", "--json", "--rounds", 1))
    assert guest.expect("checked")["result"] == "verified"
    assert guest.finish() == 0

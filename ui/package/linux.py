"""The tarball and the .deb."""

import gzip
import os
import platform
import re
import shutil
from email.utils import formatdate
from pathlib import Path

from contents import (
    APP_ID,
    HERE,
    ROOT,
    VERSION,
    build,
    copy,
    host_target,
    output,
    write,
    write_licences,
    write_manual,
)

COMPLETIONS = {
    "bash": "bash-completion/completions/parlor",
    "zsh": "zsh/vendor-completions/_parlor",
    "fish": "fish/vendor_completions.d/parlor.fish",
}
DESKTOP_FILES = {
    HERE / "parlor.desktop": "applications/parlor.desktop",
    HERE / "parlor.metainfo.xml": f"metainfo/{APP_ID}.metainfo.xml",
    HERE / "parlor.mime.xml": "mime/packages/parlor.xml",
    ROOT / "assets/icon.svg": "icons/hicolor/scalable/apps/parlor.svg",
    ROOT / "assets/icon.png": "icons/hicolor/128x128/apps/parlor.png",
}
# Debian's format demands an address. Whoever publishes the package gives theirs.
MAINTAINER = f"The Parlor authors <{os.environ.get('DEBEMAIL', 'nobody@example.org')}>"
# The window system's libraries are loaded at run time, so no tool can find them in the binary.
CONTROL = """\
Package: parlor
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kib}
Depends: libc6 (>= {libc}), libgcc-s1, libx11-6, libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0
Recommends: libasound2 | libasound2t64, libvulkan1, libwayland-client0, zenity
Section: games
Priority: optional
Description: peer-to-peer game room for a local network
 Start it, and the rooms on your network are on the first screen. It has
 Tien len, Pao De Kuai, Battleship, Gomoku and Tron, with bots, and needs
 no server or account.
"""
COPYRIGHT = """\
Parlor is under the MIT licence below or, at your choice, the Apache License 2.0, which Debian
keeps in /usr/share/common-licenses/Apache-2.0. LICENSE-FONTS and LICENSE-CRATES, beside this
file, are for the fonts and the libraries that are built into it.

"""


def pack(binary: Path | None, scratch: Path, out: Path) -> list[Path]:
    name = f"parlor-{VERSION}-linux-{platform.machine()}"
    lay_out(scratch / name, binary or build())
    archive = Path(shutil.make_archive(str(out / name), "gztar", scratch, name, owner="root", group="root"))
    if not shutil.which("dpkg-deb"):
        return [archive]
    return [archive, debian(scratch / name, scratch / "deb", out)]


def compress(path: Path) -> None:
    path.with_name(f"{path.name}.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))
    path.unlink()


def lay_out(prefix: Path, binary: Path) -> None:
    """As it would be installed under /usr or ~/.local."""
    share = prefix / "share"
    copy(binary, prefix / "bin/parlor")
    output("strip", prefix / "bin/parlor")
    write_manual(share / "doc/parlor")
    write_licences(share / "doc/parlor", host_target())
    for source, path in DESKTOP_FILES.items():
        copy(source, share / path)
    for shell, path in COMPLETIONS.items():
        write(share / path, output(binary, "completions", shell))
    manual = share / "man/man1"
    manual.mkdir(parents=True)
    output(binary, "manual", manual)
    for page in list(manual.iterdir()):
        compress(page)


def debian(prefix: Path, root: Path, out: Path) -> Path:
    usr = root / "usr"
    shutil.copytree(prefix, usr)
    # Debian keeps games apart, but that folder is not on every user's path.
    (usr / "games").mkdir()
    (usr / "bin/parlor").rename(usr / "games/parlor")
    (usr / "bin/parlor").symlink_to("../games/parlor")
    describe_for_debian(usr / "share/doc/parlor")

    architecture = output("dpkg", "--print-architecture").strip()
    libc = max(map(int, re.findall(rb"GLIBC_2\.(\d+)", (prefix / "bin/parlor").read_bytes())))
    kib = sum(path.stat().st_size for path in prefix.rglob("*")) // 1024
    control = CONTROL.format(
        version=VERSION, architecture=architecture, maintainer=MAINTAINER, kib=kib, libc=f"2.{libc}"
    )
    write(root / "DEBIAN/control", control)
    package = out / f"parlor_{VERSION}_{architecture}.deb"
    output("dpkg-deb", "--root-owner-group", "--build", root, package)
    return package


def describe_for_debian(doc: Path) -> None:
    """Debian wants one copyright file, which points to its own copy of a common licence, and a changelog."""
    write(doc / "copyright", COPYRIGHT + (doc / "LICENSE-MIT").read_text("utf-8"))
    (doc / "LICENSE-MIT").unlink()
    (doc / "LICENSE-APACHE").unlink()
    entry = f"parlor ({VERSION}) unstable; urgency=medium\n\n  * Parlor {VERSION}.\n\n"
    write(doc / "changelog", f"{entry} -- {MAINTAINER}  {formatdate(localtime=True)}\n")
    compress(doc / "changelog")

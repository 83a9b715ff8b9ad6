#!/usr/bin/env python3
"""Builds Parlor's packages into target/packages/: an archive, and on Debian or Ubuntu a .deb too.

usage: build.py [BINARY]    packs that binary instead of making a release build
"""

import gzip
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
OUT = ROOT / "target/packages"
COMPLETIONS = {
    "bash": "bash-completion/completions/parlor",
    "zsh": "zsh/vendor-completions/_parlor",
    "fish": "fish/vendor_completions.d/parlor.fish",
}
# The window system's libraries are loaded at run time, so no tool can find them in the binary.
CONTROL = """\
Package: parlor
Version: {version}
Architecture: {architecture}
Maintainer: The Parlor project
Installed-Size: {kib}
Depends: libc6 (>= {libc}), libgcc-s1, libx11-6, libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0
Recommends: libasound2 | libasound2t64, libvulkan1, libwayland-client0
Section: games
Priority: optional
Description: peer-to-peer game room for a local network
 Start it, and the rooms on your network are on the first screen. It has
 Tien len, Pao De Kuai, Battleship, Gomoku and Tron, with bots, and needs
 no server or account.
"""

Crate = dict[str, Any]


def output(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], cwd=ROOT, encoding="utf-8")


def crates() -> list[Crate]:
    """Ours first, and then all that it is built from on this platform."""
    host = output("rustc", "--print", "host-tuple").strip()
    metadata = json.loads(
        output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", host)
    )
    by_id = {crate["id"]: crate for crate in metadata["packages"]}
    needs = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    found = [crate["id"] for crate in by_id.values() if crate["name"] == "parlor"]
    for crate in found:
        used = (
            need["pkg"] for need in needs[crate] if any(kind["kind"] is None for kind in need["dep_kinds"])
        )
        found.extend(need for need in used if need not in found)
    return [by_id[crate] for crate in found]


def notices(used: list[Crate]) -> str:
    """Every crate with its licence's name, and then each licence text once, under those that carry it."""
    outside = sorted((crate for crate in used if crate["source"]), key=lambda crate: crate["name"])
    carriers = defaultdict(list)
    for crate in outside:
        for path in sorted(Path(crate["manifest_path"]).parent.iterdir()):
            if path.is_file() and re.match("licen[cs]e|copying|notice|unlicense", path.name, re.IGNORECASE):
                carriers[path.read_text(encoding="utf-8", errors="replace").strip()].append(crate["name"])
    index = (
        f"{crate['name']} {crate['version']}: {crate['license']} {crate['repository'] or ''}"
        for crate in outside
    )
    texts = (f"{'=' * 79}\n{', '.join(names)}\n\n{text}\n" for text, names in carriers.items())
    return "\n".join(["Parlor is built from these crates.\n", *index, "", *texts])


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def copy(source: Path, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, path)


def lay_out(prefix: Path, binary: Path, used: list[Crate]) -> None:
    """As it would be installed under /usr or ~/.local."""
    share, licences = prefix / "share", ("LICENSE-MIT", "LICENSE-APACHE")
    copy(binary, prefix / "bin" / f"parlor{binary.suffix}")
    copy(ROOT / "README.md", share / "doc/parlor/README.md")
    shutil.copytree(ROOT / "docs", share / "doc/parlor/docs")
    copy(ROOT / "assets/fonts/LICENSE", share / "doc/parlor/LICENSE-FONTS")
    write(share / "doc/parlor/LICENSE-CRATES", notices(used))
    ours = ["Parlor is under either of these licences. See also LICENSE-FONTS and LICENSE-CRATES.\n"]
    write(
        share / "doc/parlor/copyright",
        "\n".join(ours + [(ROOT / name).read_text("utf-8") for name in licences]),
    )
    if platform.system() == "Windows":
        return
    copy(ROOT / "ui/package/parlor.desktop", share / "applications/parlor.desktop")
    copy(ROOT / "assets/icon.svg", share / "icons/hicolor/scalable/apps/parlor.svg")
    copy(ROOT / "assets/icon.png", share / "icons/hicolor/128x128/apps/parlor.png")
    for shell, path in COMPLETIONS.items():
        write(share / path, output(binary, "completions", shell))
    (manual := share / "man/man1").mkdir(parents=True)
    output(binary, "manual", manual)
    for page in list(manual.iterdir()):
        page.with_name(f"{page.name}.gz").write_bytes(gzip.compress(page.read_bytes(), mtime=0))
        page.unlink()


def debian(prefix: Path, version: str) -> Path:
    architecture = output("dpkg", "--print-architecture").strip()
    wanted = re.findall(rb"GLIBC_2\.(\d+)", (prefix / "bin/parlor").read_bytes())
    kib = sum(path.stat().st_size for path in prefix.rglob("*")) // 1024
    root, package = prefix.with_name("deb"), OUT / f"parlor_{version}_{architecture}.deb"
    shutil.copytree(prefix, root / "usr")
    control = CONTROL.format(
        version=version, architecture=architecture, kib=kib, libc=f"2.{max(map(int, wanted))}"
    )
    write(root / "DEBIAN/control", control)
    output("dpkg-deb", "--root-owner-group", "--build", root, package)
    return package


def main() -> None:
    if len(sys.argv) > 1:
        binary = Path(sys.argv[1]).resolve()
    else:
        built = output("cargo", "build", "--release", "--locked", "--message-format=json-render-diagnostics")
        binary = next(
            Path(path) for line in built.splitlines() if (path := json.loads(line).get("executable"))
        )
    used = crates()
    name = f"parlor-{used[0]['version']}-{platform.system()}-{platform.machine()}".lower()
    os.umask(0o022)
    OUT.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        prefix = Path(folder) / name
        lay_out(prefix, binary, used)
        kind = "zip" if platform.system() == "Windows" else "gztar"
        print(shutil.make_archive(str(OUT / name), kind, folder, name, owner="root", group="root"))
        if shutil.which("dpkg-deb"):
            print(debian(prefix, used[0]["version"]))


if __name__ == "__main__":
    main()

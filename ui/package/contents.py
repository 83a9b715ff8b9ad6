"""What every system's package is made from: the program, its version and the licences."""

import json
import re
import shutil
import subprocess
import tomllib
from collections import defaultdict
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
VERSION: str = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["workspace"]["package"]["version"]
# What AppStream and macOS know the app by.
APP_ID = "games.parlor.Parlor"

Crate = dict[str, Any]


def output(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], cwd=ROOT, encoding="utf-8")


def host_target() -> str:
    return output("rustc", "--print", "host-tuple").strip()


def build(*flags: str, wrapper: tuple[object, ...] = ()) -> Path:
    """Makes a release build, and returns the program."""
    command = ["cargo", "build", "--release", "--locked", "--message-format=json-render-diagnostics", *flags]
    messages = map(json.loads, output(*wrapper, *command).splitlines())
    return next(Path(message["executable"]) for message in messages if message.get("executable"))


def crates(target: str) -> list[Crate]:
    """Ours first, and then all that it is built from for that target."""
    metadata = json.loads(
        output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target)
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
    return "\n".join(
        [
            "Parlor is built from Rust's standard library (MIT OR Apache-2.0) and these crates.\n",
            *index,
            "",
            *texts,
        ]
    )


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def copy(source: Path, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, path)


def write_licences(folder: Path, target: str, extension: str = "") -> None:
    for name in ("LICENSE-MIT", "LICENSE-APACHE"):
        copy(ROOT / name, folder / f"{name}{extension}")
    copy(ROOT / "assets/fonts/LICENSE", folder / f"LICENSE-FONTS{extension}")
    write(folder / f"LICENSE-CRATES{extension}", notices(crates(target)))


def write_manual(folder: Path) -> None:
    copy(ROOT / "README.md", folder / "README.md")
    shutil.copytree(ROOT / "docs", folder / "docs")

"""The installer and the portable zip.

On Linux this needs MinGW-w64 and wixl. On Windows it needs WiX 3, which sets the variable WIX.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from contents import HERE, ROOT, VERSION, build, copy, host_target, output, write_licences, write_manual

CROSS_TARGET = "x86_64-pc-windows-gnu"
# Parts of MinGW's runtime are linked into a program that is built on Linux.
MINGW_LICENCE = Path("/usr/share/doc/mingw-w64-common/copyright")
IS_NATIVE = sys.platform == "win32"


def pack(binary: Path | None, scratch: Path, out: Path) -> list[Path]:
    name = f"parlor-{VERSION}-windows-x86_64"
    folder = scratch / name
    copy(binary or program(), folder / "parlor.exe")
    write_manual(folder)
    write_licences(folder, host_target() if IS_NATIVE else CROSS_TARGET, ".txt")
    if not IS_NATIVE:
        with (folder / "LICENSE-CRATES.txt").open("a", encoding="utf-8") as notices:
            notices.write(f"{'=' * 79}\nThe MinGW-w64 runtime\n\n{MINGW_LICENCE.read_text('utf-8')}")
    archive = Path(shutil.make_archive(str(out / name), "zip", scratch, name))
    installer = out / f"{name}.msi"
    make_installer(folder, installer)
    return [installer, archive]


def program() -> Path:
    if IS_NATIVE:
        return build()
    flags = ("--target", CROSS_TARGET, "--target-dir", "target/cross")
    return build(*flags, wrapper=(HERE / "with-target", CROSS_TARGET))


def make_installer(folder: Path, installer: Path) -> None:
    source, icon = HERE / "parlor.wxs", ROOT / "assets/icon.ico"
    if IS_NATIVE:
        tools, compiled = Path(os.environ["WIX"]) / "bin", folder.with_name("parlor.wixobj")
        values = (f"-dVersion={VERSION}", f"-dFolder={folder}", f"-dIcon={icon}")
        run_showing_errors(tools / "candle.exe", "-arch", "x64", *values, "-out", compiled, source)
        run_showing_errors(tools / "light.exe", "-spdb", "-out", installer, compiled)
    else:
        # wixl takes only relative paths.
        paths = {"Folder": os.path.relpath(folder, ROOT), "Icon": os.path.relpath(icon, ROOT)}
        defined = [f"--define={key}={value}" for key, value in {"Version": VERSION, **paths}.items()]
        output("wixl", "--arch=x64", *defined, "--output", installer, source)


def run_showing_errors(*command: object) -> None:
    """WiX complains on standard output, which is ours for the packages' paths."""
    subprocess.run([str(word) for word in command], stdout=sys.stderr, check=True)

#!/usr/bin/env python3
"""Builds Parlor's packages for one system, and prints their paths.

Linux gets a tarball, and on Debian or Ubuntu a .deb too. Windows gets an installer and a portable zip,
which can be made on Linux. macOS gets a zipped Parlor.app.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import linux
import macos
import windows
from contents import ROOT

PACKERS = {"linux": linux.pack, "macos": macos.pack, "windows": windows.pack}
OWN_SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, "linux")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", nargs="?", type=Path, help="pack this instead of making a release build")
    parser.add_argument("--system", choices=PACKERS, default=OWN_SYSTEM, help="default: %(default)s")
    parser.add_argument("--out", type=Path, default=ROOT / "target/packages", help="default: %(default)s")
    arguments = parser.parse_args()
    binary = arguments.binary.resolve() if arguments.binary else None
    os.umask(0o022)
    arguments.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for package in PACKERS[arguments.system](binary, Path(scratch), arguments.out.resolve()):
            print(package)


if __name__ == "__main__":
    main()

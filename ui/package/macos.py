"""Parlor.app, for Apple's and Intel's processors. Only a Mac can build and sign it."""

import plistlib
import shutil
import sys
from pathlib import Path

from contents import APP_ID, HERE, ROOT, VERSION, build, copy, output, write_licences, write_manual

TARGETS = ("aarch64-apple-darwin", "x86_64-apple-darwin")
INFO = {
    "CFBundleDevelopmentRegion": "en",
    "CFBundleExecutable": "parlor",
    "CFBundleIconFile": "parlor.icns",
    "CFBundleIdentifier": APP_ID,
    "CFBundleInfoDictionaryVersion": "6.0",
    "CFBundleLocalizations": ["en", "fr", "ru", "vi", "zh-Hans"],
    "CFBundleName": "Parlor",
    "CFBundlePackageType": "APPL",
    "CFBundleShortVersionString": VERSION,
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": "11.0",
    "NSHighResolutionCapable": True,
    "NSSupportsAutomaticGraphicsSwitching": True,
    # From macOS 15, an app gets no packet from the local network until its user has agreed to this.
    "NSLocalNetworkUsageDescription": "Parlor finds your friends' rooms and plays with them on this network.",
    "NSBonjourServices": ["_parlor._udp"],
}


def pack(binary: Path | None, scratch: Path, out: Path) -> list[Path]:
    app = scratch / "app/Parlor.app"
    resources = app / "Contents/Resources"
    copy(binary or universal(scratch / "parlor"), app / "Contents/MacOS/parlor")
    copy(ROOT / "assets/icon.icns", resources / "parlor.icns")
    (app / "Contents/Info.plist").write_bytes(plistlib.dumps(INFO))
    write_manual(resources)
    write_licences(resources, TARGETS[0], ".txt")
    if sys.platform == "darwin":
        # With no certificate. Even so, it seals the bundle, and macOS calls an unsealed one damaged.
        output("codesign", "--force", "--sign", "-", app)
    archive = shutil.make_archive(str(out / f"parlor-{VERSION}-macos-universal"), "zip", app.parent, app.name)
    return [Path(archive)]


def universal(path: Path) -> Path:
    parts = [build("--target", target, wrapper=(HERE / "with-target", target)) for target in TARGETS]
    output("lipo", "-create", "-output", path, *parts)
    return path

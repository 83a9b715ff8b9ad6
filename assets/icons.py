#!/usr/bin/env python3
"""Draws icon.svg as the window's PNG, Windows' ICO and macOS's ICNS. Needs rsvg-convert and Pillow."""

import io
import subprocess
from pathlib import Path

from PIL import Image

FOLDER = Path(__file__).parent
WINDOWS_SIDES = [256, 64, 48, 32, 24, 16]
MACOS_SIDES = [1024, 512, 256, 128, 64, 32]
# macOS leaves a margin around every icon, and one without it looks too large in the Dock.
MACOS_SHARE = 0.86


def drawn(side: int, share: float = 1) -> Image.Image:
    inner = 2 * round(side * share / 2)
    png = subprocess.check_output(["rsvg-convert", "-w", str(inner), FOLDER / "icon.svg"])
    picture = Image.new("RGBA", (side, side))
    picture.paste(Image.open(io.BytesIO(png)), ((side - inner) // 2, (side - inner) // 2))
    return picture


def main() -> None:
    drawn(128).save(FOLDER / "icon.png")
    largest, *others = (drawn(side) for side in WINDOWS_SIDES)
    largest.save(FOLDER / "icon.ico", sizes=[(side, side) for side in WINDOWS_SIDES], append_images=others)
    largest, *others = (drawn(side, MACOS_SHARE) for side in MACOS_SIDES)
    largest.save(FOLDER / "icon.icns", append_images=others)


if __name__ == "__main__":
    main()

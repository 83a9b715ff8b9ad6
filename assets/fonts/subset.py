#!/usr/bin/env python3
"""Makes the bundled fonts from Debian's fonts-inter, fonts-noto-cjk and fonts-noto-color-emoji.
Needs fontTools.

usage: subset.py [FONTS_DIR]    (default: /usr/share/fonts)

The subsets get names of their own, so that an installed font is never taken for one of them.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

LATIN_AND_CYRILLIC = [
    *range(0x20, 0x250),
    *range(0x300, 0x324),
    *range(0x370, 0x500),
    *range(0x1E00, 0x1F00),
    *range(0x2010, 0x203B),
    *range(0x2190, 0x2194),
    *map(ord, "€₫₽№−✓"),
]
SIMPLIFIED_CHINESE_FACE = 2
# Each is a picture of about 3 kB, and a hand has six, so these are only the ones that chat is full of.
EMOJI = [
    *range(0x1F600, 0x1F638),  # faces
    *range(0x1F641, 0x1F645),
    *range(0x1F910, 0x1F918),
    *range(0x1F3FB, 0x1F400),  # skin tones
    *map(ord, "🤠🤡🤢🤣🤤🤥🤨🤩🤪🤫🤬🤭🤮🤯🥰🥱🥲🥳🥴🥵🥶🥹🥺🧐🫠🫡🫣💀👻👽💩🙈🙉🙊"),
    *map(ord, "👍👎👏🙏👌👋💪✌🤞🙌👉👈🤦🤷👀🧠"),
    *map(ord, "❤🧡💛💚💙💜🖤💔💕💖💯💥💤💦💨💣🔥✨⭐🌟⚡❄🌈🌙🌸🌹🍀"),
    *map(ord, "🎉🎊🎁🎂🎈🏆🥇🥈🥉👑🎲🃏🀄🎮🎯⚽🏀🎵🎶🚀🚢⚓🏁⏰⌛💰💎✅❌❓❗⚫⚪"),
    *map(ord, "🐶🐱🐭🐰🦊🐻🐼🐯🦁🐷🐸🐵🐔🐧🐢🐍🐉🐟🐂🦄🍕🍔🍜🍚🍿🍉🍺🍻☕🧋"),
    0x200D,  # joins two into one
    0xFE0F,  # asks for the picture
]


def gb2312() -> Iterable[int]:
    """Its punctuation, full-width forms and 6,763 characters."""
    for row in [0xA1, 0xA3, *range(0xB0, 0xF8)]:
        for cell in range(0xA1, 0xFF):
            try:
                yield ord(bytes([row, cell]).decode("gb2312"))
            except UnicodeDecodeError:
                continue


def draw_missing_glyph(font: TTFont) -> None:
    """As the empty box that people know. Inter's own is a striped block."""
    em = font["head"].unitsPerEm
    width = round(0.7 * em)
    glyphs = font["CFF "].cff[0].CharStrings
    old = glyphs[".notdef"]
    pen = T2CharStringPen(width - old.private.nominalWidthX, None)
    # The inner outline runs the other way round, which makes it a hole.
    for inset, direction in ((0, 1), (0.06, -1)):
        left, right, bottom, top = (em * edge for edge in (0.1 + inset, 0.6 - inset, inset, 0.72 - inset))
        first, *others = [(left, bottom), (right, bottom), (right, top), (left, top)][::direction]
        pen.moveTo(first)
        for corner in others:
            pen.lineTo(corner)
        pen.closePath()
    glyphs[".notdef"] = pen.getCharString(old.private, old.globalSubrs)
    font["hmtx"][".notdef"] = (width, round(0.1 * em))


def cut(font: TTFont, characters: Iterable[int], features: list[str], family: str, style: str) -> None:
    # Without the outline of .notdef, a letter that no font has would be a blank, not a box.
    subsetter = subset.Subsetter(
        subset.Options(hinting=False, layout_features=features, name_IDs=[0, 13, 14], notdef_outline=True)
    )
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    file_name = f"{family.replace(' ', '')}-{style}"
    for name_id, name in {1: family, 2: style, 4: f"{family} {style}", 6: file_name}.items():
        font["name"].setName(name, name_id, 3, 1, 0x409)
    extension = "otf" if "CFF " in font else "ttf"
    font.save(Path(__file__).parent / f"{file_name}.{extension}")


def main() -> None:
    source = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts")
    for style in ["Regular", "SemiBold"]:
        inter = TTFont(source / f"opentype/inter/Inter-{style}.otf")
        draw_missing_glyph(inter)
        cut(inter, LATIN_AND_CYRILLIC, ["kern", "mark", "mkmk", "ccmp"], "Parlor Sans", style)
    noto = TTFont(source / "opentype/noto/NotoSansCJK-Regular.ttc", fontNumber=SIMPLIFIED_CHINESE_FACE)
    cut(noto, [*gb2312(), *map(ord, "♠♣♦♥")], [], "Parlor Han", "Regular")
    emoji = TTFont(source / "truetype/noto/NotoColorEmoji.ttf")
    cut(emoji, EMOJI, ["ccmp"], "Parlor Emoji", "Regular")


if __name__ == "__main__":
    main()

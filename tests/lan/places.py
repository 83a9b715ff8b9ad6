"""Where things are in a window of 1280x800: x, y, and the colour there when the thing is on show."""

ACCENT = "f2b84b"
WOOD = "d9b171"

GOMOKU_TILE = (50, 620, WOOD)
FIRST_ROOM = (822, 160, ACCENT)
FIRST_ROOM_PICTURE = (50, 160, WOOD)
READY = (730, 760, ACCENT)
YOUR_TURN = (480, 71, ACCENT)


def crossing(point: str) -> tuple[int, int]:
    """A point of a 15x15 Gomoku board."""
    return 480 + 41 * (ord(point[0]) - ord("h")), 448 - 41 * (int(point[1:]) - 8)

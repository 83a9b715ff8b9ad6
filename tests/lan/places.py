"""Where things are in a window of 1280x800: x, y, and the colour there when the thing is on show."""

ACCENT = "f2b84b"
PANEL = "1b2029"
WOOD = "d9b171"

GOMOKU_TILE = (50, 620, WOOD)
FIRST_ROOM = (822, 160, ACCENT)
FIRST_ROOM_PICTURE = (50, 160, WOOD)
READY = (730, 760, ACCENT)
YOUR_TURN = (480, 71, ACCENT)
BOARD = (460, 380, WOOD)
DRAFT = (1100, 764)
WRITE_TO_FIRST = (1245, 121)
EVERYONE_TAB = (1010, 425)
NEARBY_TAB = (1075, 88)
INVITE_FIRST = (1235, 131)
ACCEPT_INVITATION = (988, 137, ACCENT)
QUICK_MATCH = (880, 548)
QUICK_GOMOKU = (640, 335)
HISTORY = (780, 28)
LONELY_BOTS = (480, 238, ACCENT)
GOMOKU_TAB = (155, 95)
SHEET_GOMOKU = (640, 311)
REPLAY_BOARD = (460, 380, WOOD)

# Areas: left, top, width and height.
PEOPLE = (970, 100, 300, 90)
RATING_CURVE = (100, 230, 800, 150)
ALL_GAMES_TAB = (60, 78, 30, 8)
LAST_MESSAGE = (1010, 695, 80, 40)


def crossing(point: str) -> tuple[int, int]:
    """A point of a 15x15 Gomoku board."""
    return 480 + 41 * (ord(point[0]) - ord("h")), 448 - 41 * (int(point[1:]) - 8)

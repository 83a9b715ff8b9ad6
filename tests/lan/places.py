"""Where things are in a window of 1280x800: x, y, and the colour there when the thing is on show."""

ACCENT = "f2b84b"
BUTTON = "252b37"
CHOSEN = "3a362f"
PANEL = "1b2029"
POINTED_OUT = "1f5fd0"
WOOD = "d9b171"
WOOD_LINE = "8a6a35"

GOMOKU_TILE = (50, 620, WOOD)
FIRST_ROOM = (822, 137, ACCENT)
FIRST_ROOM_PICTURE = (36, 137, WOOD)
READY = (730, 760, ACCENT)
# The ring round your portrait, beside a Gomoku board.
YOUR_TURN = (725, 687, ACCENT)
BOARD = (382, 368, WOOD_LINE)
LET_PHONES_JOIN = (1065, 28)
# In the question to a host whose guests are all on phones.
SAVE_AND_LEAVE = (500, 461)
DRAFT = (1100, 764)
WRITE_TO_FIRST = (1240, 124)
FIRST_PERSON = (1040, 124)
EVERYONE_TAB = (1010, 484)
NEARBY_TAB = (1125, 171)
INVITE_FIRST = (430, 568)
ACCEPT_INVITATION = (1066, 776, ACCENT)
QUICK_MATCH = (886, 552)
PLAY_BOTS = (770, 552)
PICK_GOMOKU = (640, 298)
HOST_TOURNAMENT = (620, 552)
CREATE_TOURNAMENT = (850, 634, ACCENT)
START_TOURNAMENT = (730, 762, ACCENT)
HISTORY = (780, 28)
GOMOKU_TAB = (155, 95)
LONELY_BOTS = (480, 226, ACCENT)
EASY_GOMOKU = (744, 290)
EASY_PAO_DE_KUAI = (744, 470)
EASY_TRON = (744, 590)
RESUME = (815, 94, ACCENT)
FELT = (480, 384, "227455")
ARENA_CORNER = (46, 98, "090d19")
REPLAY_BOARD = (102, 300, WOOD_LINE)
# At its left end, clear of the Pass button that stands alone in the middle.
HINT = (385, 580)
PLAY = (615, 580)
FIRST_CARD = (185, 730)
FIRST_CARD_TOP = (185, 635)
WINNERS_PANEL = (540, 787, ACCENT)
AGAIN = (610, 645, ACCENT)
TEACH_ME = (807, 470, ACCENT)
FINISH_LESSON = (1008, 96, ACCENT)
RESIGN = (1173, 28)
CONFIRM_RESIGN = (746, 436, ACCENT)
REVIEW = (720, 314, BUTTON)
TRY_AGAIN = (690, 196, ACCENT)
REVIEW_A_REPLAY = (792, 28, BUTTON)
CHOSEN_TOP_NOTE = (1120, 482, CHOSEN)
CHOSEN_BOTTOM_NOTE = (1120, 718, CHOSEN)

# Areas: left, top, width and height.
PEOPLE = (970, 100, 300, 90)
FREE_PEOPLE = (40, 550, 30, 70)
PHONES_QR_CODE = (310, 400, 10, 10)
RATING_CURVE = (100, 230, 800, 150)
ALL_GAMES_TAB = (60, 78, 30, 8)
BIG_BOARD = (700, 300, 400, 200)
BIG_PODIUM = (300, 500, 160, 100)
LAST_MESSAGE = (1010, 695, 80, 40)


def crossing(point: str) -> tuple[int, int]:
    """A point of a 15x15 Gomoku board."""
    return 342 + 40 * (ord(point[0]) - ord("h")), 428 - 40 * (int(point[1:]) - 8)


def guided_ring(point: str) -> tuple[int, int]:
    """On the ring with which a guided round marks a point of its board."""
    return 500 + 39 * (ord(point[0]) - ord("h")), 470 - 39 * (int(point[1:]) - 8)

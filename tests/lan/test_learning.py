"""A newcomer's first evening in a real window: the guided round, a game against a bot, and its review."""

import places
from harness import until

GUIDED_MOVES = ["h8", "i8", "j8", "g7", "g9", "l9", "g8", "g10", "g6"]


def test_newcomer_is_guided_through_a_round_then_plays_and_reviews(lan):
    window = lan.window(1, settings="known-games = []")
    window.see(*places.GOMOKU_TILE)
    window.click(*places.PLAY_BOTS)
    until(lambda: window.pixel(*places.GOMOKU_TILE[:2]) != places.WOOD, "no dialog")
    window.click(*places.EASY_GOMOKU)
    window.press(*places.TEACH_ME)
    for point in GUIDED_MOVES:
        window.press(*places.guided_ring(point), places.POINTED_OUT)
    window.press(*places.FINISH_LESSON)

    window.see(*places.YOUR_TURN)
    assert 'known-games = ["gomoku"]' in lan.settings(1).read_text()
    window.click(*places.crossing("a1"))
    window.click(*places.RESIGN)
    window.press(*places.CONFIRM_RESIGN)
    window.press(*places.REVIEW)
    window.see(*places.TRY_AGAIN)


def test_long_list_of_a_reviews_notes_scrolls_to_the_chosen_one(lan):
    # Black has a four, which neither side heeds for twenty moves.
    strays = [f"{column}{row}" for row in (1, 3, 13) for column in "acegikm"]
    game = lan.folder / "game.txt"
    game.write_text(" ".join(["h8 g8 i8 a9 j8 o7 k8", *strays]))
    window = lan.window(1, str(game))
    window.press(*places.REVIEW_A_REPLAY)
    window.see(*places.CHOSEN_BOTTOM_NOTE)
    window.keys(*["Up"] * 30)
    window.see(*places.CHOSEN_TOP_NOTE)

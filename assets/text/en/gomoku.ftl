game-gomoku = Gomoku
rule-gomoku-variant = Variant
rule-gomoku-variant-freestyle = Freestyle
gomoku-summary = { $variant } { $size }×{ $size }
gomoku-black = black
gomoku-white = white
gomoku-five = Five in a row, { $from } to { $to }
gomoku-full-board = The board is full
gomoku-off-board = That point is not on the board.
gomoku-occupied = There is already a stone on { $point }.

# A line that begins with "#" is a heading.
rules-gomoku =
    # The aim
    Be the first to get five of your stones in an unbroken row: across, down or diagonally.
    # Playing
    Black moves first. Take turns placing one stone on any empty crossing. Stones never move and are never captured.
    In freestyle, a row of six or more wins too. If the board fills up, the round is a draw.
    # Scoring
    A win scores 1. Colours swap for each rematch.
    # Keys
    The arrow keys move the cursor, and Enter or Space places a stone. T goes to the chat, and Esc comes back.

game-gomoku = Gomoku
rule-variant = Variant
rule-gomoku-variant-freestyle = Freestyle
rule-gomoku-variant-standard = Exactly five
rule-gomoku-variant-renju = Renju
rule-gomoku-variant-caro = Caro
rule-size = Board
rule-size-15 = 15×15
rule-size-19 = 19×19
rule-size-20 = 20×20
rule-opening = Opening
rule-opening-free = Free
rule-opening-swap2 = Swap2
rule-clock = Game clock
gomoku-summary = { $variant } { $size }×{ $size }
gomoku-black = black
gomoku-white = white
gomoku-five = Five in a row, { $from } to { $to }
gomoku-full-board = No point is left to play
gomoku-agreed = Drawn by agreement
gomoku-numbers = Numbers
gomoku-hint = Hint

gomoku-opening-stone = Swap2: place a { $colour } stone, { $number } of { $count }
gomoku-choose = Choose your colour; white moves next
gomoku-take-black = Take black
gomoku-take-white = Take white
gomoku-add-two = Add two stones
gomoku-log-black = { $name } took black
gomoku-log-white = { $name } took white
gomoku-log-add-two = { $name } adds two stones
gomoku-log-draw = { $name } agreed to a draw

gomoku-takeback = Take back
gomoku-draw = Offer draw
gomoku-asks-takeback = { $name } asks to take a move back
gomoku-asks-draw = { $name } offers a draw
gomoku-asked = Waiting for { $name } to answer
gomoku-declined = { $name } said no
gomoku-accept = Accept
gomoku-decline = Decline

gomoku-off-board = That point is not on the board.
gomoku-occupied = There is already a stone on { $point }.
gomoku-forbidden = { $point } is forbidden to black: { $foul }.
gomoku-overline = it makes six or more in a row
gomoku-double-four = it makes two fours
gomoku-double-three = it makes two open threes
gomoku-choose-first = Choose a colour first.
gomoku-no-such-choice = That choice is not open now.
gomoku-already-asked = That has been asked already. Wait for the next move.
gomoku-nothing-to-take-back = You have no move to take back.
gomoku-no-offer = Nothing has been offered.

# A line that begins with "#" is a heading.
rules-gomoku =
    # The aim
    Be the first to get five of your stones in an unbroken row: across, down or diagonally.
    # Playing
    Black moves first. Take turns placing one stone on any empty crossing. Stones never move and are never captured. If the board fills up, the round is a draw. A takeback or a draw needs the other player's consent.
    # Variants
    Freestyle: five or more win. Exactly five: a longer row does not count. Caro: exactly five, unless the other colour closes both ends.
    Renju: white wins with five or more. Black needs exactly five, and may not make six or more (6+), two fours (4·4) or two open threes (3·3) with one stone, unless it also makes five. Those points are marked.
    # Swap2
    The opener places black, white, black. The other player takes either colour, or adds a white and a black stone and lets the opener choose. White moves next.
    # Scoring and time
    A win scores 1, and the opener changes with each rematch. A player whose game clock runs out loses. When the turn timer runs out, a move is made for them.
    # Keys
    The arrow keys move the cursor, and Enter or Space places a stone. M shows move numbers, H gives a hint against a bot, U asks for a takeback and D offers a draw; Y and N answer. In Swap2, B takes black, W white, and A adds two. T goes to the chat, and Esc comes back.

## On a phone
gomoku-board = The board
gomoku-aim = Tap a point
gomoku-place = Place at { $point }
gomoku-last-stone = the last stone

# The rules pages. A figure has a title, and a caption whose id ends in "-caption".

rules-aim = The aim
rules-playing = Playing
rules-scoring = Scoring
rules-controls = Mouse and keys

## All card games

cards-rules-trick = How play goes round
cards-rules-combinations = Combinations
cards-rules-contests = What beats what
cards-rules-reading = A combination is beaten by a higher one of the same kind, with as many cards. In each picture, the cards on the right beat those on the left.
cards-rules-beats = { $answer } beats { $table }.
cards-rules-fails = { $answer } does not beat { $table }.
cards-rules-ranks = Ranks
cards-rules-ranks-caption = From the lowest to the highest. The 2 is above the ace.
cards-rules-winner-leads = The last deal's winner leads first. In a first deal, whoever holds the lowest card does, and must include it.
cards-rules-lowest-leads = Whoever holds the lowest card dealt leads first, and must include it.
cards-rules-pair = Pair
cards-rules-pair-caption = Two cards of one rank.
cards-rules-longer = A longer one does not win
cards-rules-longer-caption = An answer must have as many cards as the play that it beats.
cards-rules-mouse = Click a card to choose it, and the rest of an answer is chosen with it. For ranks in a row, click the two ends. A drag along the hand picks the best play out of the cards that it passes, and a click on the felt puts them all back. A double click, a right click or a drag to the table plays.
cards-rules-arranging = Drag chosen cards sideways to put them in any order. Arrange groups your hand into combinations. Hint chooses a good play, and says why.
cards-rules-automatic = A turn with only one answer is made for you.
cards-rules-automatic-pass = A pass that is made for you waits a varied time, so that it gives nothing away, and the settings can turn this off.
cards-rules-keys = ← and → move along your hand, Space chooses a card, and the comma and the full stop move it. Enter plays, P passes, H gives a hint, A arranges, S sorts, L shows the last trick, and Esc puts the cards back. T goes to the chat.

## Tiến lên

cards-rules-tien-len-aim = Be the first to play all 13 of your cards. Each round, from dealing to scoring, is called a deal.
cards-rules-suits = Suits
cards-rules-suits-caption = Between cards of one rank, from the lowest to the highest. So 3♠ is the lowest card, and 2♥ the highest.
cards-rules-tien-len-trick = One player leads, by playing any combination. In turn, the others beat the last play or pass. This goes round until nobody is left to answer, and is called a trick. Whoever passes is out of that trick. The last to play leads the next one; if they have no cards left, the next player does.
cards-rules-clockwise = Play goes clockwise.
cards-rules-counter-clockwise = Play goes counter-clockwise.
cards-rules-triple = Triple
cards-rules-triple-caption = Three cards of one rank.
cards-rules-quad = Quad
cards-rules-quad-caption = All four cards of one rank.
cards-rules-quad-chops-two = A quad chops a 2
cards-rules-quad-chops-two-caption = Any quad beats a single 2, though it is of another kind.
cards-rules-quad-chops-twos = A quad chops two 2s
cards-rules-quad-chops-twos-caption = Any quad beats a pair of 2s.
cards-rules-places = You gain 1 for each player who goes out after you, and lose 1 for each who went out before. Resigning takes the worst place that is still free.
cards-rules-out-on-two = If your last play holds a 2, you take the worst place that is still free.
cards-rules-chop-pays = The player beaten by a trick's last chop pays for everything that was chopped in it, unless they have gone out.
cards-rules-leftovers = The last player pays the one above them for any such 2s and combinations that are still in their hand (thối).
cards-rules-frozen = Whoever has played nothing when the first player goes out is frozen (cóng). They share last place, and pay the winner 2 for each opponent, and for the 2s and such in their hand too.
cards-rules-feeding = Feeding a last card (đền bài): the next player has one card, you play a single, and they go out first on it. If you could have played a higher single that stops their card, you repay all that the others lose to the winner, chops aside. Your highest playable single is always safe, and so is a pass or a larger combination.

## Northern Tiến lên

cards-rules-north-single = Single
cards-rules-north-single-caption = One card. It is beaten by a higher card of the same suit.
cards-rules-north-pair = Pair
cards-rules-north-pair-caption = Two cards of one rank and one colour. It is beaten by a higher pair of that colour.
cards-rules-north-triple = Triple
cards-rules-north-triple-caption = Three cards of one rank. It is beaten by a higher triple in the same three suits.
cards-rules-north-run = Run
cards-rules-north-run-caption = Three or more ranks in a row, up to the ace, in one suit. It is beaten by a higher run in that suit.
cards-rules-north-run-to-two = A run that ends on a 2
cards-rules-north-run-to-two-caption = In this room a run may go on past the ace.
cards-rules-north-other-suit = Another suit does not win
cards-rules-north-other-suit-caption = A king is higher, but a heart cannot answer a club.
cards-rules-north-other-colour = Another colour does not win
cards-rules-north-other-colour-caption = A black pair cannot answer a red one.
cards-rules-north-any-two = A 2 beats any suit
cards-rules-north-any-two-caption = Any 2 beats any other single card. Among 2s, the higher suit wins.
cards-rules-north-two-twos = Two 2s beat any pair
cards-rules-north-two-twos-caption = Their colours do not matter. They are beaten by the other two 2s, if those include 2♥.
cards-rules-north-three-twos = Three 2s beat any triple
cards-rules-north-three-twos-caption = In this room their suits do not matter.
cards-rules-north-values = Some cards are paid for: a black 2 is worth 1, a red 2 is worth 2, and a quad 4.

## Southern Tiến lên

cards-rules-south-single = Single
cards-rules-south-single-caption = One card. Between equal ranks, the higher suit wins.
cards-rules-south-run = Run
cards-rules-south-run-caption = Three or more ranks in a row, in any suits, without a 2. The top card decides.
cards-rules-south-pairs = Pairs in a row
cards-rules-south-pairs-caption = Three or more pairs whose ranks follow one another, without a 2.
cards-rules-chops = Chops (chặt)
cards-rules-chop = A few strong combinations beat 2s, and each other, though they are of another kind. That is called a chop, and it earns points.
cards-rules-pairs-chop-two = Three pairs chop a 2
cards-rules-pairs-chop-two-caption = Any three pairs in a row beat a single 2.
cards-rules-quad-chops-pairs = A quad chops three pairs
cards-rules-quad-chops-pairs-caption = Their ranks do not matter.
cards-rules-four-pairs-chop = Four pairs chop them all
cards-rules-four-pairs-chop-caption = Four or more pairs in a row beat one 2, two 2s, three pairs or a quad.
cards-rules-chop-after-pass = Four or more pairs may chop even after you have passed. That is why a player with eight or more cards is asked again.
cards-rules-instant-wins = Instant wins (tới trắng)
cards-rules-instant-win = If you are dealt one of these, you win without playing, and each other player pays you 6. The strongest is first.
cards-rules-instant-win-counted = If you are dealt one of these, you win without playing, and each other player pays you 26. The strongest is first.
cards-rules-every-rank = Every rank
cards-rules-every-rank-caption = From 3 to the ace, in any suits.
cards-rules-four-twos = All four 2s
cards-rules-four-twos-caption = The four highest cards.
cards-rules-five-pairs = Five pairs in a row
cards-rules-five-pairs-caption = Their ranks follow one another.
cards-rules-six-pairs = Six pairs
cards-rules-six-pairs-caption = Of any ranks.
cards-rules-card-count = The deal ends when the first player goes out. The others pay 1 for each card that they have left, and for any of the cards below. Whoever has played nothing is frozen (cóng), and pays 26.
cards-rules-south-values = Some cards are paid for: a black 2 is worth 1, a red 2 is worth 2, three pairs in a row 3, a quad 4, and more pairs in a row 6.

## Pao De Kuai

cards-rules-pao-de-kuai-aim = Be the first to play all your cards. Only ranks count, and suits never do. Each round, from dealing to scoring, is called a deal.
cards-rules-deck-16 = Each player has 16 cards. The deck holds only three aces and one 2.
cards-rules-deck-15 = Each player has 15 cards. The deck holds only three kings, one ace and one 2.
cards-rules-pao-de-kuai-trick = One player leads, by playing any combination. Clockwise, the others beat the last play or pass. This goes round until everyone else has passed, and is called a trick. The last to play leads the next one.
cards-rules-back-after-pass = After passing, you may still play later in the same trick.
cards-rules-must-beat = If you can beat the last play, you must, even with a bomb. You pass only when you cannot.
cards-rules-may-pass = You may pass even when you could beat the last play.
cards-rules-pao-de-kuai-lead = The last deal's winner leads first. In a first deal, whoever holds 3♠ does, or else whoever holds the lowest card. They may lead any cards.
cards-rules-last-card = While the next player has only one card (报单), any single that you play must be your highest, and you must beat a single if you can.
cards-rules-single = Single
cards-rules-single-caption = Any one card.
cards-rules-pairs = Pairs in a row
cards-rules-pairs-caption = Two or more pairs whose ranks follow one another.
cards-rules-straight = Straight
cards-rules-straight-caption = Five or more ranks in a row, without the 2.
cards-rules-triple-with-two = Triple with two kickers
cards-rules-triple-with-two-caption = Three of one rank, and any two other cards. Those extra cards are called kickers, and are grey here. They never count, so use your worst.
cards-rules-triple-with-one = Triple with one kicker
cards-rules-triple-with-one-caption = In this room one kicker for each triple will do too (三带一). An answer takes as many as the table has.
cards-rules-airplane = Airplane
cards-rules-airplane-caption = Two or more triples in a row, with two kickers for each.
cards-rules-four-with = Four with kickers
cards-rules-four-with-caption = Four of one rank, with two or three kickers. Played like this, they are no bomb.
cards-rules-bomb = Bomb
cards-rules-bomb-caption = All four cards of one rank.
cards-rules-short-play = If you have too few cards left for all the kickers, your very last play may go without them.
cards-rules-short-lead = If you have too few cards left for all the kickers, your very last play may go without them, but only as a lead.
cards-rules-whole-bombs = A bomb may not be split (炸弹不可拆): its cards are only played together, and are never kickers. While the next player has one card, your single must be the highest outside your bombs.
cards-rules-aces-no-bomb = The three aces are an ordinary triple, and no bomb.
cards-rules-other-kind = Another kind does not win
cards-rules-other-kind-caption = A pair cannot answer a single, however high it is.
cards-rules-bomb-beats-all = A bomb beats everything
cards-rules-bomb-beats-all-caption = It can answer any kind of play, and only a higher bomb beats it.
cards-rules-three-aces = Three aces are a bomb
cards-rules-three-aces-caption = Played alone, they are the highest bomb in this room.
cards-rules-pao-de-kuai-score = The deal ends when the first player goes out. Each of the others pays the winner 1 for each card left, but nothing if only one is left, and double if they played none (关门). Whoever resigns pays for the cards that they hold.
cards-rules-bomb-score = A bomb that is not beaten earns 10 from each opponent, whoever wins the deal.
cards-rules-ten-of-hearts = Whoever is dealt the ten of hearts wins or pays double for the cards left.

## Gomoku

gomoku-rules-aim = Be the first to get five of your stones in an unbroken row: across, down or diagonally.
gomoku-rules-freestyle = In this room a row of more than five wins too.
gomoku-rules-standard = In this room the row must be exactly five long.
gomoku-rules-caro = In Caro the row must be exactly five long, and the other colour must not close both its ends.
gomoku-rules-renju = In Renju, white wins with five or more, and black needs exactly five.
gomoku-rules-five = Five in a row
gomoku-rules-five-caption = Black has won.
gomoku-rules-six-wins = Six in a row
gomoku-rules-six-wins-caption = This wins too.
gomoku-rules-six-fails = Six in a row
gomoku-rules-six-fails-caption = This does not win, and the game goes on.
gomoku-rules-closed-five = Five, closed at both ends
gomoku-rules-closed-five-caption = This does not win. The edge of the board closes no end.
gomoku-rules-playing = Black moves first. Take turns placing one stone on any empty crossing. Stones never move and are never captured. If the board fills up, the round is a draw. A takeback or a draw needs the other player's consent.
gomoku-rules-swap2 = The opener places three stones: black, white, black. The other player then takes either colour, or adds a white and a black stone and lets the opener choose. White moves next.
gomoku-rules-threats = Threats
gomoku-rules-four = A four
gomoku-rules-four-caption = One more stone makes five, so white must block it at once.
gomoku-rules-open-three = An open three
gomoku-rules-open-three-caption = White must block one end. Otherwise it becomes a four with both ends free, which cannot be stopped.
gomoku-rules-fork = Two threats at once
gomoku-rules-fork-caption = A black stone on the ring makes a four and an open three. White can block only one, so this is how games are won.
gomoku-rules-fouls = Black's forbidden points
gomoku-rules-foul = To make up for moving first, black may not play on such points, unless the stone also makes exactly five. The board marks them for you. White may play anywhere.
gomoku-rules-double-three = Two open threes
gomoku-rules-double-three-caption = One stone would make both.
gomoku-rules-double-four = Two fours
gomoku-rules-double-four-caption = One stone would make both. A four with an open three is allowed.
gomoku-rules-overline = Six or more
gomoku-rules-overline-caption = The stone would make the row too long.
gomoku-rules-score = A win scores 1, and the opener changes with each rematch.
gomoku-rules-clock = A player whose game clock runs out loses.
gomoku-rules-keys = Click a crossing to place a stone. The arrow keys move a cursor, and Enter or Space places one there. M shows move numbers, H gives a hint against a bot, U asks for a takeback and D offers a draw; Y and N answer. In Swap2, B takes black, W takes white, and A adds two. T goes to the chat, and Esc comes back.

## Battleship

battleship-rules-aim = Hide your fleet on your grid, then sink the other fleet before yours is sunk. A win scores 1.
battleship-rules-fleet = The fleet
battleship-rules-placing = Both players place their ships at the same time, across or down. Whoever is ready first fires first.
battleship-rules-russian-fleet = Ten ships
battleship-rules-russian-fleet-caption = One of four cells, two of three, three of two, and four of one.
battleship-rules-apart = Ships may not touch
battleship-rules-apart-caption = Not even at a corner, as these two do.
battleship-rules-hasbro-fleet = Five ships
battleship-rules-hasbro-fleet-caption = A carrier of five cells, a battleship of four, a cruiser and a submarine of three, and a destroyer of two.
battleship-rules-touching = Ships may touch
battleship-rules-touching-caption = So two hits side by side can be on different ships.
battleship-rules-firing = Firing
battleship-rules-russian = Fire at one cell of the other grid. After a hit you fire again, and after a miss it is the other player's turn.
battleship-rules-hasbro = Take turns to fire at one cell of the other grid. Each hit names the ship that it struck.
battleship-rules-salvo = Take turns to fire one shot for each ship that you have afloat, and then hear all the answers. Each hit names the ship that it struck.
battleship-rules-miss = A miss
battleship-rules-miss-caption = No ship is there.
battleship-rules-hit = A hit
battleship-rules-hit-caption = The rest of the ship lies above, below or beside it.
battleship-rules-sunk = Sunk
battleship-rules-sunk-caption = Every cell of the ship has been hit.
battleship-rules-sunk-ring = Sunk
battleship-rules-sunk-ring-caption = Every cell of the ship has been hit. No other can lie in the hatched water round it.
battleship-rules-keys = Drag a ship to move it, and click it to turn it. Click a cell to fire at it. The arrow keys aim too, and Enter or Space fires.
battleship-rules-salvo-keys = A click or Space marks a cell for the salvo, and Enter fires once all are marked.

## Tron

tron-rules-aim = Be the last one riding. Everyone moves at once and never stops, leaving a trail.
tron-rules-trail = A trail is a wall
tron-rules-trail-caption = Any trail ends your ride, your own too. So does the edge.
tron-rules-head-on = Head-on
tron-rules-head-on-caption = Two riders who meet, or enter the same cell, both crash.
tron-rules-cut-off = Cutting off
tron-rules-cut-off-caption = Shut another rider into less room than you have, and they run out of it first.
tron-rules-steering = You can turn left or right, but you cannot reverse. Up to three quick turns wait in line, so two taps make a U-turn.
tron-rules-trails-stay = The trail of a rider who has crashed stays in everyone's way.
tron-rules-trails-vanish = The trail of a rider who has crashed vanishes, and frees its room.
tron-rules-boost = A boost doubles your speed for half a second. You have three in each ride, on Space.
tron-rules-score = You score 1 for each rider you outlive. Rides follow one another until the match is over. Whoever arrives late rides in the next one. Once only bots are left riding, the rest is played out quickly.
tron-rules-keys = Steer with the arrow keys. For WASD, press W, S or D in a ride, and then Enter. You can choose other keys on the room screen, where a second rider can also join on IJKL, under their own name.
tron-rules-pausing = P pauses for everyone, twice a ride at most and for a minute at most; anyone can resume. Hold A until its bar is full to abandon a ride, or use Resign in the menu. F3 shows seats and positions.

game-tien-len = Tiến lên
game-tien-len-north = Northern Tiến lên
game-tien-len-south = Southern Tiến lên
game-pao-de-kuai = Pao De Kuai
cards-summary = { $count } cards

## Options

rule-quad-chops = A quad chops
rule-quad-chops-nothing = Nothing
rule-quad-chops-one-two = A single 2
rule-quad-chops-two-twos = One 2 or two
rule-first-lead = First lead
rule-first-lead-opening-card = Lowest card, every deal
rule-first-lead-winner = Previous winner
rule-out-on-two = Going out on a 2
rule-out-on-two-allowed = Allowed
rule-out-on-two-penalised = Takes the worst place
rule-two-in-runs = A 2 may end a run
rule-sets-of-twos = Sets of 2s
rule-sets-of-twos-strict = Strict
rule-sets-of-twos-loose = Any suits
rule-scoring = Scoring
rule-scoring-places = Places
rule-scoring-cards = Card count (đếm lá)
rule-instant-wins = Instant wins (tới trắng)
rule-quad-chops-pair = A quad chops a pair of 2s
rule-chop-after-pass = Four pairs after a pass
rule-cards = Cards each
rule-must-beat = Must beat (有牌必出)
rule-three-aces = Three aces
rule-three-aces-triple = A triple
rule-three-aces-bomb = The highest bomb
rule-four-with-kickers = Four with two or three
rule-short-last-play = Last play short of kickers
rule-short-last-play-lead-or-answer = Lead or answer
rule-short-last-play-lead = Lead only
rule-ten-of-hearts = Ten of hearts doubles
rule-penalties = Penalties (thối, cóng)
rule-pay-for-feeding = Feeding a last card pays (đền bài)
rule-split-bombs = Bombs may be split
rule-one-kicker = Triple with one kicker (三带一)
rule-card-counter = Card counter

## Combinations. $rank and $card are the top of the play, $ranks is several of that rank, and $count is
## its number of ranks or of kickers.

cards-single = { $card }
cards-ranks = { $rank ->
    [J] jacks
    [Q] queens
    [K] kings
    [A] aces
   *[other] { $rank }s
}
cards-southern-twos = 2s
cards-pair = pair of { $ranks }
cards-red-pair = red pair of { $ranks }
cards-black-pair = black pair of { $ranks }
cards-triple = three { $ranks }
cards-quad = four { $ranks }
cards-run = run { $low }–{ $rank }
cards-straight = straight { $low }–{ $rank }
cards-pair-run = { $count } pairs { $low }–{ $rank }
cards-triple-with = three { $ranks } + { $count ->
    [one] 1 card
   *[other] { $count } cards
}
cards-airplane = airplane { $low }–{ $rank }
cards-bomb = bomb of { $ranks }
cards-four-with = four { $ranks } + { $count } cards

## What it takes to beat a play

cards-needs-suit = Needs a { $suits } above { $rank }, or a 2
cards-needs-red-pair = Needs a red pair above { $rank }, or two 2s
cards-needs-black-pair = Needs a black pair above { $rank }, or two 2s
cards-needs-suited-triple = Needs a { $suits } triple above { $rank }
cards-needs-suited-run = Needs a { $suits } run of { $count } above { $rank }
cards-needs-single = Needs a card above { $top }
cards-needs-pair = Needs a pair above { $top }
cards-needs-triple = Needs a triple above { $rank }
cards-needs-quad = Needs a quad above { $rank }
cards-needs-run = Needs { $count } in a row above { $top }
cards-needs-pair-run = Needs { $count } pairs in a row above { $top }
cards-needs-triple-with = Needs a triple above { $rank } with two more cards
cards-needs-airplane = Needs { $count } triples in a row above { $rank }, with two more cards each
cards-needs-bomb = Needs a bomb above { $rank }
cards-needs-four-with = Needs four above { $rank } with { $count } more cards
cards-or-chop = { $needs }, or a chop
cards-or-bomb = { $needs }, or a bomb
cards-only-chop = Only a chop beats that
cards-only-bomb = Only a bomb beats that
cards-unbeatable = Nothing beats that

## Refusals

cards-none = Choose some cards
cards-repeated = { $card } is named twice
cards-not-in-hand = You do not hold { $card }
cards-no-combination = Not a combination
cards-mixed-colours = A pair must be of one colour
cards-mixed-suits = A run must be in one suit
cards-two-in-run = A 2 cannot be in a run
cards-needs-kickers = { $triples ->
    [one] A triple takes two more cards
   *[other] Each triple takes two more cards
}
cards-must-include = The first play must include { $card }
cards-must-play-highest = The next player has one card: a single must be your { $rank }
cards-locked = After a pass, only four pairs in a row
cards-must-lead = It is your lead, so you cannot pass
cards-must-beat = You can beat this, so you must
cards-splits-bomb = A bomb may not be split
cards-needs-one-or-two-kickers = Triples take one more card each, or two each
cards-needs-one-kicker = Needs a higher triple with one more card, or a bomb
cards-needs-one-kicker-each = Needs as many triples in a row, higher, with one more card each, or a bomb

## The table

cards-play = Play { $what }
cards-chop-with = Chop with { $what }
cards-play-idle = Play
cards-pass = Pass
cards-pass-forced = Pass
cards-pass-in-advance = Pass in advance
cards-will-pass = ✓ Will pass
cards-passing = Passing…
cards-only-play = This is your only play
cards-cannot-beat = You cannot beat this
cards-hint = Hint
cards-hint-pass = Passing looks best. Hint again shows a play
cards-arrange = Arrange
cards-sort = Sort
cards-let-go = Let go for { $what }
cards-left-over = Left in hand
cards-next-deal = Next deal
cards-counter = Cards that you have not seen
cards-count = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
cards-last-trick = Last trick
cards-your-lead = Your lead
cards-your-opening = Your lead, with { $card }
cards-took-trick = Took the trick
cards-passed = Passed
cards-passed-forced = Cannot beat it
cards-last-card = Last card!
cards-place = { $place ->
    [1] 1st
    [2] 2nd
   *[other] 3rd
}
cards-place-last = Last
cards-out = Out, { $place }
cards-sunk = Out of the deal
cards-frozen = Frozen
cards-gave-up = gave the deal up
cards-log-passed = { $name } passed
cards-shout-chop = Chop!
cards-shout-bomb = Bomb!
cards-shout-airplane = Airplane!
cards-shout-out = { $place ->
    [1] Out first!
    [2] Out second!
   *[other] Out third!
}
cards-shout-ran-out = Out!
cards-shout-out-on-two = Out on a 2!
cards-shout-frozen = Frozen!
cards-shout-shut-out = Shut out!
cards-shout-pays-for-all = Pays for all!
cards-shout-instant-win = Instant win!
cards-reason-place = place
cards-reason-instant-win = instant win
cards-reason-cards = cards left
cards-reason-frozen = frozen
cards-reason-shut-out = shut out
cards-reason-ten-of-hearts = ten of hearts
cards-reason-leftovers = leftovers
cards-reason-chop = chopped
cards-gain-chop = chop
cards-gain-cards = the others' cards
cards-gain-frozen = froze others
cards-gain-shut-out = shut others out
cards-gain-leftovers = the others' leftovers
cards-reason-bomb = bomb
cards-reason-feeding = paying for everyone
cards-gain-feeding = repaid
cards-instant-six-pairs = Instant win: six pairs
cards-instant-five-pairs = Instant win: five pairs in a row
cards-instant-four-twos = Instant win: all four 2s
cards-instant-every-rank = Instant win: every rank from 3 to A

## parlor moves

moves-bad-cards = "{ $field }" must be cards such as "3s Td 2h", each named once
moves-not-in-deck = { $cards } is not in this game's deck
moves-too-many = A hand holds { $count } cards at most
moves-shared = { $cards } cannot be both in the hand and on the table
moves-bad-table = The table is not a combination that can be answered
moves-unknown-game = There are no rule questions for "{ $game }"

## Rules pages. A line that begins with "#" is a heading.

-cards-keys =
    # Mouse and keys
    Click a card to choose it, and the rest of an answer is chosen with it. For a run, click its two ends. A drag along the hand picks the best play out of the cards that it passes, and a click on the felt puts them all back. A double click, a right click or a drag to the table plays.
    Drag chosen cards sideways to put them in any order. Arrange groups your hand into combinations.
    A turn with only one answer is made for you. In Tiến lên a pass then waits a varied time, so that it gives nothing away, and the settings can turn this off.
    ← and → move along your hand, Space chooses a card, and the comma and the full stop move it. Enter plays, P passes (in advance too), H gives a hint, A arranges, S sorts, L shows the last trick, and Esc puts the cards back. T goes to the chat.
-tien-len-basics =
    # The aim
    Be the first to play all 13 of your cards. Ranks run 3 4 5 6 7 8 9 10 J Q K A 2, and suits ♠ ♣ ♦ ♥, so 3♠ is lowest and 2♥ highest.
    # A trick
    The leader plays any combination. In turn, the others beat it or pass. Whoever passes is out of the trick. When nobody is left to answer, the last to play leads again; if they have gone out, the next player does.
-place-points = You gain 1 for each player who goes out after you, and lose 1 for each who went before. Resigning takes the worst free place.
-feeding = Feeding a last card (đền bài): the next player has one card, you play a single, and they go out first on it. If you could have played a higher single that stops their card, you repay all that the others lose to the winner, chops aside. Your highest playable single is always safe, and so is a pass or a larger combination.

rules-tien-len-north =
    { -tien-len-basics }
    Play goes clockwise. The holder of the lowest card dealt leads first, and must include it.
    # Combinations
    A single is beaten by a higher card of the same suit, or by any 2. A 2 is beaten only by a higher 2.
    A pair is of one colour, and is beaten by a higher pair of that colour, or by any two 2s. Two 2s are beaten by the other two, if those include 2♥.
    A triple is beaten by a higher triple in the same three suits, and a quad by a higher quad.
    A run is three or more ranks in a row in one suit, without a 2. It is beaten by a higher run of the same suit and length.
    # Scoring
    { -place-points }
    # House options
    Penalties: a black 2 is worth 1, a red 2 is worth 2, and a quad 4. Where quads chop, the player beaten by a trick's last chop pays for everything chopped in it, unless they have gone out. The last player pays the one above for any of these still in hand (thối). Whoever has played nothing when the first player goes out is frozen (cóng): they share last place, and pay the winner 2 for each opponent, plus their leftovers.
    { -feeding }
    { -cards-keys }

rules-tien-len-south =
    { -tien-len-basics }
    Play goes counter-clockwise. The previous winner leads. In a first deal the holder of the lowest card does, and must include it.
    # Combinations
    Single, pair, triple, quad, a run of three or more ranks, and three or more pairs in a row. Suits need not match, and no 2 goes in a row. Each is beaten by the same kind and size with a higher top card.
    # Chops (chặt)
    Three pairs chop a single 2. A quad chops one 2, two 2s or three pairs. Four or more pairs chop all of those and a quad, even after a pass: that is why a player with eight or more cards is asked again.
    # Instant wins (tới trắng)
    From the strongest: every rank from 3 to A, all four 2s, five pairs in a row, any six pairs. Each other player pays 6.
    # Scoring
    { -place-points }
    A black 2 is worth 1, a red 2 is worth 2, three pairs 3, a quad 4, and more pairs 6. The player beaten by a trick's last chop pays for everything chopped in it. The last player pays the one above for any of these still in hand (thối).
    Whoever has played nothing when the first player goes out is frozen (cóng): they share last place, and pay the winner 2 for each opponent, plus their leftovers.
    With card count, the deal ends at the first winner, who gets 1 for each card left, plus leftovers. A frozen hand or an instant win costs 26.
    # House options
    { -feeding }
    { -cards-keys }

rules-pao-de-kuai =
    # The aim
    Be the first to play all your cards. The deck has one 2 and three aces. Ranks run 3 4 5 6 7 8 9 10 J Q K A 2, and suits never count.
    # A trick
    The previous winner leads; in a first deal, the holder of 3♠ or else of the lowest card. Clockwise, each player who can beat the table must, and the others pass. When everyone else has passed, the last to play leads again.
    While the next player has only one card (报单), any single that you play must be your highest.
    # Combinations
    Single; pair; two or more pairs in a row; a straight of five or more, without the 2; a triple with any two kickers; an airplane of triples in a row, with two kickers each. Each is beaten by a higher one of the same kind and length. Kickers never count.
    Your very last play may be short of kickers. Four of a rank are a bomb, which beats everything but a higher bomb.
    # Scoring
    Each loser pays the winner 1 for each card left, but nothing for a single card, and double if they played none (关门). A bomb that is not beaten earns 10 from each opponent. Whoever resigns pays for the cards that they hold.
    # House options
    If bombs may not be split (炸弹不可拆), their cards are only played together: as a bomb, or carrying kickers where the other options allow that. They are never kickers themselves. When only your bomb beats the table and you must beat it, you play the bomb. Before a last card, your single must be the highest outside your bombs.
    With one kicker allowed (三带一), a triple or an airplane takes either one kicker for each triple or two. An answer takes as many as the table has; only your very last play may have fewer. Four of a rank on their own are still a bomb.
    { -cards-keys }

## For a screen reader
cards-spoken = { $suit ->
     [spades] { $rank } of spades
     [clubs] { $rank } of clubs
     [diamonds] { $rank } of diamonds
    *[hearts] { $rank } of hearts
}
